"""What the questions format finds in an exchange, asks, teaches and keeps."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Schema, Turn
from dst_it.corpus.words import plain
from dst_it.prompts import History, get_format
from dst_it.prompts.heard import Heard, Thresholds
from dst_it.prompts.mentions import is_the_topic, key_of

SCHEMA = Schema.from_dict(
    {
        "hotel": {
            "keywords": ["place to stay"],
            "slots": {
                "name": "name of the hotel",
                "kind": ["hotel", "Guesthouse"],
                "area": ["centre", "north"],
                "day": ["Tuesday", "Thursday"],
                "parking": {"description": "whether it has parking", "values": ["yes", "no"]},
                "people": {"description": "number of people", "type": "number"},
                "stay": {"description": "number of nights", "type": "number"},
                "arrival": {"description": "When do they arrive?", "type": "time"},
            },
        },
        "taxi": {"keywords": ["cab"], "slots": {"to": "destination", "area": ["centre", "north"]}},
        "museum": {"subject": ["art", "science"]},
    }
)
HOTEL = SCHEMA["hotel"]


def heard(user, system="", state=None, before=None):
    return Heard(HOTEL, [Turn("", "", {"hotel": before or {}}), Turn(system, user, {"hotel": state or {}})])


@pytest.mark.parametrize(
    ("system", "user", "options"),
    [
        ("", "A guest house in the center, or northern.", {"kind": "Guesthouse", "area": "centre north"}),
        ("", "On thursday; is it worth it?", {"day": "Thursday"}),
        ("", "Two nights for 7 people", {"people": "7", "stay": "2"}),
        ("", "3 nights for 2", {"people": "2", "stay": "3"}),
        ("", "For one.", {"people": "1", "stay": "1"}),
        ("", "The cheap one.", {}),
        ("", "At 9:15, 5 p.m., 12.30am or noon", {"arrival": "09:15 17:00 00:30 12:00"}),
        ("", "No, I need free parking", {"parking": "yes"}),
        ("", "I do n't need parking", {"parking": "no"}),
        ("", "no I want parking", {"parking": "yes"}),
        ("", "Parking isn't needed", {"parking": "no"}),
        ("Do you need parking?", "Nope.", {"parking": "no"}),
        ("Do you need parking?", "I do.", {"parking": "yes"}),
        ("Do you need parking?", "I don't.", {"parking": "no"}),
        ("It is in the north. Is Tuesday fine?", "Great.", {"day": "Tuesday"}),
        ("It is in the north.", "Great.", {}),
    ],
)
def test_only_open_slots_and_those_with_options_are_asked(system, user, options):
    asked = {slot.name: " ".join(slot.values) for slot in heard(user, system).worth_asking()}
    assert asked == {"name": "", **options}


@pytest.mark.parametrize(
    ("values", "user", "found"),
    [
        (["C", "C++", "C#"], "I want c++.", ["C++"]),
        (["S", "M", "L"], "I'm sure it's an L", ["L"]),
        (["$", "$$"], "At most $$", ["$$"]),
        (["1000", "25"], "1,000 or twenty-five", ["1000", "25"]),
    ],
)
def test_values_that_are_not_words_are_told_apart(values, user, found):
    (slot,) = Heard(Schema.from_dict({"d": {"s": values}})["d"], [Turn("", user)]).worth_asking()
    assert list(slot.values) == found


def test_indifference_makes_dontcare_an_option_for_every_slot():
    asked = list(heard("It doesn't matter.").worth_asking())
    assert len(asked) == len(HOTEL.slots) and {slot.values for slot in asked} == {(), ("dontcare",)}


@pytest.mark.parametrize(
    ("said", "topics"),
    [
        (["Hello."], "hotel taxi museum"),
        (["I need a place to stay.", "In the north."], "hotel museum"),
        (["Any guesthouses?", "A cab to the hotel, please."], "taxi"),
        (["A taxi.", "And a museum."], "museum"),
        (["A taxi.", "And some science."], "taxi museum"),
        (["A hotel.", "Change the taxi."], "taxi"),
        (["A hotel and a taxi."], "hotel taxi"),
    ],
)
def test_a_topic_lasts_until_the_user_brings_up_another_and_without_keywords_for_one_turn(said, topics):
    turns = [Turn("", text) for text in said]
    assert [name for name in SCHEMA.names if is_the_topic(SCHEMA.only(name)[name], turns)] == topics.split()


def test_a_prompt_shows_one_exchange_and_for_options_only_the_systems_last_sentence():
    format = get_format("questions")
    history = History([Turn("", "Hi"), Turn("We have Two . When ?", "I 'll come at 5pm with no parking")])
    user = "User: i'll come at 17:00 with no parking"
    assert [format.prompt(group, history) for group in format.asked(HOTEL, history)] == [
        f"System: we have 2. when? {user} What is the name of the hotel?",
        f"System: when? {user} Does the user say whether it has parking? (no)",
        f"System: when? {user} When do they arrive? (17:00)",
    ]


@pytest.mark.parametrize(
    ("system", "user", "before", "state", "taught"),
    [
        ("", "The Acorn, center.", {}, {"name": "acorn", "area": "centre"}, {"name": "Acorn", "area": "centre"}),
        ("Try the Acorn.", "Fine.", {}, {"name": "acorn"}, {"name": "Acorn"}),
        ("", "Not the north.", {"name": "acorn"}, {"name": "acorn"}, {"name": "", "area": ""}),
        ("", "The same as before.", {}, {"name": "acorn"}, {}),
        ("The Acorn is booked.", "Fine.", {"name": "acorn"}, {"name": "acorn"}, {}),
        ("", "At 9:15.", {}, {"arrival": "9:15"}, {"name": "", "arrival": "09:15"}),
    ],
)
def test_training_teaches_the_changes_that_the_exchange_shows(system, user, before, state, taught):
    assert {slot.name: value for slot, value in heard(user, system, state, before).right_answers()} == taught


@pytest.mark.parametrize(
    ("system", "user", "answers", "kept"),
    [
        ("", "The Two Oaks at 5pm", {"name": ("2 oaks at 17:00", 0.3)}, {"name": "Two Oaks at 5pm"}),
        ("", "The Acorn", {"name": ("acorn", 0.15)}, {}),
        ("", "The Acorn", {"name": ("oak", 1), "area": ("north", 1), "day": ("dontcare", 1)}, {}),
        ("", "A guest house", {"kind": ("guesthouse", 0.15)}, {"kind": "Guesthouse"}),
        ("", "A hotel", {"kind": ("hotel", 0.8)}, {}),
        ("The Acorn, on Tuesday?", "Yes", {"name": ("acorn", 0.6), "day": ("Tuesday", 0.8)}, {"day": "Tuesday"}),
        ("", "North", {"name": ("north", 0.5), "area": ("north", 0.6)}, {"area": "north"}),
        ("", "7 of us, for 2", {"people": ("7", 0.9), "stay": ("7", 0.5)}, {"people": "7"}),
        ("", "Either day", {"day": ("dontcare", 0.5)}, {"day": "dontcare"}),
    ],
)
def test_an_answer_is_kept_if_it_was_said_is_sure_enough_and_has_its_words_to_itself(system, user, answers, kept):
    values, confidence = ({slot: answer[part] for slot, answer in answers.items()} for part in (0, 1))
    assert heard(user, system).accepted(values, confidence, Thresholds(0.1, 0.2, 0.7, 0.9)) == kept


PIECES = ["North", "center", "two", "one", "9:15", "5 pm", "no", "parking", "nights", "Acorn", "care", "?", ".", "\n"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=8).map(" ".join)


@given(texts, texts, st.dictionaries(st.sampled_from(HOTEL.slot_names), texts.filter(bool)))
def test_labels_change_no_question_and_every_taught_answer_is_one_that_is_kept(system, user, state):
    labelled = heard(user, system, state)
    assert list(labelled.worth_asking()) == list(heard(user, system).worth_asking())
    for slot, value in labelled.right_answers():
        if value:
            assert key_of(labelled.accepted({slot.name: value}, {}, Thresholds(0, 0, 0, 0))[slot.name]) == key_of(value)


@given(st.lists(st.sampled_from(PIECES)).map(" ".join))
def test_what_the_model_reads_has_the_same_words_as_what_was_said(text):
    assert key_of(plain(text)) == key_of(text)
