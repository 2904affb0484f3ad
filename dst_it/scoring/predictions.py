"""Predicted states, and the files that hold them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from dst_it.corpus import Slots
from dst_it.corpus.dialogue import bare_id
from dst_it.errors import UserError
from dst_it.files import PathLike, json_records, read_text


@dataclass(frozen=True, slots=True)
class Prediction:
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

    def to_json(self) -> dict[str, Any]:
        row = {"dialogue_id": self.dialogue_id, "turn": self.turn, "domain": self.domain, "state": self.state}
        known = {"confidence": self.confidence, "mismatch": self.mismatch}
        unusual = {"unparsable": self.unparsable, "dropped_turns": self.dropped_turns}
        return row | {k: v for k, v in known.items() if v is not None} | {k: v for k, v in unusual.items() if v}

    @classmethod
    def from_json(cls, row: dict[str, Any]) -> "Prediction":
        return cls(
            bare_id(str(row["dialogue_id"])),
            int(str(row["turn"])),
            row["domain"],
            slots_from_json(row["state"]),
            row.get("confidence"),
            row.get("mismatch"),
            bool(row.get("unparsable")),
            int(row.get("dropped_turns", 0)),
        )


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


def read_predictions(path: PathLike) -> list[Prediction]:
    """Our JSON Lines, or T5DST's own output."""
    predictions: list[Prediction] = []
    for place, record in json_records(read_text(path), path):
        try:
            if isinstance(record, list):
                predictions += map(Prediction.from_json, record)
            elif "dialogue_id" in record:
                predictions.append(Prediction.from_json(record))
            else:
                predictions += _from_t5dst(record)
        except (KeyError, TypeError, AttributeError, ValueError):
            raise UserError(
                f'{place}: expected {{"dialogue_id", "turn", "domain", "state": {{slot: value}}}}, or T5DST\'s output.'
            ) from None
    if not predictions:
        raise UserError(f"{path}: has no predictions.")
    return predictions


def _from_t5dst(dialogues: dict[str, Any]) -> Iterator[Prediction]:
    turns = [(name, n, turn) for name, dialogue in dialogues.items() for n, turn in dialogue["turns"].items()]
    # A dialogue's "domain" field is merely the first of its goal, so the beliefs tell which domains were run.
    beliefs = (belief for _, _, turn in turns for belief in [*turn["pred_belief"], *turn.get("turn_belief", [])])
    domains = sorted({belief.partition("-")[0] for belief in beliefs})
    for name, number, turn in turns:
        triples = [belief.split("-", 2) for belief in turn["pred_belief"]]
        for domain in domains:
            yield Prediction(bare_id(name), int(number), domain, {s: v for d, s, v in triples if d == domain})
