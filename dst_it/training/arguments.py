"""Completes what was asked of a trainer with what follows from the model, the hardware and the plan."""

import os
from dataclasses import replace
from typing import Any

import torch
from accelerate.utils import parse_flag_from_env
from trl import SFTConfig

from dst_it import processes
from dst_it.errors import UserError
from dst_it.models.hardware import has_fast_bf16, training_device
from dst_it.models.prompt_tokenizer import usual_max_length
from dst_it.training.flags import build, require_taken
from dst_it.training.options import FROM_A_BASE, FROM_A_RUN, ModelOptions, TrainingOptions, given, with_defaults

_MIXED_PRECISION = {"bf16": "bfloat16", "fp16": "float16"}
_OVERFLOW_IN_FP16 = ("t5", "mt5", "umt5", "gemma3", "gemma3_text")
_SCHEDULES_THAT_WATCH_A_METRIC = ("reduce_lr_on_plateau", "greedy")
_POSITIVE = (
    "validation_limit",
    "test_limit",
    "trees_per_step",
    "tokens_per_batch",
    "max_length",
    "max_tokens",
    "num_train_epochs",
    "per_device_train_batch_size",
    "gradient_accumulation_steps",
)
_ONE_BATCH_IS_ONE_STEP = {
    "per_device_train_batch_size": 1,
    "gradient_accumulation_steps": 1,
    "remove_unused_columns": False,
    "dataset_kwargs": {"skip_prepare_dataset": True},
}
# A run publishes itself when it is finished, and the trainer would pickle the token into each checkpoint.
# Old checkpoints are deleted only once the new one is sealed.
_LEFT_TO_THE_RUN = {"push_to_hub": False, "hub_token": None, "save_total_limit": None}


def is_sharded() -> bool:
    return parse_flag_from_env("ACCELERATE_USE_FSDP")


def settled(asked: TrainingOptions, model: ModelOptions, has_adapter: bool) -> tuple[TrainingOptions, str]:
    """A checked copy of `asked` with nothing left open, and the dtype of the model's weights."""
    _check(asked, model)
    options, config = replace(with_defaults(asked, _usual_schedule(asked, model))), model.config
    if options.per_device_train_batch_size:
        options.trees_per_step = options.per_device_train_batch_size * processes.count()
    options.trees_per_step *= options.gradient_accumulation_steps
    options.max_length = options.max_length or usual_max_length(config)

    device = training_device(options.use_cpu or parse_flag_from_env("ACCELERATE_USE_CPU"))
    options.use_cpu = device.type == "cpu"
    dtype = settle_precision(options, model.dtype, has_adapter, device, config.model_type)
    if options.activation_checkpointing is None and options.gradient_checkpointing is None:
        options.activation_checkpointing = not options.use_cpu
    if options.activation_offloading and options.use_cpu:
        raise UserError("activation_offloading moves activations from a GPU to the CPU; remove it.")
    options.ddp_find_unused_parameters = bool(options.ddp_find_unused_parameters)
    trees_on_a_cpu = options.use_cpu and not config.is_encoder_decoder
    options.tokens_per_batch = options.tokens_per_batch or (1024 if trees_on_a_cpu else 4096)
    return options, dtype


def _check(options: TrainingOptions, model: ModelOptions) -> None:
    if not isinstance(options, TrainingOptions):
        raise UserError(f"the trainer takes TrainingOptions, not {type(options).__name__}; the arguments are the same.")
    if options.trust_remote_code and not model.trust_remote_code:
        raise UserError("trust_remote_code is the model's to give; set it in ModelOptions.")
    require_taken(options, model)
    if not model.load_in_4bit and given(model).keys() & {"bnb_4bit_quant_type", "use_bnb_nested_quant"}:
        raise UserError("bnb_4bit_quant_type and use_bnb_nested_quant would be ignored; add load_in_4bit.")
    if options.max_tokens and options.max_steps > 0:
        raise UserError("max_tokens and max_steps both set the run's length; remove one, or give max_steps -1.")
    for name in _POSITIVE:
        value = getattr(options, name)
        if value is not None and value <= 0:
            raise UserError(f"{name} must be above 0, not {value}.")


def _usual_schedule(options: TrainingOptions, model: ModelOptions) -> dict[str, float]:
    if not model.source.record:
        return FROM_A_BASE
    is_counted_in_epochs = options.max_steps <= 0 and not options.max_tokens
    return FROM_A_RUN if is_counted_in_epochs else FROM_A_RUN | {"num_train_epochs": 1.0}


def settle_precision(
    options: TrainingOptions, dtype: str, has_adapter: bool, device: torch.device, model_type: str
) -> str:
    """Fill in `bf16` and `fp16`, and return the weights' dtype. Flags come first, then launcher, then hardware."""
    launcher = os.environ.get("ACCELERATE_MIXED_PRECISION")
    if options.bf16 is None and not options.fp16:
        if dtype in ("auto", "float32") and launcher in _MIXED_PRECISION:
            setattr(options, launcher, True)
        elif dtype == "bfloat16" or (dtype == "auto" and has_fast_bf16(device)):
            options.bf16 = True
        elif dtype == "auto" and device.type == "cuda":
            options.fp16 = model_type not in _OVERFLOW_IN_FP16
    options.bf16 = bool(options.bf16)
    if dtype == "float16" and device.type != "cpu" and not options.bf16:
        options.fp16 = True  # Without its loss scaling, small gradients round to zero.
    if dtype != "auto" and not (dtype == "float16" and options.fp16):
        return dtype
    # Full fine-tuning keeps fp32 weights: most of its updates are too small for 16 bits to hold.
    if has_adapter and (options.bf16 or options.fp16):
        return "bfloat16" if options.bf16 else "float16"
    return "float32"


def trainer_arguments(options: TrainingOptions, steps: int, steps_per_epoch: int, validates: bool) -> SFTConfig:
    """The stock trainer's arguments. It sees one long epoch, in which each batch is a whole step."""
    if not options.output_dir:
        raise UserError("--output_dir is missing; give the folder to train into.")
    values: dict[str, Any] = vars(options) | _ONE_BATCH_IS_ONE_STEP | _LEFT_TO_THE_RUN
    values |= {"max_steps": steps, "output_dir": str(options.output_dir), "load_best_model_at_end": False}
    values["restore_callback_states_from_checkpoint"] = True
    for event in ("eval", "logging", "save"):
        if values[f"{event}_strategy"] == "epoch":
            values |= {f"{event}_strategy": "steps", f"{event}_steps": steps_per_epoch}
    if not validates:
        values["eval_strategy"] = "no"
    elif values["save_strategy"] in ("no", "best"):
        values |= {"save_strategy": "steps", "save_steps": steps}  # Validated steps are saved all the same.
    args = build(SFTConfig, values)
    # Set late: the stock check wants save_steps to be a multiple of eval_steps, and here each validated step is saved.
    args.load_best_model_at_end = validates and options.load_best_model_at_end
    if args.lr_scheduler_type in _SCHEDULES_THAT_WATCH_A_METRIC:
        args.lr_scheduler_kwargs = {"mode": "max" if args.greater_is_better else "min"} | (
            args.lr_scheduler_kwargs or {}
        )
    args._n_gpu = min(args.n_gpu, 1)  # A lone process would otherwise spread over every GPU by DataParallel.
    return args


def require_shardable(args: SFTConfig, dtype: str, model: ModelOptions) -> None:
    if is_sharded() and model.quantisation and _MIXED_PRECISION.get(args.mixed_precision, dtype) != dtype:
        raise UserError(f"FSDP would cast the packed 4-bit weights from {dtype}; make dtype match the precision.")
