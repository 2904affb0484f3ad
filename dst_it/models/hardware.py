"""What the machine is good at."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import torch

from dst_it.errors import UserError, first_line
from dst_it.host import has_nvidia_gpu

CPU_INFO = Path("/proc/cpuinfo")
_BF16_INSTRUCTIONS = {"avx512_bf16", "amx_bf16"}


def training_device(use_cpu: bool) -> torch.device:
    """The accelerator, or else the CPU. A GPU that is there and cannot be used is an error, not a slow run."""
    if use_cpu:
        return torch.device("cpu")
    device = torch.accelerator.current_accelerator(check_available=True)
    if device is None or device.type == "mps":  # Trees have been checked and tuned on a CPU, and never on Apple's GPU.
        device = torch.device("cpu")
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
    if has_nvidia_gpu():
        return f"it needs a driver for CUDA {torch.version.cuda}, and `nvidia-smi` shows what this one supports"
    return None


def describe(device: torch.device) -> str:
    """`device` for a message, with a GPU's name and memory."""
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
    return device.type == "cpu" and not _BF16_INSTRUCTIONS.isdisjoint(_cpu_flags(CPU_INFO))


def has_fast_int8(device: torch.device) -> bool:
    """Whether this is a CPU that multiplies in int8, and in bf16 for the layers between."""
    return device.type == "cpu" and has_fast_bf16(device) and "avx512_vnni" in _cpu_flags(CPU_INFO)


@cache
def _cpu_flags(cpu_info: Path) -> frozenset[str]:
    """The instruction sets that Linux lists for an x86 CPU. torch has no public way to ask before 2.11."""
    listed = re.search(r"^flags\s*:(.*)", cpu_info.read_text(), re.MULTILINE) if cpu_info.exists() else None
    return frozenset(listed[1].split() if listed else ())
