"""Live dialogues: the application's own values, dates, and saving."""

import copy
import json
import sys
from datetime import date, time

import pytest
from support.desks import ANSWERS, DESK, SLOTS
from support.plain import plain_model
from support.scripted import by_turn, scripted_tracker
from support.servers import serving

from dst_it import Schema, Tracker, UserError


@pytest.fixture(scope="module")
def tracker(tiny):
    return scripted_tracker(plain_model(tiny()), by_turn(ANSWERS))


@pytest.fixture(scope="module")
def restating():
    """A server in the compact format, and a list whose last item is the whole state that it answers with."""
    answers = []
    with serving(lambda *_: (200, {"choices": [{"message": {"content": answers[-1]}}]})) as url:
        yield url, answers


def towns(states):
    return [state.get("desk", {}).get("town") for state in states]


def test_a_set_value_holds_until_the_user_changes_it(tracker):
    live = tracker.live(DESK)
    assert live.set("desk", "town", "Ghent") == {"desk": {"town": "Ghent"}}
    state = live.add("Two oak desks.")
    assert state == {"desk": {"town": "Ghent", "count": "2", "colour": "oak"}} and state.confidence["desk"]["town"] == 1
    steps = [
        live.add("To Bruges."),
        live.set("Desk", "TOWN", "Ghent"),
        live.add("Hm."),
        live.add("I said Bruges."),
        live.clear("desk", "town"),
        live.add("Hm."),
        live.set("desk", "town", "Ghent"),
        live.add("Forget the town."),
    ]
    assert towns(steps) == ["Bruges", "Ghent", "Ghent", "Bruges", None, None, "Ghent", None]
    assert live.clear("desk") == {} == live.add("Hm.")


@pytest.mark.parametrize(
    ("history", "after_forgetting"), [("full", None), ("previous-state", None), ("recent-2", "Ghent")]
)
def test_it_holds_against_a_model_that_restates_the_whole_state(restating, history, after_forgetting):
    url, answers = restating
    tracker, schema = Tracker.from_endpoint(url, "any", history=history), Schema.from_dict({"desk": {"town": "where"}})
    live = tracker.live(schema)

    def add(user, restated):
        nonlocal live
        answers.append(f"town: {restated}")
        live = tracker.live(schema, live.to_json())
        return live.add(user)

    live.set("desk", "town", "Ghent")
    assert towns([add("A desk.", "none"), add("To Bruges.", "Bruges")]) == ["Ghent", "Bruges"]
    live.set("desk", "town", "Ghent")
    assert towns([add("Hm.", "Bruges"), add("No, Liège.", "Liège")]) == ["Ghent", "Liège"]
    live.clear("desk", "town")
    assert towns([add("Hm.", "Liège"), add("Liège, I said.", "Liège")]) == [None, "Liège"]
    live.set("desk", "town", "Ghent")
    assert towns([add("Never mind where.", "none")]) == [after_forgetting]


@pytest.mark.parametrize(
    ("slot", "given", "held", "argument"),
    [
        ("colour", " white ", "White", "White"),
        ("count", 2, "2", 2),
        ("count", 1e-7, "0.0000001", 1e-7),
        ("count", "two", "2", 2),
        ("assembly", False, "false", False),
        ("day", date(2027, 3, 25), "2027-03-25", "2027-03-25"),
        ("day", "next Friday", "next Friday", "next Friday"),
        ("hour", time(9, 30), "09:30", "09:30"),
        ("extras", ("Lamp", "lamp", "drawer"), ["lamp", "drawer"], ["lamp", "drawer"]),
        ("extras", "lamp", ["lamp"], ["lamp"]),
        ("legs", 2, "long", 2),
        ("town", 9000, "9000", "9000"),
        ("count", "don't care", "dontcare", None),
    ],
)
def test_a_set_value_gets_the_schemas_spelling_and_comes_back_typed(tracker, slot, given, held, argument):
    state = tracker.live(DESK).set("desk", slot, given)
    assert state == {"desk": {slot: held}} and state.arguments("desk").get(slot) == argument


@pytest.mark.parametrize(
    ("domain", "slot", "given", "cause"),
    [
        ("dsk", "town", "Ghent", 'did you mean "desk"'),
        ("desk", "color", "oak", 'did you mean "colour"'),
        ("desk", "colour", "red", "choose from oak, White"),
        ("desk", "legs", True, "not an allowed value"),
        ("desk", "count", "lots", "is a number"),
        ("desk", "count", float("nan"), "one text or number"),
        ("desk", "day", "soon", "is a date"),
        ("desk", "town", ["Ghent"], "one text"),
        ("desk", "extras", ["lamp", "dontcare"], "among other values"),
    ],
)
def test_a_value_that_the_slot_cannot_have_is_refused(tracker, domain, slot, given, cause):
    live = tracker.live(DESK)
    with pytest.raises(UserError, match=cause):
        live.set(domain, slot, given)
    assert live.state == {}


def test_a_state_gives_a_tools_arguments_and_what_is_missing(tracker):
    empty, state = tracker.track([{"user": "Hello."}, {"user": "Two oak desks, and assemble them."}], DESK)
    assert (empty.arguments("desk"), empty.missing("desk")) == ({}, ["town", "count"])
    assert copy.deepcopy(state).arguments("Desk") == {"colour": "oak", "count": 2, "assembly": True}
    assert state.missing("desk") == ["town"]


