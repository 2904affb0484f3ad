"""Other tools' predictions, through `dst-it score`."""

import json
import runpy
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Dialogue, Schema, Turn, UserError
from dst_it.corpus import prepare_multiwoz
from dst_it.corpus.prepared import write_corpus
from dst_it.files import write_json, write_jsonl
from dst_it.scoring import judge, read_predictions

CASES = Path(__file__).parents[1] / "cases" / "predictions"
CASE_SCORES = {
    "pred-convlab3.json": 100,
    "pred-icdst-running-log.json": 100,
    "pred-lowercase-ids.jsonl": 100,
    "pred-multiwoz-evaluation.json": 100,
    "pred-official-slot-case-leaveAt.jsonl": 100,
    "pred-one-invented-slot.jsonl": 83.3333,
    "pred-rows.jsonl": 100,
    "pred-t5dst.json": 100,
    "pred-trade-all-prediction.json": 100,
    "pred-whole-states.jsonl": 100,
}

RIDE = {"leaveat": "11:15", "destination": "hobsons house", "departure": "cambridge book and print gallery"}
STAY = {"pricerange": "cheap", "book people": "2", "book day": "monday"}
TRIP = {"day": "friday", "arriveby": "09:00", "book people": "dontcare"}
GOLD = {
    "MUL1122": [{}, {}, {"hotel": STAY}, {"hotel": STAY}, {"hotel": STAY, "taxi": RIDE}, {"hotel": STAY, "taxi": RIDE}],
    "SNG01": [{"train": {"day": "friday"}}, {"train": TRIP}],
    "SNG02": [{"hotel": {"name": "a-and-b"}}, {"hotel": {"name": "a-and-b"}}],
    "SNG03": [{"taxi": {"arriveby": "10:00"}}],
}
PERFECT = {"hotel": 100, "taxi": 100, "train": 100}


def said(name, turn):
    return f"I don't mind saying line {turn} of {name}."


def flat(state):
    return {f"{domain}-{slot}": value for domain, slots in state.items() for slot, value in slots.items()}


def beliefs(state):
    return [f"{name}-{value}" for name, value in flat(state).items()]


def multiwoz_evaluation(states):
    return {name.lower(): [{"response": "ok", "state": state} for state in turns] for name, turns in states.items()}


def trade(states):
    return {
        f"{name}.json": {n: {"pred_bs_ptr": beliefs(state)} for n, state in reversed(list(enumerate(turns)))}
        for name, turns in states.items()
    }


def icdst(states):
    return [
        {"ID": f"{name}.json", "turn_id": n, "pred": flat(state)}
        for name, turns in states.items()
        for n, state in enumerate(turns)
    ]


def convlab(states, said=said):
    """With no ids, in another order than the corpus's, and tokenised otherwise."""
    return [
        {"speaker": "user", "utterance": said(name, n).replace("n't", " n't"), "utt_idx": 2 * n}
        | {"predictions": {"state": state}}
        for name, turns in reversed(states.items())
        for n, state in enumerate(turns)
    ]


def own_rows(states):
    return [
        {"dialogue_id": f"{name.lower()}.JSON", "turn": n, "domain": domain.title(), "state": state.get(domain, {})}
        for name, turns in states.items()
        for n, state in enumerate(turns)
        for domain in sorted({*PERFECT, *state})
    ]


WHOLE_STATE_SHAPES = [multiwoz_evaluation, trade, icdst, convlab]
SHAPES = [*WHOLE_STATE_SHAPES, own_rows]


def edited(name, turn, **domains):
    turns = list(GOLD[name])
    turns[turn] = turns[turn] | domains
    return GOLD | {name: turns}


def only(*names):
    return {name: GOLD[name] for name in names}


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    """A MultiWOZ of four dialogues."""
    folder = tmp_path_factory.mktemp("made-up")
    records = [
        {
            "dial_id": f"{name}.json",
            "domains": list(turns[-1]),
            "turns": [
                {"system": "Yes?", "user": said(name, n), "state": {"slot_values": flat(state)}}
                for n, state in enumerate(turns)
            ],
        }
        for name, turns in GOLD.items()
    ]
    write_json(folder / "test_dials.json", records)
    return prepare_multiwoz(folder / "data", folder / "test_dials.json")


