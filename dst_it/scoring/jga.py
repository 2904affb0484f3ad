"""Sets each prediction beside its gold state, and sums them up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean
from typing import Any

from dst_it.corpus import Corpus, Dialogue, Domain, Slots
from dst_it.errors import UserError, abbreviate
from dst_it.scoring.bootstrap import interval
from dst_it.scoring.predictions import Prediction
from dst_it.scoring.sgd import sgd_scores
from dst_it.scoring.values import Types, comparable, filled, leniently_same_state

ERRORS = ("missed", "invented", "wrong")

Key = tuple[str, int, str]


@dataclass(frozen=True)
class Judged:
    dialogue: Dialogue
    prediction: Prediction
    types: Types = field(default_factory=dict)

    @property
    def key(self) -> Key:
        return _key(self.prediction)

    @property
    def gold(self) -> Slots:
        """Where a value has several right spellings and the prediction is one of them, in that one."""
        turn, domain = self.dialogue.turns[self.prediction.turn], self.prediction.domain
        matched = {
            slot: value
            for slot, values in turn.spellings.get(domain, {}).items()
            for value in values
            if comparable(value) == comparable(self.prediction.state.get(slot, ""))
        }
        return turn.state.get(domain, {}) | matched

    @cached_property
    def errors(self) -> dict[str, str]:
        """The kind of error in each slot that has one."""
        predicted, gold = filled(self.prediction.state, self.types), filled(self.gold, self.types)
        return {
            slot: "missed" if slot not in predicted else "invented" if slot not in gold else "wrong"
            for slot in gold | predicted
            if predicted.get(slot) != gold.get(slot)
        }

    @property
    def right(self) -> bool:
        return not self.errors

    @property
    def right_and_well_formed(self) -> bool:
        return self.right and not self.prediction.mismatch


def judge(
    predictions: Sequence[Prediction],
    corpus: Corpus,
    split: str,
    limit: int | None = None,
    name: object = "predictions",
) -> list[Judged]:
    """Every turn of the domains that `predictions` has. A row that is repeated, missing or unknown is an error."""
    rows = {_key(prediction): prediction for prediction in predictions}
    if len(rows) < len(predictions):
        repeated = [key for key, count in Counter(map(_key, predictions)).items() if count > 1]
        raise UserError(f"{name}: has more than one row for {_named(repeated)}; keep one of each.")
    domains = sorted({str(prediction.domain) for prediction in predictions})
    if unknown := [domain for domain in domains if domain not in corpus.schema.names]:
        raise UserError(
            f"{name}: {corpus.location} has no domain {abbreviate(unknown)}, only {abbreviate(corpus.schema.names)}."
        )
    slots = {domain: set(corpus.schema[domain].slot_names) for domain in domains}
    if unknown := sorted({f"{p.domain}-{slot}" for p in predictions for slot in p.state.keys() - slots[p.domain]}):
        raise UserError(f"{name}: the schema has no slot {abbreviate(unknown)}; use the names in its schema.json.")
    _refuse_misplaced_lists(predictions, corpus, name)
    lengths = {dialogue.id: len(dialogue.turns) for dialogue in corpus.split(split)}
    if strangers := [key for key in rows if not 0 <= key[1] < lengths.get(key[0], 0)]:
        raise UserError(f"{name}: the {split} split has no {_named(strangers)}; check --data and --split.")
    wanted = {
        (dialogue.id, turn, domain): dialogue
        for domain in domains
        for dialogue in corpus.dialogues(split, domain, limit)
        for turn in range(len(dialogue.turns))
    }
    if missing := [key for key in wanted if key not in rows]:
        raise UserError(f"{name}: has no row for {_named(missing)}; predict every turn, or pass the run's --limit.")
    types = {domain: _types(corpus, domain) for domain in domains}
    return [Judged(dialogue, rows[key], types[rows[key].domain]) for key, dialogue in wanted.items()]


def _types(corpus: Corpus, domain: str) -> Types:
    """Only where the labels were converted. Published scores compare a public corpus's labels as they are spelled."""
    if not corpus.manifest.get("converted_labels"):
        return {}
    return {slot.name: slot.type for slot in corpus.schema[domain].slots}


