"""Turns a chat, in any of the shapes that people keep one, into turns."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from dst_it.corpus.dialogue import MAX_TURNS, MAX_UTTERANCE_CHARACTERS, Dialogue, Turn
from dst_it.errors import UserError

Chat = Dialogue | Mapping[str, Any] | Iterable[Mapping[str, Any] | Turn] | str
"""A `Dialogue`, chat messages, `{"system", "user"}` turns, a record that holds either, or one utterance."""

_USER = {"user", "customer", "human", "client", "usr"}
_AGENT = {"assistant", "agent", "bot", "model", "sys"}
_TOOLS = {"tool", "function"}

USER, AGENT, PROMPT = "user", "agent", "system prompt"
Entry = tuple[str, dict[str, Any]]
"""A message or a turn as it was written, and its place."""


@dataclass(frozen=True)
class Message:
    place: str
    role: str
    text: str
    state: Any = None


@dataclass(frozen=True)
class WrittenTurn:
    """A turn as a file gave it, with its labels not yet checked against a schema."""

    place: str
    system: str
    user: str
    state: Any = None


def to_turns(chat: Chat) -> tuple[Turn, ...]:
    if isinstance(chat, Dialogue):
        chat = chat.turns
    return tuple(Turn(turn.system, turn.user) for turn in written_turns(chat, "dialogue"))


def plain_text(text: str) -> str:
    """Without differences that cannot be seen, or the half of an emoji that JSON can carry and no tokenizer takes."""
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode()).replace("\N{NO-BREAK SPACE}", " ")


def lower_keys(record: Mapping[str, Any]) -> dict[str, Any]:
    return {str(key).strip().lower(): value for key, value in record.items()}


def written_turns(chat: Any, place: str) -> list[WrittenTurn]:
    return pair_up(entries_of(chat, place), place)


def entries_of(chat: Any, place: str) -> list[Entry]:
    if isinstance(chat, str):
        chat = [{"user": chat}]
    if isinstance(chat, Mapping):
        record = lower_keys(chat)
        chat = record.get("turns", record.get("messages"))
    if not isinstance(chat, Iterable) or isinstance(chat, str | Mapping):
        raise UserError(f'{place}: a dialogue needs a list of "turns" or "messages".')
    entries = []
    for number, entry in enumerate(chat, 1):
        fields = {"system": entry.system, "user": entry.user} if isinstance(entry, Turn) else entry
        if not isinstance(fields, Mapping):
            raise UserError(f'{place}, entry {number}: expected {{"role", "content"}} or {{"system", "user"}}.')
        entries.append((f"{place}, entry {number}", lower_keys(fields)))
    return entries


def spoken(entries: Iterable[Entry], prompts: bool = False) -> Iterator[Message]:
    """What the user and the agent said and, with `prompts`, the system prompts."""
    for where, entry in entries:
        if "user" in entry:
            system = next((entry[key] for key in ("system", "assistant", "agent") if key in entry), "")
            yield Message(where, AGENT, _text(system, where))
            yield Message(where, USER, _text(entry["user"], where), entry.get("state"))
            continue
        role = str(entry.get("role", entry.get("speaker", ""))).strip().lower()
        keys = [key for key in ("content", "text", "utterance") if key in entry]
        # "system" is the agent where a "speaker" is named, as in the corpora, and a system prompt where a "role" is.
        if role == "developer" or (role == "system" and "role" in entry):
            if prompts and keys:
                yield Message(where, PROMPT, _text(entry[keys[0]], where))
        elif role not in _TOOLS:
            if role not in _USER | _AGENT | {"system"} or not (keys or "tool_calls" in entry):
                raise UserError(f'{where}: expected a "role" of user or assistant with a "content", or a "user" text.')
            text = _text(entry[keys[0]], where) if keys else ""
            yield Message(where, USER if role in _USER else AGENT, text, entry.get("state"))


def pair_up(entries: list[Entry], place: str) -> list[WrittenTurn]:
    """One turn for each user utterance, with whatever the agent said since the last one."""
    turns: list[WrittenTurn] = []
    said: list[str] = []
    for message in spoken(entries):
        if message.role == USER:
            turns.append(WrittenTurn(message.place, " ".join(filter(None, said)), message.text, message.state))
            said = []
        elif message.state:
            raise UserError(f"{message.place}: the agent's message has labels; put them on the user's message.")
        else:
            said.append(message.text)
    if len(turns) > MAX_TURNS:
        raise UserError(f"{place}: {len(turns):,} turns is over the limit of {MAX_TURNS:,}; split the dialogue.")
    return turns


def _text(content: Any, place: str) -> str:
    if isinstance(content, list) and all(isinstance(part, Mapping) for part in content):
        content = " ".join(str(part["text"]) for part in content if "text" in part)
    if isinstance(content, Mapping | list):
        raise UserError(f"{place}: an utterance must be text.")
    text = "" if content is None else str(content).strip().replace("\r\n", "\n")
    if len(text) > MAX_UTTERANCE_CHARACTERS:
        raise UserError(f"{place}: an utterance is over the limit of {MAX_UTTERANCE_CHARACTERS:,} characters.")
    return plain_text(text)
