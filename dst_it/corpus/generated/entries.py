"""A made-up domain as its file gives it: slots, their wordings, and scenes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

NUMERIC_KINDS = ("count", "number", "amount", "decimal", "percent", "year", "age")
NAME_KINDS = ("person", "first name", "surname")
KINDS = (
    *NAME_KINDS,
    *("company", "city", "country", "address", "postcode", "email", "phone", "url", "username", "code"),
    *NUMERIC_KINDS,
    *("time", "date", "weekday", "duration", "title", "colour", "language", "job"),
)

CHOICE = re.compile(r"<([^<>]*\|[^<>]*)>")
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


@dataclass(frozen=True)
class SlotEntry:
    key: str
    names: tuple[str, ...]
    about: tuple[str, ...]
    noun: str
    ask: tuple[str, ...]
    say: tuple[str, ...] = ()
    tails: tuple[str, ...] = ()
    """The file's `with`."""
    meanings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each allowed value, or for "true" and "false", sentences that mean it."""
    examples: tuple[str, ...] = ()
    """The file's `such as`."""
    kind: str = ""
    boolean: bool = False
    multiple: bool = False

    @property
    def listed(self) -> tuple[str, ...]:
        """The allowed values or the examples; empty for a slot that draws from a pool."""
        return self.examples or tuple(self.meanings)

    def spoken(self, value: str) -> str:
        """An allowed value such as `next_day` or `IN_STOCK` as a person says it. Other text is unchanged."""
        if value not in self.meanings:
            return value
        is_constant = value.isupper() and len(value) > 4 and value.replace("_", "").isalpha()
        return (value.lower() if is_constant else value).replace("_", " ")


@dataclass(frozen=True)
class Drawn:
    """`{slot}` or `{slot.2}`: a value that is drawn once for the scene."""

    slot: str
    number: int = 1

    @classmethod
    def parse(cls, text: str) -> "Drawn":
        slot, dot, number = text.rpartition(".")
        return cls(slot, int(number)) if dot and number in ("2", "3") else cls(text)


class Special(Enum):
    ANY = "any"
    REMOVED = "removed"


@dataclass(frozen=True)
class Label:
    slot: str
    value: Special | tuple[Drawn | str, ...]
    """One drawn value or literal, or several for a `multiple` slot."""


@dataclass(frozen=True)
class Exchange:
    """A user's line of a scene, with the agent's line before it, if any."""

    agent: str
    user: str
    labels: tuple[Label, ...]


Scene = tuple[Exchange, ...]


@dataclass(frozen=True)
class DomainEntry:
    key: str
    names: tuple[str, ...]
    about: tuple[str, ...]
    openings: tuple[str, ...]
    slots: Mapping[str, SlotEntry]
    scenes: tuple[Scene, ...]


def find_words(words: str, text: str) -> str | None:
    """`words` as `text` last spells them, whatever the letter case, and not as part of a longer word."""
    lowered, wanted = text.lower(), words.lower()
    if len(lowered) != len(text):
        lowered, wanted = text, words
    start = len(text)
    while (start := lowered.rfind(wanted, 0, start + len(wanted) - 1)) >= 0:
        end = start + len(wanted)
        if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
            return text[start:end]
    return None
