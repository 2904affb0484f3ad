import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Schema, UserError
from dst_it.corpus import Domain, Slot
from dst_it.corpus.prepared import write_corpus

CASES = Path(__file__).parents[3] / "cases" / "schemas"
SIZES = ("small", "large")
SIZE = Slot("size", "size of the pizza", SIZES, required=True)
COUNT = Slot("count", "number of pizzas", type="number")
TOPPING = Slot("topping", "topping on the pizza")
ALL_FOUR = (SIZE, TOPPING, COUNT, Slot("delivery", "whether it is delivered", type="boolean"))
TOOL = [Domain("order_pizza", (SIZE, COUNT), "Order a pizza")]
FORM = (
    Slot("sauce", values=("tomato", "no sauce"), required=True, arguments=(("no sauce", "none"),)),
    Slot("count", type="number", required=True),
    Slot("toppings", multiple=True, required=True),
)
EXAMPLES = {
    "own.yaml": TOOL,
    "openai-tools.json": [Domain("order_pizza", ALL_FOUR, "Order a pizza")],
    "openai-responses.json": TOOL,
    "openai-functions.json": TOOL,
    "anthropic-tools.json": TOOL,
    "mcp-tools-list.json": TOOL,
    "gemini-tools.json": TOOL,
    "bfcl.jsonl": TOOL,
    "json-schema.json": [Domain("Pizza", ALL_FOUR)],
    "rasa-domain.yml": [Domain("request", (Slot("size", values=SIZES), Slot("topping")))],
    "rasa-forms.yml": [Domain("pizza_form", FORM), Domain("request", (Slot("member", type="boolean"),))],
    "convlab-ontology.json": [
        Domain("pizza", (Slot("size", "size", SIZES), Slot("topping", "topping")), "order a pizza")
    ],
    "sgd-schema.json": [Domain("Pizza_1", (replace(SIZE, required=False), TOPPING), "Order a pizza")],
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_shape_is_read_from_its_file_and_from_objects_and_can_be_stored(name, tmp_path):
    expected, text = Schema(tuple(EXAMPLES[name])), (CASES / name).read_text()
    assert Schema.from_file(CASES / name) == expected
    objects = [json.loads(line) for line in text.splitlines()] if name.endswith(".jsonl") else yaml.safe_load(text)
    assert Schema.from_dict(objects) == expected
    assert write_corpus(tmp_path, expected, {}, name="x").schema == expected


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("no-domain.yaml", 'line 2: "kind" may be a slot with no domain, or a domain with slots named description, v'),
        ("keywords-no-slots.yaml", 'line 2: "keywords" may be a slot of domain "bike", or .* under "slots:"'),
        ("none-value.yaml", 'line 2: slot "sauce" allows "none", which means an empty slot; write "no sauce"'),
    ],
)
def test_a_file_that_would_be_misread_is_refused(name, message):
    with pytest.raises(UserError, match=f"{name}, {message}"):
        Schema.from_file(CASES / name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("properties: {price: {type: number}, town: where}", {"properties": ["price", "town"]}),
        ("properties: {description: homes, slots: {type: [flat]}}", {"properties": ["type"]}),
        ("{type: [a], properties: [b], required: [c]}", {"type": ["a"], "properties": ["b"], "required": ["c"]}),
        ("tools: [{name: saw, description: which saw}, drill]", {"tools": ["saw", "drill"]}),
        ("function: {name: its name, parameters: {values: [a]}}", {"function": ["name", "parameters"]}),
        ("{slots: {day: {type: date}}, forms: [w2]}", {"slots": ["day"], "forms": ["w2"]}),
        ("{version: [major], intents: [a]}", {"version": ["major"], "intents": ["a"]}),
        ("{name: [first], parameters: {type: [a]}}", {"name": ["first"], "parameters": ["type"]}),
        ("home: {type: object, properties: [a]}", {"home": ["type", "properties"]}),
        ("ticket: {description: what is wrong, type: [bug]}", {"ticket": ["description", "type"]}),
        ("search: {keywords: what to find, name: whose}", {"search": ["keywords", "name"]}),
        ("bike: {slots: {keywords: [a], values: [b]}}", {"bike": ["keywords", "values"]}),
    ],
)
def test_a_name_from_another_tools_shape_is_only_a_name(text, expected):
    assert {domain.name: domain.slot_names for domain in Schema.from_dict(yaml.safe_load(text)).domains} == expected


def test_properties_and_required_alone_can_be_read_two_ways():
    written = {"properties": {"days": {"type": "number"}}, "required": ["days"]}
    with pytest.raises(UserError, match=r'a JSON Schema, or two domains .* add "type": "object" .* under "domains"'):
        Schema.from_dict(written)
    assert Schema.from_dict(written | {"type": "object"}).names == ["request"]
    assert Schema.from_dict({"domains": written}).names == ["properties", "required"]


