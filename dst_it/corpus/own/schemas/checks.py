"""The rules for names and allowed values, which hold in every shape."""

import json
import re
from collections.abc import Callable, Iterable, Sized
from dataclasses import replace
from typing import TypeVar

from dst_it.corpus.dialogue import NONE, label
from dst_it.corpus.domain import Scalar, Slot
from dst_it.corpus.own.schemas.limits import MAX_VALUES, TooLarge
from dst_it.corpus.own.schemas.nodes import Node, Text, error, text_of
from dst_it.errors import UserError

UNNAMED_DOMAIN = "request"
"""The domain of slots that their file gives no name."""
_MOST_FAULTS = 20

T = TypeVar("T")
R = TypeVar("R")


def name_of(node: Node, what: str) -> str:
    name = text_of(node, keep_null=True)
    if not re.fullmatch(r"[^:;<>]{1,100}", name):
        raise error(node, f'the {what} name "{name:.40}" must be 1 to 100 characters, none of them : ; < >')
    return name


def by_name(entries: Iterable[tuple[Node, T]], what: str, owner: str, most: int) -> dict[str, T]:
    """The entries under their checked names, which must differ in more than case."""
    named: dict[str, T] = {}
    seen = set()
    for key, value in entries:
        if len(named) == most:
            raise error(key, f"more than {most} {what}s{owner}; split them up")
        name = name_of(key, what)
        if name.casefold() in seen:
            raise error(key, f'{what} "{name}"{owner} is listed twice; keep one')
        seen.add(name.casefold())
        named[name] = value
    return named


def read_each(read: Callable[[T], R], entries: Iterable[T]) -> list[R]:
    """Reads on past a fault, so that one message names all that has to be mended, a line for each."""
    results, faults = [], []
    for entry in entries:
        try:
            results.append(read(entry))
        except TooLarge:
            raise
        except UserError as fault:
            faults += str(fault).splitlines()
        if len(faults) > _MOST_FAULTS:
            faults[_MOST_FAULTS:] = ["There are more; mend these first."]
            break
    if faults:
        raise UserError("\n".join(faults))
    return results


def check_value_count(values: Sized, node: Node, owner: str) -> None:
    if len(values) > MAX_VALUES:
        raise error(node, f"{owner} has over {MAX_VALUES} values; shorten the list, or leave it out")


def stand_in(slot_name: str) -> str:
    """A spelling of the value `none` that does not mean an empty slot."""
    return "no " + " ".join(slot_name.rpartition(".")[2].replace("_", " ").split())


def with_values(slot: Slot, values: list[Scalar], node: Node, owner: str) -> Slot:
    """`slot`, allowing the values that a program takes. It remembers each one that differs from its text."""
    check_value_count(values, node, owner)
    by_text: dict[str, Scalar] = {}
    for value in values:
        text = text_of(Text(value, node.place)) if isinstance(value, str) else json.dumps(value)
        if text.lower() == NONE:
            text = stand_in(slot.name)
        if not text:
            continue
        if not label(text):
            raise error(node, f'{owner} allows "{text}", which means an empty slot; rename that value, or remove it')
        if by_text.setdefault(text, value) != value:
            raise error(node, f"{owner} allows {by_text[text]!r} and {value!r}, which read the same; keep one")
    if not by_text:
        raise error(node, f"{owner} allows no value; list some, or leave the list out")
    arguments = tuple((text, value) for text, value in by_text.items() if value != text)
    return replace(slot, values=tuple(by_text), arguments=arguments)
