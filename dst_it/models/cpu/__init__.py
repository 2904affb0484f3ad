"""Every speed patch, a module for each. `DST_IT_SPEED_PATCHES=0` turns them all off.

They make the same model faster, above all on a CPU, and change its results only by rounding and by which units
dropout draws. Packed T5 (`packed_t5`, `t5_steps`) and `llama_pass` are used wherever `can_pack` and `is_packed_llama`
allow, which obey the same switch. `int8` is no patch: it is a precision, which is asked for by name.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import torch
from transformers import PreTrainedModel

from dst_it.host import speed_patches_enabled as enabled
from dst_it.models.cpu.dropout import replace_dropout
from dst_it.models.cpu.norms import fuse_norms
from dst_it.models.cpu.onednn import pack_linear_layers

if TYPE_CHECKING:
    from peft import PeftModel

__all__ = ["enabled", "speed_up_inference", "speed_up_training"]


def speed_up_training(model: PreTrainedModel | PeftModel, device: torch.device, sharded: bool = False) -> None:
    """Run LoRA, and dropout on a CPU or RMSNorm on a GPU, in fewer passes over memory.

    Only `forward` methods are replaced. The parameters, and so the saved adapter, stay PEFT's own.

    Args:
        model: The model to change, with its adapter attached and its frozen weights frozen.
        device: Where it will train. Under FSDP its weights are not there yet.
        sharded: Whether FSDP will shard it.
    """
    if not enabled():
        return
    from dst_it.models.cpu.lora import fuse_lora  # Late, since it imports PEFT.

    on_cpu = device.type == "cpu"
    # With fp32 weights, a GPU gains more from autocast, which the fused layers ignore.
    if on_cpu or (device.type == "cuda" and not sharded and model.dtype != torch.float32):
        fuse_lora(model)
        if not on_cpu:
            fuse_norms(model)
    if on_cpu:
        replace_dropout(model)


def speed_up_inference(model: PreTrainedModel | PeftModel) -> None:
    """Lay a model's linear layers out for oneDNN. On a CPU it can then no longer be trained, moved or saved.

    Args:
        model: The language model or sentence encoder to change. One that is quantised, or of a kind that has not been
            checked, keeps its layers.
    """
    if enabled():
        pack_linear_layers(model)
