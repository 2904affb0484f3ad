"""The adapter that ships with the package, on its real base model."""

import json

import pytest
import torch
from safetensors.torch import load_file
from support.runs import ROOT, largest_difference, train_here

from dst_it import Schema, Tracker, UserError
from dst_it.files import read_json
from dst_it.models.source import BUILTIN_FOLDER
from dst_it.settings import read_yaml

BOAT = {
    "boat hire": {
        "vessel": {"description": "kind of boat", "values": ["canoe", "kayak", "pedalo"]},
        "renter": "name of the person who hires it",
        "hours": {"description": "number of hours", "type": "number"},
        "start": {"description": "time to set off", "type": "time"},
        "day": {"description": "day of the hire", "type": "date"},
        "guide": {"description": "whether a guide comes along", "type": "boolean"},
        "gear": {"description": "extra gear to borrow", "values": ["helmet", "dry bag", "map"], "multiple": True},
    }
}


@pytest.fixture(scope="module")
def tracker():
    return Tracker.from_pretrained()


def test_it_sets_corrects_converts_and_clears_under_a_schema_that_it_has_not_seen(tracker):
    live = tracker.live(Schema.from_dict(BOAT))
    state = live.add("A kayak for two hours, please. My name is Zoë Brontë.", "Lakeside boats, this is Tom.")
    assert state == {"boat hire": {"vessel": "kayak", "hours": "2", "renter": "Zoë Brontë"}}
    live.add("On 3 March 2027, setting off at 2:30 pm.", "When?")
    live.add("No thanks.", "Would you like a guide?")
    live.add("A helmet and a map.", "Any gear?")
    state = live.add("Make it a canoe instead, and forget the number of hours for now.", "Anything else?")
    assert state["boat hire"] == {
        "vessel": "canoe",
        "renter": "Zoë Brontë",
        "day": "2027-03-03",
        "start": "14:30",
        "guide": "false",
        "gear": ["helmet", "map"],
    }


def test_the_command_takes_its_name(cli, tmp_path):
    (tmp_path / "schema.yaml").write_text("pizza:\n  size: [small, large]\n  topping: topping on the pizza\n")
    (tmp_path / "chat.jsonl").write_text('{"turns": [{"user": "A large pizza with olives, please."}]}')
    row = json.loads(cli("track", "builtin", "--schema", tmp_path / "schema.yaml", tmp_path / "chat.jsonl"))
    assert row["state"] == {"size": "large", "topping": "olives"}


def test_tuning_goes_on_from_its_weights_and_records_its_stages(orders, tmp_path):
    options = {"data": orders.location, "max_steps": 1, "trees_per_step": 1, "learning_rate": 1e-4}
    run = train_here("builtin", tmp_path, **options)
    assert 0 < largest_difference(run, BUILTIN_FOLDER) < 2e-4  # Adam's first step is as long as the rate.
    record = read_json(run / "dst_it.json")
    assert record["format"]["name"] == "changes" and len(record["earlier_stages"]) == 2


def test_it_cannot_give_a_zero_shot_figure_on_a_domain_that_it_saw(multiwoz, tmp_path):
    with pytest.raises(UserError, match='"taxi" cannot be held out'):
        train_here("builtin", tmp_path, data=multiwoz.location, held_out="taxi", limit=5)


def test_it_is_small_and_its_card_and_configs_match_its_record():
    weights = BUILTIN_FOLDER / "adapter_model.safetensors"
    assert weights.stat().st_size <= 20e6
    assert {tensor.dtype for tensor in load_file(weights).values()} == {torch.bfloat16}
    record, card = read_json(BUILTIN_FOLDER / "dst_it.json"), (BUILTIN_FOLDER / "README.md").read_text()
    for name, stage in zip(("general", "builtin"), (*record["earlier_stages"], record), strict=True):
        config = read_yaml(ROOT / "recipes" / "configs" / f"{name}.yaml")
        assert f"| {stage['steps']} | {stage['tokens']:,} |" in card and int(config["max_steps"]) == stage["steps"]
        assert f"--mix {' '.join(config['mix'])} " in stage["command"]
