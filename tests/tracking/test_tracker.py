import io
import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from dst_it import Tracker, UserError
from dst_it.files import read_json, write_json
from dst_it.prompts import History
from dst_it.tracking import evaluate


@pytest.fixture(scope="module")
def tracker(trained):
    return Tracker.from_pretrained(trained())


def as_messages(dialogue):
    messages = [{"role": "system", "content": "You are a waiter."}]
    for turn in dialogue.turns:
        messages += [{"role": "assistant", "content": turn.system}, {"role": "user", "content": turn.user}]
    return messages


def test_messages_batches_threads_and_several_domains_all_equal_track(tracker, orders):
    dialogues, schema = orders.dialogues("test", "coffee"), orders.schema.only("coffee", "repair")
    expected = [tracker.track(dialogue, schema) for dialogue in dialogues]
    assert [len(states) for states in expected] == [len(dialogue.turns) for dialogue in dialogues]
    assert tracker.track_batch([*map(as_messages, dialogues), []], schema) == [*expected, []]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tracker.track, dialogues, [schema] * 4)) == expected
    alone = tracker.track(dialogues[0], schema.only("coffee"))
    assert [state.get("coffee") for state in expected[0]] == [state.get("coffee") for state in alone] and any(alone)
    for state, state_alone in zip(expected[0], alone, strict=True):
        assert state.confidence["coffee"] == pytest.approx(state_alone.confidence["coffee"], abs=1e-3)
        assert {name: set(slots) for name, slots in state.confidence.items()} == {
            domain.name: set(domain.slot_names) for domain in schema.domains
        }


@pytest.mark.parametrize("max_length", [None, 200])
@pytest.mark.parametrize("family", ["llama", "gemma3_text"])
def test_live_mode_equals_track_and_pays_only_for_new_tokens(trained, orders, family, max_length):
    turns = [turn for dialogue in orders.dialogues("test", "coffee") for turn in dialogue.turns]
    schema = orders.schema.only("coffee", "pizza")
    expected = Tracker.from_pretrained(trained(family), max_length=max_length).track(turns, schema)
    tracker = Tracker.from_pretrained(trained(family), max_length=max_length)
    live, counts = tracker.live(schema), tracker.backend.decoder.counts
    assert [live.add(turn.user, turn.system) for turn in turns[:-1]] == expected[:-1]
    before = counts["tokens"]
    assert live.add(turns[-1].user, turns[-1].system) == expected[-1]
    if not max_length:
        assert counts["tokens"] - before < len(
            tracker.backend.prompt_tokenizer.prompt(schema["pizza"], History(turns)).ids
        )


def test_a_refused_turn_leaves_the_live_dialogue_and_the_cache_sound(trained, tracker, orders):
    schema, short = orders.schema.only("coffee"), Tracker.from_pretrained(trained(), max_length=200)
    with pytest.raises(UserError, match="max_length"):
        short.track_batch(["A latte please.", "very " * 300], schema)
    live = short.live(schema)
    with pytest.raises(UserError, match="max_length"):
        live.add("very " * 300)
    state, (expected,) = live.add("A latte please."), tracker.track("A latte please.", schema)
    assert state == expected and state.confidence["coffee"] == pytest.approx(expected.confidence["coffee"], abs=1e-3)


def test_eval_writes_both_tests_and_score_agrees_with_it(orders, trained, tmp_path, cli):
    shown = cli("eval", trained(), "--data", orders.location, "--limit", 5, "--out", tmp_path)
    assert "guided decoding" in shown and "Test_A - Test_B" in shown
    for test in "AB":
        scores = json.loads((tmp_path / f"test_{test}" / "scores.json").read_text())
        again = json.loads(
            cli("score", tmp_path / f"test_{test}/predictions.jsonl", "--data", orders.location, "--limit", 5, "--json")
        )
        assert again.items() <= scores.items() and list(scores["domains"]) == ["pizza"]
        assert (scores["test"], scores["decoding"], scores["limit"]) == (test, "guided", 5) and scores[
            "predict_seconds"
        ] > 0
    assert "limit was 5, is now 6" in cli.fails(
        "eval", trained(), "--data", orders.location, "--limit", 6, "--out", tmp_path
    )