def test_today_makes_iso_dates_and_a_date_stays_when_the_day_moves_on(tracker):
    assert tracker.track("For tomorrow.", DESK) == [{"desk": {"day": "tomorrow"}}]
    tracked = tracker.track_batch(["For tomorrow.", "For next Friday."], DESK, today=date(2027, 3, 10))
    assert tracked == [[{"desk": {"day": "2027-03-11"}}], [{"desk": {"day": "2027-03-12"}}]]
    live = tracker.live(DESK, today="2027-03-10")
    assert live.set("desk", "town", "tomorrow") == {"desk": {"town": "tomorrow"}}
    live.add("For tomorrow.")
    assert tracker.live(DESK, live.to_json()).add("For next Friday.")["desk"]["day"] == "2027-03-12"
    later = tracker.live(DESK, live.to_json(), today="2027-03-20")
    assert [later.add(user)["desk"]["day"] for user in ("Hm.", "Make it tomorrow.")] == ["2027-03-11", "2027-03-21"]


def test_the_command_takes_today_and_a_job_continues_only_on_the_same_day(restating, tmp_path, cli):
    url, answers = restating
    answers.append("day: tomorrow")
    schema, chats, out = tmp_path / "schema.yaml", tmp_path / "chats.jsonl", tmp_path / "out.jsonl"
    schema.write_text("desk:\n  slots:\n    day: {type: date}\n")
    chats.write_text('{"turns": [{"user": "Tomorrow."}]}\nbroken\n')
    words = ["track", "any", chats, "--schema", schema, "--endpoint", url, "--out", out, "--today"]
    assert "1 of 2" in cli.fails(*words, "2027-12-31")
    assert json.loads(out.read_text())["state"] == {"day": "2028-01-01"}
    assert "today was '2027-12-31'" in cli.fails(*words, "2028-01-01")
    assert "write it like" in cli.fails(*words, "31/12/2027")


@pytest.mark.parametrize(
    ("model", "options"), [(("llama", "changes", "lines"), {}), ((), {"max_length": 200})], ids=["changes", "compact"]
)
def test_a_dialogue_that_is_saved_and_resumed_at_every_turn_equals_an_unbroken_one(trained, orders, model, options):
    tracker, schema = Tracker.from_pretrained(trained(*model), **options), orders.schema.only("coffee", "pizza")
    turns = [turn for dialogue in orders.dialogues("test", "coffee") for turn in dialogue.turns]
    saved = tracker.live(schema).to_json()
    for turn, expected in zip(turns, tracker.track(turns, schema), strict=True):
        live = tracker.live(schema, saved)
        assert live.to_json() == saved
        assert live.add(turn.user, turn.system) == expected
        assert live.state.confidence["coffee"] == pytest.approx(expected.confidence["coffee"], abs=1e-3)
        saved = live.to_json()
    assert bool(json.loads(saved)["domains"]["coffee"]["dropped"]) == bool(options)


def test_a_dialogue_resumes_only_under_its_own_schema_in_any_order_of_slots(tracker):
    live = tracker.live(DESK)
    live.add("Two oak desks.")
    reordered = Schema.from_dict({"desk": {"slots": dict(reversed(SLOTS.items()))}})
    assert tracker.live(reordered, live.to_json().encode()).state == live.state
    others = {
        '"desk" has changed': {"desk": {"slots": SLOTS | {"colour": ["oak"]}}},
        '"desk" is gone': {"table": {"slots": SLOTS}},
        '"chair" is new': {"desk": {"slots": SLOTS}, "chair": {"slots": SLOTS}},
    }
    for cause, other in others.items():
        with pytest.raises(UserError, match=f"another schema: domain {cause}"):
            tracker.live(Schema.from_dict(other), live.to_json())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "saved in version 2"),
        ('"version":1,', "", "version: Field required"),
        ('"dropped":[]}}}', "", "Invalid JSON"),
        ('"user":"Two oak desks."', '"user":["Two oak desks."]', "turns.0.user"),
        ('"colour":"oak"', '"shade":"oak"', 'no slot "shade"'),
        ('"colour":"oak"', '"colour":["oak"]', "holds a list"),
        ('"dropped":[]', '"dropped":[{"slots":["town"],"turns":1}]', "turns that the dialogue lacks"),
    ],
)
def test_a_damaged_dialogue_is_refused_with_the_place(tracker, old, new, cause):
    live = tracker.live(DESK)
    live.add("Two oak desks.")
    with pytest.raises(UserError, match=cause):
        tracker.live(DESK, live.to_json().replace(old, new))


def test_a_late_turn_makes_no_more_python_calls_than_an_early_one(tiny):
    live = scripted_tracker(plain_model(tiny()), lambda prompt: "no", context=200).live(DESK)

    def calls(turns):
        events, profiler = [], sys.getprofile()
        sys.setprofile(lambda *_: events.append(1))
        for _ in range(turns):
            live.add(f"Remark {len(live.turns):03}.", "Go on.")
        sys.setprofile(profiler)
        return len(events)

    calls(10)
    early, _, late = calls(10), calls(100), calls(10)
    assert late < 1.1 * early
