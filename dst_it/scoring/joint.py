"""JGA over all domains at once: a turn is right only if the state of every domain is."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

from dst_it.corpus import Corpus
from dst_it.errors import UserError
from dst_it.scoring.alignment import Aligner
from dst_it.scoring.bootstrap import interval
from dst_it.scoring.jga import judged, score
from dst_it.scoring.predictions import Prediction, WholeState


def score_predictions(
    predictions: Sequence[Prediction | WholeState],
    corpus: Corpus,
    split: str,
    limit: int | None = None,
    name: object = "predictions",
    domains: Sequence[str] = (),
) -> dict[str, Any]:
    """Judge predictions and sum them up, by domain and over all domains at once.

    Args:
        predictions: A tracker's predictions, or what `read_predictions` gave.
        corpus: The corpus that was predicted.
        split: The split that was predicted.
        limit: Score only the seeded sample of this many dialogues: of each domain, and of the split for `joint`.
        name: What messages call the predictions, such as their file.
        domains: The domains to score. By default, those that the predictions have.

    Returns:
        What `dst-it score --json` prints: all that `score` gives and, if the split has several domains, `joint`. That
        needs every domain's state on every turn, also in the dialogues that lack the domain. Without those,
        `joint_omitted` says what is missing.
    """
    aligner = Aligner(corpus, split, limit, name)
    aligned = aligner.align(predictions, domains)
    scores = score(judged(aligned.by_domain, aligner), corpus, split, limit)
    if len(corpus.domains_in(split)) < 2:
        return scores
    try:
        whole_turns = aligner.whole_turns(aligned)
    except UserError as error:
        return scores | {"joint_omitted": str(error)}
    right, empty = [], []
    for dialogue, parts in whole_turns:
        turns = judged([(dialogue, part) for part in parts], aligner)
        right.append((dialogue.id, "joint", all(turn.right for turn in turns)))
        empty.append(not any(turn.gold_slots for turn in turns))
    joint = {
        "dialogues": len({dialogue.id for dialogue, _ in whole_turns}),
        "turns": len(whole_turns),
        "jga": round(100.0 * mean(is_right for _, _, is_right in right), 4),
        "jga_interval": interval(right),
        "empty_floor": round(100.0 * mean(empty), 4),
    }
    return scores | {"joint": joint}
