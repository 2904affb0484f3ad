"""Builds utterances in which each value is marked, so that no later edit damages it and its spelling can be read."""

import re
from collections.abc import Sequence
from random import Random

from dst_it.corpus.generated.entries import CHOICE

START, END = "\x02", "\x03"
MARKED = re.compile(f"{START}([^{END}]*){END}")

_FINAL_STOP = re.compile(r"[.!?…]+$")
_DOUBLE_ARTICLE = re.compile(rf"\b(?:the|an?) (?={START}(?:the|an?) )", re.IGNORECASE)
_INDEFINITE_ARTICLE = re.compile(rf"\b(a|(?:(?<=^)|(?<=[.!?] ))A)n? (?={START}([A-Za-z][a-z]+))")
_NEEDLESS_ON = re.compile(rf"\b[Oo]n (?={START}(?:tomorrow|today|tonight|yesterday|next |this |last |the day ))")
_SIGN_BEFORE_WORDS = re.compile(rf"([$£€])({START}[^{END}\d]+{END})")
_CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}
_SENTENCE_START = re.compile(r"(?:^|(?<=[^.][.!?] ))[a-z]")


def mark(value: str) -> str:
    return f"{START}{value}{END}"


def unmarked(text: str) -> str:
    return text.replace(START, "").replace(END, "")


def pieces(text: str) -> list[str]:
    """The text between values at even positions, and the marked values at odd ones."""
    return re.split(f"({START}[^{END}]*{END})", text)


def choose(text: str, rng: Random) -> str:
    """Replace each `<a|b>` with one of its wordings."""
    return CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), text) if "<" in text else text


def listing(values: Sequence[str], conjunction: str = "and") -> str:
    *first, last = (mark(value) for value in values)
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def closed(text: str) -> str:
    """With a full stop, unless it has an ending already."""
    return text if not text or text.endswith((".", "!", "?", "…", ":", ",", "-")) else f"{text}."


def capitalised(text: str) -> str:
    """With a capital at the start of each sentence, except where a value starts it."""
    parts = pieces(text)
    for index in range(0, len(parts), 2):
        lead = "__" if index else ""
        parts[index] = _SENTENCE_START.sub(lambda letter: letter[0].upper(), lead + parts[index])[len(lead) :]
    return "".join(parts)


def continued(sentence: str) -> str:
    """The sentence as it reads after a comma."""
    return sentence[0].lower() + sentence[1:] if re.match(r"A |(?!I')[A-Z][a-z']", sentence) else sentence


def join(*sentences: str) -> str:
    """One utterance. A sentence that stands last may lack its full stop."""
    text = ""
    for sentence in filter(None, sentences):
        if not text:
            text = sentence
        elif text.endswith((",", ":", "-")):
            text = f"{text} {continued(sentence)}"
        else:
            text = f"{closed(text)} {sentence[0].upper()}{sentence[1:]}"
    return text


def extended(sentence: str, tails: Sequence[str], first_gap: str) -> str:
    """The sentence with phrases tacked on before its ending."""
    if not tails:
        return sentence
    ending = _FINAL_STOP.search(sentence)
    body = sentence[: ending.start()] if ending else sentence
    return body + first_gap + ", ".join(tails) + (ending[0] if ending else "")


def tidy(text: str) -> str:
    """Mend the grammar where a wording meets a value that it was not written for."""
    text = " ".join(text.split())
    if START not in text:
        return text
    text = _NEEDLESS_ON.sub("", _DOUBLE_ARTICLE.sub("", text))
    text = _INDEFINITE_ARTICLE.sub(lambda found: f"{found[1]}{'n' if _takes_an(found[2]) else ''} ", text)
    text = _SIGN_BEFORE_WORDS.sub(lambda found: f"{found[2]} {_CURRENCIES[found[1]]}", text)
    text = re.sub(f"(?<=[a-z]{END})%", " percent", text)
    return text.replace(f".{END}.", f".{END}")


def _takes_an(word: str) -> bool:
    return bool(re.match(r"(?!eu|uni|us[aeu]|uk|ut[ei]|one$)[aeiou]|hour|hon[eo]", word.lower()))
