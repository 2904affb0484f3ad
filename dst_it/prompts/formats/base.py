"""What every format does: it teaches a model from examples, and asks it for states."""

import hashlib
import inspect
import random
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from dst_it.corpus import Domain
from dst_it.prompts.examples import Example
from dst_it.prompts.history import History
from dst_it.prompts.requests import Inquiry, Reading
from dst_it.prompts.slots import SlotSampler

_MARKER = re.compile(r"<(?=(U|A|PAN|PAV|extra_id_\d+)>)|\[(?=speaker[12]\])")


@dataclass(frozen=True)
class Row:
    """An answer, and all the text that comes before it."""

    prompt: str
    answer: str
    slots: list[str]


@dataclass(frozen=True)
class Format(ABC):
    name: ClassVar[str]
    decoding: ClassVar[str] = "free"
    cue: ClassVar[str] = "\n"
    """What separates prompt from answer for a causal model that has no chat template."""
    added_tokens: ClassVar[tuple[str, ...]] = ()
    by_line: ClassVar[bool] = False
    """The model goes on with plain text a line at a time, and no chat template is used."""
    dialogue_first: ClassVar[bool] = False
    """A prompt starts with the dialogue, so all domains and all draws of their slots share those tokens."""
    alpha: ClassVar[float] = SlotSampler.alpha
    off_topic: ClassVar[float] = 0.0
    """This and `alpha` are the defaults of the training options of those names."""

    @abstractmethod
    def prompt(self, domain: Domain, history: History) -> str:
        """The text that asks about `domain` after the last turn of `history`."""

    @abstractmethod
    def rows(self, example: Example) -> Iterator[Row]:
        """Each answer that `example` teaches."""

    @abstractmethod
    def ask(self, domain: Domain, history: History) -> Inquiry:
        """Put the requests about `domain`'s slots, in their order, and read the replies."""

    def update(self, before: Reading, now: Reading) -> Reading:
        """The state after a turn, from the state `before` it and what `ask` has read."""
        return now

    def draw(self, example: Example, sampler: SlotSampler, rng: random.Random) -> Domain:
        """The slots that training asks for, in order."""
        return sampler.draw(example.domain, rng)

    def check_view(self, view: str) -> None:  # noqa: B027
        """Refuse a view of the history that the format cannot show."""

    def to_json(self) -> dict[str, Any]:
        """What a run records of it: all that training depends on."""
        return {"name": self.name, **_origin(type(self)), **vars(self)}

    @property
    def tracking_settings(self) -> dict[str, Any]:
        """What else can change a prediction."""
        return {}


def _origin(kind: type[Format]) -> dict[str, str]:
    """For a user's own class, its name, and a checksum of its source so that an edit makes another run."""
    if kind.__module__.startswith(f"{__package__}."):
        return {}
    origin = {"class": f"{kind.__module__}:{kind.__name__}"}
    with suppress(OSError, TypeError):  # A class that was typed at a prompt has no source.
        origin["source"] = hashlib.sha256(inspect.getsource(kind).encode()).hexdigest()[:12]
    return origin


def spoken_lines(history: History, system: str, user: str) -> Iterator[str]:
    """The summary and the utterances, each on a line that starts with its speaker."""
    if history.summary:
        yield line("Summary so far:", history.summary)
    for turn in history.turns:
        if turn.system:
            yield line(system, turn.system)
        if turn.user or history.whole or turn is history.turns[-1]:
            yield line(user, turn.user)


def line(start: str, text: str) -> str:
    """With no line break, and any marker broken, so that no text can pass for the prompt's own."""
    return start + " " + _MARKER.sub(r"\g<0> ", " ".join(text.splitlines()))
