"""Checks a user's labels against their schema, and spells them the schema's way."""

import ast
import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from dst_it.corpus.dialogue import DONTCARE, State, Value, label
from dst_it.corpus.domain import Slot
from dst_it.corpus.own.plain import marks_missing, plain_name, plain_text
from dst_it.corpus.schema import Schema
from dst_it.corpus.values import MAX_VALUE_CHARACTERS, in_digits, normal_form
from dst_it.errors import UserError, abbreviate, suggest
from dst_it.files import parse_json

log = logging.getLogger(__name__)

_BOOLEANS = {"true": "yes", "yes": "true", "false": "no", "no": "false"}
_TIME = re.compile(
    r"\b[012]?\d(?:[:. ]\d\d)? ?(?:[ap]\.?m|in the (?:morning|afternoon|evening))\b"
    r"|\b[012]?\d ?: ?[0-5]\d\b|\bnoon\b|\bmidnight\b"
)
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)s?\b")
_NUMBER = re.compile(r"\b\d+(?:,\d{3})*(?:\.\d+)?(?=[a-z]{0,5}\b)")
_SPREADSHEET_ERROR = re.compile(r"#(?:DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|#{5,}")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|tember|ober|ember)?"
_DAY_AND_MONTH = re.compile(rf"\d\d?[-./ ]+{_MONTH}\.?|{_MONTH}[-./ ]+\d\d?", re.IGNORECASE)
# With three digits after it a comma may part thousands, unless points do that or a lone 0 stands before it.
_DECIMAL_COMMA = re.compile(r"([^\d.,]*)(\d+(?=,(?!\d{3}(?!\d)))|0|\d{1,3}(?:\.\d{3})+),(\d+[^\d.,]*)")
_THOUSANDS_OR_DECIMALS = re.compile(r"\D{0,3}(?<![.,])[1-9]\d{0,2}(?P<mark>[.,])(?P<digits>\d{3})\D{0,3}")
_NOT_APPLICABLE = re.compile(r"(?i:n/a)|NA|[-\N{EN DASH}\N{EM DASH}]{1,3}")
_MAX_DEPTH = 25


@dataclass(frozen=True, slots=True)
class RowLabels:
    """The labels in one row of a table."""

    state: str
    """The JSON in its `state` column, or ""."""
    cells: dict[str, str]
    """Its other cells that are not empty, by their headings."""
    may_have_decimal_comma: bool = False
    """A spreadsheet parts cells with semicolons where the comma is the decimal mark."""

    @property
    def is_blank(self) -> bool:
        return not self.state and not self.cells


