import math

import pytest

from dst_it import Tracker, Turn
from dst_it.corpus import Domain, Slot
from dst_it.prompts import History, ordered_examples
from dst_it.tracking.answers import GuidedAnswer
from dst_it.tracking.questions import Question, Thread
from dst_it.tracking.thresholds import NoneThresholds, Threshold
from dst_it.tracking.vocabulary import Scores

HISTORY = History([Turn("", "Two seats, Thai food near King's, at 8:45. 去北京玩"), Turn("Try Bangkok City.", "Fine.")])


@pytest.mark.parametrize(
    ("value", "admitted"),
    [
        *((value, True) for value in ("thai", "2", "08:45", "kings", "thaifood", "北京", "yes")),
        *((value, False) for value in ("bangkok city", "4", "18:45")),
    ],
)
def test_a_doubtful_value_stays_only_if_the_user_said_it(value, admitted):
    threshold = Threshold(said=0.9, unsaid=0.1)
    assert [threshold.admits(value, none, HISTORY) for none in (0.05, 0.5, 0.95)] == [True, admitted, False]


@pytest.mark.parametrize(
    ("domain", "slot", "value", "none", "expected"),
    [
        ("dinner", "food", "thai", 0.8, {"food": "thai"}),
        ("dinner", "food", "thai", 0.95, {}),
        ("dinner", "name", "thai", 0.8, {}),
        ("dinner", "name", "city", 0.3, {}),
        ("dinner", "name", "city", 0.05, {"name": "city"}),
        ("hotel", "food", "thai", 0.8, {}),
        ("hotel", "name", "city", 0.3, {"name": "city"}),
    ],
)
def test_thresholds_depend_on_what_was_trained(tiny, domain, slot, value, none, expected):
    vocabulary = Tracker.from_pretrained(tiny("t5"), format="questions").backend.vocabulary
    question = Question(Domain(domain, (Slot(slot),)), HISTORY, Thread())
    answer = GuidedAnswer(question, vocabulary, True, NoneThresholds(["hotel"], ["name"], 0.9, 0.5, 0.1))
    first, *rest = vocabulary.value(value)
    if answer.step(Scores(first, math.log(1 - none), math.log(none))) == (vocabulary.none,):
        rest = vocabulary.value("")[1:]
    for token in (*rest, vocabulary.encoder.end):
        answer.step(Scores(token, 0.0, -30.0))
    assert answer.done and answer.reply().parsed.state == expected
    assert answer.confidence[slot] == pytest.approx(1 - none if expected else none)


def test_a_run_gets_thresholds_in_new_domains_alone_unless_they_are_turned_off(trained, demo):
    run = trained("t5", "questions")
    on, off = Tracker.from_pretrained(run), Tracker.from_pretrained(run, thresholds=False)
    assert "none_thresholds" in on.settings and "none_thresholds" not in off.settings
    assert "cup" in on.record["trained_slots"] and "topping" not in on.record["trained_slots"]

    def states(tracker, name):
        examples = [e for d in demo.dialogues("test", name) for e in ordered_examples(d, demo.schema[name])]
        return [prediction.state for prediction in tracker.predict(examples)]

    assert states(on, "coffee") == states(off, "coffee") and states(on, "pizza") != states(off, "pizza")
