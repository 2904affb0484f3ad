"""The part of a dialogue that a prompt has room for, where the oldest turns can go with nothing lost."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dst_it.corpus import Turn

_SENTENCE_END = re.compile(r"[.?!]\s|[。？！]")  # noqa: RUF001
_SPACE = re.compile(r"\s")
_LABELS = len("Agent: \nUser: \n")


def trunks(turns: Sequence[Turn], room: int) -> list[list[Turn]]:
    """The latest turns that fit in `room` bytes: once, or once for each piece of a last utterance that is too long.

    When they no longer fit, about half of them go at once. The next turns then start at the same place, and share
    their tokens.
    """
    kept: list[Turn] = []
    size, found = 0, []
    for number, turn in enumerate(turns, 1):
        for piece, is_users in _exchanges(turn.system, turn.user, room * 2 // 5):
            kept.append(piece)
            size += _size(piece)
            if size > room:
                while len(kept) > 1 and size > room // 2:
                    size -= _size(kept.pop(0))
            if is_users and number == len(turns):
                found.append(list(kept))
    return found


def _size(turn: Turn) -> int:
    return len(turn.system.encode()) + len(turn.user.encode()) + _LABELS


@lru_cache(4096)
def _exchanges(system: str, user: str, longest: int) -> list[tuple[Turn, bool]]:
    """A turn as one or more in which no utterance is over `longest` bytes, each with whether the user speaks in it."""
    *opening, question = _pieces(system, longest)
    reply, *rest = _pieces(user, longest)
    return [
        *((Turn(piece, ""), False) for piece in opening),
        (Turn(question, reply), True),
        *((Turn("", piece), True) for piece in rest),
    ]


def _pieces(text: str, longest: int) -> Iterator[str]:
    """Each ends, and the next begins a little before that, between sentences if it can and else between words."""
    start = 0
    while True:
        piece = text[start : start + longest].encode()[:longest].decode(errors="ignore") or text[start : start + 1]
        if start + len(piece) >= len(text):
            yield piece
            return
        end = _last_break(piece, len(piece) * 3 // 4, len(piece))
        yield piece[:end]
        start += max(1, _last_break(piece, end * 3 // 4, end * 7 // 8))


def _last_break(text: str, low: int, high: int) -> int:
    for pattern in (_SENTENCE_END, _SPACE):
        if breaks := list(pattern.finditer(text, low, high)):
            return breaks[-1].end()
    return high
