"""Sets each prediction beside its gold state, and sums them up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean
from typing import Any

from dst_it.corpus import Corpus, Dialogue, Domain, Slots
from dst_it.errors import UserError
from dst_it.scoring.alignment import Aligner
from dst_it.scoring.bootstrap import interval
from dst_it.scoring.predictions import Key, Prediction, WholeState
from dst_it.scoring.sgd import sgd_scores
from dst_it.scoring.values import Matcher

ERRORS = ("missed", "invented", "wrong")


@dataclass(frozen=True)
class Judged:
    """One domain's prediction for one turn, beside the dialogue that holds its gold state."""

    dialogue: Dialogue
    prediction: Prediction
    matcher: Matcher = field(default_factory=Matcher)

    @property
    def key(self) -> Key:
        return self.prediction.key

    @property
    def gold(self) -> Slots:
        """Where a value has several right spellings and the prediction is one of them, in that one."""
        turn, domain = self.dialogue.turns[self.prediction.turn], self.prediction.domain
        comparable = self.matcher.comparable
        matched = {
            slot: value
            for slot, values in turn.spellings.get(domain, {}).items()
            for value in values
            if comparable(slot, value) == comparable(slot, self.prediction.state.get(slot, ""))
        }
        return turn.state.get(domain, {}) | matched

    @cached_property
    def gold_slots(self) -> tuple[str, ...]:
        """The slots that have a gold value. With none, predicting nothing is right."""
        return tuple(self.matcher.filled(self.gold))

    @cached_property
    def errors(self) -> dict[str, str]:
        """The kind of error in each slot that has one. A value in a slot that the schema lacks is invented."""
        predicted, gold = self.matcher.filled(self.prediction.state), self.matcher.filled(self.gold)
        return {
            slot: "missed" if slot not in predicted else "invented" if slot not in gold else "wrong"
            for slot in gold | predicted
            if predicted.get(slot) != gold.get(slot)
        }

    @property
    def right(self) -> bool:
        return not self.errors

    @property
    def leniently_right(self) -> bool:
        """Whether every error is only a spelling that the lenient score forgives."""
        if set(self.errors.values()) != {"wrong"}:
            return self.right
        predicted, gold = self.matcher.filled(self.prediction.state), self.matcher.filled(self.gold)
        return all(self.matcher.leniently_same(predicted[slot], gold[slot]) for slot in self.errors)

    @property
    def right_and_well_formed(self) -> bool:
        return self.right and not self.prediction.mismatch


def judge(
    predictions: Sequence[Prediction | WholeState],
    corpus: Corpus,
    split: str,
    limit: int | None = None,
    name: object = "predictions",
    domains: Sequence[str] = (),
) -> list[Judged]:
    """Set each prediction beside its gold state. A row that is repeated, missing or unknown is a `UserError`.

    Args:
        predictions: A tracker's predictions, or what `read_predictions` gave.
        corpus: The corpus that was predicted. Its `matching` says when two values are the same.
        split: The split that was predicted.
        limit: Judge only the seeded sample of this many dialogues in each domain.
        name: What messages call the predictions, such as their file.
        domains: The domains to judge. By default, those that the predictions have.

    Returns:
        Every turn of each domain's dialogues, by domain and then in the corpus's order.
    """
    aligner = Aligner(corpus, split, limit, name)
    return judged(aligner.align(predictions, domains).by_domain, aligner)


def judged(pairs: Iterable[tuple[Dialogue, Prediction]], aligner: Aligner) -> list[Judged]:
    """Predictions that `aligner` has set against their dialogues, each with its domain's rules for matching."""
    slots = aligner.names.slots
    return [Judged(dialogue, prediction, slots[prediction.domain].matcher) for dialogue, prediction in pairs]


