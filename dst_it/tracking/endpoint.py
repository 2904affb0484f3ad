"""Answers questions through an OpenAI-compatible server."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from dst_it.corpus import Domain
from dst_it.models.server import Server, ServerError
from dst_it.prompts import Reading
from dst_it.prompts.requests import LineRequest, LineResponse, Response, StateResponse
from dst_it.tracking.backend import NextRequest, PendingRequest, carryover_of

if TYPE_CHECKING:
    from dst_it.models.state_tokenizer import FittedPrompt

_SENTINEL = "<extra_id_"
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
            text = self.format.prompt(request.domain, request.history)
            return partial(self._state, request.domain, text, 0, completion=None)
        carryover = carryover_of(question.carryovers, request.domain)
        prompt = self.prompt_tokenizer.prompt(request.domain, request.history, carryover.dropped_turns)
        carryover.dropped_turns = prompt.dropped_turns
        completion = None if self._asks_in_chat else self._as_trained(prompt)
        return partial(self._state, request.domain, prompt.text, prompt.dropped_turns, completion)

    @cached_property
    def _asks_in_chat(self) -> bool:
        """Whether the server's use of the template gives the trained prompt. Some add a date, or open a thought."""
        wrapper = self.prompt_tokenizer
        if not wrapper.chat:
            return False
        messages = [{"role": "user", "content": "Hello"}]
        served = wrapper.tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        return served == f"{wrapper.before}Hello{wrapper.after}"

    def _as_trained(self, prompt: "FittedPrompt") -> str | list[int]:
        """What to send to `/completions`. Not every server takes token ids, so it is text wherever that is exact."""
        wrapper = self.prompt_tokenizer
        if not wrapper.chat:
            return prompt.text + wrapper.after
        added_by_server = wrapper.text(wrapper.ids("", special=True))
        text = (wrapper.before + prompt.text + wrapper.after).removeprefix(added_by_server)
        return text if wrapper.ids(text, special=True) == prompt.ids else prompt.ids

    def _state(
        self, domain: Domain, prompt: str, dropped_turns: int, completion: str | list[int] | None
    ) -> StateResponse:
        """Without a `completion` to go on from, `prompt` is sent as a user's message."""
        max_tokens = 64 + 32 * len(domain.slots)
        text = self.server.complete(completion or prompt, chat=completion is None, max_tokens=max_tokens)
        if _SENTINEL not in text and _SENTINEL in self.format.answer(domain, {}):
            raise ServerError(
                f"{self.server.url}: its reply has no {_SENTINEL}N>, by which the {self.format.name} format tells the "
                "slots apart; have the server keep special tokens, or track without --endpoint."
            )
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
