"""The process that dst_it runs in belongs to the program that imported it."""

import gc
import json
import os
import platform
import re
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from support.runs import ROOT, finish, python
from support.servers import Hub, as_the_hub

from dst_it import host
from dst_it.models.loading import attach_adapter, load_base
from dst_it.models.source import find_model


def test_importing_tracking_and_training_leave_the_process_alone_until_it_is_tuned(tiny, tmp_path):
    path = os.pathsep.join([str(ROOT), str(ROOT / "tests")])
    shown = finish(python("-m", "support.watched_host", tiny(), tmp_path / "run"), {"PYTHONPATH": path}).stdout
    touched = json.loads(shown.splitlines()[-1])
    assert touched["unasked"] == []
    assert {"setLevel", "addFilter", "filterwarnings", "setdefault"} <= set(touched["asked"])


def test_a_command_is_tuned_without_torch():
    code = "import sys, dst_it.cli; dst_it.cli.tune_process(); sys.exit('torch' in sys.modules)"
    finish(python("-c", code))


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the allocator is glibc's")
def test_a_tuned_process_reuses_freed_memory_unless_the_patches_are_off():
    code = """
from resource import RUSAGE_SELF, getrusage
from dst_it.host import tune_process
tune_process()
b"x" * 2**26
before = getrusage(RUSAGE_SELF).ru_minflt
b"x" * 2**26
print(getrusage(RUSAGE_SELF).ru_minflt - before)
"""
    on, off = (int(finish(python("-c", code), {host.SWITCH: value}).stdout) for value in "10")
    assert on < 10 < off


@pytest.mark.parametrize(("command", "kept"), [("eval", False), ("track", False), ("serve", False), ("sweep", True)])
def test_every_command_keeps_few_kernels_and_one_that_only_tracks_no_freed_memory(cli, monkeypatch, command, kept):
    calls = []
    monkeypatch.setattr(host, "keep_freed_memory", lambda: calls.append("kept"))
    monkeypatch.setattr(os, "environ", {name: value for name, value in os.environ.items() if "CAPACITY" not in name})
    with pytest.raises(SystemExit):
        cli(command, "--help")
    assert bool(calls) == kept and "ONEDNN_PRIMITIVE_CACHE_CAPACITY" in os.environ


@pytest.mark.parametrize("places", [None, "someone/else=/kernels/else"])
def test_a_tuned_process_does_not_ask_the_hub_for_the_kernel_of_bitsandbytes(tmp_path, monkeypatch, places):
    """It makes the call that bitsandbytes makes when it is imported on some CPUs, and only then."""
    from kernels import get_kernel

    source = Path(find_spec("bitsandbytes").origin).parent / "backends" / "cpu" / "ops.py"
    (kernel,) = re.findall(r'get_kernel\(\s*"(.+?)"', source.read_text())
    monkeypatch.setenv("LOCAL_KERNELS", places or "")
    host.tune_process()
    with as_the_hub(hub := Hub(), tmp_path), pytest.raises(OSError):
        get_kernel(kernel, version=1, backend="cpu")
    assert not hub.paths and (places or "") in os.environ["LOCAL_KERNELS"]


def test_an_adapter_imports_bitsandbytes_without_its_hub_kernel_and_restores_the_environment(changes_run, monkeypatch):
    seen = {}
    importer = SimpleNamespace(import_module=lambda name: seen.update({name: os.environ["LOCAL_KERNELS"]}))
    monkeypatch.setattr(host, "importlib", importer)
    monkeypatch.delenv("LOCAL_KERNELS")
    source = find_model(changes_run)
    attach_adapter(load_base(source, "float32", torch.device("cpu")), source)
    assert "quantization-bitsandbytes=" in seen["bitsandbytes"] and "LOCAL_KERNELS" not in os.environ


@pytest.mark.parametrize("enabled", [True, False])
def test_garbage_collection_is_left_as_it_was_found_even_after_an_error(enabled):
    frozen = gc.get_freeze_count()  # Python 3.12 starts with some.
    (gc.enable if enabled else gc.disable)()
    try:
        with pytest.raises(ImportError), host.collection_paused():
            assert not gc.isenabled()
            raise ImportError
        assert gc.isenabled() == enabled and gc.get_freeze_count() == frozen
    finally:
        gc.enable()
