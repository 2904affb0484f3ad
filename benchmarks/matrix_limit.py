"""How many tokens a second a model could read if it did nothing but its layers' matrix products."""

import timeit
from collections import Counter
from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from dst_it.models.cpu.onednn import PackedLinear

_ROWS = (128, 256, 512)


def layer_shapes(model: PreTrainedModel) -> Counter[tuple[int, int]]:
    """How many linear layers a stock model has of each shape. The head is left out, since few tokens go through it."""
    layers = (layer for layer in model.base_model.modules() if isinstance(layer, nn.Linear))
    return Counter((layer.out_features, layer.in_features) for layer in layers)


def flops_per_token(model: PreTrainedModel) -> int:
    return sum(2 * outputs * inputs * count for (outputs, inputs), count in layer_shapes(model).items())


def best_flops_per_second(model: PreTrainedModel, dtype: str) -> float:
    """oneDNN's rate at the model's shapes, each with its best number of rows and its weights in the cache."""
    seconds_per_token = 0.0
    for shape, count in layer_shapes(model).items():
        times = (min(timeit.repeat(_product(rows, *shape, dtype), number=1, repeat=20)) / rows for rows in _ROWS)
        seconds_per_token += count * min(times)
    return flops_per_token(model) / seconds_per_token


def _product(rows: int, outputs: int, inputs: int, dtype: str) -> Callable[[], Tensor]:
    if dtype != "int8":
        left, weight = (torch.randn(size, inputs, dtype=getattr(torch, dtype)) for size in (rows, outputs))
        return partial(PackedLinear(weight, None), left)
    left = torch.randint(256, (rows, inputs), dtype=torch.uint8)
    packed = torch.ops.onednn.qlinear_prepack(torch.randint(128, (outputs, inputs), dtype=torch.int8), [rows, inputs])
    factors = left, 1.0, 0, packed, torch.ones(outputs), torch.zeros(outputs, dtype=torch.long)
    return partial(torch.ops.onednn.qlinear_pointwise, *factors, None, 1.0, 0, torch.bfloat16, "none", [], "")
