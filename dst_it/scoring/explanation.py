"""Why a predicted slot has its value."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from dst_it.prompts.requests import RunnerUp


@dataclass(frozen=True, slots=True)
class Words:
    """The words of an utterance that a value was traced to."""

    turn: int
    speaker: Literal["user", "system"]
    text: str
    span: tuple[int, int] | None = None
    """Where `text` starts and ends in the utterance, in characters. None where it is the whole utterance."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why one filled slot has its value. Whatever is not known is None, or empty."""

    turn: int | None = None
    """The turn that set the value."""
    words: tuple[Words, ...] = ()
    """Where the value was said: one entry, or one for each item of a list."""
    confidence: float | None = None
    runner_up: RunnerUp | None = None
    by_application: bool = False
    """The value was given to `LiveDialogue.set`."""

    def to_json(self) -> dict[str, Any]:
        """The explanation as JSON values, without the fields that are not known."""
        return asdict(self, dict_factory=_known)


def _known(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    known = ((name, value) for name, value in fields if value is not None and value is not False and value != ())
    return {name: list(value) if isinstance(value, tuple) else value for name, value in known}
