"""Finds the dialogues in a user's file, data set or list of records."""

import hashlib
import itertools
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dst_it.corpus.archives import source_texts
from dst_it.corpus.dialogue import Dialogue, bare_id
from dst_it.corpus.own.columns import ID_FIELDS, Row, has_utterances
from dst_it.corpus.own.entries import (
    CHAT_FIELDS,
    SPLIT_FIELDS,
    TEXT_FIELDS,
    WrittenDialogue,
    content_text,
    entries_of,
    fields_of,
    first_of,
    role_of,
)
from dst_it.corpus.own.labels import LabelReader
from dst_it.corpus.own.messages import is_only_tool_result
from dst_it.corpus.own.plain import field_name, is_nan, marks_missing, without_surrogates
from dst_it.corpus.own.table import Table, read_csv, table_dialogues
from dst_it.corpus.own.workbook import cell_text, read_workbook
from dst_it.corpus.splits import split_named
from dst_it.errors import UserError
from dst_it.files import JSON_LINES, EncodingError, PathLike, checksum, each_json_record, read_text, suffix

Source = PathLike | Iterable[Any] | Mapping[str, Iterable[Any]]
"""A file, a `datasets.Dataset`, a `DatasetDict`, or any iterable of records."""

_IN_MEMORY = "records"


class Record(NamedTuple):
    """One value of JSON or one item of a data set: a dialogue, several, or a row of a table."""

    place: str
    content: Any
    split: str | None = None


def written_dialogues(
    source: Source, encoding: str | None = None, labels: LabelReader | None = None
) -> Iterator[WrittenDialogue | UserError]:
    """Each dialogue of a source, or its error. A fault of the whole source is raised."""
    seen: set[str] = set()
    is_empty = True
    for written in _found(source, encoding, labels):
        is_empty = False
        if isinstance(written, UserError):
            yield written
        elif bare_id(written.id) in seen:
            place = written.entries[0].place if written.entries else written.place
            yield UserError(f'{place}: the dialogue id "{written.id}" is used twice; give each dialogue its own.')
        else:
            seen.add(bare_id(written.id))
            for _, fields in written.entries:
                missing = [name for name, value in fields.items() if marks_missing(value)]
                fields.update({name: None if name == "state" else "" for name in missing})
            yield written
    if is_empty:
        raise UserError(f"{source_name(source)}: has no dialogues.")


def source_name(source: Source) -> str:
    """What messages call a source."""
    return str(source) if isinstance(source, str | os.PathLike) else _IN_MEMORY


def source_fields(source: Source, dialogues: Iterable[object]) -> dict[str, str]:
    """What a manifest says of a source. Records have no bytes, so theirs is the checksum of what was read from them."""
    if isinstance(source, str | os.PathLike):
        return {"source": Path(source).name, "checksum": checksum(source)}
    digest = hashlib.sha256()
    for dialogue in dialogues:
        digest.update(ascii(dialogue).encode())
    return {"source": _IN_MEMORY, "checksum": digest.hexdigest()}


def stated_splits(stated: Sequence[tuple[str, Any]]) -> list[str] | None:
    """From each dialogue's place and what it says its split is, to the splits' names; None if none says."""
    if all(name in (None, "") for _, name in stated):
        return None
    splits = []
    for place, name in stated:
        if name in (None, ""):
            raise UserError(f'{place}: has no "split", though other dialogues do; give every dialogue one, or none.')
        split = split_named(str(name))
        if split is None:
            raise UserError(f'{place}: the split "{name!s:.40}" is not train, validation or test; rename it.')
        splits.append(split)
    return splits


