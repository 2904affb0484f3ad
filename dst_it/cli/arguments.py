"""Arguments that several commands share."""

import argparse
import math
from collections.abc import Callable
from typing import Any

from dst_it.corpus import SPLITS


def command(commands: Any, name: str, run: Callable[[Any], None]) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__, allow_abbrev=False)
    parser.set_defaults(run=run)
    return parser


def positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of seconds above 0, not {text!r}")
    return float(text)


def add_corpus(parser: argparse.ArgumentParser, split: str) -> None:
    parser.add_argument("--data", required=True, metavar="DIR", help="a folder from `dst-it prepare`, or demo")
    parser.add_argument("--split", choices=SPLITS, default=split, help=f"default: {split}")
    parser.add_argument("--limit", type=positive, metavar="N", help="a seeded sample of N dialogues")
