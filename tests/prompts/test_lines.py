"""One-line answers, and the values that they are held to."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it.prompts.lines import AnyText, Expected, Listed, Said, quoted, unquoted

WORDS = (" none\n", " any\n", " removed\n")
PIECES = ["Elm", "elm", "Library", "İzmir", "ΟΔΟΣ", "Zoë", "北京", "12", '12"', '"a"', "and", "o'clock", "C++", "a@b.c"]
words = st.sampled_from(PIECES) | st.text(min_size=1, max_size=4).filter(lambda text: text.split() == [text])
phrases = st.lists(words, min_size=1, max_size=3).map(" ".join)


def expecting(values, multiple=False):
    return Expected(WORDS, 0.5, values, multiple)


def assert_can_be_written(expected, values):
    """A character at a time, as a decoder would with the worst tokenizer."""
    answer = ' "' + '" and "'.join(f" {value}" for value in values) + '"\n'
    text = answer[2:]
    for end in range(1, len(text) + 1):
        assert expected.allows(text[:end]), text[:end]
        assert expected.settled(text[:end]) in (None, answer), text[:end]
    assert expected.settled(text) == expected.held(answer) == quoted(values) == answer


@given(phrases, phrases, phrases)
def test_any_words_that_were_said_are_allowed_at_every_prefix_and_settle_to_themselves(before, value, after):
    assert_can_be_written(expecting(Said([before, f"{before} {value}  {after}"])), [value])


@given(st.lists(phrases, min_size=1, max_size=4, unique=True))
def test_any_listed_value_is_allowed_at_every_prefix_and_settles_to_itself(values):
    for value in values:
        assert_can_be_written(expecting(Listed(values)), [value])


@given(st.lists(phrases.filter(lambda text: '" and "' not in text), min_size=1, max_size=3, unique=True))
def test_any_list_is_allowed_at_every_prefix_and_reads_back(values):
    for source in (Listed(values), Said(values)):
        assert_can_be_written(expecting(source, multiple=True), values)
    assert unquoted(quoted(values), multiple=True) == values


@given(phrases.filter(lambda text: '"' not in text))
def test_a_typed_value_may_be_any_text(value):
    assert_can_be_written(expecting(AnyText()), [value])


@given(phrases, st.lists(words | st.sampled_from([' "', '"', " ", "\n", "none", "any"]), max_size=6).map("".join))
def test_whatever_a_server_writes_is_a_word_or_something_that_was_said(utterance, written):
    answer = expecting(Said([utterance])).held(written)
    assert answer in WORDS or answer[3:-2] in utterance


@pytest.mark.parametrize(
    ("utterance", "written", "value"),
    [
        ("At Elm  Library, please.", "elm library", "Elm Library"),
        ("To São Paulo.", "são paulo", "São Paulo"),
        ("To São Paulo.", "Sao Paulo", None),
        ("From İzmir", "izmir", "İzmir"),
        ("ΠΡΟΣ ΒΟΛΟΣ", "βολος", "ΒΟΛΟΣ"),
        ("我想去北京看看", "北京", "北京"),
        ("อยากไปเชียงใหม่ครับ", "เชียงใหม่", "เชียงใหม่"),
        ("To Ireland.", "Iceland", None),
        ("To Ireland.", "land", None),
        ("Room 125.", "12", None),
        ("Jose\N{COMBINING ACUTE ACCENT}", "Jose", None),
        ("An apple from Apple", "apple", "apple"),
        ("Hello.", "", None),
    ],
)
def test_a_said_value_is_whole_words_as_the_dialogue_spells_them(utterance, written, value):
    assert Said([utterance]).spelled(written) == value


def test_a_said_value_lies_within_one_utterance():
    said = Said(["Where to? New", "York, please."])
    assert said.spelled("York") and not said.has_start("New York") and not said.has_start("New\nYork")


def test_a_listed_value_is_settled_once_it_is_closed_and_its_first_words_stand_for_it():
    expected = expecting(Listed(["van", "Van XL", "saloon car"]))
    assert expected.settled(" saloon") is None  # It may yet be "saloon bar".
    assert expected.settled(' saloon"') == ' " saloon car"\n' and expected.settled(' van xl"') == ' " Van XL"\n'
    assert expected.settled(" van") is None and expected.settled(' VAN"') == ' " van"\n'
    assert not expected.allows(" bus") and not expected.allows(' va"')


def test_only_a_list_goes_on_after_its_first_value_and_it_holds_each_value_once():
    values = Listed(["ham", "egg"])
    assert not expecting(values).allows(' ham" and')
    assert not expecting(values, multiple=True).allows(' jam" and " egg')
    assert expecting(values, multiple=True).settled(' ham" and " egg" and " HAM"\n') == ' " ham" and " egg"\n'


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        (' "Saloon"\nmore', ' " saloon"\n'),
        (" Any", " any\n"),
        ("removed\n", " removed\n"),
        (' " bus"', " none\n"),
        (' " van', " none\n"),
        (" anything", " none\n"),
        ("", " none\n"),
    ],
)
def test_freely_written_text_changes_nothing_unless_it_is_an_expected_answer(written, answer):
    assert expecting(Listed(["van", "saloon"])).held(written) == answer
