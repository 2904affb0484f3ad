"""`score` and `report`."""

import argparse
import json
from typing import Any

from dst_it.cli.arguments import add_corpus, command, positive
from dst_it.corpus import SPLITS, load_corpus
from dst_it.errors import UserError
from dst_it.files import suffix
from dst_it.scoring import read_predictions, score_predictions, scores_table, slots_table
from dst_it.studies.sweep.sweep_file import read_sweep


def add_commands(commands: Any) -> None:
    parser = command(commands, "score", score_file)
    parser.add_argument(
        "predictions",
        metavar="PREDICTIONS",
        help="dst-it's rows, or the output of T5DST, TRADE, IC-DST, ConvLab-3 or MultiWOZ_Evaluation; may be gzipped",
    )
    add_corpus(parser, "test")
    parser.add_argument("--domain", nargs="+", default=[], help="default: those that the file has")
    parser.add_argument("--json", action="store_true")

    parser = command(commands, "report", report)
    parser.add_argument(
        "runs", nargs="+", metavar="RUN", help="one or two eval folders or predictions files, or a sweep"
    )
    parser.add_argument("--data", metavar="DIR", help="the corpus that was predicted")
    parser.add_argument("--split", choices=SPLITS, help="default: the run's, or test")
    parser.add_argument("--limit", type=positive, metavar="N", help="default: the run's")
    parser.add_argument("--domain", nargs="+", default=[], help="default: those that the run has")
    parser.add_argument("--predictions", action="store_true", help="for a sweep: copy its predictions into --out too")
    parser.add_argument("--out", required=True, metavar="PATH", help="an HTML file; for a sweep, a folder")


def score_file(args: argparse.Namespace) -> None:
    """Score a predictions file, with no model."""
    corpus = load_corpus(args.data)
    predictions = read_predictions(args.predictions)
    scores = score_predictions(predictions, corpus, args.split, args.limit, args.predictions, args.domain)
    print(json.dumps(scores, indent=2) if args.json else f"{scores_table(scores)}\n\n{slots_table(scores)}")


def report(args: argparse.Namespace) -> None:
    """Write a page of one run's errors or two runs' difference, or a sweep's tables and plots."""
    if len(args.runs) == 1 and suffix(args.runs[0]) in (".yaml", ".yml"):
        from dst_it.reports.sweep import write_sweep_report

        print(write_sweep_report(args.out, read_sweep(args.runs[0]), args.predictions))
    elif args.predictions:
        raise UserError("--predictions is for a sweep's YAML file; drop it.")
    elif len(args.runs) <= 2 and args.data:
        from dst_it.reports.errors import write_error_report

        write_error_report(args.out, args.runs, load_corpus(args.data), args.split, args.limit, args.domain)
        print(args.out)
    else:
        raise UserError("report takes one or two runs with --data, or a sweep's YAML file.")
