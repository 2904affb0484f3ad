"""What the machine is good at, and how to get that out of a CPU."""

import ctypes
import platform

import torch
from torch import Tensor, nn

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def has_fast_bf16(device: torch.device) -> bool:
    """Whether bf16 runs in hardware. Elsewhere it is emulated, and slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    return device.type == "cpu" and bool(capabilities.get("avx512_bf16") or capabilities.get("amx_bf16"))


def keep_freed_memory() -> None:
    """Have glibc reuse freed tensors' memory. By default it returns it, and every page faults in again."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 2**25)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**30)


def has_onednn(weight: Tensor) -> bool:
    """Whether oneDNN can multiply by this weight. torch takes MKL for fp32, which has half the speed on AMD."""
    return (
        weight.device.type == "cpu"
        and torch.backends.mkldnn.is_available()
        and torch.cpu.get_capabilities()["architecture"] == "x86_64"
        and (weight.dtype == torch.float32 or (weight.dtype == torch.bfloat16 and has_fast_bf16(weight.device)))
    )


def onednn_linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")


class PackedLinear(nn.Module):
    """A linear layer for inference, with its weight laid out once for oneDNN and not again at every call."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 256)
        self.bias = linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        return onednn_linear(inputs, self.weight, self.bias)


def pack_linear_layers(model: nn.Module) -> None:
    """Speed up a model on a CPU. It can no longer be trained, moved or saved."""
    for name in [name for name, module in model.named_modules() if type(module) is nn.Linear]:
        linear = model.get_submodule(name)
        if isinstance(linear, nn.Linear) and has_onednn(linear.weight):
            model.set_submodule(name, PackedLinear(linear))
