"""The loop that decodes a padded batch a token at a time, for tracking and for free text alike."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

import torch
from torch import Tensor
from torch.nn import functional
from transformers import Cache, PreTrainedModel
from transformers.modeling_outputs import BaseModelOutput

from dst_it.models.cpu.packed_t5 import can_pack
from dst_it.models.cpu.t5_steps import T5DecodeState
from dst_it.models.padding import pad_batch

if TYPE_CHECKING:
    from peft import PeftModel

Ids = list[int]
Tokens = tuple[int, ...]

Scorer = Callable[[Tensor], list[Any]]
"""Turns each row of logits into what `Continuation.step` takes."""

_FILLER = 0
"""What a finished row is fed until it is dropped. Nothing reads its scores."""


class Continuation(Protocol):
    """Text in the making: it takes the model's scores one step at a time, and says which tokens to feed next."""

    prompt: Ids
    opening: Tokens
    """Fed after the prompt, before the first step."""

    @property
    def done(self) -> bool: ...

    def step(self, scores: Any) -> Tokens:
        """The tokens to feed next; they mean nothing once `done`."""


class DecodeState(Protocol):
    """A model's cache for the batch that is being decoded."""

    def start(self, prompts: Sequence[Ids], outputs: Sequence[Ids]) -> Tensor:
        """Begin a batch whose rows have already written `outputs`, all of one length. Returns the next logits."""

    def feed(self, tokens: Tensor) -> Tensor:
        """Add a column of tokens. Returns each row's logits for its next token."""

    def keep(self, rows: Tensor) -> None:
        """Drop all rows but these."""


def decode_state_for(model: PreTrainedModel | PeftModel) -> DecodeState:
    """The fastest state that `model` can use. It serves one batch after another."""
    return T5DecodeState(model) if can_pack(model) else StockDecodeState(model)


@torch.no_grad()
def decode_batch(state: DecodeState, rows: Sequence[Continuation], scorer: Scorer) -> Counter[str]:
    """Step every row until it is done.

    Args:
        state: From `decode_state_for`.
        rows: The texts to finish, which are changed in place.
        scorer: Reduces the logits of the rows that take a step, all at once.

    Returns:
        How many "passes" of the model that took, and how many "tokens" were fed, with padding.
    """
    # What every row has to be fed anyway goes in with the prompts.
    shared = min(len(row.opening) for row in rows)
    logits = state.start([row.prompt for row in rows], [list(row.opening[:shared]) for row in rows])
    unfed = [deque(row.opening[shared:]) for row in rows]
    counts = Counter(passes=1, tokens=len(rows) * (max(len(row.prompt) for row in rows) + shared))
    while True:
        stepping = [place for place, row in enumerate(rows) if not row.done and not unfed[place]]
        if stepping:
            for place, scores in zip(stepping, scorer(logits[stepping]), strict=True):
                unfed[place].extend(rows[place].step(scores))
        going = [place for place, row in enumerate(rows) if not row.done]
        if not going:
            return counts
        # Dropping finished rows copies the cache, so it waits until they are a quarter of the batch.
        if 4 * len(going) <= 3 * len(rows):
            state.keep(torch.tensor(going, device=logits.device))
            rows = [rows[place] for place in going]
            unfed = [unfed[place] for place in going]
        tokens = [[_FILLER if row.done else queue.popleft()] for row, queue in zip(rows, unfed, strict=True)]
        logits = state.feed(torch.tensor(tokens, device=logits.device))
        counts.update(passes=1, tokens=len(rows))


class StockDecodeState:
    """A `DecodeState` that uses the model's own `forward` and cache."""

    def __init__(self, model: PreTrainedModel | PeftModel) -> None:
        self.model, self.seq2seq = model, model.config.is_encoder_decoder

    def start(self, prompts: Sequence[Ids], outputs: Sequence[Ids]) -> Tensor:
        self.cache: Cache = None
        device = self.model.device
        if not self.seq2seq:
            rows = [prompt + output for prompt, output in zip(prompts, outputs, strict=True)]
            inputs = pad_batch(rows, side="left", device=device)
            self.mask = inputs["attention_mask"]
            return self.feed(inputs["input_ids"])
        first = self.model.generation_config.decoder_start_token_id
        tokens = torch.tensor([[first, *output] for output in outputs], device=device)
        inputs = pad_batch(prompts, device=device)
        # Through the whole model, as only its own `forward` makes FSDP gather the embeddings.
        result = self.model(**inputs, decoder_input_ids=tokens[:, :1], use_cache=False)
        self.memory, self.mask = result.encoder_last_hidden_state, inputs["attention_mask"]
        return self.feed(tokens)

    def feed(self, tokens: Tensor) -> Tensor:
        if self.seq2seq:
            inputs = {"encoder_outputs": BaseModelOutput(self.memory), "decoder_input_ids": tokens}
        else:
            self.mask = self.mask if self.cache is None else functional.pad(self.mask, (0, 1), value=1)
            positions = (self.mask.cumsum(1) - 1).clamp(min=0)[:, -tokens.shape[1] :]
            inputs = {"input_ids": tokens, "position_ids": positions, "logits_to_keep": 1}
        result = self.model(**inputs, attention_mask=self.mask, cache=self.cache, use_cache=True)
        self.cache = result.cache
        return result.logits[:, -1]

    def keep(self, rows: Tensor) -> None:
        self.cache.reorder_cache(rows)
        self.mask = self.mask[rows]
        if self.seq2seq:
            self.memory = self.memory[rows]
