"""Adds an adapter to its base's weights in fp32, a layer at a time, so that the whole model need not be in fp32."""

from typing import Any

import torch
from peft.tuners.tuners_utils import BaseTunerLayer
from peft.utils.integrations import dequantize_bnb_weight
from transformers import PreTrainedModel

from dst_it.errors import UserError
from dst_it.models.loading import DTYPES, attach_adapter, is_quantised, load_config, load_trained_base
from dst_it.models.source import ModelSource


def merged_model(source: ModelSource, dtype: str) -> PreTrainedModel:
    """Merge on the CPU.

    Args:
        source: Holds the adapter.
        dtype: A key of `DTYPES`.

    Returns:
        The model that merging everything in fp32, and then rounding it to `dtype`, would give.
    """
    if dtype not in DTYPES:
        raise UserError(f'unknown dtype "{dtype}"; choose from {", ".join(DTYPES)}.')
    base, packed = _load_base(source, dtype if _loads_without_touching_the_base(source.adapter or {}) else "float32")
    head = base.get_output_embeddings()
    model = attach_adapter(base, source)
    adapted = {name: layer for name, layer in model.named_modules() if isinstance(layer, BaseTunerLayer)}
    for name, layer in adapted.items():
        original = layer.get_base_layer()
        if original in packed:
            original.weight.data = dequantize_bnb_weight(packed.pop(original))
        layer.float()
        # The head and the embeddings may share one weight, so they are left for PEFT to merge together.
        if isinstance(original, torch.nn.Linear) and original is not head:
            layer.merge()
            model.set_submodule(name, original.to(DTYPES[dtype]))
    return model.merge_and_unload().to(DTYPES[dtype])


def _loads_without_touching_the_base(adapter: dict[str, Any]) -> bool:
    """Other adapters write to the base's weights as they load, and a 16-bit base would round that."""
    return (
        adapter["peft_type"] == "LORA"
        and adapter.get("init_lora_weights", True) in (True, False, "gaussian")
        and adapter.get("bias", "none") == "none"
        and not adapter.get("modules_to_save")
        and not adapter.get("trainable_token_indices")
    )


def _load_base(source: ModelSource, dtype: str) -> tuple[PreTrainedModel, dict[torch.nn.Module, torch.nn.Parameter]]:
    """The base with plain layers, and the 4-bit weight that each dequantised layer was rounded from."""
    stored_in = {value: name for name, value in DTYPES.items()}.get(load_config(source).dtype, "float32")
    loaded_in = "float32" if source.quantisation or dtype == "float32" else stored_in
    model = load_trained_base(source, loaded_in, torch.device("cpu"))
    if not is_quantised(model):
        return model, {}
    packed = {name: weight for name, weight in model.named_parameters() if hasattr(weight, "quant_state")}
    model = model.dequantize(DTYPES[dtype] if packed else torch.float32)
    return model, {model.get_submodule(name.removesuffix(".weight")): weight for name, weight in packed.items()}
