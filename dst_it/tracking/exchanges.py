"""Puts examples to a model, each with the view of its history, in an order that keeps batches full."""

import itertools
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dst_it.prompts import Example, Format, Reading, View
from dst_it.prompts.examples import viewed
from dst_it.prompts.history import PREVIOUS_STATE, Readers
from dst_it.prompts.requests import Reply
from dst_it.scoring import Prediction
from dst_it.tracking.questions import Backend, Question, Thread, Threads, thread_of

Threaded = tuple[Example, Threads]

_VIEWED_TOGETHER = 256
_MOST_UNDER_WAY = 4096


@dataclass(frozen=True)
class Exchange:
    example: Example
    replies: list[Reply]
    reading: Reading
    """The whole state after the example's turn."""

    def prediction(self) -> Prediction:
        reading = self.reading
        return Prediction(
            self.example.dialogue.id,
            self.example.turn,
            self.example.domain.name,
            {slot: list(value) if isinstance(value, list) else value for slot, value in reading.state.items()},
            dict(reading.confidence) or None,
            None if reading.confidence else reading.mismatch,
            reading.unparsable,
            reading.dropped_turns,
        )


class _Asking:
    """A format's inquiry into one example, a round of questions at a time."""

    def __init__(self, format: Format, example: Example, threads: Threads) -> None:
        self.format, self.example, self.threads = format, example, threads
        self.inquiry = format.ask(example.domain, example.history)
        self.round: list[Question] = []
        self.answered: dict[Question, Reply] = {}
        self.replies: list[Reply] = []
        self.reading: Reading | None = None

    def next_round(self) -> list[Question]:
        """Empty while this round is under way, and once the inquiry has ended."""
        if len(self.answered) < len(self.round):
            return []
        replies = [self.answered.pop(question) for question in self.round]
        self.replies += replies
        try:
            requests = self.inquiry.send(replies) if replies else next(self.inquiry)
            while not requests:
                requests = self.inquiry.send([])
        except StopIteration as end:
            self.reading, requests = end.value, []
        self.round = [Question(request, self.threads) for request in requests]
        return self.round

    def exchange(self) -> Exchange:
        """Call it in the order of the dialogue's turns."""
        assert self.reading
        thread = thread_of(self.threads, self.example.domain)
        thread.reading = self.format.update(thread.reading, self.reading)
        return Exchange(self.example, self.replies, thread.reading)


def exchanges(
    backend: Backend, examples: Iterable[Example], view: View, readers: Readers, threads: Threads | None = None
) -> Iterator[Exchange]:
    """In the examples' order. `threads` carries one dialogue on from an earlier call."""
    if view.kind == PREVIOUS_STATE:
        return _turn_by_turn(backend, _threaded(examples, threads))
    waiting = iter(examples)
    windows = iter(lambda: list(itertools.islice(waiting, 1 if view.kind == "full" else _VIEWED_TOGETHER)), [])
    return _ask(backend, _threaded((e for window in windows for e in viewed(window, view, readers)), threads))


def _threaded(examples: Iterable[Example], threads: Threads | None) -> Iterator[Threaded]:
    current: Threads = defaultdict(Thread) if threads is None else threads
    for example in examples:
        if example.turn == 0 and threads is None:
            current = defaultdict(Thread)
        yield example, current


def _ask(backend: Backend, examples: Iterable[Threaded]) -> Iterator[Exchange]:
    """Many turns are under way at once. A follow-up question goes before a new turn, while its prompt is cached."""
    waiting = iter(examples)
    under_way: deque[_Asking] = deque()
    ready: deque[Question] = deque()
    askers: dict[Question, _Asking] = {}

    def advance(asking: _Asking) -> None:
        for question in asking.next_round():
            askers[question] = asking
            ready.append(question)

    def next_question() -> Question | None:
        while not ready and len(under_way) < _MOST_UNDER_WAY and (threaded := next(waiting, None)):
            under_way.append(_Asking(backend.format, *threaded))
            advance(under_way[-1])
        return ready.popleft() if ready else None

    def finished() -> Iterator[Exchange]:
        while under_way and under_way[0].reading:
            yield under_way.popleft().exchange()

    while True:
        for question, reply in backend.reply(next_question):
            asking = askers.pop(question)
            asking.answered[question] = reply
            advance(asking)
            yield from finished()
        if not under_way:
            return
        yield from finished()  # These needed no question.


def _turn_by_turn(backend: Backend, examples: Iterable[Threaded]) -> Iterator[Exchange]:
    """A turn's prompt holds the state predicted at the turn before, so a batch is one turn of many dialogues."""
    dialogues = (list(turns) for _, turns in itertools.groupby(examples, lambda item: id(item[1])))
    while window := [item for turns in itertools.islice(dialogues, backend.width) for item in turns]:
        by_turn, done = defaultdict(list), dict[int, Exchange]()
        for place, (example, _) in enumerate(window):
            by_turn[example.turn].append(place)
        for _, places in sorted(by_turn.items()):
            step = [window[place] for place in places]
            asked = [(e.after(thread_of(threads, e.domain).reading.state), threads) for e, threads in step]
            done.update(zip(places, _ask(backend, asked), strict=True))
        yield from (done[place] for place in range(len(window)))
