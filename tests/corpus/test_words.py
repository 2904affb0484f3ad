import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Schema, UserError
from dst_it.corpus.labels import LabelReader
from dst_it.corpus.words import of_type, plain, words


@pytest.mark.parametrize(
    ("type", "text", "found"),
    [
        ("number", "Twenty five, fifteen and two hundred and six", "25 15 206"),
        ("number", "three thousand one hundred", "3100"),
        ("number", "$1,200.50 for 10kg at -5 or .5, 3-4 times", "1200.5 10 -5 0.5 3 4"),
        ("number", "TR1234 at 9:15, often, to someone", ""),
        ("time", "7 30 pm, seven PM, 7:30 in the evening, 12am", "19:30 19:00 19:30 00:00"),
        ("time", "9 : 05 or noon, not 9:75 or 7", "09:05 12:00"),
    ],
)
def test_numbers_and_times_have_one_spelling(type, text, found):
    assert [word.value for word in of_type(type, text)] == found.split()


@given(st.text(st.sampled_from("0123456789:.,- apm") | st.characters(), max_size=20))
def test_any_text_is_read_as_words_in_order(text):
    spans = [place for word in words(text) for place in (word.start, word.end)]
    assert spans == sorted(spans) and bool(plain(text)) == bool(text)


def test_a_typed_label_is_stored_as_the_tracker_writes_it_or_refused():
    labels = LabelReader(Schema.from_dict({"cab": {"fare": {"type": "number"}, "at": {"type": "time"}}}))
    assert labels.state({"fare": "$1,200", "at": "9:30:00"}, "row 1") == {"cab": {"fare": "1200", "at": "09:30"}}
    with pytest.raises(UserError, match='row 2: "soon" is not one time'):
        labels.state({"at": "soon"}, "row 2")
