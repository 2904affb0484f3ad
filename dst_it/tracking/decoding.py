"""What a decoder needs of the answers that it writes."""

from collections.abc import Callable, Iterator
from typing import Protocol

from dst_it.models.padded_decoding import Continuation, Tokens
from dst_it.prompts.requests import Response


class Answer(Continuation, Protocol):
    """The answer to one request, in the making."""

    drafts_well: bool
    """Whether most of its drafts are right. Others are worth their tokens only where they can save a whole pass."""

    def draft(self) -> Iterator[Tokens]:
        """A guess at the next steps. A decoder feeds and then checks it, so it changes the speed, not the answer."""

    def spent(self) -> int:
        """Once it is `done`, how many of the prompt's last tokens no later request is likely to need."""

    def response(self) -> Response:
        """What the format is sent, once the answer is `done`."""


NextAnswer = Callable[[], Answer | None]
"""Gives None when it has no answer to start for now. One that finishes may give it more."""
