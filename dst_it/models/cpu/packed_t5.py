"""T5 on sequences laid end to end, for a CPU.

Padding costs a CPU as much as text does. Here every layer but attention sees one row for each real token, and attention
runs sequence by sequence. The layers and their weights are the model's own.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import PreTrainedModel
from transformers.models.t5.modeling_t5 import T5Attention, T5Stack

from dst_it.models.cpu import enabled
from dst_it.models.cpu.dropout import dropout
from dst_it.trees.trie import Encoded

if TYPE_CHECKING:
    from peft import PeftModel

_TOKENS_AT_ONCE = 1024
"""So that a layer's activations stay in the processor's cache."""


def can_pack(model: PreTrainedModel | PeftModel) -> bool:
    """Whether `model` is a T5 on a CPU, and the speed patches are on."""
    return enabled() and model.config.model_type == "t5" and model.device.type == "cpu"


def add_packed_loss(model: PreTrainedModel | PeftModel) -> None:
    """Make `model(packed=sequences)` return the summed loss. It is inside `forward`, where DDP sees it."""
    if not can_pack(model):
        return
    forward = model.forward

    @functools.wraps(forward)
    def with_packed_loss(*args: Any, packed: Sequence[Encoded] | None = None, **inputs: Any) -> Any:
        return forward(*args, **inputs) if packed is None else _summed_loss(model, packed)

    model.forward = with_packed_loss


def encode_packed(model: PreTrainedModel | PeftModel, prompts: Sequence[Sequence[int]]) -> list[Tensor]:
    """Run the encoder with no padding.

    Args:
        model: One that `can_pack` allows.
        prompts: Each prompt's tokens.

    Returns:
        For each prompt, the encoder's output, of shape (tokens, width).
    """
    size = max(1, _TOKENS_AT_ONCE // max(map(len, prompts)))
    outputs: list[Tensor] = []
    for group in (prompts[start : start + size] for start in range(0, len(prompts), size)):
        tokens, lengths = torch.tensor([token for prompt in group for token in prompt]), list(map(len, group))
        outputs += _stack(model.get_encoder(), tokens, lengths).split(lengths)
    return outputs


def packed_logits(model: PreTrainedModel | PeftModel, sequences: Sequence[Encoded]) -> Tensor:
    """The logits that predict each token of each answer: a row for each, with the answers end to end."""
    start = model.config.decoder_start_token_id
    prompts, answers = [len(s.prompt) for s in sequences], [len(s.answer) for s in sequences]
    read = torch.tensor([token for s in sequences for token in s.prompt])
    written = torch.tensor([token for s in sequences for token in (start, *s.answer[:-1])])
    memory = _stack(model.encoder, read, prompts)
    hidden = _stack(model.decoder, written, answers, memory, prompts)
    if model.config.scale_decoder_outputs:
        hidden = hidden * model.model_dim**-0.5
    return model.lm_head(hidden)


def _summed_loss(model: PreTrainedModel | PeftModel, sequences: Sequence[Encoded]) -> Tensor:
    targets = torch.tensor([token for sequence in sequences for token in sequence.answer])
    return functional.cross_entropy(packed_logits(model, sequences).float(), targets, reduction="sum")


def _stack(
    stack: T5Stack, tokens: Tensor, lengths: list[int], memory: Tensor | None = None, memory_lengths: Sequence[int] = ()
) -> Tensor:
    """The encoder or, given its output as `memory`, the decoder."""
    first = stack.block[0].layer[0].SelfAttention
    biases = [position_bias(first, length, causal=memory is not None) for length in lengths]
    hidden = stack.dropout(stack.embed_tokens(tokens))
    for block in stack.block:
        own = block.layer[0]
        rows = _for_products(own.layer_norm(hidden))
        hidden = hidden + own.dropout(_attend(own.SelfAttention, rows, lengths, rows, lengths, biases))
        if memory is not None:
            cross = block.layer[1]
            rows = cross.layer_norm(hidden)
            hidden = hidden + cross.dropout(_attend(cross.EncDecAttention, rows, lengths, memory, memory_lengths))
        hidden = block.layer[-1](hidden)
    return _for_products(stack.dropout(stack.final_layer_norm(hidden)))


def _for_products(rows: Tensor) -> Tensor:
    """Cast once what autocast would cast again for each layer that reads it."""
    return rows.to(torch.get_autocast_dtype("cpu")) if torch.is_autocast_enabled("cpu") else rows


def position_bias(attention: T5Attention, length: int, causal: bool) -> Tensor:
    """Heads by queries by keys. It depends on the distance alone, so each distance is looked up once."""
    buckets = attention._relative_position_bucket(
        torch.arange(1 - length, length),
        bidirectional=not causal,
        num_buckets=attention.relative_attention_num_buckets,
        max_distance=attention.relative_attention_max_distance,
    )
    by_distance = attention.relative_attention_bias(buckets).T
    if causal:
        by_distance = by_distance.masked_fill(torch.arange(1 - length, length) > 0, -torch.inf)
    return _for_products(by_distance.unfold(1, length, 1).flip(1)).contiguous()


def _attend(
    layer: T5Attention,
    rows: Tensor,
    lengths: Sequence[int],
    source: Tensor,
    source_lengths: Sequence[int],
    biases: Sequence[Tensor] = (),
) -> Tensor:
    def by_head(projected: Tensor, sizes: Sequence[int]) -> list[Tensor]:
        parts = projected.unflatten(1, (layer.n_heads, -1)).split(list(sizes))
        return [part.transpose(0, 1).contiguous() for part in parts]

    queries = by_head(layer.q(rows), lengths)
    keys, values = by_head(layer.k(source), source_lengths), by_head(layer.v(source), source_lengths)
    outputs = []
    for index, (query, key, value) in enumerate(zip(queries, keys, values, strict=True)):
        scores = query @ key.transpose(1, 2)
        weights = (scores.add_(biases[index]) if biases else scores).softmax(-1)
        outputs.append((dropout(weights, layer.dropout if layer.training else 0.0) @ value).transpose(0, 1))
    return layer.o(torch.cat(outputs).flatten(1))
