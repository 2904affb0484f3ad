"""What a format asks of a model, what the model replies, and what the format makes of that."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, Literal

from dst_it.corpus import Domain, Slots
from dst_it.corpus.dialogue import Value
from dst_it.prompts.history import History
from dst_it.prompts.lines import Expected


@dataclass(frozen=True, slots=True)
class RunnerUp:
    """The likeliest answer that a slot was not given, of those that decoding can name."""

    answer: Literal["unchanged", "empty", "value"]
    probability: float
    value: Value | None = None
    """Which value; None if the model did not get as far as choosing one."""

    @classmethod
    def of(cls, value: Value, probability: float) -> "RunnerUp":
        """The answer that gives a slot `value`, or with "" empties it."""
        return cls("value", probability, value) if value else cls("empty", probability)


@dataclass(frozen=True, slots=True)
class Decision:
    """What an explanation needs of one slot's answer, beside its value."""

    written: Value
    """The model's own text, before any type converted it."""
    runner_up: RunnerUp | None = None


@dataclass(frozen=True)
class Reading:
    """What the answers say about one domain at one turn."""

    state: Slots = field(default_factory=dict)
    """The values, by slot. In a format whose answers are changes, "" empties a slot."""
    confidence: dict[str, float] = field(default_factory=dict)
    mismatch: bool = False
    """The answer has the wrong number of slots."""
    unparsable: bool = False
    """No slot that was asked for can be found in the answer."""
    dropped_turns: int = 0
    """How many of the oldest turns were lost to the prompt."""
    decisions: dict[str, Decision] = field(default_factory=dict)
    """How each slot's answer was chosen. Only explanations read these, and a format need give none."""


@dataclass(frozen=True)
class StateRequest:
    """For one answer that gives each slot of `domain` a value."""

    domain: Domain
    history: History


@dataclass(frozen=True)
class StateResponse:
    prompt: str
    answer: str
    reading: Reading


@dataclass(frozen=True)
class LineRequest:
    """A request for the rest of the line that `question` begins."""

    context: str
    """The text before it, which earlier requests and their answers have made."""
    question: str
    expected: Expected


@dataclass(frozen=True)
class LineResponse:
    """The model's answer to a `LineRequest`."""

    prompt: str
    """The question, without its context."""
    answer: str
    """One of the answers that the request expected."""
    probability: float | None = None
    """The probability of the way that the answer begins. A server gives none."""
    runner_up: tuple[str, float] | None = None
    """When explaining, the likeliest other answer and its probability. `QUOTE` alone is a value that was not begun."""


Request = StateRequest | LineRequest
Response = StateResponse | LineResponse

Inquiry = Generator[list[Any], list[Any], Reading]
"""Yields requests that can be answered side by side, is sent their responses, and so on until it has a reading."""
