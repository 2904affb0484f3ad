"""Chooses the dialogues to train on, and plans which of their examples make each step."""

import itertools
import logging
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from dst_it.corpus import Corpus, Dialogue
from dst_it.corpus.overlap import topic
from dst_it.errors import UserError
from dst_it.models.encoder import Encoded, Encoder
from dst_it.prompts import Example, InstructionExamples, View
from dst_it.prompts.examples import viewed_for_training
from dst_it.prompts.history import Readers
from dst_it.training.config import Config

log = logging.getLogger(__name__)


def training_examples(corpus: Corpus, config: Config) -> InstructionExamples:
    task, seed = config.task, config.training.seed
    source = source_of(corpus, config)
    if config.format.lists_options and corpus.manifest["name"] == "multiwoz" and not corpus.schema.domains[0].keywords:
        log.warning("%s has no keywords or types, which this format relies on; prepare it again.", corpus.location)
    dialogues = source.dialogues("train", limit=task.limit)
    # A user's tracker is asked about all their domains at once; the MultiWOZ protocol asks only about a dialogue's own.
    off_topic = (0.5 if corpus.manifest["name"] == "dialogues" else 0) if task.off_topic is None else task.off_topic
    dialogues = [_with_other_domain(dialogue, source.schema.names, off_topic, seed) for dialogue in dialogues]
    if task.few_shot and task.held_out:
        dialogues += corpus.share_of(task.held_out, task.few_shot, seed)
    draw, skipped = task.slot_draw or "dialogue", task.skip_unchanged or 0.0
    examples = InstructionExamples(dialogues, corpus.schema, task.sampler, draw, seed, skipped)
    if task.balance_domains:
        examples.balance_domains(but=task.held_out and corpus.schema[task.held_out].name)
    for other, weight in mixed_sources(corpus, config):
        examples.mix_in(other.dialogues("train", limit=task.limit), other.schema, weight)
    return examples


def source_of(corpus: Corpus, config: Config) -> Corpus:
    return corpus.without(config.task.held_out, config.task.drop_mixed, bool(config.task.keep_overlap))


def mixed_sources(corpus: Corpus, config: Config) -> list[tuple[Corpus, float]]:
    task = config.task
    held_out = task.held_out and corpus.schema[task.held_out].name
    return [(other.apart_from(held_out, task.drop_mixed, bool(task.keep_overlap)), w) for other, w in config.mix]


def _with_other_domain(dialogue: Dialogue, domains: list[str], share: float, seed: int) -> Dialogue:
    rng = random.Random(f"off-topic/{seed}/{dialogue.id}")
    others = [domain for domain in domains if topic(domain) not in map(topic, dialogue.domains)]
    return (
        replace(dialogue, domains=(*dialogue.domains, rng.choice(others)))
        if others and rng.random() < share
        else dialogue
    )


def encoded(trees: list[list[Example]], encoder: Encoder, view: View, readers: Readers) -> list[list[Encoded]]:
    """A step's trees as tokens, with their histories in `view`. One with nothing to ask is left out."""
    shown = iter(viewed_for_training([example for tree in trees for example in tree], view, readers))
    return [sequences for tree in trees if (sequences := list(encoder.encode(itertools.islice(shown, len(tree)))))]


class Plan:
    """A step's trees follow from the seed and the step's number, whatever the number of processes or restarts.

    A tree is every turn of one (dialogue, domain), or a single turn for a model that gains nothing by sharing. An epoch
    has each tree of the first corpus once, and of a mixed-in corpus its weight times as many. Those are the next of
    that corpus's own passes, so none repeats until all have been seen.
    """

    def __init__(self, examples: InstructionExamples, trees_per_step: int, whole_dialogues: bool = True) -> None:
        self.examples, self.trees_per_step = examples, trees_per_step

        def trees(pair: int) -> list[tuple[int, Sequence[int]]]:
            turns = examples.turns(pair)
            return [(pair, turns)] if whole_dialogues and turns else [(pair, [turn]) for turn in turns]

        self._trees = [[tree for pair in pairs for tree in trees(pair)] for pairs, _ in examples.corpora]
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
        return [[self.examples.example(draw, pair, turn) for turn in turns] for draw, pair, turns in trees]

    def examples_in(self, steps: int) -> int:
        epochs, rest = divmod(steps, self.steps_per_epoch)
        whole = (tree for epoch in range(epochs) for tree in self._epoch(epoch))
        return sum(
            len(turns) for *_, turns in itertools.chain(whole, self._shuffled(epochs)[: rest * self.trees_per_step])
        )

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
