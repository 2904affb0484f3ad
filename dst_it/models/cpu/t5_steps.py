"""T5's decoder a token at a time, for a CPU, where reading a cache costs more than the arithmetic that it saves.

Cross-attention keeps no keys or values. A query goes back through the key projection and meets the encoder's output
itself, and the value projection is applied after the weighted sum. All layers then read one small tensor.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel
from transformers.models.t5.modeling_t5 import T5Attention

from dst_it.models.cpu.packed_t5 import encode_packed, position_bias

if TYPE_CHECKING:
    from peft import PeftModel

_FIRST_ROOM = 48
"""Tokens; the cache doubles whenever it is full."""


class T5DecodeState:
    """A `DecodeState` for a model that `can_pack` allows."""

    @torch.inference_mode()
    def __init__(self, model: PreTrainedModel | PeftModel) -> None:
        self.model, self.blocks, self.heads = model, model.get_decoder().block, model.config.num_heads
        # A layer may be packed, quantised or adapted; its output for the identity is its weight whatever it is.
        identity = torch.eye(model.config.d_model, dtype=model.dtype)
        crosses = [block.layer[1].EncDecAttention for block in self.blocks]
        self.to_keys = [self._by_head(cross.k(identity)).transpose(1, 2).contiguous() for cross in crosses]
        self.to_values = [self._by_head(cross.v(identity)).contiguous() for cross in crosses]

    def start(self, prompts: Sequence[list[int]], outputs: Sequence[list[int]]) -> Tensor:
        self.memory = pad_sequence(encode_packed(self.model, prompts), batch_first=True)
        padding = torch.arange(self.memory.shape[1]) >= torch.tensor([[len(prompt)] for prompt in prompts])
        self.mask = torch.zeros_like(padding, dtype=self.memory.dtype).masked_fill_(padding, -torch.inf)[:, None]
        shape = (len(self.blocks), 2, len(prompts), self.heads, 0, self.model.config.d_kv)
        self.cache, self.length = self.memory.new_zeros(shape), 0
        return self.feed(torch.tensor([[self.model.config.decoder_start_token_id, *output] for output in outputs]))

    def feed(self, tokens: Tensor) -> Tensor:
        decoder = self.model.get_decoder()
        hidden, start = decoder.embed_tokens(tokens), self.length
        self.length += tokens.shape[1]
        if self.length > self.cache.shape[4]:
            self.cache = functional.pad(self.cache, (0, 0, 0, max(_FIRST_ROOM, self.length)))
            self.bias = position_bias(self.blocks[0].layer[0].SelfAttention, self.cache.shape[4], causal=True)
        for number, block in enumerate(self.blocks):
            own, cross = block.layer[0], block.layer[1]
            hidden = hidden + self._attend_to_self(own.SelfAttention, own.layer_norm(hidden), number, start)
            hidden = hidden + self._attend_to_memory(cross.EncDecAttention, cross.layer_norm(hidden), number)
            hidden = block.layer[-1](hidden)
        last = decoder.final_layer_norm(hidden[:, -1])
        return self.model.lm_head(last * last.shape[1] ** -0.5 if self.model.config.scale_decoder_outputs else last)

    def keep(self, rows: Tensor) -> None:
        self.memory, self.mask, self.cache = self.memory[rows], self.mask[rows], self.cache[:, :, rows]

    def _attend_to_self(self, layer: T5Attention, hidden: Tensor, number: int, start: int) -> Tensor:
        keys, values = self.cache[number, :, :, :, : self.length]
        keys[:, :, start:], values[:, :, start:] = self._by_head(layer.k(hidden)), self._by_head(layer.v(hidden))
        bias = self.bias[None, :, start : self.length, : self.length]
        mixed = functional.scaled_dot_product_attention(self._by_head(layer.q(hidden)), keys, values, bias, scale=1)
        return layer.o(mixed.transpose(1, 2).flatten(2))

    def _attend_to_memory(self, layer: T5Attention, hidden: Tensor, number: int) -> Tensor:
        rows, width = len(hidden), hidden.shape[2]
        queries = self._by_head(layer.q(hidden).flatten(0, 1)) @ self.to_keys[number]
        scores = queries.transpose(0, 1).reshape(rows, -1, width) @ self.memory.transpose(1, 2)
        mixed = (scores.add_(self.mask).softmax(-1) @ self.memory).view(-1, self.heads, width)
        return layer.o((mixed.transpose(0, 1) @ self.to_values[number]).transpose(0, 1).reshape(*hidden.shape[:2], -1))

    def _by_head(self, projected: Tensor) -> Tensor:
        return projected.unflatten(-1, (self.heads, -1)).transpose(-2, -3)
