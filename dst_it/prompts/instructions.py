"""The training examples of some corpora, with slots drawn afresh for each epoch."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property

from dst_it.corpus import DONTCARE, Corpus, Dialogue, Domain, Schema
from dst_it.corpus.rewording import reworded
from dst_it.errors import UserError
from dst_it.prompts.examples import Example
from dst_it.prompts.formats import Format
from dst_it.prompts.held_out import HeldOut
from dst_it.prompts.history import View
from dst_it.prompts.slots import SlotSampler

_THE_FORMATS_OWN = SlotSampler()
_REWORDED = 0.5
_ABSENT_CANDIDATES = 10
_OFF_TOPIC_WHEN_EVERY_DOMAIN_IS_ASKED = 0.5


@dataclass(frozen=True)
class Subject:
    """A dialogue, and the domains whose examples share a tree."""

    dialogue: Dialogue
    domains: tuple[Domain, ...]
    rewordings: Mapping[str, Sequence[Domain]]


@dataclass(frozen=True)
class InstructionExamples:
    """Everything that a run is taught. Training and `dst-it examples` both read it.

    A draw depends on the seed and on what it is for, never on what was drawn before, so any process can make any
    example of any epoch.

    Args:
        corpus: The corpus to train and validate on. It has the weight 1.
        format: Writes the prompts and their answers.
        sampler: Draws the order and the number of the slots; by default, with the format's `alpha`.
        held_out: What is removed from every corpus first.
        mix: More corpora, each with its weight.
        view: What prompts show of the history. A trainer's default is that of the run it goes on from.
        slot_draw: What one draw is for, a "dialogue" or a "turn". By default a turn, where that costs no tokens.
        off_topic: The share of dialogues that are also asked about a domain they lack.
        skip_unchanged: The share left out of the turns that do not change the state.
        balance_domains: Repeat the dialogues of smaller domains until each has as many as the largest.
        repeat_dontcare: How many more times to take a dialogue that has a `dontcare`.
        limit: Take a seeded sample of this many dialogues of each corpus.
        few_shot_only: Take nothing of `corpus` but the held-out domain's `few_shot` share, as a second stage does.
        split: The split that they come from.
        seed: Seeds every draw.
    """

    corpus: Corpus
    format: Format
    sampler: SlotSampler = _THE_FORMATS_OWN
    held_out: HeldOut = field(default_factory=HeldOut)
    _: KW_ONLY
    mix: Sequence[tuple[Corpus, float]] = ()
    view: View | None = None
    slot_draw: str | None = None
    off_topic: float | None = None
    skip_unchanged: float = 0.0
    balance_domains: bool = False
    repeat_dontcare: int = 0
    limit: int | None = None
    few_shot_only: bool = False
    split: str = "train"
    seed: int = 42

    def __post_init__(self) -> None:
        if self.sampler is _THE_FORMATS_OWN:
            object.__setattr__(self, "sampler", SlotSampler(alpha=self.format.alpha))
        for name in ("off_topic", "skip_unchanged"):
            if not 0 <= (getattr(self, name) or 0) <= 1:
                raise UserError(f"{name} is a share from 0 to 1, not {getattr(self, name)}.")
        if self.limit is not None and self.limit <= 0:
            raise UserError(f"limit must be above 0, not {self.limit}.")
        if self.repeat_dontcare < 0:
            raise UserError(f"repeat_dontcare must be 0 or more, not {self.repeat_dontcare}.")
        if self.slot_draw not in (None, "dialogue", "turn"):
            raise UserError(f'slot_draw is "dialogue" or "turn", not "{self.slot_draw}".')
        if self.few_shot_only and not self.held_out.few_shot:
            raise UserError("few_shot_only trains on a share of the held-out domain; give one, as in --few_shot 0.05.")
        self.held_out.name_in(self.corpus)

    @property
    def draws_each_turn(self) -> bool:
        return self.slot_draw == "turn" if self.slot_draw else self.format.dialogue_first

    @property
    def weights(self) -> list[float]:
        return [1.0, *(weight for _, weight in self.mix)]

    @cached_property
    def sources(self) -> list[Corpus]:
        """Each corpus without what is held out."""
        return [self.held_out.source(self.corpus), *(self.held_out.mixed_source(other) for other, _ in self.mix)]

    @property
    def taught_sources(self) -> list[Corpus]:
        """Those whose source domains are trained on."""
        return self.sources[1:] if self.few_shot_only else self.sources

    @cached_property
    def subjects_by_corpus(self) -> list[list[Subject]]:
        first, *others = self.sources
        shots = self.held_out.shots(self.corpus, self.seed)
        dialogues = shots if self.few_shot_only else [*self._dialogues(first), *shots]
        mixed = (self._subjects(other, other.schema, self._dialogues(other)) for other in others)
        return [self._subjects(first, self.corpus.schema, dialogues), *mixed]

    @cached_property
    def subjects(self) -> list[Subject]:
        """A subject's index here is its *place*."""
        return list(itertools.chain(*self.subjects_by_corpus))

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
        """Every subject once, in order. A `Plan` shuffles them, and weighs the corpora."""
        for place in range(len(self.subjects)):
            yield from self.tree(epoch, place, self.turns(place))

    def _dialogues(self, source: Corpus) -> list[Dialogue]:
        dialogues = source.dialogues(self.split, limit=self.limit)
        dialogues += list(filter(_has_dontcare, dialogues)) * self.repeat_dontcare
        return with_absent_domains(dialogues, source, self._off_topic(source), self.seed)

    def _subjects(self, source: Corpus, schema: Schema, dialogues: list[Dialogue]) -> list[Subject]:
        # Where draws cost no tokens, half of them ask about a domain in other words.
        rewordings = source.rewordings if self.format.dialogue_first else {}
        subjects = []
        for dialogue in dialogues:
            domains = tuple(schema[name] for name in dialogue.domains)
            groups = [domains] if self.format.dialogue_first else [(domain,) for domain in domains]
            subjects += [Subject(dialogue, group, rewordings) for group in groups]
        return _balanced(subjects, but=self.held_out.name_in(self.corpus)) if self.balance_domains else subjects

    def _off_topic(self, source: Corpus) -> float:
        if self.off_topic is not None:
            return self.off_topic
        return _OFF_TOPIC_WHEN_EVERY_DOMAIN_IS_ASKED if source.asks_every_domain else self.format.off_topic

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
        turn = example.turn if self.draws_each_turn else ""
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


def _balanced(subjects: list[Subject], but: str | None) -> list[Subject]:
    by_domain = defaultdict[str | None, list[Subject]](list)
    for subject in subjects:
        for domain in subject.domains:
            by_domain[domain.name].append(subject)
    most = max(map(len, by_domain.values()))
    balanced = by_domain.pop(but, [])
    for of_domain in by_domain.values():
        balanced += itertools.islice(itertools.cycle(of_domain), most)
    return balanced


def _has_dontcare(dialogue: Dialogue) -> bool:
    return any(DONTCARE in slots.values() for turn in dialogue.turns for slots in turn.state.values())
