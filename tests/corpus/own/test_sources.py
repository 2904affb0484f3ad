"""Data sets, workbooks, and the other files of each kind that was once misread."""

import csv
import datetime
import io
import json
import zipfile
from contextlib import suppress

import datasets
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Schema, UserError
from dst_it.corpus import SPLITS, prepare_chats, prepare_dialogues, read_dialogues, read_each_dialogue
from dst_it.corpus.own.messages import to_turns

SCHEMA = Schema.from_dict(
    {
        "cab": {
            "to": "where to",
            "bread": ["nan", "roti"],
            "fare": {"type": "number"},
            "at": {"type": "time"},
            "stops": {"multiple": True},
        }
    }
)
TALK = [("", "Hi"), ("Where?", "Ely")]


def saved(folder, name, text):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def said(source):
    return [[(turn.system, turn.user) for turn in dialogue.turns] for dialogue in read_dialogues(source)]


def states(folder, source, **options):
    corpus = prepare_dialogues(folder / "out", source, SCHEMA, held_back=0, **options)
    return [turn.state.get("cab", {}) for dialogue in corpus.split("train") for turn in dialogue.turns]


def ids(corpus, splits=SPLITS):
    return [[dialogue.id for dialogue in corpus.split(split)] for split in splits]


def ride(name):
    return {"id": name, "turns": [{"user": f"To {name}", "state": {"to": str(name)}}]}


@pytest.mark.parametrize(
    "text",
    [
        "conversationId,userMessage,botResponse\n1,Hi,Where?\n1,Ely,Done\n",
        "session,user,user_input,response\n1,ann,Hi,Where?\n1,ann,Ely,Done\n",
        "id,user,system\n1,Hi,\n1,Ely,Where?\n",
        "id,user,system,assistant\n1,Hi,NULL,Where?\n1,Ely,#N/A,\n",
        ",thread,sender,type,message,time\n0,1,a,human,Hi,9\n1,1,b,ai,,9\n2,1,b,ai,Where?,9\n3,1,a,human,Ely,\n",
        "id,role,content\n1,system,Be kind\n1,user,Hi\n1,system,Where?\n1,user,Ely\n",
        "Customer\nid,chat_id,turn,agent,customer\n7,a,2,Where?,Ely\n8,a,1,,Hi\n",
    ],
)
def test_other_headings_give_the_same_dialogue(tmp_path, text):
    assert said(saved(tmp_path, "a.csv", text)) == [TALK]


def test_a_turn_column_joins_rows_that_lie_apart(tmp_path):
    text = "id,turn,system,user\n1,2,Where?,Ely\n2,1,,Yo\n1,1,,Hi\n"
    assert said(saved(tmp_path, "a.csv", text)) == [TALK, [("", "Yo")]]


def test_a_system_message_is_no_speech_where_an_assistant_speaks():
    roles = [("user", "Hi"), ("system", "Be kind. " * 5000), ("assistant", "Where?"), ("user", "Ely")]
    assert [(t.system, t.user) for t in to_turns([{"role": role, "content": text} for role, text in roles])] == TALK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,user,text\n1,ann,Hi\n", 'may be in "user" or in "text"'),
        ("id,case_id,user\n1,a,Hi\n2,a,Ely\n", 'one "id" or of one "case_id"'),
        ("id,session_id,user\n1,a,Hi\n1,a,Ely\n2,a,Yo\n", 'one "id" or of one "session_id"'),
        ("id,user,to\n1,Hi,Ely\n2,To Diss,\n3,To Ware,\n", "line 3: 2 of the 3 dialogues have no label"),
        ('id,user,to,state\n1,Hi,Ely,"{""to"": ""Diss""}"\n', '"to" is both "Diss" and "Ely"'),
        ("id;user;fare\n1;Hi;1,250\n", "thousands or decimals"),
        ("id,user,to\n1,Hi,#REF!\n", "spreadsheet error"),
        ("id,user,to,split\n1,Hi,Ely,train\n1,Ok,Ely,test\n", 'line 3: .* both "train" and "test"'),
        ("id,user,to,split\n1,Hi,Ely,train\n2,Ok,Ely,\n", 'line 3: has no "split"'),
        ("id,user,to,split\n1,Hi,Ely,fold1\n", '"fold1" is not train, validation or test'),
        ("id,speaker,text,to\n1,user,Hi,\n1,agent,Ely?,Ely\n", "line 3: the agent's message has labels"),
    ],
)
def test_a_table_that_can_be_read_two_ways_is_refused(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        states(tmp_path, saved(tmp_path, "a.csv", text))


@pytest.mark.parametrize(
    ("cell", "number"), [("0,125", "0.125"), ("1.234,50", "1234.5"), ("-2,75 €", "-2.75"), ("1,250", "1250")]
)
def test_a_comma_marks_decimals_where_it_cannot_part_thousands(tmp_path, cell, number):
    assert states(tmp_path, saved(tmp_path, "a.csv", f'id,user,fare\n1,Hi,"{cell}"\n')) == [{"fare": number}]


def test_a_missing_value_clears_nothing_and_an_allowed_nan_is_bread(tmp_path):
    source = saved(tmp_path, "a.csv", "id,user,to,bread\n1,Hi,Nan,NULL\n1,Ok,#N/A,nan\n")
    assert states(tmp_path, source, states="changes") == [{"to": "Nan"}, {"to": "Nan", "bread": "nan"}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", '[{"user": "a"}]\n[{"user": \n[{"user": "LONG"}]\n[{"user": "b"}]\n'),
        ("a.csv", "id,user\n1,a\n2,\n3,LONG\n4,b\n"),
    ],
)
def test_a_bad_dialogue_costs_the_others_nothing(tmp_path, name, text):
    limit = csv.field_size_limit()
    first, broken, long, last = read_each_dialogue(saved(tmp_path, name, text.replace("LONG", "x" * 200_000)))
    assert (first.id, last.id, last.turns[0].user) == ("1", "4", "b")
    assert isinstance(broken, UserError) and "over the limit of 20,000" in str(long)
    assert csv.field_size_limit() == limit


