"""Claims the folder that a job writes to, so that nothing is replaced unasked and no two jobs mix their results."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from dst_it import processes
from dst_it.errors import UserError
from dst_it.files import PathLike, read_json, write_json

Settings = dict[str, Any]

_LOCK = ".lock"


@contextmanager
def claim(
    folder: PathLike,
    settings: Settings,
    *,
    has_work: Callable[[Path], bool],
    file: str = "settings.json",
    keys: Collection[str] = (),
    upgrade: Callable[[Settings], Settings] = dict,
    kind: str = "a run",
    option: str = "--output_dir",
) -> Iterator[bool]:
    """Hold a folder for a job that can be continued. Every process calls it, and every process gets any refusal.

    Args:
        folder: It must be new, empty, or one that a job of this kind claimed before.
        settings: Whatever can change the job's results, as JSON values. They are stored in `file`.
        has_work: Tells whether the folder holds results. If it does, the stored settings must equal `settings`.
            If not, they are replaced.
        file: The name of the file of settings.
        keys: Keys that this file has always had, which tell it from a user's file of the same name.
        upgrade: Turns stored settings into what this release would have stored, before they are compared.
        kind: What messages call the job.
        option: What messages call the folder.

    Returns:
        A context that holds the folder's lock, and gives whether there is work to continue from.
    """
    folder = Path(folder)

    def compare_or_store() -> bool:
        if not ((folder / file).is_file() and has_work(folder)):
            write_json(folder / file, settings)
            return False
        changed = differences(upgrade(read_json(folder / file)), settings)
        if changed:
            raise UserError(
                f"{folder}: holds {kind} with other settings ({changed}); restore them, choose another {option}, or "
                "delete the folder to start again."
            )
        return True

    with lock(folder, lambda: holds_settings(folder / file, keys), kind=kind, option=option):
        yield processes.on_main(compare_or_store)


@contextmanager
def lock(folder: Path, is_ours: Callable[[], bool], *, kind: str, option: str) -> Iterator[None]:
    """The part of `claim` that needs no settings: hold a folder that is new, empty, or recognised by `is_ours`."""

    def acquire() -> None:
        if _is_used(folder, lambda path: not _is_left_by_a_claim(path)) and not is_ours():
            raise UserError(f"{folder}: already in use, by files that are not {kind}'s; choose another {option}.")
        try:
            held.enter_context(FileLock(folder / _LOCK, timeout=0))
        except Timeout:
            raise UserError(f"{folder}: another process is writing to it; wait, or choose another {option}.") from None

    with ExitStack() as held:
        processes.on_main(acquire)
        yield


def require_unused(path: PathLike, unless_it_begins: bytes | None = None) -> None:
    """Refuse a path that holds anything, except a file that begins with the given mark of dst-it's."""
    path = Path(path)
    if _is_used(path) and not (unless_it_begins and begins_with(path, unless_it_begins)):
        raise UserError(f"{path}: already in use; choose another name, or delete it first.")


def begins_with(path: Path, mark: bytes) -> bool:
    """Whether `path` is a file whose first bytes are `mark`."""
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return stream.read(len(mark)) == mark


def differences(before: Mapping[str, Any], now: Mapping[str, Any]) -> str:
    """Name what changed between two records, a nested key as `outer.inner`. A missing key counts as None.

    Returns:
        A phrase for a message, which is empty if nothing changed.
    """
    changes = _changes(json.loads(json.dumps(before)), json.loads(json.dumps(now)))
    return "; ".join(f"{key} was {old!r:.80}, is now {new!r:.80}" for key, old, new in changes)


def _changes(before: Settings, now: Settings, prefix: str = "") -> Iterator[tuple[str, object, object]]:
    for key in before | now:
        old, new = before.get(key), now.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _changes(old, new, f"{prefix}{key}.")
        elif old != new:
            yield prefix + key, old, new


def _is_used(path: Path, counts: Callable[[Path], bool] = bool) -> bool:
    place = path.resolve()  # Writing would make the missing folder of "missing/../results".
    return any(map(counts, place.iterdir())) if place.is_dir() else place.exists() or path.is_symlink()


def _is_left_by_a_claim(path: Path) -> bool:
    """A job that is killed as it starts leaves its lock, and perhaps a draft of its first file."""
    return path.name == _LOCK or path.match(".*.part")


def holds_settings(path: Path, keys: Collection[str]) -> bool:
    """Whether `path` is a file of settings that a claim with these `keys` wrote."""
    try:
        stored = read_json(path)
    except UserError:
        return False
    return isinstance(stored, dict) and (not stored or stored.keys() >= set(keys))
