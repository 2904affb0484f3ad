"""Dropout with NumPy's random numbers, which a CPU draws faster than torch's."""

from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional


def replace_dropout(model: nn.Module) -> None:
    """Make every dropout layer of `model` use `dropout`."""
    for layer in model.modules():
        if type(layer) is nn.Dropout:
            layer.forward = partial(_forward, layer)  # type: ignore[method-assign]


def dropout(inputs: Tensor, share: float) -> Tensor:
    """torch draws a CPU's random numbers one by one. This takes four from each word of a generator that torch seeds."""
    if not 0 < share < 1:
        return functional.dropout(inputs, share)
    words = np.random.SFC64(int(torch.randint(2**62, ()))).random_raw(inputs.numel() // 4 + 1)
    kept = words.view(np.uint16)[: inputs.numel()] >= round(share * 2**16)
    return inputs * torch.from_numpy(kept.view(np.uint8)).view(inputs.shape).to(inputs.dtype).div_(1 - share)


def _forward(layer: nn.Dropout, inputs: Tensor) -> Tensor:
    return dropout(inputs, layer.p) if layer.training else inputs
