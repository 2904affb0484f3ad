"""When a slot of a domain that the model never saw is left empty.

There a tuned model writes `none` too readily for what the user asked, above all in a slot whose name is new to it, and
too seldom for what only the system said. So it writes its best value first, and `none` wins only above a threshold.
"""

import re
from collections.abc import Collection
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from dst_it.corpus import DONTCARE, Domain, Slot
from dst_it.prompts import History
from dst_it.scoring.values import normalise

_NEVER_QUOTED = {"yes", "no", "true", "false", DONTCARE}


@dataclass(frozen=True)
class Threshold:
    """The probability of `none` up to which one slot takes a value."""

    said: float
    """For a value that the user said."""
    unsaid: float

    def admits(self, value: str, none: float, history: History) -> bool:
        return none <= self.unsaid or (none <= self.said and _was_said(value, history))


@dataclass(frozen=True)
class NoneThresholds:
    trained_domains: Collection[str]
    trained_slots: Collection[str]
    new_slot: float = 0.9
    known_slot: float = 0.5
    unsaid: float = 0.1

    def of(self, domain: Domain, slot: Slot) -> Threshold | None:
        """None in a trained domain, where the likeliest token is taken."""
        if domain.name.casefold() in map(str.casefold, self.trained_domains):
            return None
        known = slot.name.casefold() in map(str.casefold, self.trained_slots)
        return Threshold(self.known_slot if known else self.new_slot, self.unsaid)

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if not key.startswith("trained")}


def _was_said(value: str, history: History) -> bool:
    """A value that a short view carries in its summary or its state counts as the user's."""
    texts = [*(turn.user for turn in history.turns), history.summary, *(history.previous or {}).values()]
    # Spacing, punctuation, an ending and a time's leading zero do not count; another digit does.
    letters = re.findall(r"\w", re.sub(r"^0(?=\d:)", "", _plain(value)))
    pattern = re.compile(r"(?<!\d)0?" + r"\W*".join(letters) + r"(?!\d)")
    return value.lower() in _NEVER_QUOTED or any(pattern.search(_plain(text)) for text in texts)


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """In lower case, with small numbers as digits."""
    return re.sub(r"\w+", lambda word: normalise(word[0]), text)
