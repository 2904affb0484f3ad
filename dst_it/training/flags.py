"""Reads a flat YAML config and the flags that override it."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from transformers import HfArgumentParser

from dst_it.errors import UserError, first_line, suggest
from dst_it.prompts.task import TaskOptions
from dst_it.settings import read_yaml
from dst_it.training.options import ModelOptions, TrainingOptions, given, is_taken

DEMO_CONFIG = Path(__file__).parent / "demo.yaml"
_OTHER_KEYS = Path(__file__).parent / "other_keys.yaml"


def parse_options(*own: type, arguments: Sequence[str] | None = None) -> tuple[Any, ...]:
    """Read a training run's options from `--config` and the flags. Loads no model and no data.

    Args:
        *own: Dataclasses whose fields are a recipe's own flags. Each field needs a default.
        arguments: The flags; by default, the command line's.

    Returns:
        A `TaskOptions`, a `TrainingOptions`, a `ModelOptions`, and one instance of each of `own`.
    """
    kinds = (TaskOptions, TrainingOptions, ModelOptions, *own)
    ours = {field.name for kind in (TaskOptions, *own) for field in fields(kind)}
    words = sys.argv[1:] if arguments is None else arguments
    reader = FlagReader(kinds, "Train a dialogue state tracker.", lambda name: name in ours or is_taken(name))
    values = reader.read(words, config_without_data=DEMO_CONFIG)
    values = {name: value for name, value in values.items() if value != reader.defaults[name]}
    if "data" not in values:
        raise UserError("--data is missing; give a folder from `dst-it prepare`.")
    task, training, model, *owns = (build(kind, values) for kind in kinds)
    training.own_flags = {name: value for options in owns for name, value in given(options).items()}
    return task, training, model, *owns


def require_taken(*options: Any) -> None:
    """Refuse any option that was set in code and would be ignored."""
    _refuse([f"{name}: {_advice(name)}" for each in options for name in given(each) if not is_taken(name)])


class _Parser(HfArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see --help.")


class FlagReader:
    """The fields of some dataclasses as flags and YAML keys. One that `is_allowed` rejects must keep its default."""

    def __init__(
        self, kinds: Sequence[type], description: str, is_allowed: Callable[[str], bool] = lambda _: True
    ) -> None:
        self.is_allowed = is_allowed
        self.parser = _Parser(kinds, allow_abbrev=False, description=description, conflict_handler="resolve")
        self.parser.add_argument("--config", help="A flat YAML file of these options; flags override it.")
        for action in self.parser._actions:
            if action.dest not in ("help", "config") and not is_allowed(action.dest):
                action.help = argparse.SUPPRESS
        self.defaults = vars(self.parser.parse_args([]))

    def read(self, arguments: Sequence[str], config_without_data: Path | None = None) -> dict[str, Any]:
        """The value of every field. One message lists everything that is wrong with them."""
        flags, unknown = self.parser.parse_known_args(arguments)
        values, problems = argparse.Namespace(**self.defaults), []
        file = flags.config or (None if vars(flags).get("data") else config_without_data)
        for key, value in read_yaml(file).items() if file else ():
            if key not in self.defaults:
                problems.append(f'{file}: unknown key "{key}"{self._unknown(key)}')
                continue
            try:
                # As flags, so that the file's values are checked and converted in the same way.
                values = self.parser.parse_args(as_flags({key: value}), values)
            except UserError as error:
                reason = str(error).removesuffix(".") if self.is_allowed(key) else f"{key}: {_advice(key)}"
                problems.append(f"{file}: {reason}")
        for word in [word for word in unknown if word.startswith("--")] or unknown[:1]:
            flag = word.partition("=")[0]
            problems.append(f"unknown option {flag}{self._unknown(flag.lstrip('-').replace('-', '_'))}")
        found = vars(self.parser.parse_known_args(arguments, values)[0])
        for key, value in found.items():
            if key != "config" and not self.is_allowed(key) and value != self.defaults[key]:
                place = f"{file}: " if vars(flags)[key] == self.defaults[key] else "--"
                problems.append(f"{place}{key}: {_advice(key)}")
        _refuse(problems)
        return found

    def _unknown(self, key: str) -> str:
        if advice := _known_advice(key):
            return f"; {advice}"
        return f"{suggest(key, filter(self.is_allowed, self.defaults))}; --help lists the options"


def _advice(key: str) -> str:
    return f"would be ignored; {_known_advice(key) or 'remove it'}"


def _known_advice(key: str) -> str | None:
    others = read_yaml(_OTHER_KEYS)
    if key in others["renamed"]:
        return f"rename it to {others['renamed'][key]}"
    return next((advice for advice, keys in others["advice"].items() if key in keys), None)


def _refuse(problems: list[str]) -> None:
    if len(problems) == 1:
        raise UserError(f"{problems[0]}.")
    if problems:
        raise UserError(f"{len(problems)} options need changing:" + "".join(f"\n  {each}" for each in problems))


def as_flags(options: dict[str, Any]) -> list[str]:
    """The flags that give these options their values."""
    words = []
    for key, value in options.items():
        if value is False and key.endswith("_strategy"):
            value = "no"  # YAML reads `eval_strategy: no` as false.
        if value is not None and value != []:
            items = value if isinstance(value, list) else [value]
            words += [f"--{key}", *(json.dumps(item) if isinstance(item, dict | bool) else str(item) for item in items)]
    return words


def build(kind: Any, values: dict[str, Any]) -> Any:
    """A dataclass from those of `values` that are its fields."""
    try:
        return kind(**{field.name: values[field.name] for field in fields(kind) if field.name in values and field.init})
    except (ValueError, ImportError) as error:
        raise UserError(first_line(error)) from None
