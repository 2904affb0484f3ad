"""The training examples of some corpora, with slots drawn afresh for each epoch."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from dst_it.corpus import Corpus, Dialogue, Domain, Schema
from dst_it.corpus.rewording import reworded
from dst_it.prompts.examples import Example
from dst_it.prompts.formats import Format
from dst_it.prompts.slots import SlotSampler

SLOT_DRAWS = ("dialogue", "turn")

_REWORDED = 0.5
_ABSENT_CANDIDATES = 10


@dataclass(frozen=True)
class Subject:
    """A dialogue, and the domains whose examples share a tree."""

    dialogue: Dialogue
    domains: tuple[Domain, ...]
    rewordings: Mapping[str, Sequence[Domain]]


class InstructionExamples:
    """Starts empty; `add` gives it each corpus.

    A draw depends on the seed and on what it is for, never on what was drawn before, so any process can make any
    example of any epoch.
    """

    def __init__(
        self, format: Format, sampler: SlotSampler, slot_draw: str, seed: int, skip_unchanged: float = 0.0
    ) -> None:
        self.format, self.sampler, self.slot_draw = format, sampler, slot_draw
        self.seed, self.skip_unchanged = seed, skip_unchanged
        self.subjects: list[Subject] = []
        self.corpora: list[tuple[range, float]] = []
        """Each corpus's places among the subjects, and its weight."""

    def add(
        self,
        dialogues: Iterable[Dialogue],
        schema: Schema,
        weight: float = 1.0,
        rewordings: Mapping[str, Sequence[Domain]] | None = None,
    ) -> "InstructionExamples":
        """Add a corpus. Where draws cost no tokens, half of them ask about a domain in one of its `rewordings`."""
        rewordings = rewordings if self.format.dialogue_first else None
        start = len(self.subjects)
        for dialogue in dialogues:
            domains = tuple(schema[name] for name in dialogue.domains)
            groups = [domains] if self.format.dialogue_first else [(domain,) for domain in domains]
            self.subjects += [Subject(dialogue, group, rewordings or {}) for group in groups]
        self.corpora.append((range(start, len(self.subjects)), weight))
        return self

    def balance_domains(self, but: str | None = None) -> None:
        """In the corpus added last, repeat the dialogues of each smaller domain until it has as many as the largest."""
        places, weight = self.corpora.pop()
        by_domain = defaultdict[str | None, list[Subject]](list)
        for subject in self.subjects[places.start :]:
            for domain in subject.domains:
                by_domain[domain.name].append(subject)
        most = max(map(len, by_domain.values()))
        self.subjects[places.start :] = by_domain.pop(but, [])
        for subjects in by_domain.values():
            self.subjects += itertools.islice(itertools.cycle(subjects), most)
        self.corpora.append((range(places.start, len(self.subjects)), weight))

    @property
    def pairs(self) -> list[tuple[Dialogue, Domain]]:
        return [(subject.dialogue, domain) for subject in self.subjects for domain in subject.domains]

    def turns(self, place: int) -> Sequence[int]:
        """The turns to train on: all that change the state, and a seeded share of the others.

        A change in another domain counts, since it shows which values are not this domain's.
        """
        subject = self.subjects[place]
        if not self.skip_unchanged:
            return range(len(subject.dialogue.turns))
        rng = random.Random(f"turns/{self.seed}/{self._name(place, subject.domains[0])}")
        changes = itertools.pairwise([{}, *(turn.state for turn in subject.dialogue.turns)])
        return [turn for turn, (old, new) in enumerate(changes) if rng.random() >= self.skip_unchanged or old != new]

    def tree(self, epoch: int, place: int, turns: Sequence[int]) -> list[Example]:
        """The examples of some turns of one subject, in the dialogue's order."""
        dialogue, domains = self._worded(epoch, place)
        return [self._drawn(epoch, place, Example(dialogue, turn, domain)) for turn in turns for domain in domains]

    def epoch(self, epoch: int) -> Iterator[Example]:
        for place in range(len(self.subjects)):
            yield from self.tree(epoch, place, self.turns(place))

    def _worded(self, epoch: int, place: int) -> tuple[Dialogue, list[Domain]]:
        subject = self.subjects[place]
        dialogue, domains = subject.dialogue, list(subject.domains)
        for index, domain in enumerate(domains):
            if others := subject.rewordings.get(domain.name):
                rng = random.Random(f"wording/{self.seed}/{epoch}/{self._name(place, domain)}")
                if rng.random() < _REWORDED:
                    domains[index] = rng.choice(others)
                    dialogue = reworded(dialogue, domain, domains[index])
        return dialogue, domains

    def _drawn(self, epoch: int, place: int, example: Example) -> Example:
        turn = example.turn if self.slot_draw == "turn" else ""
        rng = random.Random(f"{self.seed}/{epoch}/{self._name(place, example.domain)}/{turn}")
        return replace(example, domain=self.format.draw(example, self.sampler, rng))

    def _name(self, place: int, domain: Domain) -> str:
        """What seeds a subject's draws. Where draws cost no tokens, each repeat of a dialogue gets its own."""
        name = f"{self.subjects[place].dialogue.id}/{domain.name}"
        return f"{name}/{place}" if self.format.dialogue_first else name


def with_absent_domains(dialogues: Iterable[Dialogue], corpus: Corpus, share: float, seed: int) -> list[Dialogue]:
    """A seeded share of the dialogues is also asked about a domain of `corpus` on a topic that it lacks."""
    names = corpus.schema.names

    def asked(dialogue: Dialogue) -> Dialogue:
        rng = random.Random(f"off-topic/{seed}/{dialogue.id}")
        if rng.random() >= share:
            return dialogue
        own = set(map(corpus.topic, dialogue.domains))
        drawn = rng.sample(names, min(len(names), _ABSENT_CANDIDATES))
        absent = [name for name in drawn if corpus.topic(name) not in own]
        return replace(dialogue, domains=(*dialogue.domains, *absent[:1]))

    return list(map(asked, dialogues)) if share else list(dialogues)