def _refuse_misplaced_lists(predictions: Sequence[Prediction], corpus: Corpus, name: object) -> None:
    for prediction in predictions:
        for slot in corpus.schema[prediction.domain].slots:
            if not slot.multiple and isinstance(prediction.state.get(slot.name), list):
                raise UserError(
                    f'{name}: {_named([_key(prediction)])} has a list for "{slot.name}", which holds one value; '
                    "give it as text."
                )


def score(turns: Sequence[Judged], corpus: Corpus, split: str, limit: int | None = None) -> dict[str, Any]:
    """The scores in percent, stamped with the data behind them."""
    domains = {name: _domain_scores(group, corpus.schema[name]) for name, group in by_domain(turns).items()}
    return {
        "domains": domains,
        "average_jga": round(average_jga(turns), 4),
        "average_jga_interval": _interval(turns),
        "average_empty_floor": round(mean(scores["empty_floor"] for scores in domains.values()), 4),
        **sgd_scores(turns, corpus, split),
        "split": split,
        "limit": limit,
        "data": corpus.stamp,
    }


def average_jga(turns: Iterable[Judged]) -> float:
    return 100 * mean(mean(turn.right for turn in group) for group in by_domain(turns).values())


def paired_difference(first: Sequence[Judged], second: Sequence[Judged]) -> dict[str, Any]:
    """The second run's average JGA less the first's, with both resampled by the same dialogues."""
    others = {turn.key: turn for turn in second}
    if others.keys() != {turn.key for turn in first}:
        raise UserError("the two runs cover different turns; compare runs on the same domains, split and --limit.")
    changes = ((t.dialogue.id, t.prediction.domain, others[t.key].right - t.right) for t in first)
    return {"difference": round(average_jga(second) - average_jga(first), 4), "interval": interval(changes)}


def _domain_scores(turns: Sequence[Judged], domain: Domain) -> dict[str, Any]:
    errors = Counter(error for turn in turns for error in turn.errors.items())
    missed, invented, wrong = (sum(errors[slot, kind] for slot in domain.slot_names) for kind in ERRORS)
    in_gold = Counter(slot for turn in turns for slot in filled(turn.gold))
    matched = in_gold.total() - missed - wrong
    compared = 2 * matched + missed + invented + 2 * wrong
    mismatches = [turn.prediction.mismatch for turn in turns]
    return {
        "dialogues": len({turn.dialogue.id for turn in turns}),
        "turns": len(turns),
        "jga": _percent(turn.right for turn in turns),
        "jga_interval": _interval(turns),
        "empty_floor": _percent(not filled(turn.gold) for turn in turns),
        "lenient_jga": _percent(leniently_same_state(t.prediction.state, t.gold, t.types) for t in turns),
        "slot_f1": round(200 * matched / compared, 4) if compared else 100.0,
        "mismatch_ratio": None if None in mismatches else _percent(map(bool, mismatches)),
        "well_formed_jga": None if None in mismatches else _percent(turn.right_and_well_formed for turn in turns),
        "unparsable": sum(turn.prediction.unparsable for turn in turns),
        "truncated": sum(turn.prediction.dropped_turns > 0 for turn in turns),
        "slots": {
            slot: {"gold": in_gold[slot], **{kind: errors[slot, kind] for kind in ERRORS}}
            for slot in domain.alphabetical().slot_names
        },
    }


def by_domain(turns: Iterable[Judged]) -> dict[str, list[Judged]]:
    groups: dict[str, list[Judged]] = {}
    for turn in turns:
        groups.setdefault(turn.prediction.domain, []).append(turn)
    return groups


def _interval(turns: Iterable[Judged]) -> list[float]:
    return interval((turn.dialogue.id, turn.prediction.domain, turn.right) for turn in turns)


def _percent(flags: Iterable[bool]) -> float:
    return round(100.0 * mean(flags), 4)


def _key(prediction: Prediction) -> Key:
    return prediction.dialogue_id, prediction.turn, prediction.domain


def _named(keys: Sequence[Key]) -> str:
    return abbreviate((f"{dialogue} turn {turn} ({domain})" for dialogue, turn, domain in keys), 5)
