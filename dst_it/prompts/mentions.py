"""Where an utterance mentions a value or brings up a domain, whatever the case, the spacing and the word's ending."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from dst_it.corpus import Domain, Turn
from dst_it.corpus.words import Mention, plain, words

_ENDING = re.compile(r"(?<=[^\W\d]{3})(?:s|es|ly|er|est|ern)$")
_INDIFFERENCE = re.compile(
    r"\b(?:cares?|matters?|mind|preferences?|particular|specific|picky|either|whatever|whenever|wherever"
    r"|any(?:where|time)|any\w*(?: \w+){0,3} (?:is|will|would|works))\b",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(
    r"\b(?:to|from|at|near|as|of|by|for|between|and|leave|leaving|depart) (?:the|my|our|your|this|that)(?: same)? +",
    re.IGNORECASE,
)
_LONGEST_PHRASE = 20
_NEARLY = 0.82
"""By difflib's ratio, "center" is nearly "centre", and "thursday" is not nearly "tuesday"."""


def any_of(values: tuple[str, ...], text: str) -> list[Mention]:
    """Each place where `text` has one of `values`, or nearly."""
    by_key, by_initial, literals = _indexed(values)
    found = [phrase._replace(value=by_key[phrase.value]) for phrase in _phrases(text) if phrase.value in by_key]
    found += [Mention(value, *match.span()) for value, pattern in literals for match in pattern.finditer(text)]
    starts = {mention.start for mention in found}
    for word in words(text):
        if word.value.isalpha() and len(word.value) > 4 and word.start not in starts:
            alike = [key for key in by_initial.get(word.value[0], ()) if abs(len(key) - len(word.value)) < 2]
            keys = difflib.get_close_matches(word.value, alike, 1, _NEARLY)
            found += [word._replace(value=by_key[key]) for key in keys]
    return sorted(found, key=lambda mention: (mention.start, -mention.end, mention.value))


def places(value: str, text: str) -> list[Mention]:
    """Each place where `text` has `value`, in the text's own spelling if that reads the same to the model."""
    key = key_of(value)
    found = ((phrase, text[phrase.start : phrase.end]) for phrase in _phrases(text) if phrase.value == key)
    return [phrase._replace(value=said if plain(said) == plain(value) else value) for phrase, said in found]


def is_indifferent(text: str) -> bool:
    return bool(_INDIFFERENCE.search(text))


def is_the_topic(domain: Domain, turns: Sequence[Turn]) -> bool:
    """Unless the user last brought up another domain. One without keywords is ruled out for that turn alone."""
    for turn in reversed(turns if domain.keywords else turns[-1:]):
        if (raised := _brings_up(turn.user, domain.cues, domain.other_cues)) is not None:
            return raised
    return True


def key_of(text: str) -> str:
    """What all the spellings of `text` share."""
    return "".join(word.value for word in words(text))


@lru_cache(maxsize=4096)
def _brings_up(text: str, own: frozenset[str], others: frozenset[str]) -> bool | None:
    """None if it brings up no domain. "A taxi to the hotel" brings up a taxi, and only refers back to the hotel."""
    known = {match.end() for match in _REFERS_BACK.finditer(text)}
    new = {phrase.value for phrase in _phrases(text) if phrase.start not in known}
    if any(key in _indexed(own)[0] for key in new):
        return True
    return False if any(key in _indexed(others)[0] for key in new) else None


@lru_cache(maxsize=32)
def _phrases(text: str) -> list[Mention]:
    """The key of each run of words, with and without its last word's ending."""

    def starting_at(run: Sequence[Mention]) -> Iterator[Mention]:
        key = ""
        for word in run:
            for form in {word.value, word.value.removesuffix("s"), _ENDING.sub("", word.value)} - {""}:
                yield Mention(key + form, run[0].start, word.end)
            key += word.value

    said = words(text)
    return [phrase for first in range(len(said)) for phrase in starting_at(said[first : first + _LONGEST_PHRASE])]


@lru_cache(maxsize=4096)
def _indexed(
    values: tuple[str, ...] | frozenset[str],
) -> tuple[dict[str, str], dict[str, list[str]], list[tuple[str, re.Pattern[str]]]]:
    """The values by their keys, and the keys by their first letters. Values such as M, C++ and $$ have patterns."""
    by_key, by_initial, literals = {}, defaultdict(list), []
    plain_forms = {plain(value).replace(" ", ""): key_of(value) for value in values}
    rivals = Counter(plain_forms.values())
    for value in values:
        if rivals[key := key_of(value)] == 1 and (len(key) > 1 or key.isdigit()):
            by_key[key] = value
            by_initial[key[0]].append(key)
        else:
            alone = rf"(?<![\w'\u2019$+#]){re.escape(value)}(?![\w'\u2019$+#-])"
            literals.append((value, re.compile(alone, re.IGNORECASE if len(value) > 1 else 0)))
    return by_key, by_initial, literals