def _found(source: Source, encoding: str | None, labels: LabelReader | None) -> Iterator[WrittenDialogue | UserError]:
    if not isinstance(source, str | os.PathLike):
        return _record_dialogues(_records_in_memory(source), _IN_MEMORY, labels)
    kind = suffix(source)
    if kind in (".xlsx", ".xlsm"):
        return (dialogue for table in read_workbook(source) for dialogue in table_dialogues(table, labels))
    if kind in (".xls", ".ods", ".numbers"):
        raise UserError(f'{source}: is a workbook of a kind that is not read; save it as .xlsx or "CSV UTF-8".')
    name, text = _unzipped(source) if kind == ".zip" else (source, _text(source, encoding))
    if kind in (".zip", ".json", *JSON_LINES) or (kind != ".csv" and text.lstrip()[:1] in ("{", "[")):
        # Numbers stay as typed: 1.50 is not the value 1.5.
        records = itertools.starmap(Record, each_json_record(text, name, parse_int=str, parse_float=str))
        return _record_dialogues(records, str(name), labels)
    return table_dialogues(read_csv(text, name), labels)


def _text(path: PathLike, encoding: str | None) -> str:
    try:
        return read_text(path, encoding=encoding)
    except EncodingError as error:
        raise UserError(f"{error} Or name its encoding, as in --encoding cp1252.") from None


def _unzipped(path: PathLike) -> tuple[PathLike, str]:
    texts = source_texts(path, lambda name: name.name == "dialogues.json")
    if len(texts) != 1:
        raise UserError(f"{path}: does not hold one dialogues.json, as ConvLab's data.zip does; unpack it.")
    return texts.popitem()


def _records_in_memory(source: Any) -> Iterator[Record]:
    if isinstance(source, Mapping) and not _holds_chat(source):
        parts = {str(split): records for split, records in source.items()}
    else:
        parts = {"": [source] if isinstance(source, Mapping) else source}
    for split, records in parts.items():
        if hasattr(records, "iloc"):  # Iterating over a pandas DataFrame gives its headings.
            records = records.astype(object).where(records.notna(), None).to_dict("records")
        if not isinstance(records, Iterable) or isinstance(records, str | bytes | Mapping):
            raise UserError("expected a file, a Dataset, a DatasetDict or a list of dialogues.")
        for number, content in enumerate(records, 1):
            content = _without_filler(content.to_json() if isinstance(content, Dialogue) else content)
            # `load_dataset` calls a lone file "train", whatever its records say.
            has_own = len(parts) == 1 and isinstance(content, Mapping) and first_of(SPLIT_FIELDS, fields_of(content))
            yield Record(f"{split} record {number}".lstrip(), content, None if has_own else split or None)


def _without_filler(value: Any, in_state: bool = False) -> Any:
    """A data set gives every state every slot, as None. Where labels are changes, that would clear them all."""
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers.
        value = value.tolist()
    if isinstance(value, list):
        return [_without_filler(item, in_state) for item in value]
    if not isinstance(value, Mapping):
        return value
    kept = {key: inner for key, inner in value.items() if inner is not None or not in_state}
    return {key: _without_filler(inner, in_state or field_name(key) == "state") for key, inner in kept.items()}


def _record_dialogues(
    records: Iterable[Record], name: str, labels: LabelReader | None
) -> Iterator[WrittenDialogue | UserError]:
    records = _each_dialogue_or_row(iter(records))
    for number, record in enumerate(records, 1):
        if number == 1 and _is_row(record.content):
            for split, rows in itertools.groupby(itertools.chain([record], records), lambda row: row.split):
                yield from table_dialogues(_table(rows, name, split), labels)
            return
        try:
            yield _dialogue(record, number)
        except UserError as error:
            yield error


def _each_dialogue_or_row(records: Iterator[Record]) -> Iterator[Record]:
    """Of several records, a list of messages is one dialogue. Alone, it is a table if they name their dialogues."""
    first_two = list(itertools.islice(records, 2))
    for record in itertools.chain(first_two, records):
        for place, content, split in _unwrapped(record):
            first = _first_item(content)
            # Each turn of one dialogue may have a bare `id` of its own.
            is_table = len(first_two) == 1 and _is_row(first, ID_FIELDS[:-1])
            if is_table or isinstance(first, list) or _holds_chat(first):
                noun = "record" if is_table else "dialogue"
                yield from (Record(f"{place}, {noun} {n}", item, split) for n, item in enumerate(content, 1))
            else:
                yield Record(place, content, split)


