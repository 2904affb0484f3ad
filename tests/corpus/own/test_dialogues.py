import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Schema, UserError
from dst_it.corpus import SPLITS, Dialogue, Turn, prepare_dialogues, read_dialogues
from dst_it.corpus.own.messages import to_turns
from dst_it.corpus.own.table import read_csv

SCHEMA = Schema.from_dict({"order": {"size": ["small", "large"], "agent code": ["007", "008"], "note": "free text"}})
FIRST, SECOND = {"size": "large"}, {"size": "large", "agent code": "007", "note": "1.50"}
EXPECTED = Dialogue(
    "d1",
    ("order",),
    (Turn("", "Large, café style", {"order": FIRST}), Turn("More?", "For 007; 1.50", {"order": SECOND})),
)
CLEAN = """dialogue_id,system,user,size,agent code,note
d1,,"Large, café style",large,,
d1,More?,For 007; 1.50,large,007,1.50
"""
MESSAGES = [
    {"role": "system", "content": "You take orders."},
    {"role": "user", "content": [{"type": "text", "text": "Large, café style"}], "state": FIRST},
    {"role": "assistant", "content": "More?"},
    {"role": "User", "content": "For 007; 1.50", "state": {f"order-{slot}": value for slot, value in SECOND.items()}},
    {"role": "assistant", "content": "Thanks."},
]
FILES = {
    "clean.csv": CLEAN,
    "mac.csv": CLEAN.replace("é ", "e\u0301\u00a0").replace("note", "note,Remarks").replace("0\n", "0,check\r"),
    "excel.CSV": "\ufeffsep=;\r\nOur orders;;\r\n;;\r\nDialogue ID; Turn ;System;User;Order.Size;AGENT_CODE;Note;\r\n"
    'd1;2;More?;"For 007; 1.50";LARGE;7;1.50;\r\n;;;;;;;\r\n;1;;Large, café style; large ;;none;\r\n',
    "rows.tsv": "id\tspeaker\ttext\tsize\tagent code\tnote\nd1\tUSER\tLarge, café style\tlarge\nd1\tSYSTEM\tMore?\n"
    "d1\tUSER\tFor 007; 1.50\tlarge\t007\t1.50\n",
    "turns.jsonl": "\n" + json.dumps(EXPECTED.to_json()).replace('"1.50"', "1.50") + "\n\n",
    "messages.json": json.dumps([{"ID": "d1", "Messages": MESSAGES}], indent=2),
}


def prepared(tmp_path, name, text, schema=SCHEMA, **options):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return prepare_dialogues(tmp_path / "out", tmp_path / name, schema, **options)


@pytest.mark.parametrize("name", FILES)
def test_files_as_people_save_them_give_the_same_dialogue(tmp_path, name):
    assert prepared(tmp_path, name, FILES[name]).split("train") == [EXPECTED]
    assert read_dialogues(tmp_path / name)[0].turns == to_turns(MESSAGES)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", CLEAN.replace(",large,007", ",huge,007"), 'line 3: "huge" is not an allowed value of "size"'),
        ("a.csv", CLEAN.replace("note", "notes"), r'line 3: "notes" is not a slot .*did you mean "note"'),
        ("a.csv", CLEAN + "d1,Ok,a, b, c,large,007,x\n", "line 4: a cell lies under no heading"),
        ("a.csv", CLEAN + 'd1,Ok,"unclosed\nd2,,Hi,,,\n', "line 4: not valid CSV"),
        ("a.csv", CLEAN.encode("cp1252"), "line 2: not UTF-8"),
        ("a.csv", "a,b\n1,2\n", "found no header"),
        ("a.csv", "id,user\n1,hello\n", "has no labels"),
        ("a.csv", "user,size\nhello,large\n", "line 1: .*dialogue_id"),
        ("a.csv", "id,user,size\n" + "1,hello,large\n" * 1001, "1,001 turns is over the limit"),
        ("a.jsonl", FILES["turns.jsonl"] + '{"id": "d2", "turns": [}', "line 4: not valid JSON"),
        ("a.jsonl", FILES["turns.jsonl"] * 2, 'line 5, entry 1: the dialogue id "d1" is used twice'),
        ("a.jsonl", '{"messages": [{"role": "narrator", "content": "x"}]}', 'line 1, entry 1: expected a "role"'),
        ("a.jsonl", "[" * 100_000, "nested too deeply"),
        ("a.jsonl", FILES["messages.json"], "its records span several lines"),
        ("a.xlsx", b"PK", "not a whole .xlsx workbook"),
        ("a.ods", b"PK", "save it as .xlsx"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(tmp_path, name, text, message):
    with pytest.raises(UserError, match=f"{name}.*{message}"):
        prepared(tmp_path, name, text)
    assert not (tmp_path / "out").exists()


def test_a_slot_that_two_domains_have_must_name_its_domain(tmp_path):
    with pytest.raises(UserError, match=r'write "a\.size" or "b\.size"'):
        prepared(tmp_path, "a.csv", "id,user,size\n1,hi,big\n", Schema.from_dict({"a": ["size"], "b": ["size"]}))


def test_labels_that_look_like_changes_are_not_taken_for_whole_states(tmp_path):
    text = "id,user,size,note\n" + "".join(f"{i},big {i},large,\n{i},thanks,,bye\n" for i in range(3))
    with pytest.raises(UserError, match="--states changes"):
        prepared(tmp_path, "a.csv", text)
    last = prepared(tmp_path, "a.csv", text, states="changes").split("train")[0].turns[-1]
    assert last.state == {"order": {"size": "large", "note": "bye"}}


def test_a_change_to_none_clears_the_slot(tmp_path):
    corpus = prepared(tmp_path, "a.csv", "id,user,size\n1,big,large\n1,ok,\n1,forget it,none\n", states="changes")
    assert [turn.state for turn in corpus.split("train")[0].turns] == [{"order": {"size": "large"}}] * 2 + [{}]


def test_the_split_is_by_dialogue_and_keeps_copies_on_one_side(tmp_path):
    corpus = prepared(tmp_path, "a.csv", "id,user,size\n" + "".join(f"{i},order {i // 2},large\n" for i in range(100)))
    texts = [{dialogue.turns[0].user for dialogue in corpus.split(split)} for split in SPLITS]
    assert corpus.manifest["counts"] == {"train": 80, "validation": 10, "test": 10}
    assert [len(side) for side in texts] == [40, 5, 5] and len(set().union(*texts)) == 50


cells = st.text(st.sampled_from('ab é,;"\t\n|='), max_size=8).map(lambda text: f"x{text}x")


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_text_survives_any_separator(rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("id", "system", "user"), *(("d", *row) for row in rows)])
    assert [(cells[1], cells[2]) for _, cells in read_csv(file.getvalue(), "file").rows] == rows
