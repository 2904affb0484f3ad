"""The bodies of the server's requests and replies, and the checks that make a job of a request."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dst_it.corpus import Schema, State, Turn
from dst_it.corpus.arguments import find_slot, slot_value
from dst_it.corpus.dates import as_day
from dst_it.corpus.dialogue import MAX_TURNS
from dst_it.corpus.own.messages import to_turns
from dst_it.errors import UserError
from dst_it.tracking.memory import Held, HeldValues

MAX_MESSAGES = 10 * MAX_TURNS
"""A turn may come with many calls of tools."""

_FIELDS = '{"messages": [...]}, with any of "schema", "known" and "today"'


class TrackRequest(BaseModel):
    model_config = ConfigDict(
        strict=True,
        extra="forbid",
        json_schema_extra={"examples": [{"messages": [{"role": "user", "content": "Two oak desks, please."}]}]},
    )

    messages: list[Any] = Field(
        max_length=MAX_MESSAGES, description='The whole dialogue: {"role", "content"} messages, oldest first.'
    )
    tracked_schema: Any = Field(
        None,
        alias="schema",
        title="Schema",
        description="Domains and slots, tool definitions or a JSON Schema, in place of the server's own schema.",
    )
    known: dict[str, dict[str, Any]] | None = Field(
        None, description="A state to start from, as {domain: {slot: value}}. A value holds until the user changes it."
    )
    today: str | None = Field(
        None, description='The day of the dialogue, such as 2027-03-25. It makes an ISO date of "tomorrow".'
    )


class TrackReply(BaseModel):
    state: State = Field(description="{domain: {slot: value}} after the last user message, without empty slots.")
    confidence: dict[str, dict[str, float]] = Field(description="{domain: {slot: probability}}, empty slots included.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause, and what to do about it.")


@dataclass(frozen=True)
class TrackJob:
    schema: Schema
    turns: tuple[Turn, ...]
    known: HeldValues
    today: date | None


def read_job(body: object, schema: Schema) -> TrackJob:
    """Check a request.

    Args:
        body: Its JSON value.
        schema: The server's own, for a request that brings none.

    Returns:
        What it asks for. Anything wrong with it raises a `UserError`.
    """
    request = _checked(body)
    try:
        if request.tracked_schema is not None:
            schema = Schema.from_dict(request.tracked_schema)
        today = as_day(request.today)
        return TrackJob(schema, to_turns(request.messages), _known(request.known or {}, schema, today), today)
    except RecursionError:
        raise UserError("the body is nested too deeply.") from None


def _checked(body: object) -> TrackRequest:
    try:
        return TrackRequest.model_validate(body)
    except ValidationError as error:
        fault = error.errors()[0]
    if not fault["loc"]:
        raise UserError(f"the body must be {_FIELDS}.")
    place = ".".join(map(str, fault["loc"]))
    raise UserError(f"{place:.80}: {fault['msg']}; the body is {_FIELDS}.")


def _known(state: dict[str, dict[str, Any]], schema: Schema, today: date | None) -> HeldValues:
    """A typed slot may hold any text, since a state that the server gave may come back as what is known."""
    held: dict[str, dict[str, Held]] = {}
    try:
        for name, slots in state.items():
            domain = schema[name]
            for slot_name, value in slots.items():
                slot = find_slot(domain, slot_name)
                held.setdefault(domain.name, {})[slot.name] = Held(slot_value(slot, value, today, keep_text=True))
    except UserError as error:
        raise UserError(f"known: {error}") from None
    return held
