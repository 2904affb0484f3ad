"""Every training option: ours, and TRL's with the defaults that suit this task."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

from trl import ModelConfig, SFTConfig

from dst_it.models import SMALL_MODEL
from dst_it.prompts import SlotSampler
from dst_it.prompts.history import VIEWS


def option(default: Any, help: str) -> Any:
    return field(default=default, metadata={"help": help})


def changed(base: type, name: str, default: Any) -> Any:
    """An inherited option with another default."""
    return field(default=default, metadata=next(f for f in fields(base) if f.name == name).metadata)


@dataclass
class TaskOptions:
    data: str = option("", "A folder from `dst-it prepare`. Without it, the demo corpus and settings.")
    held_out: str | None = option(None, "The domain that is neither trained on nor used to pick a checkpoint.")
    drop_mixed: bool = option(False, "Also drop dialogues that mix the held-out domain with others.")
    mix: list[str] | None = option(None, "More prepared folders, each as DIR=WEIGHT, where data has the weight 1.")
    keep_overlap: bool | None = option(None, "Train on SGD's services that overlap the held-out domain after all.")
    leave_out: list[str] | None = option(None, "More domains that no corpus trains on, nor on any of their topics.")
    few_shot: float = option(0.0, "The share of the held-out domain's training dialogues to train on after all.")
    off_topic: float | None = option(
        None, "The share of dialogues that are also asked about a domain they lack: 0.5 in changes or for your data."
    )
    skip_unchanged: float | None = option(None, "The share left out of the turns that do not change the state.")
    balance_domains: bool | None = option(None, "Repeat the smaller domains until each is as large as the largest.")
    repeat_dontcare: int | None = option(None, "How many more times to train on a dialogue that has a dontcare.")
    limit: int | None = option(None, "Train on a seeded sample of this many dialogues.")
    validation_limit: int = option(25, "Dialogues of each source domain that validation scores.")
    test_limit: int | None = option(None, "Dialogues that a recipe tests on after training; all unless given.")
    format: str | None = option(
        None, "changes, compact, paper, questions, sentinel, per-slot, a template or module:Class."
    )
    history: str | None = option(None, f"What prompts show of the history: {VIEWS}.")
    history_encoders: list[str] | None = option(None, "The sentence encoders of a semantic view.")
    history_summarizer: str | None = option(None, "The model that writes a summary view.")
    shuffle: bool = option(True, "Draw the order of the slots.")
    alpha: float | None = option(None, "The probability of asking for only some slots: 0.85 in changes, else 0.4.")
    slot_draw: Literal["dialogue", "turn"] | None = option(None, "What one draw is for: turn in changes and for T5.")
    prefix_trees: bool = option(True, "Compute shared tokens once, and no padding. The result is the same without.")
    trees_per_step: int = option(4, "Trees in a step, over all processes. For T5, examples.")
    tokens_per_batch: int | None = option(None, "Bounds memory, not the result: 4,096; for trees on a CPU, 1,024.")
    hub_base_model: str | None = option(None, "The Hub id to publish for a base model that is a local folder.")

    @property
    def sampler(self) -> SlotSampler:
        return SlotSampler(self.shuffle, SlotSampler.alpha if self.alpha is None else self.alpha)


@dataclass
class TrainingOptions(SFTConfig):
    learning_rate: float = changed(SFTConfig, "learning_rate", 5e-4)
    num_train_epochs: float = changed(SFTConfig, "num_train_epochs", 1.0)
    warmup_steps: float = changed(SFTConfig, "warmup_steps", 0.05)
    max_length: int | None = option(None, "Tokens in one example; most of the model's context, up to 4,096.")
    per_device_train_batch_size: int | None = option(None, "Trees for each process; replaces trees_per_step.")
    eval_strategy: str = option("steps", "When to score validation JGA: steps, epoch or no.")
    eval_steps: float = changed(SFTConfig, "eval_steps", 500)
    save_steps: float = changed(SFTConfig, "save_steps", 100)
    save_total_limit: int | None = changed(SFTConfig, "save_total_limit", 2)
    load_best_model_at_end: bool = option(True, "Keep the checkpoint with the best validation JGA, not the last.")

    # Seq2SeqTrainer looks for these.
    generation_config = None
    predict_with_generate = False


@dataclass
class ModelOptions(ModelConfig):
    model_name_or_path: str = option(SMALL_MODEL, "A base model, or a run to go on from.")
    dtype: Literal["auto", "bfloat16", "float16", "float32"] = option("auto", "auto is bf16 where the hardware has it.")
    use_peft: bool = changed(ModelConfig, "use_peft", True)
    lora_dropout: float = changed(ModelConfig, "lora_dropout", 0.0)
    t5_dropout: float | None = option(None, "Replaces T5's own dropout, which does not pay within one epoch.")
    lora_target_modules: list[str] | None = option(None, "The layers to adapt; all linear layers unless given.")


# TRL options that would do nothing here, or would change the loss behind the trees' back.
UNSUPPORTED = frozenset(
    [
        "assistant_only_loss",
        "auto_find_batch_size",
        "chat_template_path",
        "completion_only_loss",
        "data_seed",
        "dataset_kwargs",
        "dataset_text_field",
        "deepspeed",
        "eos_token",
        "eval_packing",
        "greater_is_better",
        "hub_revision",
        "ignore_data_skip",
        "label_smoothing_factor",
        "load_in_8bit",
        "loss_type",
        "metric_for_best_model",
        "model_init_kwargs",
        "packing",
        "padding_free",
        "parallelism_config",
        "resume_from_checkpoint",
        "save_on_each_node",
        "save_only_model",
        "truncation_mode",
        "use_liger_kernel",
        "enable_jit_checkpoint",
        "average_tokens_across_devices",
        "bnb_4bit_quant_storage",
        "lora_task_type",
    ]
)

# A run may be continued with other values of these: they do not change what it learns.
INCIDENTAL = (
    "output_dir",
    "data",
    "test_limit",
    "tokens_per_batch",
    "prefix_trees",
    "per_device_",
    "gradient_",
    "activation_",
    "save_",
    "log",
    "hub_",
    "push_to_hub",
    "report_to",
    "run_name",
    "project",
    "trackio_",
    "disable_tqdm",
    "dataloader_",
    "ddp_",
    "use_cpu",
    "local_rank",
    "torch_empty_cache_steps",
)
