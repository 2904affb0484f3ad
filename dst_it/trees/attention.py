"""Attention over a prefix tree, as a transformers attention function.

The tree's new tokens go through the model as one sequence. A dense ancestor mask would make attention quadratic in
that whole length. Here neighbouring queries form blocks, and a block gathers only the keys that it can see, so the cost
follows the depth of the tree and any number of trees can share a pass. Given a `FlexLayout`, the same function runs
FlexAttention instead.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AttentionInterface, PreTrainedModel

from dst_it.trees import flex
from dst_it.trees.trie import Branch

if TYPE_CHECKING:
    from peft import PeftModel

TREE_MODELS = ("llama", "gemma", "gemma2", "gemma3", "gemma3_text", "mistral", "qwen2", "qwen3")
TREE_KERNELS = ("sdpa", "eager", "flex_attention")

# The (query, key) pairs that cost as much as starting another block: a GPU launch is dear and its arithmetic cheap.
_TRAINING_BLOCK_COST = {"cpu": 6_000, "cuda": 100_000}
_DECODING_BLOCK_COST = {"cpu": 2_000, "cuda": 500_000}

_NOT_IN_BRANCH = 2**30
"""A position after every query's, which none can see."""

Store = Callable[[int, Tensor, Tensor, Tensor], tuple[Tensor, Tensor]]
"""Takes (layer, nodes, their keys, their values), and returns the keys and values of all nodes."""


def why_no_trees(model: PreTrainedModel | PeftModel) -> str | None:
    """Why `model` cannot take a prefix tree, as a clause for a message; None if it can."""
    config = model.config.get_text_config()
    if model.config.model_type not in TREE_MODELS:
        return f"prefix trees have not been checked on {model.config.model_type} models"
    if config._attn_implementation not in TREE_KERNELS:
        return f"{config._attn_implementation} attention cannot take a tree's mask"
    if config.rope_parameters.get("rope_type") in ("dynamic", "longrope"):
        return "this model's positions depend on the length of its input"
    return None


@contextmanager
def tree_attention(model: PreTrainedModel | PeftModel) -> Iterator[None]:
    """Within this, `model` takes `tree=Layout(...)` in place of an attention mask.

    Args:
        model: One that `why_no_trees` allows. Run its backward pass inside too, since that may recompute layers.
    """
    config = model.config.get_text_config()
    # `set_attn_implementation` would visit every module, twice for each pass.
    kernel = config._attn_implementation
    config._attn_implementation = f"tree_{kernel}"
    try:
        # Not cuDNN, which builds a new graph for every shape.
        with sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
            yield
    finally:
        config._attn_implementation = kernel


class Layout:
    """Which keys each new token sees, for one pass of the model.

    Args:
        branches: The sequences of the pass. Their new tokens, end to end, are its input and its queries.
        device: The model's.
        store: Keeps keys and values between passes. Without one, the new tokens are nodes 0, 1, 2, ...
        block_cost: How many masked (query, key) pairs are worth saving a block for; by default, the device's.
    """

    def __init__(
        self,
        branches: Sequence[Branch],
        device: torch.device,
        store: Store | None = None,
        block_cost: int | None = None,
    ) -> None:
        self.device, self.store = device, store
        costs = _DECODING_BLOCK_COST if store else _TRAINING_BLOCK_COST
        block_cost = block_cost or costs.get(device.type, costs["cuda"])
        self.distances: list[Tensor] = []
        """For each block, how far each key lies behind each query; negative where it is not an ancestor."""
        keys, nodes, positions = [], [], []
        for block in _blocks(branches, block_cost):
            block_keys, positions_by_branch = _keys_of(block)
            query_positions = np.concatenate([branch.new_positions for branch in block])
            branch_of_query = np.repeat(range(len(block)), [branch.new for branch in block])
            key_positions = self._tensor(positions_by_branch)[branch_of_query]
            self.distances.append(self._tensor(query_positions)[:, None] - key_positions)
            keys.append(block_keys)
            nodes += [branch.new_nodes for branch in block]
            positions.append(query_positions)
        self.keys = self._tensor(np.concatenate(keys))
        """The nodes that each block gathers, block after block."""
        self.nodes = self._tensor(np.concatenate(nodes))
        """The node of each new token."""
        self.position_ids = self._tensor(np.concatenate(positions)).long()[None]
        self._masks: dict[tuple[int | None, int, torch.dtype], list[Tensor]] = {}

    def masks(self, window: int | None, repeats: int, dtype: torch.dtype) -> list[Tensor]:
        """Make the additive masks, once for all the layers that ask alike.

        Args:
            window: The layer's sliding window, if it has one.
            repeats: How many query heads share a head of keys. Each query has so many rows.
            dtype: That of the attention scores.

        Returns:
            For each block, a mask of shape (1, 1, queries * repeats, keys).
        """
        kind = window, repeats, dtype
        if kind not in self._masks:
            self._masks[kind] = [_mask(distances, *kind) for distances in self.distances]
        return self._masks[kind]

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.device)


