"""One-line answers: a word such as `none`, or quoted values that are held to a list or to the dialogue's text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

QUOTE = ' "'
_AND = '" and "'
_END = '"\n'
_ONE_NUMBER = re.compile(r"\d(?=[.:]\d|,\d{3})")


class Values(Protocol):
    """The texts that can be a slot's value. Letter case is ignored."""

    def spelled(self, text: str) -> str | None:
        """The value that `text` is, in its own spelling; None if it is not one."""

    def has_start(self, text: str) -> bool:
        """Whether a value begins with `text`."""


class AnyText:
    def spelled(self, text: str) -> str | None:
        return text if text and '"' not in text and "\n" not in text else None

    def has_start(self, text: str) -> bool:
        return '"' not in text and "\n" not in text


class Listed:
    """A slot's allowed values."""

    def __init__(self, values: Iterable[str]) -> None:
        self.values = list(values)
        self._by_lower_case = {_lower(value): value for value in self.values}

    def spelled(self, text: str) -> str | None:
        """The first words of a value stand for it, if they begin no other."""
        if text in self.values:
            return text
        begun = [value for lower, value in self._by_lower_case.items() if lower.startswith(_lower(text) + " ")]
        return self._by_lower_case.get(_lower(text), begun[0] if len(begun) == 1 else None)

    def has_start(self, text: str) -> bool:
        start = _lower(text)
        return any(value.startswith(start) for value in self._by_lower_case)

    def only_one(self, start: str) -> str | None:
        """The value that begins with `start`; None if several do, or none."""
        begun = [value for lower, value in self._by_lower_case.items() if lower.startswith(_lower(start))]
        return begun[0] if len(begun) == 1 else None


class Said:
    """The runs of whole words in some utterances."""

    def __init__(self, utterances: Iterable[str]) -> None:
        self.text = "\n".join(" ".join(utterance.split()) for utterance in utterances)
        self._lower_case = _lower(self.text)

    def spelled(self, text: str) -> str | None:
        found = [self.text[start:end] for start, end in self.spans(text)]
        return text if text in found else next(iter(found), None)

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """Where `text` starts and ends in `self.text`, latest first."""
        starts = self._starts(text) if text else ()
        return ((start, start + len(text)) for start in starts if self._is_edge(start + len(text)))

    def has_start(self, text: str) -> bool:
        return next(self._starts(text), None) is not None

    def _starts(self, text: str) -> Iterator[int]:
        """Latest first."""
        text, end = _lower(text), len(self.text)
        while "\n" not in text and end >= 0 and (start := self._lower_case.rfind(text, 0, end)) >= 0:
            if self._is_edge(start):
                yield start
            end = start + len(text) - 1

    def _is_edge(self, place: int) -> bool:
        """Whether a cut here leaves every word and number whole."""
        if not 0 < place < len(self.text):
            return True
        numbers = _ONE_NUMBER.finditer(self.text, max(0, place - 2), place + 5)
        if any(number.start() < place < number.start() + 3 for number in numbers):
            return False
        before, after = self.text[place - 1], self.text[place]
        if _is_mark(after) or (before + after).isdigit():
            return False
        is_one_word = (before.isalpha() or _is_mark(before)) and after.isalpha()
        return not is_one_word or _needs_no_spaces(before) or _needs_no_spaces(after)


def find_span(utterance: str, text: str) -> tuple[int, int] | None:
    """Where `utterance` last has the words of `text`, in any letter case and with any spacing between them."""
    said = Said([utterance])
    span = next(said.spans(" ".join(text.split())), None)
    if span is None:
        return None
    # `said` has lost only spaces, so the other characters can be counted off.
    places = [place for place, character in enumerate(utterance) if not character.isspace()]
    start, end = (edge - said.text.count(" ", 0, edge) for edge in span)
    return places[start], places[end - 1] + 1


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _needs_no_spaces(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) == "W" or unicodedata.name(letter, "").startswith(
        ("THAI", "LAO", "KHM")
    )


def _lower(text: str) -> str:
    """Of the same length as `text`, and the same for a word's start as for the whole word."""
    return text.replace("İ", "I").lower().replace("ς", "\N{GREEK SMALL LETTER SIGMA}")


def quoted(values: Sequence[str]) -> str:
    """A space comes before each value, so that it has the tokens that it had in the dialogue."""
    return QUOTE + _AND.join(f" {value}" for value in values) + _END


def unquoted(answer: str, multiple: bool) -> list[str]:
    """An answer that is not a list is one value, whatever quotes it holds."""
    text = answer.removeprefix(QUOTE).removesuffix(_END)
    return [value.strip() for value in (text.split(_AND) if multiple else [text])]


@dataclass(frozen=True)
class Expected:
    """The answers that a question can have."""

    words: tuple[str, ...]
    """The answers that are not quoted, each with its space and its newline. The first one changes nothing."""
    threshold: float
    """The first word gives way when the other answers together have this probability."""
    values: Values | None = None
    multiple: bool = False

    @property
    def unchanged(self) -> str:
        """The answer that changes nothing."""
        return self.words[0]

    @property
    def beginnings(self) -> tuple[str, ...]:
        return (*self.words, QUOTE) if self.values else self.words

    def allows(self, text: str) -> bool:
        """Whether an answer can go on with `text` after its opening quote."""
        assert self.values
        *earlier, last = self._items(text)
        if not all(self._spelled(item) for item in earlier):
            return False
        value, quote, rest = last.rpartition('"')
        closings = (_END, _AND) if self.multiple else (_END,)
        if quote and any(closing.startswith(quote + rest) for closing in closings) and self._spelled(value):
            return True
        return self.values.has_start(last.removeprefix(" "))

    def settled(self, text: str) -> str | None:
        """The whole answer, once `text` after the opening quote leaves no doubt about it."""
        assert self.values
        if text.endswith(_END):
            values = [self._spelled(item) for item in self._items(text.removesuffix(_END))]
            return quoted(list(dict.fromkeys(filter(None, values)))) if all(values) else None
        is_closed = text.endswith('"') and not self.multiple and not self.values.has_start(text.removeprefix(" "))
        return self.settled(text + "\n") if is_closed else None

    def held(self, written: str) -> str:
        """The answer that freely written text gives, or the first word if it gives none."""
        line = " " + written.strip().partition("\n")[0]
        if self.values and line.startswith(QUOTE) and line.count('"') > 1:
            return self.settled(line[len(QUOTE) : line.rindex('"')] + _END) or self.unchanged
        first = line.lower().split()[:1]
        return next((word for word in self.words if word.split() == first), self.unchanged)

    def chosen(self, odds: Mapping[str, float]) -> str | None:
        """The word that these probabilities of first tokens give; None if no token is one of the words."""
        unchanged, *others = self.words
        shares = {word: odds.get(word.removesuffix("\n"), 0.0) for word in self.words}
        if not (total := sum(shares.values())):
            return None
        return max(others, key=shares.__getitem__) if 1 - shares[unchanged] / total >= self.threshold else unchanged

    def _items(self, text: str) -> list[str]:
        return text.split(_AND) if self.multiple else [text]

    def _spelled(self, item: str) -> str | None:
        return self.values.spelled(item.strip(" ")) if self.values else None
