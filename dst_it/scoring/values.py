"""When two values count as the same: strictly, as the published scores have it, and leniently."""

import re
from functools import lru_cache

from dst_it.corpus import Slots
from dst_it.corpus.dialogue import label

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


def filled(state: Slots) -> Slots:
    return {slot: normal for slot, value in state.items() if (normal := normalise(value))}


def same_state(predicted: Slots, gold: Slots) -> bool:
    return filled(predicted) == filled(gold)


def leniently_same_state(predicted: Slots, gold: Slots) -> bool:
    predicted, gold = filled(predicted), filled(gold)
    return predicted.keys() == gold.keys() and all(
        _loosely(predicted[slot]) in map(_loosely, [value, *value.split("|")]) for slot, value in gold.items()
    )


def _loosely(value: str) -> str:
    """Without spacing or a leading article, and with one spelling of a time."""
    text = re.sub("^(the|an?) ", "", value.strip()).replace(" ", "")
    text = {"noon": "12:00", "midnight": "00:00"}.get(text, text)
    time = _TIME.fullmatch(text)
    if not time or not (time[2] or time[3]):
        return text
    hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
    return f"{hour:02}:{time[2] or '00'}"
