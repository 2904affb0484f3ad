"""QLoRA under FSDP2 on two CPU processes, against DDP."""

import json
import shutil
from dataclasses import replace

import pytest
import torch
from support.runs import RECIPE, ROOT, finish, flags, largest_difference, on_two_processes, weights

from dst_it.corpus.prepared import write_corpus

SHARDED = ROOT / "tests" / "support" / "fsdp_on_cpu.py"


def losses(run):
    history = json.loads((run / "checkpoint-4" / "trainer_state.json").read_text())["log_history"]
    return [entry["loss"] for entry in history if "loss" in entry]


def test_fsdp_has_ddps_losses_keeps_the_adapter_in_fp32_and_resumes_exactly(tiny, orders, tmp_path):
    # Seven single turns in steps of three: the third step leaves one process with nothing to do.
    turns = [replace(dialogue, turns=dialogue.turns[:1]) for dialogue in orders.dialogues("train", "coffee", limit=7)]
    splits = {"train": turns, "test": orders.dialogues("test", "pizza", limit=1)}
    data = write_corpus(tmp_path / "data", orders.schema, splits, name="turns", source="turns").location
    options = {"data": data, "format": "compact", "trees_per_step": 3, "load_in_4bit": True, "dtype": "bfloat16"}
    options |= {"max_steps": 4, "save_steps": 2, "logging_steps": 1, "learning_rate": 3e-3}
    ddp, fsdp, resumed = (tmp_path / name for name in ("ddp", "fsdp", "resumed"))

    finish(on_two_processes(RECIPE, *flags(tiny(), ddp, **options)))
    finish(on_two_processes(SHARDED, *flags(tiny(), fsdp, **options)))
    assert {weight.dtype for weight in weights(fsdp).values()} == {torch.float32}
    assert len(losses(ddp)) == 4 and losses(fsdp) == pytest.approx(losses(ddp), abs=0.01)

    shutil.copytree(fsdp / "checkpoint-2", resumed / "checkpoint-2")
    shutil.copy(fsdp / "settings.json", resumed)
    assert "Continuing from" in finish(on_two_processes(SHARDED, *flags(tiny(), resumed, **options))).stderr
    assert largest_difference(resumed, fsdp) == 0
