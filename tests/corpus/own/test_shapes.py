"""Every shape of file that is read, and the files that were once misread."""

import json
from pathlib import Path

import pytest

from dst_it import Schema, UserError
from dst_it.corpus import SPLITS, load_corpus, prepare_dialogues, read_dialogues
from dst_it.corpus.own.messages import to_turns

CASES = Path(__file__).parents[2] / "cases"
MISREAD = CASES / "misread"
BIKES, PIZZA = (Schema.from_file(MISREAD / name) for name in ("bikes.yaml", "pizza.yaml"))
ORDER = [("", "A large pizza, please."), ("Which topping?", "Olives.")]
BIKE = [("", "A city bike please."), ("For how long?", "2 days.")]
EXAMPLES = sorted(path.name for path in (CASES / "dialogues").iterdir())


def said(turns):
    return [(turn.system, turn.user) for turn in turns]


def states(source, out, **options):
    corpus = prepare_dialogues(out / "data", source, BIKES, held_back=0, **options)
    return [turn.state.get("bike", {}) for dialogue in corpus.split("train") for turn in dialogue.turns]


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_holds_the_same_order(name):
    (dialogue,) = read_dialogues(CASES / "dialogues" / name)
    assert (dialogue.id, said(dialogue.turns)) == ("1", ORDER)


@pytest.mark.parametrize("name", [n for n in EXAMPLES if not n.startswith(("anth", "lang", "openai-", "share"))])
def test_each_labelled_example_holds_the_same_states(name, tmp_path):
    (dialogue,) = prepare_dialogues(tmp_path, CASES / "dialogues" / name, PIZZA).split("train")
    assert [turn.state["pizza"] for turn in dialogue.turns] == [
        {"size": "large"},
        {"size": "large", "topping": "olives"},
    ]


@pytest.mark.parametrize("name", [name for name in EXAMPLES if name.endswith(".jsonl") and name != "rows.jsonl"])
def test_a_tracker_takes_the_same_shapes(name):
    assert said(to_turns(json.loads((CASES / "dialogues" / name).read_text()))) == ORDER


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("user-then-assistant.jsonl", BIKE),
        ("user-then-assistant-labelled.csv", BIKE),
        ("user-then-assistant-helmet.csv", [("", "Yes I want to rent a bike."), ("Do you want a helmet?", "No.")]),
        ("user-column-is-a-name.csv", [("", "A city bike please"), ("For how long?", "2 days")]),
        ("bot-column.csv", [("Do you want a helmet?", "Yes")]),
        ("row-id-and-chat-id.csv", [("", "A city bike"), ("How long?", "For 2 days")]),
        ("csv-system-prompt.csv", [("", "Hello")]),
        ("role-system-is-agent.jsonl", [("", "A bike"), ("Do you want a helmet?", "Yes")]),
        ("nan-from-pandas.jsonl", [("", "A city bike")]),
        ("chat-messages-with-user-id.jsonl", ORDER),
        ("chat-sharegpt.json", ORDER),
        ("chat-langchain-type-human.jsonl", ORDER),
        ("chat-openai-legacy-function-call.jsonl", ORDER),
        ("chat-anthropic-tool-result.jsonl", [ORDER[0], ("Let me look. Which topping?", "Olives.")]),
    ],
)
def test_each_side_gets_its_own_words_in_order(name, turns):
    (dialogue,) = read_dialogues(MISREAD / name)
    assert said(dialogue.turns) == turns


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("user-then-assistant-labelled.csv", [{"kind": "city"}] * 2),
        ("state-column-partly.csv", [{"kind": "city", "days": "2"}, {"kind": "mountain"}]),
        ("nan-from-pandas.jsonl", [{"kind": "city"}]),
        ("excel-time-with-seconds.csv", [{"start": "21:30"}]),
        ("decimal-comma.csv", [{"days": "2.5"}]),
    ],
)
def test_labels_are_read_as_meant(name, expected, tmp_path):
    assert states(MISREAD / name, tmp_path) == expected


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("id-reused.csv", 'line 4: the id "1" comes back .* add a turn column'),
        ("changes-with-one-repeat.csv", "6 of 7 values .* --states changes or --states whole"),
        ("labels-on-some.jsonl", 'line 2, entry 1: no turn of this dialogue has a "state"'),
        ("typed-labels-misread.csv", "line 2: .*spreadsheet error #DIV/0!"),
        ("cp1252-excel.csv", "line 2: not UTF-8 .*--encoding"),
    ],
)
def test_a_file_that_could_be_misread_is_refused(name, message, tmp_path):
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        states(MISREAD / name, tmp_path)


@pytest.mark.parametrize(
    ("line", "value"), list(enumerate([None, "2 weeks", None, "10000", None, "-3", "19:45", "19:30"], 2))
)
def test_a_typed_cell_gives_its_whole_value_or_is_refused(line, value, tmp_path):
    lines = (MISREAD / "typed-labels-misread.csv").read_text("utf-8").splitlines()
    (tmp_path / "one.csv").write_text(f"{lines[0]}\n{lines[line - 1]}\n", "utf-8")
    if value is None:
        with pytest.raises(UserError, match="line 2"):
            states(tmp_path / "one.csv", tmp_path)
    else:
        assert list(states(tmp_path / "one.csv", tmp_path)[0].values()) == [value]


def test_a_named_encoding_is_read(tmp_path, cli):
    words = ["prepare", "dialogues", "--source", MISREAD / "cp1252-excel.csv", "--schema", MISREAD / "bikes.yaml"]
    assert "not a text encoding" in cli.fails(*words, "--encoding", "ansi1", "--out", tmp_path)
    cli(*words, "--encoding", "cp1252", "--out", tmp_path)
    assert load_corpus(tmp_path).split("train")[0].turns[0].state == {"bike": {"pickup": "Café Müller"}}


def test_convlabs_own_splits_are_kept(tmp_path):
    corpus = prepare_dialogues(tmp_path, MISREAD / "convlab-dialogues-data-split.json", PIZZA)
    named = [[dialogue.id.split("-")[1] for dialogue in corpus.split(split)] for split in SPLITS]
    assert named == [["train"] * 4, ["validation"] * 2, ["test"] * 4]


def test_a_schema_that_anchors_multiply_is_read_back(tmp_path):
    schema = Schema.from_file(MISREAD / "schema-shared-by-anchors.yaml")
    prepare_dialogues(tmp_path, [[{"user": "Hi", "state": {"d3": {"s1": "pegtil"}}}]], schema)
    assert (tmp_path / "schema.json").stat().st_size > 2**20
    assert load_corpus(tmp_path).schema == schema
