"""Keeps what a model computed, under its input and settings, so that nothing is computed twice."""

import hashlib
import json
import sqlite3
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from dst_it.errors import UserError
from dst_it.models.source import ModelSource

T = TypeVar("T", bound=Hashable)
_KEPT_IN_MEMORY = 50_000
_TABLE = "results (key BLOB UNIQUE, value)"


class Memo:
    """In a file, which several processes may share; or with no `path`, the latest results in memory alone."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self._lock = path, threading.Lock()
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
        with self._failing_clearly():
            self._table = sqlite3.connect(path or ":memory:", timeout=120, check_same_thread=False)
            tables = self._table.execute("SELECT sql FROM sqlite_master WHERE type = 'table'").fetchall()
            if tables not in ([], [(f"CREATE TABLE {_TABLE}",)]):
                raise UserError(f"{path}: is a database that dst-it did not write; choose another cache.")
            self._table.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE}")

    def model_key(self, source: ModelSource) -> str:
        """What to keep a model's results under. It changes with its weights, config, tokenizer or local base."""
        if not self.path:
            return source.identity
        # The first files seen with some weights go by the weights alone, as caches of earlier releases have them.
        now = json.dumps(source.fingerprint)
        (first,) = self.results("fingerprint", [source.identity], lambda _: [{source.identity: now}])
        return source.identity if first == now else now

    def known(self, settings: object, inputs: Iterable[T]) -> dict[T, Any]:
        key, query = _keys(settings), "SELECT value FROM results WHERE key = ?"
        with self._lock, self._failing_clearly():
            return {item: row[0] for item in set(inputs) for row in self._table.execute(query, [key(item)])}

    def results(
        self, settings: object, inputs: Sequence[T], compute: Callable[[list[T]], Iterable[Mapping[T, Any]]]
    ) -> list[Any]:
        """`compute` gets each new input once. It yields batches of text, numbers or bytes, each saved at once."""
        found, key = self.known(settings, inputs), _keys(settings)
        missing = [item for item in dict.fromkeys(inputs) if item not in found]
        for batch in compute(missing) if missing else ():
            found |= batch
            with self._lock, self._failing_clearly(), self._table:
                rows = [(key(item), value) for item, value in batch.items()]
                self._table.executemany("INSERT OR REPLACE INTO results VALUES (?, ?)", rows)
                if not self.path:
                    oldest = "DELETE FROM results WHERE rowid <= (SELECT max(rowid) FROM results) - ?"
                    self._table.execute(oldest, [_KEPT_IN_MEMORY])
        return [found[item] for item in inputs]

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise UserError(f"{self.path}: the cache cannot be used ({error}); make room, or move it away.") from None


def _keys(settings: object) -> Callable[[object], bytes]:
    start = json.dumps(settings, sort_keys=True)
    return lambda item: hashlib.sha256((start + json.dumps(item)).encode()).digest()
