"""A model behind an OpenAI-compatible server."""

import itertools
import math
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from dst_it.errors import UserError, missing_extra

KEY_VARIABLE = "OPENAI_API_KEY"
_MOST_LOGPROBS = 5


class Server:
    def __init__(
        self,
        url: str,
        model: str,
        concurrency: int = 8,
        retries: int = 5,
        timeout: float = 300,
        key_variable: str = KEY_VARIABLE,
    ) -> None:
        try:
            import openai
        except ImportError:
            raise missing_extra("An endpoint", "endpoint") from None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.netloc or "@" in parts.netloc or parts.query:
            raise UserError(f"the endpoint must look like http://localhost:8000/v1; a key goes in ${key_variable}.")
        self.url = url if parts.path.strip("/") else url.rstrip("/") + "/v1"
        self.model, self.concurrency, self._key_variable = model, concurrency, key_variable
        key = os.environ.get(key_variable, "").strip() or "unset"
        self._client = openai.OpenAI(base_url=self.url, api_key=key, max_retries=retries, timeout=timeout)

    def complete(self, prompt: str, chat: bool, **settings: Any) -> str:
        """At temperature 0, unless `settings` has another."""
        options: dict[str, Any] = {"model": self.model, "temperature": 0, **settings}
        with self._failures():
            if not chat:
                return self._client.completions.create(prompt=prompt, **options).choices[0].text or ""
            reply = self._client.chat.completions.create(messages=[{"role": "user", "content": prompt}], **options)
            return reply.choices[0].message.content or ""

    def complete_with_odds(self, prompt: str, **settings: Any) -> tuple[str, dict[str, float]]:
        """A plain completion, and the probabilities of its likeliest first tokens, which some servers leave out."""
        options: dict[str, Any] = {"model": self.model, "temperature": 0, "logprobs": _MOST_LOGPROBS, **settings}
        with self._failures():
            choice = self._client.completions.create(prompt=prompt, **options).choices[0]
            first = choice.logprobs.top_logprobs[0] if choice.logprobs and choice.logprobs.top_logprobs else {}
            return choice.text or "", {token: math.exp(score) for token, score in first.items()}

    @contextmanager
    def _failures(self) -> Iterator[None]:
        import openai

        try:
            yield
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

    def as_completed(self, prompts: Iterable[str], chat: bool, **settings: Any) -> Iterator[tuple[str, str]]:
        """(prompt, text) in any order. After a failure or Ctrl-C, what is under way, and so paid for, still arrives."""
        waiting, sent, failure = iter(prompts), dict[Future[str], str](), None
        with ThreadPoolExecutor(self.concurrency) as pool:
            while True:
                for prompt in () if failure else itertools.islice(waiting, self.concurrency - len(sent)):
                    sent[pool.submit(self.complete, prompt, chat, **settings)] = prompt
                if not sent:
                    break
                try:
                    for future in wait(sent, return_when=FIRST_COMPLETED).done:
                        yield sent.pop(future), future.result()
                except (UserError, KeyboardInterrupt) as error:
                    if failure and isinstance(error, KeyboardInterrupt):
                        raise
                    failure = failure or error
        if failure:
            raise failure
