import json

import pytest

from dst_it import Dialogue, Schema, Turn
from dst_it.corpus.prepared import write_corpus
from dst_it.files import write_jsonl
from dst_it.scoring import Prediction, WholeState, read_predictions, score_predictions, scores_table

NORTH, NOON = {"hotel": {"area": "north"}}, {"taxi": {"time": "12:00"}}
GOLD = {"both": [{}, NORTH, NORTH | NOON, NORTH | NOON], "taxi": [NOON, NOON]}
# The hotel is wrong in the third turn, the taxi in the fourth, and a hotel is invented where there is none.
PREDICTED = {"both": [{}, NORTH, NOON, NORTH], "taxi": [NOON, NOON | NORTH]}


@pytest.fixture
def corpus(tmp_path):
    domains = {"both": ("hotel", "taxi"), "taxi": ("taxi",)}
    dialogues = [Dialogue(name, domains[name], tuple(Turn("", "...", state) for state in GOLD[name])) for name in GOLD]
    schema = Schema.from_dict({"hotel": ["area"], "taxi": ["time"]})
    return write_corpus(tmp_path / "data", schema, {"test": dialogues}, name="x", source="x")


def whole_states():
    return [WholeState(name, turn, state) for name, states in PREDICTED.items() for turn, state in enumerate(states)]


def rows():
    turns = whole_states()
    return [Prediction(t.dialogue_id, t.turn, name, t.state.get(name, {})) for t in turns for name in ("hotel", "taxi")]


@pytest.mark.parametrize("predictions", [rows(), whole_states()], ids=["rows", "whole states"])
def test_a_turn_is_right_only_if_every_domain_is_even_one_that_its_dialogue_lacks(corpus, predictions):
    scores = score_predictions(predictions, corpus, "test")
    assert [scores["domains"][name]["jga"] for name in ("hotel", "taxi")] == [75, pytest.approx(500 / 6)]
    assert scores["joint"] == {
        "dialogues": 2,
        "turns": 6,
        "jga": 50,
        "jga_interval": [50, 50],
        "empty_floor": pytest.approx(100 / 6, abs=1e-3),
    }
    assert "at once: 50.00 (50.00 to 50.00), empty floor 16.67, on 6 turns of 2 dialogues" in scores_table(scores)


def test_it_is_omitted_with_the_reason_unless_every_domain_is_predicted_in_every_dialogue(corpus):
    own_domains = [row for row in rows() if (row.dialogue_id, row.domain) != ("taxi", "hotel")]
    scores = score_predictions(own_domains, corpus, "test")
    assert "joint" not in scores and "is omitted: it needs every domain in every dialogue" in scores_table(scores)
    assert "no row for taxi turn 0 (hotel)" in scores["joint_omitted"]
    scores = score_predictions(whole_states(), corpus, "test", domains=["taxi"])
    assert "joint" not in scores and scores["joint_omitted"].endswith("not scored: hotel.")


def test_on_multiwoz_it_has_the_7368_turns_that_papers_count(multiwoz, real_data, cli, tmp_path):
    gold = [
        {"dialogue_id": dialogue.id, "turn": number, "state": turn.state}
        for dialogue in multiwoz.split("test")
        for number, turn in enumerate(dialogue.turns)
    ]
    write_jsonl(tmp_path / "gold.jsonl", gold)
    joint = json.loads(cli("score", tmp_path / "gold.jsonl", "--data", multiwoz.location, "--json"))["joint"]
    assert (joint["dialogues"], joint["turns"], joint["jga"]) == (999, 7368, 100)


def test_eval_asks_every_dialogue_about_every_domain_and_score_agrees(orders, changes_run, cli, tmp_path):
    scope = ["--data", orders.location, "--limit", 2]
    table = cli("eval", changes_run, *scope, "--test", "A", "--joint", "--out", tmp_path)
    scores = json.loads((tmp_path / "test_A/scores.json").read_text())
    assert "JGA over all domains at once: " in table and scores["domains"].keys() == set(orders.schema.names)
    predicted = {row.key: row.state for row in read_predictions(tmp_path / "test_A/predictions.jsonl")}
    right = [
        all(predicted[dialogue.id, number, name] == turn.state.get(name, {}) for name in orders.schema.names)
        for dialogue in orders.dialogues("test", limit=2)
        for number, turn in enumerate(dialogue.turns)
    ]
    assert scores["joint"]["turns"] == len(right)
    assert scores["joint"]["jga"] == pytest.approx(100 * sum(right) / len(right), abs=1e-3)
    assert json.loads(cli("score", tmp_path / "test_A/predictions.jsonl", *scope, "--json"))["joint"] == scores["joint"]
    assert "other settings" in cli.fails("eval", changes_run, *scope, "--test", "A", "--out", tmp_path)
