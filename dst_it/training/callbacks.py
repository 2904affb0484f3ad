"""What a run adds to the stock loop: totals, clean stops, a check of the gradients, and logs on standard error."""

import math
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.distributed.tensor import DTensor
from transformers import PrinterCallback, ProgressCallback, Trainer, TrainerCallback, TrainerState, TrainingArguments

from dst_it.errors import UserError
from dst_it.training.checkpoints import what_is_left
from dst_it.training.steps import Step


@dataclass
class Totals:
    """Over all processes and restarts."""

    examples: int = 0
    tokens: int = 0
    truncated_examples: int = 0
    train_seconds: float = 0.0


class CountSteps(TrainerCallback):
    """Adds up the totals, and gives the epoch of the plan in place of the stock loop's single one."""

    def __init__(self, steps_per_epoch: int) -> None:
        self.steps_per_epoch = steps_per_epoch
        self.totals = Totals()

    def begin(self, step: Step) -> None:
        self._step = step
        self._began = time.perf_counter() - step.seconds

    def on_step_end(self, args: TrainingArguments, state: TrainerState, *_: Any, **__: Any) -> None:
        self.totals.examples += self._step.examples
        self.totals.tokens += self._step.tokens
        self.totals.truncated_examples += self._step.truncated_examples
        self.totals.train_seconds += time.perf_counter() - self._began
        state.epoch = state.global_step / self.steps_per_epoch


class RequireFiniteGradients(TrainerCallback):
    def on_pre_optimizer_step(
        self, args: TrainingArguments, state: TrainerState, *_: Any, model: torch.nn.Module, **__: Any
    ) -> None:
        if args.fp16 and args.device.type != "cpu":
            return  # fp16 overflows by design while it looks for its loss scale.
        norm = torch.nn.utils.get_total_norm([each.grad for each in model.parameters() if each.grad is not None])
        require_finite(norm.full_tensor() if isinstance(norm, DTensor) else norm, "gradient", args, state)


def require_finite(value: Tensor, what: str, args: TrainingArguments, state: TrainerState) -> None:
    if not math.isfinite(value):
        raise UserError(
            f"the {what} at step {state.global_step + 1} is not finite, so training stopped; lower learning_rate, or "
            f"train in bf16 or fp32. {what_is_left(Path(args.output_dir))}"
        )


class Signals:
    """Notes Ctrl-C and SIGTERM, so that training can save before it ends."""

    def __init__(self) -> None:
        self.caught = 0

    @contextmanager
    def catching(self, twice_interrupts: bool) -> Iterator[None]:
        def note(number: int, _: Any) -> None:
            if self.caught == number == signal.SIGINT and twice_interrupts:
                raise KeyboardInterrupt
            self.caught = number

        self.caught = 0
        catchable = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
        before = {number: signal.signal(number, note) for number in catchable}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def random_state(device: torch.device) -> Callable[[], None]:
    """Returns what puts dropout's generator back to where it is now, for a step that is given up."""
    if device.type == "cpu":
        return partial(torch.set_rng_state, torch.get_rng_state())
    module = torch.get_device_module(device)
    return partial(module.set_rng_state, module.get_rng_state(device), device)


def log_to_standard_error(trainer: Trainer) -> None:
    """Standard output is for results, and for what a user's own callback prints."""
    for stock in (ProgressCallback, PrinterCallback):
        if callback := trainer.pop_callback(stock):
            callback.on_log = _to_standard_error()(callback.on_log)
            trainer.add_callback(callback)


@contextmanager
def _to_standard_error() -> Iterator[None]:
    with redirect_stdout(sys.stderr):
        yield
