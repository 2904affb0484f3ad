"""Explanations: the turn and the words that set each slot, and the runner-up."""

import io
import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.desks import ANSWERS, DESK
from support.plain import plain_model
from support.scripted import ScriptedDecoder, by_turn, scripted_tracker
from support.servers import serving

from dst_it import Schema, Tracker, Turn
from dst_it.files import write_json, write_jsonl
from dst_it.prompts import Reading, get_format, ordered_examples
from dst_it.prompts.history import History
from dst_it.prompts.lines import find_span
from dst_it.prompts.requests import Decision, RunnerUp, StateResponse
from dst_it.scoring import read_predictions
from dst_it.scoring.explanation import Explanation, Words

SCRIPT = ANSWERS | {
    "Two oak": {
        "count": {'" two"': 0.8, "none": 0.15, "any": 0.05},
        "colour": {'" oak"': 0.6, '" White"': 0.3, "none": 0.1},
    },
    "please do": {"town": '" New Ghent"', "assembly": {'" yes"': 0.7, '" no"': 0.3}},
    "first place": {"town": '" New Ghent"'},
    "my wife": {"count": '" 2"'},
    "the pale one": {"colour": '" White"'},
    "Anywhere": {"town": {"any": 0.7, '" Bruges"': 0.2, "none": 0.1}},
    "a lamp": {"extras": '" lamp"'},
    "a drawer": {"extras": '" lamp" and " drawer"'},
}


@pytest.fixture(scope="module")
def tracker(tiny):
    return scripted_tracker(plain_model(tiny()), by_turn(SCRIPT))


def explained(tracker, *turns):
    turns = [Turn(*turn) if isinstance(turn, tuple) else Turn("", turn) for turn in turns]
    return tracker.track(turns, DESK, explain=True)[-1].explanation.get("desk", {})


def test_a_slot_keeps_the_turn_words_confidence_and_runner_up_that_set_it(tracker):
    assert explained(tracker, "Hello.", "Two oak desks.", "Hm.") == {
        "count": Explanation(1, (Words(1, "user", "Two", (0, 3)),), 0.8, RunnerUp("unchanged", 0.15)),
        "colour": Explanation(1, (Words(1, "user", "oak", (4, 7)),), 0.9, RunnerUp("value", 0.3, "White")),
    }
    assert explained(tracker, "To Bruges.", "Forget the town.") == {}
    assert explained(tracker, "To Bruges.", "Anywhere.")["town"].runner_up == RunnerUp("value", 0.2)
    assert explained(tracker, ("To New Ghent?", "Yes, please do."))["assembly"].runner_up == RunnerUp(
        "value", 0.3, "false"
    )


@pytest.mark.parametrize(
    ("turns", "slot", "words"),
    [
        ([("To New Ghent?", "Yes, please do.")], "town", [Words(0, "system", "New Ghent", (3, 12))]),
        (["I am in New Ghent.", "Hm.", "The first place."], "town", [Words(0, "user", "New Ghent", (8, 17))]),
        ([("To New Ghent?", "Yes, please do.")], "assembly", [Words(0, "user", "Yes, please do.")]),
        (["I have 2 rooms.", "For me and my wife."], "count", [Words(1, "user", "For me and my wife.")]),
        ([("Oak or White?", "Oh, the pale one.")], "colour", [Words(0, "user", "Oh, the pale one.")]),
        (["Anywhere."], "town", [Words(0, "user", "Anywhere.")]),
        (["a lamp", "a drawer"], "extras", [Words(0, "user", "lamp", (2, 6)), Words(1, "user", "drawer", (2, 8))]),
    ],
)
def test_the_words_are_the_value_where_it_was_said_and_else_the_users_utterance(tracker, turns, slot, words):
    explanation = explained(tracker, *turns)[slot]
    assert explanation.turn == len(turns) - 1 and list(explanation.words) == words


@given(st.text(" \t\n\N{NO-BREAK SPACE}éİ😀.", max_size=8), st.text(" \n\N{EM SPACE}", min_size=1, max_size=3))
def test_a_span_counts_the_utterances_own_characters(before, gap):
    start = len(before) + 1
    assert find_span(f"{before} NEW{gap}york, New Yorker", "new york") == (start, start + 7 + len(gap))


def test_a_live_dialogue_explains_as_track_does_across_saving_and_a_change_of_day(tracker):
    turns = ["Two oak desks.", "Bring them tomorrow.", "To Bruges."]
    live = tracker.live(DESK, today="2027-03-10", explain=True)
    for user in turns:
        live.add(user)
        live = tracker.live(DESK, live.to_json(), today="2027-03-11", explain=True)
    assert live.state.explanation["desk"] == explained(tracker, *turns)
    live.clear("desk")
    told = {"confidence": 1.0, "by_application": True}
    assert [why.to_json() for why in live.set("desk", "town", "Ghent").explanation["desk"].values()] == [told]
    assert live.add("No, Bruges.").explanation["desk"]["town"].turn == 3


def test_turns_that_were_not_explained_leave_no_stale_explanation(tracker):
    live = tracker.live(DESK, explain=True)
    live.add("Two oak desks.")
    live = tracker.live(DESK, live.to_json())
    assert live.add("A few.").explanation == {} and "explanation" not in live.to_json()
    live = tracker.live(DESK, live.to_json(), explain=True)
    assert live.add("Hm.").explanation["desk"]["count"].to_json() == {"confidence": 1.0}


