"""Rows of token ids of different lengths, as one padded batch."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

IGNORED = -100
"""The label that transformers' losses skip."""


def pad_batch(
    input_ids: Sequence[Sequence[int]],
    labels: Sequence[Sequence[int]] | None = None,
    side: str = "right",
    device: torch.device | None = None,
) -> dict[str, Tensor]:
    """Pad rows for a model's `forward`. Padding is masked by position, so it cannot be mistaken for the end token.

    Args:
        input_ids: Each row's tokens.
        labels: Each row's labels, which are padded with `IGNORED`. An encoder-decoder's have their own lengths.
        side: Where the padding goes, "right" or "left".
        device: Where the tensors go; by default the CPU.

    Returns:
        `input_ids`, `attention_mask` and, if they were given, `labels`.
    """

    def pad(rows: Sequence[Sequence[int]], value: int) -> Tensor:
        tensors = [torch.tensor(row, dtype=torch.long) for row in rows]
        return pad_sequence(tensors, batch_first=True, padding_value=value, padding_side=side).to(device)

    batch = {"input_ids": pad(input_ids, 0), "attention_mask": pad([[1] * len(row) for row in input_ids], 0)}
    if labels is not None:
        batch["labels"] = pad(labels, IGNORED)
    return batch
