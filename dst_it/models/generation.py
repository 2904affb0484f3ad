"""Batched generation and scoring on token ids, for causal and encoder-decoder models."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers.modeling_outputs import BaseModelOutput

from dst_it.models.packed_t5 import can_pack, encode_packed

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


def greedy(
    model: Any, prompts: Sequence[Ids], ends: Collection[int], least: int, most: int, rows: int, tokens: int
) -> Iterator[dict[int, Ids]]:
    """Finished outputs by their prompts' places, a batch at a time, without the end token."""
    written: dict[int, Ids] = {index: [] for index in range(len(prompts))}
    for until in sorted({min(most, max(_FIRST_ROUND, 2 * least)), most}):
        for batch in alike_in_length(list(written), lambda index: len(prompts[index]) + until, rows, tokens):  # noqa: B023
            _extend(model, [prompts[index] for index in batch], [written[index] for index in batch], ends, least, until)
            yield {index: written.pop(index) for index in batch if len(written[index]) < until or until == most}


@torch.inference_mode()
def _extend(model: Any, prompts: list[Ids], outputs: list[Ids], ends: Collection[int], least: int, until: int) -> None:
    """Add to `outputs`, which are of one length, until each ends or has `until` tokens."""
    seq2seq, done = model.config.is_encoder_decoder, len(outputs[0])
    if seq2seq:
        inputs, start = prompt_inputs(model, prompts), model.generation_config.decoder_start_token_id
        memory = (inputs.get("encoder_outputs") or model.get_encoder()(**inputs)).last_hidden_state
        mask = inputs["attention_mask"]
        fed = torch.tensor([[start, *output] for output in outputs], device=model.device)
    else:
        fed, mask = prompt_inputs(model, [a + b for a, b in zip(prompts, outputs, strict=True)]).values()
    cache, going = None, [True] * len(outputs)
    for step in range(done, until):
        if seq2seq:
            inputs = {"encoder_outputs": BaseModelOutput(memory), "decoder_input_ids": fed}
        else:
            positions = (mask.cumsum(1) - 1).clamp(min=0)[:, -fed.shape[1] :]
            inputs = {"input_ids": fed, "position_ids": positions, "logits_to_keep": 1}
        result = model(**inputs, attention_mask=mask, cache=cache, use_cache=True)
        logits, cache = result.logits[:, -1], result.cache
        if step < least:
            logits[:, list(ends)] = -torch.inf
        fed = logits.argmax(-1, keepdim=True)
        mask = mask if seq2seq else functional.pad(mask, (0, 1), value=1)
        for row, token in enumerate(fed[:, 0].tolist()):
            going[row] = going[row] and token not in ends
            if going[row]:
                outputs[row].append(token)
        if not (kept := [row for row, is_going in enumerate(going) if is_going]):
            return
        # Dropping finished rows copies the cache, so it waits until they are a quarter of the batch.
        if 4 * len(kept) <= 3 * len(going):
            index = torch.tensor(kept, device=model.device)
            cache.reorder_cache(index)
            outputs, going, fed, mask = [outputs[row] for row in kept], [True] * len(kept), fed[index], mask[index]
            if seq2seq:
                memory = memory[index]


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