class LabelReader:
    """A slot is named `size`, `order.size` or `{"order": {"size": ...}}`, in any case and with any separator."""

    def __init__(self, schema: Schema) -> None:
        self.slots: dict[str, list[tuple[str, Slot]]] = {}
        self._warned_of: set[Slot] = set()
        for domain in schema.domains:
            for slot in domain.slots:
                for name in {plain_name(slot.name), plain_name(f"{domain.name} {slot.name}")}:
                    self.slots.setdefault(name, []).append((domain.name, slot))

    def are_all_among(self, names: list[str]) -> bool:
        named = {found for name in names for found in self.slots.get(plain_name(name), [])}
        return all(found in named for candidates in self.slots.values() for found in candidates)

    def state(self, written: Any, place: str, has_spellings: bool = False) -> State:
        """A slot that is written as empty stays, as "": where labels are changes, that clears it.

        With `has_spellings`, "a|b" in a slot of one value gives the list of those spellings.
        """
        state: State = {}
        for name, value, row in _labels(written, place):
            # ConvLab's states list every slot of every domain, whether or not it is tracked.
            if (value in (None, "") or marks_missing(value)) and plain_name(name) not in self.slots:
                continue
            domain, slot = self._slot(name, place)
            if marks_missing(value) and value not in slot.values:
                continue
            if _is_not_applicable(value, slot, row, place):
                continue
            if has_spellings and isinstance(value, str) and "|" in value and not slot.multiple:
                value = self._spellings(value, slot, place)
            else:
                value = self._value(_from_cell(value, slot, row, place) if row else value, slot, place)
            slots = state.setdefault(domain, {})
            if value and slots.get(slot.name) not in (None, "", value):
                raise UserError(f'{place}: "{slot.name}" is both "{slots[slot.name]}" and "{value}"; keep one.')
            slots[slot.name] = value or slots.get(slot.name, "")
        return state

    def _spellings(self, written: str, slot: Slot, place: str) -> Value:
        texts = [written] if _schema_spelling(written, slot) else written.split("|")
        return list(dict.fromkeys(filter(None, (self._spelled(text, slot, place) for text in texts)))) or ""

    def _value(self, written: Any, slot: Slot, place: str) -> Value:
        if not slot.multiple:
            return self._spelled(written, slot, place)
        spelled = (self._spelled(item, slot, place) for item in (written if isinstance(written, list) else [written]))
        items = list(dict.fromkeys(filter(None, spelled)))
        if DONTCARE not in items:
            return items or ""
        if len(items) > 1:
            raise UserError(f'{place}: "{slot.name}" lists "{DONTCARE}" among other values; keep one or the other.')
        return DONTCARE

    def _spelled(self, value: Any, slot: Slot, place: str) -> str:
        if isinstance(value, Mapping | list):
            if slot.multiple:
                raise UserError(f'{place}: the value of "{slot.name}" must be a list of texts.')
            raise UserError(
                f'{place}: the value of "{slot.name}" must be one piece of text, unless its slot has `multiple: true`.'
            )
        text = label("" if value is None else str(value).lower() if isinstance(value, bool) else str(value))
        text = plain_text(text)
        if text in slot.values:
            return text
        if marks_missing(text):
            return ""
        if _SPREADSHEET_ERROR.fullmatch(text):
            raise UserError(f'{place}: "{slot.name}" holds the spreadsheet error {text:.20}; type its value.')
        if text in ("", DONTCARE) or slot.is_open:
            return text
        if slot.type == "number":
            text = _with_decimal_point(text)
        if spelled := _schema_spelling(text, slot):
            return spelled
        if slot.values:
            raise UserError(
                f'{place}: "{text:.60}" is not an allowed value of "{slot.name}" ({abbreviate(slot.values)}); '
                "correct it, or add it to the schema."
            )
        if slot.type == "date":
            return text
        if slot.type == "number" and _DAY_AND_MONTH.fullmatch(text):
            raise UserError(
                f'{place}: "{text}" is a date, as a spreadsheet makes of 1-2 or 1.2, and "{slot.name}" is a number; '
                "type it again in a cell formatted as text."
            )
        if not _has_one(slot.type, text):
            raise UserError(
                f'{place}: "{text:.60}" is not one {slot.type}; mend it, or drop the type of "{slot.name}".'
            )
        if slot not in self._warned_of:
            self._warned_of.add(slot)
            message = '%s: "%.60s" is more than a %s, so it stays as text, as do any others like it in "%s".'
            log.warning(message, place, text, slot.type, slot.name)
        return text

    def _slot(self, name: str, place: str) -> tuple[str, Slot]:
        found = self.slots.get(plain_name(name), [])
        if not found:
            hint = suggest(plain_name(name), self.slots)
            raise UserError(f'{place}: "{name}" is not a slot of the schema{hint}; add it there, or remove it here.')
        if len(found) > 1:
            choices = " or ".join(f'"{domain}.{slot.name}"' for domain, slot in found)
            raise UserError(f'{place}: several domains have a slot "{name}"; write {choices}.')
        return found[0]


def _labels(written: Any, place: str) -> Iterator[tuple[str, Any, RowLabels | None]]:
    """Each label's name and value, and its row if it is a cell."""
    row = written if isinstance(written, RowLabels) else None
    state = row.state if row else written
    if isinstance(state, str) and state and not marks_missing(state):
        state = _parsed_state(state, place)
    if state and not marks_missing(state):
        if not isinstance(state, Mapping):
            raise UserError(f'{place}: a state must look like {{"domain": {{"slot": "value"}}}}.')
        yield from ((name, value, None) for name, value in _flattened(state))
    if row:
        yield from ((heading, cell, row) for heading, cell in row.cells.items())


