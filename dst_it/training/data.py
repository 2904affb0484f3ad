"""Chooses the dialogues to train on, and plans which of their examples make each step."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dst_it.corpus import DONTCARE, Corpus, Dialogue, Schema
from dst_it.errors import UserError
from dst_it.models.prompt_tokenizer import PromptTokenizer
from dst_it.prompts import Example, InstructionExamples, View
from dst_it.prompts.examples import viewed_for_training
from dst_it.prompts.history import HistoryModels
from dst_it.prompts.instructions import with_absent_domains
from dst_it.training.config import Config
from dst_it.trees.trie import Encoded


def training_examples(corpus: Corpus, config: Config) -> InstructionExamples:
    task, format, seed = config.task, config.format, config.training.seed
    examples = InstructionExamples(format, task.sampler, task.slot_draw or "dialogue", seed, task.skip_unchanged or 0)
    held_out = task.held_out and corpus.schema[task.held_out].name
    shots = corpus.share_of(held_out, task.few_shot, seed) if held_out and task.few_shot else []

    def add(source: Corpus, schema: Schema, weight: float, more: Sequence[Dialogue] = ()) -> None:
        dialogues = source.dialogues("train", limit=task.limit)
        dialogues += [dialogue for dialogue in dialogues if _has_dontcare(dialogue)] * (task.repeat_dontcare or 0)
        dialogues = with_absent_domains(dialogues, source, _off_topic(source, config), seed)
        examples.add([*dialogues, *more], schema, weight, source.rewordings)
        if task.balance_domains:
            examples.balance_domains(but=held_out)

    add(source_of(corpus, config), corpus.schema, 1.0, shots)
    for other, weight in mixed_sources(corpus, config):
        add(other, other.schema, weight)
    return examples


def source_of(corpus: Corpus, config: Config) -> Corpus:
    task = config.task
    return corpus.without(task.held_out, task.drop_mixed, bool(task.keep_overlap)).apart_from(task.leave_out)


def mixed_sources(corpus: Corpus, config: Config) -> list[tuple[Corpus, float]]:
    task = config.task
    held_out = task.held_out and corpus.schema[task.held_out].name
    return [
        (other.apart_from(held_out, task.drop_mixed, bool(task.keep_overlap)).apart_from(task.leave_out), weight)
        for other, weight in config.mix
    ]


def _off_topic(source: Corpus, config: Config) -> float:
    if config.task.off_topic is not None:
        return config.task.off_topic
    # A user's tracker is asked about all their domains at once; the MultiWOZ protocol asks only about a dialogue's own.
    return 0.5 if source.manifest["name"] == "dialogues" else config.format.off_topic


def _has_dontcare(dialogue: Dialogue) -> bool:
    return any(DONTCARE in slots.values() for turn in dialogue.turns for slots in turn.state.values())


def encoded(
    trees: list[list[Example]], prompt_tokenizer: PromptTokenizer, view: View, history_models: HistoryModels
) -> list[list[Encoded]]:
    """A step's trees as tokens, with their histories in `view`. One with nothing to ask is left out."""
    shown = iter(viewed_for_training([example for tree in trees for example in tree], view, history_models))
    return [
        sequences for tree in trees if (sequences := list(prompt_tokenizer.encode(itertools.islice(shown, len(tree)))))
    ]


class Plan:
    """A step's trees follow from the seed and the step's number, whatever the number of processes or restarts.

    A tree is every turn of one subject, or a single turn for a model that gains nothing by sharing. An epoch has each
    tree of the first corpus once, and of a mixed-in corpus its weight times as many. Those are the next of that
    corpus's own passes, so none repeats until all have been seen.
    """

    def __init__(self, examples: InstructionExamples, trees_per_step: int, whole_dialogues: bool = True) -> None:
        self.examples, self.trees_per_step = examples, trees_per_step

        def trees(place: int) -> list[tuple[int, Sequence[int]]]:
            turns = examples.turns(place)
            return [(place, turns)] if whole_dialogues and turns else [(place, [turn]) for turn in turns]

        self._trees = [[tree for place in places for tree in trees(place)] for places, _ in examples.corpora]
        if not all(self._trees):
            raise UserError("no turn of a corpus changes the state, so none is left to train on; lower skip_unchanged.")
        self._shares = [math.ceil(weight * len(self._trees[0])) for _, weight in examples.corpora]
        self.steps_per_epoch = math.ceil(sum(self._shares) / trees_per_step)
        self._shuffled = lru_cache(1)(self._shuffle)

    def steps(self, max_steps: int, epochs: float) -> int:
        return max_steps if max_steps > 0 else math.ceil(epochs * self.steps_per_epoch)

    def step(self, number: int) -> list[list[Example]]:
        epoch, index = divmod(number, self.steps_per_epoch)
        trees = self._shuffled(epoch)[index * self.trees_per_step : (index + 1) * self.trees_per_step]
        return [self.examples.tree(*tree) for tree in trees]

    def examples_in(self, steps: int) -> int:
        epochs, rest = divmod(steps, self.steps_per_epoch)
        whole = (tree for epoch in range(epochs) for tree in self._epoch(epoch))
        trees = itertools.chain(whole, self._shuffled(epochs)[: rest * self.trees_per_step])
        return sum(len(turns) * len(self.examples.subjects[place].domains) for _, place, turns in trees)

    def _epoch(self, epoch: int) -> Iterator[tuple[int, int, Sequence[int]]]:
        """Each tree with the number of the pass over its corpus, which seeds its slot draws."""
        yield from ((epoch, *tree) for tree in self._trees[0])
        for trees, share in zip(self._trees[1:], self._shares[1:], strict=True):
            order = random.Random(f"mix/{self.examples.seed}").sample(trees, len(trees))
            for place in range(epoch * share, (epoch + 1) * share):
                yield place // len(order), *order[place % len(order)]

    def _shuffle(self, epoch: int) -> list[tuple[int, int, Sequence[int]]]:
        trees = list(self._epoch(epoch))
        return random.Random(f"order/{self.examples.seed}/{epoch}").sample(trees, len(trees))
