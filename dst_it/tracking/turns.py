"""Puts examples to a model, each with the view of its history, in an order that keeps batches full."""

import itertools
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dst_it.prompts import Example, Format, Reading, View
from dst_it.prompts.examples import viewed
from dst_it.prompts.history import PREVIOUS_STATE, HistoryModels
from dst_it.prompts.requests import Response
from dst_it.scoring import Prediction
from dst_it.tracking.backend import Backend, Carryover, Carryovers, PendingRequest, carryover_of

Carried = tuple[Example, Carryovers]

_VIEWED_TOGETHER = 256
_MOST_UNDER_WAY = 4096


@dataclass(frozen=True)
class TurnResult:
    example: Example
    responses: list[Response]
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

    def __init__(self, format: Format, example: Example, carryovers: Carryovers) -> None:
        self.format, self.example, self.carryovers = format, example, carryovers
        self.inquiry = format.ask(example.domain, example.history)
        self.round: list[PendingRequest] = []
        self.answered: dict[PendingRequest, Response] = {}
        self.responses: list[Response] = []
        self.reading: Reading | None = None

    def next_round(self) -> list[PendingRequest]:
        """Empty while this round is under way, and once the inquiry has ended."""
        if len(self.answered) < len(self.round):
            return []
        responses = [self.answered.pop(pending) for pending in self.round]
        self.responses += responses
        try:
            requests = self.inquiry.send(responses) if responses else next(self.inquiry)
            while not requests:
                requests = self.inquiry.send([])
        except StopIteration as end:
            self.reading, requests = end.value, []
        self.round = [PendingRequest(request, self.carryovers) for request in requests]
        return self.round

    def turn_result(self) -> TurnResult:
        """Call it in the order of the dialogue's turns."""
        assert self.reading
        carryover = carryover_of(self.carryovers, self.example.domain)
        carryover.reading = self.format.update(carryover.reading, self.reading)
        return TurnResult(self.example, self.responses, carryover.reading)


def turn_results(
    backend: Backend,
    examples: Iterable[Example],
    view: View,
    history_models: HistoryModels,
    carryovers: Carryovers | None = None,
) -> Iterator[TurnResult]:
    """In the examples' order. `carryovers` carries one dialogue on from an earlier call."""
    if view.kind == PREVIOUS_STATE:
        return _turn_by_turn(backend, _carried(examples, carryovers))
    waiting = iter(examples)
    windows = iter(lambda: list(itertools.islice(waiting, 1 if view.kind == "full" else _VIEWED_TOGETHER)), [])
    return _ask(backend, _carried((e for window in windows for e in viewed(window, view, history_models)), carryovers))


def _carried(examples: Iterable[Example], carryovers: Carryovers | None) -> Iterator[Carried]:
    current: Carryovers = defaultdict(Carryover) if carryovers is None else carryovers
    for example in examples:
        if example.turn == 0 and carryovers is None:
            current = defaultdict(Carryover)
        yield example, current


def _ask(backend: Backend, examples: Iterable[Carried]) -> Iterator[TurnResult]:
    """Many turns are under way at once. A follow-up question goes before a new turn, while its prompt is cached."""
    waiting = iter(examples)
    under_way: deque[_Asking] = deque()
    ready: deque[PendingRequest] = deque()
    askers: dict[PendingRequest, _Asking] = {}

    def advance(asking: _Asking) -> None:
        for pending in asking.next_round():
            askers[pending] = asking
            ready.append(pending)

    def next_request() -> PendingRequest | None:
        while not ready and len(under_way) < _MOST_UNDER_WAY and (carried := next(waiting, None)):
            under_way.append(_Asking(backend.format, *carried))
            advance(under_way[-1])
        return ready.popleft() if ready else None

    def finished() -> Iterator[TurnResult]:
        while under_way and under_way[0].reading:
            yield under_way.popleft().turn_result()

    while True:
        for pending, response in backend.respond(next_request):
            asking = askers.pop(pending)
            asking.answered[pending] = response
            advance(asking)
            yield from finished()
        if not under_way:
            return
        yield from finished()  # These needed no question.


def _turn_by_turn(backend: Backend, examples: Iterable[Carried]) -> Iterator[TurnResult]:
    """A turn's prompt holds the state predicted at the turn before, so a batch is one turn of many dialogues."""
    dialogues = (list(turns) for _, turns in itertools.groupby(examples, lambda item: id(item[1])))
    while window := [item for turns in itertools.islice(dialogues, backend.width) for item in turns]:
        by_turn, done = defaultdict(list), dict[int, TurnResult]()
        for place, (example, _) in enumerate(window):
            by_turn[example.turn].append(place)
        for _, places in sorted(by_turn.items()):
            step = [window[place] for place in places]
            asked = [(e.after(carryover_of(carryovers, e.domain).reading.state), carryovers) for e, carryovers in step]
            done.update(zip(places, _ask(backend, asked), strict=True))
        yield from (done[place] for place in range(len(window)))
