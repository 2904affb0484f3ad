"""The wordings that belong to no domain, from the files in data/."""

from functools import cache
from pathlib import Path

import yaml

from dst_it.corpus.generated.entries import PLACEHOLDER
from dst_it.corpus.generated.reader import LOADER, items


@cache
def phrase_book() -> dict[str, tuple[str, ...]]:
    files = sorted((Path(__file__).parent / "data").glob("*.yaml"))
    return {name: items(text) for file in files for name, text in yaml.load(file.read_bytes(), LOADER).items()}


def phrase_list(name: str) -> tuple[str, ...]:
    return phrase_book()[name]


@cache
def fitting(name: str, fields: frozenset[str]) -> tuple[str, ...]:
    """The wordings of a list that need no other `{field}` than these."""

    def needs(wording: str) -> set[str]:
        return {field for field in PLACEHOLDER.findall(wording) if not field.startswith(":")}

    return tuple(wording for wording in phrase_list(name) if needs(wording) <= fields)
