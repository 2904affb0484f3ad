"""Claims a run's folder, so that nothing in it is replaced unasked."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from dst_it import processes
from dst_it.errors import UserError
from dst_it.files import differences, read_json, write_json
from dst_it.training import checkpoints

log = logging.getLogger(__name__)

SETTINGS = "settings.json"
_LOCK = ".lock"


@contextmanager
def claimed(folder: Path, settings: dict[str, Any], record: str) -> Iterator[bool]:
    """Tells whether the run is finished, which the file `record` marks."""
    with ExitStack() as cleanup:
        finished = processes.on_main(lambda: _claim(folder, settings, record, cleanup))
        if finished:
            log.info("%s is already finished with these settings, so it is not trained again.", folder)
        yield finished


def _claim(folder: Path, settings: dict[str, Any], record: str, cleanup: ExitStack) -> bool:
    ours = (folder / SETTINGS).is_file()
    if folder.is_file() or (not ours and folder.is_dir() and {path.name for path in folder.iterdir()} - {_LOCK}):
        raise UserError(f"{folder}: holds files that are not a run's; choose another --output_dir.")
    try:
        cleanup.enter_context(FileLock(folder / _LOCK, timeout=0))
    except Timeout:
        raise UserError(
            f"{folder}: another process is training into it; wait, or choose another --output_dir."
        ) from None
    finished = (folder / record).is_file()
    if ours and (finished or checkpoints.steps_saved(folder)):
        if changed := differences(read_json(folder / SETTINGS), settings):
            raise UserError(
                f"{folder}: holds a run with other settings ({changed}); restore them, or choose another --output_dir."
            )
    else:
        write_json(folder / SETTINGS, settings)
    return finished
