"""A domain's state as the arguments of the tool that the domain stands for."""

import re
from typing import Any

from dst_it.corpus.dialogue import DONTCARE, Slots, items_of, label
from dst_it.corpus.domain import Domain, Scalar, Slot
from dst_it.corpus.values import normal_form

_DOTTED = re.compile(r"[^.]+(?:\.[^.\s][^.]*)+")
"""`address.city` is nested, and `no. of guests` is not."""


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
