"""English text as words, with one spelling of each number and of each time."""

import re
from functools import lru_cache
from typing import NamedTuple

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}


def _either(words: list[str]) -> str:
    return f"(?:{'|'.join(words)})\\b"


_BELOW_100 = rf"(?:{_either(_TENS.split())}(?:[ -]{_either(_SMALL.split()[1:10])})?|{_either(_SMALL.split())})"
_BELOW_1000 = rf"{_BELOW_100}(?: hundred\b(?: (?:and )?{_BELOW_100})?)?"
_HALF_DAY = r" ?(?:(?P<letter>[ap])\.?m|in the (?P<part>morning|afternoon|evening))\b"
_WORD = re.compile(
    rf"""\b(?P<hour12>[012]?\d|{_either(_SMALL.split()[1:13])})(?:[:. ](?P<minute12>[0-5]\d))?{_HALF_DAY}"""
    r"|\b(?P<hour>[012]?\d) ?: ?(?P<minute>[0-5]\d)\b"
    r"|\b(?P<named>noon|midnight)\b"
    rf"|(?P<spelled>{_BELOW_1000}(?: thousand\b(?: (?:and )?{_BELOW_1000})?)?)"
    r"|(?P<digits>(?:(?<!\S)-)?(?:\d+(?:,\d{3})*(?:\.\d+)?|(?<!\S)\.\d+))(?=[a-z]{0,5}\b)"
    r"|[^\W_]+",
    re.IGNORECASE,
)
_STRAY_SPACE = re.compile(r" (?=[.,?!](?!\w)|(?:n't|'(?:s|m|d|ll|re|ve))\b)| -(?=(?:s|ly|er)\b)")
"""Left by a word tokenizer, as in "do n't ." or "cheap -ly"; each would cost a token."""
_SHAPES = {"time": re.compile(r"\d\d:\d\d"), "number": re.compile(r"-?\d+(?:\.\d+)?")}


class Mention(NamedTuple):
    value: str
    start: int
    end: int

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[Mention, ...]:
    return tuple(Mention(_plain_word(word), *word.span()) for word in _WORD.finditer(text))


def of_type(type: str, text: str) -> list[Mention]:
    return [word for word in words(text) if _SHAPES[type].fullmatch(word.value)]


def plain(text: str) -> str:
    """In lower case, with numbers in digits and times as HH:MM."""
    return _WORD.sub(_plain_word, _STRAY_SPACE.sub("", text.lower()))


def _plain_word(word: re.Match[str]) -> str:
    if word["hour12"]:
        hour = _number(word["hour12"])
        is_late = (word["letter"] or word["part"]).lower() not in ("a", "morning")
        return f"{hour if hour > 12 else hour % 12 + 12 * is_late:02}:{word['minute12'] or '00'}"
    if word["hour"]:
        return f"{int(word['hour']):02}:{word['minute']}"
    if word["named"]:
        return "12:00" if word["named"].lower() == "noon" else "00:00"
    if word["digits"]:
        number = re.sub(r"^\.", "0.", word["digits"].replace(",", ""))
        return number.rstrip("0").rstrip(".") if "." in number else number
    return str(_number(word["spelled"])) if word["spelled"] else word[0].lower()


def _number(text: str) -> int:
    thousands = rest = 0
    for word in re.split("[ -]", text.casefold()):
        if word == "thousand":
            thousands, rest = 1000 * rest, 0
        else:
            rest = 100 * rest if word == "hundred" else rest + (int(word) if word.isdigit() else _VALUES.get(word, 0))
    return thousands + rest
