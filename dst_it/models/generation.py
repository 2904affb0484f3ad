"""Batched generation and scoring on token ids, for causal and encoder-decoder models."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers.modeling_outputs import BaseModelOutput

from dst_it.models.cpu.packed_t5 import can_pack, encode_packed
from dst_it.models.cpu.t5_steps import T5DecodeState

T = TypeVar("T")
Ids = list[int]

_FIRST_ROUND = 48
"""Most replies end within so many tokens. The others go on in batches of their own, and so keep none waiting."""


def alike_in_length(items: Iterable[T], length: Callable[[T], int], rows: int, tokens: int) -> Iterator[list[T]]:
    """Batches, longest first, of at most `rows` items and about `tokens` with padding."""
    ordered, start = sorted(items, key=length, reverse=True), 0
    while start < len(ordered):
        size = max(1, min(rows, tokens // max(1, length(ordered[start]))))
        yield ordered[start : start + size]
        start += size


def padded(model: Any, rows: Sequence[Sequence[int]], side: str) -> dict[str, Tensor]:
    tensors = [torch.tensor(row, device=model.device) for row in rows]
    return {
        "input_ids": pad_sequence(tensors, batch_first=True, padding_side=side),
        "attention_mask": pad_sequence(list(map(torch.ones_like, tensors)), batch_first=True, padding_side=side),
    }


@torch.no_grad()
def prompt_inputs(model: Any, prompts: Sequence[Ids]) -> dict[str, Any]:
    """What `generate` takes. On a CPU, T5's encoder has already read the prompts, without padding."""
    inputs = padded(model, prompts, "right" if model.config.is_encoder_decoder else "left")
    if not can_pack(model):
        return inputs
    hidden = pad_sequence(encode_packed(model, prompts), batch_first=True)
    return {"encoder_outputs": BaseModelOutput(hidden), "attention_mask": inputs["attention_mask"]}


class DecodeState(Protocol):
    """A batch being decoded. `start` and `feed` return each row's logits for its next token."""

    def start(self, prompts: Sequence[Ids], outputs: Sequence[Ids]) -> Tensor: ...

    def feed(self, tokens: Tensor) -> Tensor: ...

    def keep(self, rows: Tensor) -> None: ...


class StockDecodeState:
    """Through the model's own `forward` and cache."""

    def __init__(self, model: Any) -> None:
        self.model, self.seq2seq = model, model.config.is_encoder_decoder

    def start(self, prompts: Sequence[Ids], outputs: Sequence[Ids]) -> Tensor:
        self.cache: Any = None
        if not self.seq2seq:
            tokens, self.mask = padded(
                self.model, [a + b for a, b in zip(prompts, outputs, strict=True)], "left"
            ).values()
            return self.feed(tokens)
        first = self.model.generation_config.decoder_start_token_id
        tokens = torch.tensor([[first, *output] for output in outputs], device=self.model.device)
        inputs = padded(self.model, prompts, "right")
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


def decode_state_for(model: Any) -> DecodeState:
    return T5DecodeState(model) if can_pack(model) else StockDecodeState(model)


def worth_dropping(going: int, rows: int) -> bool:
    """Dropping finished rows copies the cache, so it waits until they are a quarter of the batch."""
    return 4 * going <= 3 * rows


def greedy(
    model: Any, prompts: Sequence[Ids], ends: Collection[int], least: int, most: int, rows: int, tokens: int
) -> Iterator[dict[int, Ids]]:
    """Finished outputs by their prompts' places, a batch at a time, without the end token."""
    steps = decode_state_for(model)
    written: dict[int, Ids] = {index: [] for index in range(len(prompts))}
    for until in sorted({min(most, max(_FIRST_ROUND, 2 * least)), most}):
        for batch in alike_in_length(list(written), lambda index: len(prompts[index]) + until, rows, tokens):  # noqa: B023
            _extend(steps, [prompts[index] for index in batch], [written[index] for index in batch], ends, least, until)
            yield {index: written.pop(index) for index in batch if len(written[index]) < until or until == most}


@torch.inference_mode()
def _extend(
    steps: DecodeState, prompts: list[Ids], outputs: list[Ids], ends: Collection[int], least: int, until: int
) -> None:
    """Add to `outputs`, which are of one length, until each ends or has `until` tokens."""
    logits, going = steps.start(prompts, outputs), [True] * len(outputs)
    for step in range(len(outputs[0]), until):
        if step < least:
            logits[:, list(ends)] = -torch.inf
        tokens = logits.float().argmax(-1, keepdim=True)
        for row, token in enumerate(tokens[:, 0].tolist()):
            going[row] = going[row] and token not in ends
            if going[row]:
                outputs[row].append(token)
        if not (kept := [row for row, is_going in enumerate(going) if is_going]) or step == until - 1:
            return
        if worth_dropping(len(kept), len(going)):
            steps.keep(rows := torch.tensor(kept, device=tokens.device))
            outputs, going, tokens = [outputs[row] for row in kept], [True] * len(kept), tokens[rows]
        logits = steps.feed(tokens)


@torch.inference_mode()
def mean_losses(model: Any, texts: Sequence[Ids], empty: Ids) -> list[float]:
    """Each text's mean loss a token. An encoder-decoder's decoder writes it while the encoder reads `empty`."""
    ids, mask = padded(model, texts, "right").values()
    if model.config.is_encoder_decoder:
        fed = functional.pad(ids[:, :-1], (1, 0), value=model.generation_config.decoder_start_token_id)
        logits = model(**prompt_inputs(model, [empty] * len(texts)), decoder_input_ids=fed, use_cache=False).logits
    else:
        logits = model(input_ids=ids, attention_mask=mask, use_cache=False).logits[:, :-1]
        ids, mask = ids[:, 1:], mask[:, 1:]
    losses = functional.cross_entropy(logits.flatten(0, 1).float(), ids.flatten(), reduction="none").view_as(ids)
    return ((losses * mask).sum(1) / mask.sum(1)).tolist()
