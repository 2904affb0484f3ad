"""Answers questions through an OpenAI-compatible server."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from dst_it.corpus import Domain
from dst_it.models.encoder import Encoder
from dst_it.models.server import Server
from dst_it.prompts import Format
from dst_it.tracking.questions import Question, Reply


class EndpointBackend:
    """Generation is free, since the API cannot feed slot names. An `encoder` fits prompts as training did."""

    def __init__(self, server: Server, format: Format, encoder: Encoder | None = None) -> None:
        self.server, self.format, self.encoder = server, format, encoder
        self.width = server.concurrency
        self.settings: dict[str, Any] = {"format": format.to_json(), "decoding": "free", "served_model": server.model}

    def reply(self, questions: Iterable[Question]) -> Iterator[Reply]:
        pool, sent = ThreadPoolExecutor(self.server.concurrency), deque[Future[Reply]]()
        try:
            for question in questions:
                sent.append(pool.submit(self._ask, question.domain, *self._prompt(question)))
                if len(sent) > 4 * self.server.concurrency:
                    yield sent.popleft().result()
            while sent:
                yield sent.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)

    def _prompt(self, question: Question) -> tuple[str, int]:
        if not self.encoder:
            return self.format.prompt(question.domain, question.history), 0
        prompt = self.encoder.prompt(question.domain, question.history, question.thread.dropped_turns)
        question.thread.dropped_turns = prompt.dropped_turns
        return prompt.text, prompt.dropped_turns

    def _ask(self, domain: Domain, prompt: str, dropped_turns: int) -> Reply:
        cue = self.encoder.after if self.encoder and not self.encoder.chat else None
        text = self.server.complete(prompt + (cue or ""), chat=cue is None, max_tokens=64 + 32 * len(domain.slots))
        return Reply(self.format.parse(domain, text), prompt, text, dropped_turns=dropped_turns)
