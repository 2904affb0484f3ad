"""Dates that depend on the day on which they were said. As with any type, a text is one date as a whole, or stays."""

import re
from datetime import date, datetime, timedelta

from dateutil.parser import parserinfo
from dateutil.relativedelta import relativedelta

from dst_it.corpus.dialogue import Slots, Value
from dst_it.corpus.domain import Domain
from dst_it.corpus.values import MAX_VALUE_CHARACTERS, in_digits, normal_form
from dst_it.errors import UserError

Day = date | str
"""A date, or its ISO text."""

_NAMES = parserinfo()
_DAYS_FROM_TODAY = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "later today": 0,
    "tonight": 0,
    "tomorrow": 1,
    "day after tomorrow": 2,
}
_PERIODS_FROM_NOW = {"last": -1, "this": 0, "next": 1}
_YEARS_TO_A_LEAP_DAY = 8

_SPAN = r"(?P<count>a|\d{1,4}) (?P<unit>day|week)s?"
_IN_A_SPAN = re.compile(rf"in {_SPAN}(?:'? time|'s time)?")
_SPAN_AGO = re.compile(rf"{_SPAN} ago")
_SPAN_FROM_A_DAY = re.compile(rf"{_SPAN} (?:from|after) (?P<day>.+)")
_WEEKDAY = re.compile(r"(?:(?P<which>this|next|last|coming|this coming) )?(?P<weekday>[a-z]+)")
_WEEKDAY_THEN_WEEK = re.compile(r"(?P<weekday>[a-z]+) (?P<which>last|this|next) week")
_WEEK_THEN_WEEKDAY = re.compile(r"(?P<which>last|this|next) week (?P<weekday>[a-z]+)")
_DAY_OF_A_MONTH = re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th)(?: (?P<which>last|this|next) month)?")
_DAY_AND_MONTH = re.compile(r"(?P<date>.+?)(?: (?P<which>last|this|next) year)?")


def as_day(today: Day | None) -> date | None:
    """The day that a caller gave as `today`. Anything but a date, its ISO text or None raises a `UserError`."""
    if isinstance(today, datetime):
        return today.date()
    if today is None or isinstance(today, date):
        return today
    try:
        return date.fromisoformat(today)
    except (TypeError, ValueError):
        raise UserError(f"today is {today!r:.40}, which is not a date; write it like 2027-03-25.") from None


def with_iso_dates(domain: Domain, slots: Slots, today: date | None) -> Slots:
    """A copy of a domain's state in which each text of a `date` slot that names one day is that day in ISO form."""
    dated = {slot.name for slot in domain.slots if slot.type == "date" and today}

    def converted(name: str, value: Value) -> Value:
        if isinstance(value, list):
            return list(dict.fromkeys(str(converted(name, text)) for text in value))
        return (iso_date(value, today) or value) if name in dated else value

    return {name: converted(name, value) for name, value in slots.items()}


def iso_date(text: str, today: date | None) -> str | None:
    """The one day that the whole of `text` names.

    Args:
        text: Such as "tomorrow", "next Friday", "March 3rd" or "3 March 2027".
        today: The day on which it was said. Without it, only a date with its year is read.

    Returns:
        The day, such as "2027-03-03", or None.
    """
    whole = normal_form("date", text)
    if whole or not today or len(text) > MAX_VALUE_CHARACTERS:
        return whole
    text = text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    words = re.split(r"[\s,.]+", in_digits(text))
    try:
        day = _day(" ".join(word for word in words if word not in ("", "on", "the", "of")), today)
    except (OverflowError, ValueError):  # It would be past the year 9999, or before the year 1.
        return None
    return day.isoformat() if day else None


def _day(text: str, today: date) -> date | None:
    # Parsers of free text complete "March" or "next week" to a day, which a tool would then take for the user's.
    if text in _DAYS_FROM_TODAY:
        return today + timedelta(_DAYS_FROM_TODAY[text])
    return _counted(text, today) or _by_weekday(text, today) or _by_calendar(text, today)


def _counted(text: str, today: date) -> date | None:
    if span := _IN_A_SPAN.fullmatch(text):
        return today + _length(span)
    if span := _SPAN_AGO.fullmatch(text):
        return today - _length(span)
    span = _SPAN_FROM_A_DAY.fullmatch(text)
    if not span:
        return None
    start = today if span["day"] == "now" else _day(span["day"], today)
    return start + _length(span) if start else None


def _length(span: re.Match[str]) -> timedelta:
    count = 1 if span["count"] == "a" else int(span["count"])
    return timedelta(weeks=count) if span["unit"] == "week" else timedelta(days=count)


def _by_weekday(text: str, today: date) -> date | None:
    in_a_week = _WEEKDAY_THEN_WEEK.fullmatch(text) or _WEEK_THEN_WEEKDAY.fullmatch(text)
    said = in_a_week or _WEEKDAY.fullmatch(text)
    weekday = _NAMES.weekday(said["weekday"]) if said else None
    if not said or weekday is None:
        return None
    if in_a_week:
        return today + timedelta(days=weekday - today.weekday(), weeks=_PERIODS_FROM_NOW[said["which"]])
    earliest = today + timedelta({None: 0, "this": 0, "last": -7}.get(said["which"], 1))
    return earliest + relativedelta(weekday=weekday)


def _by_calendar(text: str, today: date) -> date | None:
    """A weekday may come first, and must then agree."""
    first, _, rest = text.partition(" ")
    weekday = _NAMES.weekday(first)
    text = text if weekday is None else rest
    day = _in_a_month(text, today) or _in_a_year(text, today)
    return day if day and weekday in (None, day.weekday()) else None


def _in_a_month(text: str, today: date) -> date | None:
    said = _DAY_OF_A_MONTH.fullmatch(text)
    if not said:
        return None
    number, which = int(said["day"]), said["which"]
    for months in [_PERIODS_FROM_NOW[which]] if which else range(3):
        day = today + relativedelta(months=months, day=number)
        if day.day == number and (which or day >= today):  # relativedelta stops at the end of a short month.
            return day
    return None


def _in_a_year(text: str, today: date) -> date | None:
    said = _DAY_AND_MONTH.fullmatch(text)
    if not said or not any(map(_NAMES.month, re.findall("[a-z]+", text))):
        return None
    for years in [_PERIODS_FROM_NOW[said["which"]]] if said["which"] else range(_YEARS_TO_A_LEAP_DAY + 1):
        whole = normal_form("date", f"{said['date']} {today.year + years}")
        if whole and (said["which"] or date.fromisoformat(whole) >= today):
            return date.fromisoformat(whole)
    return None
