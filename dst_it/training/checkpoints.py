"""Seals checkpoints, keeps the best, and tells whole ones from damaged ones.

A checkpoint is sealed once every process has written its part: the seal lists each file with its checksum.
"""

import logging
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from dst_it import processes
from dst_it.errors import UserError
from dst_it.files import checksum, read_json, write_json

log = logging.getLogger(__name__)

SEAL = "seal.json"


class SealCheckpoints(TrainerCallback):
    """Saves each validated step, since it may be the best. Old checkpoints go only once a new one is sealed.

    Args:
        keep: How many of the latest to keep, beside the best. It stands in for the trainer's `save_total_limit`.
        progress: Gives what else a seal is to hold.
    """

    def __init__(self, keep: int | None, progress: Callable[[], dict[str, Any]] = dict) -> None:
        self.keep = keep
        self.progress = progress
        self.saved_step = 0

    def on_train_begin(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        """The best checkpoint is found by its step, so that a run's folder may be moved."""
        self.saved_step = state.global_step
        control.should_save = False
        seal = checkpoint_at(Path(args.output_dir), state.global_step) / SEAL
        if best := seal.is_file() and read_json(seal)["best_step"]:
            state.best_global_step = best
            state.best_model_checkpoint = str(checkpoint_at(Path(args.output_dir), best))
            state.best_metric = validation_scores(state, best_metric_name(args))[best]

    def on_evaluate(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, metrics: dict[str, float], **_: Any
    ) -> None:
        if state.global_step:
            control.should_save = True
            if metrics.get(best_metric_name(args)) == state.best_metric:
                state.best_global_step = state.global_step  # Of tied steps, the latest has learnt the most.

    def on_save(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        run, step = Path(args.output_dir), state.global_step
        best = state.best_global_step if args.load_best_model_at_end else None
        # A signal may have cut this step's validation short, and a callback may have ended training at it.
        ended = control.should_training_stop and step < state.max_steps
        pending = {"owes_validation": control.should_evaluate, "ended": ended}
        processes.gather([])  # Every process has written its part.
        processes.on_main(lambda: _seal(checkpoint_at(run, step), best, self.progress() | pending))
        processes.on_main(lambda: _prune(run, step, self.keep, best))
        self.saved_step = step


def best_metric_name(args: TrainingArguments) -> str:
    return "eval_" + args.metric_for_best_model.removeprefix("eval_")


def validation_scores(state: TrainerState, metric: str) -> dict[int, float]:
    """By step."""
    return {entry["step"]: entry[metric] for entry in state.log_history if metric in entry}


def checkpoint_at(run: Path, step: int) -> Path:
    return run / f"checkpoint-{step}"


def steps_saved(run: Path) -> list[int]:
    """Newest first."""
    names = (path.name.removeprefix("checkpoint-") for path in run.glob("checkpoint-*"))
    return sorted((int(name) for name in names if name.isdigit()), reverse=True)


def _seal(checkpoint: Path, best_step: int | None, progress: dict[str, Any]) -> None:
    files = {
        str(p.relative_to(checkpoint)): checksum(p) for p in checkpoint.rglob("*") if p.is_file() and p.name != SEAL
    }
    write_json(checkpoint / SEAL, {"best_step": best_step, "progress": progress, "files": files})


def progress_in(checkpoint: Path) -> dict[str, Any]:
    return {"ended": False} | read_json(checkpoint / SEAL)["progress"]


def last_whole_checkpoint(run: Path) -> Path | None:
    """The newest one to continue from. It counts only if the best checkpoint up to then is whole too."""
    for step in steps_saved(run):
        checkpoint = checkpoint_at(run, step)
        if _is_whole(checkpoint):
            best = read_json(checkpoint / SEAL)["best_step"]
            if best in (None, step) or _is_whole(checkpoint_at(run, best)):
                return checkpoint
        log.warning("Passing over %s: it is incomplete or damaged.", checkpoint)
    return None


def has_work(run: Path, record: str) -> bool:
    """Whether a run has a checkpoint, or the file `record` that marks it as finished."""
    return (run / record).is_file() or bool(steps_saved(run))


def what_is_left(run: Path) -> str:
    """For the end of an error's message."""
    checkpoint = last_whole_checkpoint(run)
    return f"The last good checkpoint is {checkpoint}." if checkpoint else "No checkpoint had been saved yet."


def _prune(run: Path, newest: int, keep: int | None, best_step: int | None) -> None:
    """Keep the last `keep` up to `newest`, and the best that each of those relies on."""
    sealed = [step for step in steps_saved(run) if step <= newest and _is_sealed(checkpoint_at(run, step))]
    kept = sealed[: keep or None]
    needed = {best_step, *kept, *(read_json(checkpoint_at(run, step) / SEAL)["best_step"] for step in kept)}
    for step in set(steps_saved(run)) - needed:
        shutil.rmtree(checkpoint_at(run, step), ignore_errors=True)


def _is_sealed(checkpoint: Path) -> bool:
    try:
        return {"best_step", "progress", "files"} <= set(read_json(checkpoint / SEAL))
    except (UserError, TypeError):
        return False


def _is_whole(checkpoint: Path) -> bool:
    if not _is_sealed(checkpoint):
        return False
    files = read_json(checkpoint / SEAL)["files"].items()
    return all((checkpoint / name).is_file() and checksum(checkpoint / name) == digest for name, digest in files)
