"""Reads a flat YAML config and the flags that override it."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from transformers import HfArgumentParser

from dst_it.errors import UserError, first_line, suggest
from dst_it.settings import read_yaml


class _Parser(HfArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}; see --help.")


def read_flags(
    kinds: Sequence[type], arguments: Sequence[str], description: str, config_without_data: Path | None = None
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The value and the default of every field of the dataclasses in `kinds`."""
    parser = _Parser(kinds, allow_abbrev=False, description=description)
    parser.add_argument("--config", help="A flat YAML file of these options; flags override it.")
    defaults = vars(parser.parse_args([]))
    flags, unknown = parser.parse_known_args(arguments)
    if unknown:
        raise UserError(f"unknown option {unknown[0]}{suggest(unknown[0].lstrip('-'), defaults)}; see --help.")
    values = argparse.Namespace(**defaults)
    if file := flags.config or (None if vars(flags).get("data") else config_without_data):
        for key, value in read_yaml(file).items():
            if key not in defaults:
                raise UserError(f'{file}: unknown key "{key}"{suggest(key, defaults)}; --help lists the options.')
            try:
                # As flags, so that the file's values are checked and converted in the same way.
                values = parser.parse_args(as_flags({key: value}), values)
            except UserError as error:
                raise UserError(f"{file}: {error}") from None
    return vars(parser.parse_args(arguments, values)), defaults


def as_flags(options: dict[str, Any]) -> list[str]:
    def text(value: Any) -> str:
        return json.dumps(value) if isinstance(value, dict | bool) else str(value)

    # YAML reads `eval_strategy: no` as false.
    options = {key: "no" if value is False and key.endswith("_strategy") else value for key, value in options.items()}
    values = {key: value if isinstance(value, list) else [value] for key, value in options.items() if value is not None}
    return [word for key, items in values.items() if items for word in (f"--{key}", *map(text, items))]


def build(kind: Any, values: dict[str, Any]) -> Any:
    try:
        return kind(**{f.name: values[f.name] for f in fields(kind) if f.init})
    except (ValueError, ImportError) as error:
        raise UserError(first_line(error)) from None
