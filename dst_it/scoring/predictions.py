"""Predicted states: of one domain, as dst-it writes them, or of all domains at once, as other tools do."""

from dataclasses import dataclass, field
from typing import Any

from dst_it.corpus import Slots, State
from dst_it.scoring.explanation import Explanation

Key = tuple[str, int, str]
"""A dialogue's id, a turn's number and a domain."""
WrittenState = State | Slots | list[str]
"""`{"hotel": {"area": "north"}}`, `{"hotel-area": "north"}` or `["hotel-area-north"]`."""


@dataclass(frozen=True, slots=True)
class Prediction:
    """The predicted state of one domain after one user turn. Turns are counted from 0."""

    dialogue_id: str
    turn: int
    domain: str
    state: Slots
    confidence: dict[str, float] | None = None
    """For every slot, filled or not. Only guided decoding gives it."""
    mismatch: bool | None = None
    """Whether the answer had the wrong number of slots. Only free decoding can tell."""
    unparsable: bool = False
    dropped_turns: int = 0
    """How many of the oldest turns did not fit in the prompt."""
    explanation: dict[str, Explanation] | None = None
    """For every filled slot, if it was asked for. Scoring does not read it."""

    @property
    def key(self) -> Key:
        return self.dialogue_id, self.turn, self.domain

    def to_json(self) -> dict[str, Any]:
        """Its row in a predictions file."""
        row = {"dialogue_id": self.dialogue_id, "turn": self.turn, "domain": self.domain, "state": self.state}
        known: dict[str, Any] = {"confidence": self.confidence, "mismatch": self.mismatch}
        if self.explanation is not None:
            known["explanation"] = {slot: why.to_json() for slot, why in self.explanation.items()}
        unusual = {"unparsable": self.unparsable, "dropped_turns": self.dropped_turns}
        return row | {k: v for k, v in known.items() if v is not None} | {k: v for k, v in unusual.items() if v}

    @classmethod
    def from_json(cls, row: dict[str, Any]) -> "Prediction":
        """The prediction in a row that `to_json` gave."""
        return cls(
            str(row["dialogue_id"]),
            int(str(row["turn"])),
            str(row["domain"]),
            slots_from_json(row["state"]),
            row.get("confidence"),
            row.get("mismatch"),
            bool(row.get("unparsable")),
            int(row.get("dropped_turns", 0)),
        )


@dataclass(frozen=True, slots=True)
class WholeState:
    """The predicted state of every domain after one user turn, with its names as another tool spelled them."""

    dialogue_id: str
    turn: int
    state: WrittenState
    labels: WrittenState = field(default_factory=list)
    """The file's own gold state. It shows which domains the tool was run on, and is never scored against."""
    utterance: str | None = None
    """What the user said, from a tool whose ids are missing or are not the corpus's."""


def slots_from_json(state: dict[str, Any]) -> Slots:
    """Each value as text or as a list of texts. A null is left out, and anything more deeply nested is a TypeError."""

    def text(value: Any) -> str:
        if isinstance(value, dict | list):
            raise TypeError("a value must be text, or a list of texts")
        return str(value)

    return {
        slot: [text(item) for item in value if item is not None] if isinstance(value, list) else text(value)
        for slot, value in state.items()
        if value is not None
    }
