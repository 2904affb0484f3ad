"""One pass of a Llama over a cached prefix tree, with fewer operations between the products than transformers has."""

from torch import Tensor
from torch.nn import functional
from transformers import PreTrainedModel
from transformers.models.llama.modeling_llama import LlamaForCausalLM, LlamaRMSNorm

from dst_it.host import speed_patches_enabled
from dst_it.models.cpu.int8 import Int8Linear
from dst_it.models.cpu.onednn import PackedLinear
from dst_it.trees.attention import Layout, attend_in_blocks


def is_packed_llama(model: PreTrainedModel) -> bool:
    """Whether `llama_logits` can run `model`: a stock Llama with no adapter, whose layers are laid out for oneDNN."""
    return (
        speed_patches_enabled()
        and type(model) is LlamaForCausalLM
        and model.config.hidden_act == "silu"
        and isinstance(model.model.layers[0].mlp.down_proj, PackedLinear | Int8Linear)
    )


def llama_logits(model: LlamaForCausalLM, tokens: Tensor, layout: Layout, scored: Tensor) -> Tensor:
    """Run the model on the new tokens of a tree.

    Args:
        model: One that `is_packed_llama` allows.
        tokens: The ids of the layout's new tokens.
        layout: Which keys each of them sees.
        scored: The places in `tokens` whose logits are wanted.

    Returns:
        A row of logits for each of `scored`.
    """
    body = model.model
    hidden = body.embed_tokens(tokens)
    cos, sin = (part[0, :, None] for part in body.rotary_emb(hidden, layout.position_ids))
    sin = sin.chunk(2, -1)[0]
    for layer in body.layers:
        attention, mlp = layer.self_attn, layer.mlp
        normed = _norm(layer.input_layernorm, hidden)
        query, key, value = (
            projection(normed).view(len(tokens), -1, attention.head_dim)
            for projection in (attention.q_proj, attention.k_proj, attention.v_proj)
        )
        query, key = _rotated(query, cos, sin), _rotated(key, cos, sin)
        attended = attend_in_blocks(query, key, value, layout, attention.layer_idx, attention.scaling).flatten(1)
        if layer is body.layers[-1]:  # Of the other tokens, later passes need only the keys and values.
            hidden, attended = hidden[scored], attended[scored]
        hidden += attention.o_proj(attended)
        normed = _norm(layer.post_attention_layernorm, hidden)
        hidden += mlp.down_proj(functional.silu(mlp.gate_proj(normed), inplace=True).mul_(mlp.up_proj(normed)))
    return model.lm_head(_norm(body.norm, hidden))


def _norm(norm: LlamaRMSNorm, hidden: Tensor) -> Tensor:
    return functional.rms_norm(hidden, norm.weight.shape, norm.weight, norm.variance_epsilon)


def _rotated(heads: Tensor, cos: Tensor, sin: Tensor) -> Tensor:
    rotated = heads * cos
    (first, second), (new_first, new_second) = heads.chunk(2, -1), rotated.chunk(2, -1)
    new_first.addcmul_(second, sin, value=-1)
    new_second.addcmul_(first, sin)
    return rotated
