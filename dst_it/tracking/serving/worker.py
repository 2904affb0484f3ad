"""The one thread that runs the model. A job that arrives joins the passes under way."""

import threading
from collections import deque
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field

from dst_it.corpus import Schema, Turn
from dst_it.tracking.memory import Memory
from dst_it.tracking.new_turns import NewTurns
from dst_it.tracking.serving.caches import MemoryCache, prefix_keys
from dst_it.tracking.tracker import Tracker
from dst_it.tracking.turns import TurnUnderWay, finished_turns

_STARTED_IN_A_ROW = 64
"""A long job gives way after starting this many turns, counted once for each domain. With fewer, long dialogues would
push one another's history out of the model's cache."""


@dataclass(eq=False)
class _Job:
    schema: Schema
    turns: tuple[Turn, ...]
    keys: list[bytes]
    future: Future[Memory] = field(default_factory=Future)


class Worker:
    """A context manager, which on leaving finishes the jobs that it has."""

    def __init__(self, tracker: Tracker, memories: MemoryCache | None = None) -> None:
        self.tracker, self.memories = tracker, memories or MemoryCache()
        self._thread = threading.Thread(target=self._work, name="dst-it model", daemon=True)
        self._changed = threading.Condition()
        self._arrived: deque[_Job] = deque()
        self._stopping = False
        # Only the thread touches the rest.
        self._begun: dict[_Job, NewTurns] = {}
        """In the order in which they may start turns."""
        self._job_of: dict[TurnUnderWay, _Job] = {}
        self._started_in_a_row = 0

    def __enter__(self) -> "Worker":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join()

    def submit(self, schema: Schema, turns: tuple[Turn, ...]) -> Future[Memory]:
        """Have a dialogue tracked, from wherever an earlier job left off.

        Args:
            schema: The domains to track.
            turns: The whole dialogue.

        Returns:
            The memory after its last turn, to come. Cancelling that stops the job, even one that has begun.
        """
        job = _Job(schema, turns, prefix_keys(schema, turns))
        with self._changed:
            self._arrived.append(job)
            self._changed.notify()
        return job.future

    def _work(self) -> None:
        while self._wait_for_jobs():
            try:
                self._track_together()
            except Exception:
                # Jobs share passes, so a failure does not say whose it is.
                for job in sorted(self._begun, key=lambda job: len(job.turns)):
                    self._track_alone(job)
            self._begun.clear()
            self._job_of.clear()

    def _wait_for_jobs(self) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._arrived or self._stopping)
            return bool(self._arrived)

    def _track_together(self) -> None:
        for turn in finished_turns(self.tracker.backend, self._next_turn):
            job = self._job_of.pop(turn)
            if job in self._begun:
                self._begun[job].collect()
                self._finish_if_done(job)

    def _next_turn(self) -> TurnUnderWay | None:
        while self._arrived:
            self._begin(self._arrived.popleft())
        for job, new_turns in list(self._begun.items()):
            if job.future.cancelled():
                del self._begun[job]
                continue
            turn = new_turns.next_turn()
            self._started_in_a_row += 1
            if turn is None or self._started_in_a_row >= _STARTED_IN_A_ROW:
                self._begun[job] = self._begun.pop(job)
                self._started_in_a_row = 0
            if turn:
                self._job_of[turn] = job
                return turn
        return None

    def _new_turns(self, job: _Job) -> NewTurns:
        return NewTurns(self.tracker, job.schema, job.turns, self.memories.longest(job.keys))

    def _begin(self, job: _Job) -> None:
        try:
            self._begun[job] = self._new_turns(job)
        except Exception as error:
            _fail(job, error)
        else:
            self._finish_if_done(job)

    def _finish_if_done(self, job: _Job) -> None:
        if self._begun[job].done:
            self._finish(job, self._begun.pop(job).memory)

    def _finish(self, job: _Job, memory: Memory) -> None:
        self.memories.add(job.keys[-1], memory)
        with suppress(InvalidStateError):  # It was cancelled.
            job.future.set_result(memory)

    def _track_alone(self, job: _Job) -> None:
        try:
            new_turns = self._new_turns(job)
            for _ in finished_turns(self.tracker.backend, lambda: None if job.future.done() else new_turns.next_turn()):
                new_turns.collect()
            if new_turns.done:
                self._finish(job, new_turns.memory)
        except Exception as error:
            _fail(job, error)


def _fail(job: _Job, error: Exception) -> None:
    with suppress(InvalidStateError):
        job.future.set_exception(error)
