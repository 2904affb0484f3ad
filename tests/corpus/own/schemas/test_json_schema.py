import datetime
from collections.abc import Callable
from decimal import Decimal
from enum import IntEnum
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from dst_it import Schema, UserError
from dst_it.corpus import Slot
from dst_it.corpus.arguments import missing_slots, tool_arguments

TEXT, INTEGER, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
DEFINITIONS = {
    "Size": {"type": "string", "enum": ["s", "m"], "description": "a size", "title": "Size"},
    "a/b c": INTEGER,
    "Loop": {"properties": {"next": {"anyOf": [{"$ref": "#/$defs/Loop"}, NULL]}}},
}
SIZE = {"$ref": "#/$defs/Size"}


def slots_of(written, **more):
    root = {"title": "f", "type": "object", "properties": {"x": written}, "$defs": DEFINITIONS}
    return Schema.from_dict(root | more)["f"].slots


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ({}, {}),
        ({"type": "any", "title": "Where to"}, {"description": "Where to"}),
        ({"type": ["integer", "null"], "title": "X"}, {"type": "number"}),
        ({"type": ["integer", "string"]}, {}),
        ({"anyOf": [{"type": "boolean"}, NULL]}, {"type": "boolean"}),
        ({"type": "string", "format": "date"}, {"type": "date"}),
        ({"oneOf": [{"type": "string", "format": "time"}, NULL]}, {"type": "time"}),
        ({"type": "string", "format": "date-time"}, {}),
        ({"type": ["string", "null"], "enum": ["a", None, ""]}, {"values": ("a",)}),
        ({"type": "string", "enum": ["1", "true", "null"]}, {"values": ("1", "true", "null")}),
        ({"enum": [1, 2.5, "a"]}, {"values": ("1", "2.5", "a"), "arguments": (("1", 1), ("2.5", 2.5))}),
        ({"type": "INTEGER", "enum": ["7"]}, {"values": ("7",), "arguments": (("7", 7),)}),
        ({"enum": [True, False]}, {"type": "boolean"}),
        ({"enum": ["a", "None"]}, {"values": ("a", "no x"), "arguments": (("no x", "None"),)}),
        ({"oneOf": [{"const": "a", "description": "the first"}, {"const": "b"}]}, {"values": ("a", "b")}),
        ({"anyOf": [{"const": "a"}, TEXT]}, {}),
        (SIZE, {"values": ("s", "m"), "description": "a size"}),
        ({"allOf": [SIZE, {"enum": ["m", "l"]}], "description": "mine"}, {"values": ("m",), "description": "mine"}),
        ({"$ref": "#/$defs/a~1b%20c"}, {"type": "number"}),
        ({"type": "array"}, {"multiple": True}),
        ({"type": "array", "items": SIZE}, {"multiple": True, "values": ("s", "m"), "description": "a size"}),
        ({"type": "array", "items": TEXT, "enum": ["a"]}, {"multiple": True, "values": ("a",)}),
        ({"anyOf": [INTEGER, {"type": "array", "items": INTEGER}]}, {"multiple": True, "type": "number"}),
        ({"type": "string", "required": True}, {"required": True}),
    ],
)
def test_a_property_becomes_the_slot_that_holds_its_values(written, expected):
    assert slots_of(written) == (Slot("x", **expected),)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"$ref": "https://example.invalid/a.json"}, "nothing outside the schema is fetched"),
        ({"$ref": "other.json#/a"}, "nothing outside the schema is fetched"),
        ({"$ref": "#/$defs/Gone"}, "not there"),
        ({"$ref": "#/$defs/Loop"}, "holds itself"),
        ({"$ref": "#"}, "holds itself"),
        ({"type": "object", "additionalProperties": TEXT}, "an object with any keys"),
        ({"type": "array", "items": {"properties": {"a": TEXT}}}, "a list of objects or of lists"),
        ({"type": "array", "items": {"type": "array"}}, "a list of objects or of lists"),
        ({"type": "array", "items": {"type": "boolean"}}, "a list of true and false"),
        ({"type": "array", "prefixItems": [TEXT]}, "prefixItems"),
        ({"anyOf": [{"properties": {"a": TEXT}}, {"properties": {"b": TEXT}}]}, "several shapes"),
        ({"anyOf": [TEXT, {"properties": {"b": TEXT}}]}, "several shapes"),
        ({"properties": {"a": TEXT}, "if": {}, "then": {"properties": {"b": TEXT}}}, '"then"'),
        ({"properties": {"a": TEXT}, "required": ["b"]}, "requires b"),
        ({"properties": {"a.b": TEXT}}, "has a dot"),
        ({"type": "strng"}, 'did you mean "string"'),
        (NULL, "allows no value"),
        ({"enum": ["a", "Not mentioned"]}, "means an empty slot"),
        ({"enum": ["none", "no x"]}, "read the same"),
        ({"enum": list(range(501))}, "over 500 values"),
    ],
)
def test_what_cannot_be_tracked_is_refused_by_name(written, cause):
    with pytest.raises(UserError, match=f'"x(.next)?" of "f" .*{cause}'):
        slots_of(written)


