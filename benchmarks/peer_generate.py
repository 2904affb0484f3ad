"""transformers' `generate` as a peer: length-sorted batches, each stopped as soon as its answers are decided."""

import torch
from peers import BatchPeer, Line
from torch import Tensor
from transformers import PreTrainedModel

from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.tracking.line_answers import MAX_LINE_TOKENS

SETTINGS = ("2", "4", "16")
"""Batch sizes."""


class GeneratePeer(BatchPeer):
    def __init__(self, prompt_tokenizer: LineTokenizer, model: PreTrainedModel, batch_size: int) -> None:
        super().__init__(prompt_tokenizer)
        self.model, self.batch_size = model, batch_size

    def write(self, lines: list[Line]) -> None:
        lines = sorted(lines, key=lambda line: len(line.tokens))
        for first in range(0, len(lines), self.batch_size):
            self._generate(lines[first : first + self.batch_size])

    def _generate(self, lines: list[Line]) -> None:
        stopped = torch.zeros(len(lines), dtype=torch.bool)

        def choose(_: Tensor, logits: Tensor) -> Tensor:
            chosen = torch.zeros_like(logits)
            for row, line in enumerate(lines):
                token = None if stopped[row] else line.advance(logits[row])
                if token is None:
                    stopped[row] = True
                else:
                    chosen[row, token] = 1
            return chosen

        rows = {"input_ids": [line.tokens for line in lines]}
        self.model.generate(
            **self.prompt_tokenizer.tokenizer.pad(rows, padding_side="left", return_tensors="pt"),
            do_sample=False,
            max_new_tokens=MAX_LINE_TOKENS,
            logits_processor=[choose],
            stopping_criteria=[lambda *_, **__: stopped],
        )
