"""Decodes padded batches with `generate`, for T5 and for causal models that cannot take a tree."""

import itertools
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig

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
            by_length = sorted(window, key=lambda answer: -len(answer.prompt))
            while by_length:
                size = max(1, self.tokens_per_batch // len(by_length[0].prompt))
                self._generate(by_length[:size])
                del by_length[:size]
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

        side = "right" if self.model.config.is_encoder_decoder else "left"
        prompts = [torch.tensor(answer.prompt, device=device) for answer in answers]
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
        self.counts.update(tokens=len(prompts) * len(prompts[0]))
        self.model.generate(
            input_ids=pad_sequence(prompts, batch_first=True, padding_value=end, padding_side=side),
            attention_mask=pad_sequence([torch.ones_like(p) for p in prompts], batch_first=True, padding_side=side),
            generation_config=greedy,
            logits_processor=[follow_answers],
            synced_gpus=False,
        )
