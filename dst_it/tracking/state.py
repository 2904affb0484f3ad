"""The state that a tracker gives after a turn."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from dst_it.corpus import Schema, Slots
from dst_it.corpus.arguments import missing_slots, tool_arguments
from dst_it.scoring import Prediction
from dst_it.scoring.explanation import Explanation


class TrackedState(dict[str, Slots]):
    """The state after one user turn: a dictionary, `{domain: {slot: value}}`, without empty slots or domains."""

    def __init__(
        self,
        state: Mapping[str, Slots] | Iterable[tuple[str, Slots]] = (),
        confidence: Mapping[str, dict[str, float]] | None = None,
        schema: Schema = Schema(()),  # noqa: B008 (It is frozen.)
        explanation: Mapping[str, dict[str, Explanation]] | None = None,
    ) -> None:
        super().__init__((domain, slots) for domain, slots in dict(state).items() if slots)
        self.confidence = {domain: slots for domain, slots in (confidence or {}).items() if slots}
        """`{domain: {slot: probability}}` for every slot, filled or not. Free decoding gives none."""
        self.schema = schema
        self.explanation = {domain: dict(slots) for domain, slots in (explanation or {}).items() if slots}
        """`{domain: {slot: Explanation}}` for every filled slot, if it was tracked with `explain=True`."""

    @classmethod
    def from_predictions(cls, predictions: Sequence[Prediction], schema: Schema) -> Self:
        """The state that one turn's predictions, one for each domain, make together."""
        state = {prediction.domain: prediction.state for prediction in predictions}
        confidence = {prediction.domain: prediction.confidence or {} for prediction in predictions}
        explanation = {prediction.domain: prediction.explanation or {} for prediction in predictions}
        return cls(state, confidence, schema, explanation)

    def arguments(self, domain: str) -> dict[str, Any]:
        """A domain's filled slots, as the tool that it stands for takes them.

        Args:
            domain: The name of one of the schema's domains.

        Returns:
            Such as `{"count": 2, "assembly": True}`: numbers, truth values and lists as such, and dotted slots nested.
            A text that is not of its slot's type, such as "a few", stays text.
        """
        found = self.schema[domain]
        return tool_arguments(found, self.get(found.name, {}))

    def missing(self, domain: str) -> list[str]:
        """A domain's required slots that are still empty.

        Args:
            domain: The name of one of the schema's domains.

        Returns:
            Their names, in the schema's order.
        """
        found = self.schema[domain]
        return missing_slots(found, self.get(found.name, {}))
