"""What a decoder needs of the answers that it writes."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from torch import Tensor

from dst_it.prompts.requests import Response
from dst_it.tracking.vocabulary import Tokens


class Answer(Protocol):
    """An answer in the making: it takes the model's scores one step at a time, and says which tokens to feed next."""

    prompt: list[int]
    opening: Tokens
    """Fed after the prompt, before the first step."""

    @property
    def done(self) -> bool: ...

    def step(self, scores: Any) -> Tokens:
        """The tokens to feed next; they mean nothing once `done`."""

    def draft(self) -> Iterator[Tokens]:
        """A guess at the next steps. A decoder feeds and then checks it, so it changes the speed, not the answer."""

    def response(self) -> Response: ...


NextAnswer = Callable[[], Answer | None]
"""Gives None when it has no answer to start for now. One that finishes may give it more."""

Scorer = Callable[[Tensor], list[Any]]
"""Turns each row of logits into what `Answer.step` takes."""
