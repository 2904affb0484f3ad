"""On CUDA, RMSNorm as torch's one kernel. On a CPU, fusing it gains too little."""

from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers.models.llama.modeling_llama import LlamaRMSNorm

_PLAIN_NORMS = ("LlamaRMSNorm", "MistralRMSNorm", "Qwen2RMSNorm", "Qwen3RMSNorm", "T5LayerNorm")


def fuse_norms(model: nn.Module) -> None:
    for layer in model.modules():
        if type(layer).__name__ in _PLAIN_NORMS and not layer.weight.requires_grad:
            layer.forward = partial(_rms_norm, layer)


def _rms_norm(layer: LlamaRMSNorm, inputs: Tensor) -> Tensor:
    if inputs.dtype != layer.weight.dtype:
        return type(layer).forward(layer, inputs)
    with torch.autocast(inputs.device.type, enabled=False):
        return functional.rms_norm(inputs, layer.weight.shape, layer.weight, layer.variance_epsilon)
