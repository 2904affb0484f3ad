"""Decodes answers in padded batches, for T5 and for causal models that cannot take a tree."""

from __future__ import annotations

import itertools
import threading
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from transformers import PreTrainedModel

from dst_it.models.cpu.packed_t5 import can_pack
from dst_it.models.generation import alike_in_length
from dst_it.models.padded_decoding import Scorer, decode_batch, decode_state_for
from dst_it.tracking.decoding import Answer, NextAnswer

if TYPE_CHECKING:
    from peft import PeftModel

_SORTED_TOGETHER = 2048


class PaddedDecoder:
    def __init__(self, model: PreTrainedModel | PeftModel, scorer: Scorer) -> None:
        self.state, self.scorer = decode_state_for(model), scorer
        if model.device.type != "cpu":
            self.tokens_per_batch = 32768
        else:
            self.tokens_per_batch = 8192 if can_pack(model) else 4096
        self.counts: Counter[str] = Counter()
        """Passes, and tokens fed."""
        self._lock = threading.Lock()

    def decode(self, next_answer: NextAnswer) -> Iterator[Answer]:
        """Each answer, finished, in the order that they were given."""
        while window := list(itertools.islice(iter(next_answer, None), _SORTED_TOGETHER)):
            for batch in alike_in_length(window, lambda answer: len(answer.prompt), len(window), self.tokens_per_batch):
                with self._lock:
                    self.counts += decode_batch(self.state, batch, self.scorer)
            yield from window
