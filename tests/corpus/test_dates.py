from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import UserError
from dst_it.corpus.dates import as_day, iso_date

WEDNESDAY = date(2027, 3, 10)
DAYS = {
    "2027-03-10": ["today", "Tonight", "Wednesday", "this Wednesday", "March 10", "the 10th"],
    "2027-03-11": ["Tomorrow.", "on Thursday", "thu", "in a day", "next Thursday"],
    "2027-03-12": ["the day after tomorrow", "next Friday", "this coming Friday", "in two days", "Friday the 12th"],
    "2027-03-17": ["next Wednesday", "in a week's time", "a week from today", "7 days from now"],
    "2027-03-19": ["Friday next week", "next week, on Friday", "a week from Friday", "Friday, March 19th"],
    "2027-03-09": ["yesterday", "last Tuesday", "Tuesday this week", "the 9th of this month", "one day ago"],
    "2027-03-03": ["last Wednesday", "March 3rd this year", "3 March 2027"],
    "2027-04-02": ["the 2nd", "the second of April", "2nd of next month", "Apr. 2", "2-Apr"],
    "2027-05-21": ["May twenty-first", "21 may"],
    "2028-03-03": ["March 3rd", "3rd of March next year"],
    "2028-02-29": ["February 29"],
}
NOT_ONE_DAY = [
    *("March", "may", "next week", "this weekend", "next month", "in a month", "2", "3/4", "March 2028", "soon", ""),
    *("tomorrow or Friday", "not tomorrow", "after next Friday", "tomorrow at 5", "tomorrow morning", "every Friday"),
    *("March 3 to 5", "March 3-5", "February 30", "the 32nd", "Monday March 19th", "31st of next month", "Fridays"),
    *("in 2.5 days", "in a few days", "3 March 27", "the second Friday", "by March 3rd"),
]


@pytest.mark.parametrize("day", DAYS)
def test_a_text_that_names_one_day_becomes_that_day(day):
    assert {text: iso_date(text, WEDNESDAY) for text in DAYS[day]} == dict.fromkeys(DAYS[day], day)


def test_a_text_that_is_more_or_less_than_one_day_is_not_converted():
    assert [text for text in NOT_ONE_DAY if iso_date(text, WEDNESDAY)] == []
    assert iso_date("tomorrow", None) is None and iso_date("tomorrow", date.max) is None


def test_a_day_that_a_month_lacks_is_in_the_next_that_has_it():
    assert iso_date("the 30th", date(2027, 1, 31)) == "2027-03-30"


_WORDS = sorted({word for texts in (*DAYS.values(), NOT_ONE_DAY) for text in texts for word in text.split()})


@given(st.lists(st.sampled_from(_WORDS) | st.text(max_size=3), max_size=5), st.dates())
def test_any_text_gives_a_day_or_none_and_a_doubt_after_it_leaves_none(words, today):
    day = iso_date(" ".join(words), today)
    assert day is None or date.fromisoformat(day)
    assert iso_date(" ".join([*words, "perhaps"]), today) is None


def test_today_is_a_date_or_its_iso_text():
    assert as_day("2027-03-10") == as_day(datetime(2027, 3, 10, 23)) == as_day(WEDNESDAY) == WEDNESDAY
    for wrong in ("10/03/2027", "", 20270310):
        with pytest.raises(UserError, match="write it like"):
            as_day(wrong)
