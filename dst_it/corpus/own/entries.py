"""The shapes in which other tools save a chat. An entry is one item of a chat: a message, or a whole turn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Number
from typing import Any, NamedTuple

from dst_it.corpus.dialogue import Turn
from dst_it.corpus.own.plain import field_name, is_nan
from dst_it.errors import UserError

CHAT_FIELDS = ("turns", "messages", "conversations", "conversation", "contents", "chatmessages")
ROLE_FIELDS = ("role", "speaker", "from", "sender", "author")
TEXT_FIELDS = ("content", "text", "utterance", "message", "value", "parts")
SPLIT_FIELDS = ("split", "datasplit")
TIME_FIELDS = ("timestamp", "createdat", "sentat")
REQUEST_FIELDS = (*TEXT_FIELDS, "question", "query", "prompt", "input")
"""Beside one of these, a bare `user` may be a name."""

USER_ROLES = {"user", "customer", "human", "client", "usr", "enduser", "visitor", "caller"}
AGENT_ROLES = {
    *("assistant", "agent", "operator", "bot", "chatbot", "sys"),
    *("model", "ai", "gpt", "chatgpt", "bing", "bard"),
}
PROMPT_ROLES = {"system", "developer"}
TOOL_ROLES = {
    *("tool", "toolcall", "toolresult", "toolresponse", "observation", "reasoning", "ipython"),
    *("function", "functioncall", "functioncalloutput", "functionresponse"),
}
ROLES = USER_ROLES | AGENT_ROLES | PROMPT_ROLES | TOOL_ROLES


def _fields_for(*speakers: str) -> tuple[str, ...]:
    """The bare name comes last: beside `user_message`, `user` says who wrote it."""
    endings = ("message", "text", "utterance", "transcript", "input", "response", "reply", "")
    return tuple(speaker + ending for speaker in speakers for ending in endings)


SYSTEM_FIELDS = _fields_for("system")
USER_FIELDS = _fields_for("user", "customer", "human", "client")
AGENT_FIELDS = _fields_for("assistant", "agent", "bot", "chatbot", "ai", "gpt")
_ANSWER_FIELDS = ("response", "reply", "answer")


class Entry(NamedTuple):
    place: str
    fields: dict[str, Any]
    """By `field_name`, in the order in which they were written."""


@dataclass(frozen=True, slots=True)
class WrittenDialogue:
    """A dialogue as its source gave it, with nothing checked yet."""

    id: str
    place: str
    entries: list[Entry]
    domains: Any = None
    split: Any = None
    is_convlab: bool = False


def first_of(names: Iterable[str], fields: Mapping[str, Any]) -> Any:
    """The value of the first of `names` that has one. A data set gives None to every field that a record lacks."""
    return next((fields[name] for name in names if fields.get(name) is not None), None)


def fields_of(record: Mapping[Any, Any]) -> dict[str, Any]:
    return {field_name(key): None if is_nan(value) else value for key, value in record.items()}


def entries_of(chat: Any, place: str) -> list[Entry]:
    """The entries of a list, of a record that holds one, or of one utterance."""
    entries = []
    if isinstance(chat, str):
        chat = [{"user": chat}]
    if isinstance(chat, Mapping):
        record = fields_of(chat)
        chat = first_of(CHAT_FIELDS, record)
        if isinstance(record.get("system"), str):  # Anthropic keeps the system prompt beside the messages.
            entries.append(Entry(place, {"role": "developer", "content": record["system"]}))
    if not isinstance(chat, Iterable) or isinstance(chat, str | Mapping):
        raise UserError(f'{place}: a dialogue needs a list of "turns" or "messages".')
    return entries + [_entry(item, f"{place}, entry {number}") for number, item in enumerate(chat, 1)]


def _entry(item: Any, place: str) -> Entry:
    if isinstance(item, Turn):
        return Entry(place, {"system": item.system, "user": item.user})
    if hasattr(item, "model_dump"):  # A message of LangChain's, OpenAI's or Anthropic's library.
        item = item.model_dump()
    if not isinstance(item, Mapping):
        raise UserError(f'{place}: expected {{"role", "content"}} or {{"system", "user"}}.')
    fields = fields_of(item)
    # LangChain's `dumpd` names the message's class, and its `messages_to_dict` the type.
    if fields.get("lc") and isinstance(fields.get("kwargs"), Mapping) and isinstance(fields.get("id"), list):
        return Entry(place, fields | {"type": "".join(map(str, fields["id"][-1:]))} | fields_of(fields["kwargs"]))
    if fields.get("type") and isinstance(fields.get("data"), Mapping) and "content" in fields["data"]:
        return Entry(place, fields | fields_of(fields["data"]))
    return Entry(place, fields)


def role_of(fields: Mapping[str, Any]) -> str | None:
    """Who an entry says it is from. Many things have a `type`, so that counts only where it is a role."""
    role = first_of(ROLE_FIELDS, fields)
    if role is not None:
        return field_name(role)
    if fields.get("type") is None:
        return None
    role = field_name(fields["type"]).removesuffix("chunk").removesuffix("message")
    # OpenAI's Responses give each tool's items a type of their own, such as web_search_call.
    if role.endswith(("call", "calloutput")) and fields.keys().isdisjoint((*USER_FIELDS, *TEXT_FIELDS)):
        return "tool"
    return role if role in ROLES else None


@lru_cache(maxsize=256)
def spoken_fields(names: tuple[str, ...]) -> tuple[str | None, str | None, str | None]:
    """Which of a turn's fields hold the system's words, the user's and the agent's."""

    def found(spellings: Iterable[str]) -> str | None:
        return next((name for name in spellings if name in names), None)

    system, user = found(SYSTEM_FIELDS), found(USER_FIELDS)
    answer = None if system else found(_ANSWER_FIELDS)
    agent = found(AGENT_FIELDS)
    if system == "system" and "user" in names and not agent:  # dst-it's own shape, whatever else stands beside it.
        return system, "user", None
    # Beside `customer_message` and `reply`, `agent` says who replied.
    is_a_name = answer and agent == "agent" and user not in USER_ROLES
    return system, user, answer if is_a_name else agent or answer


def is_constant(name: str, entries: list[Entry]) -> bool:
    """Whether there are several entries, and this field is the same in all of them."""
    return len(entries) > 1 and all(entry.fields.get(name) == entries[0].fields.get(name) for entry in entries)


def content_text(content: Any, place: str) -> str:
    """The words of a text, or of a list of parts. Tool calls, images and thoughts have none."""
    if content is None:
        return ""
    if isinstance(content, str | Number):
        return str(content)
    if not isinstance(content, list) or not all(isinstance(part, str | Mapping) for part in content):
        raise UserError(f"{place}: an utterance must be text.")
    texts = [part if isinstance(part, str) else part.get("text") for part in content if not _is_thought(part)]
    if any(isinstance(text, Mapping | list) for text in texts):
        raise UserError(f"{place}: an utterance must be text.")
    return " ".join(str(text) for text in texts if text is not None)


def _is_thought(part: Any) -> bool:
    return isinstance(part, Mapping) and bool(part.get("thought") or part.get("type") in ("thinking", "reasoning"))


def has_tool_result(content: Any) -> bool:
    """Anthropic, Bedrock and Gemini send a tool's result as a part of a user's message."""
    parts = [fields_of(part) for part in content if isinstance(part, Mapping)] if isinstance(content, list) else []
    return any(
        part.get("type") == "tool_result" or first_of(("toolresult", "functionresponse"), part) for part in parts
    )
