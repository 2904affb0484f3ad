"""What the questions format asks, teaches and keeps."""

import pytest

from dst_it import Dialogue, Schema, Turn
from dst_it.prompts import Example, History, Reading, get_format
from dst_it.prompts.requests import StateResponse

QUESTIONS = get_format("questions")
SLOTS = {"name": "Which hotel?", "area": ["centre", "North"], "people": {"type": "number"}, "with": {"multiple": True}}
HOTEL = Schema.from_dict({"hotel": {"slots": SLOTS}})["hotel"]


def reading_of(answers, user):
    inquiry = QUESTIONS.ask(HOTEL, History([Turn("", "The Old Inn."), Turn("", "Hm."), Turn("Try Café Zoë.", user)]))
    groups = [request.domain for request in next(inquiry)]
    with pytest.raises(StopIteration) as end:
        inquiry.send([StateResponse("", "", QUESTIONS.parse(g, answers.get(g.slots[0].name, "none"))) for g in groups])
    return end.value.value


def test_every_slot_is_asked_about_whatever_was_said_with_the_latest_two_exchanges_as_they_were_written():
    history = History([Turn("", "Hi"), Turn("Yes?", "A HOTEL ."), Turn("When?", "At 5pm")])
    shown = "System: Yes? User: A HOTEL . System: When? User: At 5pm What is the"
    assert [QUESTIONS.prompt(request.domain, request.history) for request in next(QUESTIONS.ask(HOTEL, history))] == [
        f"{shown} name of the hotel (Which hotel)?",
        f"{shown} area of the hotel? (centre or North)",
        f"{shown} people of the hotel?",
        f"{shown} with of the hotel?",
    ]


@pytest.mark.parametrize(
    ("user", "before", "after", "targets"),
    [
        ("The Acorn, up top.", {}, {"name": "acorn", "area": "North"}, {"name": "Acorn", "area": "North"}),
        ("Anywhere.", {"name": "acorn"}, {"name": "acorn", "area": "dontcare"}, {"area": "dontcare"}),
        ("Not that one.", {"name": "acorn"}, {}, {"name": "removed"}),
        ("Al and Bo.", {}, {"with": ["Al", "Bo"]}, {"with": "Al | Bo"}),
        ("The usual.", {}, {"name": "acorn"}, {"name": None}),
    ],
)
def test_training_teaches_what_the_turn_changes(user, before, after, targets):
    dialogue = Dialogue("d", ("hotel",), (Turn("", "Hi", {"hotel": before}), Turn("", user, {"hotel": after})))
    answers = {row.slots[0]: row.answer for row in QUESTIONS.rows(Example(dialogue, 1, HOTEL))}
    assert answers == {slot: answer for slot, answer in (dict.fromkeys(SLOTS, "none") | targets).items() if answer}


@pytest.mark.parametrize(
    ("answers", "changes"),
    [
        ({"name": "café zoë", "area": "north"}, {"name": "Café Zoë", "area": "North"}),
        ({"name": "Cafe Zoe", "area": "northern"}, {}),
        ({"name": "Old Inn"}, {}),
        ({"name": "removed", "area": "dontcare"}, {"name": "", "area": "dontcare"}),
        ({"people": "two"}, {"people": "2"}),
        ({"people": "2 or 3"}, {"people": "2 or 3"}),
        ({"with": "al | Cy | Bo"}, {"with": ["Al", "Bo"]}),
    ],
    ids=str,
)
def test_an_answer_is_held_to_the_shown_turns_or_the_list_and_never_to_a_near_miss(answers, changes):
    assert reading_of(answers, "Fine, with Al and Bo.").state == changes


def test_the_changes_add_up():
    before = Reading({"name": "Acorn", "area": "North", "people": "2"})
    assert QUESTIONS.update(before, Reading({"name": "", "area": "centre"})).state == {"area": "centre", "people": "2"}
