"""MultiWOZ's rules for values hold on MultiWOZ, and nowhere else."""

import json
from pathlib import Path

import pytest

from dst_it import Dialogue, Schema, Turn
from dst_it.corpus.prepared import write_corpus
from dst_it.files import write_jsonl
from dst_it.scoring import JGA_METRIC, Prediction, judge

CASES = Path(__file__).parents[1] / "cases" / "predictions"
SCHEMA = Schema.from_dict({"form": {"text": "any text", "amount": {"type": "number"}, "at": {"type": "time"}}})


def labelled(folder, gold, matching):
    dialogue = Dialogue("D", ("form",), (Turn("", "...", {"form": gold}),))
    return write_corpus(folder / matching, SCHEMA, {"test": [dialogue]}, name="x", source="x", matching=matching)


def verdicts(folder, ours, gold, matching, slot="text"):
    (turn,) = judge([Prediction("D", 0, "form", {slot: ours})], labelled(folder, {slot: gold}, matching), "test")
    return turn.right, turn.leniently_right


def test_a_wrong_sign_scores_0_on_a_users_own_data(tmp_path, cli):
    source = ["--source", CASES / "temp.csv", "--schema", CASES / "temp.yaml", "--held-back", 0]
    cli("prepare", "dialogues", *source, "--out", tmp_path)
    scores = json.loads(cli("score", CASES / "pred-wrong-sign.jsonl", "--data", tmp_path, "--split", "train", "--json"))
    assert [scores["domains"]["freezer"][key] for key in ("jga", "lenient_jga", "slot_f1")] == [0, 0, 0]


@pytest.mark.parametrize(
    ("ours", "gold"),
    [
        ("18", "-18"),
        ("A", "A-"),
        ("12", "1 2"),
        ("1 Direction", "One Direction"),
        ("bed and breakfast", "B&B"),
        ("Who", "the Who"),
        ("b", "a|b"),
        ("9.30", "0930"),
        ("", "-"),
    ],
)
def test_what_multiwoz_forgives_is_wrong_elsewhere_even_leniently(tmp_path, ours, gold):
    assert verdicts(tmp_path, ours, gold, "multiwoz")[1]
    assert verdicts(tmp_path, ours, gold, "typed") == verdicts(tmp_path, ours, gold, "sgd") == (False, False)


@pytest.mark.parametrize(
    ("slot", "ours", "gold", "expected"),
    [
        ("text", " new\N{NO-BREAK SPACE} YORK", "New York", (True, True)),
        ("text", "cafe\N{COMBINING ACUTE ACCENT}", "CAFÉ", (True, True)),
        ("text", "Don\N{RIGHT SINGLE QUOTATION MARK}t care", "dontcare", (True, True)),
        ("text", "guest house", "guesthouse", (False, True)),
        ("text", "C", "C++", (False, False)),
        ("text", "7 pm", "19:00", (False, False)),
        ("at", "7 pm", "19:00", (True, True)),
        ("amount", "1,200.0", "1200", (True, True)),
        ("amount", "about 18", "about -18", (False, False)),
    ],
)
def test_other_corpora_match_by_type_and_forgive_case_and_spacing(tmp_path, slot, ours, gold, expected):
    assert verdicts(tmp_path, ours, gold, "typed", slot) == expected


def test_the_error_report_follows_the_corpus(tmp_path, cli):
    write_jsonl(tmp_path / "run.jsonl", [Prediction("D", 0, "form", {"text": "18"}).to_json()])
    for matching, errors in [("typed", "wrong"), ("multiwoz", "")]:
        corpus = labelled(tmp_path, {"text": "-18"}, matching)
        cli("report", tmp_path / "run.jsonl", "--data", corpus.location, "--out", tmp_path / f"{matching}.html")
        assert f'"gold":"-18","predicted":["18"],"errors":["{errors}"]' in (tmp_path / f"{matching}.html").read_text()


def test_the_metric_applies_multiwozs_rules_only_when_asked():
    import evaluate

    metric = evaluate.load(JGA_METRIC)
    references = [{"leaveat": "9:00"}, {"leaveat": "9:00"}, {"book people": "2"}, {"day": "friday"}]
    predictions = [{"Leave At": "9:00"}, {"train-leave": "9:00"}, {"book people": "two"}, {"day": "friday", "car": "x"}]
    assert metric.compute(predictions=predictions, references=references)["jga"] == 25
    assert (
        metric.compute(predictions=predictions, references=references, matching="multiwoz", domain="train")["jga"] == 75
    )
