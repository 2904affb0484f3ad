"""One domain within a dialogue: what the user has asked for so far, and the words for its slots."""

import re
from collections.abc import Callable, Collection

from dst_it.corpus.generated.entries import NAME_KINDS, NUMERIC_KINDS, SlotEntry, Special
from dst_it.corpus.generated.phrases import phrase_list
from dst_it.corpus.generated.text import join, listing
from dst_it.corpus.generated.variants import Variant, normal_form, type_of
from dst_it.corpus.generated.wording import Writer

Values = tuple[str, ...]
"""As they are said: one, or several for a `multiple` slot."""

_MATTERS_OF_CHOICE = ("time", "date", "weekday", "duration", "colour", "language", "city")


class Unusable(Exception):
    """The dialogue has taken a turn that has no clear label under this variant, so another is drawn."""


def family(slot: SlotEntry) -> str:
    """Slots of one family could be mistaken for each other from their values alone."""
    if slot.kind in (*NUMERIC_KINDS, "time", "duration"):
        return "number"
    if slot.kind in NAME_KINDS:
        return "name"
    if slot.kind in ("date", "weekday"):
        return "day"
    return "boolean" if slot.boolean else slot.kind or "text"


def has_value(slot: SlotEntry) -> bool:
    """Whether its value can be named, as a boolean's cannot."""
    return not slot.boolean


def is_single(slot: SlotEntry) -> bool:
    return not slot.boolean and not slot.multiple


def is_choice(slot: SlotEntry) -> bool:
    """Whether it is picked, as a time is, and not a fact, as a phone number is."""
    return (bool(slot.listed) or slot.kind in _MATTERS_OF_CHOICE) and not _is_past(slot)


def mentions(slot: SlotEntry, name: str) -> bool:
    """Whether the slot's wordings hold one of the words of a list in data/."""
    words = re.findall("[a-z]+", " ".join([slot.noun, *slot.about, *slot.ask]).lower())
    return not set(words).isdisjoint(phrase_list(name))


def _is_past(slot: SlotEntry) -> bool:
    return slot.kind == "date" and mentions(slot, "words of the past")


