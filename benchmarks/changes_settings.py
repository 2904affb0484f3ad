"""JGA on validation data under each tracking setting of the changes format.

    python benchmarks/changes_settings.py runs/general --sgd data/sgd --coffee data/coffee-train --cases cases.jsonl

The run must have seen none of them. SGD's services are those of its dev split that are neither in its training split
nor on a topic of MultiWOZ. `--coffee` is the training file of that corpus, prepared with `--held-back 0`.
"""

import argparse
import itertools
import statistics
from collections.abc import Sequence

from cases import failures, read_cases
from tabulate import tabulate

from dst_it import Tracker
from dst_it.corpus import Corpus, load_corpus
from dst_it.host import tune_process
from dst_it.prompts import ordered_examples
from dst_it.prompts.formats import Changes
from dst_it.scoring import Prediction, judge
from dst_it.scoring.jga import average_jga
from dst_it.tracking.evaluation import pairs_to_score

SERVICES = ("Alarm_1", "Banks_2", "Flights_3", "Media_2", "Movies_2")


def predicted(tracker: Tracker, corpus: Corpus, split: str, domains: Sequence[str], limit: int) -> list[Prediction]:
    pairs = pairs_to_score(corpus, split, domains, limit)
    return list(tracker.predict(example for pair in pairs for example in ordered_examples(*pair)))


def jga(tracker: Tracker, corpus: Corpus, split: str, domains: Sequence[str], limit: int) -> float:
    return average_jga(judge(predicted(tracker, corpus, split, domains, limit), corpus, split, limit))


def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run")
    for name in ("--sgd", "--coffee", "--cases"):
        parser.add_argument(name, required=True)
    parser.add_argument("--limit", type=int, default=30, help="dialogues of each service; five times as many of coffee")
    parser.add_argument("--chain", type=int, nargs="+", default=[1, 12])
    parser.add_argument("--gate", type=float, nargs="+", default=[0.01, 0.03, 0.1, 0.5])
    parser.add_argument("--change", type=float, nargs="+", default=[0.35, 0.5, 0.65])
    parser.add_argument("--recheck", action="store_true")
    parser.add_argument("--dtype")
    args = parser.parse_args()

    sgd, coffee, cases = load_corpus(args.sgd), load_corpus(args.coffee), read_cases(args.cases)
    rows = []
    for chain, gate, change in itertools.product(args.chain, args.gate, args.change):
        format = Changes(chain=chain, recheck=args.recheck, gate_threshold=gate, change_threshold=change)
        tracker = Tracker.from_pretrained(args.run, format=format, dtype=args.dtype)
        scores = [
            jga(tracker, sgd, "validation", SERVICES, args.limit),
            jga(tracker, coffee, "train", coffee.schema.names, 5 * args.limit),
            100 - 100 * len(failures(tracker, cases)) / len(cases),
        ]
        rows.append([chain, gate, change, *scores, statistics.mean(scores)])
    rows.sort(key=lambda row: -row[-1])
    print(tabulate(rows, ["chain", "gate", "change", "SGD dev", "coffee", "cases", "mean"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
