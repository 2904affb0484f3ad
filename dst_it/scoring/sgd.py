"""The joint goal accuracy that SGD's authors define, and that published figures on SGD use."""

import math
import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import mean
from typing import TYPE_CHECKING, Any

from dst_it.corpus import Corpus, Domain, Slots, Turn
from dst_it.corpus.dialogue import label
from dst_it.corpus.public.sgd import METRIC
from dst_it.scoring.bootstrap import interval

if TYPE_CHECKING:
    from dst_it.scoring.jga import Judged

_NO_FRAMES = "this corpus was prepared without its frames; run `dst-it prepare sgd` again, with a new --out."


def sgd_scores(turns: Sequence["Judged"], corpus: Corpus, split: str) -> dict[str, Any]:
    """What a corpus from `prepare sgd` adds to its scores; nothing for any other.

    Args:
        turns: What `judge` gave.
        corpus: The corpus that it was given.
        split: The split that it was given.

    Returns:
        For all, seen and unseen services: the figure, its interval and its number of frames. A figure is pooled over
        the frames among `turns`, and is None for a group that has none there.
    """
    if METRIC not in corpus.manifest.get("metrics", ()):
        # Of the corpora without frames, only SGD lists unseen domains.
        is_older = "unseen" in corpus.manifest and all(_turn(judged).frames is None for judged in turns)
        return {"sgd_jga_omitted": _NO_FRAMES} if is_older else {}
    frames = frame_scores(turns, corpus)
    in_split = [name for dialogue in corpus.split(split) for turn in dialogue.turns for name in turn.frames or ()]
    groups: dict[str, set[str]] = {
        "all": set(corpus.schema.names),
        "seen": set(corpus.manifest.get("seen", ())),
        "unseen": set(corpus.unseen),
    }
    figures, intervals, counts = {}, {}, {}
    for group, services in groups.items():
        pooled = [(dialogue, group, value) for dialogue, service, value in frames if service in services]
        figures[group] = round(100 * mean(value for _, _, value in pooled), 4) if pooled else None
        intervals[group] = interval(pooled) if pooled else None
        counts[group] = {"scored": len(pooled), "in_split": sum(service in services for service in in_split)}
    return {"sgd_jga": figures, "sgd_jga_interval": intervals, "sgd_jga_frames": counts}


def frame_scores(turns: Sequence["Judged"], corpus: Corpus) -> list[tuple[str, str, float]]:
    """The dialogue's id, the service and the `frame_score` of each of the judged turns that has a frame."""
    return [
        (judged.dialogue.id, name, frame_score(judged.prediction.state, _turn(judged), corpus.schema[name]))
        for judged in turns
        if (name := judged.prediction.domain) in (_turn(judged).frames or ())
    ]


def frame_score(predicted: Slots, turn: Turn, service: Domain) -> float:
    """Score one frame.

    Args:
        predicted: The predicted state of the service.
        turn: The turn that holds the gold state and its other spellings.
        service: The service.

    Returns:
        From 0 to 1: the product of the scores of the service's slots, or 0 if a slot that it lacks has a value.
    """
    if any(label(str(predicted[name])) for name in predicted.keys() - set(service.slot_names)):
        return 0.0
    gold, spellings = turn.state.get(service.name, {}), turn.spellings.get(service.name, {})
    scores = []
    for slot in service.slots:
        value, right = label(str(predicted.get(slot.name, ""))), str(gold.get(slot.name, ""))
        if slot.values or not (value and right):
            scores.append(float(value == right))
        else:
            scores.append(max(token_sort_ratio(listed, value) for listed in [right, *spellings.get(slot.name, ())]))
    return math.prod(scores)


def token_sort_ratio(reference: str, predicted: str) -> float:
    """How alike two texts are, from 0 to 1 in hundredths, whatever their case, punctuation and order of words."""
    return round(100 * SequenceMatcher(None, _sorted_words(reference), _sorted_words(predicted)).ratio()) / 100


def _sorted_words(text: str) -> str:
    ascii_text = text.encode("ascii", "ignore").decode()
    return " ".join(sorted(re.findall("[a-z0-9]+", ascii_text.lower())))


def _turn(judged: "Judged") -> Turn:
    return judged.dialogue.turns[judged.prediction.turn]
