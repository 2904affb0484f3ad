"""RMSNorm with a frozen weight, in fewer passes over memory."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.models.llama.modeling_llama import LlamaRMSNorm

_PLAIN_NORMS = ("LlamaRMSNorm", "MistralRMSNorm", "Qwen2RMSNorm", "Qwen3RMSNorm", "T5LayerNorm")


def fuse_norms(model: nn.Module, on_cpu: bool) -> None:
    """Fuse the frozen norms of `model`, for a CPU or else for CUDA."""
    for layer in model.modules():
        if type(layer).__name__ in _PLAIN_NORMS and not layer.weight.requires_grad:
            layer.forward = partial(_FrozenNorm.apply if on_cpu else _rms_norm, layer)


def _rms_norm(layer: LlamaRMSNorm, inputs: Tensor) -> Tensor:
    """On CUDA, torch has this as one kernel."""
    if inputs.dtype != layer.weight.dtype:
        return type(layer).forward(layer, inputs)
    with torch.autocast(inputs.device.type, enabled=False):
        return functional.rms_norm(inputs, layer.weight.shape, layer.weight, layer.variance_epsilon)


class _FrozenNorm(torch.autograd.Function):
    """Keeps one tensor in the model's dtype for the backward pass, where the stock layer keeps two in fp32."""

    @staticmethod
    def forward(ctx: Any, layer: LlamaRMSNorm, inputs: Tensor) -> Tensor:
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
