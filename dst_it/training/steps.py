"""The collator: it turns a step's number into every process's micro-batches."""

import itertools
import math
import time
from dataclasses import dataclass
from typing import Any

from torch.utils.data import get_worker_info

from dst_it.models.prompt_tokenizer import PromptTokenizer
from dst_it.prompts import Example, Plan, View
from dst_it.prompts.examples import viewed_for_training
from dst_it.prompts.history import HistoryModels
from dst_it.training.batches import tokens_in
from dst_it.training.batching import Batching, Trees
from dst_it.trees.trie import Encoded


@dataclass(frozen=True)
class Step:
    shares: list[list[Any]]
    """Each process's micro-batches."""
    examples: int
    truncated_examples: int
    trained_tokens: int
    seconds: float
    """How long training waited for it to be planned."""

    @property
    def tokens(self) -> int:
        """As fed to the model: shared tokens count once."""
        return sum(tokens_in(batch) for share in self.shares for batch in share)


@dataclass
class StepCollator:
    plan: Plan
    prompt_tokenizer: PromptTokenizer
    history_models: HistoryModels | None
    batching: Batching
    tokens_per_batch: int
    ranks: int

    def __call__(self, rows: list[dict[str, int]]) -> dict[str, Step]:
        return {"step": self.step_of(self.plan.step(rows[0]["step"]))}

    def step_of(self, examples: list[list[Example]]) -> Step:
        """The step that trains on these trees."""
        began = time.perf_counter()
        trees = encoded(examples, self.prompt_tokenizer, self.plan.examples.view or View(), self.history_models)
        count = sum(map(len, examples))
        sequences = [sequence for tree in trees for sequence in tree]
        truncated = sum(sequence.dropped_turns > 0 for sequence in sequences)
        return Step(
            self.batching.cut(trees, self.tokens_per_batch, self.ranks),
            examples=count,
            truncated_examples=math.ceil(truncated * count / max(1, len(sequences))),
            trained_tokens=sum(len(sequence.trained) for sequence in sequences),
            seconds=0.0 if get_worker_info() else time.perf_counter() - began,
        )

    def idle_batch(self) -> Any:
        """The smallest batch, for a process that has no work and must still take part in a pass."""
        end = self.prompt_tokenizer.end
        return self.batching.cut([[Encoded([end], [end])]], self.tokens_per_batch, 1)[0][0]


def encoded(
    trees: list[list[Example]], prompt_tokenizer: PromptTokenizer, view: View, history_models: HistoryModels | None
) -> Trees:
    """Some trees as tokens, with their histories in `view`. One with nothing to ask is left out."""
    shown = iter(viewed_for_training([example for tree in trees for example in tree], view, history_models))
    sequences = (list(prompt_tokenizer.encode(itertools.islice(shown, len(tree)))) for tree in trees)
    return [tree for tree in sequences if tree]