def _unwrapped(record: Record) -> list[Record]:
    """The lists of dialogues that a record keeps under the splits' names or a key such as "data", or else itself."""
    place, content, split = record
    if not isinstance(content, Mapping):
        return [record]
    if _is_by_column(content):
        rows = {row: {name: cells[row] for name, cells in content.items()} for row in next(iter(content.values()))}
        return [Record(f'{place}, row "{row}"', cells, split) for row, cells in rows.items()]
    lists = {str(key): value for key, value in content.items() if _holds_chat(_first_item(value))}
    if lists and all(map(split_named, lists)):
        return [Record(f'{place}, "{key}"', value, key) for key, value in lists.items()]
    if len(lists) == 1 and lists.keys() <= {"data", "dialogues", "conversations"}:
        return [Record(place, value, split) for value in lists.values()]
    return [record]


def _is_by_column(content: Mapping[Any, Any]) -> bool:
    """Whether this is a table as `DataFrame.to_json` writes one by default: each column maps rows to cells."""
    first = next(iter(content.values()), None)
    if not isinstance(first, Mapping) or not has_utterances(content):
        return False
    return all(isinstance(cells, Mapping) and cells.keys() == first.keys() for cells in content.values())


def _first_item(content: Any) -> Any:
    return content[0] if isinstance(content, list) and content else None


def _holds_chat(content: Any) -> bool:
    return isinstance(content, Mapping) and not isinstance(first_of(CHAT_FIELDS, fields_of(content)), str | int | None)


def _is_row(content: Any, ids: Sequence[str] = ID_FIELDS) -> bool:
    """Whether this is one turn or message that names its dialogue. A message's bare `id` is its own."""
    if not isinstance(content, Mapping) or _holds_chat(content) or not has_utterances(content):
        return False
    fields = fields_of(content)
    return any(name in fields and (name != "id" or not role_of(fields)) for name in ids)


def _table(records: Iterable[Record], name: str, split: str | None) -> Table:
    columns: dict[str, int] = {}
    rows = []
    for place, content, _ in records:
        if isinstance(content, UserError):
            raise content
        if not isinstance(content, Mapping) or _holds_chat(content):
            raise UserError(f"{place}: is not a row, as the first record is; give every record one shape.")
        if is_only_tool_result(_parts(content), place):
            continue
        cells = {columns.setdefault(str(key), len(columns)): _cell(key, value, place) for key, value in content.items()}
        rows.append(Row(place, {index: text for index, text in cells.items() if text}))
    header = Row(rows[0].place if rows else name, {index: heading for heading, index in columns.items()})
    return Table(name, header, [row for row in rows if row.cells], split=split)


def _parts(row: Mapping[Any, Any]) -> list[Any]:
    content = first_of(TEXT_FIELDS, fields_of(row))
    return content if isinstance(content, list) else []


def _cell(key: object, value: Any, place: str) -> str:
    if value is None or is_nan(value):
        return ""
    if isinstance(value, list) and field_name(key) in TEXT_FIELDS:
        return content_text(value, place).strip()
    if isinstance(value, Mapping | list):
        return json.dumps(value, ensure_ascii=False, default=str)
    return without_surrogates(cell_text(value).strip())


def _dialogue(record: Record, number: int) -> WrittenDialogue:
    place, content, split = record
    if isinstance(content, UserError):
        raise content
    fields = fields_of(content) if isinstance(content, Mapping) else {}
    name = first_of(("id", "dialogueid", "dialogid", "conversationid"), fields)
    return WrittenDialogue(
        without_surrogates(str(number if name is None else name)),
        place,
        entries_of(content, place),
        domains=fields.get("domains"),
        split=split or first_of(SPLIT_FIELDS, fields),
        is_convlab=fields.get("datasplit") is not None,
    )
