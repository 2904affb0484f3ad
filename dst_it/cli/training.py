"""`demo`, `train`, `sweep`, `push` and `merge`."""

import argparse
import json
from collections.abc import Callable, Sequence
from typing import Any

from tabulate import tabulate

from dst_it import processes
from dst_it.cli.arguments import command
from dst_it.errors import UserError
from dst_it.studies.sweep.run import dry_run as dry_sweep
from dst_it.studies.sweep.run import run_cell, run_sweep
from dst_it.studies.sweep.sweep_file import read_sweep


def demo(arguments: Sequence[str]) -> None:
    """Train a small model on a bundled corpus, and show what it learnt."""
    from dst_it.studies.demo import walkthrough
    from dst_it.training import parse_options, train

    summary = walkthrough(train(*parse_options(arguments=arguments)))
    if processes.is_main():
        print(summary)


def train(arguments: Sequence[str]) -> None:
    """Train a tracker from a YAML config and TRL's flags."""
    from dst_it.training import parse_options, train
    from dst_it.training.dry_run import DryRunOptions, dry_run, summary

    task, training, model, wanted = parse_options(DryRunOptions, arguments=arguments)
    if wanted.dry_run:
        estimate = dry_run(task, training, model)
        text = json.dumps(estimate, indent=2) if wanted.json else summary(estimate)
    elif wanted.json:
        raise UserError("--json prints a dry run's figures; add --dry-run, or drop it.")
    else:
        text = train(task, training, model).summary()
    if processes.is_main():
        print(text)


OWN_PARSER: dict[str, Callable[[Sequence[str]], None]] = {"demo": demo, "train": train}
"""Their options are TRL's, and listing those takes seconds that other commands should not wait."""


def add_commands(commands: Any) -> None:
    for name, run in OWN_PARSER.items():
        command(commands, name, run)

    parser = command(commands, "sweep", sweep)
    parser.add_argument("file", metavar="SWEEP.yaml")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--cell", type=int, metavar="INDEX", help="run this cell alone, as a SLURM array's task does")
    choice.add_argument("--dry-run", action="store_true", help="list the cells and count their training tokens")

    parser = command(commands, "push", push)
    parser.add_argument("folder", metavar="RUN")
    parser.add_argument("repo", nargs="?", metavar="REPO", help="name or owner/name (default: the run's folder name)")
    parser.add_argument("--public", action="store_true", help="make a new repo public; it is private otherwise")
    parser.add_argument("--scores", nargs="+", default=[], metavar="DIR", help="`dst-it eval` folders for the card")
    parser.add_argument("--hub-base-model", "--hub_base_model", metavar="ID", help="Hub id of a local base model")
    parser.add_argument("--format", metavar="MODULE:CLASS", help="for a run in a format of your own")
    parser.add_argument("--replace", action="store_true", help="push over another model in that repo")

    parser = command(commands, "merge", merge)
    parser.add_argument("folder", metavar="RUN")
    parser.add_argument("--format", metavar="MODULE:CLASS", help="for a run in a format of your own")
    parser.add_argument("--dtype", choices=["float32", "bfloat16", "float16"], default="float32", help="16 bits round")
    parser.add_argument("--out", required=True, metavar="DIR")


def sweep(args: argparse.Namespace) -> None:
    """Train and score held-out domains x seeds x variants. Finished cells are skipped."""
    plan = read_sweep(args.file)
    if args.dry_run:
        rows = list(dry_sweep(plan))
        print(tabulate(rows, "keys", intfmt=","))
        print(f"{sum(row['tokens'] for row in rows if row['state'] != 'finished'):,} tokens in the unfinished cells")
    elif args.cell is not None:
        if not 0 <= args.cell < len(cells := plan.cells()):
            raise UserError(f"{args.file}: has cells 0 to {len(cells) - 1}, not {args.cell}.")
        run_cell(plan, cells[args.cell])
    else:
        outcome = run_sweep(plan)
        print(", ".join(f"{len(cells)} {how}" for how, cells in outcome.items()))
        if failed := outcome["failed"]:
            raise UserError("these cells failed, each with its message above:" + "".join(f"\n  {c}" for c in failed))


def push(args: argparse.Namespace) -> None:
    """Upload a finished run to the Hugging Face Hub."""
    from dst_it.publishing.hub import push

    options = {"replace": args.replace, "scores": args.scores, "format": args.format}
    print(push(args.folder, args.repo, not args.public, args.hub_base_model, **options))


def merge(args: argparse.Namespace) -> None:
    """Merge a run's adapter into its base, as a standalone model."""
    from dst_it.publishing.merge import merge

    merge(args.folder, args.out, args.dtype, args.format)
    print(args.out)
