import gzip
import json
from contextlib import suppress

import pytest
from pydantic import BaseModel, Field

from dst_it import Schema, UserError
from dst_it.corpus import Domain, Slot

PARAMETERS = {"type": "object", "properties": {"to": {"type": "string"}}}
CAB = {"name": "cab", "description": None, "parameters": PARAMETERS}
WRAPPED = {"type": "function", "function": CAB}


class SdkTool(BaseModel):
    name: str = "cab"
    input_schema: dict = Field(PARAMETERS, alias="inputSchema")


@pytest.mark.parametrize(
    "written",
    [
        CAB,
        WRAPPED,
        (WRAPPED,),
        {"model": "m", "messages": [], "tools": [WRAPPED], "functions": None, "response_format": {"type": "text"}},
        {"response_format": {"type": "json_schema", "json_schema": {"name": "cab", "schema": PARAMETERS}}},
        [{"function_declarations": [CAB]}],
        [SdkTool()],
        [PARAMETERS | {"title": "cab"}],
    ],
)
def test_a_function_is_found_however_it_is_wrapped(written):
    assert Schema.from_dict(written).domains == (Domain("cab", (Slot("to"),)),)


def test_json_lines_hold_a_tool_each_and_two_that_differ_need_two_names(tmp_path):
    path = tmp_path / "tools.JSONL"
    path.write_text(f"{json.dumps(CAB)}\n\n{json.dumps(CAB | {'name': 'bus'})}\n", "utf-8-sig")
    assert Schema.from_file(path).names == ["cab", "bus"]
    path.write_text(f"{json.dumps(CAB)}\n{json.dumps(CAB | {'description': 'another'})}\n")
    with pytest.raises(UserError, match='line 2: function "cab" is listed twice'):
        Schema.from_file(path)


def test_one_message_names_everything_that_cannot_be_tracked():
    odd = {"properties": {"tags": {"type": "object"}, "rows": {"type": "array", "items": PARAMETERS}}}
    tools = [WRAPPED, {"type": "web_search"}, {"name": "clock", "args": {}}, {"name": "save", "input_schema": odd}]
    with pytest.raises(UserError) as refusal:
        Schema.from_dict(tools)
    assert [line.partition(";")[0] for line in str(refusal.value).splitlines()] == [
        'schema, at [1]: the tool "web_search" is not a function with a "name" and parameters',
        'schema, at [2]: "clock" has no parameters, so it has nothing to track',
        'schema, at [3].input_schema.properties.tags: "tags" of "save" is an object with any keys',
        'schema, at [3].input_schema.properties.rows: "rows" of "save" is a list of objects or of lists, '
        "and a slot holds only plain values",
    ]


@pytest.mark.parametrize("nothing", [None, {}, {"type": "object", "properties": {}, "additionalProperties": False}])
def test_a_function_that_takes_nothing_is_named_and_costs_the_others_nothing(nothing, caplog):
    clock = {"type": "function", "name": "clock", "parameters": nothing}
    assert Schema.from_dict([clock, CAB]).names == ["cab"]
    assert "no domain: clock" in caplog.text
    for tools in ([clock], [CAB, clock | {"parameters": {"zone": {"type": "string"}}}]):
        with pytest.raises(UserError, match='"clock"'):
            Schema.from_dict(tools)


def test_two_objects_of_one_type_keep_what_tells_them_apart():
    class Address(BaseModel):
        city: str
        code: str = Field(description="postcode")

    class Parcel(BaseModel):
        a: Address = Field(description="Where it is collected.")
        b: Address | None = Field(description="where it goes")

    assert [slot.description for slot in Schema.from_model(Parcel)["Parcel"].slots] == [
        "Where it is collected: city",
        "Where it is collected: postcode",
        "where it goes: city",
        "where it goes: postcode",
    ]


def leaves(schema, prefix=""):
    for name, inner in schema["properties"].items():
        yield from leaves(inner, f"{prefix}{name}.") if inner["type"] == "dict" else [prefix + name]


def test_nine_in_ten_real_functions_load_with_every_parameter(real_data):
    with gzip.open(real_data / "tools" / "bfcl-live-simple.jsonl.gz") as lines:
        functions = [function for line in lines for function in json.loads(line)["function"]]
    loaded = 0
    for function in functions:
        with suppress(UserError):
            schema = Schema.from_dict(function)
            loaded += 1
            assert schema[function["name"]].slot_names == list(leaves(function["parameters"]))
    assert len(functions) == 258 and loaded >= 0.9 * 258
