"""How one user types or speaks. A style may change the letter case of a value, and nothing else in it."""

import re
from dataclasses import dataclass
from random import Random

from dst_it.corpus.generated.phrases import phrase_list
from dst_it.corpus.generated.text import END, START, pieces

# Only letters whose case changes there and back, so that a value keeps its length and its casefold.
_CASED = [c for c in map(chr, range(0x500)) if c.islower() and len(c.upper()) == 1 and c.upper().lower() == c]
_LOWER = {ord(letter.upper()): letter for letter in _CASED if letter.upper() != "Σ"}
_UPPER = {ord(letter): chr(capital) for capital, letter in _LOWER.items()}

_LONG_WORD = re.compile(r"\b[a-z]{5,}\b(?!')")
_LEADING_VALUE = re.compile(rf"(?:^|(?<=[.!?] )){START}[a-z][a-z ]+{END}")
_PUNCTUATION = re.compile(r"[.,!?;:…]+(?= |$)")


@dataclass(frozen=True)
class Style:
    lower_case: bool = False
    shouting: bool = False
    unpunctuated: bool = False
    typos: bool = False
    fillers: bool = False
    emoji: bool = False

    @classmethod
    def draw(cls, rng: Random) -> "Style":
        casual = rng.random() < 0.3
        return cls(
            lower_case=rng.random() < (0.7 if casual else 0.03),
            shouting=rng.random() < 0.02,
            unpunctuated=rng.random() < (0.55 if casual else 0.02),
            typos=rng.random() < (0.35 if casual else 0.04),
            fillers=rng.random() < 0.07,
            emoji=rng.random() < (0.12 if casual else 0.02),
        )

    def apply(self, text: str, rng: Random) -> str:
        if rng.random() < 0.7:
            text = _LEADING_VALUE.sub(lambda value: START + value[0][1:].capitalize(), text)
        parts = pieces(text)
        for index in range(0, len(parts), 2):
            parts[index] = self._between_values(parts[index], rng, before_value=index + 1 < len(parts))
        text = "".join(parts).strip() or text
        if self.emoji and rng.random() < 0.5:
            text = f"{text} {rng.choice(phrase_list('emoji'))}"
        if self.shouting and rng.random() < 0.7:
            return text.translate(_UPPER)
        return text.translate(_LOWER) if self.lower_case else text

    def _between_values(self, text: str, rng: Random, before_value: bool) -> str:
        if self.typos:
            text = _LONG_WORD.sub(lambda word: _mistyped(word[0], rng) if rng.random() < 0.12 else word[0], text)
        if self.fillers:
            fillers = phrase_list("filler")
            text = re.sub(" ", lambda _: f" {rng.choice(fillers)} " if rng.random() < 0.07 else " ", text)
        if self.unpunctuated:
            # The last mark before a value stays: "no, Monday" is not "no Monday".
            kept = text[-2:] if before_value else ""
            text = _PUNCTUATION.sub("", text.removesuffix(kept)) + kept
            text = re.sub(r"(?<=n)'(?=t)|(?<=\bI)'(?=m|ve)|(?<=t)'(?=s)", "", text)
        return text


def _mistyped(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    dropped = word[:at] + word[at + 1 :]
    doubled = word[:at] + word[at] + word[at:]
    return rng.choice([swapped, dropped, doubled])
