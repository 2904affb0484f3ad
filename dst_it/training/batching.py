"""The three ways to put a step through a model. They give the same loss and the same gradients."""

import logging
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel
from transformers.utils import ModelOutput

from dst_it.models.cpu.packed_t5 import add_packed_loss, can_pack
from dst_it.models.padding import IGNORED
from dst_it.training.batches import packed_batches, padded_batches, padded_inputs, tree_batches
from dst_it.training.options import TrainingOptions
from dst_it.trees.attention import Layout, tree_attention, why_no_trees
from dst_it.trees.flex import FlexLayout, why_no_flex
from dst_it.trees.loss import add_tree_loss, tree_inputs
from dst_it.trees.trie import Encoded, Tree

log = logging.getLogger(__name__)

Trees = list[list[Encoded]]


class Batching:
    """What each of them does."""

    def cut(self, trees: Trees, budget: int, ranks: int) -> list[list[Any]]:
        """Each process's micro-batches, of about `budget` tokens at most."""
        raise NotImplementedError

    def context(self) -> AbstractContextManager[Any]:
        """Holds around a micro-batch's forward and backward passes."""
        return nullcontext()

    def summed_loss(self, model: nn.Module, batch: Any) -> Tensor:
        """The cross-entropy of all its trained tokens."""
        raise NotImplementedError

    def outputs(self, model: nn.Module, batch: Any) -> tuple[ModelOutput, Tensor]:
        """The logits and labels that a `compute_loss_func` takes, with a row for each sequence."""
        raise NotImplementedError


@dataclass
class OnTrees(Batching):
    network: PreTrainedModel
    device: torch.device
    layout: type[Layout | FlexLayout]

    def __post_init__(self) -> None:
        add_tree_loss(self.network)

    def cut(self, trees: Trees, budget: int, ranks: int) -> list[list[Tree]]:
        return tree_batches(trees, budget, ranks)

    def context(self) -> AbstractContextManager[Any]:
        return tree_attention(self.network)

    def summed_loss(self, model: nn.Module, batch: Tree) -> Tensor:
        answers = torch.tensor([batch.predicting, batch.targets], device=self.device)
        return model(**tree_inputs(batch, self.device, self.layout), answers=answers)

    def outputs(self, model: nn.Module, batch: Tree) -> tuple[ModelOutput, Tensor]:
        """A row holds only its trained tokens. As for any causal model, a logit predicts the label after it."""
        lengths = [len(sequence.trained) for sequence in batch.sequences]
        nodes = pad_sequence(list(torch.tensor(batch.predicting).split(lengths)), batch_first=True)
        labels = pad_sequence(list(torch.tensor(batch.targets).split(lengths)), batch_first=True, padding_value=IGNORED)
        nodes = nn.functional.pad(nodes, (0, 1)).to(self.device)
        labels = nn.functional.pad(labels, (1, 0), value=IGNORED).to(self.device)
        outputs = model(**tree_inputs(batch, self.device, self.layout), logits_to_keep=nodes.flatten(), use_cache=False)
        outputs.logits = outputs.logits[0].unflatten(0, nodes.shape)
        return outputs, labels


@dataclass
class Padded(Batching):
    seq2seq: bool
    device: torch.device

    def cut(self, trees: Trees, budget: int, ranks: int) -> list[list[list[Encoded]]]:
        return padded_batches([sequence for tree in trees for sequence in tree], budget, ranks)

    def summed_loss(self, model: nn.Module, batch: list[Encoded]) -> Tensor:
        inputs = self._inputs(batch)
        if self.seq2seq:
            return model(**inputs, use_cache=False).loss * (inputs["labels"] != IGNORED).sum()
        return model(**inputs, fused_lm_head=True, num_items_in_batch=1).loss

    def outputs(self, model: nn.Module, batch: list[Encoded]) -> tuple[ModelOutput, Tensor]:
        inputs = self._inputs(batch)
        labels = inputs["labels"] if self.seq2seq else inputs.pop("labels")  # A T5's decoder is fed its labels.
        return model(**inputs, use_cache=False), labels

    def _inputs(self, batch: list[Encoded]) -> dict[str, Tensor]:
        return {name: rows.to(self.device) for name, rows in padded_inputs(batch, self.seq2seq).items()}


@dataclass
class PackedT5(Batching):
    """T5's encoder reads both ways, so no two turns share a computation. On a CPU they are laid end to end."""

    network: PreTrainedModel

    def __post_init__(self) -> None:
        add_packed_loss(self.network)

    def cut(self, trees: Trees, budget: int, ranks: int) -> list[list[list[Encoded]]]:
        return packed_batches([sequence for tree in trees for sequence in tree], budget, ranks)

    def summed_loss(self, model: nn.Module, batch: list[Encoded]) -> Tensor:
        return model(packed=batch)


def choose_batching(
    network: PreTrainedModel, options: TrainingOptions, device: torch.device, attention: str | None, own_loss: bool
) -> Batching:
    """The fastest way that this model, these options and a user's `own_loss` allow."""
    if network.config.is_encoder_decoder:
        recomputes = options.activation_checkpointing or options.gradient_checkpointing
        packs = options.prefix_trees and options.use_cpu and can_pack(network) and not recomputes and not own_loss
        return PackedT5(network) if packs else Padded(True, device)
    reason = why_no_trees(network) if options.prefix_trees else "prefix_trees is off"
    if reason:
        log.warning("Training flat, with the same result but more slowly: %s.", reason)
        return Padded(False, device)
    return OnTrees(network, device, FlexLayout if _uses_flex(network, device, attention) else Layout)


def _uses_flex(network: PreTrainedModel, device: torch.device, attention: str | None) -> bool:
    """It is the default on CUDA; asking for sdpa or eager attention gives gathered blocks."""
    default = "flex_attention" if device.type == "cuda" else None
    if (attention or default) != "flex_attention":
        return False
    if reason := why_no_flex(network, device):
        log.info("Attention gathers blocks of keys, and does not use FlexAttention: %s.", reason)
    return reason is None
