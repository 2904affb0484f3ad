import json
import subprocess
import sys

import numpy as np
import pytest

from dst_it import Dialogue, Schema, Turn, UserError
from dst_it.corpus import prepare_multiwoz
from dst_it.corpus.prepared import write_corpus
from dst_it.scoring import JGA_METRIC, Judged, Prediction, judge, normalise, paired_difference, score
from dst_it.scoring.bootstrap import interval, resampled
from dst_it.scoring.values import Matcher

GOLD = [{}, {"area": "north"}, {"area": "north", "name": "the acorn"}, {"area": "dontcare", "name": "the acorn"}]


@pytest.fixture
def corpus(tmp_path):
    dialogue = Dialogue("D", ("hotel",), tuple(Turn("", "...", {"hotel": state}) for state in GOLD))
    schema = Schema.from_dict({"hotel": ["area", "name"]})
    return write_corpus(tmp_path / "data", schema, {"test": [dialogue]}, name="x", source="x", matching="multiwoz")


def rows(*states, **extra):
    return [Prediction("D", turn, "hotel", state, **extra) for turn, state in enumerate(states)]


def test_scores_of_a_worked_example(corpus):
    predicted = rows(
        {"name": "x"}, {"area": "North", "name": "none"}, {"area": "north", "name": "acorn"}, {"name": "the acorn"}
    )
    hotel = score(judge(predicted, corpus, "test"), corpus, "test")["domains"]["hotel"]
    assert (hotel["jga"], hotel["lenient_jga"], hotel["empty_floor"], hotel["mismatch_ratio"]) == (25, 50, 25, None)
    assert hotel["slot_f1"] == 60  # Three of five predicted values are right, and three of five gold ones found.
    assert hotel["slots"] == {
        "area": {"gold": 3, "missed": 1, "invented": 0, "wrong": 0},
        "name": {"gold": 2, "missed": 0, "invented": 1, "wrong": 1},
    }


def test_an_unparsable_answer_is_counted_and_its_turn_still_scored(corpus):
    predicted = [*rows(*GOLD[:3], mismatch=False), Prediction("D", 3, "hotel", {}, mismatch=True, unparsable=True)]
    hotel = score(judge(predicted, corpus, "test"), corpus, "test")["domains"]["hotel"]
    assert (hotel["turns"], hotel["jga"], hotel["unparsable"], hotel["mismatch_ratio"]) == (4, 75, 1, 25)


def test_a_right_state_with_the_wrong_number_of_slots_counts_in_jga_and_not_in_well_formed_jga(corpus):
    predicted = [*rows(*GOLD[:3], mismatch=False), Prediction("D", 3, "hotel", GOLD[3], mismatch=True)]
    hotel = score(judge(predicted, corpus, "test"), corpus, "test")["domains"]["hotel"]
    assert (hotel["jga"], hotel["well_formed_jga"]) == (100, 75)


@pytest.mark.parametrize(
    ("predicted", "message"),
    [
        (rows(*GOLD) + rows({}), r"more than one row for D turn 0 \(hotel\)"),
        (rows(*GOLD[:2]), r"no row for D turn 2 \(hotel\), D turn 3 \(hotel\)"),
        (rows(*GOLD, {}), r"test split has no D turn 4"),
        ([Prediction("D", 0, "inn", {})], "has no domain inn, only hotel"),
    ],
)
def test_repeated_missing_and_unknown_rows_are_named(corpus, predicted, message):
    with pytest.raises(UserError, match=message):
        judge(predicted, corpus, "test")


@pytest.mark.parametrize(
    ("written", "normal"),
    [
        ("Alexander B&B", "alexander bed and breakfast"),
        ("a-and-b's (guest) house", "a and b s guest house"),
        ("restaurant one seven", "restaurant 17"),
        ("10 : 30", "10:30"),
        ("Don't care", "dontcare"),
        ("do n't care", "dontcare"),
        ("not mentioned", ""),
    ],
)
def test_values_are_normalised_as_the_protocol_says(written, normal):
    assert normalise(written) == normal


@pytest.mark.parametrize(
    ("ours", "gold"), [("guest house", "guesthouse"), ("5 pm", "17:00"), ("9.30", "09:30"), ("b", "a|b")]
)
def test_only_the_lenient_score_forgives_spelling(ours, gold):
    dialogue = Dialogue("D", ("hotel",), (Turn("", "...", {"hotel": {"s": gold}}),))
    close, other = (Judged(dialogue, *rows({"s": value}), Matcher("multiwoz")) for value in (ours, "5 am"))
    assert close.leniently_right and not close.right and not other.leniently_right


