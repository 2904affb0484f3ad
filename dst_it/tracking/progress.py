"""Keeps each piece of a tracking job as it is finished, so that an interrupted job can continue."""

import json
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import Any

from dst_it import processes

Piece = dict[str, Any]

_FILES = "progress-*.jsonl"


class Progress:
    """The finished pieces in a folder, as lines of one file for each process. Only their places are held in memory.

    Args:
        folder: A folder that the job has claimed.
        key: Gives what a piece is known by.
    """

    def __init__(self, folder: Path, key: Callable[[Piece], Hashable]) -> None:
        self.folder, self.key = folder, key
        self._places: dict[Hashable, tuple[Path, int]] = {}
        for path in folder.glob(_FILES):
            for offset, piece in _whole_lines(path):
                self._places[key(piece)] = path, offset

    def done(self) -> set[Hashable]:
        """The keys of the finished pieces."""
        return set(self._places)

    def __getitem__(self, key: Hashable) -> Piece:
        path, offset = self._places[key]
        with path.open("rb") as stream:
            stream.seek(offset)
            return json.loads(stream.readline())

    def add(self, piece: Piece) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        path = self.folder / _FILES.replace("*", str(processes.rank()))
        with path.open("ab") as stream:
            stream.write(b"\n")  # A fresh line, in case a kill cut the last one short.
            self._places[self.key(piece)] = path, stream.tell()
            stream.write(json.dumps(piece).encode())

    def delete(self) -> None:
        for path in self.folder.glob(_FILES):
            path.unlink()
        self._places.clear()


def has_progress(folder: Path) -> bool:
    return any(folder.glob(_FILES))


def _whole_lines(path: Path) -> Iterator[tuple[int, Piece]]:
    offset = 0
    with path.open("rb") as stream:
        for line in stream:
            try:
                piece = json.loads(line)
            except ValueError:
                pass
            else:
                yield offset, piece
            offset += len(line)