def score(turns: Sequence[Judged], corpus: Corpus, split: str, limit: int | None = None) -> dict[str, Any]:
    """Sum up judged turns.

    Args:
        turns: What `judge` gave.
        corpus: The corpus that it was given.
        split: The split that it was given.
        limit: The limit that it was given.

    Returns:
        Each domain's scores and their average, in percent, stamped with the data.
    """
    domains = {name: _domain_scores(group, corpus.schema[name]) for name, group in by_domain(turns).items()}
    return {
        "domains": domains,
        "average_jga": round(average_jga(turns), 4),
        "average_jga_interval": _interval(turns),
        "average_empty_floor": round(mean(scores["empty_floor"] for scores in domains.values()), 4),
        **sgd_scores(turns, corpus, split),
        "split": split,
        "limit": limit,
        "matching": corpus.matching,
        "data": corpus.stamp,
    }


def average_jga(turns: Iterable[Judged]) -> float:
    """The headline figure alone.

    Args:
        turns: What `judge` gave.

    Returns:
        The mean over domains of each domain's JGA, in percent.
    """
    return 100 * mean(_share([turn.right for turn in group]) for group in by_domain(turns).values())


def paired_difference(first: Sequence[Judged], second: Sequence[Judged]) -> dict[str, Any]:
    """Compare two runs, resampling both by the same dialogues.

    Args:
        first: What `judge` gave for one run.
        second: What it gave for another run on the same turns.

    Returns:
        The second run's average JGA less the first's, as `difference`, and its 95% `interval`.
    """
    others = {turn.key: turn for turn in second}
    if others.keys() != {turn.key for turn in first}:
        raise UserError("the two runs cover different turns; compare runs on the same --domain, --split and --limit.")
    changes = ((t.dialogue.id, t.prediction.domain, others[t.key].right - t.right) for t in first)
    return {"difference": round(average_jga(second) - average_jga(first), 4), "interval": interval(changes)}


def by_domain(turns: Iterable[Judged]) -> dict[str, list[Judged]]:
    """The turns of each domain, in their order."""
    groups: dict[str, list[Judged]] = {}
    for turn in turns:
        groups.setdefault(turn.prediction.domain, []).append(turn)
    return groups


def _domain_scores(turns: Sequence[Judged], domain: Domain) -> dict[str, Any]:
    errors = Counter(error for turn in turns for error in turn.errors.items())
    slots = domain.alphabetical().slot_names + sorted({slot for slot, _ in errors} - set(domain.slot_names))
    missed, invented, wrong = (sum(errors[slot, kind] for slot in slots) for kind in ERRORS)
    in_gold = Counter(slot for turn in turns for slot in turn.gold_slots)
    matched = in_gold.total() - missed - wrong
    compared = 2 * matched + missed + invented + 2 * wrong
    mismatches = [turn.prediction.mismatch for turn in turns]
    return {
        "dialogues": len({turn.dialogue.id for turn in turns}),
        "turns": len(turns),
        "jga": _percent(turn.right for turn in turns),
        "jga_interval": _interval(turns),
        "empty_floor": _percent(not turn.gold_slots for turn in turns),
        "lenient_jga": _percent(turn.leniently_right for turn in turns),
        "slot_f1": round(200 * matched / compared, 4) if compared else 100.0,
        "mismatch_ratio": None if None in mismatches else _percent(map(bool, mismatches)),
        "well_formed_jga": None if None in mismatches else _percent(turn.right_and_well_formed for turn in turns),
        "unparsable": sum(turn.prediction.unparsable for turn in turns),
        "truncated": sum(turn.prediction.dropped_turns > 0 for turn in turns),
        "slots": {slot: {"gold": in_gold[slot], **{kind: errors[slot, kind] for kind in ERRORS}} for slot in slots},
    }


def _interval(turns: Iterable[Judged]) -> list[float]:
    return interval((turn.dialogue.id, turn.prediction.domain, turn.right) for turn in turns)


def _share(flags: Sequence[bool]) -> float:
    return sum(flags) / len(flags)


def _percent(flags: Iterable[bool]) -> float:
    return round(100 * _share(list(flags)), 4)
