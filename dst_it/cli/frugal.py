"""`uid`."""

import argparse
import math
from typing import Any

from tabulate import tabulate

from dst_it.cli.arguments import command, positive, seconds
from dst_it.errors import UserError


def add_commands(commands: Any) -> None:
    parser = command(commands, "uid", uid)
    parser.add_argument("file", metavar="GRID.yaml")
    changes = parser.add_argument_group("in place of the file's")
    changes.add_argument("--data", metavar="DIR")
    changes.add_argument("--out", metavar="DIR")
    changes.add_argument("--split", choices=["validation", "test"])
    changes.add_argument("--limit", type=positive, metavar="N", help="a seeded sample: of pairs, or of dialogues")
    changes.add_argument("--domains", nargs="+", metavar="DOMAIN", help="for state tracking")
    changes.add_argument("--history", nargs="+", metavar="VIEW", help="run these views, and nothing under `also`")
    changes.add_argument("--only", nargs="+", metavar="MODEL", help="run these of the file's models")
    changes.add_argument("--timeout", type=seconds, metavar="SECONDS", help="for each reply of an endpoint")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--dry-run", action="store_true", help="count tokens, and generate nothing")
    instead.add_argument("--rescore", action="store_true", help="score the saved replies, and generate nothing")
    instead.add_argument("--search", action="store_true", help="only rank and save templates")
    parser.add_argument(
        "--price",
        nargs=2,
        type=float,
        metavar=("IN", "OUT"),
        help="of a million prompt and output tokens, for --dry-run",
    )


def uid(args: argparse.Namespace) -> None:
    """Find the view of the history that gives the most quality for each token."""
    from dst_it.reports.uid import dry_run_table, write_uid_report
    from dst_it.studies.frugal import dry_run, read_grid, rescore, run_grid, search_templates

    if args.price and not (args.dry_run and all(0 <= price < math.inf for price in args.price)):
        raise UserError("--price takes two prices of 0 or more, and goes with --dry-run.")
    changes = ("data", "out", "split", "limit", "domains", "history", "only", "timeout")
    grid = read_grid(args.file, **{key: vars(args)[key] for key in changes})
    if args.dry_run:
        print(dry_run_table(list(dry_run(grid, args.price))))
    elif args.search:
        print(tabulate(list(search_templates(grid)), "keys", floatfmt=".2f"))
    else:
        print(write_uid_report(grid.out, rescore(grid) if args.rescore else run_grid(grid)))
