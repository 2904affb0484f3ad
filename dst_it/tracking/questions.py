"""What a Tracker asks of a model, wherever that model runs."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Protocol

from dst_it.corpus import Domain
from dst_it.prompts import Format, Reading
from dst_it.prompts.requests import Reply, Request


@dataclass
class Thread:
    """What one turn hands to the next turn's question about the same slots."""

    dropped_turns: int = 0
    values: dict[str, tuple[int, ...]] | None = None
    """The tokens of each value of the latest answer, filled in as they are decided."""
    reading: Reading = field(default_factory=Reading)
    """The state after the latest turn."""


Threads = defaultdict[tuple[str, frozenset[str]], Thread]
"""Those of one dialogue."""


def thread_of(threads: Threads, domain: Domain) -> Thread:
    return threads[domain.name, frozenset(domain.slot_names)]


@dataclass(frozen=True, eq=False)
class Question:
    request: Request
    threads: Threads


NextQuestion = Callable[[], Question | None]
"""Gives None when it has no question for now. A reply may give it more."""


class Backend(Protocol):
    @property
    def format(self) -> Format: ...

    encoder: Any
    """An `Encoder`, or None for a server whose tokenizer is unknown."""
    settings: dict[str, Any]
    """Whatever can change a prediction; it is stamped on results."""
    width: int
    """How many questions at once keep it busy."""

    def reply(self, next_question: NextQuestion) -> Iterator[tuple[Question, Reply]]:
        """Each question as it is answered, until none is under way and there is no next one."""
