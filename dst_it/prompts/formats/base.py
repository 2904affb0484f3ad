"""What every format does: it teaches a model from examples, and asks it for states."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from dst_it.corpus import Domain, Turn
from dst_it.errors import UserError
from dst_it.prompts.examples import Example
from dst_it.prompts.history import History
from dst_it.prompts.requests import Inquiry, Reading
from dst_it.prompts.slots import SlotSampler
from dst_it.provenance import describe, origin

_MARKER = re.compile(r"<(?=(U|A|PAN|PAV|extra_id_\d+)>)|\[(?=speaker[12]\])")


@dataclass(frozen=True)
class Row:
    """An answer, and all the text that comes before it."""

    prompt: str
    answer: str
    slots: list[str]


Branch = list[tuple[Row, str]]
"""The answers of one sequence, each with the text that is read between the one before and it."""


@dataclass(frozen=True)
class Format(ABC):
    """Writes the text that a model is taught and asked, and reads its answers back.

    A direct subclass gives `name`, `prompt`, `rows` and `ask`, and asks a causal model for a line at a time.

    For a format in which one answer gives every slot a value, subclass `StateFormat`.
    """

    name: ClassVar[str]
    by_line: ClassVar[bool] = True
    """`ask` yields `LineRequest`s, in plain text with no chat template. Otherwise it yields `StateRequest`s."""
    decoding: ClassVar[str] = "guided"
    cue: ClassVar[str] = ""
    """What separates prompt from answer for a causal model that has no chat template."""
    added_tokens: ClassVar[tuple[str, ...]] = ()
    dialogue_first: ClassVar[bool] = False
    """A prompt starts with the dialogue, so all domains and all draws of their slots share those tokens."""
    alpha: ClassVar[float] = SlotSampler.alpha
    off_topic: ClassVar[float] = 0.0
    """This and `alpha` are the defaults of the training options of those names."""

    @abstractmethod
    def prompt(self, domain: Domain, history: History) -> str:
        """Write a prompt.

        Args:
            domain: The slots that are asked for, in order.
            history: What the view shows of the dialogue, up to the turn that is tracked.

        Returns:
            The text that asks about `domain` after the last turn of `history`.
        """

    @abstractmethod
    def rows(self, example: Example) -> Iterator[Row]:
        """Write what training teaches.

        Args:
            example: A labelled turn, with the slots that `draw` chose.

        Yields:
            Each answer that it teaches, with all the text before it.
        """

    @abstractmethod
    def ask(self, domain: Domain, history: History) -> Inquiry:
        """Track one turn. This is a generator: `responses = yield requests`, as many times as it needs.

        Args:
            domain: The slots that are asked for, in order.
            history: What the view shows of the dialogue, up to the turn that is tracked.

        Yields:
            A list of requests that can be answered side by side. It is sent their responses, in the same order.

        Returns:
            What the responses say, which `update` makes into the state.
        """

    def update(self, before: Reading, now: Reading) -> Reading:
        """Carry a dialogue's state over one turn. A format whose answers are changes returns `added_up(before, now)`.

        Args:
            before: What this returned for the turn before; empty at the first turn.
            now: What `ask` returned for this turn.

        Returns:
            The whole state after this turn.
        """
        return now

    def draw(self, example: Example, sampler: SlotSampler, rng: random.Random) -> Domain:
        """Choose what training asks of an example.

        Args:
            example: A labelled turn, with all of its domain's slots.
            sampler: The run's sampler.
            rng: The only source of chance, so that any process draws the same.

        Returns:
            The domain with the slots to ask for, in order.
        """
        return sampler.draw(example.domain, rng)

    def for_model(self, seq2seq: bool) -> "Format":
        """Fit the format to a kind of model.

        Args:
            seq2seq: Whether the model is an encoder-decoder, such as T5.

        Returns:
            The form that such a model can take. Asking that form again gives it back.

        Raises:
            UserError: If there is none.
        """
        if seq2seq:
            raise self.unsuited(seq2seq)
        return self

    def unsuited(self, seq2seq: bool) -> UserError:
        """The error with which `for_model` refuses a kind of model."""
        kind, suited = ("T5", "questions, sentinel") if seq2seq else ("causal", "changes, paper")
        return UserError(
            f"a {kind} model has no tokens for the {self.name} format; choose {suited}, compact or per-slot."
        )

    def check_view(self, view: str) -> None:  # noqa: B027
        """Raise a `UserError` if the format cannot show the view of the history that has this name."""

    # The next four concern only formats that ask a line at a time.

    def branches(self, example: Example) -> Iterator[Branch]:
        """Group the rows of `example` into training sequences. By default, each row is one."""
        return ([(row, row.prompt)] for row in self.rows(example))

    def within(self, max_length: int) -> "Format":
        """The form whose prompts have at most `max_length` tokens, if it can shorten them."""
        return self

    def spare_lines(self, lines: Sequence[str]) -> int:
        """How many of a prompt's first `lines` may go if it is too long. If that is too few, it is refused."""
        return 0

    def must_fit(self, domain: Domain) -> str:
        """A text about `domain` that no shortening can spare. It is checked against the limit before any work."""
        return self.prompt(domain, History([Turn("", "")]))

    def to_json(self) -> dict[str, Any]:
        """What a run records of it: all that training depends on."""
        return {"name": self.name, **origin(type(self)), **describe(vars(self))}

    def with_fields(self, **changes: Any) -> Self:
        """A copy with other values. Unlike `dataclasses.replace`, it suits a subclass with a constructor of its own."""
        changed = copy(self)
        changed.__dict__.update(changes)
        return changed

    @property
    def tracking_settings(self) -> dict[str, Any]:
        """What else can change a prediction."""
        return {}


def spoken_lines(history: History, system: str, user: str) -> Iterator[str]:
    """Write a history as text.

    Args:
        history: What a view shows of the dialogue.
        system: What starts a line of the system's, such as "Agent:".
        user: What starts a line of the user's.

    Yields:
        A line for the summary, if there is one, and for each utterance.
    """
    if history.summary:
        yield line("Summary so far:", history.summary)
    for turn in history.turns:
        if turn.system:
            yield line(system, turn.system)
        if turn.user or history.whole or turn is history.turns[-1]:
            yield line(user, turn.user)


def line(start: str, text: str) -> str:
    """`start`, then `text` with its line breaks and markers broken, so that it cannot pass for the prompt's own."""
    return start + " " + _MARKER.sub(r"\g<0> ", " ".join(text.splitlines()))
