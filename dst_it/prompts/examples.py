"""Instruction examples: a turn of a dialogue, and the slots that are asked for."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dst_it.corpus import Dialogue, Domain, Schema, Slots, Turn
from dst_it.corpus.chats import Utterance
from dst_it.prompts.formats import Format, History
from dst_it.prompts.history import PREVIOUS_STATE, Readers, Seen, View
from dst_it.prompts.slots import SlotSampler, order_for_test

SLOT_DRAWS = ("dialogue", "turn")


@dataclass(frozen=True)
class Example:
    dialogue: Dialogue
    turn: int
    domain: Domain
    """Holds only the slots that are asked for, in the order that they are asked."""
    shown: History | None = None
    """Set by a view other than the full history."""

    @property
    def history(self) -> History:
        return self.shown or History(self.dialogue.turns[: self.turn + 1])

    def after(self, previous: Slots) -> "Example":
        """With only the latest exchange, and `previous` as the state before it."""
        return replace(self, shown=History([self.dialogue.turns[self.turn]], whole=False, previous=previous))

    @property
    def gold(self) -> Slots:
        return self.dialogue.turns[self.turn].state.get(self.domain.name, {})

    def rows(self, format: Format, chat: bool = False) -> Iterator[dict[str, Any]]:
        """TRL's prompt-completion rows: plain text, or messages that a trainer puts in the model's chat template."""
        for group, state in format.taught(self.domain, self.history, self.gold):
            prompt, answer = format.prompt(group, self.history), format.answer(group, state)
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
        self,
        dialogues: Iterable[Dialogue],
        schema: Schema,
        sampler: SlotSampler,
        slot_draw: str,
        seed: int,
        skip_unchanged: float = 0.0,
    ) -> None:
        self.pairs = [(dialogue, schema[name]) for dialogue in dialogues for name in dialogue.domains]
        self.sampler, self.slot_draw, self.seed, self.skip_unchanged = sampler, slot_draw, seed, skip_unchanged
        self.corpora = [(range(len(self.pairs)), 1.0)]
        """Each corpus's places among the pairs, and its weight."""

    def balance_domains(self, but: str | None = None) -> None:
        """Repeat the dialogues of each smaller domain until it has as many as the largest. Call it before `mix_in`."""
        by_domain = defaultdict[str | None, list[tuple[Dialogue, Domain]]](list)
        for pair in self.pairs:
            by_domain[pair[1].name].append(pair)
        most = max(map(len, by_domain.values()))
        self.pairs = by_domain.pop(but, [])
        self.pairs += [pair for pairs in by_domain.values() for pair in itertools.islice(itertools.cycle(pairs), most)]
        self.corpora = [(range(len(self.pairs)), 1.0)]

    def mix_in(self, dialogues: Iterable[Dialogue], schema: Schema, weight: float) -> None:
        start = len(self.pairs)
        self.pairs += [(dialogue, schema[name]) for dialogue in dialogues for name in dialogue.domains]
        self.corpora.append((range(start, len(self.pairs)), weight))

    def turns(self, pair: int) -> Sequence[int]:
        """The turns to train on: all that change the state, and a seeded share of the others.

        A change in another domain counts, since it shows which values are not this domain's.
        """
        dialogue, domain = self.pairs[pair]
        if not self.skip_unchanged:
            return range(len(dialogue.turns))
        rng = random.Random(f"turns/{self.seed}/{dialogue.id}/{domain.name}")
        changes = itertools.pairwise([{}, *(turn.state for turn in dialogue.turns)])
        return [turn for turn, (old, new) in enumerate(changes) if rng.random() >= self.skip_unchanged or old != new]

    def example(self, epoch: int, pair: int, turn: int) -> Example:
        dialogue, domain = self.pairs[pair]
        rng = random.Random(
            f"{self.seed}/{epoch}/{dialogue.id}/{domain.name}/{turn if self.slot_draw == 'turn' else ''}"
        )
        return Example(dialogue, turn, self.sampler.draw(domain, rng))

    def epoch(self, epoch: int) -> Iterator[Example]:
        for pair in range(len(self.pairs)):
            for turn in self.turns(pair):
                yield self.example(epoch, pair, turn)


def ordered_examples(dialogue: Dialogue, domain: Domain, test: str = "A") -> list[Example]:
    """Every turn of a dialogue, with all of the domain's slots in a test's order."""
    turns = range(len(dialogue.turns))
    return [Example(dialogue, turn, order_for_test(test, domain, dialogue.id, turn)) for turn in turns]


def viewed_for_training(examples: Sequence[Example], view: View, readers: Readers) -> Sequence[Example]:
    """As `viewed`, but the previous state is the gold one."""
    if view.kind != PREVIOUS_STATE:
        return viewed(examples, view, readers)
    return [example.after(replace(example, turn=example.turn - 1).gold if example.turn else {}) for example in examples]


def viewed(examples: Sequence[Example], view: View, readers: Readers) -> Sequence[Example]:
    """Each with its history as `view` shows it. The latest utterance is the user's. Reads no state."""
    if view.kind == "full":
        return examples
    contexts = [_utterances(example.history.turns) for example in examples]
    seen = view.see(contexts, readers)
    return [replace(e, shown=_history(context, s)) for e, context, s in zip(examples, contexts, seen, strict=True)]


def _utterances(turns: Sequence[Turn]) -> list[Utterance]:
    said = [Utterance(speaker, text) for turn in turns for speaker, text in ((1, turn.system), (0, turn.user))]
    return [*(utterance for utterance in said[:-1] if utterance.text), said[-1]]


def _history(context: Sequence[Utterance], seen: Seen) -> History:
    kept = (context[index] for index in (*seen.kept, -1))
    turns: list[Turn] = []
    for said in kept:
        if said.speaker == 1:
            turns.append(Turn(said.text, ""))
        elif turns and not turns[-1].user:
            turns[-1] = Turn(turns[-1].system, said.text)
        else:
            turns.append(Turn("", said.text))
    return History(turns, whole=False, summary=seen.summary)
