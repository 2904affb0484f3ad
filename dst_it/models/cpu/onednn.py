"""Matrix products by oneDNN, through operators that torch keeps for its compiler."""

import platform

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from dst_it.models.hardware import has_fast_bf16
from dst_it.trees.attention import TREE_MODELS

# These are known to use their linear layers only by calling them.
_LANGUAGE_MODELS = (*TREE_MODELS, "t5", "bart")
_SENTENCE_ENCODERS = ("bert", "roberta", "mpnet")


def pack_linear_layers(model: PreTrainedModel) -> None:
    """Replace the linear layers of `model` by `PackedLinear`, where that is known to be safe."""
    if model.config.model_type in _SENTENCE_ENCODERS:
        _pack(model.base_model.encoder)
    elif model.config.model_type in _LANGUAGE_MODELS and not getattr(model, "is_quantized", False):
        _pack(model)


def _pack(module: nn.Module) -> None:
    # By name, so that each old weight is freed as soon as it is packed.
    for name in [name for name, layer in module.named_modules() if type(layer) is nn.Linear]:
        linear = module.get_submodule(name)
        if isinstance(linear, nn.Linear) and has_onednn(linear.weight):
            module.set_submodule(name, PackedLinear(linear.weight, linear.bias))


def has_onednn(weight: Tensor) -> bool:
    """Whether oneDNN can multiply by this weight. torch takes MKL for fp32, which has half the speed on AMD."""
    return (
        weight.device.type == "cpu"
        and torch.backends.mkldnn.is_available()
        and platform.machine() in ("x86_64", "AMD64")
        and (weight.dtype == torch.float32 or (weight.dtype == torch.bfloat16 and has_fast_bf16(weight.device)))
    )


def onednn_linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


class PackedLinear(nn.Module):
    """A linear layer for inference, with its weight laid out once for oneDNN and not again at every call."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(weight.detach(), 256)
        self.bias = bias

    def forward(self, inputs: Tensor) -> Tensor:
        return onednn_linear(inputs, self.weight, self.bias)


class TiedHead(nn.Module):
    """A head for inference that multiplies by the embeddings as they lie: a little slower than a packed copy."""

    def __init__(self, embeddings: nn.Parameter, bias: Tensor | None) -> None:
        super().__init__()
        self.weight, self.bias = embeddings, bias

    def forward(self, inputs: Tensor) -> Tensor:
        return onednn_linear(inputs, self.weight, self.bias)
