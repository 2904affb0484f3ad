import json

from dst_it import Schema
from dst_it.corpus.arguments import missing_slots, tool_arguments

SLOTS = {
    "count": {"type": "number", "required": True},
    "widths": {"type": "number", "multiple": True},
    "assembly": {"type": "boolean", "required": True},
    "at": {"type": "time"},
    "code": "the voucher",
    "legs": {"values": ["3", "4"], "arguments": {"4": 4}},
    "colour": {"values": ["red", "Don't care"], "required": True},
}
DESK = Schema.from_dict({"desk": SLOTS})["desk"]


def test_values_take_their_types_and_the_schemas_order():
    state = {"legs": "4", "code": "007", "at": "7.30pm", "assembly": "false", "widths": ["1.5", "-2"], "count": "0"}
    # As JSON, since 0, 0.0 and False are equal in Python.
    assert json.dumps(tool_arguments(DESK, state)) == (
        '{"count": 0, "widths": [1.5, -2], "assembly": false, "at": "19:30", "code": "007", "legs": 4}'
    )


def test_a_text_that_is_not_of_its_type_stays_text():
    assert tool_arguments(DESK, {"count": "a few", "legs": "3"}) == {"count": "a few", "legs": "3"}


def test_dontcare_is_left_out_unless_the_tool_lists_it():
    assert tool_arguments(DESK, dict.fromkeys(SLOTS, "dontcare")) == {"colour": "Don't care"}


def test_dotted_slots_nest_unless_that_would_lose_a_value_or_split_a_phrase():
    names = ["to.city", "to.street.name", "to.zip", "no. of desks", "box", "box.size"]
    domain = Schema.from_dict({"desk": names})["desk"]
    assert tool_arguments(domain, {name: "x" for name in names if name != "to.zip"}) == {
        "to": {"city": "x", "street": {"name": "x"}},
        "no. of desks": "x",
        "box": "x",
        "box.size": "x",
    }


def test_only_required_slots_that_are_empty_are_missing():
    assert missing_slots(DESK, {}) == ["count", "assembly", "colour"]
    assert missing_slots(DESK, {"count": "dontcare", "assembly": "false", "colour": ""}) == ["colour"]