def test_an_interrupted_eval_continues_where_it_stopped(tracker, orders, tmp_path, monkeypatch):
    def states(out):
        return [json.loads(line)["state"] for line in (out / "test_A" / "predictions.jsonl").read_text().splitlines()]

    evaluate(tracker, orders, tmp_path / "unbroken", tests=["A"])
    predict, asked = tracker.turn_results, []

    def interrupted(examples):
        for number, prediction in enumerate(predict(examples)):
            if number == 40:
                raise KeyboardInterrupt
            yield prediction

    monkeypatch.setattr(tracker, "turn_results", interrupted)
    with pytest.raises(KeyboardInterrupt):
        evaluate(tracker, orders, tmp_path / "broken", tests=["A"])
    with (tmp_path / "broken" / "test_A" / "progress-0.jsonl").open("a") as progress:
        progress.write('\n{"seconds": 1, "rows": [{"dialo')
    monkeypatch.setattr(tracker, "turn_results", lambda examples: predict(asked.append(e) or e for e in examples))
    evaluate(tracker, orders, tmp_path / "broken", tests=["A"])
    assert states(tmp_path / "broken") == states(tmp_path / "unbroken")
    assert 36 <= len(states(tmp_path / "broken")) - len(asked) <= 40


def test_an_evaluation_notices_a_changed_base_or_tokenizer_but_not_a_moved_base(trained, taught, orders, tmp_path):
    run, base = shutil.copytree(trained(), tmp_path / "run"), shutil.copytree(taught(), tmp_path / "base")

    def scores(model):
        return evaluate(Tracker.from_pretrained(model), orders, tmp_path / "out", tests=["A"], limit=1).tests

    def edit(file, **changes):
        write_json(file, read_json(file) | changes)

    first = scores(trained())
    edit(run / "adapter_config.json", base_model_name_or_path=str(base))
    assert scores(run) == first
    weights = bytearray((base / "model.safetensors").read_bytes())
    weights[-4] ^= 1
    (base / "model.safetensors").write_bytes(weights)
    with pytest.raises(UserError, match=r"\(base_model was"):
        scores(run)
    edit(run / "tokenizer_config.json", model_max_length=999)
    with pytest.raises(UserError, match="model_files was"):
        scores(run)

    released = read_json(tmp_path / "out" / "evaluation.json")
    del released["model_files"], released["base_model"]
    write_json(tmp_path / "out" / "evaluation.json", released)
    assert scores(trained()) == first


def test_two_evaluations_cannot_share_a_folder_and_none_takes_a_users(tracker, orders, tmp_path, monkeypatch):
    write_json(tmp_path / "evaluation.json", {"model": "mine", "accuracy": 0.9})
    with pytest.raises(UserError, match="already in use"):
        evaluate(tracker, orders, tmp_path)
    assert read_json(tmp_path / "evaluation.json")["accuracy"] == 0.9
    monkeypatch.setattr(tracker, "turn_results", lambda _: evaluate(tracker, orders, tmp_path / "out", limit=2))
    with pytest.raises(UserError, match="another process"):
        evaluate(tracker, orders, tmp_path / "out", limit=1)


def test_typing_turns_shows_the_state_changing(trained, tracker, orders, tmp_path, cli, monkeypatch):
    (tmp_path / "schema.json").write_text(json.dumps(orders.schema.to_json()))
    turns = orders.dialogues("test", "coffee")[0].turns
    typed = "Hello\n/new\n" + "".join(f"System: {turn.system}\n\n{turn.user}\n" for turn in turns)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    lines = cli("track", trained(), "--schema", tmp_path / "schema.json", "--domain", "coffee").splitlines()
    expected = tracker.track(turns, orders.schema.only("coffee"))
    assert [json.loads(line) for line in lines if line.startswith("{")][1:] == expected
    assert all(
        any(line.startswith(f"  coffee.{slot}: ") and line.endswith(value) for line in lines)
        for slot, value in expected[-1]["coffee"].items()
    )