def test_half_an_emoji_in_an_id_does_not_stop_the_split(tmp_path):
    assert ids(prepare_dialogues(tmp_path, [ride("a\ud83d")], SCHEMA), ["train"]) == [["a?"]]


def test_the_none_that_a_dataset_fills_in_is_no_label_and_no_speech(tmp_path):
    turns = [{"user": "Hi", "state": {"to": "Ely"}}, {"system": "When?", "user": "At 9", "state": {"at": "9:00"}}]
    messages = [{"role": "user", "content": "Five", "state": {"fare": 5}}]
    data = datasets.Dataset.from_list([{"turns": turns, "messages": None}, {"turns": None, "messages": messages}])
    assert said(data) == [[("", "Hi"), ("When?", "At 9")], [("", "Five")]]
    assert states(tmp_path, data, states="changes") == [{"to": "Ely"}, {"to": "Ely", "at": "09:00"}, {"fare": "5"}]


def test_a_dataset_that_has_lost_the_order_of_a_turn_is_refused():
    data = datasets.Dataset.from_list([{"turns": [{"user": "Hi"}, {"assistant": "Where?", "user": "Ely"}]}])
    with pytest.raises(UserError, match="may precede the user's words or answer them"):
        read_dialogues(data)


def test_rows_are_read_from_a_dataset_a_data_frame_and_a_generator(tmp_path):
    data = datasets.Dataset.from_dict(
        {"id": [1, 1], "system": [None, "Where?"], "user": ["Hi", "Ely"], "to": [None, 2.0]}
    )
    for number, source in enumerate((data, data.to_pandas(), iter(data))):
        assert states(tmp_path / str(number), source) == [{}, {"to": "2"}]
    assert said(data) == [TALK]


def test_the_splits_of_a_dataset_dict_a_column_and_a_json_file_are_kept(tmp_path):
    parts = {"train": [ride("a"), ride("b")], "dev": [ride("c")], "test": [ride("d")]}
    rows = [record | {"split": split} for split, records in parts.items() for record in records]
    sources = [
        datasets.DatasetDict({split: datasets.Dataset.from_list(records) for split, records in parts.items()}),
        datasets.DatasetDict(train=datasets.Dataset.from_list(rows)),
        saved(tmp_path, "a.json", json.dumps(parts)),
        saved(tmp_path, "lines.json", "\n".join(map(json.dumps, rows))),
        saved(tmp_path, "a.csv", "id,user,to,Split\n" + "".join(f"{r['id']},Hi,Ely,{r['split']}\n" for r in rows)),
    ]
    for number, source in enumerate(sources):
        assert ids(prepare_dialogues(tmp_path / str(number), source, SCHEMA)) == [["a", "b"], ["c"], ["d"]]


def test_a_seed_holds_back_the_dialogues_that_it_did_in_the_first_release(tmp_path):
    corpus = prepare_dialogues(tmp_path / "a", map(ride, range(20)), SCHEMA, seed=7)
    assert ids(corpus, ["validation", "test"]) == [["2", "5"], ["0", "15"]]
    chats = [{"id": n, "turns": [{"system": "Hello", "user": f"To {n}"}]} for n in range(20)]
    assert ids(prepare_chats(tmp_path / "b", chats, seed=7), ["validation"]) == [["0", "15"]]


