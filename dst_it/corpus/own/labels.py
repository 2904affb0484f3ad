"""Checks a user's labels against their schema, and spells them the schema's way."""

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import yaml

from dst_it.corpus.dialogue import DONTCARE, State, Value, label
from dst_it.corpus.domain import Slot
from dst_it.corpus.own.messages import plain_text
from dst_it.corpus.schema import Schema
from dst_it.corpus.values import in_digits, normal_form
from dst_it.errors import UserError, abbreviate, suggest

log = logging.getLogger(__name__)

_BOOLEANS = {"true": "yes", "yes": "true", "false": "no", "no": "false"}
_TIME = re.compile(
    r"\b[012]?\d(?:[:. ]\d\d)? ?(?:[ap]\.?m|in the (?:morning|afternoon|evening))\b"
    r"|\b[012]?\d ?: ?[0-5]\d\b|\bnoon\b|\bmidnight\b"
)
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)s?\b")
_NUMBER = re.compile(r"\b\d+(?:,\d{3})*(?:\.\d+)?(?=[a-z]{0,5}\b)")


class TableText(str):
    """A label from a table, where one text may stand for a list."""


def plain_name(name: str) -> str:
    """A column's or slot's name without the case and separators that people vary."""
    return " ".join(re.split(r"[\s_.\-/]+", plain_text(name).casefold())).strip()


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

    def state(self, written: Any, place: str) -> State:
        """A slot that is written as empty stays, as "": where labels are changes, that clears it."""
        state: State = {}
        for name, value in _flattened(written or {}, place):
            domain, slot = self._slot(name, place)
            state.setdefault(domain, {})[slot.name] = self._value(value, slot, place)
        return state

    def _value(self, written: Any, slot: Slot, place: str) -> Value:
        if not slot.multiple:
            return self._spelled(written, slot, place)
        if isinstance(written, TableText):
            written = _items_of_cell(written, slot)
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
        if text in ("", DONTCARE) or slot.is_open:
            return text
        if spelled := _schema_spelling(text, slot):
            return spelled
        if slot.values:
            raise UserError(
                f'{place}: "{text:.60}" is not an allowed value of "{slot.name}" ({abbreviate(slot.values)}); '
                "correct it, or add it to the schema."
            )
        if slot.type == "date":
            return text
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


def _flattened(state: Any, place: str) -> Iterator[tuple[str, Any]]:
    if not isinstance(state, Mapping):
        raise UserError(f'{place}: a state must look like {{"domain": {{"slot": "value"}}}}.')
    for name, value in state.items():
        if isinstance(value, Mapping):
            yield from ((f"{name}.{slot}", inner) for slot, inner in value.items())
        else:
            yield name, value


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
