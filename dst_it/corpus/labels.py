"""Checks a user's labels against their schema, and spells them the schema's way."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from dst_it.corpus.dialogue import DONTCARE, State, label
from dst_it.corpus.messages import plain_text
from dst_it.corpus.schema import Schema, Slot
from dst_it.corpus.words import of_type
from dst_it.errors import UserError, some, suggest

_BOOLEANS = {"true": "yes", "yes": "true", "false": "no", "no": "false"}


def plain_name(name: str) -> str:
    """A column's or slot's name without the case and separators that people vary."""
    return " ".join(re.split(r"[\s_.\-/]+", plain_text(name).casefold())).strip()


class LabelReader:
    """A slot is named `size`, `order.size` or `{"order": {"size": ...}}`, in any case and with any separator."""

    def __init__(self, schema: Schema) -> None:
        self.slots: dict[str, list[tuple[str, Slot]]] = {}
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
            state.setdefault(domain, {})[slot.name] = _spelled(value, slot, place)
        return state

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


def _spelled(value: Any, slot: Slot, place: str) -> str:
    if isinstance(value, Mapping | list):
        raise UserError(f'{place}: the value of "{slot.name}" must be one piece of text.')
    text = label("" if value is None else str(value).lower() if isinstance(value, bool) else str(value))
    text = plain_text(text)
    if slot.type and text not in ("", DONTCARE):
        if len(found := of_type(slot.type, text)) != 1:
            raise UserError(
                f'{place}: "{text:.60}" is not one {slot.type}; mend it, or drop the type of "{slot.name}".'
            )
        return found[0].value
    if not slot.values or text in ("", DONTCARE) or text in slot.values:
        return text
    # A spreadsheet rewrites 007 as 7, 2 as 2.0, 09:30 as 9:30:00 and yes as TRUE; the allowed values say what it was.
    for spelling in (_as_a_cell(text), _BOOLEANS.get(text.lower())):
        if len(matches := [allowed for allowed in slot.values if _as_a_cell(allowed) == spelling]) == 1:
            return matches[0]
    raise UserError(
        f'{place}: "{text:.60}" is not an allowed value of "{slot.name}" ({some(slot.values)}); '
        "correct it, or add it to the schema."
    )


def _as_a_cell(text: str) -> str:
    text = " ".join(text.casefold().split())
    if match := re.fullmatch(r"0*(\d+)(?:[.,]0{1,2})?|0?(\d+:\d\d)(?::00)?", text):
        return match[1] or match[2]
    return text
