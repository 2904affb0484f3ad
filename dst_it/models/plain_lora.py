"""Merges a plain LoRA adapter without PEFT, whose imports take longer than the merge. The weights are PEFT's own."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import PreTrainedModel

from dst_it.models.source import ModelSource, hub_errors

_WEIGHTS = "adapter_model.safetensors"
_ROWS_AT_ONCE = 128
"""A whole layer's update would be new memory each time, which costs more than the arithmetic."""
_NEEDED = {"peft_type", "r", "lora_alpha", "target_modules"}
_UNDERSTOOD = {"use_rslora", "bias", "init_lora_weights"}
_WITHOUT_EFFECT = {
    "auto_mapping",
    "base_model_name_or_path",
    "inference_mode",
    "lora_dropout",
    "megatron_core",
    "peft_version",
    "qalora_group_size",
    "revision",
    "task_type",
}


@dataclass(frozen=True)
class PlainLora:
    factors: dict[str, tuple[Tensor, Tensor]] = field(default_factory=dict)
    """A and B, by the name of their linear layer."""
    scale: float = 1.0

    def add_to(self, layer: str, weight: Tensor) -> None:
        """Add the update of `layer`, if it has one, to its `weight`. The sum is made in fp32, and rounded once."""
        if layer in self.factors:
            down, up = (factor.to(weight.device, torch.float32) for factor in self.factors[layer])
            for rows, part in zip(weight.split(_ROWS_AT_ONCE), up.split(_ROWS_AT_ONCE), strict=True):
                rows.copy_((part @ down).mul_(self.scale).add_(rows))

    def merge_into(self, model: nn.Module) -> None:
        """Add every update to `model`, and freeze it, as PEFT's `merge_and_unload` does."""
        model.requires_grad_(False)
        for layer in self.factors:
            self.add_to(layer, model.get_parameter(f"{layer}.weight"))


def is_plain_lora(adapter: dict[str, Any]) -> bool:
    """Whether an `adapter_config.json` is LoRA's with every variant off, even one that a later PEFT brings."""
    in_use = {key for key, value in adapter.items() if value or type(value) is int}
    return (
        _NEEDED <= in_use <= _NEEDED | _UNDERSTOOD | _WITHOUT_EFFECT
        and adapter["peft_type"] == "LORA"
        and adapter.get("bias", "none") == "none"
        and adapter.get("init_lora_weights", True) in (True, False, "gaussian")
    )


def read_plain_lora(source: ModelSource, base: PreTrainedModel) -> PlainLora | None:
    """Read an adapter that only adds a product to some of its base's linear layers.

    Args:
        source: Holds the adapter.
        base: The model that it is for.

    Returns:
        None for any other adapter, and for one whose weights do not match its config or its base. Those are PEFT's.
    """
    adapter = source.adapter or {}
    if not is_plain_lora(adapter):
        return None
    tensors, rank = _read_tensors(source), adapter["r"]
    factors = {}
    for name, layer in base.named_modules():
        if not _is_target(name, adapter["target_modules"]):
            continue
        if type(layer) is not nn.Linear or layer is base.get_output_embeddings():
            return None
        down, up = (tensors.pop(f"base_model.model.{name}.lora_{part}.weight", torch.empty(0)) for part in "AB")
        if (down.shape, up.shape) != ((rank, layer.in_features), (layer.out_features, rank)):
            return None
        factors[name] = down, up
    if tensors or not factors:
        return None
    return PlainLora(factors, adapter["lora_alpha"] / (math.sqrt(rank) if adapter.get("use_rslora") else rank))


def _is_target(name: str, targets: str | list[str]) -> bool:
    if isinstance(targets, str):
        return bool(re.fullmatch(targets, name))
    return any(f".{name}".endswith(f".{target}") for target in targets)


def _read_tensors(source: ModelSource) -> dict[str, Tensor]:
    """Empty if the adapter was saved in another format."""
    with hub_errors(source.name):
        if Path(source.name).is_dir():
            path = Path(source.name, _WEIGHTS)
            return load_file(path) if path.is_file() else {}
        try:
            return load_file(hf_hub_download(source.name, _WEIGHTS, revision=source.revision))
        except EntryNotFoundError:
            return {}
