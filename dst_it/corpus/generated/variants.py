"""The schemas that different engineers might write for one made-up domain."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.generated.entries import NUMERIC_KINDS, DomainEntry, SlotEntry
from dst_it.corpus.generated.phrases import phrase_list
from dst_it.corpus.values import convert

normal_form = lru_cache(maxsize=100_000)(convert)

_BOOLEAN_VALUES = (("yes", "no"), ("True", "False"), ("Yes", "No"), ("true", "false"))


@dataclass(frozen=True)
class SlotVariant:
    slot: Slot
    allowed: Mapping[str, str] = field(default_factory=dict)
    """For a closed or boolean slot, the label of each value as it is said, in lower case."""


@dataclass(frozen=True)
class Variant:
    entry: DomainEntry
    domain: Domain
    slots: Mapping[str, SlotVariant]
    """By the entry's keys. A dropped slot is not among them."""

    @property
    def plays_scenes(self) -> bool:
        """A scene leaves a wish outside a slot's list unlabelled, which is wrong once that slot is open."""
        return all(slot.allowed for key, slot in self.slots.items() if self.entry.slots[key].meanings)


def type_of(entry: SlotEntry) -> str:
    if entry.boolean:
        return "boolean"
    if entry.kind in NUMERIC_KINDS:
        return "number"
    return entry.kind if entry.kind in ("time", "date") else ""


def plain_variant(entry: DomainEntry) -> Variant:
    """The domain as its file has it: keys for names, first descriptions, every slot."""
    slots = {key: _plain_slot(slot, key, slot.about[0]) for key, slot in entry.slots.items()}
    return Variant(entry, Domain(entry.key, tuple(slot.slot for slot in slots.values()), entry.about[0]), slots)


def draw_variants(entries: Sequence[DomainEntry], count: int, seed: int) -> list[list[Variant]]:
    """For each entry, `count` variants. No two of them all have the same name, whatever the letter case."""
    taken: set[str] = set()
    variants = []
    for entry in entries:
        rng = Random(f"{seed}/variants/{entry.key}")
        variants.append([_variant(entry, _domain_name(entry, taken, rng), rng) for _ in range(count)])
    return variants


def _domain_name(entry: DomainEntry, taken: set[str], rng: Random) -> str:
    stem = _restyled(rng.choice([entry.key, *entry.names]), _name_style(rng))
    number = rng.randint(1, 3)
    name = f"{stem}_{number}" if rng.random() < 0.08 else stem
    while name.casefold() in taken:
        number += 1
        name = f"{stem}_{number}"
    taken.add(name.casefold())
    return name


def _variant(entry: DomainEntry, name: str, rng: Random) -> Variant:
    keys = list(entry.slots)
    if rng.random() < 0.4:
        keys = rng.sample(keys, max(2, len(keys) - rng.choice([1, 1, 2, 3])))
    style, terse, opens_lists = _name_style(rng), rng.random() < 0.2, rng.random() < 0.2
    slots: dict[str, SlotVariant] = {}
    for key in rng.sample(keys, len(keys)):
        slot = entry.slots[key]
        # A name that another slot also goes by would be ambiguous.
        others = {_restyled(n, "words") for s in entry.slots.values() if s is not slot for n in (s.key, *s.names)}
        slot_name = rng.choice([key, *(n for n in slot.names if _restyled(n, "words") not in others)])
        undescribed = rng.random() < (0.9 if terse else 0.03) and _is_telling(slot_name, slot, entry)
        description = "" if undescribed else rng.choice(slot.about)
        slots[key] = _varied_slot(slot, _restyled(slot_name, style), description, opens_lists, rng)
    description = "" if rng.random() < (0.6 if terse else 0.15) else rng.choice(entry.about)
    return Variant(entry, Domain(name, tuple(slot.slot for slot in slots.values()), description), slots)


