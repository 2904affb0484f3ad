"""Reads dialogues from a table: a row per turn, or a row per utterance."""

import csv
import io
import itertools
import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from dst_it.corpus.own.columns import ID_FIELDS, Columns, Row, find_columns, has_utterances
from dst_it.corpus.own.entries import ROLES, USER_ROLES, Entry, WrittenDialogue, role_of
from dst_it.corpus.own.labels import LabelReader, RowLabels
from dst_it.corpus.own.plain import field_name
from dst_it.errors import UserError

HEADER_WITHIN = 20
_MAX_HEADER_CHARACTERS = 100_000


@dataclass(frozen=True)
class Table:
    place: str
    header: Row
    rows: list[Row]
    separator: str = ""
    split: str | None = None
    """Of all its rows, as a sheet's title may give it."""


def filled_cells(cells: Iterable[str]) -> dict[int, str]:
    return {index: text for index, text in enumerate(map(str.strip, cells)) if text}


def header_among(rows: list[Row]) -> Row | None:
    """The first row that reads as a header. One with an id is preferred, since a title may be the word "Customer"."""
    headers = [row for row in rows if has_utterances(row.cells.values())]
    with_id = [row for row in headers if any(field_name(cell) in ID_FIELDS for cell in row.cells.values())]
    return next(iter(with_id or headers), None)


def no_header(file: object) -> UserError:
    return UserError(
        f"{file}: found no header in the first {HEADER_WITHIN} lines; name the columns dialogue_id, system and user "
        "(or dialogue_id, speaker and text), then one for each slot."
    )


def read_csv(text: str, file: object) -> Table:
    """The table of a text with commas, semicolons, tabs or bars between its cells."""
    lines = io.StringIO(text, newline=None)
    top = [line[:_MAX_HEADER_CHARACTERS] for line in itertools.islice(lines, 2 * HEADER_WITHIN)]
    readings = []
    for start in range(min(len(top), HEADER_WITHIN)):
        # A heading in quotes may span lines.
        following = "".join(top[start:])[:_MAX_HEADER_CHARACTERS]
        readers = {mark: csv.reader(io.StringIO(following), delimiter=mark) for mark in ",;\t|"}
        cells = {mark: next(reader, []) for mark, reader in readers.items()}
        for separator in sorted(cells, key=lambda mark: -len(cells[mark])):
            row = Row(f"{file}, line {start + 1}", filled_cells(cells[separator]))
            readings.append((row, start + readers[separator].line_num, separator))
    header = header_among([row for row, _, _ in readings])
    if header is None:
        raise no_header(file)
    _, number, separator = next(reading for reading in readings if reading[0] is header)
    lines.seek(0)
    # A cell over csv's own limit would end the whole file, where it is one dialogue's fault.
    limit = csv.field_size_limit(max(len(text), csv.field_size_limit()))
    try:
        rows = list(_csv_rows(itertools.islice(lines, number, None), separator, number, file))
    finally:
        csv.field_size_limit(limit)
    return Table(str(file), header, rows, separator)


def table_dialogues(table: Table, labels: LabelReader | None = None) -> Iterator[WrittenDialogue | UserError]:
    """Each dialogue of a table, or its error. Labels are read only if there is a reader for them."""
    rows = [row for row in table.rows if row.cells != table.header.cells]
    if not rows:
        return
    columns = find_columns(table.header, rows, labels)
    runs: dict[str, list[list[Row]]] = {}
    name = ""
    for row in rows:
        # Merged cells export with the id in their first row alone.
        above, name = name, row.cells.get(columns.id, name)
        if not name:
            raise UserError(f"{row.place}: the dialogue id is empty; fill it in.")
        if name != above:
            runs.setdefault(name, []).append([])
        runs[name][-1].append(row)
    for name, own_runs in runs.items():
        try:
            rows = _in_order(name, own_runs, columns)
            entries = [_entry(row, table, columns) for row in rows]
            split = _split(rows, columns) if labels else None
        except UserError as error:
            yield error
        else:
            yield WrittenDialogue(name, f'{table.place}, dialogue "{name}"', entries, split=table.split or split)


def _csv_rows(lines: Iterable[str], separator: str, header_line: int, file: object) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for cells in map(filled_cells, reader):
            if cells:
                yield Row(f"{file}, line {line}", cells)
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{file}, line {line}: not valid CSV ({error}); look for a stray or unclosed quote.") from None


def _entry(row: Row, table: Table, columns: Columns) -> Entry:
    place, cells = row
    for index, cell in cells.items():
        # pandas writes its row numbers in a first column with no heading.
        if index not in table.header.cells and not (index == 0 and cell.isdigit()):
            raise UserError(f"{place}: a cell lies under no heading; put quotes around text that holds the separator.")
    fields: dict[str, Any] = {name: cells.get(index, "") for name, index in columns.spoken.items()}
    # An agent that only calls a tool says nothing.
    if not fields.get("content", any(fields.values())) and role_of(fields) not in ROLES - USER_ROLES:
        raise UserError(f"{place}: this row has no utterance; fill it in or delete the row.")
    fields |= {name: cells[index] for name, index in columns.clues.items() if index in cells}
    state = "" if columns.state is None else cells.get(columns.state, "")
    if state or columns.labels:
        values = {columns.labels[index]: cell for index, cell in cells.items() if index in columns.labels}
        fields["state"] = RowLabels(state, values, may_have_decimal_comma=table.separator == ";")
    return Entry(place, fields)


def _in_order(name: str, runs: list[list[Row]], columns: Columns) -> list[Row]:
    """Rows by their turn numbers, where they have them: a sheet may have been sorted by another column."""
    rows = [row for run in runs for row in run]
    if columns.turn is None or not any(columns.turn in row.cells for row in rows):
        if len(runs) > 1:
            raise UserError(
                f'{runs[1][0].place}: the id "{name}" comes back after other dialogues, so this may go on with that '
                "one or be another; add a turn column that orders its rows, or give it an id of its own."
            )
        return rows
    speaker = columns.spoken.get("speaker", columns.spoken.get("role", -1))
    numbered: dict[tuple[int, Hashable], Row] = {}
    for row in rows:
        cell = row.cells.get(columns.turn, "")
        match = re.fullmatch(r"(\d{1,9})([.,]0+)?", cell)
        if not match:
            raise UserError(f'{row.place}: the turn "{cell:.20}" is not a whole number.')
        # The agent and its tools may each have several rows in one turn.
        is_users = field_name(row.cells.get(speaker, "user")) in USER_ROLES
        if numbered.setdefault((int(match[1]), None if is_users else tuple(row.cells.items())), row) is not row:
            raise UserError(f"{row.place}: turn {int(match[1])} of this dialogue appears twice; keep one.")
    return [numbered[key] for key in sorted(numbered, key=lambda key: key[0])]


def _split(rows: list[Row], columns: Columns) -> str | None:
    if columns.split is None:
        return None
    stated = [(row.place, row.cells[columns.split].lower()) for row in rows if columns.split in row.cells]
    for place, split in stated:
        if split != stated[0][1]:
            raise UserError(f'{place}: this dialogue is in both "{stated[0][1]}" and "{split}"; give it one split.')
    return stated[0][1] if stated else None