def test_the_interval_resamples_dialogues_and_not_turns():
    low, high = interval((f"d{i}", "hotel", i % 2) for i in range(100) for _ in range(10))
    assert low == pytest.approx(50 - 9.8, abs=1.3) and high == pytest.approx(50 + 9.8, abs=1.3)  # 1.96 * 50 / 100**0.5


def test_resamples_equal_those_of_a_plain_loop_over_drawn_dialogues():
    dialogues = [
        [(f"d{n:02}", "ab"[k], n * k % 3 / 2) for k in range(1 + (n % 8 == 0))] * (1 + n % 3) for n in range(41)
    ]
    rng, expected = np.random.default_rng(0), []
    for _ in range(2000):
        drawn = [turn for n in rng.integers(41, size=41) for turn in dialogues[n]]
        groups = [[value for _, domain, value in drawn if domain == name] for name in "ab"]
        means = [sum(group) / len(group) for group in groups if group]
        expected.append(sum(means) / len(means))
    assert np.allclose(resampled(turn for dialogue in dialogues for turn in dialogue), expected)


def test_a_paired_interval_cancels_what_two_runs_share(orders):
    turns = [
        (d.id, n, turn.state.get("pizza", {}))
        for d in orders.dialogues("test", "pizza")
        for n, turn in enumerate(d.turns)
    ]
    half = judge(
        [Prediction(name, n, "pizza", gold if name[-1] < "5" else {}) for name, n, gold in turns], orders, "test"
    )
    perfect = judge([Prediction(name, n, "pizza", gold) for name, n, gold in turns], orders, "test")
    assert paired_difference(half, half) == {"difference": 0, "interval": [0, 0]}
    gain = paired_difference(half, perfect)
    assert 0 < gain["interval"][0] < gain["difference"] < gain["interval"][1]


def test_jga_loads_as_a_local_evaluate_metric():
    import evaluate

    result = evaluate.load(JGA_METRIC).compute(predictions=[{}, {"area": "North"}, {}, {"name": "x"}], references=GOLD)
    assert result == {"jga": 50, "empty_floor": 25}


def test_perfect_predictions_score_100_above_the_published_floors(real_data, multiwoz, cli):
    file = real_data / "multiwoz" / "predictions" / "perfect-2.1.jsonl.gz"
    scores = json.loads(cli("score", file, "--data", multiwoz.location, "--json"))
    floors = {name: round(domain["empty_floor"], 2) for name, domain in scores["domains"].items()}
    assert floors == {"attraction": 22.48, "hotel": 19.51, "restaurant": 15.81, "taxi": 59.35, "train": 22.77}
    assert {domain["jga"] for domain in scores["domains"].values()} == {100} and scores["average_jga"] == 100
    assert round(scores["average_empty_floor"], 2) == 27.98
    sampled = json.loads(cli("score", file, "--data", multiwoz.location, "--json", "--limit", 9))
    assert sampled["limit"] == 9 == sampled["domains"]["taxi"]["dialogues"]


@pytest.mark.parametrize(
    ("file", "jga"),
    [
        ("t5dst-taxi-2.1.jsonl.gz", 64.06),
        ("t5dst-train-2.1.jsonl.gz", 30.13),
        ("t5dst-attraction-2.0.jsonl.gz", 33.47),
        ("t5dst-restaurant-2.0-native.json.gz", 24.89),
    ],
)
def test_t5dst_predictions_get_their_known_scores(real_data, multiwoz, tmp_path, cli, file, jga):
    folder = real_data / "multiwoz"
    corpus = prepare_multiwoz(tmp_path, folder / "MULTIWOZ2.0-dev-test.zip") if "2.0" in file else multiwoz
    scores = json.loads(cli("score", folder / "predictions" / file, "--data", corpus.location, "--json"))
    assert round(scores["average_jga"], 2) == jga


def test_scoring_imports_no_torch(corpus, tmp_path):
    lines = (json.dumps(row.to_json() | {"dialogue_id": "D.json"}) for row in rows(*GOLD))
    (tmp_path / "p.jsonl").write_text("\n".join(lines))
    code = "import sys; from dst_it.cli import main; main(sys.argv[1:]); assert 'torch' not in sys.modules"
    words = [sys.executable, "-c", code, "score", tmp_path / "p.jsonl", "--data", corpus.location]
    assert "100.00" in subprocess.run(words, capture_output=True, text=True, check=True).stdout
