"""Test_A and Test_B joint goal accuracy of a trained run, or the joint goal accuracy of a file of predictions.

python eval/jga.py runs/laptop --data data/multiwoz --out results/laptop
python eval/jga.py all_prediction_TRADE.json --data data/multiwoz
accelerate launch --config_file accelerate_configs/ddp.yaml eval/jga.py ...     # on every GPU
"""

import argparse
from pathlib import Path

from dst_it import processes
from dst_it.corpus import SPLITS, load_corpus
from dst_it.errors import script
from dst_it.host import tune_process
from dst_it.scoring import read_predictions, score_predictions, scores_table
from dst_it.tracking import Tracker, evaluate


@script
def main() -> None:
    tune_process(only_tracking=True)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", help="a run, a model folder or a Hub id; or a predictions file")
    parser.add_argument("--data", required=True)
    parser.add_argument("--domain", nargs="+", default=[], help="default: the run's held-out domain, or the file's")
    parser.add_argument("--split", choices=SPLITS, default="test")
    parser.add_argument("--test", nargs="+", default=["A", "B"])
    parser.add_argument("--limit", type=int)
    parser.add_argument("--joint", action="store_true", help="also the JGA over all domains at once")
    parser.add_argument("--out", help="the folder for a model's predictions and scores")
    args = parser.parse_args()
    is_predictions = Path(args.model).is_file()
    if is_predictions == bool(args.out):
        parser.error("pass a model with --out, or a predictions file without it.")

    corpus = load_corpus(args.data)
    if is_predictions:
        predictions = read_predictions(args.model)
        table = scores_table(score_predictions(predictions, corpus, args.split, args.limit, args.model, args.domain))
    else:
        tracker = Tracker.from_pretrained(args.model)
        evaluation = evaluate(tracker, corpus, args.out, args.domain, args.split, args.test, args.limit, args.joint)
        table = evaluation.table()
    if processes.is_main():
        print(table)


if __name__ == "__main__":
    main()
