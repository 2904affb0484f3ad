"""Decodes padded batches with `generate`, for T5 and for causal models that cannot take a tree."""

import itertools
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from typing import Any

import torch
from torch import Tensor
from transformers import GenerationConfig

from dst_it.models.generation import alike_in_length, prompt_inputs
from dst_it.tracking.answers import Answer
from dst_it.tracking.vocabulary import Vocabulary

_SORTED_TOGETHER = 512


class PaddedDecoder:
    def __init__(self, model: Any, vocabulary: Vocabulary, guided: bool) -> None:
        self.model, self.vocabulary, self.guided = model, vocabulary, guided
        self.tokens_per_batch = 4096 if model.device.type == "cpu" else 32768
        self.counts: Counter[str] = Counter()

    def decode(self, answers: Iterable[Answer]) -> Iterator[Answer]:
        answers = iter(answers)
        while window := list(itertools.islice(answers, _SORTED_TOGETHER)):
            for batch in alike_in_length(window, lambda answer: len(answer.prompt), len(window), self.tokens_per_batch):
                self._generate(batch)
            yield from window

    def _generate(self, answers: list[Answer]) -> None:
        end, device = self.vocabulary.encoder.end, self.model.device
        queues = [deque(answer.opening) for answer in answers]

        def follow_answers(_: Tensor, logits: Tensor) -> Tensor:
            """Leave each row one possible token: the one that its answer wants fed."""
            chosen = []
            for answer, queue, scores in zip(answers, queues, self.vocabulary.scores(logits, self.guided), strict=True):
                if not queue and not answer.done:
                    queue.extend(answer.step(scores))
                chosen.append([end if answer.done else queue.popleft()])
            self.counts.update(passes=1, tokens=len(answers))
            return torch.full_like(logits, -torch.inf).scatter_(1, torch.tensor(chosen, device=device), 0.0)

        # Spelled out, since a model's own defaults may sample, search or penalise repeats.
        greedy = GenerationConfig(
            max_new_tokens=max(answer.longest for answer in answers) + 1,
            do_sample=False,
            num_beams=1,
            repetition_penalty=1.0,
            no_repeat_ngram_size=0,
            min_length=0,
            eos_token_id=end,
            pad_token_id=end,
            use_cache=True,
        )
        self.counts.update(tokens=len(answers) * len(answers[0].prompt))
        inputs = prompt_inputs(self.model, [answer.prompt for answer in answers])
        self.model.generate(**inputs, generation_config=greedy, logits_processor=[follow_answers], synced_gpus=False)
