"""`demo`, `train`, `sweep`, `push` and `merge`."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any

from dst_it.cli.arguments import command
from dst_it.models import processes


def demo(arguments: Sequence[str]) -> None:
    """Train a small model on a bundled corpus, and show what it learnt."""
    from dst_it.studies.demo import demo_summary
    from dst_it.training import parse_config, train

    summary = demo_summary(train(parse_config(arguments)))
    if processes.is_main():
        print(summary)


def train(arguments: Sequence[str]) -> None:
    """Train a tracker. Takes a YAML config and TRL's flags."""
    from dst_it.training import parse_config, train

    run = train(parse_config(arguments))
    run.push_if_asked()
    if processes.is_main():
        print(run.summary())


OWN_PARSER: dict[str, Callable[[Sequence[str]], None]] = {"demo": demo, "train": train}
"""Their options are TRL's, and listing those takes seconds that other commands should not wait."""


def add_commands(commands: Any) -> None:
    for name, run in OWN_PARSER.items():
        command(commands, name, run)

    parser = command(commands, "push", push)
    parser.add_argument("folder", metavar="RUN")
    parser.add_argument("repo", nargs="?", metavar="REPO", help="name or owner/name (default: the run's folder name)")
    parser.add_argument("--public", action="store_true", help="make a new repo public; it is private otherwise")
    parser.add_argument("--scores", nargs="+", default=[], metavar="DIR", help="`dst-it eval` folders for the card")
    parser.add_argument("--hub-base-model", "--hub_base_model", metavar="ID", help="Hub id of a local base model")
    parser.add_argument("--replace", action="store_true", help="push over another model in that repo")

    parser = command(commands, "merge", merge)
    parser.add_argument("folder", metavar="RUN")
    parser.add_argument("--dtype", choices=["float32", "bfloat16", "float16"], default="float32", help="16 bits round")
    parser.add_argument("--out", required=True, metavar="DIR")


def push(args: argparse.Namespace) -> None:
    """Upload a finished run to the Hugging Face Hub."""
    from dst_it.publishing.hub import push

    print(push(args.folder, args.repo, not args.public, args.hub_base_model, replace=args.replace, scores=args.scores))


def merge(args: argparse.Namespace) -> None:
    """Merge a run's adapter into its base, as a standalone model."""
    from dst_it.publishing.merge import merge

    merge(args.folder, args.out, args.dtype)
    print(args.out)
