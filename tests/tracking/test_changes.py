"""Tracking in the questions format, which adds up each exchange's changes."""

import pytest
from support.runs import flags

from dst_it import Schema, Tracker, Turn, UserError
from dst_it.prompts import ordered_examples
from dst_it.prompts.formats import Questions
from dst_it.prompts.heard import Thresholds
from dst_it.training import parse_config

EAGER, CAREFUL = Questions(Thresholds(0, 0, 0, 0)), Questions(Thresholds(0.5, 0.5, 0.5, 0.5))


def coffee(demo, test="A"):
    return [e for d in demo.dialogues("test", "coffee") for e in ordered_examples(d, demo.schema["coffee"], test)]


@pytest.mark.parametrize("decoding", ["guided", "free"])
def test_a_tuned_model_learns_the_changes_and_the_tracker_adds_them_up(trained, demo, decoding):
    tracker, examples = Tracker.from_pretrained(trained("t5", "questions"), decoding=decoding), coffee(demo)
    states = [prediction.state for prediction in tracker.predict(examples)]
    found = {(place, *pair) for place, state in enumerate(states) for pair in state.items()}
    gold = {(place, *pair) for place, example in enumerate(examples) for pair in example.gold.items()}
    assert len(found & gold) > len(found | gold) / 2 and {slot for _, slot, _ in found} == {"cup", "drink", "syrup"}
    assert any(value not in examples[place].history.turns[-1].user for place, _, value in found & gold)
    assert tracker.settings["thresholds"] == vars(Thresholds())


@pytest.mark.parametrize(("family", "kind"), [("llama", "chat"), ("t5", "flan"), ("bart", "chat")])
def test_states_depend_on_neither_the_slot_order_the_batch_nor_the_labels(tiny, demo, family, kind):
    tracker = Tracker.from_pretrained(tiny(family, kind), format=EAGER)
    states = [prediction.state for prediction in tracker.predict(coffee(demo))]
    assert any(states) and states == [prediction.state for prediction in tracker.predict(coffee(demo, "B"))]
    alone = []
    for dialogue in demo.dialogues("test", "coffee"):
        live = tracker.live(demo.schema.only("coffee"))
        alone += [live.add(turn.user, turn.system).get("coffee", {}) for turn in dialogue.turns]
    assert alone == states


def test_a_turn_with_nothing_to_ask_keeps_the_state_and_its_confidence(tiny):
    live = Tracker.from_pretrained(tiny("t5"), format=EAGER).live(Schema.from_dict({"tea": {"cup": ["Tall", "Short"]}}))
    assert live.add("Hello.").confidence == {"tea": {"cup": 1.0}}
    first = live.add("A tall one.")
    assert first == {"tea": {"cup": "Tall"}} and 0 < first.confidence["tea"]["cup"] < 1
    first["tea"].clear()
    assert live.add("Thanks.") == {"tea": {"cup": "Tall"}} and live.state.confidence == first.confidence


def test_a_low_threshold_lets_a_value_beat_a_likelier_none(trained):
    schema = Schema.from_dict({"coffee": {"cup": {"description": "size of the cup", "values": ["tall"]}}})

    def cup(format):
        tracker = Tracker.from_pretrained(trained("t5", "questions"), format=format)
        (state,) = tracker.track([Turn("", "Whatever.")], schema)
        return state.get("coffee"), state.confidence["coffee"]["cup"]

    (eager, low), (careful, high) = cup(EAGER), cup(CAREFUL)
    assert (eager, careful) == ({"cup": "dontcare"}, None) and low + high == pytest.approx(1, abs=0.05)


def test_a_view_of_the_history_is_refused(tiny, tmp_path):
    with pytest.raises(UserError, match="takes no recent-2 history"):
        Tracker.from_pretrained(tiny(), format="questions", history="recent-2")
    with pytest.raises(UserError, match="takes no previous-state history"):
        parse_config(flags(tiny(), tmp_path, format="questions", history="previous-state"))