def _keys_of(block: list[Branch]) -> tuple[np.ndarray, np.ndarray]:
    """The nodes on any of a block's paths, and a table of branches by those nodes with each one's position."""
    lengths = [len(branch.path) for branch in block]
    keys, columns = np.unique(np.concatenate([branch.path for branch in block]), return_inverse=True)
    rows = np.repeat(range(len(block)), lengths)
    positions = np.full((len(block), len(keys)), _NOT_IN_BRANCH, np.int32)
    positions[rows, columns] = np.concatenate([np.arange(length) for length in lengths])
    return keys, positions


def _mask(distances: Tensor, window: int | None, repeats: int, dtype: torch.dtype) -> Tensor:
    hidden = distances < 0
    if window is not None:
        hidden |= distances >= window
    additive = hidden.to(dtype) * torch.finfo(dtype).min
    return additive.repeat_interleave(repeats, dim=0)[None, None]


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
    module: nn.Module,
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
    query, key, value = (part[0].transpose(0, 1).to(value.dtype) for part in (query, key, value))
    layer = cast(int, module.layer_idx)
    output = attend_in_blocks(query, key, value, tree, layer, scaling, eager, dropout, softcap, sliding_window)
    return output[None], None


def attend_in_blocks(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    layout: Layout,
    layer: int,
    scale: float,
    eager: bool = False,
    dropout: float = 0.0,
    softcap: float | None = None,
    window: int | None = None,
) -> Tensor:
    """One layer's attention. `query`, `key`, `value` and the result have the shape (new tokens, heads, width)."""
    (length, heads, width), groups = query.shape, key.shape[1]
    repeats = heads // groups
    if layout.store:
        key, value = layout.store(layer, layout.nodes, key, value)
    # Heads that share keys become extra rows of one head, so keys are never repeated.
    query = query.unflatten(1, (groups, repeats)).transpose(0, 1).reshape(1, groups, length * repeats, width)
    masks = layout.masks(window, repeats, query.dtype)
    rows, columns = [mask.shape[2] for mask in masks], [mask.shape[3] for mask in masks]
    keys, values = (part.index_select(0, layout.keys).transpose(0, 1)[None].split(columns, 2) for part in (key, value))
    eager |= bool(softcap)
    eager |= query.is_cpu and query.dtype == torch.bfloat16  # There, torch's fused kernel has under half this speed.
    kernel: Callable[..., Tensor] = (
        partial(_eager, softcap=softcap) if eager else functional.scaled_dot_product_attention
    )
    blocks = zip(query.split(rows, 2), keys, values, masks, strict=True)
    output = torch.cat([kernel(*block, dropout_p=dropout, scale=scale) for block in blocks], dim=2)
    return output[0].unflatten(1, (length, repeats)).transpose(0, 1).reshape(length, heads, width)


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
