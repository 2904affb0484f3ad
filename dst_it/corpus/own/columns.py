"""Works out what each column of a table of dialogues holds."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from dst_it.corpus.own.entries import (
    AGENT_FIELDS,
    REQUEST_FIELDS,
    ROLE_FIELDS,
    ROLES,
    SPLIT_FIELDS,
    SYSTEM_FIELDS,
    TEXT_FIELDS,
    TIME_FIELDS,
    USER_FIELDS,
    spoken_fields,
)
from dst_it.corpus.own.labels import LabelReader
from dst_it.corpus.own.plain import field_name, plain_name
from dst_it.errors import UserError

_DIALOGUE_IDS = ("dialogueid", "dialogid", "conversationid", "dialogue", "conversation", "dialid", "convid")
_CHAT_IDS = ("chatid", "threadid", "sessionid", "callid", "ticketid", "chat", "thread", "session")
ID_FIELDS = (*_DIALOGUE_IDS, *_CHAT_IDS, "id")
_TURNS = ("turn", "turnid", "turnindex", "turnidx", "turnnumber", "turnno", "turnnum", "turn#", "uttidx")
_ROLE_COLUMNS = (*ROLE_FIELDS, "sendertype", "senderrole", "authortype", "authorrole", "type")
_PEOPLE_IDS = {f"{role}id" for role in (*ROLES, *ROLE_FIELDS)}
# pandas heads its row numbers "Unnamed: 0" once it has read them back.
_NEVER_LABELS = {*ID_FIELDS, *_TURNS, *TIME_FIELDS, *SPLIT_FIELDS, "unnamed:0"}
_NEVER_LABELS |= {*SYSTEM_FIELDS, *USER_FIELDS, *AGENT_FIELDS}


class Row(NamedTuple):
    place: str
    cells: dict[int, str]
    """Those that are not empty, by their column's index."""


@dataclass(frozen=True)
class Columns:
    """Each is an index into a row's cells."""

    id: int
    turn: int | None
    split: int | None
    state: int | None
    spoken: dict[str, int]
    """The fields of a row's entry, in the table's order: a role and a text, or what each side said."""
    clues: dict[str, int]
    """Fields that are not read, but may show that the rows can be read in another way."""
    labels: dict[int, str]
    """With their headings."""


def has_utterances(headings: Iterable[object]) -> bool:
    """Whether the headings name a user's words, or a speaker and a text."""
    names = {field_name(heading) for heading in headings}
    return not names.isdisjoint(USER_FIELDS) or not (names.isdisjoint(_ROLE_COLUMNS) or names.isdisjoint(TEXT_FIELDS))


def find_columns(header: Row, rows: list[Row], labels: LabelReader | None) -> Columns:
    """Columns that are not ours hold labels, and a slot's name wins a clash with any of ours but `user`."""
    for name, count in Counter(map(plain_name, header.cells.values())).items():
        if count > 1:
            raise UserError(f'{header.place}: the column "{name}" appears twice; keep one.')
    slots = {index for index, heading in header.cells.items() if labels and plain_name(heading) in labels.slots}
    named = {field_name(heading): index for index, heading in header.cells.items()}
    ours = {name: index for name, index in named.items() if index not in slots or name == "user"}

    def index_of(spellings: Iterable[str]) -> int | None:
        return next((ours[name] for name in spellings if name in ours), None)

    spoken = _spoken_columns(header, rows, ours)
    state = index_of(["state"])
    used = {state, *spoken.values(), *(index for name, index in ours.items() if name in _NEVER_LABELS)}
    others = {index: heading for index, heading in header.cells.items() if index not in used}
    # Once every slot has its column, any other holds remarks. Until then it may be a misspelt slot, which is an error.
    if not labels or state is not None or labels.are_all_among(list(others.values())):
        others = {index: heading for index, heading in others.items() if index in slots}
    turn = index_of(_TURNS)
    clues = {name: ours[name] for name in _clue_names(spoken, has_turns=turn is not None) if name in ours}
    return Columns(_id_column(header, rows, ours), turn, index_of(SPLIT_FIELDS), state, spoken, clues, others)


def _clue_names(spoken: dict[str, int], has_turns: bool) -> Iterator[str]:
    if not has_turns:
        yield from TIME_FIELDS
    _, _, agent = spoken_fields(tuple(spoken))
    if agent:
        yield from REQUEST_FIELDS


def _spoken_columns(header: Row, rows: list[Row], ours: dict[str, int]) -> dict[str, int]:
    text = next((name for name in ("text", *TEXT_FIELDS) if name in ours), None)
    roles = [name for name in _ROLE_COLUMNS if name in ours]
    system, user, agent = spoken_fields(tuple(ours))
    # Beside a column of roles, `user` and `sender` hold people's names.
    role = next((name for name in roles if any(field_name(cell) in ROLES for cell in _cells(rows, ours[name]))), None)
    if text and roles and (role or not user):
        role = role or roles[0]
        return {"speaker" if role == "speaker" else "role": ours[role], "content": ours[text]}
    if not user:
        raise UserError(f"{header.place}: the column of utterances has a slot's name; call it user, or utterance.")
    if text and not system and not agent and all(ours[text] in row.cells for row in rows):
        raise UserError(
            f'{header.place}: the utterance may be in "{user}" or in "{text}"; '
            f'add a role column to have "{text}" read, or remove that column.'
        )
    return {name: index for name, index in ours.items() if name in (system, user, agent)}


def _id_column(header: Row, rows: list[Row], ours: dict[str, int]) -> int:
    """A bare `id` may number the dialogues or the rows, so it is checked against the other columns of ids."""
    name = next((name for name in ID_FIELDS if name in ours), None)
    if name is None:
        raise UserError(f"{header.place}: no column says where a dialogue ends; add dialogue_id.")
    if name in _DIALOGUE_IDS or "id" not in ours:
        return ours[name]
    rivals = _rivals_of_id(header, rows, ours, name)
    if rivals:
        raise UserError(
            f'{header.place}: a dialogue may be the rows of one "id" or of one "{header.cells[min(rivals)]}"; '
            "call the right column dialogue_id."
        )
    return ours["id"] if _grouping_columns(rows, {ours["id"]}) else ours[name]


def _rivals_of_id(header: Row, rows: list[Row], ours: dict[str, int], best: str) -> set[int]:
    if _grouping_columns(rows, {ours["id"]}):
        is_same = len(set(_cells(rows, ours["id"]))) == len(set(_cells(rows, ours[best])))
        return set() if is_same or not any(_cells(rows, ours[best])) else {ours[best]}
    if best != "id" or not all(ours["id"] in row.cells for row in rows):
        return set()
    others = (index for name, index in ours.items() if name not in _PEOPLE_IDS and name not in _TURNS)
    return _grouping_columns(rows, {index for index in others if re.search(r"[ _-][iI][dD]$|Id$", header.cells[index])})


def _grouping_columns(rows: list[Row], among: set[int]) -> set[int]:
    """The columns in which some row has the value of the row above it."""
    return {
        index
        for above, row in pairwise(rows)
        for index in among.intersection(row.cells)
        if row.cells[index] == above.cells.get(index)
    }


def _cells(rows: list[Row], index: int) -> Iterator[str]:
    return (row.cells[index] for row in rows if index in row.cells)
