"""The options that an exchange holds for the slots that are not open: allowed values, times, numbers, yes and no."""

import itertools
import re
from collections.abc import Sequence

from dst_it.corpus import Slot
from dst_it.corpus.words import Mention, of_type, words
from dst_it.prompts.mentions import any_of

_IS_YES = {"yes": True, "true": True, "no": False, "false": False}
_SENTENCE_END = re.compile(r"[.?!]\s+(?=\S)")
_CLAUSE_END = re.compile(r"[,;.?!\n]|\bbut\b")
_NEGATION = re.compile(r"\b(?:no(?! (?:i|we|just|but)\b)|not|never|without|skip|dont)\b|n['\u2019]t\b", re.IGNORECASE)
_DENIED_AFTER = re.compile(r" ?(?:[?:] ?no\b|(?:is|are|was|will|wo) ?(?:not|n['\u2019]t)\b)", re.IGNORECASE)
_REPLY = re.compile(
    r"\W*(?:no|nope|not|(?:i|we) do ?n['\u2019o]?t|(ye[sp]|yeah|sure|please|ok|okay|of course|(?:i|we) do))\b",
    re.IGNORECASE,
)
_PRONOUN = re.compile(r"(?<=\w )(?<!for )(?<!just )(?<!only )(?<!it )one\b", re.IGNORECASE)
"""As in "the cheap one", and not as in "a table for one"."""
_COMMON_WORDS = {"whether", "boolean", "flag", "indicating", "that", "with", "have", "there", "this", "number", "want"}
_LONGEST_CLAUSE = 80


def last_sentence(text: str) -> str:
    return _SENTENCE_END.split(text)[-1]


def options_in(slots: Sequence[Slot], user: str, system: str) -> dict[str, list[Mention]]:
    """For each slot, those in the user's words and in the system's closing question, placed as in both texts."""
    question = last_sentence(system) if system.rstrip().endswith("?") else ""
    text = f"{user}\n{question.rjust(len(system))}"
    found = {slot.name: _found(slot, text, user) for slot in slots}
    # The number in "2 nights" is for the slot that speaks of nights, and it is the only one for that slot.
    unit_after = {word.end: following.start for word, following in itertools.pairwise(words(text))}
    claimed = {}
    for slot in slots:
        named = {mention.start for mention in _names(slot, text)}
        claimed[slot.name] = [m for m in found[slot.name] if m.value.isdigit() and unit_after.get(m.end) in named]
    spoken_for = {mention for own in claimed.values() for mention in own}
    spoken_for |= {Mention("1", *pronoun.span()) for pronoun in _PRONOUN.finditer(text)}
    return {name: claimed[name] or [m for m in found[name] if m not in spoken_for] for name in found}


def _found(slot: Slot, text: str, user: str) -> list[Mention]:
    if slot.type:
        return of_type(slot.type, text)
    meaning = {_IS_YES.get(value.lower()): value for value in slot.values}
    if meaning.keys() != {True, False}:
        return any_of(slot.values, text)
    # These take no words from other slots, since one reply can settle several.
    stances = []
    for name in _names(slot, text):
        if name.start < len(user):
            before = _CLAUSE_END.split(text[max(0, name.start - _LONGEST_CLAUSE) : name.start])[-1]
            is_denied = _NEGATION.search(before) or _DENIED_AFTER.match(text, name.end)
            stances.append(Mention(meaning[not is_denied], 0, 0))
        elif not stances and (reply := _REPLY.match(user)):
            stances.append(Mention(meaning[bool(reply[1])], 0, 0))
    return list(dict.fromkeys(stances))


def _names(slot: Slot, text: str) -> list[Mention]:
    """Where `text` has a telling word of the slot's name or description."""
    own = [word.value for word in words(f"{slot.name} {slot.description}")]
    telling = (word.removesuffix("s") for word in own if len(word) > 3 and word not in _COMMON_WORDS)
    return any_of((slot.name, *telling), text)
