"""A LoRA layer over a frozen weight as one step of autograd, which adds the update in place."""

from functools import partial
from typing import Any

import torch
from peft.tuners.lora import Linear
from torch import Tensor, nn
from torch.nn import functional

from dst_it.models.cpu.onednn import has_onednn, onednn_linear

_ADAPTER = "default"


def fuse_lora(model: nn.Module) -> None:
    """Fuse the plain LoRA layers of `model`. Variants such as DoRA, and layers with dropout, stay PEFT's."""
    for layer in model.modules():
        if type(layer) is Linear and _is_plain(layer):
            layer.forward = partial(_forward, layer)


def _is_plain(layer: Linear) -> bool:
    return (
        type(layer.base_layer) is nn.Linear
        and not any(parameter.requires_grad for parameter in layer.base_layer.parameters())
        and layer.active_adapters == [_ADAPTER]
        and not layer.lora_variant
        and isinstance(layer.lora_dropout[_ADAPTER], nn.Identity)
        and layer.lora_B[_ADAPTER].bias is None
    )


def _forward(layer: Linear, inputs: Tensor) -> Tensor:
    if layer.merged or layer.disable_adapters:
        return Linear.forward(layer, inputs)
    base, down, up = layer.base_layer, layer.lora_A[_ADAPTER].weight, layer.lora_B[_ADAPTER].weight
    inputs = inputs.to(base.weight.dtype)
    with torch.autocast(inputs.device.type, enabled=False):
        return _LoraLinear.apply(inputs, base.weight, base.bias, down, up, layer.scaling[_ADAPTER])


def _product(rows: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    faster = weight.dtype == torch.float32 and has_onednn(weight)
    return onednn_linear(rows, weight, bias) if faster else functional.linear(rows, weight, bias)


class _LoraLinear(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor, down: Tensor, up: Tensor, scale: float
    ) -> Tensor:
        rows, down, up = inputs.flatten(0, -2), down.to(weight.dtype), up.to(weight.dtype)
        low = rows @ down.T
        ctx.save_for_backward(rows, low, weight, down, up)
        ctx.scale = scale
        return _product(rows, weight, bias).addmm_(low, up.T, alpha=scale).unflatten(0, inputs.shape[:-1])

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        rows, low, weight, down, up = ctx.saved_tensors
        gradient = gradients[0].flatten(0, -2)
        to_low = (gradient @ up) * ctx.scale
        to_inputs = None
        if ctx.needs_input_grad[0]:
            to_inputs = _product(gradient, weight.T).addmm_(to_low, down).unflatten(0, gradients[0].shape[:-1])
        return to_inputs, None, None, to_low.T @ rows, ((low * ctx.scale).T @ gradient).T, None
