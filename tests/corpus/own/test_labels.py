import csv
import json

import pytest

from dst_it import Schema, UserError
from dst_it.corpus import Turn, prepare_dialogues
from dst_it.corpus.own.labels import LabelReader

SLOTS = {
    "fare": {"type": "number"},
    "at": {"type": "time"},
    "on": {"type": "date"},
    "shared": {"type": "boolean"},
    "extras": {"values": ["Seat", "rack", "dog, small", "a|b"], "multiple": True},
    "stops": {"multiple": True},
    "bids": {"type": "number", "multiple": True},
}
SCHEMA = Schema.from_dict({"cab": SLOTS})


def read(slot, written):
    return LabelReader(SCHEMA).state({slot: written}, "row 2")["cab"][slot]


def prepared_states(path, **options):
    corpus = prepare_dialogues(path.parent / "data", path, SCHEMA, held_back=0, **options)
    return [turn.state.get("cab", {}) for turn in corpus.split("train")[0].turns]


@pytest.mark.parametrize(
    ("slot", "written", "stored"),
    [
        ("fare", "$1,200", "1200"),
        ("fare", "1.5 million", "1500000"),
        ("fare", "Don't care", "dontcare"),
        ("at", "9:30:00", "09:30"),
        ("on", "3 March 2027", "2027-03-03"),
        ("on", "next Friday", "next Friday"),
        ("shared", False, "false"),
        ("shared", "Yes", "true"),
        ("extras", ["rack", "seat", "Rack", "none"], ["rack", "Seat"]),
        ("stops", "Ely, Cambs", ["Ely, Cambs"]),
        ("stops", [], ""),
        ("stops", None, ""),
        ("stops", ["dont care"], "dontcare"),
        ("bids", ["two", 2, "1k"], ["2", "1000"]),
    ],
)
def test_a_label_is_stored_as_the_tracker_writes_it(slot, written, stored, caplog):
    assert read(slot, written) == stored
    assert not caplog.records


@pytest.mark.parametrize(
    ("slot", "written"),
    [("fare", "3 kg"), ("fare", "four-star"), ("fare", "two on the first floor"), ("at", "after 5 pm")],
)
def test_a_typed_value_among_other_words_stays_whole_with_one_warning(slot, written, caplog):
    labels = LabelReader(SCHEMA)
    for place in ("row 1", "row 2"):
        assert labels.state({slot: written}, place) == {"cab": {slot: written}}
    (warning,) = caplog.messages
    assert warning.startswith(f'row 1: "{written}"')


@pytest.mark.parametrize(
    ("slot", "written", "message"),
    [
        ("at", "soon", '"soon" is not one time'),
        ("fare", "2 or 3", '"2 or 3" is not one number'),
        ("shared", "maybe", '"maybe" is not one boolean'),
        ("fare", [1, 2], "must be one piece of text, unless its slot has `multiple: true`"),
        ("extras", ["rack", "roof"], '"roof" is not an allowed value'),
        ("stops", [["Ely"]], "must be a list of texts"),
        ("stops", ["Ely", "dontcare"], '"dontcare" among other values'),
    ],
)
def test_a_bad_label_is_named_with_its_place(slot, written, message):
    with pytest.raises(UserError, match=f"row 2: .*{message}"):
        read(slot, written)


@pytest.mark.parametrize(
    ("slot", "cell", "items"),
    [
        ("stops", "Ely, Diss; Ware | Hove,", ["Ely", "Diss", "Ware", "Hove"]),
        ("stops", '["Ely, Cambs", "007"]', ["Ely, Cambs", "007"]),
        ("stops", "['Ely', 'Diss']", ["Ely", "Diss"]),
        ("stops", "[old] Ely, Diss", ["[old] Ely", "Diss"]),
        ("extras", "Dog, small", ["dog, small"]),
        ("extras", "a|b", ["a|b"]),
        ("extras", "seat; dog, small", ["Seat", "dog, small"]),
        ("bids", "1,250", ["1250"]),
        ("bids", "1,250; 3, 4", ["1250", "3", "4"]),
    ],
)
def test_a_cell_is_divided_into_items(tmp_path, slot, cell, items):
    with (tmp_path / "rides.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["id", "user", slot], ["1", "Hello.", cell]])
    assert prepared_states(tmp_path / "rides.csv") == [{slot: items}]


def write_stops(path, lists):
    path.write_text(json.dumps({"turns": [{"user": "And there.", "state": {"stops": stops}} for stops in lists]}))
    return path


def test_a_growing_list_is_not_mistaken_for_changes(tmp_path):
    lists = [list("abcd"[:length]) for length in range(1, 5)]
    assert prepared_states(write_stops(tmp_path / "rides.jsonl", lists)) == [{"stops": stops} for stops in lists]


def test_as_a_change_a_list_replaces_the_last_and_an_empty_one_clears_it(tmp_path):
    states = prepared_states(write_stops(tmp_path / "rides.jsonl", [["a"], ["b"], []]), states="changes")
    assert states == [{"stops": ["a"]}, {"stops": ["b"]}, {}]


def test_frames_are_written_only_where_they_are_known():
    assert Turn("", "Hi").to_json() == {"system": "", "user": "Hi", "state": {}}
    assert Turn("", "Hi").restricted_to(["cab"]).frames is None
    turn = Turn("", "Hi", frames=("cab", "inn"))
    for domains, frames in ((["inn"], ("inn",)), ([], ())):
        assert Turn.from_json(json.loads(json.dumps(turn.restricted_to(domains).to_json()))).frames == frames
