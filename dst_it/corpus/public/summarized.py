"""Dialogues with their summaries, as DialogSum and SAMSum have them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from dst_it.corpus.own.entries import fields_of
from dst_it.corpus.own.plain import plain_text
from dst_it.errors import UserError
from dst_it.files import PathLike, json_records, read_text, suffix

_SPOKEN = re.compile(r"\s*([^:]{1,40}?)\s*:(?!\d|//)\s*(.*)")


@dataclass(frozen=True)
class Summarized:
    dialogue: str
    summaries: tuple[str, ...]


def summary_records(path: PathLike) -> Iterator[tuple[str, Any]]:
    """From JSON, JSON Lines or CSV, each with its place."""
    if suffix(path) == ".csv":
        rows = csv.DictReader(io.StringIO(read_text(path)))
        yield from ((f"{path}, line {rows.line_num}", row) for row in rows)
        return
    for place, record in json_records(read_text(path), path):
        yield from ((place, item) for item in (record if isinstance(record, list) else [record]))


def two_speaker_dialogues(records: Iterable[tuple[str, Any]]) -> Iterator[Summarized]:
    """With the speakers renamed Person1 and Person2, in the text and in the summaries."""
    for place, record in records:
        fields = fields_of(record) if isinstance(record, Mapping) else {}
        keys = [key for key in fields if re.fullmatch(r"summary\d*", key)]
        if "dialogue" not in fields or not keys:
            raise UserError(f'{place}: expected a "dialogue" and a "summary".')
        summaries = [plain_text(str(fields[key])) for key in keys if fields[key]]
        if summaries and (renamed := _renamed(plain_text(str(fields["dialogue"] or "")), summaries)):
            yield renamed


def _renamed(dialogue: str, summaries: list[str]) -> Summarized | None:
    lines: list[list[str]] = []
    for line in dialogue.splitlines():
        if spoken := _SPOKEN.fullmatch(line):
            lines.append([spoken[1], spoken[2]])
        elif lines:
            lines[-1].append(line)
    speakers = list(dict.fromkeys(speaker for speaker, *_ in lines))
    if len(speakers) != 2:
        return None
    names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(speakers, key=len, reverse=True)))})(?!\w)")

    def renamed(text: str) -> str:
        return " ".join(names.sub(lambda match: f"Person{speakers.index(match[0]) + 1}", text).split())

    text = "\n".join(renamed(f"{speaker}: {' '.join(said)}") for speaker, *said in lines)
    return Summarized(text, tuple(map(renamed, summaries)))
