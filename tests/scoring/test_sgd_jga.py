import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it.corpus import Dialogue, Schema, Turn, prepare_sgd
from dst_it.corpus.prepared import write_corpus
from dst_it.files import write_jsonl
from dst_it.scoring import Prediction, judge, score, scores_table
from dst_it.scoring.sgd import frame_score, token_sort_ratio

SCHEMA = Schema.from_dict({"Cabs_1": {"to": "Where to", "size": ["van", "vans"]}, "Pets_1": {"name": "Its name"}})
CAB = {"Cabs_1": {"to": "San Francisco", "size": "van"}}
TURNS = (
    Turn("", "A van to SF.", CAB, {"Cabs_1": {"to": ["SF"]}}, ("Cabs_1",)),
    Turn("", "And Rex.", CAB | {"Pets_1": {"name": "Rex"}}, {}, ("Pets_1",)),
)
SGD = {"seen": ["Cabs_1"], "unseen": ["Pets_1"], "metrics": ["sgd_jga"]}


def small(folder, turns=TURNS, **manifest):
    dialogues = [Dialogue(name, ("Cabs_1", "Pets_1"), turns) for name in "ab"]
    return write_corpus(folder, SCHEMA, {"test": dialogues}, name="x", source="x", **manifest)


def scores_of(corpus, domains, state=lambda turn, domain: {}, limit=None):
    predictions = [
        Prediction(dialogue.id, number, domain, state(turn, domain))
        for domain in domains
        for dialogue in corpus.dialogues("test", domain)
        for number, turn in enumerate(dialogue.turns)
    ]
    return score(judge(predictions, corpus, "test", limit), corpus, "test", limit)


def test_noisy_predictions_get_what_googles_scorer_gives_them(real_data, tmp_path, cli):
    prepare_sgd(tmp_path, real_data / "sgd")
    command = ("score", real_data / "sgd-noisy-predictions.jsonl.gz", "--data", tmp_path)
    scores = json.loads(cli(*command, "--json"))
    assert scores["sgd_jga"] == pytest.approx({"all": 86.28, "seen": 86.99, "unseen": 85.69}, abs=0.005)
    assert all(low < scores["sgd_jga"][group] < high for group, (low, high) in scores["sgd_jga_interval"].items())
    assert "SGD's official JGA: all 86.28 (" in (shown := cli(*command)) and "frames" not in shown


@pytest.mark.parametrize(("source", "floor"), [("sgd", 10.76), ("sgd-large", 10.41)])
def test_predicting_nothing_gets_the_known_floor_on_unseen_services(real_data, tmp_path, source, floor):
    (tmp_path / "source/train").mkdir(parents=True)
    (tmp_path / "source/test").mkdir()
    for path in [real_data / source / "train/schema.json.gz", *(real_data / source / "test").iterdir()]:
        (tmp_path / "source" / path.parent.name / path.name).symlink_to(path)
    corpus = prepare_sgd(tmp_path / "out", tmp_path / "source")
    figures = scores_of(corpus, set(corpus.domains_in("test")) & set(corpus.unseen))["sgd_jga"]
    assert figures["unseen"] == pytest.approx(floor, abs=0.005) and figures["seen"] is None


@pytest.mark.parametrize(
    ("predicted", "expected"),
    [
        ({"to": "francisco, SAN", "size": "van"}, 1),
        ({"to": "sf", "size": "van"}, 1),
        ({"to": "Francisco", "size": "van"}, 0.82),  # 9 letters match, of 13 and 9.
        ({"to": "SF", "size": "vans"}, 0),
        ({"size": "van"}, 0),
        ({"to": "SF", "size": "van", "colour": "red"}, 0),
        ({"to": "SF", "size": "van", "colour": "none"}, 1),
    ],
)
def test_a_frame_is_matched_loosely_on_open_slots_and_exactly_on_categorical_ones(predicted, expected):
    assert frame_score(predicted, TURNS[0], SCHEMA["Cabs_1"]) == expected


@given(st.lists(st.text(max_size=6), max_size=4), st.text(max_size=12))
def test_the_ratio_ignores_the_order_of_words_and_lies_between_0_and_1(words, other):
    assert token_sort_ratio(" ".join(words), ", ".join(reversed(words))) == 1
    assert 0 <= token_sort_ratio(" ".join(words), other) <= 1


def test_a_service_is_not_scored_in_a_turn_where_it_has_no_frame(tmp_path):
    def only_cabs_in_its_own_turn(turn, domain):
        return CAB.get(domain, {}) if domain in turn.frames else {}

    scores = scores_of(small(tmp_path, **SGD), SCHEMA.names, only_cabs_in_its_own_turn)
    assert scores["sgd_jga"] == {"all": 50, "seen": 100, "unseen": 0} and scores["domains"]["Cabs_1"]["jga"] == 50


def test_a_figure_on_some_services_or_dialogues_says_how_many_frames_it_has(tmp_path):
    scores = scores_of(small(tmp_path, **SGD), ["Pets_1"], limit=1)
    assert scores["sgd_jga"] == {"all": 0, "seen": None, "unseen": 0}
    line = "all 0.00 (0.00 to 0.00, on 1 of 4 frames); unseen 0.00 (0.00 to 0.00, on 1 of 2 frames)"
    assert line in scores_table(scores)


def test_sgd_prepared_without_frames_omits_the_figure_and_says_why(tmp_path, cli):
    small(tmp_path / "old", tuple(replace(turn, frames=None) for turn in TURNS), unseen=["Pets_1"])
    write_jsonl(tmp_path / "p.jsonl", [Prediction(name, n, "Pets_1", {}).to_json() for name in "ab" for n in (0, 1)])
    command = ("score", tmp_path / "p.jsonl", "--data", tmp_path / "old")
    assert "sgd_jga" not in json.loads(cli(*command, "--json")) and "`dst-it prepare sgd` again" in cli(*command)


def test_another_corpus_with_frames_says_nothing_about_sgd(tmp_path):
    scores = scores_of(small(tmp_path, unseen=["Pets_1"]), SCHEMA.names)
    assert not [key for key in scores if "sgd" in key] and "SGD" not in scores_table(scores)
