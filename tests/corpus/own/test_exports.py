"""Chats and labels as help desks, open models, pandas and R export them."""

import json

import pandas
import pytest

from dst_it import Schema, UserError
from dst_it.corpus import prepare_dialogues, read_dialogues

SCHEMA = Schema.from_dict({"cab": {"to": "where to", "car": ["van", "n/a"], "seats": {"type": "number"}}})
HI, WHERE, ELY = (
    {"role": role, "content": text} for role, text in [("user", "Hi"), ("assistant", "Where?"), ("user", "Ely")]
)


def saved(folder, content):
    path = folder / ("chats.csv" if isinstance(content, str) else "chats.json")
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return path


def turns(folder, source):
    corpus = prepare_dialogues(folder / "out", source, SCHEMA, held_back=0)
    return [turn for dialogue in corpus.split("train") for turn in dialogue.turns]


@pytest.mark.parametrize(
    "content",
    [
        "Ticket ID,Turn #,User,Agent\n1,2,Ely,Done\n1,1,Hi,Where?\n",
        "ticket_id,agent,customer_message,reply\n1,Bob,Hi,Where?\n1,Bob,Ely,Done\n",
        "chat_id,sender_type,message\n1,visitor,Hi\n1,operator,Where?\n1,visitor,Ely\n",
        "id,system,user,assistant\n1,You book cabs.,Hi,Where?\n1,You book cabs.,Ely,Done\n",
        "id,system,user,agent,session\n1,,Hi,Bob,\n1,Where?,Ely,Bob,\n",
        "id,system,user,user_input\n1,,Hi,voice\n1,Where?,Ely,typed\n",
        "id,user_utterance,system_response\n1,Hi,\n1,Ely,Where?\n",
        "id,user,assistant,query\n1,Hi,Where?,cabs\n1,Ely,Done,cabs\n",
        'id,"Notes\n(optional)",user,bot\n1,,Hi,Where?\n1,,Ely,\n',
        "id,turn,role,content\n1,1,user,Hi\n1,1,assistant,\n1,1,tool,[]\n1,1,assistant,Where?\n1,2,user,Ely\n",
        "id,turn,timestamp,system,user\n1,2,20,Where?,Ely\n1,1,30,,Hi\n",
        [HI, {"type": "web_search_call", "id": "w"}, {"role": "ipython", "content": "[]"}, WHERE, ELY],
        [
            HI,
            {"role": "assistant", "content": '<think>Leeds?</think>\n<tool_call>{"to": "York"}</tool_call>'},
            {"role": "user", "content": "<tool_response>Hull</tool_response>"},
            WHERE,
            ELY,
        ],
        [row | {"chat_id": 1} for row in (HI, {"role": "user", "content": [{"type": "tool_result"}]}, WHERE, ELY)],
        [{"type": "phone_call", "user": "Hi"}, {"type": "phone_call", "system": "Where?", "user": "Ely"}],
        {"id": {"0": 1, "1": 1}, "system": {"0": None, "1": "Where?"}, "user": {"0": "Hi", "1": "Ely"}},
    ],
)
def test_an_export_gives_what_was_said_and_nothing_else(tmp_path, content):
    (dialogue,) = read_dialogues(saved(tmp_path, content))
    assert [(turn.system, turn.user) for turn in dialogue.turns] == [("", "Hi"), ("Where?", "Ely")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,user,question,answer\n1,ann,Hi,Where?\n1,ann,Ely,Done\n", 'line 2: .* in "user" or in "question"'),
        ([{"user": "Ann Lee", "message": "Hi", "response": "Where?"}], 'in "user" or in "message"'),
        ("id,agent,customer_message\n1,Bob,Hi\n1,Bob,Ely\n", "may be a name"),
        ("id,user_utterance,system_response\n1,Hi,Where?\n1,Ely,Done\n", "may precede the user's words or answer"),
        ("id,timestamp,user\n1,2027-01-02 10:01,Ely\n1,2027-01-02 10:00,Hi\n", "oldest first"),
        ([ELY | {"created_at": 100}, WHERE | {"created_at": 99}, HI | {"created_at": 98}], "oldest first"),
        ("id,turn,role,content\n1,1,user,Hi\n1,1,User,Ely\n", "appears twice"),
    ],
)
def test_an_export_with_two_readings_is_refused(tmp_path, content, message):
    with pytest.raises(UserError, match=message):
        read_dialogues(saved(tmp_path, content))


def test_a_conversation_keeps_its_id():
    assert read_dialogues([{"conversation_id": "c9", "messages": [HI]}])[0].id == "c9"


def test_a_mark_for_no_value_is_no_label_unless_the_slot_allows_it(tmp_path):
    table = "id,timestamp,user,to,car,seats\n1,5,a,N/A,N/A,NA\n2,6,b,-,NA,2\n"
    assert [turn.state for turn in turns(tmp_path, saved(tmp_path, table))] == [
        {"cab": {"car": "n/a"}},
        {"cab": {"seats": "2"}},
    ]
    with pytest.raises(UserError, match='line 2: "NA" may be a value of "to"'):
        turns(tmp_path, saved(tmp_path, "id,user,to\n1,a,NA\n"))


def test_states_that_pandas_wrote_as_dicts_are_read(tmp_path):
    frame = pandas.DataFrame({"id": [1], "user": ["a"], "state": [{"to": "King's Lynn", "seats": 2, "car": None}]})
    assert turns(tmp_path, saved(tmp_path, frame.to_csv()))[0].state == {"cab": {"seats": "2", "to": "King's Lynn"}}


def test_labels_in_which_nothing_carries_over_are_not_taken_for_whole_states(tmp_path):
    with pytest.raises(UserError, match="--states changes"):
        turns(tmp_path, saved(tmp_path, "id,user,to,seats\n1,a,Ely,\n1,b,,2\n"))


def test_only_in_convlab_do_bars_part_the_spellings_of_a_value(tmp_path):
    state = {"cab": {"to": "New York|NYC", "car": "van|dontcare", "seats": "2|two"}}
    record = {"turns": [{"speaker": "user", "utterance": "To NYC", "state": state}]}
    (turn,) = turns(tmp_path / "convlab", [record | {"data_split": "train"}])
    assert turn.state == {"cab": {"car": "van", "seats": "2", "to": "NYC"}}
    assert turn.spellings == {"cab": {"car": ["dontcare"], "to": ["New York"]}}
    (turn,) = turns(tmp_path / "own", [{"turns": [{"user": "a", "state": {"to": "A|B"}}]}])
    assert turn.state == {"cab": {"to": "A|B"}}
