"""A tree's attention as one FlexAttention kernel, which skips the tiles of the mask that are empty."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, cast

import numpy as np
import torch
from torch import Tensor
from torch.fx.experimental.symbolic_shapes import guard_scalar
from torch.nn import functional
from torch.nn.attention.flex_attention import BlockMask, flex_attention
from transformers import PreTrainedConfig, PreTrainedModel

from dst_it.errors import first_line
from dst_it.trees.trie import Branch

if TYPE_CHECKING:
    from peft import PeftModel

TILE = 128
_FEWEST_TILES = 2
"""torch would compile a kernel of its own for a single tile."""
_NO_WINDOW = 2**30


class FlexLayout:
    """Which nodes each node of a whole tree sees.

    With the sequences in sorted order, those that pass through a node are a run, from its `first` to its `last`. So a
    query sees an earlier key if the query's first sequence is in the key's run.
    """

    def __init__(self, branches: Sequence[Branch], device: torch.device) -> None:
        self.device = device
        nodes = sum(branch.new for branch in branches)
        tiles = max(_FEWEST_TILES, -(-nodes // TILE))
        self.padded_length = tiles * TILE
        # Each padding node is a run of its own, so it sees only itself.
        self._first = np.arange(self.padded_length, dtype=np.int32) + len(branches)
        self._last = self._first.copy()
        self._positions = np.zeros(self.padded_length, np.int32)
        self._used = np.eye(tiles, dtype=bool)
        for rank, branch in enumerate(sorted(branches, key=lambda branch: branch.path.tolist())):
            path = branch.path
            self._first[path] = np.minimum(self._first[path], rank)
            self._last[path] = rank
            self._positions[path] = np.arange(len(path))
            self._used[np.ix_(np.unique(branch.new_nodes // TILE), np.unique(path // TILE))] = True
        self.position_ids = self._tensor(self._positions[:nodes]).long()[None]
        self._masks: dict[int | None, BlockMask] = {}

    def mask(self, window: int | None) -> BlockMask:
        """The mask for layers with this sliding `window`, or with none. It is made once."""
        if window not in self._masks:
            self._masks[window] = self._block_mask(window or _NO_WINDOW)
        return self._masks[window]

    def _block_mask(self, window: int) -> BlockMask:
        """Built from each tile's extremes, since torch's `create_block_mask` would visit every pair."""
        arrays = self._first, self._last, self._positions, self._positions + window
        first, last, position, horizon = map(self._tensor, arrays)

        def sees(batch: Tensor, head: Tensor, query: Tensor, key: Tensor) -> Tensor:
            on_path = (first[key] <= first[query]) & (first[query] <= last[key])
            return on_path & (key <= query) & (position[query] < horizon[key])

        firsts, lasts, positions, horizons = (array.reshape(-1, TILE) for array in arrays)
        used = np.tril(self._used) & (positions.min(1)[:, None] < horizons.max(1))
        full = np.tril(used, -1) & (positions.max(1)[:, None] < horizons.min(1))
        full &= (firsts.max(1) <= firsts.min(1)[:, None]) & (firsts.max(1)[:, None] <= lasts.min(1))
        return BlockMask.from_kv_blocks(*self._listed(used & ~full), *self._listed(full), TILE, sees)

    def _listed(self, tiles: np.ndarray) -> tuple[Tensor, Tensor]:
        """How many tiles each row has, and their columns."""
        counts, columns = tiles.sum(1), np.argsort(~tiles, axis=1, kind="stable")
        return self._tensor(counts[None, None]), self._tensor(columns[None, None])

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.tensor(array, dtype=torch.int32, device=self.device)


def attend(
    query: Tensor, key: Tensor, value: Tensor, tree: FlexLayout, scale: float, softcap: float | None, window: int | None
) -> Tensor:
    """Run one layer's attention over a tree.

    Args:
        query: Of shape (1, heads, nodes, width), as are `key` and `value`, which may have fewer heads.
        tree: Which nodes each node sees.
        scale: What scores are multiplied by.
        softcap: The bound of the scores, if the model has one.
        window: The layer's sliding window, if it has one.

    Returns:
        The output, of shape (1, nodes, heads, width).
    """
    length, dtype = query.shape[2], value.dtype
    padding = (0, 0, 0, tree.padded_length - length)
    query, key, value = (functional.pad(part.to(dtype), padding).contiguous() for part in (query, key, value))
    kernel = _compiled() if query.is_cuda else _kernel
    with torch.autocast(query.device.type, enabled=False):
        return kernel(query, key, value, tree.mask(window), scale, softcap)[:, :, :length].transpose(1, 2)


def _kernel(query: Tensor, key: Tensor, value: Tensor, mask: BlockMask, scale: float, softcap: float | None) -> Tensor:
    cap = guard_scalar(softcap or 0.0)  # Compiling would make it a symbol, which a kernel cannot take.

    def capped(score: Tensor, *_: Tensor) -> Tensor:
        return torch.tanh(score / cap) * cap

    return cast(Tensor, flex_attention(query, key, value, capped if cap else None, mask, scale, enable_gqa=True))


@cache
def _compiled() -> Callable[..., Tensor]:
    """Compiled once for all lengths."""
    return torch.compile(_kernel, dynamic=True)


def why_no_flex(model: PreTrainedModel | PeftModel, device: torch.device) -> str | None:
    """Find out whether FlexAttention can train a model. That compiles the kernel which training then uses.

    Args:
        model: One that `why_no_trees` allows.
        device: Where it will train.

    Returns:
        The reason why not, as a clause for a message; None if it can.
    """
    config = model.config.get_text_config()
    if device.type != "cuda":
        return "it trains only on CUDA"
    if torch.cuda.get_device_capability(device) < (8, 0):
        return "it needs an Ampere GPU or a later one"
    if model.dtype == torch.float32:
        return "it is used only with 16-bit weights"
    if config.attention_dropout:
        return "it has no attention dropout"
    try:
        _try_kernel(config, model.dtype, device)
    except RuntimeError as error:  # No Triton, no C compiler, or too little shared memory for this head size.
        return f"it did not compile ({first_line(error):.200})"
    return None


def _try_kernel(config: PreTrainedConfig, dtype: torch.dtype, device: torch.device) -> None:
    # torch takes sizes that are equal when it compiles to be always equal, and no model has 11 heads.
    length = 11 * TILE
    width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    query, key, value = (
        torch.zeros(1, heads, length, width, dtype=dtype, device=device, requires_grad=True)
        for heads in (config.num_attention_heads, config.num_key_value_heads, config.num_key_value_heads)
    )
    scale = getattr(config, "query_pre_attn_scalar", width) ** -0.5
    softcap = getattr(config, "attn_logit_softcapping", None)
    tree = FlexLayout([Branch(np.arange(length), length)], device)
    attend(query, key, value, tree, scale, softcap, None).sum().backward()
