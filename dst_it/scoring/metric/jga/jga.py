"""Joint goal accuracy for the `evaluate` library: `evaluate.load(dst_it.scoring.JGA_METRIC)`."""

# evaluate reads the imports of this file line by line, so each stands alone.
import json
from typing import Any

import datasets
import evaluate

from dst_it.corpus.domain import TYPES
from dst_it.scoring import same_state
from dst_it.scoring.predictions import slots_from_json


class JGA(evaluate.Metric):
    """Takes states as {slot: value}, or as JSON text of that, and gives percentages.

    A value may be a list. `compute(..., types={slot: type})` compares those slots in their type's normal form.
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
        self, predictions: list[str], references: list[str], types: dict[str, str] | None = None
    ) -> dict[str, float]:
        if unknown := sorted(set((types or {}).values()) - set(TYPES)):
            raise ValueError(f"unknown types {unknown}; choose from {TYPES}.")
        pairs = [(json.loads(ours), json.loads(gold)) for ours, gold in zip(predictions, references, strict=True)]
        return {
            "jga": 100 * sum(same_state(ours, gold, types) for ours, gold in pairs) / len(pairs),
            "empty_floor": 100 * sum(same_state({}, gold) for _, gold in pairs) / len(pairs),
        }


def _as_text(state: str | dict[str, Any]) -> str:
    slots = json.loads(state) if isinstance(state, str) else state
    return json.dumps(slots_from_json(slots))
