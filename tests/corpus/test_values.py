import re
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it.corpus.domain import TYPES
from dst_it.corpus.values import convert, normal_form

NORMAL = {
    "number": {
        "two": "2",
        "Twenty-one": "21",
        "two hundred and six": "206",
        "a hundred and five": "105",
        "two million five hundred thousand": "2500000",
        "one point five": "1.5",
        "one point five million": "1500000",
        "1,250": "1250",
        "1.5 million": "1500000",
        "two and a half thousand": "2500",
        "2k": "2000",
        "1.2345K": "1234.5",
        "-3": "-3",
        "minus three": "-3",
        "-0.0": "0",
        "3.50": "3.5",
        "100.00": "100",
        ".5": "0.5",
        " $45 ": "45",
        "-£1,200.50": "-1200.5",
        "45 €": "45",
        "007": "007",
        "٤٢": "42",
    },
    "time": {
        "7:30 pm": "19:30",
        "7pm": "19:00",
        "7 p.m.": "19:00",
        "7.30pm": "19:30",
        "730 PM": "19:30",
        "7:30:00 PM": "19:30",
        "seven pm": "19:00",
        "seven thirty pm": "19:30",
        "12am": "00:00",
        "12:15 pm": "12:15",
        "19:30 pm": "19:30",
        "Noon": "12:00",
        "midnight": "00:00",
        "19:30:00": "19:30",
        "9 : 05": "09:05",
        "7:30": "07:30",
        "24:30": "24:30",
        "half past 7 in the evening": "19:30",
        "half past seven": "07:30",
        "7 o'clock": "07:00",
        "17.15": "17:15",
        "4": "04:00",
        "a quarter to one in the afternoon": "12:45",
        "quarter to twelve in the morning": "11:45",
        "ten past six am": "06:10",
        "ten minutes to six pm": "17:50",
        "7 o'clock in the morning": "07:00",
        "11 at night": "23:00",
        "1 at night": "01:00",
    },
    "date": {
        "3 March 2027": "2027-03-03",
        "March 4th, 2027": "2027-03-04",
        "the twenty-first of Sept. 2027": "2027-09-21",
        "the second of May 2027": "2027-05-02",
        "Wednesday, 3 March 2027": "2027-03-03",
        "2027/3/4": "2027-03-04",
        "25/03/2027": "2027-03-25",
        "03/25/2027": "2027-03-25",
        "4.4.2027": "2027-04-04",
    },
    "boolean": {"Yes": "true", "TRUE": "true", "no": "false", "False": "false"},
}
TEXT = {
    "number": "2 or 3|1,5|0,125|3 kg|555-1234|two three|hundreds|thousands of|o|second|2m|5$5|$|1e5|2²|1/2|9:15|nan|",
    "time": "25|7ish|after 5pm|5 to 7 pm|5-7pm|9:75|13 am|19:30:45|quarter to 12 pm|7pm EST",
    "date": "03/04/2027|March 3rd|next Friday|March 2027|Monday March 2027|3 March 27|3-4 March 2027|30 February 2027"
    "|Monday 3 March 2027|3 March 2027 5pm|by 3 March 2027|2027-25-03|3 pm 2027|20270304",
    "boolean": "yes please|not sure|1|no idea",
}


@pytest.mark.parametrize(("type", "text", "normal"), [(t, *pair) for t in NORMAL for pair in NORMAL[t].items()])
def test_a_whole_value_takes_its_normal_form(type, text, normal):
    assert convert(type, text) == normal
    assert normal_form(type, normal) == normal


@pytest.mark.parametrize(("type", "text"), [(type, text) for type in TEXT for text in TEXT[type].split("|")])
def test_anything_else_stays_as_text(type, text):
    assert normal_form(type, text) is None
    assert convert(type, text) == text


def test_a_slot_without_a_type_keeps_its_text():
    assert convert("", "two") == "two"


pieces = "0 1 7 12 30 2027 000 : . , - / $ k pm a.m. one twenty hundred million and point minus half past to may of"
texts = st.lists(st.sampled_from([*pieces.split(), " ", " ", " ", "\ud83d"]) | st.characters(), max_size=7).map("".join)
SHAPES = {
    "number": r"-?[0-9]+(\.[0-9]*[1-9])?",
    "time": "[0-2][0-9]:[0-5][0-9]",
    "date": "[0-9]{4}-[0-9]{2}-[0-9]{2}",
    "boolean": "true|false",
}


@given(st.sampled_from(TYPES), texts)
def test_any_text_is_left_alone_or_takes_a_form_that_converts_to_itself(type, text):
    converted = convert(type, text)
    assert converted == text or re.fullmatch(SHAPES[type], converted)
    assert convert(type, converted) == converted


@given(st.sampled_from([(type, text) for type in NORMAL for text in NORMAL[type]]), st.sampled_from(["or 8", "kg"]))
def test_a_value_among_other_words_is_never_cut_out_of_them(typed, words):
    type, value = typed
    for text in (f"{value} {words}", f"{words} {value}"):
        assert convert(type, text) == text


@given(st.decimals(-(10**15), 10**15, places=3))
def test_a_number_keeps_its_amount(number):
    assert Decimal(normal_form("number", f"{number:,f}")) == number


@given(st.times())
def test_a_time_on_the_twelve_hour_clock_is_the_same_time(moment):
    assert convert("time", f"{moment:%I:%M %p}") == f"{moment:%H:%M}"


@given(st.dates(date(1000, 1, 1)))
def test_a_date_is_iso_unless_its_day_and_month_could_be_swapped(day):
    for pattern in ("%d %B %Y", "%a, %b %d, %Y", "%Y-%m-%d"):
        assert normal_form("date", day.strftime(pattern)) == day.isoformat()
    is_clear = day.day > 12 or day.day == day.month
    for pattern in ("%d/%m/%Y", "%m/%d/%Y"):
        assert normal_form("date", day.strftime(pattern)) == (day.isoformat() if is_clear else None)


@pytest.mark.parametrize("type", TYPES)
def test_long_junk_is_passed_over(type):
    for piece in ("1", "1,", "one ", " ", "7:", "march "):
        for text in (piece * 20_000, piece * (198 // len(piece)) + "x"):
            assert convert(type, text) == text
