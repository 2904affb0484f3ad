"""Tells whole checkpoints from damaged ones.

A checkpoint is sealed once every process has written its part: the seal lists each file with its checksum.
"""

import logging
import shutil
from pathlib import Path
from typing import Any

from dst_it.errors import UserError
from dst_it.files import checksum, read_json, write_json

log = logging.getLogger(__name__)

SEAL = "seal.json"


def checkpoint_at(run: Path, step: int) -> Path:
    return run / f"checkpoint-{step}"


def steps_saved(run: Path) -> list[int]:
    """Newest first."""
    names = (path.name.removeprefix("checkpoint-") for path in run.glob("checkpoint-*"))
    return sorted((int(name) for name in names if name.isdigit()), reverse=True)


def seal(checkpoint: Path, best_step: int | None, progress: dict[str, Any]) -> None:
    files = {
        str(p.relative_to(checkpoint)): checksum(p) for p in checkpoint.rglob("*") if p.is_file() and p.name != SEAL
    }
    write_json(checkpoint / SEAL, {"best_step": best_step, "progress": progress, "files": files})


def progress_in(checkpoint: Path) -> dict[str, Any]:
    return read_json(checkpoint / SEAL)["progress"]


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


def prune(run: Path, newest: int, keep: int | None, best_step: int | None) -> None:
    """Keep the last `keep` up to `newest`, and the best that each of those relies on."""
    kept = [step for step in steps_saved(run) if step <= newest and _is_sealed(checkpoint_at(run, step))][
        : keep or None
    ]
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
