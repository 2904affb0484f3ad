"""What a Tracker asks of a model, wherever that model runs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from dst_it.corpus import Domain, Slots
from dst_it.prompts import Format, History, Parsed


@dataclass
class Thread:
    """What one turn hands to the next turn's question about the same slots."""

    dropped_turns: int = 0
    values: dict[str, tuple[int, ...]] | None = None
    """The tokens of each value of the latest answer, filled in as they are decided."""
    state: Slots = field(default_factory=dict)
    """As predicted at the latest turn. Kept only where the next turn builds on it."""
    confidence: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    domain: Domain
    history: History
    thread: Thread


@dataclass(frozen=True)
class Reply:
    parsed: Parsed
    prompt: str
    answer: str
    confidence: dict[str, float] | None = None
    dropped_turns: int = 0


class Backend(Protocol):
    format: Format
    encoder: Any
    """An `Encoder`, or None for a server whose tokenizer is unknown."""
    settings: dict[str, Any]
    """Whatever can change a prediction; it is stamped on results."""
    width: int
    """How many questions at once keep it busy."""

    def reply(self, questions: Iterable[Question]) -> Iterator[Reply]:
        """In the questions' order, reading only a bounded way ahead."""