def workbook(folder, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, cell in enumerate(row, 1):
                value, number_format = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(number, column, value).number_format = number_format
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    with zipfile.ZipFile(path, "w") as book:
        for name, data in parts.items():
            book.writestr(name, data.replace(old, new))


def test_a_workbooks_dates_times_and_numbers_are_read_as_typed(tmp_path):
    typed = {
        "2027-03-03": (datetime.date(2027, 3, 3), "mm-dd-yy"),
        "3 March": (datetime.date(2027, 3, 3), "d-mmm"),
        "2027-03-03 09:30": (datetime.datetime(2027, 3, 3, 9, 30), "m/d/yy h:mm"),
        "21:30": (datetime.time(21, 30), "h:mm AM/PM"),
        "24:30": (datetime.timedelta(hours=24.5), "[h]:mm"),
        "2": 2.0,
        "0.3": 0.1 + 0.2,
        "447700900123": 447700900123,
        "007": (7, "000"),
        "1.50": (1.5, "0.00"),
        "1.125": (1.125, "0.00"),
        "15%": (0.15, "0%"),
    }
    rows = [("id", "user", "to"), *((number, "Hi", cell) for number, cell in enumerate(typed.values()))]
    assert [state["to"] for state in states(tmp_path, workbook(tmp_path, Rides=rows))] == list(typed)


def test_every_sheet_with_a_header_is_read_and_may_name_its_split(tmp_path):
    header = ("id", "user", "to")
    path = workbook(tmp_path, Notes=[["By Ann"]], Train=[header, (1, "Hi", "Ely")], Test=[header, (2, "Yo", "Diss")])
    assert ids(prepare_dialogues(tmp_path / "out", path, SCHEMA)) == [["1"], [], ["2"]]


def test_a_formula_gives_its_saved_result_and_is_refused_without_one(tmp_path):
    path = workbook(tmp_path, Rides=[("id", "user", "fare"), (1, "Hi", "=1+1")])
    with pytest.raises(UserError, match='sheet "Rides", cell C2: its formula has no saved result'):
        read_dialogues(path)
    rewrite(path, b"</f>", b"</f><v>2</v>")
    assert states(tmp_path, path) == [{"fare": "2"}]


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unread(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w") as book:
        book.writestr("xl/sharedStrings.xml", "")
        book.infolist()[0].file_size = 2**30
    with pytest.raises(UserError, match="unpacks to more than the limit of 512 MB"):
        read_dialogues(tmp_path / "a.xlsx")


KEYS = "id dialogue_id chat_id turn split system user assistant role speaker type content state to fare at stops"
keys = st.sampled_from([*KEYS.split(), "turns", "messages", "data", "kwargs", "lc", "domains", "text", "cab", ""])
words = st.sampled_from(["user", "system", "ai", "tool", "test", "1", "2,5", "9:30", "NULL", "[a", '{"to": 1}', ""])
texts = words | st.text(max_size=4)
values = st.recursive(
    texts | st.none() | st.booleans() | st.integers(0, 3) | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=5,
)
entries = st.builds(
    dict.__or__,
    st.sampled_from(
        [{"user": "Hi", "state": {"to": "Ely"}}, {"role": "user", "content": "Hi"}, {"id": 1, "user": "Hi"}]
    ),
    st.dictionaries(keys, values, max_size=2),
)
records = (
    values | entries | st.fixed_dictionaries({"turns": st.lists(entries, max_size=3)}, optional={"domains": values})
)


def read_and_prepare(source, folder):
    with suppress(UserError):
        assert all(dialogue.turns for dialogue in read_dialogues(source))
    with suppress(UserError):
        assert prepare_dialogues(folder / "out", source, SCHEMA).manifest["counts"].keys() == set(SPLITS)


@given(st.lists(records, max_size=3))
def test_any_json_is_read_or_refused(tmp_path_factory, records):
    folder = tmp_path_factory.mktemp("json")
    read_and_prepare(saved(folder, "a.jsonl", "\n".join(map(json.dumps, records))), folder)
    read_and_prepare(records, folder / "in-memory")


@given(
    st.sampled_from([["id", "user"], ["chat_id", "role", "content"], []]),
    st.lists(keys, max_size=3, unique=True),
    st.lists(st.lists(texts, min_size=2, max_size=5), max_size=4),
    st.sampled_from(",;\t"),
    st.text('",;\n\r\0a', max_size=3),
)
def test_any_table_is_read_or_refused(tmp_path_factory, ours, others, rows, separator, tail):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([ours + others, *rows])
    folder = tmp_path_factory.mktemp("table")
    read_and_prepare(saved(folder, "a.csv", text.getvalue() + tail), folder)


def test_a_merged_label_counts_in_each_of_its_rows(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id", "user", "to", "fare"], [1, "To Ely.", "Ely"], [None, "For 5.", None, 5], [2, "For 7.", None, 7]):
        book.active.append(row)
    for merged in ("A2:A3", "C2:C3"):
        book.active.merge_cells(merged)
    book.save(tmp_path / "a.xlsx")
    assert states(tmp_path, tmp_path / "a.xlsx") == [{"to": "Ely"}, {"to": "Ely", "fare": "5"}, {"fare": "7"}]