def test_the_command_adds_only_an_explanation_to_each_row(tracker, tmp_path, cli, monkeypatch):
    monkeypatch.setattr("dst_it.cli.tracking.load_tracker", lambda _: tracker)
    write_json(tmp_path / "desk.json", DESK.to_json())
    write_jsonl(tmp_path / "in.jsonl", [{"turns": [{"user": "Hello."}, {"user": "Two oak desks."}]}])
    words = ["track", "any", tmp_path / "in.jsonl", "--schema", tmp_path / "desk.json"]
    cli(*words, "--explain", "--out", tmp_path / "out.jsonl")
    assert cli(*words, "--explain") == (tmp_path / "out.jsonl").read_text()
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    first, second = (row.pop("explanation") for row in rows)
    assert rows == [json.loads(line) for line in cli(*words).splitlines()]
    assert rows == [prediction.to_json() for prediction in read_predictions(tmp_path / "out.jsonl")]
    assert first == {} and second["count"] == {
        "turn": 1,
        "words": [{"turn": 1, "speaker": "user", "text": "Two", "span": [0, 3]}],
        "confidence": 0.8,
        "runner_up": {"answer": "unchanged", "probability": 0.15},
    }

    monkeypatch.setattr("sys.stdin", io.StringIO("To Bruges.\n/new\nHello.\nTwo oak desks.\n"))
    assert cli(*words[:2], *words[3:], "--explain").splitlines()[-3:-1] == [
        '  why desk.colour is oak: set at turn 1; user said "oak"; confidence 0.900; runner-up "White" (0.300)',
        '  why desk.count is 2: set at turn 1; user said "Two"; confidence 0.800; runner-up unchanged (0.150)',
    ]


@pytest.mark.parametrize("history", ["full", "previous-state"])
def test_a_server_that_restates_the_state_gives_the_turn_where_a_value_came_in_and_no_odds(history):
    def answer(method, path, headers, body):
        towns = re.findall("Ghent|Bruges", json.loads(body)["messages"][0]["content"])
        return 200, {"choices": [{"message": {"content": f"town: {towns[-1]}"}}]}

    turns = [Turn("", user) for user in ("Ghent.", "No, Bruges.", "Bruges is lovely.")]
    with serving(answer) as url:
        tracker = Tracker.from_endpoint(url, "any", history=history)
        states = tracker.track(turns, Schema.from_dict({"desk": {"town": "where"}}), explain=True)
    assert states[-1].explanation == {"desk": {"town": Explanation(1, (Words(1, "user", "Bruges", (4, 10)),))}}


@pytest.mark.parametrize(
    ("second", "meant"),
    [("", RunnerUp("unchanged", 0.2)), ("removed", RunnerUp("empty", 0.2)), ("oak", RunnerUp("value", 0.2, "oak"))],
)
def test_in_questions_an_empty_runner_up_changes_nothing(second, meant):
    inquiry = get_format("questions").ask(
        Schema.from_dict({"desk": {"colour": ["oak", "White"]}})["desk"], History([Turn("", "Hm.")])
    )
    next(inquiry)
    reading = Reading({"colour": "White"}, decisions={"colour": Decision("White", RunnerUp.of(second, 0.2))})
    with pytest.raises(StopIteration) as end:
        inquiry.send([StateResponse("", "", reading)])
    assert end.value.value.decisions["colour"].runner_up == meant


@pytest.mark.parametrize(
    ("family", "kind", "format"),
    [("llama", "lines", "changes"), ("llama", "chat", "compact"), ("t5", "chat", "questions")],
)
def test_explaining_changes_no_prediction_and_feeds_the_model_nothing_more(tiny, orders, family, kind, format):
    (dialogue,) = orders.dialogues("test", "coffee", 1)
    domain = Schema.from_dict({"coffee": {"cup": ["short", "tall", "grande"], "day": ["Monday", "Friday"]}})["coffee"]
    examples = ordered_examples(dialogue, domain)
    plain, explaining = (Tracker.from_pretrained(tiny(family, kind), format=format) for _ in range(2))
    predictions = list(explaining.predict(examples, explain=True))
    assert [replace(prediction, explanation=None) for prediction in predictions] == list(plain.predict(examples))
    assert explaining.backend.decoder.counts == plain.backend.decoder.counts
    assert all(prediction.explanation.keys() == prediction.state.keys() for prediction in predictions)


class GuidedScript(ScriptedDecoder):
    """`script` is the values that the model wants for a prompt's one slot, with their probabilities."""

    def finished(self, answer):
        wishes = {self.prompt_tokenizer.piece(f" {value}\n"): share for value, share in self.script.items()}
        while not answer.done:
            answer.step(self.scorer(self.logits(wishes, answer.value))[0])
        return answer


@pytest.mark.parametrize(
    ("wishes", "runner_up"),
    [
        ({"tall": 0.5, "none": 0.2, "short": 0.15, "Short": 0.15}, RunnerUp("value", 0.3, "short")),
        ({"tall": 0.5, "Tall": 0.3, "none": 0.2}, RunnerUp("empty", 0.2)),
    ],
)
def test_a_guided_runner_up_is_the_next_allowed_value_in_all_its_spellings(tiny, wishes, runner_up):
    tracker = Tracker.from_pretrained(tiny(), format="compact")
    backend = tracker.backend
    backend.decoder = GuidedScript(wishes, backend.prompt_tokenizer, backend.scorer)
    (state,) = tracker.track("A tall one.", Schema.from_dict({"coffee": {"cup": ["short", "tall"]}}), explain=True)
    assert state.explanation["coffee"]["cup"] == Explanation(0, (Words(0, "user", "tall", (2, 6)),), 0.5, runner_up)
