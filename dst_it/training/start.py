"""What follows from the model that training starts from: its format, its view, its weights and its adapter."""

from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftConfig, PeftModel
from transformers import PreTrainedModel, PreTrainedTokenizerBase, set_seed
from trl import get_peft_config

from dst_it.errors import UserError, abbreviate, suggest
from dst_it.files import PathLike, read_json
from dst_it.models.chat_wrapper import ChatWrapper
from dst_it.models.generation import end_tokens
from dst_it.models.loading import attach_adapter, load_base
from dst_it.models.prompt_tokenizer import format_for
from dst_it.prompts import Format, InstructionExamples, TaskOptions, View
from dst_it.prompts.task import usual_format
from dst_it.training.arguments import is_sharded
from dst_it.training.options import ADAPTER, FROM_A_BASE, ModelOptions, TrainingOptions, given, with_defaults

ADAPTER_TYPES = ("LORA", "IA3", "LOHA", "LOKR")
"""They change only weights, so they suit trees and can be merged for tracking."""


def as_begun(model: ModelOptions, folder: PathLike | None) -> ModelOptions:
    """A copy of `model` that keeps to what the run in `folder` began with, where the options leave that open."""
    model = copy(model)
    stored = _stored_settings(folder)
    if not stored:
        return model
    name, _, commit = str(stored.get("model_name_or_path")).rpartition("@")
    if (
        name == model.model_name_or_path
        and not model.model_revision
        and stored["model_name_or_path"] != model.source.identity
    ):
        model.model_revision = commit  # The Hub has had another commit since, if only to the model's card.
    if "chat" not in stored and model.chat is None:
        model.chat = True  # Format 1 used any template.
    return model


def schedule_as_begun(training: TrainingOptions) -> TrainingOptions:
    """A run in format 1 had a base model's default rate and epochs, whatever it started from, and keeps them."""
    stored = _stored_settings(training.output_dir)
    return with_defaults(training, FROM_A_BASE) if stored and "sampler" not in stored else training


def _stored_settings(folder: PathLike | None) -> dict[str, Any]:
    path = Path(folder or "", "settings.json")
    stored = read_json(path) if folder and path.is_file() else None
    return stored if isinstance(stored, dict) else {}


def choose_view(task: TaskOptions, model: ModelOptions) -> View:
    """The view of the history that `task` names, or else that of the run which training goes on from."""
    return task.view(model.source.record.get("history"))


def choose_format(task: TaskOptions, model: ModelOptions) -> Format:
    """The format that `task` names, or else that of the run which training goes on from, or else the usual one."""
    return format_for(model.config, model.source.format(task.format), usual_format(choose_view(task, model)))


def examples_for(task: TaskOptions, model: ModelOptions, seed: int) -> InstructionExamples:
    """The examples that these options describe, as an unedited recipe builds them."""
    return task.examples(choose_format(task, model), choose_view(task, model), seed)


def fitted_to(model: ModelOptions, examples: InstructionExamples) -> InstructionExamples:
    """The examples as this kind of model takes them, with no default left open."""
    config = model.config
    view = examples.view or choose_view(TaskOptions(), model)
    format = format_for(config, examples.format)
    format.check_view(view.name)
    draws_are_free = config.is_encoder_decoder or format.dialogue_first
    slot_draw = examples.slot_draw or ("turn" if draws_are_free else "dialogue")
    return replace(examples, format=format, view=view, slot_draw=slot_draw)


def lora(model: ModelOptions) -> LoraConfig | None:
    """The adapter that the `lora_*` options describe; None under `use_peft: false`, or if the model has one already."""
    if not model.use_peft and (model.source.adapter or model.quantisation):
        raise UserError("a 4-bit model or an adapter can be trained only with LoRA; leave use_peft on.")
    if model.lora_r <= 0:
        raise UserError(f"lora_r must be above 0, not {model.lora_r}.")
    asked = {name: value for name, value in given(model).items() if name in ADAPTER and name != "use_peft"}
    if model.source.adapter or not model.use_peft:
        ignored = [name for name, value in asked.items() if not _has(model.source.adapter or {}, name, value)]
        if ignored:
            reason = f"the adapter of {model.source.name} goes on as it is" if model.use_peft else "use_peft is off"
            raise UserError(f"{', '.join(ignored)} would be ignored, since {reason}; remove that.")
        return None
    config = get_peft_config(model)
    config.target_modules = config.target_modules or "all-linear"
    return config


