"""The part of a dialogue that a prompt has room for, where the oldest turns can go with nothing lost."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
    if not turns:
        return []
    window = _reader.window_after(tuple(turns[:-1]), room)
    found = []
    for piece, is_users in _exchanges(turns[-1].system, turns[-1].user, room):
        window = window.plus(piece, room)
        if is_users:
            found.append(list(window.turns))
    return found


@dataclass(frozen=True)
class _Window:
    """The latest turns that fit, and their bytes."""

    turns: tuple[Turn, ...] = ()
    size: int = 0

    def plus(self, turn: Turn, room: int) -> "_Window":
        turns, size = (*self.turns, turn), self.size + _size(turn)
        dropped = 0
        if size > room:
            while dropped < len(turns) - 1 and size > room // 2:
                size -= _size(turns[dropped])
                dropped += 1
        return _Window(turns[dropped:], size)


class _Reader:
    """A window depends on every turn before it. Turns are asked about in order, so this goes on from the last call."""

    def __init__(self) -> None:
        # One tuple, so that another thread sees all of it or none.
        self._latest: tuple[int, tuple[Turn, ...], _Window] = (0, (), _Window())

    def window_after(self, turns: tuple[Turn, ...], room: int) -> _Window:
        last_room, read, window = self._latest
        if last_room != room or turns[: len(read)] != read:
            read, window = (), _Window()
        for turn in turns[len(read) :]:
            for piece, _ in _exchanges(turn.system, turn.user, room):
                window = window.plus(piece, room)
        self._latest = (room, turns, window)
        return window


_reader = _Reader()


def _size(turn: Turn) -> int:
    return len(turn.system.encode()) + len(turn.user.encode()) + _LABELS


@lru_cache(4096)
def _exchanges(system: str, user: str, room: int) -> list[tuple[Turn, bool]]:
    """A turn as one or more in which no utterance is too long for `room`, each with whether the user speaks in it."""
    longest = room * 2 // 5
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
