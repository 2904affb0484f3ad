"""Finds the dialogues in a user's file, data set or list of records."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from dst_it.errors import UserError
from dst_it.files import PathLike

Source = PathLike | Iterable[Any] | Mapping[str, Iterable[Any]]
"""A file, a `datasets.Dataset`, a `DatasetDict`, or any iterable of records."""


def is_file(source: Source) -> bool:
    return isinstance(source, str | os.PathLike)


def records_in_memory(source: Any) -> Iterator[tuple[str, Any | UserError]]:
    parts = source.items() if isinstance(source, Mapping) else [(None, source)]
    for split, records in parts:
        for number, record in enumerate(records, 1):
            record = _without_nones(record)
            if split:
                yield f"{split}, record {number}", {**record, "split": str(split)}
            else:
                yield f"record {number}", record


def _without_nones(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _without_nones(inner) for key, inner in value.items() if inner is not None}
    return [_without_nones(item) for item in value] if isinstance(value, list) else value