def _parsed_state(text: str, place: str) -> Any:
    try:
        return parse_json(text, place, parse_int=str, parse_float=str)
    except UserError:
        # pandas writes a column of dicts as Python does.
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return ast.literal_eval(text)
        raise UserError(f'{place}: the state is not valid JSON; write it like {{"slot": "value"}}.') from None


def _flattened(state: Mapping[Any, Any], above: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    for name, value in state.items():
        if isinstance(value, Mapping) and len(above) < _MAX_DEPTH:
            yield from _flattened(value, (*above, str(name)))
        else:
            yield ".".join((*above, str(name))), value


def _is_not_applicable(value: Any, slot: Slot, row: RowLabels | None, place: str) -> bool:
    """Whether this is what people type, or R writes, where a slot has no value."""
    if not isinstance(value, str) or not _NOT_APPLICABLE.fullmatch(value) or _schema_spelling(value, slot):
        return False
    if value != "NA" or not slot.is_open:
        return True
    if row:
        raise UserError(
            f'{place}: "NA" may be a value of "{slot.name}", or mark it as empty; '
            'leave such cells empty (in R, na = ""), or list the slot\'s values in the schema.'
        )
    return False


def _from_cell(cell: str, slot: Slot, row: RowLabels, place: str) -> str | list[Any]:
    """A cell's text, or its items. A number that a spreadsheet may have written in two ways is refused."""
    number = _THOUSANDS_OR_DECIMALS.fullmatch(cell) if slot.type == "number" else None
    # A spreadsheet drops the last zero of a decimal, so 1.500 may be fifteen hundred wherever it was saved.
    if number and (row.may_have_decimal_comma or (number["mark"] == "." and number["digits"].endswith("0"))):
        raise UserError(
            f'{place}: the "{number["mark"]}" of "{cell}" may part thousands or decimals; '
            "leave it out if it parts thousands, or else write more or fewer than three digits after it."
        )
    return _items_of_cell(cell, slot) if slot.multiple else cell


def _with_decimal_point(text: str) -> str:
    """2,5 as 2.5, and 1.234,5 as 1234.5."""
    number = _DECIMAL_COMMA.fullmatch(text)
    return f"{number[1]}{number[2].replace('.', '')}.{number[3]}" if number else text


def _schema_spelling(text: str, slot: Slot) -> str | None:
    """The typed value or the allowed one that the whole of `text` is, if it is one."""
    if slot.type:
        return normal_form(slot.type, text)
    if text in slot.values:
        return text
    # A spreadsheet rewrites 007 as 7, 2 as 2.0, 09:30 as 9:30:00 and yes as TRUE; the allowed values say what it was.
    for spelling in (_as_a_cell(text), _BOOLEANS.get(text.lower())):
        if len(matches := [allowed for allowed in slot.values if _as_a_cell(allowed) == spelling]) == 1:
            return matches[0]
    return None


def _has_one(type: str, text: str) -> bool:
    """Whether a label such as "3 kg" or "after 5 pm" has one number or time among its words."""
    if len(text) > MAX_VALUE_CHARACTERS:
        return False
    text = text.lower()
    for spelling in (text, _ORDINAL.sub("", in_digits(text.replace("-", " ")))):
        rest, times = _TIME.subn(" ", spelling)
        if {"time": times, "number": len(_NUMBER.findall(rest))}.get(type) == 1:
            return True
    return False


def _items_of_cell(cell: str, slot: Slot) -> list[Any]:
    """A separator inside one value, as in "1,250" or an allowed "salt, no pepper", does not divide it."""

    def divided(text: str, separators: str) -> list[str]:
        return [text] if _schema_spelling(plain_text(text).strip(), slot) else re.split(separators, text)

    if cell.startswith("[") and not _schema_spelling(cell, slot):
        # YAML reads a list as JSON writes it and as pandas does.
        with suppress(yaml.YAMLError, RecursionError):
            if isinstance(items := yaml.load(cell, yaml.BaseLoader), list):
                return items
    return [item for part in divided(cell, "[;|]") for item in divided(part, ",")]


def _as_a_cell(text: str) -> str:
    text = " ".join(text.casefold().split())
    if match := re.fullmatch(r"0*(\d+)(?:[.,]0{1,2})?|0?(\d+:\d\d)(?::00)?", text):
        return match[1] or match[2]
    return text
