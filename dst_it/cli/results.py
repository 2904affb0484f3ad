"""`score` and `report`."""

import argparse
import json
from typing import Any

from dst_it.cli.arguments import add_corpus, command, positive
from dst_it.corpus import SPLITS, load_corpus
from dst_it.errors import UserError
from dst_it.scoring import judge, read_predictions, score, scores_table, slots_table


def add_commands(commands: Any) -> None:
    parser = command(commands, "score", score_file)
    parser.add_argument("predictions", metavar="PREDICTIONS", help="JSONL, plain or gzipped, or T5DST's output")
    add_corpus(parser, "test")
    parser.add_argument("--json", action="store_true")

    parser = command(commands, "report", report)
    parser.add_argument("runs", nargs="+", metavar="RUN", help="an eval folder or a predictions file; two are compared")
    parser.add_argument("--data", metavar="DIR", help="the corpus that was predicted")
    parser.add_argument("--split", choices=SPLITS, help="default: the run's, or test")
    parser.add_argument("--limit", type=positive, metavar="N", help="default: the run's")
    parser.add_argument("--out", required=True, metavar="FILE.html")


def score_file(args: argparse.Namespace) -> None:
    """Score a predictions file, with no model."""
    corpus = load_corpus(args.data)
    turns = judge(read_predictions(args.predictions), corpus, args.split, args.limit, args.predictions)
    scores = score(turns, corpus, args.split, args.limit)
    print(json.dumps(scores, indent=2) if args.json else f"{scores_table(scores)}\n\n{slots_table(scores)}")


def report(args: argparse.Namespace) -> None:
    """Write an HTML page of a run's errors, or of the difference between two runs."""
    from dst_it.reports.errors import write_error_report

    if len(args.runs) > 2 or not args.data:
        raise UserError("an error report takes one or two runs, and --data.")
    write_error_report(args.out, args.runs, load_corpus(args.data), args.split, args.limit)
    print(args.out)
