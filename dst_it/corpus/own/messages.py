"""Turns a chat, in any of the shapes that people keep one, into turns."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from dst_it.corpus.dialogue import MAX_TURNS, MAX_UTTERANCE_CHARACTERS, Dialogue, Turn
from dst_it.corpus.own.ambiguity import require_one_reading
from dst_it.corpus.own.entries import (
    AGENT_ROLES,
    PROMPT_ROLES,
    TEXT_FIELDS,
    TOOL_ROLES,
    USER_ROLES,
    Entry,
    content_text,
    entries_of,
    first_of,
    has_tool_result,
    is_constant,
    role_of,
    spoken_fields,
)
from dst_it.corpus.own.plain import plain_text
from dst_it.errors import UserError

Chat = Dialogue | Mapping[str, Any] | Iterable[Any] | str
"""A `Dialogue`, chat messages, `{"system", "user"}` turns, a record that holds either, or one utterance."""

USER, AGENT, PROMPT = "user", "agent", "system prompt"

# Open models' chat templates write thoughts and tools into a message's text.
_NOT_SPOKEN = re.compile(r"<(think|thinking|tool_call|tool_response)>(?:(?!<\1>).)*?</\1>", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Message:
    place: str
    role: str
    text: str
    state: Any = None


@dataclass(frozen=True, slots=True)
class WrittenTurn:
    """A turn as a file gave it, with its labels not yet checked against a schema."""

    place: str
    system: str
    user: str
    state: Any = None


def to_turns(chat: Chat) -> tuple[Turn, ...]:
    """The turns of a chat in any shape that docs/dialogues.md lists, without labels."""
    if isinstance(chat, Dialogue):
        chat = chat.turns
    messages = spoken(entries_of(chat, "dialogue"))
    return tuple(Turn(turn.system, turn.user) for turn in pair_up(messages, "dialogue"))


def spoken(entries: list[Entry]) -> Iterator[Message]:
    """What the user and the agent said, and the system prompts, in order. What tools did is left out."""
    roles = [_role(entry) for entry in entries]
    require_one_reading(entries)
    unspoken = _unspoken_field(entries)
    has_agent = not AGENT_ROLES.isdisjoint(roles)
    user_has_spoken = False
    for entry, role in zip(entries, roles, strict=True):
        if role is None:
            yield from _turn_messages(entry, unspoken)
        elif role == "system" and not has_agent and (user_has_spoken or entry.fields.get("speaker") is not None):
            # The corpora, whose entries name a "speaker", call the agent "system", and it may speak first.
            yield from _message(entry, AGENT)
        elif role in PROMPT_ROLES:
            yield Message(entry.place, PROMPT, _prompt(entry))
        elif role not in TOOL_ROLES:
            yield from _message(entry, USER if role in USER_ROLES else AGENT)
        user_has_spoken = user_has_spoken or role is None or role in USER_ROLES


def pair_up(messages: Iterable[Message], place: str) -> list[WrittenTurn]:
    """One turn for each user utterance, with whatever the agent said since the last one."""
    turns: list[WrittenTurn] = []
    said: list[str] = []
    for message in messages:
        if message.role == USER:
            turns.append(WrittenTurn(message.place, " ".join(filter(None, said)), message.text, message.state))
            said = []
        elif message.role == AGENT:
            said.append(message.text)
    if len(turns) > MAX_TURNS:
        raise UserError(f"{place}: {len(turns):,} turns is over the limit of {MAX_TURNS:,}; split the dialogue.")
    return turns


def _role(entry: Entry) -> str | None:
    """A message's role, or None for a whole turn. In a message, `user` says who wrote it."""
    fields, role = entry.fields, role_of(entry.fields)
    has_text = any(name in fields for name in TEXT_FIELDS)
    calls_tool = "toolcalls" in fields or "functioncall" in fields
    if role in TOOL_ROLES or role in PROMPT_ROLES or (role in USER_ROLES | AGENT_ROLES and (has_text or calls_tool)):
        return role
    system, user, agent = spoken_fields(tuple(fields))
    text = next((name for name in TEXT_FIELDS if fields.get(name)), None)
    if not user or (role and text):
        raise UserError(f'{entry.place}: expected a "role" of user or assistant with a "content", or a "user" text.')
    if text and not system and not agent:
        raise UserError(
            f'{entry.place}: the utterance may be "{user}" or "{text}"; '
            f'add a "role" to have "{text}" read, or remove "{text}".'
        )
    return None


def _message(entry: Entry, role: str) -> Iterator[Message]:
    content = first_of(TEXT_FIELDS, entry.fields)
    if role == AGENT:
        yield Message(entry.place, role, _agent_utterance(content, entry.place), entry.fields.get("state"))
    elif not is_only_tool_result(content, entry.place):
        yield Message(entry.place, role, _utterance(content, entry.place), entry.fields.get("state"))


def is_only_tool_result(content: Any, place: str) -> bool:
    """Whether a message in the user's role was written by a tool."""
    text = content_text(content, place).strip()
    if text.startswith("<tool_response>"):
        return not _NOT_SPOKEN.sub("", text).strip()
    return not text and has_tool_result(content)


def _unspoken_field(entries: list[Entry]) -> str | None:
    """Where turns have both a `system` and an agent's field, one that never changes is a name or a system prompt."""
    system, _, agent = spoken_fields(tuple(entries[0].fields) if entries else ())
    if not system or not agent:
        return None
    if agent == "agent" and is_constant(agent, entries):
        return agent
    return system if is_constant(system, entries) else None


def _turn_messages(entry: Entry, unspoken: str | None) -> Iterator[Message]:
    """`system` precedes the user wherever it is written. The agent's field is read where it stands."""
    place, fields = entry
    system, user, agent = spoken_fields(tuple(fields))
    if system and system == unspoken:
        yield Message(place, PROMPT, _tidy(content_text(fields[system], place)))
    elif system:
        yield Message(place, AGENT, _utterance(fields[system], place))
    for name, content in fields.items():
        if name == user:
            yield Message(place, USER, _utterance(content, place), fields.get("state"))
        elif name == agent and name != unspoken:
            yield Message(place, AGENT, _agent_utterance(content, place))


def _prompt(entry: Entry) -> str:
    """A system prompt is no utterance, so it may be of any length."""
    return _tidy(content_text(first_of(TEXT_FIELDS, entry.fields), entry.place))


def _agent_utterance(content: Any, place: str) -> str:
    return _utterance(_NOT_SPOKEN.sub("", content_text(content, place)), place)


def _utterance(content: Any, place: str) -> str:
    text = _tidy(content_text(content, place))
    if len(text) > MAX_UTTERANCE_CHARACTERS:
        raise UserError(f"{place}: an utterance is over the limit of {MAX_UTTERANCE_CHARACTERS:,} characters.")
    return text


def _tidy(text: str) -> str:
    return plain_text(text.strip().replace("\r\n", "\n"))
