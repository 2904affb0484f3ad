"""What the peers of `tracking_speed.py` share.

A peer is a backend whose scores come from another engine. The questions, the thresholds and the holding of values to
what is expected are dst-it's own, so every side does the same job and should reach the same states.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from torch import Tensor

from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.prompts.requests import LineRequest, Response
from dst_it.tracking.backend import NextRequest, PendingRequest
from dst_it.tracking.line_answers import LineVocabulary


class Line:
    """One request, and as much of its answer as is decided."""

    def __init__(self, pending: PendingRequest, vocabulary: LineVocabulary) -> None:
        assert isinstance(pending.request, LineRequest)
        self.pending, self.request, self.vocabulary = pending, pending.request, vocabulary
        self.answer = vocabulary.start(pending)
        self.tokens = [*self.answer.prompt, *self.answer.opening]

    def advance(self, logits: Tensor) -> int | None:
        """Take the logits that follow `tokens`. Returns the token to feed next, or None if the engine should stop."""
        step = self.answer.step(self.vocabulary.scores(logits[None])[0])
        self.tokens += step
        return step[0] if len(step) == 1 and not self.answer.done else None


class Peer(ABC):
    width = 4096

    def __init__(self, prompt_tokenizer: LineTokenizer) -> None:
        self.prompt_tokenizer, self.format = prompt_tokenizer, prompt_tokenizer.format
        self.settings: dict[str, Any] = {}
        self.vocabulary = LineVocabulary(prompt_tokenizer, constrain=True)

    def waiting_lines(self, next_request: NextRequest) -> list[Line]:
        return [Line(pending, self.vocabulary) for pending in iter(next_request, None)]

    @abstractmethod
    def respond(self, next_request: NextRequest) -> Iterator[tuple[PendingRequest, Response]]: ...


class BatchPeer(Peer):
    """Takes all the requests that are waiting at once, so that it can sort them into its best batches."""

    def respond(self, next_request: NextRequest) -> Iterator[tuple[PendingRequest, Response]]:
        while lines := self.waiting_lines(next_request):
            while unfinished := [line for line in lines if not line.answer.done]:
                self.write(unfinished)
            yield from ((line.pending, line.answer.response()) for line in lines)

    @abstractmethod
    def write(self, lines: list[Line]) -> None:
        """Advance each line at least once, and then for as long as the engine can follow it."""
