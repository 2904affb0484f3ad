"""The `dst-it` command: parsing and printing only. Heavy imports wait until a command needs them."""

import argparse
import sys
from collections.abc import Sequence

from dst_it import __version__
from dst_it.cli import examples, frugal, prepare, results, serve, tracking, training
from dst_it.errors import script
from dst_it.host import collect_less_often, tune_process


@script
def main(arguments: Sequence[str] | None = None) -> None:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    tune_process(only_tracking=arguments[:1] in (["eval"], ["track"], ["serve"]))
    if arguments[:1] in (["prepare"], ["score"]):
        collect_less_often()
    if arguments and arguments[0] in training.OWN_PARSER:
        training.OWN_PARSER[arguments[0]](arguments[1:])
        return
    parser = argparse.ArgumentParser(
        prog="dst-it", description="Dialogue state tracking in domains with no training data."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (prepare, examples, training, tracking, serve, results, frugal):
        module.add_commands(commands)
    # Only an intermixed parse finds an optional positional after a flag, and it cannot go through subcommands.
    is_track = arguments[:1] == ["track"]
    args = commands.choices["track"].parse_intermixed_args(arguments[1:]) if is_track else parser.parse_args(arguments)
    args.run(args)
