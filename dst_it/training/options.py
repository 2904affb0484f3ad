"""The options of the trainer and of the model: TRL's, with the defaults that suit this task, and a few of ours."""

from copy import copy
from dataclasses import MISSING, dataclass, field, fields
from functools import cached_property
from typing import Any, Literal

from transformers import PretrainedConfig
from trl import ModelConfig, SFTConfig

from dst_it.models import SMALL_MODEL
from dst_it.models.loading import load_config
from dst_it.models.source import ModelSource, find_model
from dst_it.prompts.task import option


def changed(base: type, name: str, default: Any) -> Any:
    """An inherited option with another default."""
    return option(default, next(each for each in fields(base) if each.name == name).metadata["help"])


FROM_A_BASE = {"learning_rate": 5e-4, "num_train_epochs": 1.0}
FROM_A_RUN = {"learning_rate": 1e-4, "num_train_epochs": 3.0}
"""These did best on validation data, in `benchmarks/labels.py --compare`."""


@dataclass
class TrainingOptions(SFTConfig):
    """TRL's `SFTConfig`, with a few more options and other defaults. `dst-it train --help` lists them.

    The trainer checks and completes a copy, `trainer.args`, so these may be edited freely until it is made.
    """

    learning_rate: float | None = option(None, "The peak rate: 5e-4 from a base model, and 1e-4 to go on from a run.")
    num_train_epochs: float | None = option(None, "Passes: 1 from a base model, and 3 to go on from a run.")
    max_tokens: int | None = option(None, "Take as many steps as fit in this many tokens; shared ones count once.")
    warmup_steps: float = changed(SFTConfig, "warmup_steps", 0.05)
    max_length: int | None = option(None, "Tokens in one example; most of the model's context, up to 4,096.")
    trees_per_step: int = option(4, "Trees in a step, over all processes. For T5, examples.")
    per_device_train_batch_size: int | None = option(None, "Trees for each process; replaces trees_per_step.")
    tokens_per_batch: int | None = option(None, "Bounds memory, not the result: 4,096; for trees on a CPU, 1,024.")
    prefix_trees: bool = option(True, "Compute shared tokens once, and no padding. The result is the same without.")
    eval_strategy: str = option("steps", "When to validate: steps, epoch or no.")
    eval_steps: float = changed(SFTConfig, "eval_steps", 500)
    validation_limit: int = option(25, "Dialogues of each source domain that validation scores.")
    metric_for_best_model: str = option("jga", "What validation picks a checkpoint by: jga or loss.")
    load_best_model_at_end: bool = option(True, "Keep the checkpoint that validated best, not the last.")
    save_steps: float = changed(SFTConfig, "save_steps", 100)
    save_total_limit: int | None = changed(SFTConfig, "save_total_limit", 2)
    test_limit: int | None = option(None, "Dialogues that a recipe tests on after training; all unless given.")
    walkthrough: bool = option(False, "Have a recipe show JGA before and after, and a dialogue, in place of its test.")
    hub_base_model: str | None = option(None, "The Hub id to publish for a base model that is a local folder.")
    own_flags: dict[str, Any] = field(default_factory=dict, init=False)
    """Those that a recipe added and was given. A run's recorded command repeats them."""

    def __post_init__(self) -> None:
        """SFTConfig would settle the precision here, before the model is known."""


