"""Puts examples to a model, each with the view of its history, in an order that keeps batches full."""

import itertools
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from dst_it.prompts import Example, Format, Reading, View
from dst_it.prompts.examples import viewed
from dst_it.prompts.history import HistoryModels
from dst_it.prompts.requests import Response
from dst_it.scoring import Prediction
from dst_it.scoring.explanation import Explanation
from dst_it.tracking.backend import Backend, Carryover, Carryovers, PendingRequest, carryover_of
from dst_it.tracking.explaining import explain_turn

T = TypeVar("T")
Carried = tuple[Example, Carryovers]
"""An example, with what its dialogue's earlier turns left for it."""

DROPPED_TURNS_WARNING = "A dialogue is longer than max_length: its oldest turns are left out of the prompt."

_VIEWED_TOGETHER = 256
_MOST_UNDER_WAY = 4096


@dataclass(frozen=True)
class TurnResult:
    example: Example
    responses: list[Response]
    reading: Reading
    """The whole state after the example's turn."""
    explanation: dict[str, Explanation] | None = None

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
            self.explanation,
        )


class TurnUnderWay:
    """A format's inquiry into one example, a round of requests at a time."""

    def __init__(self, format: Format, example: Example, carryovers: Carryovers, explain: bool = False) -> None:
        self.format, self.example, self.carryovers, self.explain = format, example, carryovers, explain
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
        self.round = [PendingRequest(request, self.carryovers, self.explain) for request in requests]
        return self.round

    def turn_result(self) -> TurnResult:
        """Call it in the order of the dialogue's turns."""
        assert self.reading
        carryover = carryover_of(self.carryovers, self.example.domain)
        before, explanation = carryover.reading, None
        after = self.format.update(before, self.reading)
        if self.explain:
            earlier = carryover.explanation or {}
            explanation = explain_turn(self.format, self.example, before, self.reading, after, earlier)
        carryover.reading, carryover.explanation = after, explanation
        return TurnResult(self.example, self.responses, after, explanation)


def turn_results(
    backend: Backend,
    examples: Iterable[Example],
    view: View,
    history_models: HistoryModels | None,
    explain: bool = False,
) -> Iterator[TurnResult]:
    """Track examples, as a stream.

    Args:
        backend: The model, here or behind a server.
        examples: Each dialogue's turns in order. Turn 0 starts a new one.
        view: What prompts show of the history.
        history_models: The models that the view needs, if any.
        explain: Whether each result should say why its slots have their values.

    Returns:
        A result for each example, in their order.
    """
    if view.shows_state:
        return _turn_by_turn(backend, _carried(examples), explain)
    return _ask(backend, _carried(_viewed(examples, view, history_models)), explain)


def _viewed(examples: Iterable[Example], view: View, history_models: HistoryModels | None) -> Iterator[Example]:
    """A view's models work best on many examples at once. The full history needs none, and so reads no further."""
    for window in _windows(examples, 1 if view.kind == "full" else _VIEWED_TOGETHER):
        yield from viewed(window, view, history_models)


def _windows(items: Iterable[T], size: int) -> Iterator[list[T]]:
    remaining = iter(items)
    while window := list(itertools.islice(remaining, size)):
        yield window


def _carried(examples: Iterable[Example]) -> Iterator[Carried]:
    carryovers: Carryovers = defaultdict(Carryover)
    for example in examples:
        if example.turn == 0:
            carryovers = defaultdict(Carryover)
        yield example, carryovers


def finished_turns(backend: Backend, next_turn: Callable[[], TurnUnderWay | None]) -> Iterator[TurnUnderWay]:
    """Keep many turns under way at once. A follow-up request goes before a new turn, while its prompt is cached.

    Args:
        backend: The model, here or behind a server.
        next_turn: Called whenever the model has room. It gives None when it has no turn for now.

    Returns:
        Each turn as it gets its reading, in any order, until none is under way and there is no next one.
    """
    ready: deque[PendingRequest] = deque()
    turn_of: dict[PendingRequest, TurnUnderWay] = {}
    finished: deque[TurnUnderWay] = deque()

    def advance(turn: TurnUnderWay) -> None:
        for pending in turn.next_round():
            turn_of[pending] = turn
            ready.append(pending)
        if turn.reading:
            finished.append(turn)

    def next_request() -> PendingRequest | None:
        while not ready and (turn := next_turn()):
            advance(turn)
        return ready.popleft() if ready else None

    while True:
        for pending, response in backend.respond(next_request):
            turn = turn_of.pop(pending)
            turn.answered[pending] = response
            advance(turn)
            while finished:
                yield finished.popleft()
        if not finished:
            return
        while finished:  # These needed no request.
            yield finished.popleft()


def _ask(backend: Backend, examples: Iterable[Carried], explain: bool) -> Iterator[TurnResult]:
    """The results of `finished_turns`, in the order of the examples."""
    waiting = iter(examples)
    under_way: deque[TurnUnderWay] = deque()

    def next_turn() -> TurnUnderWay | None:
        carried = next(waiting, None) if len(under_way) < _MOST_UNDER_WAY else None
        if carried is None:
            return None
        under_way.append(TurnUnderWay(backend.format, *carried, explain))
        return under_way[-1]

    for _ in finished_turns(backend, next_turn):
        while under_way and under_way[0].reading:
            yield under_way.popleft().turn_result()


def _turn_by_turn(backend: Backend, examples: Iterable[Carried], explain: bool) -> Iterator[TurnResult]:
    """A turn's prompt holds the state predicted at the turn before, so a batch is one turn of many dialogues."""
    for dialogues in _windows(_dialogues(examples), backend.width):
        window = list(itertools.chain.from_iterable(dialogues))
        places_by_turn = defaultdict(list)
        for place, (example, _) in enumerate(window):
            places_by_turn[example.turn].append(place)
        results: dict[int, TurnResult] = {}
        for turn in sorted(places_by_turn):
            places = places_by_turn[turn]
            asked = [with_previous_state(*window[place]) for place in places]
            results.update(zip(places, _ask(backend, asked, explain), strict=True))
        yield from (results[place] for place in range(len(window)))


def _dialogues(examples: Iterable[Carried]) -> Iterator[list[Carried]]:
    """The examples of one dialogue are those that share their carryovers."""
    for _, dialogue in itertools.groupby(examples, lambda carried: id(carried[1])):
        yield list(dialogue)


def with_previous_state(example: Example, carryovers: Carryovers) -> Carried:
    """The example as the previous-state view shows it, once the turn before it has its result."""
    previous = carryover_of(carryovers, example.domain).reading.state
    return example.after(previous), carryovers