def test_a_nested_slot_is_required_only_if_its_parent_is():
    place = {"type": "object", "properties": {"city": TEXT, "zip": TEXT}, "required": ["city"]}
    shared = {"$ref": "#/definitions/Place"}
    parts = [{"properties": {"to": shared}, "required": ["to"]}, {"properties": {"via": shared}}]
    (domain,) = Schema.from_dict({"allOf": parts, "definitions": {"Place": place}}).domains
    assert domain.slots == (Slot("to.city", required=True), Slot("to.zip"), Slot("via.city"), Slot("via.zip"))


def test_a_choice_of_required_properties_requires_those_common_to_all():
    choice = [{"required": ["x", "a"]}, {"required": ["x", "b"]}]
    slots = slots_of(TEXT, properties=dict.fromkeys("xab", TEXT), anyOf=choice)
    assert slots == (Slot("x", required=True), Slot("a"), Slot("b"))


@pytest.mark.parametrize(
    "doubled",
    [
        lambda inner: {"properties": {"a": inner, "b": inner}},
        lambda inner: {"anyOf": [inner] * 4},
        lambda inner: {"allOf": [inner] * 4},
    ],
)
def test_references_that_multiply_are_refused(doubled):
    definitions = {f"d{number}": doubled({"$ref": f"#/$defs/d{number + 1}"}) for number in range(15)}
    with pytest.raises(UserError, match=r"more than 200 slots|limit of 4 MB"):
        slots_of({"$ref": "#/$defs/d0"}, **{"$defs": definitions | {"d15": TEXT}})


class Floor(IntEnum):
    GROUND = 0
    FIRST = 1


class Address(BaseModel):
    city: str
    floor: Floor | None = None


class Order(BaseModel):
    """A desk to deliver."""

    count: int = Field(description="how many desks")
    finish: Literal["oak", "none"]
    extras: list[Literal["lamp", "drawer"]] = []
    ship_to: Address = Field(alias="shipTo")
    day: datetime.date | None = None
    budget: Decimal | None = None
    assembly: bool = False


def test_a_pydantic_model_accepts_the_arguments_of_its_own_state():
    schema = Schema.from_model(Order, Address)
    order = schema["order"]
    assert schema.names == ["Order", "Address"] and order.description == "A desk to deliver."
    assert order.slots[0] == Slot("count", "how many desks", type="number", required=True)
    assert missing_slots(order, {"count": "2"}) == ["finish", "shipTo.city"]
    state = {"count": "2", "finish": "no finish", "extras": ["lamp"], "shipTo.city": "Ghent", "shipTo.floor": "0"}
    state |= {"day": "3 March 2027", "budget": "1,250.5", "assembly": "true"}
    assert Order(**tool_arguments(order, state)) == Order(
        count=2,
        finish="none",
        extras=["lamp"],
        shipTo=Address(city="Ghent", floor=Floor.GROUND),
        day=datetime.date(2027, 3, 3),
        budget=Decimal("1250.5"),
        assembly=True,
    )


def test_what_is_no_plain_pydantic_model_is_refused():
    class Part(BaseModel):
        inner: "Part | None" = None

    class Hook(BaseModel):
        call: Callable

    for model, message in [(Part, '"inner" of "Part" .* holds itself'), (Hook, "no JSON Schema"), (dict, "subclass")]:
        with pytest.raises(UserError, match=message):
            Schema.from_model(model)
    with pytest.raises(UserError, match=r"use Schema\.from_model"):
        Schema.from_dict(Order)
