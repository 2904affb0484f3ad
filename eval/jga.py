"""Test_A and Test_B joint goal accuracy of a trained run.

python eval/jga.py runs/laptop --data data/multiwoz --out results/laptop
accelerate launch --config_file accelerate_configs/ddp.yaml eval/jga.py ...     # on every GPU
"""

import argparse

from dst_it import processes
from dst_it.corpus import SPLITS, load_corpus
from dst_it.errors import script
from dst_it.host import tune_process
from dst_it.tracking import Tracker, evaluate


@script
def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", help="a run, a model folder or a Hub id")
    parser.add_argument("--data", required=True)
    parser.add_argument("--domain", nargs="+", default=[], help="default: the run's held-out domain")
    parser.add_argument("--split", choices=SPLITS, default="test")
    parser.add_argument("--test", nargs="+", default=["A", "B"])
    parser.add_argument("--limit", type=int)
    parser.add_argument("--out", required=True)
    args = parser.parse_args()

    corpus = load_corpus(args.data)
    tracker = Tracker.from_pretrained(args.model)
    evaluation = evaluate(tracker, corpus, args.out, args.domain, args.split, args.test, args.limit)
    if processes.is_main():
        print(evaluation.table())


if __name__ == "__main__":
    main()
