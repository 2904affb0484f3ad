"""Tracking in the questions format, with a run of this release and with what the one before stored."""

import json
import shutil

import pytest
from support.runs import trainer_of

from dst_it import Schema, Tracker, UserError
from dst_it.corpus import load_corpus
from dst_it.files import read_json, write_json
from dst_it.prompts import ordered_examples


def coffee(orders, test="A"):
    return [e for d in orders.dialogues("test", "coffee") for e in ordered_examples(d, orders.schema["coffee"], test)]


@pytest.mark.parametrize("decoding", ["guided", "free"])
def test_a_tuned_t5_learns_the_changes_and_the_tracker_adds_them_up(trained, orders, decoding, logged):
    tracker, examples = Tracker.from_pretrained(trained("t5", "questions"), decoding=decoding), coffee(orders)
    states = [prediction.state for prediction in tracker.predict(examples)]
    found = {(place, *pair) for place, state in enumerate(states) for pair in state.items()}
    gold = {(place, *pair) for place, example in enumerate(examples) for pair in example.gold.items()}
    assert len(found & gold) > len(found | gold) / 2 and {slot for _, slot, _ in found} == {"cup", "drink", "syrup"}
    assert any(value not in examples[place].history.turns[-1].user for place, _, value in found & gold)
    assert "retrain" not in logged.text


def test_states_depend_on_neither_the_slot_order_the_batch_nor_the_labels(trained, orders):
    tracker = Tracker.from_pretrained(trained("t5", "questions"))
    states = [prediction.state for prediction in tracker.predict(coffee(orders))]
    assert any(states) and states == [prediction.state for prediction in tracker.predict(coffee(orders, "B"))]
    alone = []
    for dialogue in orders.dialogues("test", "coffee"):
        live = tracker.live(orders.schema.only("coffee"))
        alone += [live.add(turn.user, turn.system).get("coffee", {}) for turn in dialogue.turns]
    assert alone == states


def test_a_view_of_the_history_is_refused(tiny, tmp_path):
    with pytest.raises(UserError, match="takes no recent-2 history"):
        Tracker.from_pretrained(tiny(), format="questions", history="recent-2")
    with pytest.raises(UserError, match="takes no previous-state history"):
        trainer_of(tiny(), tmp_path, format="questions", history="previous-state")


@pytest.fixture
def old_run(trained, tmp_path):
    """The rule engine's runs recorded their format by its name alone."""
    run = shutil.copytree(trained("t5", "questions"), tmp_path / "run")
    for file in (run / "dst_it.json", run / "settings.json"):
        write_json(file, read_json(file) | {"format": {"name": "questions"}})
    return run


@pytest.fixture
def old_data(orders, tmp_path):
    data = shutil.copytree(orders.location, tmp_path / "data")
    schema = read_json(data / "schema.json")
    schema["domains"]["coffee"]["keywords"] = ["drink", "something hot"]
    write_json(data / "schema.json", schema)
    return data


@pytest.mark.parametrize("folder", [".", "checkpoint-4"])
def test_an_old_adapter_tracks_one_exchange_at_a_time_and_says_that_it_should_be_retrained(
    old_run, orders, logged, folder
):
    exchanges = list(Tracker.from_pretrained(old_run / folder).turn_results(coffee(orders)))
    assert any(exchange.reading.state for exchange in exchanges) and "retrain it" in logged.text
    assert {reply.prompt.count("User:") for exchange in exchanges for reply in exchange.responses} == {1}


def test_a_stored_schema_with_keywords_opens_whole(old_data, orders):
    assert load_corpus(old_data).schema == Schema.from_file(old_data / "schema.json") == orders.schema


def test_an_old_run_on_a_corpus_with_keywords_still_scores_reports_and_merges(old_run, old_data, tmp_path, cli):
    out, scope = tmp_path / "eval", ["--data", old_data, "--limit", 3]
    cli("eval", old_run, *scope, "--domain", "coffee", "--test", "A", "--out", out)
    thresholds = {"listed": 0.1, "open": 0.2, "offered": 0.7, "generic": 0.9}
    for file in (out / "evaluation.json", out / "test_A" / "scores.json"):
        released = {key: value for key, value in read_json(file).items() if key not in ("model_files", "base_model")}
        write_json(file, released | {"format": {"name": "questions"}, "thresholds": thresholds})
    cli("eval", old_run, *scope, "--domain", "coffee", "--test", "A", "--out", out)
    assert "thresholds was" in cli.fails("eval", old_run, *scope, "--domain", "coffee", "--test", "B", "--out", out)

    stored = read_json(out / "test_A" / "scores.json")
    scores = json.loads(cli("score", out / "test_A" / "predictions.jsonl", *scope, "--json"))
    assert scores["domains"] == stored["domains"] and scores["average_jga"] > 0
    cli("report", out, "--data", old_data, "--out", tmp_path / "report.html")
    assert f"{scores['average_jga']:.2f}" in (tmp_path / "report.html").read_text()
    cli("merge", old_run, "--out", tmp_path / "merged")
    assert Tracker.from_pretrained(tmp_path / "merged").settings["format"] == {"name": "questions", "exchanges": 1}