@dataclass
class ModelOptions(ModelConfig):
    """TRL's `ModelConfig`: the model that training starts from, and its adapter. It is looked up when first needed."""

    model_name_or_path: str = option(SMALL_MODEL, "A base model, or a run to go on from.")
    trust_remote_code: bool = changed(SFTConfig, "trust_remote_code", False)
    dtype: Literal["auto", "bfloat16", "float16", "float32"] = option("auto", "auto is bf16 where the hardware has it.")
    use_peft: bool = changed(ModelConfig, "use_peft", True)
    lora_dropout: float = changed(ModelConfig, "lora_dropout", 0.0)
    lora_target_modules: list[str] | None = option(None, "The layers to adapt; all linear layers unless given.")
    chat: bool | None = option(
        None, "Use the chat template. By default, unless an adapter could not learn to end in it."
    )
    use_kernels: bool = option(False, "On a GPU, download and run fused kernels from the Hub.")
    t5_dropout: float | None = option(None, "Replaces T5's own dropout of 0.1.")

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("model_name_or_path", "model_revision", "trust_remote_code"):
            self.__dict__.pop("source", None)
            self.__dict__.pop("config", None)
        super().__setattr__(name, value)

    @cached_property
    def source(self) -> ModelSource:
        return find_model(self.model_name_or_path, self.model_revision)

    @cached_property
    def config(self) -> PretrainedConfig:
        """Copy it before building a model from it, which would edit it."""
        return load_config(self.source, self.trust_remote_code)

    @property
    def quantisation(self) -> dict[str, Any] | None:
        """The arguments of `BitsAndBytesConfig`. A run that training goes on from keeps its own."""
        if self.source.quantisation or not self.load_in_4bit:
            return self.source.quantisation
        return {
            "load_in_4bit": True,
            "bnb_4bit_quant_type": self.bnb_4bit_quant_type,
            "bnb_4bit_use_double_quant": self.use_bnb_nested_quant,
        }


# These three lists are every option that is taken. Any other would be ignored, and so is refused.

LEARNING = """
    learning_rate num_train_epochs max_steps max_tokens warmup_steps lr_scheduler_type lr_scheduler_kwargs max_grad_norm
    optim optim_args optim_target_modules weight_decay adam_beta1 adam_beta2 adam_epsilon neftune_noise_alpha
    trees_per_step max_length seed full_determinism bf16 fp16 tf32 fsdp fsdp_config
    eval_strategy eval_steps eval_delay eval_on_start validation_limit
    metric_for_best_model greater_is_better load_best_model_at_end
    model_name_or_path model_revision trust_remote_code dtype attn_implementation t5_dropout chat
    load_in_4bit bnb_4bit_quant_type use_bnb_nested_quant
""".split()  # noqa: SIM905
"""The options that change what is learnt."""

ADAPTER = """
    use_peft lora_r lora_alpha lora_dropout lora_target_modules lora_target_parameters lora_modules_to_save
    use_rslora use_dora
""".split()  # noqa: SIM905
"""The options from which `lora` makes a PEFT config. It is that config that counts."""

INCIDENTAL = """
    output_dir test_limit walkthrough tokens_per_batch prefix_trees per_device_train_batch_size
    gradient_accumulation_steps gradient_checkpointing gradient_checkpointing_kwargs
    activation_checkpointing activation_checkpointing_kwargs activation_offloading torch_empty_cache_steps
    use_kernels torch_compile torch_compile_backend torch_compile_mode
    save_strategy save_steps save_total_limit
    logging_strategy logging_steps logging_first_step log_level log_level_replica log_on_each_node disable_tqdm
    report_to run_name project trackio_space_id trackio_bucket_id trackio_static_space_id skip_memory_metrics
    push_to_hub hub_model_id hub_private_repo hub_token hub_base_model
    use_cpu local_rank dataloader_num_workers
    ddp_backend ddp_timeout ddp_find_unused_parameters ddp_bucket_cap_mb ddp_broadcast_buffers
""".split()  # noqa: SIM905
"""A run may be continued with other values of these."""


def given(options: Any) -> dict[str, Any]:
    """The fields of a dataclass that differ from their defaults."""
    found = {}
    for each in fields(options):
        default = each.default if each.default_factory is MISSING else each.default_factory()
        if each.init and getattr(options, each.name) != default:
            found[each.name] = getattr(options, each.name)
    return found


def with_defaults(options: TrainingOptions, defaults: dict[str, Any]) -> TrainingOptions:
    """A copy in which `defaults` fill the options that were left open."""
    options = copy(options)
    for name, value in defaults.items():
        if getattr(options, name) is None:
            setattr(options, name, value)
    return options


def is_taken(name: str) -> bool:
    return name in LEARNING or name in ADAPTER or name in INCIDENTAL
