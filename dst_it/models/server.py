"""A model behind an OpenAI-compatible server."""

import itertools
import logging
import math
import os
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from dst_it.errors import UserError, missing_extra

if TYPE_CHECKING:
    from httpx2 import URL, Request
    from openai.types.chat.chat_completion import Choice

log = logging.getLogger(__name__)

OPENAI_KEY_VARIABLE = "OPENAI_API_KEY"
TIMEOUT = 300.0

_OPENAI_URL = re.compile(r"https://([a-z]+\.)?api\.openai\.com(:443)?(/.*)?", re.IGNORECASE | re.ASCII)
_PLAIN_HEADERS = {"accept", "accept-encoding", "connection", "content-length", "content-type", "host", "user-agent"}
_CUT_OFF = ("length", "max_tokens", "model_length")
_BROKEN_OFF = ("content_filter", "abort", "error")
_STATUSES_ABOUT_THE_PROMPT = (400, 413, 422)
_MOST_LOGPROBS = 5
_UNSUPPORTED = re.compile(r"Unsupported (?:parameter|value)\W+(max_tokens|temperature)\b")
_REASONING_TOKENS = 16_000
_WITHOUT = {
    "max_tokens": f"it gets max_completion_tokens, with {_REASONING_TOKENS:,} more to reason in",
    "temperature": "it samples, and its replies may differ from run to run",
}


class ServerError(UserError):
    """A failure of the server, its address or its key, which any other prompt would meet too."""


def key_variable_for(url: str, named: str | None = None) -> str | None:
    """The environment variable whose key goes to `url`: the `named` one, or else OpenAI's for OpenAI alone."""
    return named or (OPENAI_KEY_VARIABLE if _OPENAI_URL.fullmatch(url) else None)