@pytest.fixture
def scored(made_up, tmp_path, cli):
    """scored(content) is each domain's JGA; scored.fails(content) is the refusal."""

    def words(content, *options, corpus=made_up):
        (tmp_path / "run.json").write_text(content if isinstance(content, str) else json.dumps(content, indent=1))
        return "score", tmp_path / "run.json", "--data", corpus.location, "--json", *options

    def run(*arguments, **corpus):
        run.domains = json.loads(cli(*words(*arguments, **corpus)))["domains"]
        return {name: scores["jga"] for name, scores in run.domains.items()}

    run.fails = lambda *arguments, **corpus: cli.fails(*words(*arguments, **corpus))
    return run


@pytest.mark.parametrize(("file", "jga"), CASE_SCORES.items())
def test_each_example_file_gets_its_score_on_a_made_up_multiwoz(made_up, cli, file, jga):
    scores = json.loads(cli("score", CASES / file, "--data", made_up.location, "--limit", 1, "--json"))
    assert list(scores["domains"]) == ["taxi"] and scores["average_jga"] == jga


def test_each_example_file_gets_its_score_on_the_real_multiwoz(multiwoz, cli, monkeypatch):
    monkeypatch.setattr("dst_it.cli.results.load_corpus", lambda _: multiwoz)  # It has been read once already.
    for file, jga in CASE_SCORES.items():
        assert json.loads(cli("score", CASES / file, "--data", "", "--limit", 1, "--json"))["average_jga"] == jga, file


def test_t5dsts_known_score_holds_in_convlabs_shape(real_data, multiwoz, scored):
    states = {}
    for row in read_predictions(real_data / "multiwoz" / "predictions" / "t5dst-taxi-2.1.jsonl.gz"):
        states.setdefault(row.dialogue_id.removesuffix(".json"), []).append({"taxi": row.state})
    turns = {dialogue.id: dialogue.turns for dialogue in multiwoz.split("test")}
    rows = convlab(states, lambda name, n: turns[name][n].user.lower() + ("" if n else " (a mended typo)"))
    assert scored(rows, corpus=multiwoz) == {"taxi": pytest.approx(64.06, abs=0.005)}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_is_scored_domain_by_domain(scored, shape):
    assert scored(shape(edited("SNG02", 1, hotel={"name": "b"}))) == PERFECT | {"hotel": 87.5}
    assert scored(shape(GOLD), "--limit", 1) == PERFECT
    assert scored(shape(GOLD), "--domain", "Taxi") == {"taxi": 100}


@pytest.mark.parametrize("shape", SHAPES)
def test_what_the_protocol_does_not_score_is_passed_over(scored, shape):
    extra = {"hospital": {"department": "ear"}, "bus": {"day": "monday"}, "train": {"day": "monday"}}
    states = edited("SNG03", 0, taxi={"arriveby": "10:00", "leaveat": "none", "departure": "", "car": "not mentioned"})
    states["SNG03"][0] |= extra
    assert scored(shape(states | {"PMUL1455": [{"taxi": RIDE}]})) == PERFECT


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "names",
    [
        ("Day", "arriveBy", "people"),
        ("train-day", "arrive", "bookpeople"),
        ("semi-day", "arrive by", "book-people"),
        ("train_day", "arrive-by", "train-book people"),
    ],
)
def test_other_names_of_multiwozs_slots_are_found(scored, shape, names):
    states = edited("SNG01", 1, train=dict(zip(names, ["friday", "09:00", "do n't care"], strict=True)))
    states["MUL1122"] = [
        *GOLD["MUL1122"][:5],
        {
            "hotel": {"price range": "cheap", "people": "two", "day": "Monday"},
            "taxi": {"leave" if slot == "leaveat" else slot: value for slot, value in RIDE.items()},
        },
    ]
    assert scored(shape(states)) == PERFECT


def test_a_state_in_multiwozs_own_two_parts_is_read(scored):
    parts = {"semi": {"day": "friday", "arriveBy": "09:00"}, "book": {"booked": [{"id": 1}], "people": "dont care"}}
    assert scored(multiwoz_evaluation(edited("SNG01", 1, train=parts))) == PERFECT


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("slot", ["platform", "book day"])
def test_an_invented_slot_makes_its_turn_wrong_in_every_figure(scored, shape, slot):
    assert scored(shape(edited("SNG01", 1, train=TRIP | {slot: "friday"}))) == PERFECT | {"train": 50}
    train = scored.domains["train"]
    assert (train["lenient_jga"], train["slot_f1"]) == (50, 88.8889)  # Four of five values are right, and none missed.
    assert train["slots"][slot] == {"gold": 0, "missed": 0, "invented": 1, "wrong": 0}


