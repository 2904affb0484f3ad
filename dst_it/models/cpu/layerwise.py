"""Reads, merges and packs one layer at a time, so that loading needs little more memory than the weights do.

transformers maps a model's files into memory, and every page that is read stays there until no parameter is left in
the map. Packing those parameters would hold the model twice. Read anew from the files, they never enter the map.
"""

import torch
from torch import nn
from transformers import PreTrainedModel

from dst_it.models.cpu.int8 import BLOCK, Int8Linear, Quantiser
from dst_it.models.cpu.onednn import PackedLinear, TiedHead, has_onednn
from dst_it.models.hardware import has_fast_bf16
from dst_it.models.plain_lora import PlainLora
from dst_it.models.stored import StoredWeights

LAYERWISE_MODELS = ("llama", "mistral", "qwen2", "qwen3")
"""These are loaded as they are stored, and only their parameters depend on the dtype. Gemma's buffers do too."""


def read_layer_by_layer(
    model: PreTrainedModel, stored: StoredWeights, lora: PlainLora, dtype: torch.dtype, int8: bool = False
) -> None:
    """Give a model its weights for inference.

    Args:
        model: One of `LAYERWISE_MODELS` on the CPU, in any dtype.
        stored: Has all of its parameters.
        lora: What to add to its linear layers.
        dtype: The one that it ends in.
        int8: Whether its linear layers, other than the head, multiply in int8. `dtype` is then bf16.
    """
    model.requires_grad_(False)
    names = {parameter: name for name, parameter in model.named_parameters()}  # A tied head has the embeddings' name.
    quantiser = Quantiser() if int8 else None
    head = model.get_output_embeddings()
    # bf16 is chosen to save memory too, and in a small model a copy of the embeddings is a large share of it.
    # int8 has saved enough to afford the copy.
    is_tied = head.weight is model.get_input_embeddings().weight
    if is_tied and dtype == torch.bfloat16 and not int8 and has_fast_bf16(model.device):
        model.set_output_embeddings(TiedHead(head.weight, head.bias))
    scratch = torch.empty(0, dtype=dtype)  # A new tensor for each cast would leave holes between the packed weights.
    for name, layer in list(model.named_modules()):
        if type(layer) is not nn.Linear:
            continue
        weight = stored.read(names[layer.weight])
        if has_onednn(scratch) and layer is not head:
            weight = weight if weight.dtype == dtype else scratch.resize_(weight.shape).copy_(weight)
        else:  # It is kept: by the layer itself or, for a tied head, by the embeddings.
            weight = layer.weight.data = weight.to(dtype)
        lora.add_to(name, weight)
        if quantiser and layer is not head and layer.in_features % BLOCK == 0:
            model.set_submodule(name, Int8Linear(weight, layer.bias, quantiser))
        elif has_onednn(weight):
            model.set_submodule(name, PackedLinear(weight, layer.bias))
    for name, parameter in model.named_parameters():
        if parameter.dtype != dtype or parameter.ndim == 1:  # A mapped vector would bring its neighbours' pages in.
            parameter.data = stored.read(name).to(dtype)
    model.config.dtype = dtype
