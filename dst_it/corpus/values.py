"""The normal form of a typed value. A parser takes a whole text or nothing, so no value becomes a part of itself."""

import re
import unicodedata
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from text_to_num import alpha2digit

MAX_VALUE_CHARACTERS = 200
"""A longer text is no value of any type, and is not parsed."""

_BOOLEANS = {"yes": "true", "true": "true", "no": "false", "false": "false"}

_EXPONENTS = {"hundred": 2, "k": 3, "thousand": 3, "million": 6, "billion": 9, "bn": 9, "trillion": 12}
_SIGNED = re.compile(r"(?P<sign>[-+]|minus |negative )?(?P<amount>.+)")
_SCALED = re.compile(rf"(?P<amount>.+?) ?(?P<scale>{'|'.join(_EXPONENTS)})")
_DIGITS = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+")

_HOURS = {
    "am": range(12),
    "pm": range(12, 24),
    "in the morning": range(12),
    "in the afternoon": range(12, 20),
    "in the evening": range(15, 24),
    "at night": range(18, 29),
}
"""The hours that each part of the day has, counted on past midnight."""
_NAMED_TIMES = {"noon": "12:00", "midday": "12:00", "12 noon": "12:00", "midnight": "00:00", "12 midnight": "00:00"}
# Timetables, MultiWOZ's among them, count on past midnight: 24:30.
_CLOCK_24 = re.compile(r"(?P<hour>[012]?\d) ?: ?(?P<minute>[0-5]\d)(?::00)?")
_CLOCK_12 = re.compile(r"(?P<hour>[012]?\d)(?:(?: ?: ?|[. ])?(?P<minute>[0-5]\d)(?::00)?| o'?clock)?")
# "5 to 7" is a range as often as a time, so minutes before an hour must be called minutes.
_FROM_THE_HOUR = re.compile(
    r"(?:(?:a )?(?P<fraction>half|quarter)|(?P<minutes>[1-5]?\d)(?: minutes?|(?= past))) (?P<side>past|to) "
    r"(?P<hour>1[012]|[1-9])"
)
_PART_OF_DAY = re.compile(rf"(?P<clock>.+?) ?(?P<part>{'|'.join(_HOURS)})")


def convert(type: str, text: str) -> str:
    """The normal form of `text` if it is wholly one value of the type, and otherwise `text` unchanged."""
    return normal_form(type, text) or text


def normal_form(type: str, text: str) -> str | None:
    """The normal form of `text`, or None if it is not wholly one value of the type. No text is one of the type ""."""
    if not type or len(text) > MAX_VALUE_CHARACTERS:
        return None
    return _parsed(type, text)


def in_digits(text: str) -> str:
    """English number words as digits: "twenty-first" is "21st"."""
    return alpha2digit(text, "en", threshold=0)


@lru_cache(maxsize=2**14)
def _parsed(type: str, text: str) -> str | None:
    text = " ".join(text.lower().split()).removesuffix(".")
    text = text.replace("\N{MINUS SIGN}", "-").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)  # The digits of any script.
    if not text or not text.isprintable():
        return None
    return {"number": _number, "time": _time, "date": _date, "boolean": _boolean}[type](text)


def _boolean(text: str) -> str | None:
    return _BOOLEANS.get(text)


def _number(text: str) -> str | None:
    signed = _SIGNED.fullmatch(_without_currency(text))
    amount = signed and _amount(signed["amount"])
    if not signed or not amount:
        return None
    if "." in amount:
        amount = amount.rstrip("0").removesuffix(".")
    is_negative = signed["sign"] not in (None, "+") and Decimal(amount) != 0
    return f"-{amount}" if is_negative else amount


def _without_currency(text: str) -> str:
    """Without one currency sign that stands before or after the amount."""
    signs = [character for character in text if unicodedata.category(character) == "Sc"]
    if len(signs) != 1:
        return text
    before, _, after = text.partition(signs[0])
    if before in ("", "-", "+", "minus "):
        return before + after.lstrip()
    return text if after else before.rstrip()


def _amount(text: str) -> str | None:
    # text2num reads "hundreds" as 100.
    if text.endswith("s") or "s " in text:
        return None
    text = re.sub(rf"^a (?=(?:{'|'.join(_EXPONENTS)})\b)", "one ", text)
    if digits := _digits(text):
        return digits
    scaled = _SCALED.fullmatch(text)
    if scaled and (digits := _digits(scaled["amount"])):
        return format(Decimal(f"{digits}e{_EXPONENTS[scaled['scale']]}"), "f")
    return None


def _digits(text: str) -> str | None:
    text = re.sub(r"^(\d+) and a half$", r"\1.5", in_digits(text))
    if not _DIGITS.fullmatch(text):
        return None
    return f"0{text}" if text.startswith(".") else text.replace(",", "")


def _time(text: str) -> str | None:
    text = re.sub(r"([ap])\. ?m$", r"\1m", in_digits(text))
    if clock := _CLOCK_24.fullmatch(text):
        return f"{int(clock['hour']):02}:{clock['minute']}"
    said = _PART_OF_DAY.fullmatch(text)
    reading = _clock_reading(said["clock"], said["part"]) if said else _clock_reading(text, "")
    if not reading:
        return _NAMED_TIMES.get(text)
    hour, minute = reading
    if not said:
        return f"{hour:02}:{minute:02}" if hour < 24 else None
    fitting = [h % 24 for h in _HOURS[said["part"]] if h == hour or (hour <= 12 and h % 12 == hour % 12)]
    return f"{fitting[0]:02}:{minute:02}" if fitting else None


def _clock_reading(text: str, part: str) -> tuple[int, int] | None:
    """The hour and the minute of "7.30" or "half past 7"."""
    if clock := _CLOCK_12.fullmatch(text):
        return int(clock["hour"]), int(clock["minute"] or 0)
    clock = _FROM_THE_HOUR.fullmatch(text)
    if not clock:
        return None
    hour = int(clock["hour"])
    minutes = int(clock["minutes"] or {"half": 30, "quarter": 15}[clock["fraction"]])
    if clock["side"] == "past":
        return hour, minutes
    # The "pm" of "quarter to 12 pm" may belong to the hour or to the whole, and those are twelve hours apart.
    if not minutes or (hour == 12 and part in ("am", "pm")):
        return None
    return hour - 1, 60 - minutes


def _date(text: str) -> str | None:
    from dateutil import parser

    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", in_digits(text))
    parts = [part for part in re.split(r"[ ,./-]+", text) if part not in ("the", "of")]
    weekday = parser.parserinfo().weekday(parts[0]) if parts else None
    if weekday is not None:
        parts = parts[1:]
    years = [part for part in parts[::2] if re.fullmatch(r"[1-9]\d{3}", part)]
    if len(parts) != 3 or len(years) != 1 or not all(re.fullmatch(r"\d+|[a-z]+", part) for part in parts):
        return None
    # dateutil guesses the order, and takes what is missing from a default: two readings agree only if it did neither.
    is_year_last = parts[2] == years[0]
    try:
        date = parser.parse(" ".join(parts), default=datetime(2000, 1, 1))
        other = parser.parse(" ".join(parts), default=datetime(2004, 7, 15), dayfirst=is_year_last)
    except (ValueError, OverflowError):
        return None
    written = {int(part) for part in parts if part.isdigit()}
    if date != other or date.year != int(years[0]) or not written <= {date.year, date.month, date.day}:
        return None
    if weekday not in (None, date.weekday()) or (not is_year_last and parts[1].isdigit() and int(parts[1]) > 12):
        return None
    return date.date().isoformat()