class Topic:
    def __init__(self, variant: Variant, writer: Writer) -> None:
        self.variant = variant
        self.writer = writer
        self.rng = writer.rng
        self.slots = variant.entry.slots
        self.subject = variant.entry.key.replace("_", " ")
        self.wishes: dict[str, Values | Special] = {}
        """By slot, also for those that the variant drops."""
        self.earlier: dict[str, list[Values]] = {}
        """By slot, each value that it has held, oldest first."""
        self.touched: list[str] = []
        """The slots that the turn being written sets or removes."""
        self.mentioned: list[str] = []
        """The slots that the turn being written already speaks of."""
        self.just_set: list[str] = []
        """The slots that the turn before set."""

    def set(self, slot: SlotEntry, wish: Values | Special) -> None:
        self.touched.append(slot.key)
        if wish is Special.REMOVED:
            self.wishes.pop(slot.key, None)
            return
        if isinstance(wish, tuple) and wish != self.wishes.get(slot.key):
            self.earlier.setdefault(slot.key, []).append(wish)
        self.wishes[slot.key] = wish

    def end_turn(self) -> None:
        self.just_set, self.touched, self.mentioned = self.touched, [], []

    def values(self, slot: SlotEntry) -> Values:
        wish = self.wishes.get(slot.key)
        return wish if isinstance(wish, tuple) else ()

    def pick(self, fits: Callable[[SlotEntry], object]) -> SlotEntry | None:
        """A slot that this turn has not yet spoken of, less often one that the variant drops."""
        found = [slot for key, slot in self.slots.items() if key not in self.mentioned and fits(slot)]
        if not found:
            return None
        slot = self.rng.choices(found, [1 if slot.key in self.variant.slots else 0.4 for slot in found])[0]
        self.mentioned.append(slot.key)
        return slot

    def empty(self, *tests: Callable[[SlotEntry], object]) -> SlotEntry | None:
        return self.pick(lambda slot: slot.key not in self.wishes and all(test(slot) for test in tests))

    def filled(self, *tests: Callable[[SlotEntry], object]) -> SlotEntry | None:
        return self.pick(lambda slot: self.values(slot) and all(test(slot) for test in tests))

    def is_allowed(self, slot: SlotEntry, value: str) -> bool:
        variant = self.variant.slots.get(slot.key)
        return not variant or not variant.allowed or self.listed_label(slot, value) is not None

    def listed_label(self, slot: SlotEntry, value: str) -> str | None:
        said = normal_form("number", value) if slot.kind == "count" else value
        return self.variant.slots[slot.key].allowed.get(said.lower())

    def is_open(self, slot: SlotEntry) -> bool:
        """Whether its label must be words of the dialogue, so that a paraphrase cannot set it."""
        variant = self.variant.slots.get(slot.key)
        return bool(variant and not variant.allowed and not variant.slot.type)

    def draw(self, slot: SlotEntry, avoid: Collection[str] = (), unlisted: bool = False) -> str:
        """A value that the slot does not hold. With `unlisted`, it may be one that the variant does not allow."""
        type = type_of(slot)
        held = self.values(slot)
        if not slot.meanings:
            held = tuple(v for other in self.slots.values() if other.kind == slot.kind for v in self.values(other))
        taken = {normal_form(type, value).lower() for value in (*held, *avoid)}
        for _ in range(30):
            value = self._any_value(slot)
            if normal_form(type, value).lower() not in taken and (unlisted or self.is_allowed(slot, value)):
                return value
        raise Unusable

    def draw_some(self, slot: SlotEntry, count: int, unlisted: bool = False) -> Values:
        values: list[str] = []
        for _ in range(count):
            values.append(self.draw(slot, values, unlisted))
        return tuple(values)

    def draw_wish(self, slot: SlotEntry) -> Values:
        count = min(self.rng.choice([1, 2, 2, 3]), self.spare(slot)) if slot.multiple else 1
        return self.draw_some(slot, max(count, 1), unlisted=not self.wishes.get(slot.key))

    def spare(self, slot: SlotEntry) -> int:
        """How many more values could be drawn, up to 4."""
        values = [slot.spoken(value) for value in slot.listed]
        return min(4, sum(self.is_allowed(slot, v) and v not in self.values(slot) for v in values)) if values else 4

    def _any_value(self, slot: SlotEntry) -> str:
        pools = self.writer.pools
        if _is_past(slot):
            return pools.draw("birth date" if mentions(slot, "words of birth") else "past date")
        if slot.kind:
            return pools.draw(slot.kind)
        value = slot.spoken(self.rng.choice(slot.listed))
        if slot.examples and self.is_open(slot) and self.writer.chance(0.2 if value[0].isupper() else 0.05):
            name = pools.draw("made-up name")
            return name if value[0].isupper() else name.lower()
        return value

    def words(self, slot: SlotEntry, values: Values = (), agent: bool = False) -> dict[str, str]:
        """The fields with which a wording names the slot and its value."""
        noun = re.sub(r"\bmy\b", "your", slot.noun) if agent else slot.noun
        article, _, rest = noun.partition(" ")
        return {
            "noun": noun,
            "thing": rest if article in ("the", "my", "your") else "",
            "value": listing(values) if values and not slot.boolean else "",
            "ask": self.ask(slot) if agent else "",
        }

    def ask(self, slot: SlotEntry) -> str:
        return self.rng.choice(slot.ask)

    def lead(self, slot: SlotEntry | None = None) -> str:
        """An agent's line before the user brings up `slot`: a prompt, or a question that it could not be answering."""
        unlike = ("boolean", "text", family(slot) if slot else "")
        asked = self.empty(lambda other: family(other) not in unlike) if self.writer.chance(0.45) else None
        return self.ask(asked) if asked else self.writer.phrase("agent prompts")

    def tail(self, slot: SlotEntry, values: Values) -> str:
        return self.rng.choice(slot.tails).replace("{}", listing(values))

    def sentence(self, slot: SlotEntry, values: Values, asked: bool = False) -> str:
        """The user gives a slot's values: in answer to the agent's question, or else so that the slot is clear."""
        meanings = {slot.spoken(value): sentences for value, sentences in slot.meanings.items()}
        can_paraphrase = len(values) == 1 and not self.is_open(slot) and self.is_allowed(slot, values[0])
        if slot.boolean or (values[0] in meanings and can_paraphrase and self.writer.chance(0.45)):
            return self.rng.choice(meanings[values[0]])
        if asked and self.writer.chance(0.5):
            return self.writer.phrase("short answers", value=listing(values))
        says = slot.say if asked else [say for say in slot.say if self._names_slot(say, slot)]
        if says and self.writer.chance(0.85):
            return self.rng.choice(says).replace("{}", listing(values))
        name = "wishes" if is_choice(slot) and self.writer.chance(0.6) else "statements"
        return self.writer.phrase(name, **self.words(slot, values))

    def _names_slot(self, say: str, slot: SlotEntry) -> bool:
        """Whether the wording tells the slot from the others that could take its value, as "It's {}" may not."""
        rivals = [other for other in self.slots.values() if other is not slot and family(other) == family(slot)]
        if slot.meanings or not rivals:
            return True
        words = set(re.findall("[a-z']+", say.lower())) - set(phrase_list("empty words"))
        shared = {word for other in rivals for text in other.say for word in re.findall("[a-z']+", text.lower())}
        return bool(words - shared)

    def tell(self, slot: SlotEntry, asked: bool = False) -> str:
        """Draw a wish for the slot, set it, and word it."""
        values = self.draw_wish(slot)
        self.set(slot, values)
        return self.sentence(slot, values, asked)

    def tell_more(self, most: int = 1) -> str:
        """Sentences that fill up to that many empty slots."""
        slots = [slot for _ in range(most) if (slot := self.empty())]
        return join(*(self.tell(slot) for slot in slots))
