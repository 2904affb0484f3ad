"""Settings of the whole process. Nothing else in dst_it changes them: a program asks, with `tune_process`."""

import atexit
import ctypes
import gc
import importlib
import logging
import os
import platform
import shutil
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from dst_it import processes
from dst_it.errors import script_succeeded

SWITCH = "DST_IT_SPEED_PATCHES"
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4
_CACHED_KERNELS = 128
_BITSANDBYTES_KERNEL = "kernels-community/quantization-bitsandbytes"


def tune_process(only_tracking: bool = False) -> None:
    """Set this process up to do nothing but train or track. Call it first, in a script's `main`.

    It keeps bitsandbytes from running code from the Hub, and calls `limit_kernel_caches`. It hides other libraries'
    false alarms, and their progress bars where standard error is not a terminal. On a machine with no GPU it makes
    glibc keep freed memory, and gives torch the cores that `accelerate launch` left idle; `DST_IT_SPEED_PATCHES=0`
    turns those two off. With several processes, it has them leave their group at exit: on GPUs, only if their
    `@script` function returned.

    Args:
        only_tracking: Whether the process will train nothing. It then saves memory: glibc is left alone, since keeping
            freed memory speeds up only training.
    """
    block_bitsandbytes_kernel()
    _hide_false_alarms()
    if not sys.stderr.isatty():
        _hide_progress_bars()
    limit_kernel_caches()
    if speed_patches_enabled() and not has_nvidia_gpu():
        if not only_tracking:
            keep_freed_memory()
        use_idle_cores()
    if processes.count() > 1:
        atexit.register(lambda: processes.leave_group(script_succeeded()))


def collect_less_often() -> None:
    """For a process that only reads files. Going through a large corpus's objects for garbage takes a seventh of it."""
    gc.set_threshold(50_000)


@contextmanager
def collection_paused() -> Iterator[None]:
    """Collect no garbage within this. Importing torch and transformers makes a million objects, and next to none."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if not gc.get_freeze_count():
                # This makes the new objects old ones, which the next collections do not go through.
                gc.freeze()
                gc.unfreeze()
            gc.enable()


def import_bitsandbytes() -> None:
    """Import it before PEFT does, without its Hub kernel, and leave the environment as it was."""
    before = os.environ.get("LOCAL_KERNELS")
    alarms = logging.getLogger("bitsandbytes.backends.cpu.ops")
    was_disabled, alarms.disabled = alarms.disabled, True
    block_bitsandbytes_kernel()
    try:
        importlib.import_module("bitsandbytes")
    finally:
        alarms.disabled = was_disabled
        if before is None:
            del os.environ["LOCAL_KERNELS"]
        elif os.environ["LOCAL_KERNELS"] != before:
            os.environ["LOCAL_KERNELS"] = before


def block_bitsandbytes_kernel() -> None:
    """Keep bitsandbytes from fetching and running a Hub kernel, as it does on import where the CPU has AVX512-BF16.

    PEFT imports it for any adapter, and dst_it never uses that kernel. `LOCAL_KERNELS` says where a kernel lies on this
    machine, and the Hub is not asked for one that it names. A place that the user gave for this one stays.
    """
    places = os.environ.get("LOCAL_KERNELS", "")
    if f"{_BITSANDBYTES_KERNEL}=" not in places:
        os.environ["LOCAL_KERNELS"] = f"{places}:{_BITSANDBYTES_KERNEL}={os.devnull}".removeprefix(":")


def speed_patches_enabled() -> bool:
    """Whether the speed patches are on, as they are unless the environment has `DST_IT_SPEED_PATCHES=0`."""
    return os.environ.get(SWITCH) != "0"


def has_nvidia_gpu() -> bool:
    """Whether NVIDIA's driver is installed and its GPUs are not hidden. It asks without importing torch."""
    hidden = os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
    return shutil.which("nvidia-smi") is not None and not hidden


def keep_freed_memory() -> None:
    """Have glibc reuse freed tensors' memory. By default it returns it, and every page faults in again."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**30)


def peak_memory() -> int:
    """The most bytes that this process has had resident, with the pages of mapped files."""
    import resource  # Late, since Windows has none.

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def return_freed_memory() -> None:
    """Have glibc give back the free pages in the middle of its heap, now. It changes no setting."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def limit_kernel_caches() -> None:
    """Make this process keep few of oneDNN's kernels, unless the user chose how many. Call it before loading a model.

    Each length of a pass needs its own, and by default the two caches of them grow by hundreds of MB.
    """
    for variable in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(variable, str(_CACHED_KERNELS))


def use_idle_cores() -> None:
    """Undo `accelerate launch`'s default of one thread, which suits a GPU. A thread count that the user set stays."""
    if "ACCELERATE_MIXED_PRECISION" not in os.environ or not _launcher_chose_threads():
        return
    import psutil
    import torch

    if torch.get_num_threads() == 1:
        cores = psutil.cpu_count(logical=False) or 1
        if hasattr(os, "sched_getaffinity"):
            cores = min(cores, len(os.sched_getaffinity(0)))
        torch.set_num_threads(max(1, cores // int(os.environ.get("LOCAL_WORLD_SIZE", 1))))


def _launcher_chose_threads() -> bool:
    """The launcher sets OMP_NUM_THREADS either way, so only its own command and environment tell who chose."""
    import psutil

    launcher = psutil.Process().parent()
    if launcher is None:
        return False
    try:
        command = " ".join(launcher.cmdline()).replace("-", "_")
        return "launch" in command and "num_cpu_threads" not in command and "OMP_NUM_THREADS" not in launcher.environ()
    except psutil.Error:
        return False


def _hide_false_alarms() -> None:
    # bitsandbytes reports that it was not allowed to run a kernel from the Hub, which is as we want it.
    logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)
    # transformers marks every T5 as tied. On finding that FLAN-T5 is not, it and PEFT do the right thing, and complain.
    logging.getLogger("transformers.modeling_utils").addFilter(_is_not_about_tying)
    warnings.filterwarnings("ignore", "Input and output embeddings are no longer tied after merging")
    # BART's config has an old name for a setting, which transformers both converts and asks the user to convert.
    logging.getLogger("transformers.generation.configuration_utils").addFilter(_is_not_about_forced_bos)


def _is_not_about_forced_bos(record: logging.LogRecord) -> bool:
    return "includes `forced_bos_token_id" not in str(record.msg)


def _is_not_about_tying(record: logging.LogRecord) -> bool:
    return "will NOT tie them" not in str(record.msg)


def _hide_progress_bars() -> None:
    """The libraries read the variable when they are imported, so one that already is must be told."""
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    if "transformers" in sys.modules and os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] == "1":
        sys.modules["transformers"].logging.disable_progress_bar()
