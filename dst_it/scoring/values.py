"""When two values count as the same: strictly, as the published scores have it, and leniently."""

import re
from collections.abc import Mapping
from functools import lru_cache

from dst_it.corpus import Slots
from dst_it.corpus.dialogue import Value, items_of, label
from dst_it.corpus.values import normal_form

Types = Mapping[str, str]
"""By slot, the type in whose normal form its values are compared."""

_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_DIGITS = {word: str(number) for number, word in enumerate(_WORDS)}
_TIME = re.compile(r"(\d{1,2})(?:[:.]?(\d\d))?(?:([ap])\.?m\.?)?")


@lru_cache(maxsize=2**16)
def normalise(value: str) -> str:
    """The form in which values are compared; "" for an empty slot."""
    text = re.sub(r"\bb(&| and )b\b", "bed and breakfast", label(value).lower())
    text = re.sub("[()]", "", re.sub("[-']", " ", text))
    words: list[str] = []
    for word in text.split():
        word = _DIGITS.get(word, word)
        if words and word.isdigit() and words[-1].isdigit():
            words[-1] += word
        else:
            words.append(word)
    return re.sub(r"(?<=\d) ?: ?(?=\d)", ":", " ".join(words))


def comparable(value: Value, type: str = "") -> frozenset[str]:
    """A value as a set of normalised texts, so a list's order and repeats are lost. An empty slot's set is empty."""
    return frozenset(filter(None, (normal_form(type, item) or normalise(item) for item in items_of(value))))


def filled(state: Slots, types: Types | None = None) -> dict[str, frozenset[str]]:
    """The slots that have a value, each in the form in which it is compared."""
    types = types or {}
    return {slot: texts for slot, value in state.items() if (texts := comparable(value, types.get(slot, "")))}


def same_state(predicted: Slots, gold: Slots, types: Types | None = None) -> bool:
    return filled(predicted, types) == filled(gold, types)


def leniently_same_state(predicted: Slots, gold: Slots, types: Types | None = None) -> bool:
    ours, theirs = filled(predicted, types), filled(gold, types)
    return ours.keys() == theirs.keys() and all(_leniently_same(ours[slot], theirs[slot]) for slot in theirs)


def _leniently_same(predicted: frozenset[str], gold: frozenset[str]) -> bool:
    """Whether each gold text is predicted in some spelling, and nothing else is."""
    ours = set(map(_loosely, predicted))
    accepted = [set(map(_loosely, [text, *text.split("|")])) for text in gold]
    return ours <= set().union(*accepted) and all(ours & spellings for spellings in accepted)


def _loosely(value: str) -> str:
    """Without spacing or a leading article, and with one spelling of a time."""
    text = re.sub("^(the|an?) ", "", value.strip()).replace(" ", "")
    text = {"noon": "12:00", "midnight": "00:00"}.get(text, text)
    time = _TIME.fullmatch(text)
    if not time or not (time[2] or time[3]):
        return text
    hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
    return f"{hour:02}:{time[2] or '00'}"
