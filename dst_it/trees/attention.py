"""Attention over a prefix tree, as a transformers attention function.

The tree's new tokens go through the model as one sequence. A dense ancestor mask would make attention quadratic in
that whole length. Here neighbouring queries form blocks, and a block gathers only the keys that it can see, so the cost
follows the depth of the tree and any number of trees can share a pass. Given a `FlexLayout`, the same function runs
FlexAttention instead.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AttentionInterface

from dst_it.trees import flex
from dst_it.trees.trie import Branch

TREE_MODELS = ("llama", "gemma", "gemma2", "gemma3", "gemma3_text", "mistral", "qwen2", "qwen3")
TREE_KERNELS = ("sdpa", "eager", "flex_attention")

# The (query, key) pairs that cost as much as starting another block: a GPU launch is dear and its arithmetic cheap.
_TRAINING_BLOCK_COST = {"cpu": 6_000, "cuda": 100_000}
_DECODING_BLOCK_COST = {"cpu": 2_000, "cuda": 500_000}

Store = Callable[[int, Tensor, Tensor, Tensor], tuple[Tensor, Tensor]]
"""Takes (layer, nodes, their keys, their values), and returns the keys and values of all nodes."""


def why_no_trees(model: Any) -> str | None:
    config = model.config.get_text_config()
    if model.config.model_type not in TREE_MODELS:
        return f"prefix trees have not been checked on {model.config.model_type} models"
    if config._attn_implementation not in TREE_KERNELS:
        return f"{config._attn_implementation} attention cannot take a tree's mask"
    if config.rope_parameters.get("rope_type") in ("dynamic", "longrope"):
        return "this model's positions depend on the length of its input"
    return None


@contextmanager
def tree_attention(model: Any) -> Iterator[None]:
    """Within this, the model takes `tree=Layout(...)`. Run the backward pass inside too: it may recompute layers."""
    config = model.config.get_text_config()
    kernel = config._attn_implementation
    config._attn_implementation = f"tree_{kernel}"
    try:
        # Not cuDNN, which builds a new graph for every shape.
        with sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
            yield
    finally:
        config._attn_implementation = kernel


class Layout:
    """Which keys each new token of `branches` sees. Without a `store`, the new tokens are nodes 0, 1, 2, ..."""

    def __init__(
        self,
        branches: Sequence[Branch],
        device: torch.device,
        store: Store | None = None,
        block_cost: int | None = None,
    ) -> None:
        self.device, self.store = device, store
        self.distances: list[Tensor] = []
        """For each block, how far each key lies behind each query; negative where it is not an ancestor."""
        keys, nodes, positions = [], [], []
        costs = _DECODING_BLOCK_COST if store else _TRAINING_BLOCK_COST
        for block in _blocks(branches, block_cost or costs.get(device.type, costs["cuda"])):
            seen, columns = np.unique(np.concatenate([branch.path for branch in block]), return_inverse=True)
            lengths, news = [len(branch.path) for branch in block], [branch.new for branch in block]
            depth = np.full((len(block), len(seen)), 2**30, np.int32)
            depth[np.repeat(range(len(block)), lengths), columns] = np.concatenate([np.arange(n) for n in lengths])
            queries = np.concatenate(
                [np.arange(n - new, n, dtype=np.int32) for n, new in zip(lengths, news, strict=True)]
            )
            self.distances.append(
                self._tensor(queries)[:, None] - self._tensor(depth)[np.repeat(range(len(block)), news)]
            )
            keys.append(seen)
            nodes += [branch.path[-branch.new :] for branch in block]
            positions.append(queries)
        self.keys, self.nodes = self._tensor(np.concatenate(keys)), self._tensor(np.concatenate(nodes))
        self.position_ids = self._tensor(np.concatenate(positions)).long()[None]
        self._masks: dict[tuple[int | None, int, torch.dtype], list[Tensor]] = {}

    def masks(self, window: int | None, repeats: int, dtype: torch.dtype) -> list[Tensor]:
        if (window, repeats, dtype) not in self._masks:
            hidden = ((d < 0) if window is None else (d < 0) | (d >= window) for d in self.distances)
            self._masks[window, repeats, dtype] = [
                (mask.to(dtype) * torch.finfo(dtype).min).repeat_interleave(repeats, dim=0)[None, None]
                for mask in hidden
            ]
        return self._masks[window, repeats, dtype]

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)


def _blocks(branches: Sequence[Branch], block_cost: int) -> Iterator[list[Branch]]:
    """Join neighbours while the masked pairs that this adds cost less than another block."""
    block: list[Branch] = []
    queries = keys = 0
    for branch in _cut(branches, int((4 * block_cost) ** 0.5)):
        shared = _shared_length(block[-1].path, branch.path) if block else 0
        added = len(branch.path) - shared
        if block and queries * added + branch.new * (keys - shared) > block_cost:
            yield block
            block, queries, keys, added = [], 0, 0, len(branch.path)
        block.append(branch)
        queries, keys = queries + branch.new, keys + added
    yield block


def _cut(branches: Sequence[Branch], longest: int) -> Iterator[Branch]:
    for branch in branches:
        for start in range(len(branch.path) - branch.new, len(branch.path), longest):
            path = branch.path[: start + longest]
            yield Branch(path, len(path) - start)


def _shared_length(first: np.ndarray, second: np.ndarray) -> int:
    return int(np.count_nonzero(first[: len(second)] == second[: len(first)]))


def _attend(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    tree: Layout | flex.FlexLayout,
    eager: bool,
    scaling: float,
    dropout: float = 0.0,
    softcap: float | None = None,
    sliding_window: int | None = None,
    **unused: Any,
) -> tuple[Tensor, None]:
    if isinstance(tree, flex.FlexLayout):
        return flex.attend(query, key, value, tree, scaling, softcap, sliding_window), None
    (_, heads, length, width), groups = query.shape, key.shape[1]
    repeats, dtype = heads // groups, value.dtype
    key, value = key[0].transpose(0, 1).to(dtype), value[0].transpose(0, 1)
    if tree.store:
        key, value = tree.store(module.layer_idx, tree.nodes, key, value)
    # Heads that share keys become extra rows of one head, so keys are never repeated.
    query = query.to(dtype).unflatten(1, (groups, repeats)).transpose(2, 3).reshape(1, groups, length * repeats, width)
    masks = tree.masks(sliding_window, repeats, dtype)
    rows, columns = [mask.shape[2] for mask in masks], [mask.shape[3] for mask in masks]
    keys, values = (part.index_select(0, tree.keys).transpose(0, 1)[None].split(columns, 2) for part in (key, value))
    eager |= bool(softcap)
    eager |= query.is_cpu and dtype == torch.bfloat16  # There, torch's fused kernel has under half this speed.
    kernel: Any = partial(_eager, softcap=softcap) if eager else functional.scaled_dot_product_attention
    blocks = zip(query.split(rows, 2), keys, values, masks, strict=True)
    output = torch.cat([kernel(*block, dropout_p=dropout, scale=scaling) for block in blocks], dim=2)
    return output.unflatten(2, (length, repeats)).transpose(1, 2).reshape(1, length, heads, width), None


def _eager(
    query: Tensor, key: Tensor, value: Tensor, mask: Tensor, dropout_p: float, scale: float, softcap: float | None
) -> Tensor:
    if softcap:
        scores = torch.tanh(query @ key.mT * (scale / softcap)) * softcap + mask
    else:
        scores = ((query * scale) @ key.mT).add_(mask)
    return functional.dropout(scores.softmax(-1), dropout_p).to(value.dtype) @ value


for _kernel in TREE_KERNELS:
    AttentionInterface.register(f"tree_{_kernel}", partial(_attend, eager=_kernel == "eager"))
