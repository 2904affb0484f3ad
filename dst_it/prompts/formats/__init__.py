"""Prompt formats. Each writes the text that a model is taught and asked, and reads its answers back."""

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
]

FORMATS: dict[str, type[Format]] = {
    format.name: format for format in (Changes, Paper, Compact, CompactLine, Sentinel, PerSlot, Questions)
}


def get_format(spec: "PathLike | dict[str, Any] | Format") -> Format:
    """A format from its name, from a template file, or from what a run recorded."""
    if isinstance(spec, Format):
        return spec
    if isinstance(spec, dict):
        return FORMATS[spec["name"]](**{key: value for key, value in spec.items() if key != "name"})
    if str(spec).lower() in FORMATS:
        return FORMATS[str(spec).lower()]()
    if not Path(spec).is_file():
        hint = suggest(str(spec), FORMATS)
        raise UserError(f'unknown format "{spec}"{hint}; choose from {", ".join(FORMATS)}, or name a template file.')
    template = read_text(spec, MB).strip()
    for placeholder in ("{slot_names}", "{dial_history}"):
        if placeholder not in template:
            raise UserError(f"{spec}: the template has no {placeholder}; add it where that text belongs.")
    return Paper(template)
