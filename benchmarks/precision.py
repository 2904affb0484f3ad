"""What a lower precision changes, on validation data: the share of turns whose state is not fp32's, and JGA.

    python benchmarks/precision.py builtin --sgd data/sgd --coffee data/coffee-train

The data is that of changes_settings.py.
"""

import argparse
import statistics

from changes_settings import SERVICES, predicted
from tabulate import tabulate

from dst_it import Tracker
from dst_it.corpus import load_corpus
from dst_it.host import tune_process
from dst_it.scoring import Prediction, judge
from dst_it.scoring.jga import average_jga


def main() -> None:
    tune_process(only_tracking=True)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run")
    parser.add_argument("--sgd", required=True)
    parser.add_argument("--coffee", required=True)
    parser.add_argument("--limit", type=int, default=8, help="dialogues of each service; 15 times as many of coffee")
    parser.add_argument("--dtypes", nargs="+", default=["bfloat16", "int8"])
    args = parser.parse_args()

    sgd, coffee = load_corpus(args.sgd), load_corpus(args.coffee)
    samples = {
        "SGD dev": (sgd, "validation", SERVICES, args.limit),
        "coffee": (coffee, "train", coffee.schema.names, 15 * args.limit),
    }
    exact: dict[str, list[Prediction]] = {}
    rows = []
    for dtype in ["float32", *args.dtypes]:
        tracker = Tracker.from_pretrained(args.run, dtype=dtype)
        for name, (corpus, split, domains, limit) in samples.items():
            predictions = predicted(tracker, corpus, split, domains, limit)
            exact.setdefault(name, predictions)
            changed = [ours.state != theirs.state for ours, theirs in zip(predictions, exact[name], strict=True)]
            jga = average_jga(judge(predictions, corpus, split, limit))
            rows.append([name, dtype, len(predictions), 100 * statistics.mean(changed), jga])
    print(tabulate(sorted(rows), ["data", "dtype", "turns", "% of states changed", "JGA"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
