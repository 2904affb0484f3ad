"""Views of the history in training and tracking."""

import json
from dataclasses import replace
from functools import partial

import pytest
from support.runs import flags, train_here

from dst_it import Dialogue, Tracker, Turn
from dst_it.corpus import Domain, Slot
from dst_it.models.state_tokenizer import StateTokenizer
from dst_it.prompts import FORMATS, get_view, ordered_examples
from dst_it.prompts.examples import viewed_for_training

ORDER = Domain("order", (Slot("drink"), Slot("size")))
TURNS = (
    Turn("", "u1", {"order": {"drink": "tea"}}),
    Turn("s2", "u2", {"order": {"drink": "tea", "size": "small"}, "other": {"size": "huge"}}),
    Turn("s3", "u3", {"order": {"drink": "mocha", "size": "small"}}),
)


@pytest.mark.parametrize(
    ("view", "shown"),
    [
        ("none", ["User: u3"]),
        ("recent-1", ["System: s3", "User: u3"]),
        ("Recent 2", ["User: u2", "System: s3", "User: u3"]),
        ("recent-9", ["User: u1", "System: s2", "User: u2", "System: s3", "User: u3"]),
        ("previous-state", ["State so far: drink = tea, size = small", "System: s3", "User: u3"]),
    ],
)
def test_a_view_shows_what_it_is_named_for(view, shown):
    examples = viewed_for_training(ordered_examples(Dialogue("d", ("order",), TURNS), ORDER), get_view(view), None)
    first, _, last = (FORMATS["compact"]().prompt(ORDER, example.history).split("\n")[3:] for example in examples)
    assert last == shown and first == ["State so far: empty"] * (view == "previous-state") + ["User: u1"]


@pytest.fixture(params=["recent-2", "semantic-1", "summary", "previous-state"])
def view(request, bert, tiny):
    return get_view(request.param, [str(bert("encoder"))], str(tiny("bart")))


def test_no_gold_state_reaches_a_prompt_and_batches_equal_single_and_live_dialogues(taught, orders, view):
    tracker, schema = Tracker.from_pretrained(taught(), history=view), orders.schema.only("coffee")
    if view.summarizer:
        tracker.history_models.decoding = replace(tracker.history_models.decoding, max_tokens=4)
    secret = {"coffee": dict.fromkeys(schema["coffee"].slot_names, "GOLD")}
    dialogues = [
        replace(dialogue, turns=tuple(replace(turn, state=secret) for turn in dialogue.turns))
        for dialogue in orders.dialogues("test", "coffee", 3)
    ]
    exchanges = list(tracker.turn_results(e for d in dialogues for e in ordered_examples(d, schema["coffee"], "A")))
    prompts, states = [e.responses[0].prompt for e in exchanges], [e.prediction().state for e in exchanges]
    assert not any("GOLD" in prompt for prompt in prompts) and any(states)
    assert any("Summary so far: " in prompt for prompt in prompts) == bool(view.summarizer)
    for before, exchange, prompt in zip([{}, *states], exchanges, prompts, strict=False):
        if view.kind == "previous-state":
            shown = ", ".join(f"{slot} = {value}" for slot, value in before.items()) if exchange.example.turn else ""
            assert f"\nState so far: {shown or 'empty'}\n" in prompt

    assert [s.get("coffee", {}) for d in dialogues for s in tracker.track(d, schema)] == states
    live = tracker.live(schema)
    lived = [live.add(turn.user, turn.system).get("coffee", {}) for turn in dialogues[0].turns]
    assert lived == states[: len(lived)]


def test_previous_state_batches_one_turn_of_many_dialogues(taught, orders, monkeypatch):
    tracker, sizes = Tracker.from_pretrained(taught(), history="previous-state"), []
    reply, dialogues = tracker.backend.respond, orders.dialogues("test", "coffee", 4)

    def counting(next_request):
        questions = list(iter(next_request, None))
        sizes.append(len(questions))
        return reply(partial(next, iter(questions), None))

    monkeypatch.setattr(tracker.backend, "respond", counting)
    tracker.track_batch(dialogues, orders.schema.only("coffee"))
    lengths = [len(dialogue.turns) for dialogue in dialogues]
    assert sizes == [sum(length > turn for length in lengths) for turn in range(max(lengths))]


def test_a_run_trains_on_gold_states_validates_on_its_own_and_remembers_its_view(
    orders, taught, tmp_path, cli, monkeypatch
):
    trained, encode = [], StateTokenizer.encode
    monkeypatch.setattr(
        StateTokenizer, "encode", lambda self, tree: encode(self, (trained.append(e) or e for e in tree))
    )
    run = train_here(taught(), tmp_path / "run", history="previous-state", eval_strategy="steps")
    assert any(example.history.previous for example in trained)
    for example in trained:
        before = example.dialogue.turns[example.turn - 1].state.get(example.domain.name, {})
        assert example.history.previous == (before if example.turn else {})

    sources = json.loads((run / "dst_it.json").read_text())["trained_domains"]
    scope = ["--data", orders.location, "--split", "validation", "--limit", 1, "--test", "A", "--domain", *sources]
    assert "previous-state history" in cli("eval", run, *scope, "--out", tmp_path / "own")
    scores = json.loads((tmp_path / "own/test_A/scores.json").read_text())
    assert [scores["average_jga"]] == list(json.loads((run / "dst_it.json").read_text())["validation_jga"].values())
    assert "history was" in cli.fails("eval", run, *scope, "--history", "full", "--out", tmp_path / "own")
    assert "history was" in cli.fails("train", *flags(taught(), run, eval_strategy="steps"))
    assert "| History | previous-state |" in (run / "README.md").read_text()


def test_a_semantic_run_brings_its_encoder_to_tracking(tiny, bert, tmp_path):
    run = train_here(tiny("t5"), tmp_path, history="semantic-1", history_encoders=[bert("encoder")], max_steps=1)
    assert Tracker.from_pretrained(run, history="semantic-3").view == get_view("semantic-3", [str(bert("encoder"))])


def test_a_run_and_its_scores_from_before_there_were_views_are_the_full_history(tiny, tmp_path, cli):
    run = train_here(tiny(), tmp_path / "run", max_steps=1)
    for file in (run / "settings.json", run / "dst_it.json"):
        file.write_text(json.dumps({k: v for k, v in json.loads(file.read_text()).items() if "history" not in k}))
    assert "examples in" in cli("train", *flags(tiny(), run, max_steps=1))
    assert "history" not in Tracker.from_pretrained(run).settings
