"""Puts examples to a model, each with the view of its history, in an order that keeps batches full."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from dst_it.corpus import Domain
from dst_it.prompts import Example, View
from dst_it.prompts.examples import viewed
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

    def prediction(self) -> Prediction:
        confidence = {slot: p for reply in self.replies for slot, p in (reply.confidence or {}).items()}
        return Prediction(
            self.example.dialogue.id,
            self.example.turn,
            self.example.domain.name,
            {slot: value for reply in self.replies for slot, value in reply.parsed.state.items()},
            confidence or None,
            None if confidence else any(reply.parsed.mismatch for reply in self.replies),
            all(reply.parsed.unparsable for reply in self.replies),
            max(reply.dropped_turns for reply in self.replies),
        )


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


def _thread(threads: Threads, domain: Domain) -> Thread:
    return threads[domain.name, frozenset(domain.slot_names)]


def _ask(backend: Backend, examples: Iterable[Threaded]) -> Iterator[Exchange]:
    ahead, behind = itertools.tee(examples)
    groups = backend.format.groups
    replies = backend.reply(
        Question(group, example.history, _thread(threads, group))
        for example, threads in ahead
        for group in groups(example.domain)
    )
    for example, _ in behind:
        yield Exchange(example, [_respelled(next(replies), backend, g, example) for g in groups(example.domain)])


def _respelled(reply: Reply, backend: Backend, group: Domain, example: Example) -> Reply:
    state = backend.format.respelled(group, reply.parsed.state, example.history)
    return replace(reply, parsed=replace(reply.parsed, state=state))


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
                _thread(threads, example.domain).state = exchange.prediction().state
                done[place] = exchange
        yield from (done[place] for place in range(len(window)))
