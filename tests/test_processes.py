import sys
from contextlib import suppress
from datetime import timedelta
from types import SimpleNamespace

import pytest
from accelerate import PartialState
from torch import distributed
from torch.testing._internal.distributed.fake_pg import FakeStore
from transformers import TrainingArguments

from dst_it import host, processes
from dst_it.errors import Stopped, UserError, script


def test_processes_that_evaluate_wait_for_each_other_as_long_as_those_that_train(monkeypatch):
    class Joining(Exception):
        pass

    def join(**options):
        raise Joining(options.get("timeout"))

    launched = {"WORLD_SIZE": 2, "LOCAL_WORLD_SIZE": 2, "RANK": 0, "LOCAL_RANK": 0, "MASTER_PORT": 1}
    for name, value in launched.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(PartialState, "_shared_state", {})
    monkeypatch.setattr("torch.distributed.init_process_group", join)
    with pytest.raises(Joining) as joining:
        processes.rank()
    assert joining.value.args == (timedelta(seconds=TrainingArguments.ddp_timeout),)


@pytest.mark.parametrize(
    ("backend", "failure", "leaves"),
    [
        ("fake", None, True),
        ("fake", UserError("no such corpus."), False),
        ("fake", RuntimeError("CUDA error"), False),
        ("fake", Stopped("Stopped.", 15), False),
        ("fake", KeyboardInterrupt(), False),
        ("fake", SystemExit(1), False),
        ("gloo", None, True),
        ("gloo", RuntimeError("a fault"), True),
    ],
    ids=repr,
)
def test_a_recipe_leaves_its_group_at_exit_unless_it_failed_and_would_wait(monkeypatch, backend, failure, leaves):
    """torch's fake backend takes the place of NCCL, which needs a GPU."""
    at_exit = []
    monkeypatch.setenv("WORLD_SIZE", "2")
    monkeypatch.setenv(host.SWITCH, "0")
    monkeypatch.setattr(host, "atexit", SimpleNamespace(register=at_exit.append))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # Joining a group replaces it.

    @script
    def recipe():
        host.tune_process()
        store = FakeStore() if backend == "fake" else distributed.HashStore()
        distributed.init_process_group(backend, store=store, rank=0, world_size=1)
        if failure:
            raise failure

    script(lambda: None)()  # An earlier success does not count.
    try:
        with suppress(SystemExit, RuntimeError):
            recipe()
        assert distributed.is_initialized()
        (leave,) = at_exit
        leave()
        assert distributed.is_initialized() != leaves
    finally:
        if distributed.is_initialized():
            distributed.destroy_process_group()
