"""JGA on validation data at several values of `change_threshold`, from one decoding.

    python benchmarks/thresholds.py builtin --data data/sgd --limit 60 --domains Alarm_1 Banks_2 --dtype bfloat16

It decodes at a low threshold, and then adds up only the changes whose confidence reaches each of the others. A real run
may differ a little, since a threshold also decides which slots are asked again. On SGD, the score is the official JGA.
"""

import argparse
import statistics
from collections.abc import Iterable, Iterator
from dataclasses import replace

from changes_settings import predicted
from tabulate import tabulate

from dst_it import Tracker
from dst_it.corpus import load_corpus
from dst_it.host import tune_process
from dst_it.prompts import Reading
from dst_it.prompts.changes import added_up
from dst_it.prompts.formats import Changes
from dst_it.scoring import Prediction, judge
from dst_it.scoring.sgd import frame_scores

LOWEST = 0.15
THRESHOLDS = (0.2, 0.3, 0.35, 0.4, 0.45, 0.5)


class NotAddedUp(Changes):
    def update(self, before: Reading, now: Reading) -> Reading:
        return now


def states_at(threshold: float, turns: Iterable[Prediction]) -> Iterator[Prediction]:
    """The states that follow from each turn's changes. The turns of a dialogue and domain come in order."""
    reading = Reading()
    for turn in turns:
        confidence = turn.confidence or {}
        kept = {slot: value for slot, value in turn.state.items() if confidence[slot] >= threshold}
        reading = added_up(reading if turn.turn else Reading(), Reading(kept))
        yield replace(turn, state=reading.state, confidence=None)


def main() -> None:
    tune_process(only_tracking=True)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run")
    parser.add_argument("--data", required=True)
    parser.add_argument("--split", default="validation", choices=["train", "validation"])
    parser.add_argument("--domains", nargs="+", help="default: all of the split's")
    parser.add_argument("--limit", type=int, default=30, help="dialogues of each domain")
    parser.add_argument("--dtype")
    args = parser.parse_args()

    corpus = load_corpus(args.data)
    tracker = Tracker.from_pretrained(args.run, format=NotAddedUp(change_threshold=LOWEST), dtype=args.dtype)
    changes = predicted(tracker, corpus, args.split, args.domains or corpus.domains_in(args.split), args.limit)
    rows = []
    for threshold in THRESHOLDS:
        turns = judge(list(states_at(threshold, changes)), corpus, args.split, args.limit)
        scores = [score for _, _, score in frame_scores(turns, corpus)] or [turn.right for turn in turns]
        rows.append([threshold, len(scores), 100 * statistics.mean(scores)])
    print(tabulate(rows, ["change_threshold", "scored", "JGA"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
