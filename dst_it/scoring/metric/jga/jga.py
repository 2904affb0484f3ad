"""Joint goal accuracy for the `evaluate` library: `evaluate.load(dst_it.scoring.JGA_METRIC)`."""

# evaluate reads the imports of this file line by line, so each stands alone.
import json
from typing import Any

import datasets
import evaluate

from dst_it.corpus.domain import TYPES
from dst_it.scoring.names import SlotNames
from dst_it.scoring.predictions import slots_from_json
from dst_it.scoring.values import MULTIWOZ, TYPED, Matcher

_MATCHINGS = (TYPED, MULTIWOZ, "sgd")


class JGA(evaluate.Metric):
    """Takes states as {slot: value}, or as JSON text of that, and gives percentages.

    A value may be a list. A predicted slot is found among the references' slots as `dst-it score` finds it in a schema.
    `compute` also takes:

    Args:
        types: The type of each slot that has one. Its values are compared in that type's normal form.
        matching: A corpus's `matching`. Pass "multiwoz" for MultiWOZ's protocol and its other names for a slot.
        domain: The states' domain, so that a predicted "hotel-area" is the references' "area".
    """

    def _info(self) -> evaluate.MetricInfo:
        text = datasets.Value("string")
        return evaluate.MetricInfo(
            description="The share of turns whose whole predicted state is right, beside that of predicting nothing.",
            citation="",
            features=datasets.Features({"predictions": text, "references": text}),
        )

    # States are stored as text, since a table of dicts would fill each one's missing slots with None.
    def add_batch(self, *, predictions: list[Any], references: list[Any]) -> None:
        """Add the states of several turns."""
        super().add_batch(predictions=list(map(_as_text, predictions)), references=list(map(_as_text, references)))

    def add(self, *, prediction: Any, reference: Any) -> None:
        """Add the states of one turn."""
        self.add_batch(predictions=[prediction], references=[reference])

    def _compute(
        self,
        predictions: list[str],
        references: list[str],
        types: dict[str, str] | None = None,
        matching: str = TYPED,
        domain: str = "",
    ) -> dict[str, float]:
        if unknown := sorted(set((types or {}).values()) - set(TYPES)):
            raise ValueError(f"unknown types {unknown}; choose from {TYPES}.")
        if matching not in _MATCHINGS:
            raise ValueError(f"unknown matching {matching!r}; choose from {_MATCHINGS}.")
        matcher = Matcher(matching, types or {})
        labels = [json.loads(state) for state in references]
        names = SlotNames(domain, (slot for state in labels for slot in state), matcher)
        gold = [matcher.filled(state) for state in labels]
        predicted = [matcher.filled(names.respelled(json.loads(state).items())) for state in predictions]
        return {
            "jga": 100 * sum(ours == theirs for ours, theirs in zip(predicted, gold, strict=True)) / len(gold),
            "empty_floor": 100 * gold.count({}) / len(gold),
        }


def _as_text(state: str | dict[str, Any]) -> str:
    slots = json.loads(state) if isinstance(state, str) else state
    return json.dumps(slots_from_json(slots))
