"""Linear layers that multiply in int8: a scale for each output channel, and one for each row of the input.

A language model's activations have a few huge channels, beside which the others would round to nothing. So inputs and
weights are both rotated first, by a Hadamard matrix on each block of channels. That spreads a huge value over its
block, leaves the product as it was, and needs no calibration.
"""

import torch
from torch import Tensor, nn

from dst_it.models.cpu.onednn import PackedLinear

INT8 = "int8"
"""As a dtype's name. All but the products is in bf16."""
BLOCK = 64

_ROWS_AT_ONCE = 160
"""Of a weight, so that its fp32 copies stay small."""
_LARGEST = 127
_ZERO = 128
"""Inputs are unsigned, as the processor's instruction takes them. oneDNN is very slow on signed ones."""


class Quantiser:
    """Rotates and rounds the inputs of a model's layers, once for neighbours that read the same tensor."""

    def __init__(self) -> None:
        hadamard = torch.ones(1, 1)
        while len(hadamard) < BLOCK:
            hadamard = torch.kron(hadamard, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
        self._rotation = PackedLinear((hadamard / BLOCK**0.5).bfloat16(), None)
        self._latest: tuple[Tensor, Tensor, Tensor] | None = None

    def weight(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Rotated bf16 `rows` in int8, and the magnitude that became 127 in each."""
        scaled, peaks = self._scaled(rows)
        return scaled.round_().to(torch.int8), peaks

    def inputs(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """As `weight`, but unsigned."""
        latest = self._latest
        if latest is None or latest[0] is not rows:
            scaled, peaks = self._scaled(rows)
            # The cast drops the fraction, which after adding a half is rounding.
            latest = self._latest = rows, scaled.add_(_ZERO + 0.5).to(torch.uint8), peaks
        return latest[1:]

    def _scaled(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        rotated = self._rotation(rows.reshape(-1, BLOCK)).view(rows.shape)
        peaks = rotated.abs().amax(-1, keepdim=True).clamp_(min=1e-20)
        return rotated.float().mul_(_LARGEST / peaks.float()), peaks


class Int8Linear(nn.Module):
    """A linear layer for inference, from bf16 to bf16. Its input's width is a multiple of `BLOCK`."""

    def __init__(self, weight: Tensor, bias: Tensor | None, quantiser: Quantiser) -> None:
        super().__init__()
        parts = [quantiser.weight(rows) for rows in weight.split(_ROWS_AT_ONCE)]
        rounded, peaks = (torch.cat(column) for column in zip(*parts, strict=True))
        self.weight = torch.ops.onednn.qlinear_prepack(rounded, [256, weight.shape[1]])
        self.scales = peaks.flatten().float() / _LARGEST
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.bias, self.quantiser = bias, quantiser

    def forward(self, inputs: Tensor) -> Tensor:
        rounded, peaks = self.quantiser.inputs(inputs)
        factors = rounded, 1 / _LARGEST, _ZERO, self.weight, self.scales, self.zeros
        outputs = torch.ops.onednn.qlinear_pointwise(*factors, None, 1.0, 0, torch.bfloat16, "none", [], "").mul_(peaks)
        return outputs if self.bias is None else outputs.add_(self.bias)


def is_int8(model: nn.Module) -> bool:
    return any(isinstance(layer, Int8Linear) for layer in model.modules())
