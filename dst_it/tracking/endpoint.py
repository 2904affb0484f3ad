"""Answers questions through an OpenAI-compatible server."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from typing import Any

from dst_it.corpus import Domain
from dst_it.models.server import Server
from dst_it.prompts import Reading
from dst_it.prompts.requests import LineReply, LineRequest, Reply, StateReply
from dst_it.tracking.questions import NextQuestion, Question, thread_of

_WORD_TOKENS = 4
_LINE_TOKENS = 256


class EndpointBackend:
    """Generation is free, since the API cannot be guided. An `encoder` fits prompts as training did."""

    def __init__(self, server: Server, format: Any, encoder: Any = None) -> None:
        self.server, self.format, self.encoder = server, format, encoder
        self.width = server.concurrency
        self.settings: dict[str, Any] = {
            "format": format.to_json(),
            "decoding": "free",
            "served_model": server.model,
            **format.tracking_settings,
        }

    def reply(self, next_question: NextQuestion) -> Iterator[tuple[Question, Reply]]:
        pool, sent = ThreadPoolExecutor(self.server.concurrency), dict[Future[Reply], Question]()
        try:
            while True:
                while len(sent) < 2 * self.server.concurrency and (question := next_question()):
                    sent[pool.submit(self._job(question))] = question
                if not sent:
                    return
                for future in wait(sent, return_when=FIRST_COMPLETED).done:
                    yield sent.pop(future), future.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _job(self, question: Question) -> Callable[[], Reply]:
        request = question.request
        if isinstance(request, LineRequest):
            return partial(self._line, request)
        if not self.encoder:
            return partial(self._state, request.domain, self.format.prompt(request.domain, request.history), 0)
        thread = thread_of(question.threads, request.domain)
        prompt = self.encoder.prompt(request.domain, request.history, thread.dropped_turns)
        thread.dropped_turns = prompt.dropped_turns
        return partial(self._state, request.domain, prompt.text, prompt.dropped_turns)

    def _state(self, domain: Domain, prompt: str, dropped_turns: int) -> StateReply:
        cue = self.encoder.after if self.encoder and not self.encoder.chat else None
        text = self.server.complete(prompt + (cue or ""), chat=cue is None, max_tokens=64 + 32 * len(domain.slots))
        reading: Reading = self.format.parse(domain, text)
        return StateReply(prompt, text, replace(reading, dropped_turns=dropped_turns))

    def _line(self, request: LineRequest) -> LineReply:
        """A value is checked once it is written, and one that is not expected changes nothing."""
        prompt = request.context + request.question
        prompt = self.encoder.plain(prompt) if self.encoder else prompt
        expected = request.expected
        if expected.values:
            text = self.server.complete(prompt, chat=False, max_tokens=_LINE_TOKENS, stop=["\n"])
            return LineReply(request.question, expected.held(text))
        text, odds = self.server.complete_with_odds(prompt, max_tokens=_WORD_TOKENS, stop=["\n"])
        return LineReply(request.question, expected.chosen(odds) or expected.held(text))
