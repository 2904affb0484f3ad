"""Instruction examples: a turn of a dialogue, and the slots that are asked for."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dst_it.corpus import Dialogue, Domain, Schema, Slots, Turn
from dst_it.prompts.formats import Format
from dst_it.prompts.slots import SlotSampler, order_for_test

SLOT_DRAWS = ("dialogue", "turn")


@dataclass(frozen=True)
class Example:
    dialogue: Dialogue
    turn: int
    domain: Domain
    """Holds only the slots that are asked for, in the order that they are asked."""

    @property
    def history(self) -> Sequence[Turn]:
        return self.dialogue.turns[: self.turn + 1]

    @property
    def gold(self) -> Slots:
        return self.dialogue.turns[self.turn].state.get(self.domain.name, {})

    def rows(self, format: Format, chat: bool = False) -> Iterator[dict[str, Any]]:
        """TRL's prompt-completion rows: plain text, or messages that a trainer puts in the model's chat template."""
        for group in format.groups(self.domain):
            prompt, answer = format.prompt(group, self.history), format.answer(group, self.gold)
            yield {
                "prompt": [{"role": "user", "content": prompt}] if chat else prompt + format.cue,
                "completion": [{"role": "assistant", "content": answer}] if chat else answer,
                "dialogue_id": self.dialogue.id,
                "turn": self.turn,
                "domain": group.name,
                "slots": group.slot_names,
            }


class InstructionExamples:
    """The training examples of every (dialogue, domain), with slots drawn afresh for each epoch.

    A draw depends on the seed and on what it is for, never on what was drawn before, so any process can make any
    example of any epoch.
    """

    def __init__(
        self, dialogues: Iterable[Dialogue], schema: Schema, sampler: SlotSampler, slot_draw: str, seed: int
    ) -> None:
        self.pairs = [(dialogue, schema[name]) for dialogue in dialogues for name in dialogue.domains]
        self.sampler, self.slot_draw, self.seed = sampler, slot_draw, seed

    def example(self, epoch: int, pair: int, turn: int) -> Example:
        dialogue, domain = self.pairs[pair]
        rng = random.Random(
            f"{self.seed}/{epoch}/{dialogue.id}/{domain.name}/{turn if self.slot_draw == 'turn' else ''}"
        )
        return Example(dialogue, turn, self.sampler.draw(domain, rng))

    def epoch(self, epoch: int) -> Iterator[Example]:
        for pair, (dialogue, _) in enumerate(self.pairs):
            for turn in range(len(dialogue.turns)):
                yield self.example(epoch, pair, turn)


def ordered_examples(dialogue: Dialogue, domain: Domain, test: str = "A") -> list[Example]:
    """Every turn of a dialogue, with all of the domain's slots in a test's order."""
    turns = range(len(dialogue.turns))
    return [Example(dialogue, turn, order_for_test(test, domain, dialogue.id, turn)) for turn in turns]
