"""Puts examples to a model, each with the view of its history, in an order that keeps batches full."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from dst_it.corpus import Domain, Slots
from dst_it.prompts import Example, View
from dst_it.prompts.examples import viewed
from dst_it.prompts.formats import Questions
from dst_it.prompts.heard import Heard, Thresholds
from dst_it.prompts.history import PREVIOUS_STATE, Readers
from dst_it.scoring import Prediction
from dst_it.tracking.questions import Backend, Question, Reply, Thread

Threads = defaultdict[tuple[str, frozenset[str]], Thread]
Threaded = tuple[Example, Threads]

_VIEWED_TOGETHER = 256


@dataclass(frozen=True)
class Exchange:
    example: Example
    replies: list[Reply]
    """One for each group of slots that the format asks about."""
    state: Slots
    confidence: dict[str, float]

    def prediction(self) -> Prediction:
        return Prediction(
            self.example.dialogue.id,
            self.example.turn,
            self.example.domain.name,
            self.state,
            self.confidence or None,
            None if self.confidence else any(reply.parsed.mismatch for reply in self.replies),
            bool(self.replies) and all(reply.parsed.unparsable for reply in self.replies),
            max((reply.dropped_turns for reply in self.replies), default=0),
        )


def _exchange(example: Example, replies: list[Reply]) -> Exchange:
    state = {slot: value for reply in replies for slot, value in reply.parsed.state.items()}
    return Exchange(example, replies, state, {s: p for reply in replies for s, p in (reply.confidence or {}).items()})


def exchanges(
    backend: Backend, examples: Iterable[Example], view: View, readers: Readers, threads: Threads | None = None
) -> Iterator[Exchange]:
    """In the examples' order. `threads` carries one dialogue on from an earlier call."""
    if isinstance(backend.format, Questions):
        return _added_up(backend, backend.format.thresholds, _threaded(examples, threads))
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


def _thread(threads: Threads, domain: Domain) -> Thread:
    return threads[domain.name, frozenset(domain.slot_names)]


def _ask(backend: Backend, examples: Iterable[Threaded]) -> Iterator[Exchange]:
    ahead, behind = itertools.tee((e, threads, backend.format.asked(e.domain, e.history)) for e, threads in examples)
    replies = backend.reply(
        Question(group, example.history, _thread(threads, group))
        for example, threads, groups in ahead
        for group in groups
    )
    for example, _, groups in behind:
        yield _exchange(example, [next(replies) for _ in groups])


def _added_up(backend: Backend, least: Thresholds, examples: Iterable[Threaded]) -> Iterator[Exchange]:
    """Answers are changes. No question depends on an earlier one, so all are asked at once and added up in order."""
    ahead, behind = itertools.tee(examples)
    # With threads of their own, as the last turn's answer is no guess at this one's.
    answered = _ask(backend, ((example, defaultdict(Thread)) for example, _ in ahead))
    for (example, threads), exchange in zip(behind, answered, strict=True):
        thread, answers, sure = _thread(threads, example.domain), exchange.state, exchange.confidence
        changes = Heard(example.domain, example.history.turns).accepted(answers, sure, least) if answers else {}
        thread.state = thread.state | changes
        if backend.settings["decoding"] == "guided":
            unasked = dict.fromkeys(example.domain.slot_names, 1.0)
            empty = {slot: round(1 - p, 4) if slot in answers else p for slot, p in sure.items()}
            empty = {slot: p for slot, p in empty.items() if slot not in thread.state}
            thread.confidence = unasked | thread.confidence | empty | {slot: sure[slot] for slot in changes}
        yield replace(exchange, state=dict(thread.state), confidence=dict(thread.confidence))


def _turn_by_turn(backend: Backend, examples: Iterable[Threaded]) -> Iterator[Exchange]:
    """A turn's prompt holds the state predicted at the turn before, so a batch is one turn of many dialogues."""
    dialogues = (list(turns) for _, turns in itertools.groupby(examples, lambda item: id(item[1])))
    while window := [item for turns in itertools.islice(dialogues, backend.width) for item in turns]:
        by_turn, done = defaultdict(list), {}
        for place, (example, _) in enumerate(window):
            by_turn[example.turn].append(place)
        for _, places in sorted(by_turn.items()):
            step = [window[place] for place in places]
            asked = [(e.after(_thread(threads, e.domain).state), threads) for e, threads in step]
            for place, (example, threads), exchange in zip(places, step, list(_ask(backend, asked)), strict=True):
                _thread(threads, example.domain).state = exchange.state
                done[place] = exchange
        yield from (done[place] for place in range(len(window)))
