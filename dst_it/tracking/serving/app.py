"""The HTTP routes. No utterance is logged here, and so no error's message is either, since one may quote it."""

import asyncio
import hmac
import json
import logging
import traceback
from collections.abc import AsyncIterator
from concurrent.futures import Future
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response, Security
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer
from starlette.requests import ClientDisconnect

from dst_it import __version__
from dst_it.corpus import Schema
from dst_it.corpus.own.plain import without_surrogates
from dst_it.errors import UserError
from dst_it.files import MB, parse_json
from dst_it.models.server import ServerError
from dst_it.tracking.memory import Memory, state_of
from dst_it.tracking.serving import MAX_REQUESTS
from dst_it.tracking.serving.bodies import Refusal, TrackJob, TrackReply, TrackRequest, read_job
from dst_it.tracking.serving.caches import TextCaches
from dst_it.tracking.serving.worker import Worker
from dst_it.tracking.tracker import Tracker

log = logging.getLogger(__name__)

MAX_BODY_BYTES = 4 * MB
BODY_SECONDS = 30

_REFUSALS = {
    400: "The body is not JSON.",
    401: "The server has a token, and the request lacks it.",
    408: f"The body did not arrive within {BODY_SECONDS} seconds.",
    413: f"The body is over {MAX_BODY_BYTES // MB} MB.",
    422: "The dialogue, schema, known state or day cannot be used.",
    502: "The model is behind another server, which failed.",
    503: "The queue is full. Try again shortly.",
}


def create_app(
    tracker: Tracker, schema: Schema, *, token: str | None = None, max_requests: int = MAX_REQUESTS
) -> FastAPI:
    """Make the ASGI application that `dst-it serve` runs.

    Args:
        tracker: The model.
        schema: What to track for a request that brings no schema.
        token: If given, `POST /track` needs it as a bearer token.
        max_requests: How many requests may be under way or waiting. One more gets a 503.

    Returns:
        The application. Its lifespan starts and stops the thread that runs the model.
    """
    route = _TrackRoute(tracker, schema, token, max_requests)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with route.worker:
            yield

    async def health() -> dict[str, str]:
        """Answers once the model is loaded, however busy it is."""
        return {"status": "ok"}

    app = FastAPI(title="dst-it", summary="Dialogue state tracking.", version=__version__, lifespan=lifespan)
    # The route reads its own body, to bound it. So the description of that body is added here.
    body = {"required": True, "content": {"application/json": {"schema": TrackRequest.model_json_schema()}}}
    app.post(
        "/track",
        operation_id="track",
        response_model=TrackReply,
        responses={status: {"model": Refusal, "description": text} for status, text in _REFUSALS.items()},
        dependencies=[Security(HTTPBearer(auto_error=False))] if token else [],
        openapi_extra={"requestBody": body},
    )(route.track)
    app.get("/health", operation_id="health")(health)
    return app


class _TrackRoute:
    def __init__(self, tracker: Tracker, schema: Schema, token: str | None, max_requests: int) -> None:
        self.schema, self.token, self.max_requests = schema, token, max_requests
        self.worker = Worker(tracker)
        self.text_caches = TextCaches(tracker.backend)
        self.requests = 0

    async def track(self, request: Request) -> Response:
        """The state after a dialogue's last user message. Send the whole dialogue: only its new turns are tracked."""
        self._require_token(request)
        if self.requests >= self.max_requests:
            cause = f"the queue is full, with {self.requests} requests; try again shortly."
            raise HTTPException(503, cause, {"Retry-After": "1"})
        self.requests += 1
        try:
            return await self._reply(request)
        except HTTPException:
            raise
        except ClientDisconnect:
            return Response(status_code=499)  # Nobody reads it.
        except UserError as error:
            raise HTTPException(
                502 if isinstance(error, ServerError) else 422, without_surrogates(str(error))
            ) from None
        except Exception as error:
            frames = "".join(traceback.format_tb(error.__traceback__))
            log.error("A request failed with %s, at:\n%s", type(error).__name__, frames)
            raise HTTPException(500, "the server failed; its log says where.") from None
        finally:
            self.requests -= 1

    def _require_token(self, request: Request) -> None:
        if not self.token:
            return
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        is_right = hmac.compare_digest(given.strip().encode("latin-1"), self.token.encode())
        if not is_right or scheme.lower() != "bearer":
            cause = 'the token is missing or wrong; send the header "Authorization: Bearer TOKEN".'
            raise HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})

    async def _reply(self, request: Request) -> Response:
        body = await _body(request)
        try:
            job, future = await run_in_threadpool(self._submit, body)
            memory = await _unless_disconnected(future, request)
        finally:
            self.text_caches.count(len(body))
        state = state_of(memory, job.schema, job.known, job.today)
        return Response(json.dumps({"state": state, "confidence": state.confidence}), media_type="application/json")

    def _submit(self, body: bytes) -> tuple[TrackJob, Future[Memory]]:
        job = read_job(_json(body), self.schema)
        return job, self.worker.submit(job.schema, job.turns)


async def _body(request: Request) -> bytes:
    _require_size(int(request.headers.get("Content-Length", 0)))
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _require_size(len(body))
    except TimeoutError:
        raise HTTPException(408, f"the body did not arrive within {BODY_SECONDS} seconds.") from None
    return bytes(body)


def _require_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(
            413, f"the body is over the limit of {MAX_BODY_BYTES // MB} MB; leave out images and files."
        )


def _json(body: bytes) -> Any:
    try:
        return parse_json(body.decode("utf-8-sig"), "the body")
    except UnicodeDecodeError:
        raise HTTPException(400, "the body is not UTF-8 text.") from None
    except UserError as error:
        raise HTTPException(400, str(error)) from None


async def _unless_disconnected(future: Future[Memory], request: Request) -> Memory:
    """The job's result. If the client leaves first, the job is cancelled."""
    result = asyncio.wrap_future(future)
    disconnect = asyncio.ensure_future(request.receive())  # After the body, no other message can come.
    either: list[asyncio.Future[Any]] = [result, disconnect]
    try:
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not result.done():
            raise ClientDisconnect
        return result.result()
    finally:
        result.cancel()
        disconnect.cancel()
