"""A tracker's training config: the options, and what follows from the model and the hardware."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import parse_flag_from_env

from dst_it import processes
from dst_it.corpus import Corpus, load_corpus
from dst_it.errors import UserError
from dst_it.models.hardware import has_fast_bf16, training_device
from dst_it.models.loading import load_config
from dst_it.models.prompt_tokenizer import format_for, usual_max_length
from dst_it.models.source import ModelSource, find_model, view_identities
from dst_it.prompts import Format, View, get_view
from dst_it.prompts.history import FIRST_TOKEN, PREVIOUS_STATE
from dst_it.training.flags import build, read_flags
from dst_it.training.options import INCIDENTAL, UNSUPPORTED, ModelOptions, TaskOptions, TrainingOptions

DEMO_CONFIG = Path(__file__).parent / "demo.yaml"
_KINDS = (TaskOptions, TrainingOptions, ModelOptions)
_MIXED_PRECISION = {"bf16": "bfloat16", "fp16": "float16"}
_OVERFLOW_IN_FP16 = ("t5", "mt5", "umt5", "gemma3", "gemma3_text")
_MAX_WEIGHT = 100
_POSITIVE = "limit validation_limit test_limit trees_per_step tokens_per_batch max_length num_train_epochs lora_r"


@dataclass(frozen=True)
class Config:
    task: TaskOptions
    training: TrainingOptions
    model: ModelOptions
    start: ModelSource
    """The base model, or the run that training goes on from."""
    format: Format
    view: View
    mix: list[tuple[Corpus, float]]
    """The corpora beside `data`, with their weights."""
    quantisation: dict[str, Any] | None
    model_type: str
    seq2seq: bool
    keep_best: bool
    push: bool
    given: dict[str, Any]
    """The options that change what is learnt and differ from their defaults."""
    settings: dict[str, Any]
    """All that changes what is learnt, with nothing left to the hardware or the model."""
    hub_token: str | None = field(default=None, repr=False)


def read_options(arguments: Sequence[str] | None = None) -> tuple[dict[str, Any], dict[str, Any]]:
    """Every option's value, and every option's default. Loads no model."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    options, defaults = read_flags(_KINDS, arguments, "Train a dialogue state tracker.", DEMO_CONFIG)
    _check(options, defaults)
    return options, defaults


def parse_config(arguments: Sequence[str] | None = None) -> Config:
    """Read the options, and settle those that follow from the model and the hardware."""
    options, defaults = read_options(arguments)
    for name, remedy in (("output_dir", "the folder to train into"), ("data", "a folder from `dst-it prepare`")):
        if not options[name]:
            raise UserError(f"--{name} is missing; give {remedy}.")
    _settle_step_size(options)
    matters = [key for key in options if key != "config" and not key.startswith(INCIDENTAL)]
    given = {key: options[key] for key in matters if options[key] != defaults[key]}
    start = find_model(options["model_name_or_path"], options["model_revision"])
    model_config = load_config(start, options["trust_remote_code"])
    view = _view(options, start.record.get("history") or {})
    usual = "compact" if view.kind == PREVIOUS_STATE else "changes"
    format = format_for(model_config, start.format(options["format"]), usual)
    format.check_view(view.name)
    mix = list(map(_weighted, options["mix"] or ()))
    quantisation = start.quantisation or _quantisation(options)
    if (quantisation or start.adapter) and not options["use_peft"]:
        raise UserError("a 4-bit model or an adapter can be trained only with LoRA; leave use_peft on.")
    if options["t5_dropout"] and not hasattr(model_config, "dropout_rate"):
        raise UserError(f"{start.name}: is not a T5, so t5_dropout would do nothing; remove it.")
    draws_are_free = model_config.is_encoder_decoder or format.dialogue_first
    options["slot_draw"] = options["slot_draw"] or ("turn" if draws_are_free else "dialogue")
    options["alpha"] = format.alpha if options["alpha"] is None else options["alpha"]
    options["max_length"] = options["max_length"] or usual_max_length(model_config)
    _settle_for_hardware(options, model_config)
    settings = {key: options[key] for key in matters}
    settings |= {"model_name_or_path": start.identity, "format": format.to_json(), "quantisation": quantisation}
    settings |= {"history": view.to_json(), "history_encoders": None, "history_summarizer": None}
    settings["history_models"] = view_identities(view) or None
    settings["mix"] = [[corpus.checksum, weight] for corpus, weight in mix] or None
    settings |= {"model_revision": None, "sharded": is_sharded()}  # The model's identity already holds its revision.

    # Runs pick their checkpoint and publish themselves, and the trainer would pickle the token into each checkpoint.
    ours = {"load_best_model_at_end": False, "push_to_hub": False, "hub_token": None}
    fixed = {"per_device_train_batch_size": 1, "gradient_accumulation_steps": 1, "remove_unused_columns": False}
    values = options | ours | fixed | {"dataset_kwargs": {"skip_prepare_dataset": True}}
    task, training, model = (build(kind, values) for kind in _KINDS)
    training._n_gpu = min(training.n_gpu, 1)  # A lone process would otherwise spread over every GPU by DataParallel.
    if is_sharded() and quantisation and _MIXED_PRECISION.get(training.mixed_precision, model.dtype) != model.dtype:
        raise UserError(f"FSDP would cast the packed 4-bit weights from {model.dtype}; make dtype match the precision.")
    return Config(
        task,
        training,
        model,
        start,
        format,
        view,
        mix,
        quantisation,
        model_type=model_config.model_type,
        seq2seq=model_config.is_encoder_decoder,
        keep_best=options["load_best_model_at_end"],
        push=options["push_to_hub"],
        given=given,
        settings=settings,
        hub_token=options["hub_token"],
    )