def test_an_invented_slot_that_names_no_domain_makes_its_turn_wrong_too(scored):
    rows = icdst(GOLD)
    next(row for row in rows if row["ID"] == "SNG01.json")["pred"]["platform"] = "9"
    assert scored(rows) == PERFECT | {"train": 50}
    assert "name no domain" in scored.fails([row | {"pred": {"day": "friday"}} for row in rows])


def test_a_files_own_gold_states_are_never_scored(scored):
    wrong = edited("SNG03", 0, taxi={"arriveby": "23:00"})
    rows = [row | {"slot_values": row["pred"]} for row in icdst(wrong)]
    assert scored(rows) == PERFECT | {"taxi": 85.7143}
    rows = [
        row | {"state": other["predictions"]["state"]} for row, other in zip(convlab(GOLD), convlab(wrong), strict=True)
    ]
    assert scored(rows) == PERFECT


@pytest.mark.parametrize("shape", SHAPES)
def test_gaps_repeats_and_strangers_are_errors(scored, shape):
    assert "no row for SNG02 turn 1 (hotel)" in scored.fails(shape(GOLD | {"SNG02": GOLD["SNG02"][:1]}))
    assert "no row for SNG02 turn 0 (hotel)" in scored.fails(shape(only("MUL1122", "SNG01", "SNG03")))
    twice = "\n".join(json.dumps(shape(states)) for states in (GOLD, only("SNG03")))
    assert "more than one row for SNG03 turn 0" in scored.fails(twice)
    assert "has no SNG01 turn 2" in scored.fails(shape(GOLD | {"SNG01": [*GOLD["SNG01"], {}]}))


@pytest.mark.parametrize("shape", WHOLE_STATE_SHAPES)
def test_a_run_on_one_domains_dialogues_is_scored_on_that_domain(scored, shape):
    assert scored(shape(only("MUL1122", "SNG03"))) == {"taxi": 100}


@pytest.mark.parametrize("shape", WHOLE_STATE_SHAPES)
def test_a_domain_with_no_prediction_is_not_dropped_from_the_average_unasked(scored, shape):
    silent = shape(GOLD | {"SNG01": [{}, {}]})
    assert "Either nothing was predicted, or only hotel, taxi was tracked" in scored.fails(silent)
    assert scored(silent, "--domain", *PERFECT) == PERFECT | {"train": 0}
    nothing = {name: [{}] * len(turns) for name, turns in GOLD.items()}
    assert scored(shape(nothing)) == {"hotel": 25, "taxi": 57.1429, "train": 0}


def test_convlab_rows_are_found_by_id_or_by_order_and_never_against_their_text(scored):
    in_order = dict(reversed(GOLD.items()))
    assert scored(convlab(in_order, lambda *_: "")) == PERFECT
    assert "are not those of the split's" in scored.fails(convlab(GOLD, lambda *_: ""))
    assert "none of its utterances is in the split" in scored.fails(convlab(in_order, lambda *_: "some other words"))
    rows = convlab(GOLD, lambda name, _: name)
    assert scored([row | {"original_id": row["utterance"] + ".json"} for row in rows]) == PERFECT
    named = zip(convlab(GOLD), rows, strict=True)
    rows = [row | {"dialogue_id": f"multiwoz21-test-{list(GOLD).index(other['utterance'])}"} for row, other in named]
    assert scored([*reversed(rows), {"speaker": "system", "utt_idx": 1}]) == PERFECT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            icdst(edited("SNG03", 0, taxi={"arrive": "10:00", "arriveBy": "11:00"})),
            """SNG03 turn 0: "arriveby" is given as '10:00' by "arrive" and as '11:00' by "arriveBy\"""",
        ),
        ({"sng03": [{"state": {}, "pred_state": {}}]}, 'either "state" or "pred_state" may be the prediction'),
        ({"sng03": [{"response": "ok"}]}, '"sng03" turn 0: has no "state"'),
        ('{"sng03": [{"state": {}}], "sng03": [{"state": {}}]}', 'has "sng03" more than once'),
        ([{"ID": "SNG03", "turn_id": 0, "slot_values": {}}], "item 1: has no 'pred'; expected IC-DST's"),
        ({"SNG03": {"0": {"pred_bs_ptr": ["taxi-10:00"]}}}, 'is not of the form "domain-slot-value"'),
        ([{"ID": "SNG03", "turn_id": 1, "pred": {}}], "count the user's turns alone, from 0"),
        ([{"ID": "SNG99", "turn_id": 0, "pred": {}}], "has no SNG99 turn 0; check --data and --split"),
        ([{"ID": "SNG03", "turn_id": 0, "pred": {"cab-arriveby": "10:00"}}], "has no domain cab"),
        (own_rows(GOLD) + icdst(GOLD), 'only some rows have a "domain"'),
    ],
)
def test_a_file_that_is_broken_or_can_be_read_two_ways_is_refused(scored, content, message):
    assert message in scored.fails(content)