class Server:
    """A client for one model. It connects at its first request.

    Args:
        url: Such as `http://localhost:8000/v1`.
        model: The server's name for the model.
        concurrency: The most requests under way at once.
        retries: How often a time-out, a lost connection, a 429 or a 5xx is retried.
        timeout: Seconds to wait for a reply.
        key_variable: The environment variable that holds the key. Without it, only OpenAI gets a key.
    """

    def __init__(
        self,
        url: str,
        model: str,
        concurrency: int = 8,
        retries: int = 5,
        timeout: float = TIMEOUT,
        key_variable: str | None = None,
    ) -> None:
        try:
            import openai
        except ImportError:
            raise missing_extra("An endpoint", "endpoint") from None
        if not 0 < timeout < math.inf:
            raise UserError(f"the timeout is a number of seconds above 0, not {timeout}.")
        self.url = _base_url(url)
        self.model, self.concurrency, self._timeout = model, concurrency, timeout
        self._key_variable = key_variable_for(self.url, key_variable)
        self._key = os.environ.get(self._key_variable, "").strip() if self._key_variable else ""
        self._is_trusted_as_openai = OPENAI_KEY_VARIABLE in (self._key_variable, key_variable_for(self.url))
        self._unsupported: set[str] = set()
        self._client = openai.OpenAI(
            base_url=self.url,
            api_key=self._key or "unset",
            max_retries=retries,
            timeout=timeout,
            http_client=openai.DefaultHttpxClient(event_hooks={"request": [self._withhold_credentials]}),
        )

    def complete(self, prompt: str | list[int], chat: bool, may_be_cut: bool = False, **settings: Any) -> str:
        """Ask for one reply. One that is null, filtered or cut off raises a `UserError`.

        Args:
            prompt: The text or the token ids to go on from, or the user's message.
            chat: Whether to ask through `/chat/completions` rather than `/completions`.
            may_be_cut: Whether the start of a reply will do, because `max_tokens` is meant to end it.
            settings: The API's parameters. The temperature is 0 unless it is given.
        """
        options: dict[str, Any] = {"model": self.model, "temperature": 0, **settings}
        with self._failures():
            if chat:
                reply, options = self._chat(prompt, options)
                return self._whole(reply.message.content, reply.finish_reason, may_be_cut, options)
            choice = self._client.completions.create(prompt=prompt, **options).choices[0]
            return self._whole(choice.text, choice.finish_reason, may_be_cut, options)

    def complete_with_odds(self, prompt: str, **settings: Any) -> tuple[str, dict[str, float]]:
        """The start of a completion, and the probabilities of its likeliest first tokens if the server gives them."""
        options: dict[str, Any] = {"model": self.model, "temperature": 0, "logprobs": _MOST_LOGPROBS, **settings}
        with self._failures():
            choice = self._client.completions.create(prompt=prompt, **options).choices[0]
            text = self._whole(choice.text, choice.finish_reason, True, options)
            first = choice.logprobs.top_logprobs[0] if choice.logprobs and choice.logprobs.top_logprobs else {}
            return text, {token: math.exp(score) for token, score in first.items()}

    def as_completed(self, prompts: Iterable[str], chat: bool, **settings: Any) -> Iterator[tuple[str, str]]:
        """(prompt, text) in any order, where `max_tokens` is meant to end a long reply.

        After a failure or Ctrl-C, what is under way, and so paid for, still arrives.
        """
        waiting, sent, failure = iter(prompts), dict[Future[str], str](), None
        with ThreadPoolExecutor(self.concurrency) as pool:
            while True:
                for prompt in () if failure else itertools.islice(waiting, self.concurrency - len(sent)):
                    sent[pool.submit(self.complete, prompt, chat, may_be_cut=True, **settings)] = prompt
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

    def _chat(self, prompt: str | list[int], wanted: dict[str, Any]) -> tuple["Choice", dict[str, Any]]:
        """The reply, and the options that got it. Reasoning models refuse some, which are then left out for good."""
        import openai

        messages: Any = [{"role": "user", "content": prompt}]
        while True:
            options = {name: value for name, value in wanted.items() if name not in self._unsupported}
            if "max_tokens" in wanted and "max_tokens" not in options:
                options["max_completion_tokens"] = wanted["max_tokens"] + _REASONING_TOKENS
            try:
                return self._client.chat.completions.create(messages=messages, **options).choices[0], options
            except openai.BadRequestError as error:
                refused = _UNSUPPORTED.search(error.message)
                if not refused or refused[1] not in options:
                    raise
                if refused[1] not in self._unsupported:
                    self._unsupported.add(refused[1])
                    log.warning('"%s" refuses our %s, so %s.', self.model, refused[1], _WITHOUT[refused[1]])

    def _withhold_credentials(self, request: "Request") -> None:
        """The client adds an organisation, a project and other headers from $OPENAI_*, whatever the host.

        This runs before each request, and again before each redirect is followed.
        """
        is_redirected = _origin(request.url) != _origin(self._client.base_url)
        if is_redirected or not self._is_trusted_as_openai:
            for name in set(request.headers) - _PLAIN_HEADERS:
                del request.headers[name]
            if self._key and not is_redirected:
                request.headers["Authorization"] = f"Bearer {self._key}"

    def _whole(self, text: str | None, finish_reason: str | None, may_be_cut: bool, options: dict[str, Any]) -> str:
        about = f'{self.url}: a reply of "{self.model}"'
        if finish_reason in _BROKEN_OFF:
            raise UserError(f"{about} was ended by the server ({finish_reason}); see its filter's settings or its log.")
        if finish_reason in _CUT_OFF:
            # Some servers go on past a stop string, and what comes before that is whole.
            has_ended = any(stop in (text or "") for stop in options.get("stop", ()))
            if not text or not (may_be_cut or has_ended):
                allowed = options.get("max_tokens", options.get("max_completion_tokens"))
                raise UserError(
                    f"{about} was cut off, with {allowed} tokens allowed; check the prompt format "
                    "and the server's context length, and turn any reasoning off."
                )
        if not isinstance(text, str):
            raise UserError(f"{about} has no text; check that the model does not refuse, reason or call a tool.")
        return text

    @contextmanager
    def _failures(self) -> Iterator[None]:
        import openai

        try:
            yield
        except (openai.AuthenticationError, openai.PermissionDeniedError):
            if self._key_variable:
                raise ServerError(f"{self.url}: refused the key; put a valid one in ${self._key_variable}.") from None
            raise ServerError(
                f"{self.url}: wants a key, and ${OPENAI_KEY_VARIABLE} goes only to OpenAI unless it is named; "
                "name the key's variable with --key-variable, or key_variable in Python or a grid."
            ) from None
        except openai.APITimeoutError:
            raise ServerError(
                f"{self.url}: no answer within {self._timeout:g} s, even after retrying; check that the server is "
                "running, or raise --timeout."
            ) from None
        except openai.APIConnectionError:
            raise ServerError(
                f"{self.url}: no answer, even after retrying; check that the server is running."
            ) from None
        except openai.APIError as error:
            status = getattr(error, "status_code", "")
            said = f"{status} {error.body or error.message}"
            said = " ".join(said.replace(self._client.api_key, "***").split())
            kind = UserError if status in _STATUSES_ABOUT_THE_PROMPT else ServerError
            raise kind(f'{self.url}: the request for model "{self.model}" failed: {said:.300}') from None
        except (AttributeError, IndexError, TypeError, ValueError):
            raise ServerError(f"{self.url}: its reply is not an OpenAI-style completion; check the address.") from None


def _base_url(url: str) -> str:
    """It is stored with results, so it may have none of the parts that can hold a key."""
    if not re.fullmatch(r"(?i:https?)://[^\s/@?#]+(/[^\s?#]*)?", url):
        raise UserError("the endpoint must look like http://localhost:8000/v1; name a key with --key-variable.")
    return url if urlsplit(url).path.strip("/") else url.rstrip("/") + "/v1"


def _origin(url: "URL") -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port
