"""Finds out which dialogues ConvLab-3's predictions are for, since it saves them without the corpus's ids."""

import logging
import re
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import replace

from dst_it.corpus import Dialogue
from dst_it.errors import UserError
from dst_it.scoring.names import Names
from dst_it.scoring.predictions import WholeState

log = logging.getLogger(__name__)

_CONVLAB_ID = re.compile(r".+-(train|validation|test)-\d+")
_PLACEHOLDER_WORDS = 2
"""A file with no utterance longer than this has had its text removed."""

_MIN_OVERLAP = 0.7
_RUN_LENGTH = 4

_Said = tuple[tuple[int, str], ...]
"""Each user turn's number, and its letters and digits."""


def needs_recognition(row: WholeState, ids: Names) -> bool:
    """Whether a row has no id, or only the one that ConvLab-3 made up for its dialogue."""
    is_made_up = not row.dialogue_id or bool(_CONVLAB_ID.fullmatch(row.dialogue_id))
    return row.utterance is not None and is_made_up and not ids.find(row.dialogue_id)


def recognise(
    rows: Sequence[WholeState], dialogues: Sequence[Dialogue], orders: Sequence[Sequence[Dialogue]], name: object
) -> list[WholeState]:
    """Give rows the ids of their dialogues, by what the user said or, if the file has no text, by their order.

    Args:
        rows: The turns, in the file's order.
        dialogues: The whole split.
        orders: The lists of dialogues that a file with no text may be for. One must fit it turn for turn.
        name: What messages call the file.

    Returns:
        The rows of the dialogues that were found.
    """
    groups = _grouped(rows)
    ids = _by_text(groups, dialogues)
    if not any(ids):
        if any(len((row.utterance or "").split()) > _PLACEHOLDER_WORDS for row in rows):
            raise UserError(
                f"{name}: has no ids, and none of its utterances is in the split; check --data and --split."
            )
        ids = list(_by_order(groups, orders, name))
    if None in ids:
        log.warning("%s: left out %d of its dialogues, whose text is not in the split.", name, ids.count(None))
    return [replace(row, dialogue_id=found) for group, found in zip(groups, ids, strict=True) if found for row in group]


def _grouped(rows: Sequence[WholeState]) -> list[list[WholeState]]:
    """Where there are no ids, a dialogue begins when the count of turns starts again."""
    groups: dict[str | int, list[WholeState]] = {}
    begun, last_turn = 0, 0
    for row in rows:
        begun += row.turn == 0 or row.turn < last_turn
        last_turn = row.turn
        groups.setdefault(row.dialogue_id or begun, []).append(row)
    return list(groups.values())


def _by_text(groups: Sequence[Sequence[WholeState]], dialogues: Sequence[Dialogue]) -> list[str | None]:
    """The dialogue with the same utterances, or else with some of them and nearly the same text. Tools mend typos."""
    texts = {dialogue.id: tuple(enumerate(_letters(turn.user) for turn in dialogue.turns)) for dialogue in dialogues}
    same: dict[_Said, deque[str]] = {}
    only_in: dict[tuple[int, str], str | None] = {}
    for name, said in texts.items():
        same.setdefault(said, deque()).append(name)
        for utterance in said:
            only_in[utterance] = None if utterance in only_in else name

    def find(said: _Said) -> str | None:
        if said in same:
            same[said].rotate(-1)  # Dialogues with the very same words are taken in their order.
            return same[said][-1]
        votes = Counter(filter(None, map(only_in.get, said)))
        for name, _ in votes.most_common(1):
            if _overlap(said, texts[name]) >= _MIN_OVERLAP:
                return name
        return None

    return [find(tuple(sorted((row.turn, _letters(row.utterance or "")) for row in group))) for group in groups]


def _overlap(first: _Said, second: _Said) -> float:
    """From 0 to 1: how many short runs of letters two dialogues share, in the turns that both have."""
    turns = {turn for turn, _ in first} & {turn for turn, _ in second}

    def runs(said: _Said) -> set[tuple[int, str]]:
        texts = [(turn, text) for turn, text in said if turn in turns]
        return {(turn, text[start : start + _RUN_LENGTH]) for turn, text in texts for start in range(len(text))}

    ours, theirs = runs(first), runs(second)
    return len(ours & theirs) / max(1, len(ours | theirs))


def _by_order(groups: Sequence[Sequence[WholeState]], orders: Sequence[Sequence[Dialogue]], name: object) -> list[str]:
    lengths = [len(group) for group in groups]
    for dialogues in orders:
        if [len(dialogue.turns) for dialogue in dialogues] == lengths:
            log.info("%s: has no ids or text, so its dialogues are taken to be in the corpus's order.", name)
            return [dialogue.id for dialogue in dialogues]
    raise UserError(
        f"{name}: has no ids or text, and the lengths of its {len(groups):,} dialogues are not those of the split's or "
        "the sample's, in order; add each row's \"dialogue_id\", or pass the run's --limit."
    )


def _letters(text: str) -> str:
    """Copies of a corpus differ in case, punctuation and tokenising."""
    return re.sub(r"[\W_]+", "", text.casefold())
