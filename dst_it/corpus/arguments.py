"""A domain's state as the arguments of the tool that the domain stands for, and an argument as a slot's value."""

import math
import re
from datetime import date, datetime, time
from decimal import Decimal
from enum import Enum
from typing import Any

from dst_it.corpus.dates import iso_date
from dst_it.corpus.dialogue import DONTCARE, MAX_UTTERANCE_CHARACTERS, Slots, Value, items_of, label
from dst_it.corpus.domain import Domain, Scalar, Slot
from dst_it.corpus.own.plain import plain_text
from dst_it.corpus.values import normal_form
from dst_it.errors import UserError, abbreviate, suggest

_DOTTED = re.compile(r"[^.]+(?:\.[^.\s][^.]*)+")
"""`address.city` is nested, and `no. of guests` is not."""
_ANY_DAY = date(2000, 1, 1)


def tool_arguments(domain: Domain, slots: Slots) -> dict[str, Any]:
    """The filled slots as a tool takes them: numbers, truth values and lists as such, and dotted slots nested.

    A text that is not wholly a value of its slot's type, such as "a few", stays text. `dontcare` is left out, unless
    it is one of the slot's allowed values.

    Args:
        domain: The domain whose slots these are.
        slots: That domain's part of a state.

    Returns:
        The arguments in the schema's order, such as `{"count": 2, "address": {"city": "Ghent"}}`.
    """
    arguments: dict[str, Any] = {}
    names = set(domain.slot_names)
    for slot in domain.slots:
        texts = _texts(slot, slots)
        if texts == [DONTCARE]:
            texts = [value for value in slot.values if label(value) == DONTCARE][:1]
        if not texts:
            continue
        *parents, key = _path(slot.name, names)
        holder = arguments
        for parent in parents:
            holder = holder.setdefault(parent, {})
        values = [_argument(slot, text) for text in texts]
        holder[key] = values if slot.multiple else values[0]
    return arguments


def missing_slots(domain: Domain, slots: Slots) -> list[str]:
    """The required slots that are still empty. One that is `dontcare` has been answered.

    Args:
        domain: The domain whose slots these are.
        slots: That domain's part of a state.

    Returns:
        Their names, in the schema's order.
    """
    return [slot.name for slot in domain.slots if slot.required and not _texts(slot, slots)]


def find_slot(domain: Domain, name: str) -> Slot:
    """The slot of that name, in any letter case. Any other name raises a `UserError`."""
    for slot in domain.slots:
        if slot.name.casefold() == name.strip().casefold():
            return slot
    raise UserError(
        f'domain "{domain.name}" has no slot "{name:.60}"{suggest(name[:60], domain.slot_names)}; '
        f"choose from {abbreviate(domain.slot_names, 30)}."
    )


def slot_value(slot: Slot, given: object, today: date | None = None, keep_text: bool = False) -> Value:
    """What an application knows about a slot, as a state holds it.

    Args:
        slot: The slot.
        given: A text, number, truth value, date or time, or for a `multiple` slot a list of them.
        today: The day from which a date such as "tomorrow" is counted. Without it, such a date stays text.
        keep_text: Whether a text that is not of the slot's type is kept, as a tracked "a few" is.

    Returns:
        The value in the schema's spelling or its normal form, and "" for None or an empty one. A value that the slot
        cannot have raises a `UserError`.
    """
    if not slot.multiple:
        return _item(slot, given, today, keep_text)
    listed = given if isinstance(given, list | tuple) else [given]
    items = list(dict.fromkeys(filter(None, (_item(slot, item, today, keep_text) for item in listed))))
    if DONTCARE in items and len(items) > 1:
        raise UserError(f'"{slot.name}" lists "{DONTCARE}" among other values; keep one or the other.')
    return DONTCARE if DONTCARE in items else items or ""


def _item(slot: Slot, given: object, today: date | None, keep_text: bool) -> str:
    given = given.value if isinstance(given, Enum) else given
    written = _written(slot, given)
    if slot.values and (allowed := _allowed(slot, given, written)):
        return label(allowed)
    text = label(written)
    if text in ("", DONTCARE) or slot.is_open:
        return text
    if slot.values:
        raise UserError(
            f'"{text:.60}" is not an allowed value of "{slot.name}"; choose from {abbreviate(slot.values, 30)}.'
        )
    normal = iso_date(text, today) if slot.type == "date" else normal_form(slot.type, text)
    if normal:
        return normal
    if (keep_text and slot.type != "boolean") or (slot.type == "date" and not today and iso_date(text, _ANY_DAY)):
        return text
    example = {"number": "2.5", "time": "19:30", "date": "2027-03-25", "boolean": "true"}[slot.type]
    raise UserError(f'"{slot.name}" is a {slot.type}, and "{text:.60}" is not one; write it like {example}.')


def _written(slot: Slot, given: object) -> str:
    if isinstance(given, datetime) and slot.type in ("date", "time"):
        given = given.date() if slot.type == "date" else given.time()
    if given is None:
        text = ""
    elif isinstance(given, bool):
        text = str(given).lower()
    elif isinstance(given, time):
        text = given.isoformat("minutes")
    elif isinstance(given, float | Decimal) and math.isfinite(given):
        text = format(Decimal(str(given)), "f")
    elif isinstance(given, str | int | date):
        text = plain_text(str(given)).strip()
    else:
        wanted = "a list of texts or numbers" if slot.multiple else "one text or number"
        raise UserError(f'the value of "{slot.name}" must be {wanted}.')
    if len(text) > MAX_UTTERANCE_CHARACTERS:
        raise UserError(f'the value of "{slot.name}" is over the limit of {MAX_UTTERANCE_CHARACTERS:,} characters.')
    return text


def _allowed(slot: Slot, given: object, written: str) -> str | None:
    """The allowed value that is written so, or that the tool takes as `given`, or that differs only in case."""
    if written in slot.values:
        return written
    for value, argument in slot.arguments:
        if argument == given and isinstance(argument, bool) == isinstance(given, bool):
            return value
    return next((value for value in slot.values if value.casefold() == written.casefold()), None)


def _texts(slot: Slot, slots: Slots) -> list[str]:
    return list(filter(None, map(label, items_of(slots.get(slot.name, "")))))


def _path(name: str, names: set[str]) -> list[str]:
    """A name stays whole where a slot of its own stands in the place of one of its parents."""
    parts = name.split(".") if _DOTTED.fullmatch(name) else [name]
    is_taken = any(".".join(parts[:end]) in names for end in range(1, len(parts)))
    return [name] if is_taken else parts


def _argument(slot: Slot, text: str) -> Scalar:
    if slot.values:
        return dict(slot.arguments).get(text, text)
    normal = normal_form(slot.type, text)
    if normal and slot.type == "number":
        return float(normal) if "." in normal else int(normal)
    if normal and slot.type == "boolean":
        return normal == "true"
    return normal or text