def _has(adapter: dict[str, Any], option: str, value: Any) -> bool:
    """Whether a saved adapter's config agrees with an option."""
    saved = adapter.get(option, adapter.get(option.removeprefix("lora_")))
    if value == "all-linear":
        return bool(saved)  # PEFT saves the layers that it found.
    return set(saved) == set(value) if isinstance(saved, list) and isinstance(value, list) else saved == value


def adapter_for(model: ModelOptions, wanted: PeftConfig | None) -> PeftConfig | None:
    """A checked copy of `wanted`, with what follows from the model."""
    if not wanted:
        if model.quantisation and not model.source.adapter:
            raise UserError("a 4-bit model can be trained only with an adapter; pass peft_config.")
        return None
    if model.source.adapter:
        raise UserError(
            f"{model.source.name}: has an adapter, which goes on learning; pass no peft_config, or merge it."
        )
    if wanted.peft_type not in ADAPTER_TYPES or getattr(wanted, "alora_invocation_tokens", None):
        raise UserError(f"this {type(wanted).__name__} cannot train on trees; choose LoRA, DoRA, IA3, LoHa or LoKr.")
    task_type = "SEQ_2_SEQ_LM" if model.config.is_encoder_decoder else "CAUSAL_LM"
    adapter = replace(wanted, task_type=task_type, revision=model.source.revision)
    if model.config.model_type == "gemma3":
        adapter.exclude_modules = adapter.exclude_modules or r".*(vision_tower|multi_modal_projector).*"
    return adapter


def require_layers(network: PreTrainedModel, adapter: PeftConfig) -> None:
    """PEFT passes over a name that matches nothing, as long as another one matches."""
    paths = [path for path, _ in network.named_modules()]
    for setting in ("target_modules", "modules_to_save"):
        names = getattr(adapter, setting, None)
        for name in () if isinstance(names, str) else sorted(names or ()):
            if not any(path == name or path.endswith(f".{name}") for path in paths):
                linear = {p.rpartition(".")[2] for p, m in network.named_modules() if isinstance(m, torch.nn.Linear)}
                raise UserError(
                    f'the adapter\'s {setting} has "{name}", which matches no layer{suggest(name, linear)}; this '
                    f"model's linear layers are {abbreviate(sorted(linear), 12)}."
                )


def load_for_training(model: ModelOptions, dtype: str, device: torch.device) -> PreTrainedModel | PeftModel:
    """When the start is a run, its adapter is attached and goes on learning."""
    changes = {}
    if model.use_kernels and device.type == "cpu":
        raise UserError("the Hub's fused kernels are for GPUs, so use_kernels would do nothing here; remove it.")
    if model.t5_dropout and not hasattr(model.config, "dropout_rate"):
        raise UserError(f"{model.source.name}: is not a T5, so t5_dropout would do nothing; remove it.")
    if not 0 <= (model.t5_dropout or 0) <= 1:
        raise UserError(f"t5_dropout is a share from 0 to 1, not {model.t5_dropout}.")
    if model.t5_dropout is not None and model.config.is_encoder_decoder:
        changes["dropout_rate"] = model.t5_dropout
    network = load_base(
        model.source,
        dtype,
        device,
        quantisation=model.quantisation,
        attention=model.attn_implementation,
        trust_remote_code=model.trust_remote_code,
        sharded=is_sharded(),
        use_kernels=model.use_kernels,
        **changes,
    )
    return attach_adapter(network, model.source, trainable=True) if model.source.adapter else network


def uses_template(
    model: ModelOptions, network: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, has_adapter: bool
) -> bool:
    """Some base models, such as Qwen's, come with a template whose last token they have never written.

    An adapter leaves that token's row frozen, so the model would not learn to stop.
    """
    if model.chat is not None:
        return model.chat
    if not has_adapter or model.source.record:
        return True
    ends = end_tokens(network.config.get_text_config()) + end_tokens(network.generation_config)
    return ChatWrapper(tokenizer, seq2seq=False).end in [tokenizer.eos_token_id, *ends]


def add_format_tokens(network: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, format: Format, seed: int) -> None:
    """For full fine-tuning alone: an adapter would leave a new token's row untrained, so its markers stay text."""
    if tokenizer.add_tokens(list(format.added_tokens)):
        set_seed(seed)
        if len(tokenizer) > network.get_input_embeddings().num_embeddings:
            network.resize_token_embeddings(len(tokenizer))
