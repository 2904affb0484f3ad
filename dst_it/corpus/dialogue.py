"""A dialogue, its turns and their states."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

Value = str | list[str]
"""Text; in a `multiple` slot, a list of one or more texts, or `DONTCARE`."""
Slots = dict[str, Value]
State = dict[str, Slots]
Spellings = dict[str, list[str]]

NONE = "none"
DONTCARE = "dontcare"
MAX_TURNS = 1000
MAX_UTTERANCE_CHARACTERS = 20_000

_EMPTY = {"", NONE, "not mentioned"}
_DONTCARE = {DONTCARE, "dont care", "don't care", "do not care"}


def label(value: str) -> str:
    """A value as a state holds it: "" for an empty slot, and one spelling of `dontcare`."""
    value = value.strip()
    if value.lower() in _EMPTY:
        return ""
    return DONTCARE if value.lower() in _DONTCARE else value


def chosen_spelling(spellings: list[str], before: Value | None, user: str) -> str:
    """The spelling to train on: the one that the slot already has, else the user's own, else the first."""
    return max(spellings, key=lambda value: (value == before, value.casefold() in user.casefold()))


def items_of(value: Value) -> list[str]:
    """The texts of a list, or one text as a list."""
    return [value] if isinstance(value, str) else value


@dataclass(frozen=True, slots=True)
class Turn:
    """What the system said, what the user replied, and the whole state after that."""

    system: str
    user: str
    state: State = field(default_factory=dict)
    spellings: dict[str, Spellings] = field(default_factory=dict)
    """By domain and slot, the other spellings of a value that are right too."""
    frames: tuple[str, ...] | None = None
    """The domains that the turn is about; None where the corpus does not say."""

    def restricted_to(self, domains: Collection[str]) -> "Turn":
        state = {domain: slots for domain, slots in self.state.items() if domain in domains}
        spellings = {domain: slots for domain, slots in self.spellings.items() if domain in domains}
        frames = None if self.frames is None else tuple(domain for domain in self.frames if domain in domains)
        return replace(self, state=state, spellings=spellings, frames=frames)

    def to_json(self) -> dict[str, Any]:
        row: dict[str, Any] = {"system": self.system, "user": self.user, "state": self.state}
        if self.spellings:
            row["spellings"] = self.spellings
        if self.frames is not None:
            row["frames"] = list(self.frames)
        return row

    @classmethod
    def from_json(cls, row: dict[str, Any]) -> "Turn":
        if row.get("frames") is not None:
            row = row | {"frames": tuple(row["frames"])}
        return cls(**row)


@dataclass(frozen=True, slots=True)
class Dialogue:
    """A conversation: its id, the names of the domains that it is about, and its turns."""

    id: str
    domains: tuple[str, ...]
    turns: tuple[Turn, ...]

    def restricted_to(self, domains: Collection[str]) -> "Dialogue":
        """The same text with the labels of other domains removed."""
        turns = (turn.restricted_to(domains) for turn in self.turns)
        return Dialogue(self.id, tuple(d for d in self.domains if d in domains), tuple(turns))

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "domains": list(self.domains), "turns": [turn.to_json() for turn in self.turns]}

    @classmethod
    def from_json(cls, row: dict[str, Any]) -> "Dialogue":
        return cls(row["id"], tuple(row["domains"]), tuple(Turn.from_json(turn) for turn in row["turns"]))


def bare_id(dialogue_id: str) -> str:
    return dialogue_id.removesuffix(".json")


class Identified(Protocol):
    @property
    def id(self) -> str: ...


D = TypeVar("D", bound=Identified)


def sample(dialogues: Iterable[D], limit: int | None, seed: object = "limit") -> list[D]:
    """A seeded sample in corpus order. It depends on the ids alone, and a smaller one lies inside a larger one."""
    dialogues = list(dialogues)
    if limit is None:
        return dialogues
    ranked = sorted((d.id for d in dialogues), key=lambda name: hashlib.sha256(f"{seed}/{name}".encode()).digest())
    chosen = set(ranked[:limit])
    return [dialogue for dialogue in dialogues if dialogue.id in chosen]
