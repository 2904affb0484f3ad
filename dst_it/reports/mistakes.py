"""Follows each error from the turn where it began, and sets confidence against accuracy."""

import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mean

from dst_it.corpus import Corpus
from dst_it.scoring import Judged
from dst_it.scoring.names import SchemaNames

_LOWER_EDGES = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)

Confidence = dict[str, float]


@dataclass
class Mistake:
    """One slot's error, for as long as both its prediction and its gold value stay the same."""

    began: Judged
    slot: str
    turns: int = 0
    """How many it lasted."""
    turns_alone: int = 0
    """How many of those had no other error."""

    @property
    def kind(self) -> str:
        return self.began.errors[self.slot]


@dataclass(frozen=True)
class Band:
    """The slots whose confidence lies in one range."""

    low: float
    high: float
    count: int
    confidence: float
    """Their mean."""
    accuracy: float


def find_mistakes(turns: Iterable[Judged]) -> list[Mistake]:
    """Each mistake of a run, in the order of their beginnings. `turns` is what `judge` gave."""
    mistakes = []
    lasting: dict[object, Mistake] = {}
    for turn in turns:
        before, lasting = lasting if turn.prediction.turn else {}, {}
        for slot in turn.errors:
            values = (turn.matcher.comparable(slot, side.get(slot, "")) for side in (turn.prediction.state, turn.gold))
            error = (slot, *values)
            mistake = before.get(error)
            if mistake is None:
                mistake = Mistake(turn, slot)
                mistakes.append(mistake)
            mistake.turns += 1
            mistake.turns_alone += len(turn.errors) == 1
            lasting[error] = mistake
    return mistakes


def confidences(turns: Iterable[Judged], corpus: Corpus) -> Iterator[Confidence]:
    """Each turn's, under the schema's names. A file may come from anywhere, so what is no probability is left out."""
    names = SchemaNames(corpus)
    for turn in turns:
        written, slots = turn.prediction.confidence, names.slots[turn.prediction.domain]
        pairs = written.items() if isinstance(written, dict) else ()
        yield {slots.find(slot) or slot: number for slot, number in pairs if _is_probability(number)}


def reliability(turns: Sequence[Judged], confidence: Sequence[Confidence]) -> dict[str, list[Band]]:
    """Group the slots of every turn by their confidence.

    Args:
        turns: What `judge` gave.
        confidence: What `confidences` gave for them.

    Returns:
        The bands that are not empty, for the slots that were predicted "filled" and for those left "empty". They are
        kept apart because the many empty slots would hide the others.
    """
    groups: dict[tuple[bool, int], list[tuple[float, bool]]] = defaultdict(list)
    for turn, probabilities in zip(turns, confidence, strict=True):
        filled = turn.matcher.filled(turn.prediction.state)
        for slot, probability in probabilities.items():
            band = bisect.bisect(_LOWER_EDGES, probability) - 1
            groups[slot not in filled, band].append((probability, slot not in turn.errors))
    tables: dict[str, list[Band]] = {}
    for (is_empty, band), slots in sorted(groups.items()):
        low, high = (*_LOWER_EDGES, 1.0)[band : band + 2]
        probability, accuracy = map(mean, zip(*slots, strict=True))
        tables.setdefault("empty" if is_empty else "filled", []).append(
            Band(low, high, len(slots), probability, accuracy)
        )
    return tables


def _is_probability(number: object) -> bool:
    return isinstance(number, int | float) and not isinstance(number, bool) and 0 <= number <= 1
