"""Prompt formats. Each writes the text that a model is taught and asked, and reads its answers back."""

import importlib
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from dst_it.errors import UserError, suggest
from dst_it.files import MB, PathLike, read_text
from dst_it.prompts.formats.base import Format, Row
from dst_it.prompts.formats.changes import Changes
from dst_it.prompts.formats.compact import Compact, CompactLine
from dst_it.prompts.formats.paper import Paper, Sentinel
from dst_it.prompts.formats.questions import PerSlot, Questions
from dst_it.prompts.formats.states import StateFormat

__all__ = [
    "FORMATS",
    "Changes",
    "Compact",
    "CompactLine",
    "Format",
    "Paper",
    "PerSlot",
    "Questions",
    "Row",
    "Sentinel",
    "StateFormat",
    "get_format",
    "run_format",
]

FORMATS: dict[str, type[Format]] = {
    format.name: format for format in (Changes, Paper, Compact, CompactLine, Sentinel, PerSlot, Questions)
}
USUAL_FOR_T5 = Sentinel.name

FormatSpec = PathLike | Format
"""A format, its name, `module:Class`, or a template file."""

_CLASS = re.compile(r"([\w.]+):(\w+)")
_NOT_FIELDS = ("name", "class", "source")


def run_format(recorded: dict[str, Any], wanted: FormatSpec | None = None) -> Format:
    """The format that a run `recorded`, unless another is `wanted`. A record never makes us import code."""
    fields = {key: value for key, value in recorded.items() if key not in _NOT_FIELDS}
    if "class" not in recorded:
        return get_format(wanted) if wanted else FORMATS[recorded["name"]](**fields)
    format = get_format(wanted) if wanted else None
    # By the class's name alone: a recipe's module is `__main__` while it trains, and has its own name later.
    if not format or format.to_json().get("class", "").partition(":")[2] != recorded["class"].partition(":")[2]:
        raise UserError(
            f"this run was trained in a format of its own, {recorded['class']}, which is never imported unasked; "
            "name it with --format module:Class, or pass it as `format`."
        )
    return format if format is wanted else replace(format, **fields)


def get_format(spec: FormatSpec) -> Format:
    """The format that `spec` is or names. `module:Class` is imported, and a file is a template for `Paper`."""
    if isinstance(spec, Format):
        return spec
    if named := _CLASS.fullmatch(str(spec)):
        return _imported(*named.groups())
    if str(spec).lower() in FORMATS:
        return FORMATS[str(spec).lower()]()
    if not Path(spec).is_file():
        hint = suggest(str(spec), FORMATS)
        raise UserError(
            f'unknown format "{spec}"{hint}; choose from {", ".join(FORMATS)}, a template file or module:Class.'
        )
    template = read_text(spec, MB).strip()
    for placeholder in ("{slot_names}", "{dial_history}"):
        if placeholder not in template:
            raise UserError(f"{spec}: the template has no {placeholder}; add it where that text belongs.")
    return Paper(template)


def _imported(module: str, name: str) -> Format:
    sys.path.insert(0, "")  # As under `python`; a console script does not look in the current folder.
    try:
        kind = getattr(importlib.import_module(module), name, None)
    except ModuleNotFoundError as error:
        raise UserError(f"{module}:{name}: {error}; run this in the module's folder, or install it.") from None
    finally:
        sys.path.remove("")
    if not (isinstance(kind, type) and issubclass(kind, Format)):
        raise UserError(f"{module}:{name}: that module has no subclass of Format with this name; check the name.")
    return kind()
