"""When two values count as the same: by MultiWOZ's protocol on MultiWOZ, and by the slot's type elsewhere."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from dst_it.corpus import DONTCARE, Corpus, Slots
from dst_it.corpus.dialogue import Value, items_of, label
from dst_it.corpus.values import normal_form

MULTIWOZ = "multiwoz"
TYPED = "typed"

Types = Mapping[str, str]
"""By slot, the type in whose normal form its values are compared."""
Comparable = frozenset[str]
"""A value's texts as they are compared, so a list's order and repeats are lost. An empty slot has none."""

_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_DIGITS = {word: str(number) for number, word in enumerate(_WORDS)}
_TIME = re.compile(r"(\d{1,2})(?:[:.]?(\d\d))?(?:([ap])\.?m\.?)?")
# Tokenisers write "do n't care" and "don ' t care".
_DONTCARE = re.compile(r"do ?no? ?['\N{RIGHT SINGLE QUOTATION MARK}]? ?t[ _-]?care")


@dataclass(frozen=True)
class Matcher:
    """Compares the states of one domain.

    Args:
        matching: A corpus's `matching`. "multiwoz" is MultiWOZ's protocol. Any other compares a typed value in its
            normal form, and forgives only case and spacing in the rest.
        types: The type of each slot that has one. MultiWOZ's protocol does not use them.
    """

    matching: str = TYPED
    types: Types = field(default_factory=dict)

    @classmethod
    def of(cls, corpus: Corpus, domain: str) -> "Matcher":
        """The matcher that `corpus` prescribes for one of its domains."""
        return cls(corpus.matching, {slot.name: slot.type for slot in corpus.schema[domain].slots})

    def comparable(self, slot: str, value: Value) -> Comparable:
        """A value of `slot` in the form in which it is compared."""
        return frozenset(filter(None, (self._text(slot, item) for item in items_of(value))))

    def filled(self, state: Slots) -> dict[str, Comparable]:
        """The slots of `state` that have a value, each in the form in which it is compared."""
        values = {slot: self.comparable(slot, value) for slot, value in state.items()}
        return {slot: texts for slot, texts in values.items() if texts}

    def leniently_same(self, predicted: Comparable, gold: Comparable) -> bool:
        """Whether each gold text is predicted in a spelling that the lenient score accepts, and nothing else is."""
        if self.matching != MULTIWOZ:
            return set(map(_unspaced, predicted)) == set(map(_unspaced, gold))
        ours = set(map(_loosely, predicted))
        accepted = [set(map(_loosely, [text, *text.split("|")])) for text in gold]
        return ours <= set().union(*accepted) and all(ours & spellings for spellings in accepted)

    def _text(self, slot: str, text: str) -> str:
        if self.matching == MULTIWOZ:
            return normalise(text)
        return normal_form(self.types.get(slot, ""), text) or plain(text)


def same_state(predicted: Slots, gold: Slots, types: Types | None = None, matching: str = TYPED) -> bool:
    """Compare two states of one domain, as JGA does.

    Args:
        predicted: The predicted value of each slot.
        gold: The right value of each slot.
        types: The type of each slot that has one.
        matching: "multiwoz" for MultiWOZ's protocol; see `Matcher`.

    Returns:
        Whether the same slots are filled, with matching values.
    """
    matcher = Matcher(matching, types or {})
    return matcher.filled(predicted) == matcher.filled(gold)


@lru_cache(maxsize=2**16)
def plain(value: str) -> str:
    """A text in one case with single spaces, and with one spelling of `dontcare`; "" for an empty slot."""
    text = label(" ".join(unicodedata.normalize("NFC", value.casefold()).split()))
    return DONTCARE if _DONTCARE.fullmatch(text) else text


@lru_cache(maxsize=2**16)
def normalise(value: str) -> str:
    """Apply MultiWOZ's protocol to a value.

    Args:
        value: A label or a prediction.

    Returns:
        The form in which it is compared on MultiWOZ; "" for an empty slot.
    """
    text = re.sub(r"\bb(&| and )b\b", "bed and breakfast", plain(value))
    text = re.sub("[()]", "", re.sub("[-']", " ", text))
    runs = groupby((_DIGITS.get(word, word) for word in text.split()), str.isdigit)
    text = " ".join(("" if are_numbers else " ").join(words) for are_numbers, words in runs)
    return re.sub(r"(?<=\d) ?: ?(?=\d)", ":", text)


def _unspaced(text: str) -> str:
    """Without spaces, but for those that keep two numbers apart: "1 2" is not "12"."""
    return re.sub(r"(?<!\d) | (?!\d)", "", text)


def _loosely(value: str) -> str:
    """Without spacing or a leading article, and with one spelling of a time."""
    text = re.sub("^(the|an?) ", "", value.strip()).replace(" ", "")
    text = {"noon": "12:00", "midnight": "00:00"}.get(text, text)
    time = _TIME.fullmatch(text)
    if not time or not (time[2] or time[3]):
        return text
    hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
    return f"{hour:02}:{time[2] or '00'}"
