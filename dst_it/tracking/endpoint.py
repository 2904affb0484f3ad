"""Answers questions through an OpenAI-compatible server."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from typing import Any

from dst_it.corpus import Domain
from dst_it.models.server import Server
from dst_it.prompts import Reading
from dst_it.prompts.requests import LineRequest, LineResponse, Response, StateResponse
from dst_it.tracking.backend import NextRequest, PendingRequest, carryover_of

_WORD_TOKENS = 4
_LINE_TOKENS = 256


class EndpointBackend:
    """Generation is free, since the API cannot be guided. A `prompt_tokenizer` fits prompts as training did."""

    def __init__(self, server: Server, format: Any, prompt_tokenizer: Any = None) -> None:
        self.server, self.format, self.prompt_tokenizer = server, format, prompt_tokenizer
        self.width = server.concurrency
        self.settings: dict[str, Any] = {
            "format": format.to_json(),
            "decoding": "free",
            "endpoint": server.url.rstrip("/"),
            "served_model": server.model,
            "max_length": prompt_tokenizer.max_length if prompt_tokenizer else None,
            **format.tracking_settings,
        }

    def respond(self, next_request: NextRequest) -> Iterator[tuple[PendingRequest, Response]]:
        pool, sent = ThreadPoolExecutor(self.server.concurrency), dict[Future[Response], PendingRequest]()
        try:
            while True:
                while len(sent) < 2 * self.server.concurrency and (question := next_request()):
                    sent[pool.submit(self._job(question))] = question
                if not sent:
                    return
                for future in wait(sent, return_when=FIRST_COMPLETED).done:
                    yield sent.pop(future), future.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _job(self, question: PendingRequest) -> Callable[[], Response]:
        request = question.request
        if isinstance(request, LineRequest):
            return partial(self._line, request)
        if not self.prompt_tokenizer:
            return partial(self._state, request.domain, self.format.prompt(request.domain, request.history), 0)
        carryover = carryover_of(question.carryovers, request.domain)
        prompt = self.prompt_tokenizer.prompt(request.domain, request.history, carryover.dropped_turns)
        carryover.dropped_turns = prompt.dropped_turns
        return partial(self._state, request.domain, prompt.text, prompt.dropped_turns)

    def _state(self, domain: Domain, prompt: str, dropped_turns: int) -> StateResponse:
        cue = self.prompt_tokenizer.after if self.prompt_tokenizer and not self.prompt_tokenizer.chat else None
        text = self.server.complete(prompt + (cue or ""), chat=cue is None, max_tokens=64 + 32 * len(domain.slots))
        reading: Reading = self.format.parse(domain, text)
        return StateResponse(prompt, text, replace(reading, dropped_turns=dropped_turns))

    def _line(self, request: LineRequest) -> LineResponse:
        """A value is checked once it is written, and one that is not expected changes nothing."""
        prompt = request.context + request.question
        prompt = self.prompt_tokenizer.plain(prompt) if self.prompt_tokenizer else prompt
        expected = request.expected
        if expected.values:
            text = self.server.complete(prompt, chat=False, max_tokens=_LINE_TOKENS, stop=["\n"])
            return LineResponse(request.question, expected.held(text))
        text, odds = self.server.complete_with_odds(prompt, max_tokens=_WORD_TOKENS, stop=["\n"])
        return LineResponse(request.question, expected.chosen(odds) or expected.held(text))