@pytest.mark.parametrize("form", [{"required_slots": {"to": [{"type": "from_text"}]}}, {"to": [{"type": "from_text"}]}])
def test_rasa_2_forms_are_read(form):
    schema = Schema.from_dict({"slots": {"to": {"type": "unfeaturized"}}, "forms": {"cab": form}})
    assert schema.domains == (Domain("cab", (Slot("to", required=True),)),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{version: '3.1', intents: [greet]}", 'has no "slots"'),
        ("{version: '3.1', slots: {a: {type: addons.Mine}}}", '"type" of Rasa\'s slot "a"'),
        ("{slots: {a: {type: categorical}}}", 'slot "a" needs a list of "values"'),
        ("{slots: {a: {type: text}}, forms: {f: {required_slots: [b]}}}", 'form "f" requires "b"'),
        ("{slots: {a: {type: text}}, forms: {f: {required_slots: []}}}", 'form "f" has no "required_slots"'),
        ("{domains: {inn: {slots: {}}}, state: {inn: {area: ''}}}", 'slot "area" of "inn" is in "state" but not'),
        ("tools.json", "use Schema.from_file"),
    ],
)
def test_what_another_tools_file_lacks_is_named(text, message):
    with pytest.raises(UserError, match=message):
        Schema.from_dict(yaml.safe_load(text))


def test_a_convlab_ontology_tracks_the_slots_of_its_state_or_else_all():
    slot = {"description": "", "is_categorical": False, "possible_values": ["an example"]}
    domains = {"inn": {"slots": {"area": slot, "phone": slot}}, "general": {"slots": {}}}
    area, phone = Slot("area"), Slot("phone")
    assert Schema.from_dict({"domains": domains, "state": {"inn": {"area": ""}}}).domains == (Domain("inn", (area,)),)
    assert Schema.from_dict({"domains": domains, "state": {}}).domains == (Domain("inn", (area, phone)),)


def test_a_schema_shared_by_anchors_is_written_out_and_reads_back():
    schema = Schema.from_file(CASES / "shared-by-anchors.yaml")
    assert len(schema.domains) == 15 and len(schema["d14"].slots) == 20
    assert schema["d14"].slots[19].values[-1] == "dcibck"
    assert Schema.from_dict(schema.to_json()) == schema


def test_limits_hold_for_the_expanded_schema_and_are_met_quickly(tmp_path):
    values = [f"value{number}" for number in range(500)]
    slots = {f"s{number}": values for number in range(200)}
    shared = {f"d{number}": slots for number in range(100)}
    (tmp_path / "a.yaml").write_text(yaml.safe_dump(shared))
    circular = {}
    circular["a"] = circular
    with pytest.raises(UserError, match=r"a\.yaml, line \d+: .* limit of 4 MB once its aliases"):
        Schema.from_file(tmp_path / "a.yaml")
    with pytest.raises(UserError, match="limit of 4 MB"):
        Schema.from_dict(shared)
    with pytest.raises(UserError, match="nested more than 40 deep"):
        Schema.from_dict(circular)


def places(value):
    """Each container in a JSON value, with each of its keys."""
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places(value[key])


KEYWORDS = (
    "type properties required items enum const anyOf oneOf allOf $ref $defs format title description name function "
    "tools parameters slots domains domain forms required_slots values state version arguments multiple object array "
    "string integer boolean categorical none # #/properties/size a.b"
)
words = st.sampled_from(KEYWORDS.split())
junk = st.recursive(
    words | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4),
    max_leaves=6,
)
WRITTEN = [json.dumps(yaml.safe_load((CASES / name).read_text())) for name in EXAMPLES if not name.endswith(".jsonl")]


@given(st.sampled_from(WRITTEN), st.lists(st.tuples(st.integers(0, 99), st.none() | words, junk), max_size=3))
def test_a_damaged_schema_is_refused_or_gives_one_that_reads_back(text, damage):
    written = json.loads(text)
    for number, new_key, value in damage:
        found = list(places(written))
        holder, key = found[number % len(found)]
        holder[new_key if new_key and isinstance(holder, dict) else key] = value
    try:
        schema = Schema.from_dict(written)
    except UserError:
        return
    assert Schema.from_dict(schema.to_json()) == schema


@given(
    st.sampled_from(["own.yaml", "rasa-forms.yml", "bfcl.jsonl", "json-schema.json"]),
    st.integers(0, 400),
    st.integers(0, 20),
    st.lists(st.sampled_from([*"[]{}:,\"'\n\t\0?!%-", "&a ", "*a ", "<<: ", "\n---\n", "\\ud800", "é"]), max_size=4),
)
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, name, start, length, inserted):
    text, path = (CASES / name).read_text(), tmp_path_factory.getbasetemp() / f"damaged-{name}"
    start %= len(text)
    path.write_text(text[:start] + "".join(inserted) + text[start + length :], "utf-8")
    with suppress(UserError):
        assert Schema.from_file(path).domains
