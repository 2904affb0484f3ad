"""TRL's SFTTrainer on prefix trees, and transformers' Seq2SeqTrainer for T5."""

import logging
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from peft import PeftModel, get_peft_model
from torch import Tensor
from transformers import Seq2SeqTrainer, set_seed
from trl import SFTTrainer

from dst_it.corpus import Corpus
from dst_it.errors import UserError
from dst_it.models.cpu.packed_t5 import add_packed_loss, can_pack
from dst_it.prompts import InstructionExamples
from dst_it.training.batches import IGNORED, packed_batches, tree_batches
from dst_it.training.config import Config
from dst_it.training.planned import PlannedTrainer
from dst_it.trees.attention import Layout, tree_attention, why_no_trees
from dst_it.trees.flex import FlexLayout, why_no_flex
from dst_it.trees.loss import add_tree_loss, tree_inputs
from dst_it.trees.trie import Encoded

log = logging.getLogger(__name__)


class TreeSFTTrainer(PlannedTrainer, SFTTrainer):
    """Trains a causal model on answers only. Where trees cannot be used, it trains the same steps in padded batches."""

    def __init__(
        self, model: Any, tokenizer: Any, config: Config, examples: InstructionExamples, source: Corpus, **stock: Any
    ) -> None:
        if config.seq2seq:
            raise UserError(f"{config.start.name}: is an encoder-decoder; train it with T5Trainer, or `dst-it train`.")
        reason = why_no_trees(model) if config.task.prefix_trees else "prefix_trees is off"
        if reason:
            log.warning("Training flat, with the same result but more slowly: %s.", reason)
        self.on_trees = reason is None
        super().__init__(model, tokenizer, config, examples, source, **stock)
        if self.on_trees:
            add_tree_loss(self.model.get_base_model() if isinstance(self.model, PeftModel) else self.model)
        self.layout = FlexLayout if self.on_trees and self._can_use_flex() else Layout

    def _can_use_flex(self) -> bool:
        """It is the default on CUDA; asking for sdpa or eager attention gives gathered blocks."""
        device = self.args.device
        default = "flex_attention" if device.type == "cuda" else None
        if (self.config.model.attn_implementation or default) != "flex_attention":
            return False
        if reason := why_no_flex(self.model, device):
            log.info("Attention gathers blocks of keys, and does not use FlexAttention: %s.", reason)
        return reason is None

    def micro_batches(self, trees: list[list[Encoded]]) -> list[list[Any]]:
        return tree_batches(trees, self.budget, self.args.world_size) if self.on_trees else super().micro_batches(trees)

    def model_inputs(self, batch: Any) -> dict[str, Any]:
        return tree_inputs(batch, self.args.device, self.layout) if self.on_trees else super().model_inputs(batch)

    def step_context(self) -> AbstractContextManager[Any]:
        return tree_attention(self.model) if self.on_trees else nullcontext()

    def _send_telemetry(self) -> None:
        """TRL would report the run's hardware and settings to the Hub, and nothing is sent unasked."""

    def summed_loss(self, model: Any, inputs: dict[str, Any]) -> Tensor:
        if self.on_trees:
            return model(**inputs)
        return model(**inputs, fused_lm_head=True, num_items_in_batch=1).loss


class T5Trainer(PlannedTrainer, Seq2SeqTrainer):
    """T5's encoder reads both ways, so no two turns share a computation. Batches are packed on a CPU, else padded."""

    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        config: Config,
        examples: InstructionExamples,
        source: Corpus,
        peft_config: Any = None,
        **stock: Any,
    ) -> None:
        if not config.seq2seq:
            raise UserError(f"{config.start.name}: is a causal model; use recipes/sft_llama.py or `dst-it train`.")
        set_seed(config.training.seed)
        super().__init__(
            get_peft_model(model, peft_config) if peft_config else model, tokenizer, config, examples, source, **stock
        )
        # Under FSDP the weights are still on the CPU here, wherever they will train.
        packable = can_pack(model) and self.args.device.type == "cpu"
        self.packed = config.task.prefix_trees and packable and not self.args.activation_checkpointing
        if self.packed:
            add_packed_loss(model)

    def micro_batches(self, trees: list[list[Encoded]]) -> list[list[Any]]:
        if not self.packed:
            return super().micro_batches(trees)
        return packed_batches([sequence for tree in trees for sequence in tree], self.budget, self.args.world_size)

    def model_inputs(self, batch: Any) -> dict[str, Any]:
        return {"packed": batch} if self.packed else super().model_inputs(batch)

    def summed_loss(self, model: Any, inputs: dict[str, Any]) -> Tensor:
        if self.packed:
            return model(**inputs)
        return model(**inputs, use_cache=False).loss * (inputs["labels"] != IGNORED).sum()
