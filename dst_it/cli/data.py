"""`prepare` and `examples`."""

import argparse
import itertools
from typing import Any

from dst_it.cli.arguments import add_corpus, command, positive
from dst_it.corpus import (
    Schema,
    load_corpus,
    prepare_chats,
    prepare_dialogues,
    prepare_generated,
    prepare_msc,
    prepare_multiwoz,
    prepare_seal_tools,
    prepare_sgd,
    prepare_topical_chat,
)
from dst_it.corpus.multiwoz import ARCHIVES
from dst_it.corpus.own import STATES
from dst_it.errors import UserError
from dst_it.models import SMALL_MODEL
from dst_it.prompts import FORMATS, SlotSampler, examples_to_export, get_format, write_examples
from dst_it.prompts.instructions import SLOT_DRAWS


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
    parser.add_argument("--source", required=True, metavar="FILE", help="JSONL, JSON or CSV")
    parser.add_argument("--schema", metavar="FILE", help="without it, the source is chats with no labels, for uid")
    parser.add_argument("--held-back", type=float, default=0.1, metavar="SHARE", help="for validation, and for test")
    parser.add_argument("--states", choices=STATES, help="whether a turn's labels are the whole state or its changes")
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--out", required=True, metavar="DIR")

    parser = command(commands, "examples", examples)
    add_corpus(parser, "train")
    parser.add_argument("--held-out", "--held_out", metavar="DOMAIN")
    parser.add_argument("--drop-mixed", action="store_true", help="drop dialogues that also have the held-out domain")
    parser.add_argument(
        "--format", help=f"{', '.join(FORMATS)}, a template or module:Class (default: changes; with --chat, compact)"
    )
    parser.add_argument("--alpha", type=float, help="the probability of asking for only some slots")
    parser.add_argument("--no-shuffle", dest="shuffle", action="store_false", help="keep slots alphabetical")
    parser.add_argument("--slot-draw", choices=SLOT_DRAWS, default="turn")
    parser.add_argument("--epochs", type=positive, default=1, help="write this many passes, each with fresh draws")
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--chat", action="store_true", help="write messages, for a model with a chat template")
    parser.add_argument("--show", type=positive, nargs="?", const=1, metavar="N", help="print which tokens are trained")
    parser.add_argument("--model", default=SMALL_MODEL, help="whose tokens --show prints")
    parser.add_argument("--out", metavar="FILE.jsonl")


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
        print(prepare_chats(args.out, args.source, args.held_back, args.seed).summary())
        return
    schema = Schema.from_file(args.schema)
    print(prepare_dialogues(args.out, args.source, schema, args.held_back, args.seed, args.states).summary())


def examples(args: argparse.Namespace) -> None:
    """Export instruction examples that any trainer can read."""
    if not args.out and not args.show:
        raise UserError("nothing to do; give --out FILE.jsonl, or --show.")
    corpus = load_corpus(args.data)
    format = get_format(args.format or ("compact" if args.chat else "changes"))
    sampler = SlotSampler(args.shuffle, format.alpha if args.alpha is None else args.alpha)
    options = args.split, args.limit, sampler, args.slot_draw, args.seed, args.epochs, args.drop_mixed
    if args.out:
        count = write_examples(args.out, examples_to_export(corpus, format, args.held_out, *options), format, args.chat)
        print(f"{args.out}: {count:,} examples in the {format.name} format")
    if args.show:
        from dst_it.models.loading import load_encoder

        encoder = load_encoder(args.model, format)
        shown = map(encoder.show, examples_to_export(corpus, format, args.held_out, *options))
        for text in itertools.islice(filter(None, shown), args.show):
            print(text, end="\n\n")
