"""`examples`."""

import argparse
import itertools
from dataclasses import fields, replace
from typing import Any

from dst_it.cli.arguments import command, positive
from dst_it.corpus import SPLITS
from dst_it.errors import UserError
from dst_it.models import SMALL_MODEL, history_models_for
from dst_it.prompts import InstructionExamples, TaskOptions, get_format
from dst_it.prompts.export import Export
from dst_it.prompts.task import usual_format

_VALUES: dict[str, dict[str, Any]] = {
    **{name: {"type": float, "metavar": "SHARE"} for name in ("few_shot", "off_topic", "skip_unchanged", "alpha")},
    **{name: {"type": int, "metavar": "N"} for name in ("repeat_dontcare", "limit")},
    **{name: {"nargs": "+"} for name in ("leave_out", "mix", "history_encoders")},
    **{
        name: {"action": argparse.BooleanOptionalAction}
        for name in ("drop_mixed", "keep_overlap", "few_shot_only", "balance_domains", "shuffle")
    },
}
"""How argparse reads those of training's task options that are not one text."""


def add_commands(commands: Any) -> None:
    parser = command(commands, "examples", examples)
    parser.add_argument("--config", metavar="FILE.yaml", help="a training config: export that run's steps")
    parser.add_argument("--model", help=f"cut prompts to fit this model, as training does (--show: {SMALL_MODEL})")
    parser.add_argument("--split", choices=SPLITS, default="train", help="default: train")
    parser.add_argument("--epochs", type=positive, metavar="N", help="write N passes, each with fresh draws")
    parser.add_argument("--seed", type=int, help="default: 42")
    parser.add_argument("--chat", action="store_true", help="write messages, for a model with a chat template")
    parser.add_argument("--show", type=positive, nargs="?", const=1, metavar="N", help="print which tokens are trained")
    parser.add_argument("--out", metavar="FILE.jsonl")
    shared = parser.add_argument_group("as in training")
    for option in fields(TaskOptions):
        spellings = dict.fromkeys([f"--{option.name.replace('_', '-')}", f"--{option.name}"])
        shared.add_argument(*spellings, help=option.metadata["help"], **_VALUES.get(option.name, {}))


def examples(args: argparse.Namespace) -> None:
    """Export the examples that training sees, for any other trainer."""
    if not args.out and not args.show:
        raise UserError("nothing to do; give --out FILE.jsonl, or --show.")
    if not args.data and not args.config:
        raise UserError("--data is missing; give a folder from `dst-it prepare`, or a --config.")
    given = {option.name: getattr(args, option.name) for option in fields(TaskOptions)}
    given = {name: value for name, value in given.items() if value is not None}
    if args.chat and not args.config:
        given.setdefault("format", "compact")
    export = _of_a_run(args, given) if args.config or args.model else _with_no_model(args, given)
    if args.out:
        count = export.write(args.out, args.chat)
        print(f"{args.out}: {count:,} examples in the {export.examples.format.name} format")
    if args.show:
        from dst_it.models.loading import load_prompt_tokenizer

        prompt_tokenizer = export.prompt_tokenizer or load_prompt_tokenizer(SMALL_MODEL, export.examples.format)
        shown = (prompt_tokenizer.show(example) for tree in export.trees() for example in tree)
        for text in itertools.islice(filter(None, shown), args.show):
            print(text, end="\n\n")


def _with_no_model(args: argparse.Namespace, given: dict[str, Any]) -> Export:
    """It needs no torch and no download, and so cuts no prompt."""
    task = TaskOptions(**given)
    view = task.view()
    format = get_format(task.format or usual_format(view))
    format.check_view(view.name)
    chosen = task.examples(format, view, InstructionExamples.seed if args.seed is None else args.seed)
    return Export(replace(chosen, split=args.split), history_models_for(view), epochs=args.epochs or 1)


def _of_a_run(args: argparse.Namespace, given: dict[str, Any]) -> Export:
    from dst_it.training import parse_options
    from dst_it.training.cost import export_of
    from dst_it.training.flags import as_flags

    options = given | {"config": args.config, "model_name_or_path": args.model, "seed": args.seed}
    if args.epochs or not args.config:
        options |= {"num_train_epochs": args.epochs or 1, "max_steps": -1}
    task, training, model = parse_options(arguments=as_flags(options))
    if args.epochs:
        training.max_tokens = None
    return export_of(task, training, model, split=args.split)
