"""`prepare`."""

import argparse
from typing import Any

from dst_it.cli.arguments import command, positive
from dst_it.corpus import (
    Schema,
    prepare_chats,
    prepare_dialogues,
    prepare_generated,
    prepare_msc,
    prepare_multiwoz,
    prepare_seal_tools,
    prepare_sgd,
    prepare_topical_chat,
)
from dst_it.corpus.own.dialogues import STATES
from dst_it.corpus.public.multiwoz import ARCHIVES


def add_commands(commands: Any) -> None:
    sources = commands.add_parser("prepare", help="Turn a corpus into the folder that other commands read.")
    sources = sources.add_subparsers(required=True, metavar="SOURCE")

    parser = command(sources, "multiwoz", multiwoz)
    parser.add_argument("--source", metavar="PATH", help="a zip, a folder or a *_dials.json; downloaded if not given")
    parser.add_argument("--version", choices=list(ARCHIVES), help="the version to download (default: 2.1)")
    parser.add_argument("--out", required=True, metavar="DIR")

    for name, run in (("sgd", sgd), ("msc", msc), ("topical-chat", topical_chat)):
        parser = command(sources, name, run)
        parser.add_argument("--source", metavar="PATH", help="the official archive or folder; downloaded if not given")
        parser.add_argument("--out", required=True, metavar="DIR")

    parser = command(sources, "seal-tools", seal_tools)
    parser.add_argument("--source", required=True, metavar="PATH", help="its repository, as an archive or a folder")
    parser.add_argument("--out", required=True, metavar="DIR")

    parser = command(sources, "generated", generated)
    parser.add_argument("--dialogues", type=positive, default=20_000, metavar="N", help="default: 20,000")
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--out", required=True, metavar="DIR")

    parser = command(sources, "dialogues", dialogues)
    parser.add_argument("--source", required=True, metavar="FILE", help="JSONL, JSON, CSV, .xlsx or ConvLab's data.zip")
    parser.add_argument("--encoding", metavar="NAME", help="the file's encoding, such as cp1252 (default: UTF-8)")
    parser.add_argument("--schema", metavar="FILE", help="without it, the source is chats with no labels, for uid")
    parser.add_argument("--held-back", type=float, default=0.1, metavar="SHARE", help="for validation, and for test")
    parser.add_argument("--states", choices=STATES, help="whether a turn's labels are the whole state or its changes")
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--out", required=True, metavar="DIR")


def multiwoz(args: argparse.Namespace) -> None:
    """MultiWOZ 2.0, 2.1, 2.2 or 2.4."""
    print(prepare_multiwoz(args.out, args.source, args.version).summary())


def sgd(args: argparse.Namespace) -> None:
    """The Schema-Guided Dialogue corpus, with each service as a domain."""
    print(prepare_sgd(args.out, args.source).summary())


def seal_tools(args: argparse.Namespace) -> None:
    """Seal-Tools' single requests, with each tool as a domain."""
    print(prepare_seal_tools(args.out, args.source).summary())


def generated(args: argparse.Namespace) -> None:
    """Dialogues under hundreds of made-up schemas, with what the public corpora lack."""
    print(prepare_generated(args.out, args.dialogues, args.seed).summary())


def msc(args: argparse.Namespace) -> None:
    """Multi-Session Chat, sessions 2 to 4, with personas."""
    print(prepare_msc(args.out, args.source).summary())


def topical_chat(args: argparse.Namespace) -> None:
    """Topical-Chat, with its pre-build or post-build reading sets."""
    print(prepare_topical_chat(args.out, args.source).summary())


def dialogues(args: argparse.Namespace) -> None:
    """Your own dialogues: labelled under a schema, or plain chats."""
    if not args.schema:
        print(prepare_chats(args.out, args.source, args.held_back, args.seed, args.encoding).summary())
        return
    schema = Schema.from_file(args.schema)
    print(
        prepare_dialogues(
            args.out, args.source, schema, args.held_back, args.seed, args.states, args.encoding
        ).summary()
    )
