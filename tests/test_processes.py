from datetime import timedelta

import pytest
from accelerate import PartialState
from transformers import TrainingArguments

from dst_it import processes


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