def test_names_on_a_users_own_corpus_are_found_only_where_one_fits(scored, tmp_path):
    schema = Schema.from_dict({"cold-store": {"set-point": {"type": "number"}, "leaveat": "when", "leave_at": "where"}})
    turns = (Turn("", "...", {"cold-store": {"set-point": "-18"}}),)
    dialogues = [Dialogue(name, ("cold-store",), turns) for name in ("ab", "AB")]
    corpus = write_corpus(tmp_path / "own", schema, {"test": dialogues}, name="x", source="x")

    def run(*second, name="AB"):
        return {"ab": {"0": {"pred_bs_ptr": ["cold-store-set-point--18"]}}, name: {"0": {"pred_bs_ptr": second}}}

    assert scored(run("Cold Store-SetPoint--18", "cold-store-leave_at-"), corpus=corpus) == {"cold-store": 100}
    assert scored(run("cold-store-set-point-18"), corpus=corpus) == {"cold-store": 50}
    assert scored(run("cold-store-set-point--18", "cold-store-leave-9"), corpus=corpus) == {"cold-store": 50}
    assert '"Ab" may be "ab" or "AB"' in scored.fails(run(name="Ab"), corpus=corpus)
    assert 'may be "leaveat" or "leave_at"' in scored.fails(run("cold-store-leave at-9"), corpus=corpus)


def test_two_tools_files_are_compared_in_one_report(made_up, tmp_path, cli):
    write_json(tmp_path / "trade.json", trade(edited("SNG01", 1, train=TRIP | {"platform": "9"})))
    write_jsonl(tmp_path / "convlab.jsonl", convlab(GOLD))
    files = [tmp_path / "trade.json", tmp_path / "convlab.jsonl"]
    cli("report", *files, "--data", made_up.location, "--domain", "train", "--out", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert "<b>+50.00</b>" in page and "train-platform" in page and "hotel" not in page


def test_the_evaluation_script_scores_a_file(made_up, monkeypatch, capsys):
    file = str(CASES / "pred-one-invented-slot.jsonl")
    monkeypatch.setattr("dst_it.host.tune_process", lambda **_: None)  # The tests' process is not the script's to tune.
    monkeypatch.setattr("sys.argv", ["jga.py", file, "--data", made_up.location, "--limit", "1"])
    runpy.run_path(str(Path(__file__).parents[2] / "eval" / "jga.py"), run_name="__main__")
    assert "83.33" in capsys.readouterr().out


KEYS = ["dialogue_id", "turn", "domain", "state", "ID", "turn_id", "pred", "utt_idx", "predictions", "pred_bs_ptr"]
WORDS = st.sampled_from([*KEYS, "turns", "0", "sng03", "taxi", "book", "leave", "taxi-leave", "taxi-leave-9", "-"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | st.floats() | WORDS | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=6,
)


@given(st.sampled_from(SHAPES), JSON, st.data())
def test_a_damaged_file_is_judged_or_refused_with_a_user_error(made_up, shape, junk, data):
    root = node = [json.loads(json.dumps(shape(only("MUL1122", "SNG03"))))]
    key = 0
    for _ in range(data.draw(st.integers(0, 5))):
        if isinstance(node[key], dict | list) and node[key]:
            node = node[key]
            key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
    node[key] = junk
    file = Path(made_up.location).with_name("damaged.json")
    file.write_text(json.dumps(root[0]))
    with suppress(UserError):
        turns = judge(read_predictions(file), made_up, "test")
        assert turns and all(turn.leniently_right for turn in turns if turn.right)
