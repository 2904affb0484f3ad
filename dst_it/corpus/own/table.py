"""Reads dialogues from a CSV file or a spreadsheet's export: a row per turn, or a row per utterance."""

import csv
import io
import itertools
import re
from collections.abc import Iterator
from typing import Any

from dst_it.corpus.own.labels import LabelReader, TableText, plain_name
from dst_it.corpus.own.messages import WrittenTurn, pair_up
from dst_it.errors import UserError
from dst_it.files import parse_json

_COLUMNS = {
    "id": ("dialogue id", "dialog id", "conversation id", "dialogue", "conversation", "id"),
    "turn": ("turn", "turn id", "turn index", "turn number"),
    "system": ("system", "assistant", "agent"),
    "user": ("user", "customer"),
    "speaker": ("speaker", "role"),
    "text": ("text", "content", "utterance"),
    "state": ("state",),
}
_HEADER_WITHIN = 20

Entry = tuple[str, dict[str, Any]]


def read_table(text: str, file: object, labels: LabelReader | None = None) -> dict[str, list[WrittenTurn]]:
    """Each dialogue's turns by its id. Columns that are not ours hold labels, and a slot's name wins a clash."""
    header, rows = _header_and_rows(text, file)
    columns = _our_columns(header, frozenset(labels.slots if labels else ()))
    label_columns = [index for index in range(len(header)) if index not in columns.values()]
    # Once every slot has its column, any other holds remarks. Until then it may be a misspelt slot, which is an error.
    if labels and labels.are_all_among([header[index] for index in label_columns]):
        label_columns = [index for index in label_columns if plain_name(header[index]) in labels.slots]
    dialogues: dict[str, list[Entry]] = {}
    name = ""
    for line, cells in rows:
        place = f"{file}, line {line}"
        if cells[: len(header)] == header:
            continue
        if any(cell for index, cell in enumerate(cells) if index >= len(header) or not header[index]):
            raise UserError(f"{place}: a cell lies under no heading; put quotes around text that holds the separator.")
        cells += [""] * (len(header) - len(cells))
        entry: dict[str, Any] = {key: cells[index] for key, index in columns.items()}
        if not entry.get("user", entry.get("text")) and not entry.get("system"):
            raise UserError(f"{place}: this row has no utterance; fill it in or delete the row.")
        # Merged cells export with the id in their first row alone.
        name = entry.pop("id", "") or name
        if not name:
            raise UserError(f"{place}: the dialogue id is empty; fill it in.")
        if "state" in entry:
            entry["state"] = parse_json(entry["state"] or "null", file, line, parse_int=str, parse_float=str)
        else:
            entry["state"] = {header[index]: TableText(cells[index]) for index in label_columns if cells[index]}
        dialogues.setdefault(name, []).append((place, entry))
    return {name: pair_up(_in_order(entries), f'{file}, dialogue "{name}"') for name, entries in dialogues.items()}


def _header_and_rows(text: str, file: object) -> tuple[list[str], Iterator[tuple[int, list[str]]]]:
    lines = io.StringIO(text, newline=None)
    for number, line in enumerate(itertools.islice(lines, _HEADER_WITHIN), 1):
        readings = [([c.strip() for c in next(csv.reader([line[:100_000]], delimiter=d), [])], d) for d in ",;\t|"]
        for header, delimiter in sorted(readings, key=lambda reading: -len(reading[0])):
            names = [plain_name(cell) for cell in header if cell]
            found = _our_columns(header, frozenset())
            if "user" in found or {"speaker", "text"} <= found.keys():
                if repeated := [name for name in names if names.count(name) > 1]:
                    raise UserError(f'{file}, line {number}: the column "{repeated[0]}" appears twice; keep one.')
                if "id" not in found:
                    raise UserError(f"{file}, line {number}: no column says where a dialogue ends; add dialogue_id.")
                return header, _rows(lines, delimiter, number, file)
    raise UserError(
        f"{file}: found no header in the first {_HEADER_WITHIN} lines; name the columns dialogue_id, system and user "
        "(or dialogue_id, speaker and text), then one for each slot."
    )


def _rows(lines: io.StringIO, delimiter: str, header_line: int, file: object) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{file}, line {line}: not valid CSV ({error}); look for a stray or unclosed quote.") from None


def _our_columns(header: list[str], slot_names: frozenset[str]) -> dict[str, int]:
    names = [plain_name(cell) for cell in header]
    columns = {}
    for key, spellings in _COLUMNS.items():
        if found := [name for name in spellings if name in names and (name not in slot_names or name == "user")]:
            columns[key] = names.index(found[0])
    unused = ("speaker", "text") if "user" in columns else ("system",)
    return {key: index for key, index in columns.items() if key not in unused}


def _in_order(entries: list[Entry]) -> list[Entry]:
    """Rows by their turn numbers, where they have them: a sheet may have been sorted by another column."""
    if not any(entry.get("turn") for _, entry in entries):
        return entries
    seen = set()
    for place, entry in entries:
        if not (match := re.fullmatch(r"(\d{1,9})([.,]0+)?", entry["turn"])):
            raise UserError(f'{place}: the turn "{entry["turn"]:.20}" is not a whole number.')
        entry["turn"] = int(match[1])
        if (key := (entry["turn"], entry.get("speaker"))) in seen:
            raise UserError(f"{place}: turn {entry['turn']} of this dialogue appears twice; keep one.")
        seen.add(key)
    return sorted(entries, key=lambda item: item[1]["turn"])
