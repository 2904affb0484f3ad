"""Chooses the dialogues to train on, and plans which of their examples make each step."""

import itertools
import math
import random
from dataclasses import replace
from functools import lru_cache

from dst_it.corpus import Corpus, Dialogue
from dst_it.models.encoder import Encoded, Encoder
from dst_it.prompts import Example, InstructionExamples, View
from dst_it.prompts.examples import viewed_for_training
from dst_it.prompts.history import Readers
from dst_it.training.config import Config


def training_examples(corpus: Corpus, config: Config) -> InstructionExamples:
    task, seed = config.task, config.training.seed
    source = corpus.without(task.held_out, task.drop_mixed)
    dialogues = source.dialogues("train", limit=task.limit)
    # A user's tracker is asked about all their domains at once; the MultiWOZ protocol asks only about a dialogue's own.
    off_topic = (0.5 if corpus.manifest["name"] == "dialogues" else 0) if task.off_topic is None else task.off_topic
    dialogues = [_with_other_domain(dialogue, source.schema.names, off_topic, seed) for dialogue in dialogues]
    if task.few_shot and task.held_out:
        dialogues += corpus.share_of(task.held_out, task.few_shot, seed)
    return InstructionExamples(dialogues, corpus.schema, task.sampler, task.slot_draw or "dialogue", seed)


def _with_other_domain(dialogue: Dialogue, domains: list[str], share: float, seed: int) -> Dialogue:
    rng = random.Random(f"off-topic/{seed}/{dialogue.id}")
    others = [domain for domain in domains if domain not in dialogue.domains]
    return (
        replace(dialogue, domains=(*dialogue.domains, rng.choice(others)))
        if others and rng.random() < share
        else dialogue
    )


def encoded(trees: list[list[Example]], encoder: Encoder, view: View, readers: Readers) -> list[list[Encoded]]:
    """A step's trees as tokens, with their histories in `view`."""
    shown = iter(viewed_for_training([example for tree in trees for example in tree], view, readers))
    return [list(encoder.encode(itertools.islice(shown, len(tree)))) for tree in trees]


class Plan:
    """A step's trees follow from the seed and the step's number, whatever the number of processes or restarts.

    A tree is every turn of one (dialogue, domain), or a single turn for a model that gains nothing by sharing.
    """

    def __init__(self, examples: InstructionExamples, trees_per_step: int, whole_dialogues: bool = True) -> None:
        self.examples, self.trees_per_step = examples, trees_per_step
        turns = [(pair, range(len(dialogue.turns))) for pair, (dialogue, _) in enumerate(examples.pairs)]
        self._trees = turns if whole_dialogues else [(pair, range(t, t + 1)) for pair, each in turns for t in each]
        self.steps_per_epoch = math.ceil(len(self._trees) / trees_per_step)
        self._shuffled = lru_cache(1)(self._shuffle)

    def steps(self, max_steps: int, epochs: float) -> int:
        return max_steps if max_steps > 0 else math.ceil(epochs * self.steps_per_epoch)

    def step(self, number: int) -> list[list[Example]]:
        epoch, index = divmod(number, self.steps_per_epoch)
        trees = self._shuffled(epoch)[index * self.trees_per_step : (index + 1) * self.trees_per_step]
        return [[self.examples.example(epoch, pair, turn) for turn in turns] for pair, turns in trees]

    def examples_in(self, steps: int) -> int:
        epochs, rest = divmod(steps, self.steps_per_epoch)
        last = self._shuffled(epochs)[: rest * self.trees_per_step]
        return epochs * sum(len(turns) for _, turns in self._trees) + sum(len(turns) for _, turns in last)

    def _shuffle(self, epoch: int) -> list[tuple[int, range]]:
        return random.Random(f"order/{self.examples.seed}/{epoch}").sample(self._trees, len(self._trees))
