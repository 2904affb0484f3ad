"""Times a few real steps of a run, to say how long it will take and how much memory it needs."""

import tempfile
from dataclasses import dataclass, replace
from typing import Any

import torch
from datasets import Dataset
from transformers import TrainerCallback, TrainerState

from dst_it import processes
from dst_it.host import peak_memory
from dst_it.models.hardware import describe
from dst_it.prompts import TaskOptions
from dst_it.prompts.task import option
from dst_it.training.batches import tokens_in
from dst_it.training.callbacks import Totals
from dst_it.training.cost import first_steps, scaled_cost
from dst_it.training.identity import require_unseen
from dst_it.training.options import ModelOptions, TrainingOptions
from dst_it.training.run import trainer_for

_STEPS_TIMED = 4
_SILENT: dict[str, Any] = {"save_strategy": "no", "logging_strategy": "no", "report_to": "none", "disable_tqdm": True}


@dataclass
class DryRunOptions:
    dry_run: bool = option(False, "Time a few steps, print the run's time, memory and tokens, and save nothing.")
    json: bool = option(False, "Print the dry run's figures as JSON.")


def dry_run(task: TaskOptions, training: TrainingOptions, model: ModelOptions) -> dict[str, Any]:
    """Estimate a run. Its step with the largest micro-batch warms up and sets the peak, and typical ones are timed.

    Returns:
        Its `steps`, `examples`, `tokens`, `train_seconds` without validation, and this process's `peak_gb`.
    """
    with tempfile.TemporaryDirectory() as folder:
        changes: dict[str, Any] = _SILENT | {"output_dir": folder}
        trainer = trainer_for(task, replace(training, **changes), model)
        require_unseen(trainer)
        steps = first_steps(trainer.data_collator, trainer.args.max_steps)
        cost = scaled_cost(trainer.plan, steps, trainer.args.max_steps)
        usual_tokens = cost["tokens"] / cost["steps"]
        numbers = range(len(steps))
        largest = max(numbers, key=lambda n: max((tokens_in(b) for s in steps[n].shares for b in s), default=0))
        typical = sorted(numbers, key=lambda n: abs(steps[n].tokens - usual_tokens))[:_STEPS_TIMED]
        trainer.train_dataset = Dataset.from_dict({"step": [largest, *typical]})
        trainer.args.max_steps = len(trainer.train_dataset)
        trainer.add_callback(_LeaveOutTheWarmUp(trainer.totals))
        trainer.train()
    seconds = cost["tokens"] * trainer.totals.train_seconds / max(1, trainer.totals.tokens)
    return cost | {
        "train_seconds": round(seconds, 2),
        "peak_gb": round(_peak_bytes(trainer.args.device) / 1e9, 2),
        "device": describe(trainer.args.device),
        "dtype": trainer.dtype,
        "processes": processes.count(),
    }


def summary(estimate: dict[str, Any]) -> str:
    minutes, seconds = divmod(round(estimate["train_seconds"]), 60)
    hours, minutes = divmod(minutes, 60)
    return (
        f"{estimate['steps']:,} steps, {estimate['examples']:,} examples and about {estimate['tokens']:,} tokens.\n"
        f"About {hours}:{minutes:02}:{seconds:02} of training, without validation, and {estimate['peak_gb']} GB for "
        f"each of {estimate['processes']} process(es), on {estimate['device']} in {estimate['dtype']}."
    )


class _LeaveOutTheWarmUp(TrainerCallback):
    """It also keeps the trainer from validating or saving at the end."""

    def __init__(self, totals: Totals) -> None:
        self.totals = totals

    def on_step_end(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        control.should_evaluate = control.should_save = False
        if state.global_step == 1:
            self.totals.tokens = 0
            self.totals.train_seconds = 0.0


def _peak_bytes(device: torch.device) -> int:
    if device.type == "cuda":
        return torch.cuda.max_memory_reserved(device)
    return peak_memory()
