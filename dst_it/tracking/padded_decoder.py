"""Decodes padded batches a token at a time, for T5 and for causal models that cannot take a tree."""

import itertools
import threading
from collections import Counter, deque
from collections.abc import Iterator
from typing import Any

import torch

from dst_it.models.cpu.packed_t5 import can_pack
from dst_it.models.generation import alike_in_length, decode_state_for, worth_dropping
from dst_it.tracking.decoding import Answer, NextAnswer, Scorer

_SORTED_TOGETHER = 2048


class PaddedDecoder:
    def __init__(self, model: Any, scorer: Scorer, filler: int) -> None:
        """`filler` is the token that a finished row is fed."""
        self.device, self.scorer, self.filler = model.device, scorer, filler
        self.steps = decode_state_for(model)
        self.tokens_per_batch = 32768 if model.device.type != "cpu" else 8192 if can_pack(model) else 4096
        self.counts: Counter[str] = Counter()
        self._lock = threading.Lock()

    def decode(self, next_answer: NextAnswer) -> Iterator[Answer]:
        while window := list(itertools.islice(iter(next_answer, None), _SORTED_TOGETHER)):
            for batch in alike_in_length(window, lambda answer: len(answer.prompt), len(window), self.tokens_per_batch):
                with self._lock:
                    self._finish(batch)
            yield from window

    @torch.no_grad()
    def _finish(self, answers: list[Answer]) -> None:
        rows = [(answer, deque(answer.opening)) for answer in answers]
        logits = self.steps.start([answer.prompt for answer in answers], [[] for _ in answers])
        self.counts.update(passes=1, tokens=len(answers) * len(answers[0].prompt))
        while True:
            if asking := [row for row, (answer, queue) in enumerate(rows) if not queue and not answer.done]:
                for row, scores in zip(asking, self.scorer(logits[asking]), strict=True):
                    answer, queue = rows[row]
                    queue.extend(answer.step(scores))
            if not (going := [row for row, (answer, _) in enumerate(rows) if not answer.done]):
                return
            if worth_dropping(len(going), len(rows)):
                self.steps.keep(torch.tensor(going, device=self.device))
                rows = [rows[row] for row in going]
            tokens = [[self.filler if answer.done else queue.popleft()] for answer, queue in rows]
            logits = self.steps.feed(torch.tensor(tokens, device=self.device))
            self.counts.update(passes=1, tokens=len(rows))
