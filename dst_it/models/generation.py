"""Batched generation and scoring on token ids, for causal and encoder-decoder models."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import GenerationConfig, PreTrainedConfig, PreTrainedModel
from transformers.modeling_outputs import BaseModelOutput

from dst_it.models.cpu.packed_t5 import can_pack, encode_packed
from dst_it.models.padded_decoding import DecodeState, Ids, Tokens, decode_batch, decode_state_for
from dst_it.models.padding import pad_batch

if TYPE_CHECKING:
    from peft import PeftModel

T = TypeVar("T")

_FIRST_ROUND = 48
"""Most replies end within so many tokens. The others go on in batches of their own, and so keep none waiting."""


def alike_in_length(items: Iterable[T], length: Callable[[T], int], rows: int, tokens: int) -> Iterator[list[T]]:
    """Cut items into batches that need little padding.

    Args:
        items: What to batch.
        length: Gives an item's tokens.
        rows: The most items in a batch.
        tokens: About the most tokens in a batch, with padding. A longer item is a batch by itself.

    Yields:
        The batches, longest items first.
    """
    ordered, start = sorted(items, key=length, reverse=True), 0
    while start < len(ordered):
        size = max(1, min(rows, tokens // max(1, length(ordered[start]))))
        yield ordered[start : start + size]
        start += size


def end_tokens(config: GenerationConfig | PreTrainedConfig) -> list[int]:
    """A config's `eos_token_id`, which may be one token, several or none."""
    ends = config.eos_token_id
    return [ends] if isinstance(ends, int) else list(ends or [])


@torch.no_grad()
def prompt_inputs(model: PreTrainedModel | PeftModel, prompts: Sequence[Ids]) -> dict[str, Any]:
    """The arguments of `generate` for `prompts`. On a CPU, T5's encoder has already read them, without padding."""
    side = "right" if model.config.is_encoder_decoder else "left"
    inputs = pad_batch(prompts, side=side, device=model.device)
    if not can_pack(model):
        return inputs
    hidden = pad_sequence(encode_packed(model, prompts), batch_first=True)
    return {"encoder_outputs": BaseModelOutput(hidden), "attention_mask": inputs["attention_mask"]}


def greedy(
    model: PreTrainedModel | PeftModel,
    prompts: Sequence[Ids],
    ends: Collection[int],
    min_tokens: int,
    max_tokens: int,
    batch_rows: int,
    batch_tokens: int,
) -> Iterator[dict[int, Ids]]:
    """Write what greedy `generate` would, but stop computing a row once it has ended.

    Args:
        model: A causal or an encoder-decoder model.
        prompts: Each prompt's tokens.
        ends: The tokens that end an output.
        min_tokens: No output ends before it has so many.
        max_tokens: Every output is cut at so many.
        batch_rows: The most rows in a batch.
        batch_tokens: About the most tokens in a batch, with padding.

    Yields:
        For each batch, the outputs that it finished, by their prompts' places and without the end token.
    """
    state = decode_state_for(model)
    unfinished: dict[int, Ids] = {place: [] for place in range(len(prompts))}
    first_round = min(max_tokens, max(_FIRST_ROUND, 2 * min_tokens))
    for limit in sorted({first_round, max_tokens}):
        lengths = {place: len(prompts[place]) + limit for place in unfinished}
        for batch in alike_in_length(lengths, lengths.__getitem__, batch_rows, batch_tokens):
            rows = [
                _GreedyRow(prompts[place], tuple(unfinished[place]), unfinished[place], ends, limit) for place in batch
            ]
            _write(state, rows, ends, min_tokens)
            finished = [place for place in batch if len(unfinished[place]) < limit or limit == max_tokens]
            yield {place: unfinished.pop(place) for place in finished}


@dataclass
class _GreedyRow:
    """A `Continuation` that adds the best token to `output`, until that is an end or it has `limit` tokens."""

    prompt: Ids
    opening: Tokens
    output: Ids
    ends: Collection[int]
    limit: int
    ended: bool = False

    @property
    def done(self) -> bool:
        return self.ended or len(self.output) >= self.limit

    def step(self, scores: int) -> Tokens:
        self.ended = scores in self.ends
        if not self.ended:
            self.output.append(scores)
        return (scores,)


@torch.inference_mode()
def _write(state: DecodeState, rows: list[_GreedyRow], ends: Collection[int], min_tokens: int) -> None:
    def best_tokens(logits: Tensor) -> list[int]:
        # Until one may end, all outputs are of one length.
        if len(rows[0].output) < min_tokens:
            logits[:, list(ends)] = -torch.inf
        return logits.float().argmax(-1).tolist()

    decode_batch(state, rows, best_tokens)


@torch.inference_mode()
def mean_losses(model: PreTrainedModel | PeftModel, texts: Sequence[Ids], empty: Ids) -> list[float]:
    """Score texts by the model's own loss.

    Args:
        model: A causal or an encoder-decoder model.
        texts: Each text's tokens.
        empty: What an encoder reads while its decoder writes the text.

    Returns:
        Each text's mean loss a token.
    """
    ids, mask = pad_batch(texts, device=model.device).values()
    if model.config.is_encoder_decoder:
        fed = functional.pad(ids[:, :-1], (1, 0), value=model.generation_config.decoder_start_token_id)
        logits = model(**prompt_inputs(model, [empty] * len(texts)), decoder_input_ids=fed, use_cache=False).logits
    else:
        logits = model(input_ids=ids, attention_mask=mask, use_cache=False).logits[:, :-1]
        ids, mask = ids[:, 1:], mask[:, 1:]
    losses = functional.cross_entropy(logits.flatten(0, 1).float(), ids.flatten(), reduction="none").view_as(ids)
    return ((losses * mask).sum(1) / mask.sum(1)).tolist()
