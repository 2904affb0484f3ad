"""The timings of `gpu.py`: dst-it and a stock SFTTrainer, on the same model and examples."""

import gc
import math
import time
from collections.abc import Iterable
from dataclasses import dataclass
from inspect import signature
from typing import Any

import torch
from datasets import Dataset
from synthetic import Config, random_model, random_trainer
from torch import Tensor
from transformers import AttentionInterface, TrainerCallback
from transformers.utils import is_flash_attn_2_available
from trl import SFTConfig, SFTTrainer

from dst_it.models.loading import load_tokenizer
from dst_it.training import lora
from dst_it.training.arguments import settled
from dst_it.training.batches import padded_inputs
from dst_it.training.cost import export_of
from dst_it.training.start import adapter_for
from dst_it.trees.flex import FlexLayout
from dst_it.trees.trie import Encoded


@dataclass(frozen=True)
class Timing:
    attention: str
    examples: int
    tokens: int
    """As fed to the model: shared tokens count once."""
    seconds: float
    peak_gb: float | None


def now() -> float:
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter()


def reset_peak_memory() -> None:
    gc.collect()
    if torch.cuda.is_initialized():
        torch.cuda.reset_peak_memory_stats()


def peak_gb() -> float | None:
    return torch.cuda.max_memory_allocated() / 1e9 if torch.cuda.is_initialized() else None


class Stopwatch(TrainerCallback):
    def on_train_begin(self, *_: Any, **__: Any) -> None:
        reset_peak_memory()
        self.began = now()

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self.seconds = now() - self.began


class StockTrainer(SFTTrainer):
    def _send_telemetry(self) -> None:
        """TRL would report the run to the Hub."""


def seconds_to_train(trainer: Any) -> float:
    trainer.add_callback(stopwatch := Stopwatch())
    trainer.train()
    return stopwatch.seconds


def time_ours(config: Config) -> Timing:
    """Its time includes tokenising."""
    trainer = random_trainer(config)
    seconds = seconds_to_train(trainer)
    attention = "flex" if getattr(trainer.batching, "layout", None) is FlexLayout else "blocks"
    return Timing(attention, trainer.totals.examples, trainer.totals.tokens, seconds, peak_gb())


def planned_trees(config: Config) -> tuple[list[list[Encoded]], int]:
    """The trees of all of a run's steps, and the number of examples in them."""
    export = export_of(*config)
    prompt_tokenizer: Any = export.prompt_tokenizer
    trees = list(export.trees())
    encoded = (list(prompt_tokenizer.encode(tree)) for tree in trees)
    return [tree for tree in encoded if tree], sum(map(len, trees))


def token_rows(sequences: Iterable[Encoded]) -> list[dict[str, list[int]]]:
    """The sequences as a stock trainer takes them, with loss on their answers alone."""
    inputs = [padded_inputs([sequence], seq2seq=False) for sequence in sequences]
    return [{key: row[key][0].tolist() for key in ("input_ids", "labels")} for row in inputs]


def time_stock(config: Config) -> Timing:
    """With packing, the fused loss and flash attention, in about as many steps. It gets its examples as tokens."""
    trees, examples = planned_trees(config)
    rows = token_rows(sequence for tree in trees for sequence in tree)
    tokens = sum(len(row["input_ids"]) for row in rows)
    ours, dtype = settled(config.training, config.model, has_adapter=True)
    budget = ours.tokens_per_batch or 0
    options = SFTConfig(
        ours.output_dir,
        packing=True,
        max_length=budget,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=math.ceil(tokens / budget / ours.max_steps),
        num_train_epochs=1,
        bf16=ours.bf16,
        fp16=ours.fp16,
        use_cpu=ours.use_cpu,
        activation_checkpointing=ours.activation_checkpointing,
        save_strategy="no",
        logging_strategy="no",
        disable_tqdm=True,
    )
    options._n_gpu = min(options.n_gpu, 1)
    model = random_model(config.model, dtype, options.device)
    attention = use_best_attention(model)
    trainer = StockTrainer(
        model,
        options,
        train_dataset=Dataset.from_list(rows),
        processing_class=load_tokenizer(config.model.source),
        peft_config=adapter_for(config.model, lora(config.model)),
    )
    seconds = seconds_to_train(trainer)
    return Timing(attention, examples, tokens, seconds, peak_gb())


def use_best_attention(model: Any) -> str:
    """Flash attention from its package or, for a model with plain attention, the copy of that kernel inside torch."""
    if model.device.type == "cuda" and model.dtype != torch.float32 and torch.cuda.get_device_capability() >= (8, 0):
        if is_flash_attn_2_available():
            model.set_attn_implementation("flash_attention_2")
        elif model.config.model_type == "gemma2":
            model.set_attn_implementation("flex_attention")
        else:
            AttentionInterface.register("torch_varlen", _packed_flash_attention)
            model.config._attn_implementation = "torch_varlen"
    return model.config._attn_implementation


def _packed_flash_attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, mask: None, scaling: float, **packing: Any
) -> tuple[Tensor, None]:
    from torch.nn.attention.varlen import varlen_attn

    query, key, value = (part[0].transpose(0, 1).to(value.dtype) for part in (query, key, value))
    starts, longest = packing["cu_seq_lens_q"], packing["max_length_q"]
    # Releases of torch that have this switch refuse shared keys without it.
    shared_keys: dict[str, Any] = {"enable_gqa": True} if "enable_gqa" in signature(varlen_attn).parameters else {}
    output: Any = varlen_attn(
        query, key, value, starts, starts, longest, longest, scale=scaling, window_size=(-1, 0), **shared_keys
    )
    return output[None], None
