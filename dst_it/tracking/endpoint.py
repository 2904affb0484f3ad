"""Answers questions through an OpenAI-compatible server."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

from dst_it.corpus import Domain
from dst_it.errors import UserError, missing_extra
from dst_it.models.encoder import Encoder
from dst_it.prompts import Format
from dst_it.tracking.questions import Question, Reply

KEY_VARIABLE = "OPENAI_API_KEY"


class EndpointBackend:
    """Generation is free, since the API cannot feed slot names. An `encoder` fits prompts as training did."""

    def __init__(
        self,
        url: str,
        model: str,
        format: Format,
        encoder: Encoder | None = None,
        concurrency: int = 8,
        retries: int = 5,
        timeout: float = 300,
        key_variable: str = KEY_VARIABLE,
    ) -> None:
        try:
            import openai
        except ImportError:
            raise missing_extra("--endpoint", "endpoint") from None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.netloc or "@" in parts.netloc or parts.query:
            raise UserError(f"the endpoint must look like http://localhost:8000/v1; a key goes in ${key_variable}.")
        self.url = url if parts.path.strip("/") else url.rstrip("/") + "/v1"
        self.model, self.format, self.encoder, self.concurrency = model, format, encoder, concurrency
        self._key_variable = key_variable
        key = os.environ.get(key_variable, "").strip() or "unset"
        self._client = openai.OpenAI(base_url=self.url, api_key=key, max_retries=retries, timeout=timeout)
        self.settings: dict[str, Any] = {"format": format.to_json(), "decoding": "free", "served_model": model}

    def reply(self, questions: Iterable[Question]) -> Iterator[Reply]:
        pool, sent = ThreadPoolExecutor(self.concurrency), deque[Future[Reply]]()
        try:
            for question in questions:
                sent.append(pool.submit(self._ask, question.domain, *self._prompt(question)))
                if len(sent) > 4 * self.concurrency:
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
        import openai

        options: dict[str, Any] = {"model": self.model, "temperature": 0, "max_tokens": 64 + 32 * len(domain.slots)}
        try:
            if self.encoder and not self.encoder.chat:
                text = self._client.completions.create(prompt=prompt + self.encoder.after, **options).choices[0].text
            else:
                chat = self._client.chat.completions.create(messages=[{"role": "user", "content": prompt}], **options)
                text = chat.choices[0].message.content
        except (openai.AuthenticationError, openai.PermissionDeniedError):
            raise UserError(f"{self.url}: refused the key; put a valid one in ${self._key_variable}.") from None
        except openai.APIConnectionError:
            raise UserError(f"{self.url}: no answer, even after retrying; check that the server is running.") from None
        except openai.APIError as error:
            said = f"{getattr(error, 'status_code', '')} {error.body or error.message}"
            said = " ".join(said.replace(self._client.api_key, "***").split())
            raise UserError(f'{self.url}: the request for model "{self.model}" failed: {said:.300}') from None
        except (AttributeError, IndexError, TypeError, ValueError):
            raise UserError(f"{self.url}: its reply is not an OpenAI-style completion; check the address.") from None
        return Reply(self.format.parse(domain, text or ""), dropped_turns=dropped_turns)
