"""What one exchange can change in a state: the slots worth a question, their right answers, and the answers to keep."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from dst_it.corpus import DONTCARE, Domain, Slot, Slots, Turn
from dst_it.corpus.words import Mention, plain
from dst_it.prompts.mentions import is_indifferent, is_the_topic, key_of, places
from dst_it.prompts.options import options_in

_UNKNOWN = 0.5
"""The confidence of an answer that was decoded freely."""


@dataclass(frozen=True)
class Thresholds:
    """The confidence that an answer needs."""

    option: float = 0.1
    """For an option that the user said."""
    open: float = 0.2
    """For an open slot's value that the user said."""
    offered: float = 0.7
    """For what only the system said."""
    namesake: float = 0.9
    """For a value that is also the domain's name, as "hotel" is."""


class Heard:
    """The last of `turns`, as it bears on one domain. Places count through the user's words, and then the system's."""

    def __init__(self, domain: Domain, turns: Sequence[Turn]) -> None:
        self.domain, self.turns, self.turn = domain, turns, turns[-1]
        self.slots = {slot.name: slot for slot in domain.slots} if is_the_topic(domain, turns) else {}
        self.options = options_in(list(self.slots.values()), self.turn.user, self.turn.system)
        self.indifference = [Mention(DONTCARE, 0, 0)] if is_indifferent(self.turn.user) else []

    def worth_asking(self) -> Iterator[Slot]:
        """Each open slot, and each other slot that has options, with those as its values."""
        for slot in self.slots.values():
            if slot.is_open:
                yield slot
            elif options := self.options[slot.name] + self.indifference:
                yield replace(slot, values=tuple(dict.fromkeys(option.value for option in options)))

    def right_answers(self) -> Iterator[tuple[Slot, str]]:
        """From the labels. A question is left out if its answer is not shown, or if `none` is right too."""
        name = self.domain.name
        state, before = self.turn.state.get(name, {}), self.turns[-2].state.get(name, {}) if self.turns[1:] else {}
        for slot in self.worth_asking():
            gold = state.get(slot.name, "")
            is_new = bool(gold) and gold != before.get(slot.name)
            spellings = [gold, *self.turn.spellings.get(name, {}).get(slot.name, ())]
            if not gold or (gold == DONTCARE and not is_new):
                yield slot, ""
            elif found := [mention for spelling in spellings for mention in self._mentions(slot, spelling)]:
                if is_new or self._is_the_users(found[0]):
                    yield slot, found[0].value
            elif not (is_new and slot.is_open):
                yield slot, ""

    def accepted(self, answers: Slots, confidence: Mapping[str, float], least: Thresholds) -> Slots:
        """The answers that the exchange bears out, as the schema or the dialogue spells them.

        Each mention fills one slot: the surest.
        """
        kept: dict[str, Mention] = {}
        for sureness, name in sorted(((confidence.get(name, _UNKNOWN), name) for name in answers), reverse=True):
            found = self._mentions(self.slots[name], answers[name])
            mention = next((mention for mention in found if not any(map(mention.overlaps, kept.values()))), None)
            if mention and sureness >= self._needed(self.slots[name], mention, least):
                kept[name] = mention
        return {name: kept[name].value for name in self.slots if name in kept}

    def _needed(self, slot: Slot, mention: Mention, least: Thresholds) -> float:
        if key_of(mention.value) == key_of(self.domain.name):
            return least.namesake
        if not self._is_the_users(mention):
            return least.offered
        return least.open if slot.is_open else least.option

    def _is_the_users(self, mention: Mention) -> bool:
        return mention.start < len(self.turn.user)

    def _mentions(self, slot: Slot, value: str) -> list[Mention]:
        if value == DONTCARE:
            return self.indifference
        if slot.is_open:
            return places(value, f"{self.turn.user}\n{self.turn.system}")
        by_spelling = ([m for m in self.options[slot.name] if form(m.value) == form(value)] for form in (plain, key_of))
        return next(filter(None, by_spelling), [])
