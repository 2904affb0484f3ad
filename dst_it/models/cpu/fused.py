"""LoRA, RMSNorm, GELU and dropout in fewer passes over memory. Unfused, they rival the matrix products in cost.

Only `forward` methods are replaced. The parameters, and so the saved adapter, stay PEFT's own.
"""

from functools import partial
from typing import Any

import numpy as np
import torch
from peft.tuners.lora import Linear
from torch import Tensor, nn
from torch.nn import functional

from dst_it.models.hardware import has_onednn, onednn_linear

_ADAPTER = "default"
_PLAIN_NORMS = ("LlamaRMSNorm", "MistralRMSNorm", "Qwen2RMSNorm", "Qwen3RMSNorm", "T5LayerNorm")


def fuse_gelu(model: Any) -> None:
    """FLAN-T5's GELU is written out as eight operations; torch has the same function as one."""
    for layer in model.modules():
        if type(layer).__name__ == "NewGELUActivation":
            layer.forward = partial(functional.gelu, approximate="tanh")


def fuse_layers(model: Any, device: torch.device, sharded: bool = False) -> None:
    """`device` is where the model will train: under FSDP its weights are not there yet."""
    fuse_gelu(model)
    on_cpu = device.type == "cpu"
    # With fp32 weights, a GPU gains more from autocast, which the fused layers ignore.
    if not on_cpu and (device.type != "cuda" or sharded or model.dtype == torch.float32):
        return
    for layer in model.modules():
        if type(layer) is Linear and _is_plain(layer):
            layer.forward = partial(_forward, layer)
        elif type(layer).__name__ in _PLAIN_NORMS and not layer.weight.requires_grad:
            layer.forward = partial(_FrozenNorm.apply if on_cpu else _rms_norm, layer)
        elif type(layer) is nn.Dropout and on_cpu:
            layer.forward = partial(_dropout_of, layer)  # type: ignore[method-assign]


def dropout(inputs: Tensor, share: float) -> Tensor:
    """torch draws a CPU's random numbers one by one. This takes four from each word of a generator that torch seeds."""
    if not 0 < share < 1:
        return functional.dropout(inputs, share)
    words = np.random.SFC64(int(torch.randint(2**62, ()))).random_raw(inputs.numel() // 4 + 1)
    kept = words.view(np.uint16)[: inputs.numel()] >= round(share * 2**16)
    return inputs * torch.from_numpy(kept.view(np.uint8)).view(inputs.shape).to(inputs.dtype).div_(1 - share)


def _dropout_of(layer: nn.Dropout, inputs: Tensor) -> Tensor:
    return dropout(inputs, layer.p) if layer.training else inputs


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


def _rms_norm(layer: Any, inputs: Tensor) -> Tensor:
    """On CUDA, torch has this as one kernel."""
    if inputs.dtype != layer.weight.dtype:
        return type(layer).forward(layer, inputs)
    with torch.autocast(inputs.device.type, enabled=False):
        return functional.rms_norm(inputs, layer.weight.shape, layer.weight, layer.variance_epsilon)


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


class _FrozenNorm(torch.autograd.Function):
    """Keeps one tensor in the model's dtype for the backward pass, where the stock layer keeps two in fp32."""

    @staticmethod
    def forward(ctx: Any, layer: Any, inputs: Tensor) -> Tensor:
        rows = inputs.to(torch.float32, copy=True)
        scale = (
            torch.linalg.vector_norm(rows, dim=-1, keepdim=True) ** 2 / rows.shape[-1] + layer.variance_epsilon
        ).rsqrt()
        unit = rows.mul_(scale).to(inputs.dtype)
        ctx.save_for_backward(unit, scale.to(inputs.dtype), layer.weight)
        return unit * layer.weight

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        unit, scale, weight = ctx.saved_tensors
        to_unit = gradients[0] * weight
        along = (to_unit * unit).sum(-1, keepdim=True)
        return None, to_unit.addcmul_(unit, along, value=-1 / unit.shape[-1]).mul_(scale)
