import re
import runpy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.runs import ROOT

from dst_it import UserError
from dst_it.corpus import load_corpus, prepare_seal_tools
from dst_it.files import write_jsonl


def tool(api, field="Nature/Birds", **parameters):
    described = {name: {"type": kind, "description": text} for name, (kind, text) in parameters.items()}
    return {"api_name": api, "api_description": "Does a job", "field": field, "parameters": described, "required": []}


def request(text, **calls):
    return {"id": text, "query": text, "calling": [{"api": api, "parameters": given} for api, given in calls.items()]}


def prepared(folder, tools, requests):
    write_jsonl(folder / "Seal-Tools_Dataset/tool.jsonl", tools)
    write_jsonl(folder / "Seal-Tools_Dataset/dev.jsonl", requests)
    write_jsonl(folder / "Seal-Tools_Dataset/dataset_in_old_format/dev.jsonl", [{"older": "shape"}])
    return prepare_seal_tools(folder / "out", folder)


COUNT = tool(
    "countBirds",
    species=("str", "Which bird (e.g., grey heron, wren)"),
    habitat=("str", "Where it lives (e.g., forest, coast)"),
    flock=("int", "How many"),
    ringed=("bool", "Whether it has a ring"),
)


def test_a_request_is_one_turn_labelled_as_it_is_spelled_and_no_example_gives_an_answer_away(tmp_path):
    asked = request("Log 1,200 Grey Heron in a marsh.", countBirds={"species": "grey_heron", "habitat": "marsh"})
    asked["calling"][0]["parameters"]["flock"] = 1200.0
    corpus = prepared(tmp_path, [COUNT], [asked])
    (turn,) = corpus.split("train")[0].turns
    assert turn.state == {"countBirds": {"species": "Grey Heron", "habitat": "marsh", "flock": "1200"}}
    assert (turn.frames, corpus.topic("countBirds")) == (("countBirds",), "Nature")
    assert [(slot.description, slot.type) for slot in corpus.schema["countBirds"].slots] == [
        ("Which bird", ""),
        ("Where it lives (e.g., forest, coast)", ""),
        ("How many", "number"),
        ("Whether it has a ring", "boolean"),
    ]


@pytest.mark.parametrize(
    ("text", "arguments", "dropped"),
    [
        ("Log a wren.", {"habitat": "forest"}, "habitat"),
        ("Log a wren in the rainforest.", {"habitat": "forest"}, "habitat"),
        ("Log a wren in that habitat.", {"habitat": "habitat"}, "habitat"),
        ("Log 120 of the wren.", {"flock": 12}, "flock"),
        ("Log a wren, whose habitat is a hedge.", {}, "habitat"),
        ("Log 12 of the wren.", {}, "flock"),
    ],
)
def test_a_parameter_leaves_its_tool_when_the_request_and_the_label_disagree(tmp_path, text, arguments, dropped):
    corpus = prepared(tmp_path, [COUNT], [request(text, countBirds={"species": "wren", **arguments})])
    assert set(COUNT["parameters"]) - set(corpus.schema["countBirds"].slot_names) == {dropped}
    assert corpus.split("train")[0].turns[0].state == {"countBirds": {"species": "wren"}}


def test_a_tool_borrows_only_slots_that_its_request_cannot_fill(tmp_path):
    tools = [
        tool("forecast", home_city=("str", "Place to check"), days=("int", "Length ahead")),
        tool("sameName", city=("str", "Municipality")),
        tool("sameDescription", spot=("str", "Place wanted")),
        tool("sameType", floors=("int", "Storeys")),
        tool("valueIsInTheText", mood=("str", "Feeling")),
        tool("unlike", colour=("str", "Paint shade"), author=("str", "Writer")),
    ]
    requests = [
        request("A quick look at Oslo, 3 ahead.", forecast={"home_city": "Oslo", "days": 3}),
        request("Lima", sameName={"city": "Lima"}),
        request("Quito", sameDescription={"spot": "Quito"}),
        request("Build 9", sameType={"floors": 9}),
        request("Be quick", valueIsInTheText={"mood": "quick"}),
        request("Teal, by Woolf", unlike={"colour": "Teal", "author": "Woolf"}),
    ]
    names = prepared(tmp_path, tools, requests).schema["forecast"].slot_names
    assert sorted(names) == ["author", "colour", "days", "home_city"]


def test_tools_on_held_out_subjects_go_with_every_request_that_calls_them(tmp_path):
    name = {"name": ("str", "Who")}
    tools = [COUNT, tool("bookHotelRoom", **name), tool("brew", "Food/Barista", **name), tool("trainModel", **name)]
    requests = [
        request("A wren, and a bed for Al.", countBirds={"species": "wren"}, bookHotelRoom={"name": "Al"}),
        request("Fit Bert.", trainModel={"name": "Bert"}),
    ]
    corpus = prepared(tmp_path, tools, requests)
    assert corpus.schema.names == ["countBirds", "trainModel"]
    assert [dialogue.id for dialogue in corpus.split("train")] == ["Fit Bert."]


@settings(max_examples=25)
@given(st.text("abÉ_ .(+", min_size=1, max_size=6), st.text("abé_ .(+", max_size=12))
def test_any_label_that_is_kept_stands_in_its_request(tmp_path_factory, value, text):
    asked = request(f"Log {text}", countBirds={"species": value})
    (turn,) = prepared(tmp_path_factory.mktemp("seal"), [COUNT], [asked]).split("train")[0].turns
    assert all(kept and kept in turn.user for kept in turn.state.get("countBirds", {}).values())


def test_another_source_is_refused_with_the_place(tmp_path):
    with pytest.raises(UserError, match=r"has no tool\.jsonl"):
        prepare_seal_tools(tmp_path / "out", tmp_path)
    with pytest.raises(UserError, match=r"dev\.jsonl, line 1: not as Seal-Tools has it"):
        prepared(tmp_path, [COUNT], [{"id": "a"}])


def test_the_script_prepares_the_real_tools_alike_each_time_with_unfilled_slots(real_data, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.argv", ["seal_tools.py", "--source", str(real_data / "tools"), "--out", str(tmp_path)])
    runpy.run_path(str(ROOT / "data_prep" / "seal_tools.py"), run_name="__main__")
    corpus = load_corpus(tmp_path)
    assert prepare_seal_tools(tmp_path, real_data / "tools").checksum == corpus.checksum
    assert len(corpus.schema.names) > 3500 and len(corpus.split("train")) > 1800
    assert not [name for name in corpus.schema.names if re.search("Hotel|Restaurant|Taxi|Coffee|Travel", name)]
    for dialogue in corpus.split("train"):
        (turn,) = dialogue.turns
        for domain in (corpus.schema[name] for name in turn.frames):
            filled = turn.state.get(domain.name, {})
            assert len(domain.slots) >= len(filled) + 2 and filled.keys() <= set(domain.slot_names)
            assert all(filled.get(slot.name, "") in turn.user for slot in domain.slots if not slot.type)
