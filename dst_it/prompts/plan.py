"""Which examples make each step."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dst_it.errors import UserError
from dst_it.prompts.examples import Example
from dst_it.prompts.instructions import InstructionExamples


class Plan:
    """A step's trees follow from the seed and the step's number, whatever the number of processes or restarts.

    A tree is every turn of one subject, or a single turn for a model that gains nothing by sharing. An epoch has each
    tree of the first corpus once, and of a mixed-in corpus its weight times as many. Those are the next of that
    corpus's own passes, so none repeats until all have been seen.
    """

    def __init__(self, examples: InstructionExamples, trees_per_step: int, whole_dialogues: bool = True) -> None:
        self.examples = examples
        self.trees_per_step = trees_per_step
        self._trees: list[list[tuple[int, Sequence[int]]]] = []
        places = itertools.count()
        for subjects in examples.subjects_by_corpus:
            trees = [(place, examples.turns(place)) for place in itertools.islice(places, len(subjects))]
            if not whole_dialogues:
                trees = [(place, [turn]) for place, turns in trees for turn in turns]
            self._trees.append([(place, turns) for place, turns in trees if turns])
        if not all(self._trees):
            raise UserError("no turn of a corpus changes the state, so none is left to train on; lower skip_unchanged.")
        self._shares = [math.ceil(weight * len(self._trees[0])) for weight in examples.weights]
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
