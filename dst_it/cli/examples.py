"""`examples`."""

import argparse
import itertools
from typing import Any

from dst_it.cli.arguments import add_corpus, command, positive
from dst_it.corpus import (
    load_corpus,
)
from dst_it.errors import UserError
from dst_it.models import SMALL_MODEL
from dst_it.prompts import FORMATS, SlotSampler, examples_to_export, get_format, write_examples
from dst_it.prompts.instructions import SLOT_DRAWS


def add_commands(commands: Any) -> None:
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
        from dst_it.models.loading import load_prompt_tokenizer

        prompt_tokenizer = load_prompt_tokenizer(args.model, format)
        shown = map(prompt_tokenizer.show, examples_to_export(corpus, format, args.held_out, *options))
        for text in itertools.islice(filter(None, shown), args.show):
            print(text, end="\n\n")
