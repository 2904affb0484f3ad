"""Refuses a dialogue whose entries can be read in two ways, and says how to choose."""

import re
from contextlib import suppress
from datetime import datetime

from dst_it.corpus.own.entries import (
    REQUEST_FIELDS,
    TIME_FIELDS,
    USER_ROLES,
    Entry,
    is_constant,
    role_of,
    spoken_fields,
)
from dst_it.errors import UserError


def require_one_reading(entries: list[Entry]) -> None:
    """Raise `UserError` unless it is plain which fields were said, and in what order."""
    _require_oldest_first(entries)
    turns = [entry for entry in entries if not role_of(entry.fields)]
    if turns:
        _require_known_order(turns)
        _require_known_side(turns[0])
        _require_no_names(turns)


def _require_known_order(entries: list[Entry]) -> None:
    """A data set adds a field that the first turn lacks after that turn's others, wherever the later turns had it."""
    if len(entries) < 2:
        return
    first, last = entries[0].fields, entries[-1].fields
    names = tuple(first)
    _, user, agent = spoken_fields(names)
    if not user or not agent or role_of(first) or names.index(agent) < names.index(user):
        return
    if first[agent] is None and last.get(agent):
        raise UserError(
            f'{entries[0].place}: "{agent}" is null here and set in the last turn, so it may precede the user\'s words '
            'or answer them; call it "system" if it precedes them, or make this one "" if it answers.'
        )


def _require_known_side(first: Entry) -> None:
    """Research tables list the system's previous response after the user's words, and leave the first one empty."""
    names = tuple(first.fields)
    system, user, _ = spoken_fields(names)
    if system not in ("systemresponse", "systemreply") or not user or not first.fields[system]:
        return
    if names.index(user) < names.index(system):
        raise UserError(
            f'{first.place}: "{system}" may precede the user\'s words or answer them; '
            'call it "system" if it precedes them, or "assistant" if it answers.'
        )


def _require_no_names(turns: list[Entry]) -> None:
    place, first = turns[0]
    system, user, agent = spoken_fields(tuple(first))
    if rival := _rival_of_user(turns):
        raise UserError(
            f'{place}: the utterance may be in "{user}" or in "{rival}"; '
            f'call the right one user_message, or add a "role".'
        )
    if agent == "agent" and first[agent] and not system and user not in USER_ROLES and is_constant(agent, turns):
        raise UserError(
            f'{place}: "agent" is the same in every turn, so it may be a name or what the agent said; '
            "call it agent_message if it was said, or else remove it."
        )


def _rival_of_user(turns: list[Entry]) -> str | None:
    """The field that may hold the utterances, where every turn has the same word or two in a bare `user`."""
    system, user, agent = spoken_fields(tuple(turns[0].fields))
    if system or not user or user not in USER_ROLES or not (agent or len(turns) > 1):
        return None
    name = str(turns[0].fields[user])
    if len(name.split()) > 2 or any(str(turn.fields.get(user)) != name for turn in turns):
        return None
    for field in REQUEST_FIELDS:
        texts = [str(turn.fields.get(field) or "") for turn in turns]
        # A label is a part of the user's words, and a data set's `text` may be the whole exchange.
        if all(text.casefold() not in name.casefold() for text in texts) and not all(name in text for text in texts):
            return field
    return None


def _require_oldest_first(entries: list[Entry]) -> None:
    """Many exports list the newest message first."""
    for name in TIME_FIELDS if len(entries) > 1 else ():
        timed = [entry for entry in entries if entry.fields.get(name)]
        if timed and _is_earlier(str(timed[-1].fields[name]), str(timed[0].fields[name])):
            raise UserError(
                f'{timed[0].place}: the "{name}" of this entry is later than that of the dialogue\'s last, so either '
                f'may have been said first; sort the entries oldest first, or remove "{name}" to keep their order.'
            )


def _is_earlier(time: str, other: str) -> bool:
    """Of two counts of seconds or two ISO times. Any other spelling has no certain order."""
    if all(re.fullmatch(r"\d+(\.\d+)?", text) for text in (time, other)):
        return float(time) < float(other)
    with suppress(ValueError, TypeError):
        return datetime.fromisoformat(time) < datetime.fromisoformat(other)
    return False
