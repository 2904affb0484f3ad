"""Prompt formats. Each writes the text that a model is taught and asked, and reads its answers back."""

import importlib
import re
import sys
from pathlib import Path, PurePath
from typing import Any

from dst_it.errors import UserError, suggest
from dst_it.files import MB, PathLike, read_text
from dst_it.prompts.formats.base import Format, Row
from dst_it.prompts.formats.changes import Changes
from dst_it.prompts.formats.compact import Compact, CompactLine
from dst_it.prompts.formats.paper import Paper, Sentinel
from dst_it.prompts.formats.questions import PerSlot, Questions
from dst_it.prompts.formats.states import StateFormat
from dst_it.provenance import describe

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
    # By the class's name alone, so that it may move from a recipe into a module.
    if not format or type(format).__name__ != recorded["class"].partition(":")[2]:
        raise UserError(
            f"this run was trained in a format of its own, {recorded['class']}, which is never imported unasked; "
            "name it with --format module:Class, or pass it as `format`."
        )
    source = format.to_json().get("source")
    if source and recorded.get("source", source) != source:
        raise UserError(
            f"{recorded['class']} has been edited since this run was trained in it; restore it, or train again. If its "
            "prompts are the same, delete the format's \"source\" from the run's dst_it.json."
        )
    return _with_recorded_fields(format, fields)


def _with_recorded_fields(format: Format, recorded: dict[str, Any]) -> Format:
    """A field that is at its default takes the recorded value. One that was given must equal it."""
    changes = {}
    for name, value in recorded.items():
        now = getattr(format, name, None)
        if describe(now) == value:
            continue
        if now != getattr(type(format), name, None):
            raise UserError(f"this run was trained with its format's {name} set to {value!r:.80}, not {now!r:.80}.")
        if isinstance(value, list | dict | str) and not isinstance(now, type(value) | tuple | frozenset | PurePath):
            raise UserError(f"the format's {name} cannot be rebuilt from its record; pass an instance that has it.")
        changes[name] = type(now)(value) if isinstance(now, tuple | frozenset | PurePath) else value
    return format.with_fields(**changes) if changes else format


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
