"""Fills wordings with values."""

import re
from random import Random

from dst_it.corpus.generated.entries import PLACEHOLDER
from dst_it.corpus.generated.phrases import fitting
from dst_it.corpus.generated.pools import Pools
from dst_it.corpus.generated.text import capitalised, choose, closed, continued, mark


class Writer:
    """The chance and the words that one dialogue is made with."""

    def __init__(self, rng: Random, international: bool = True) -> None:
        self.rng = rng
        self.pools = Pools(rng, international)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def phrase(self, name: str, **fields: str) -> str:
        """One wording of a list in data/, among those whose fields are all given and not empty.

        `{sentence}` is a whole sentence, fitted to its place, and `{:kind}` is a fresh value.
        """
        given = frozenset(field for field, text in fields.items() if text)
        wording = choose(self.rng.choice(fitting(name, given)), self.rng)

        def fill(placeholder: re.Match[str]) -> str:
            field = placeholder[1]
            if field.startswith(":"):
                return mark(self.pools.draw(field[1:]))
            if field not in ("sentence", "ask"):
                return fields[field]
            before = wording[: placeholder.start()].rstrip()
            return closed(continued(fields[field]) if before and before[-1] not in ".!?" else fields[field])

        return capitalised(PLACEHOLDER.sub(fill, wording))

    def sometimes(self, probability: float, name: str, **fields: str) -> str:
        return self.phrase(name, **fields) if self.chance(probability) else ""
