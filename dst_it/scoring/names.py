"""Finds the corpus's dialogue, domain or slot behind another spelling of its name."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from dst_it.corpus import Corpus, Slots
from dst_it.corpus.dialogue import Value, bare_id
from dst_it.errors import UserError
from dst_it.scoring.predictions import WrittenState
from dst_it.scoring.values import MULTIWOZ, Matcher

_SEPARATORS = re.compile(r"[\s_./-]+")
_MULTIWOZ_DOMAINS = ("attraction", "hotel", "restaurant", "taxi", "train")
_MULTIWOZ_ALIASES = {
    "leave": "leaveat",
    "arrive": "arriveby",
    "day": "bookday",
    "people": "bookpeople",
    "stay": "bookstay",
    "time": "booktime",
}
NO_DOMAIN = ""
"""The domain of a slot that a whole state names without one."""
_MAX_WORDS = 12
"""A name of more words than this is not looked for at the start of a text."""


class Names:
    """Some names, each found by its own spelling or by one that has the same key."""

    def __init__(self, names: Iterable[str], key: Callable[[str], str]) -> None:
        self._key = key
        self._found: dict[str, str | None] = {name: name for name in names}
        self._by_key: dict[str, list[str]] = {}
        for name in self._found:
            self._by_key.setdefault(key(name), []).append(name)

    def find(self, written: str) -> str | None:
        """The name that `written` stands for, if any. One that fits two names is a `UserError`."""
        if written not in self._found:
            names = self._by_key.get(self._key(written), [])
            if len(names) > 1:
                raise UserError(f'"{written}" may be "{names[0]}" or "{names[1]}"; spell it as one of them.')
            self._found[written] = names[0] if names else None
        return self._found[written]


def dialogue_names(ids: Iterable[str]) -> Names:
    """Ids that are found in any case, and with or without ".json"."""
    return Names(ids, lambda written: bare_id(written.strip().casefold()))


class SlotNames:
    """The slots of one domain, found in any case, with any separators, and after the domain's name.

    Args:
        domain: The domain's name.
        slots: The names of its slots.
        matcher: How its values are compared. With MultiWOZ's, that corpus's other names for a slot are found too.
    """

    def __init__(self, domain: str, slots: Iterable[str], matcher: Matcher) -> None:
        self.matcher = matcher
        self._domain_key = _folded(domain)
        is_multiwoz = matcher.matching == MULTIWOZ
        self._slots = Names(slots, partial(_multiwoz_key, self._domain_key) if is_multiwoz else _folded)

    def find(self, written: str) -> str | None:
        """The slot that `written` stands for, if any."""
        found = self._slots.find(written)
        if found is not None:
            return found
        unprefixed = (rest for start, rest in _splits(written) if _folded(start) == self._domain_key)
        return next(filter(None, map(self._slots.find, unprefixed)), None)

    def respelled(self, entries: Iterable[tuple[str, Value]]) -> Slots:
        """The state that (slot, value) pairs give. A slot that is not found keeps its name, unless it is empty."""
        state: Slots = {}
        filled_by: dict[str, str] = {}
        for written, value in entries:
            found = self.find(written)
            slot = _printable(written) if found is None else found
            texts = self.matcher.comparable(slot, value)
            if not texts:
                if found is not None:
                    state.setdefault(slot, value)
            elif slot not in filled_by:
                state[slot], filled_by[slot] = value, written
            elif found is not None and texts != self.matcher.comparable(slot, state[slot]):
                raise UserError(
                    f'"{slot}" is given as {state[slot]!r} by "{filled_by[slot]}" and as {value!r} by "{written}"; '
                    "keep one."
                )
        return state


class SchemaNames:
    """The domains and slots of a corpus's schema."""

    def __init__(self, corpus: Corpus) -> None:
        names = corpus.schema.names
        self.domains = Names(names, _folded)
        self.slots = {
            domain.name: SlotNames(domain.name, domain.slot_names, Matcher.of(corpus, domain.name))
            for domain in corpus.schema.domains
        }
        self._only_domain = names[0] if len(names) == 1 else None
        self._beliefs: dict[str, tuple[str, str, str]] = {}
        self._flat_names: dict[str, tuple[str, str]] = {}

    def entries(self, state: WrittenState) -> Iterator[tuple[str, str, Value]]:
        """Each (domain, slot, value) of a state. A domain of the schema has its own name; the rest is as written."""
        if isinstance(state, list):
            for belief in state:
                if belief not in self._beliefs:
                    self._beliefs[belief] = self._parse_belief(belief)
                yield self._beliefs[belief]
            return
        for name, content in state.items():
            if isinstance(content, dict):
                domain = self.domains.find(name) or name
                yield from ((domain, slot, value) for slot, value in content.items())
            else:
                if name not in self._flat_names:
                    self._flat_names[name] = self._parse_name(name)
                yield *self._flat_names[name], content

    def _parse_name(self, name: str) -> tuple[str, str]:
        """The domain and the slot of "hotel-area"."""
        readings = [(domain, slot) for start, slot in _splits(name) if (domain := self.domains.find(start))]
        known = [(domain, slot) for domain, slot in readings if self.slots[domain].find(slot)]
        if self._only_domain and (not readings or self.slots[self._only_domain].find(name)):
            return self._only_domain, name
        if len(known) > 1:
            first, second = (f'slot "{slot}" of "{domain}"' for domain, slot in known[:2])
            raise UserError(f'"{name}" may be {first} or {second}; write states as {{domain: {{slot: value}}}}.')
        if readings:
            return (known or readings)[-1]
        if "-" not in name and "." not in name:
            return NO_DOMAIN, name
        domain, _, slot = name.partition("-")
        return domain, slot

    def _parse_belief(self, belief: str) -> tuple[str, str, str]:
        """The domain, slot and value of "hotel-area-north". Each may hold hyphens, so the longest known name wins."""
        parts = belief.split("-", _MAX_WORDS)
        for count in range(len(parts) - 1, 0, -1):
            name = "-".join(parts[:count])
            # A name that ends in a hyphen would take the sign from "freezer-temperature--18".
            if parts[count - 1].strip():
                domain, slot = self._parse_name(name)
                if domain in self.slots and self.slots[domain].find(slot):
                    return domain, slot, "-".join(parts[count:])
        domain, rest = self._parse_name(belief)
        slot, hyphen, value = rest.partition("-")
        if not hyphen:
            raise UserError(f'"{belief}" is not of the form "domain-slot-value".')
        return domain, slot, value


def _splits(name: str) -> Iterator[tuple[str, str]]:
    """What stands before and after each separator."""
    for separator in islice(_SEPARATORS.finditer(name), _MAX_WORDS):
        yield name[: separator.start()], name[separator.end() :]


def _folded(name: str) -> str:
    return _SEPARATORS.sub("", name.casefold())


def _multiwoz_key(domain: str, name: str) -> str:
    """A slot's name as T5DST spells it, folded. Any domain that stands before it stays."""
    folded = _folded(name)
    prefix = next(filter(folded.startswith, _MULTIWOZ_DOMAINS), "")
    slot = folded.removeprefix(prefix).removeprefix("semi")
    # A train's day is asked when searching, and a hotel's or a restaurant's when booking.
    is_trains_day = slot == "day" and (prefix or domain) == "train"
    return prefix + (slot if is_trains_day else _MULTIWOZ_ALIASES.get(slot, slot))


def _printable(name: str) -> str:
    """An invented name is shown in tables, so it may not hold a terminal's codes or half a surrogate pair."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in name)
