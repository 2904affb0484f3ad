"""Tracks the dialogues of a file. One that is bad costs the others nothing, and an interrupted job continues."""

import hashlib
import itertools
import json
import logging
import shutil
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from dst_it import processes
from dst_it.corpus import Dialogue, Schema
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum, write_jsonl
from dst_it.folders import claim, require_unused
from dst_it.models.server import ServerError
from dst_it.scoring import Prediction
from dst_it.tracking.progress import Progress, has_progress
from dst_it.tracking.tracker import Tracker

log = logging.getLogger(__name__)

Row = dict[str, Any]
Predict = Callable[[Iterable[Dialogue]], Iterator[Prediction]]


def track_rows(
    tracker: Tracker,
    dialogues: Sequence[Dialogue | UserError],
    schema: Schema,
    today: date | None = None,
    explain: bool = False,
) -> Iterator[Row]:
    """Track dialogues, leaving out and logging each one that cannot be read or tracked.

    Args:
        tracker: The model.
        dialogues: What `read_each_dialogue` gives.
        schema: The domains to track.
        today: The day from which dates such as "tomorrow" are counted.
        explain: Whether each row should have an `explanation` of its filled slots.

    Returns:
        The rows of a predictions file. After the last, a `UserError` is raised if any dialogue was left out.
    """
    tracked = 0
    for _, rows in _track_each(tracker, _readable(dialogues), schema, today, explain):
        tracked += 1
        yield from rows
    if tracked < len(dialogues):
        raise UserError(f"{_left_out(tracked, len(dialogues))}.")


def track_to_file(
    tracker: Tracker,
    dialogues: Sequence[Dialogue | UserError],
    schema: Schema,
    out: PathLike,
    today: date | None = None,
    explain: bool = False,
) -> None:
    """Write what `track_rows` gives to the file `out`, and then raise as it does.

    Finished dialogues are kept in the folder `OUT.progress` until all are tracked. Another call tracks only the rest.
    """
    out, folder = Path(out), _progress_folder(out)
    if processes.count() > 1:
        raise UserError("a file is tracked in one process; start it without `accelerate launch`.")
    require_free(out)
    settings = {**tracker.fingerprint, **tracker.settings, "schema": schema.to_json(), "domains": schema.names}
    settings["today"] = today.isoformat() if today else None
    if explain:
        settings["explain"] = True
    with claim(
        folder,
        settings,
        has_work=has_progress,
        file="track.json",
        keys=["model", "schema"],
        kind="a tracking job",
        option="--out",
    ):
        progress = Progress(folder, key=lambda piece: piece["dialogue"])
        wanted = {_digest(dialogue): dialogue for dialogue in _readable(dialogues)}
        done = progress.done()
        if done - wanted.keys():
            changed = progress[(done - wanted.keys()).pop()]["rows"][0]["dialogue_id"]
            raise UserError(
                f'{folder}: holds the rows of dialogue "{changed}", which has since changed or gone; restore the '
                "input, delete that folder to start again, or choose another --out."
            )
        if done:
            log.info("Continuing, with %d of %d dialogues done.", len(done), len(dialogues))

        left = [dialogue for digest, dialogue in wanted.items() if digest not in done]
        finished = _track_each(tracker, left, schema, today, explain)
        for dialogue, rows in tqdm(finished, "Tracking", len(left), leave=False, unit="dialogue", disable=None):
            progress.add({"dialogue": _digest(dialogue), "rows": rows})

        done = progress.done()
        if done:
            _publish(out, (row for digest in wanted if digest in done for row in progress[digest]["rows"]))
        if len(done) in (0, len(dialogues)):
            shutil.rmtree(folder, ignore_errors=True)
    if len(done) < len(dialogues):
        kept = f"; {out} has the others, and the same command tries only these again" if done else ""
        raise UserError(f"{_left_out(len(done), len(dialogues))}{kept}.")


def require_free(out: PathLike) -> None:
    """Refuse an `out` that exists, unless an unfinished job wrote it and it has not been changed since."""
    out, folder = Path(out), _progress_folder(out)
    if out.is_dir():
        raise UserError(f"{out}: is a folder; name a file, such as {out / 'states.jsonl'}.")
    if not (out.is_file() and folder.is_dir() and _receipt(folder, out).is_file()):
        require_unused(out)


def _progress_folder(out: PathLike) -> Path:
    return Path(f"{Path(out)}.progress")


def _receipt(folder: Path, file: Path) -> Path:
    return folder / f"wrote-{checksum(file)}"


def _publish(out: Path, rows: Iterable[Row]) -> None:
    folder = _progress_folder(out)
    draft = folder / f"rows{out.suffix}"
    write_jsonl(draft, rows)
    _receipt(folder, draft).touch()
    require_free(out)  # It may have been taken while the job ran.
    draft.replace(out)


def _digest(dialogue: Dialogue) -> str:
    said = [(turn.system, turn.user) for turn in dialogue.turns]
    return hashlib.sha256(json.dumps([dialogue.id, said]).encode()).hexdigest()


def _readable(dialogues: Iterable[Dialogue | UserError]) -> Iterator[Dialogue]:
    for dialogue in dialogues:
        if isinstance(dialogue, UserError):
            log.warning("Left out: %s", dialogue)
        else:
            yield dialogue


def _left_out(tracked: int, total: int) -> str:
    return f"{total - tracked} of {total} dialogues could not be tracked, for the reasons above"


def _track_each(
    tracker: Tracker, dialogues: Iterable[Dialogue], schema: Schema, today: date | None, explain: bool
) -> Iterator[tuple[Dialogue, list[Row]]]:
    """Dialogues share passes, so a failure does not say whose it is. Those under way are then tracked one by one."""
    predict = partial(tracker.predict_dialogues, schema=schema, today=today, explain=explain)
    waiting = iter(dialogues)
    under_way: deque[Dialogue] = deque()

    def started() -> Iterator[Dialogue]:
        for dialogue in waiting:
            under_way.append(dialogue)
            yield dialogue

    while True:
        try:
            predictions = predict(started())
            for first in predictions:
                others = itertools.islice(predictions, len(under_way[0].turns) * len(schema.domains) - 1)
                rows = [prediction.to_json() for prediction in (first, *others)]
                yield under_way.popleft(), rows
            return
        except UserError as error:
            if isinstance(error, ServerError) or not under_way:
                raise
        while under_way:
            yield from _track_alone(predict, under_way.popleft())


def _track_alone(predict: Predict, dialogue: Dialogue) -> Iterator[tuple[Dialogue, list[Row]]]:
    try:
        yield dialogue, [prediction.to_json() for prediction in predict([dialogue])]
    except ServerError:
        raise
    except UserError as error:
        log.warning('Left out: dialogue "%s": %s', dialogue.id, error)
