"""What the machine is good at, and how to get that out of a CPU."""

import ctypes
import os
import platform
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil
import torch
from torch import Tensor, nn

from dst_it.errors import UserError, first_line

_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def training_device(use_cpu: bool) -> torch.device:
    """The accelerator, or else the CPU. A GPU that is there and cannot be used is an error, not a slow run."""
    if use_cpu:
        return torch.device("cpu")
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    if problem := _gpu_problem(device):
        raise UserError(
            f"torch {torch.__version__} cannot use this machine's GPU: {problem}. Install a torch build that suits it "
            "(docs/scale.md says how), or pass --use_cpu to train on the CPU."
        )
    return device


def _gpu_problem(device: torch.device) -> str | None:
    if not torch.version.cuda:
        return None
    if device.type == "cuda":
        major, minor = torch.cuda.get_device_capability()
        built_for = [int(re.sub(r"\D", "", name)) for name in torch.cuda.get_arch_list()]
        too_old = 10 * major + minor < min(built_for, default=0)
        return f"it has no kernels for compute capability {major}.{minor}" if too_old else None
    hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    if shutil.which("nvidia-smi") and not hidden:
        return f"it needs a driver for CUDA {torch.version.cuda}, and `nvidia-smi` shows what this one supports"
    return None


def describe(device: torch.device) -> str:
    if device.type != "cuda":
        return device.type
    gpu = torch.cuda.get_device_properties(device)
    return f"{gpu.name} with {gpu.total_memory / 1e9:.0f} GB"


@contextmanager
def memory_advice(advice: Callable[[], str]) -> Iterator[None]:
    """Turn a GPU's running out of memory into one message that says what to change."""
    try:
        yield
    except torch.OutOfMemoryError as error:
        raise UserError(f"the GPU ran out of memory ({first_line(error):.60}); {advice()}") from None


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
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**30)


def use_idle_cores() -> None:
    """Undo `accelerate launch`'s default of one thread, which suits a GPU. A thread count that the user set stays."""
    launcher = psutil.Process().parent()
    if "ACCELERATE_MIXED_PRECISION" not in os.environ or torch.get_num_threads() > 1 or not launcher:
        return
    with suppress(psutil.Error):
        command = " ".join(launcher.cmdline()).replace("-", "_")
        if "launch" in command and "num_cpu_threads" not in command and "OMP_NUM_THREADS" not in launcher.environ():
            cores = psutil.cpu_count(logical=False) or 1
            cores = min(cores, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else cores
            torch.set_num_threads(max(1, cores // int(os.environ.get("LOCAL_WORLD_SIZE", 1))))


def prepare_cpu(device: torch.device) -> None:
    if device.type == "cpu":
        keep_freed_memory()
        use_idle_cores()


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