def _plain_slot(entry: SlotEntry, name: str, description: str) -> SlotVariant:
    if entry.boolean:
        return SlotVariant(Slot(name, description, type="boolean"), {"true": "true", "false": "false"})
    if entry.meanings:
        return _closed_slot(entry, name, description, {entry.spoken(value): value for value in entry.meanings})
    return SlotVariant(Slot(name, description, type=type_of(entry), multiple=entry.multiple))


def _closed_slot(entry: SlotEntry, name: str, description: str, labels: Mapping[str, str]) -> SlotVariant:
    slot = Slot(name, description, tuple(labels.values()), multiple=entry.multiple)
    return SlotVariant(slot, {said.lower(): label for said, label in labels.items()})


def _varied_slot(entry: SlotEntry, name: str, description: str, opens_lists: bool, rng: Random) -> SlotVariant:
    if entry.boolean and rng.random() < 0.4:
        labels = dict(zip(("true", "false"), rng.choice(_BOOLEAN_VALUES), strict=True))
        return _closed_slot(entry, name, description, labels)
    if entry.boolean:
        return _plain_slot(entry, name, description)
    if entry.kind == "count" and rng.random() < 0.25:
        counts = range(1, rng.choice([6, 8, 10, 12, 12]) + 1)
        return _closed_slot(entry, name, description, {str(count): str(count) for count in counts})
    if values := _allowed_values(entry, opens_lists, rng):
        recase = rng.choice([str] * 6 + [str.lower, str.lower, str.upper, _capitalised, _capitalised, _snake_case])
        return _closed_slot(entry, name, description, {entry.spoken(value): recase(value) for value in values})
    typed = rng.random() < (0.3 if entry.kind == "year" else 0.6)
    return SlotVariant(Slot(name, description, type=type_of(entry) if typed else "", multiple=entry.multiple))


def _allowed_values(entry: SlotEntry, opens_lists: bool, rng: Random) -> Sequence[str]:
    """Nothing for a slot that is to be open."""
    if entry.meanings:
        if opens_lists and rng.random() < 0.7:
            return ()
        has_catch_all = any("other" in value.lower() for value in entry.listed)
        trimmed = len(entry.listed) > 3 and not has_catch_all and rng.random() < 0.15
        return rng.sample(entry.listed, len(entry.listed) - 1) if trimmed else entry.listed
    if entry.examples and rng.random() < 0.22:
        return rng.sample(entry.examples, rng.randint(4, len(entry.examples)))
    if entry.kind == "weekday" and rng.random() < 0.5:
        return phrase_list("pool weekday")
    return ()


def _is_telling(name: str, slot: SlotEntry, entry: DomainEntry) -> bool:
    """Whether the name is made of words that describe this slot, and that could not describe another."""

    def vocabulary(described: SlotEntry) -> set[str]:
        return set(re.findall(r"[a-z]{3,}", " ".join([described.noun, *described.about]).lower()))

    words = set(_words(name))
    others = (other for other in entry.slots.values() if other is not slot)
    return words <= vocabulary(slot) and not any(words <= vocabulary(other) for other in others)


def _name_style(rng: Random) -> str:
    return rng.choices(["as written", "snake", "words", "title", "camel", "pascal", "upper"], [8, 5, 3, 1, 2, 2, 0.5])[
        0
    ]


def _restyled(name: str, style: str) -> str:
    words = _words(name)
    capitals = [word.capitalize() for word in words]
    return {
        "as written": name,
        "snake": "_".join(words),
        "words": " ".join(words),
        "title": " ".join(capitals),
        "camel": "".join([words[0], *capitals[1:]]),
        "pascal": "".join(capitals),
        "upper": "_".join(words).upper(),
    }[style]


def _words(name: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", name.replace("'", ""))
    return re.findall(r"[^\W_]+", spaced.lower()) or [name]


def _capitalised(value: str) -> str:
    return value[0].upper() + value[1:]


def _snake_case(value: str) -> str:
    return value.lower().replace(" ", "_")