def _weighted(entry: str) -> tuple[Corpus, float]:
    folder, _, weight = entry.rpartition("=")
    if not folder or not re.fullmatch(r"\d*\.?\d+", weight.strip()) or not 0 < float(weight) <= _MAX_WEIGHT:
        raise UserError(
            f'mix: "{entry}" is not DIR=WEIGHT with a weight above 0 and up to {_MAX_WEIGHT}, as in data/sgd=0.5.'
        )
    return load_corpus(folder.strip()), float(weight)


def _view(options: dict[str, Any], inherited: dict[str, Any]) -> View:
    given = {key: options[f"history_{key}"] for key in ("encoders", "summarizer")} | {"view": options["history"]}
    view = get_view(**inherited | {key: value for key, value in given.items() if value})
    for key in ("encoders", "summarizer"):
        if given[key] and not getattr(view, key):
            raise UserError(f"the {view.name} history does not use history_{key}; set history, or remove it.")
    return replace(view, encoders=tuple(map(_anchored, view.encoders)), summarizer=_anchored(view.summarizer))


def _anchored(model: str) -> str:
    """A local folder by its whole path, so that the run finds it from anywhere."""
    return str(Path(model).absolute()) if model and Path(model.removesuffix(FIRST_TOKEN)).is_dir() else model


def is_sharded() -> bool:
    return parse_flag_from_env("ACCELERATE_USE_FSDP")


def _check(options: dict[str, Any], defaults: dict[str, Any]) -> None:
    for key in sorted(UNSUPPORTED):
        if options[key] != defaults[key]:
            raise UserError(f"dst-it does not take TRL's option {key}; remove it. docs/training.md says why.")
    for key in [*_POSITIVE.split(), "repeat_dontcare", "per_device_train_batch_size", "gradient_accumulation_steps"]:
        if options[key] is not None and options[key] <= 0:
            raise UserError(f"{key} must be above 0, not {options[key]}.")
    for key in ("alpha", "few_shot", "off_topic", "skip_unchanged", "t5_dropout"):
        if not 0 <= (options[key] or 0) <= 1:
            raise UserError(f"{key} is a share from 0 to 1, not {options[key]}.")
    if options["few_shot"] and not options["held_out"]:
        raise UserError("few_shot is a share of the held-out domain; name one with --held-out.")


def _settle_step_size(options: dict[str, Any]) -> None:
    """TRL's two batch options keep their usual meaning, counted in trees."""
    if options["per_device_train_batch_size"]:
        options["trees_per_step"] = options["per_device_train_batch_size"] * processes.count()
    options["trees_per_step"] *= options["gradient_accumulation_steps"]


def _settle_for_hardware(options: dict[str, Any], model_config: Any) -> None:
    device = training_device(options["use_cpu"] or parse_flag_from_env("ACCELERATE_USE_CPU"))
    on_cpu = options["use_cpu"] = device.type == "cpu"
    seq2seq = model_config.is_encoder_decoder
    settle_precision(options, device, model_config.model_type)
    if options["activation_checkpointing"] is None and options["gradient_checkpointing"] is None:
        options["activation_checkpointing"] = not on_cpu
    if options["ddp_find_unused_parameters"] is None:
        options["ddp_find_unused_parameters"] = False
    options["tokens_per_batch"] = options["tokens_per_batch"] or (1024 if on_cpu and not seq2seq else 4096)
    options["dataloader_pin_memory"] = False


def settle_precision(options: dict[str, Any], device: torch.device, model_type: str) -> None:
    """Fill in `bf16`, `fp16` and `dtype`. The flags come first, then the launcher, then the hardware."""
    dtype, launcher = options["dtype"], os.environ.get("ACCELERATE_MIXED_PRECISION")
    if options["bf16"] is None and not options["fp16"]:
        if dtype in ("auto", "float32") and launcher in _MIXED_PRECISION:
            options[launcher] = True
        elif dtype == "bfloat16" or (dtype == "auto" and has_fast_bf16(device)):
            options["bf16"] = True
        elif dtype == "auto" and device.type == "cuda":
            options["fp16"] = model_type not in _OVERFLOW_IN_FP16
    options["bf16"] = bool(options["bf16"])
    if dtype == "float16" and device.type != "cpu" and not options["bf16"]:
        options["fp16"] = True  # Without its loss scaling, small gradients round to zero.
    # Full fine-tuning keeps fp32 weights: most of its updates are too small for 16 bits to hold.
    if dtype == "auto" or (dtype == "float16" and options["fp16"]):
        half = "bfloat16" if options["bf16"] else "float16" if options["fp16"] else None
        options["dtype"] = half if half and options["use_peft"] else "float32"


def _quantisation(options: dict[str, Any]) -> dict[str, Any] | None:
    if not options["load_in_4bit"]:
        return None
    return {
        "load_in_4bit": True,
        "bnb_4bit_quant_type": options["bnb_4bit_quant_type"],
        "bnb_4bit_use_double_quant": options["use_bnb_nested_quant"],
    }
