"""Values of each kind, from pools so wide that a model must copy them."""

import re
import string
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from dst_it.corpus.generated.entries import PLACEHOLDER
from dst_it.corpus.generated.phrases import phrase_book, phrase_list
from dst_it.corpus.generated.text import choose

_ENGLISH = ("en_US", "en_GB", "en_IE", "en_IN", "en_NZ")
_LATIN = ("de_DE", "fr_FR", "es_ES", "pt_BR", "nl_NL", "sv_SE", "cs_CZ", "tr_TR", "da_DK", "fi_FI", "hu_HU", "ro_RO")
_OTHER_SCRIPTS = ("ru_RU", "uk_UA", "el_GR", "zh_CN", "ja_JP", "ko_KR", "ar_AA", "he_IL", "hi_IN", "th_TH")
_WITHOUT_ADDRESSES = ("ar_AA",)
_PROVIDERS = [f"faker.providers.{name}" for name in ("person", "address", "company", "phone_number", "job")]
_ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_SMALL_NUMBERS = (*_ONES.split(), "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


class Pools:
    """Draws with `rng` alone, so the same seed gives the same values.

    The formats of each kind are in data/pools.yaml, where `{name}` is another list or one of the parts made here.
    """

    def __init__(self, rng: Random, international: bool = True) -> None:
        self.rng = rng
        self.international = international
        self._parts: dict[str, Callable[[], object]] = {
            "full name": lambda: self._local(_full_name),
            "given name": lambda: self._local(lambda fake: fake.first_name()),
            "family name": lambda: self._local(lambda fake: fake.last_name()),
            "firm": lambda: self._local(lambda fake: fake.company()),
            "town": lambda: self._local(lambda fake: fake.city(), needs_addresses=True),
            "street address": lambda: self._local(lambda fake: fake.street_address(), needs_addresses=True),
            "postal code": lambda: self._any_latin().postcode(),
            "phone number": lambda: self._any_latin().phone_number(),
            "english given": lambda: self._english().first_name(),
            "english family": lambda: self._english().last_name(),
            "given": lambda: _letters(self._any_latin().first_name()),
            "family": lambda: _letters(self._any_latin().last_name()),
            "nation": lambda: self._fake("en_US").country().split(" (")[0],
            "tongue": lambda: re.split("[,;]", self._fake("en_US").language_name())[0],
            "occupation": lambda: re.split(r",|/| \(", self._fake("en_US").job())[0].lower(),
            "month": lambda: phrase_list("pool month name")[rng.randrange(12)],
            "mon": lambda: phrase_list("pool month name")[rng.randrange(12)][:3],
            "nth": lambda: _ordinal(rng.randint(1, 28)),
            "A": lambda: rng.choice(string.ascii_uppercase),
            "a": lambda: rng.choice(string.ascii_lowercase),
        }

    def draw(self, kind: str) -> str:
        """A value of one of the files' kinds, or of any other list in data/pools.yaml."""
        wording = choose(self.rng.choice(phrase_list(f"pool {kind}")), self.rng)
        wording = re.sub("#", lambda _: self.rng.choice(string.digits), wording)
        return " ".join(PLACEHOLDER.sub(lambda part: self._part(part[1]), wording).split())

    def _part(self, name: str) -> str:
        if name in self._parts:
            return str(self._parts[name]())
        if name.startswith("^"):
            return string.capwords(self._part(name[1:]))
        if f"pool {name}" in phrase_book():
            return self.draw(name)
        span, _, form = name.partition(" ")
        low, high = span.split("-")
        number = self.rng.randint(int(low), int(high))
        return _in_words(number) if form == "words" else format(number, form)

    def _local(self, make: Callable[[Any], str], needs_addresses: bool = False) -> str:
        share = self.rng.random()
        if share > 0.42 or not self.international:
            return make(self._english())
        locale = self.rng.choice(_LATIN if share > 0.08 else _OTHER_SCRIPTS)
        return make(self._english() if needs_addresses and locale in _WITHOUT_ADDRESSES else self._fake(locale))

    def _any_latin(self) -> Any:
        abroad = self.international and self.rng.random() < 0.4
        return self._fake(self.rng.choice(_LATIN)) if abroad else self._english()

    def _english(self) -> Any:
        return self._fake(self.rng.choice(_ENGLISH if self.international else _ENGLISH[:2]))

    def _fake(self, locale: str) -> Any:
        fake = _faker(locale)
        fake.random = self.rng
        return fake


@cache
def _faker(locale: str) -> Any:
    from faker import Factory

    return Factory.create(locale, providers=list(_PROVIDERS), use_weighting=False)


def _full_name(fake: Any) -> str:
    """Without the titles that Faker's own `name` adds. Chinese, Japanese and Korean keep their own order."""
    given, family = fake.first_name(), fake.last_name()
    return f"{family}{given}" if ord(family[0]) >= 0x3000 else f"{given} {family}"


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower()) or "x"


def _ordinal(day: int) -> str:
    return f"{day}{'th' if day // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def _in_words(number: int) -> str:
    """From 0 to 99."""
    if number < 20:
        return _SMALL_NUMBERS[number]
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL_NUMBERS[ones]}" if ones else "")
