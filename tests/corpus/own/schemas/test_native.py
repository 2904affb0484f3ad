import json
import logging
from functools import partial
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dst_it import Schema, UserError
from dst_it.corpus import Domain, Slot, load_corpus
from dst_it.corpus.prepared import write_corpus

ORDER = Schema((Domain("order", (Slot("size", "how big", ("yes", "no", "12:30", "007")), Slot("note", "free text"))),))
SPELLINGS = {
    "short.yaml": "order:\n  size: {description: how big, values: [yes, no, 12:30, 007]}\n  note: free text\n",
    "long.YML": """domains:
  order:
    Slots:
      - name: size
        Description: how big
        allowed values: [yes, no, "12:30", 007]
      - {name: note, description: free text, values: }
""",
    "one.yaml": "domain: order\nslots:\n  size: {description: how big, enum: [yes, no, 12:30, 007]}\n  note: free text",
    "tabs.json": json.dumps(ORDER.to_json(), indent="\t"),
}


@pytest.mark.parametrize("name", SPELLINGS)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_every_spelling_gives_the_same_schema_with_values_as_typed(tmp_path, name, encoding, newline):
    (tmp_path / name).write_text(SPELLINGS[name], encoding, newline=newline)
    assert Schema.from_file(tmp_path / name) == ORDER


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("order:\n  size: a\n  Size: b\n", 'line 3: slot "Size" of domain "order" is listed twice'),
        (
            "order:\n  size:\n    valus: [a]\n",
            r'line 3: slot "size" has the unknown key "valus" \(did you mean "values"',
        ),
        ("order:\n  size: {values: small}\n", "line 2: the values .* must be a list"),
        ("order:\n  day: {type: colour}\n", 'line 2: slot "day" may have values, or a type .number, time, date, b'),
        ("order:\n  cups: {type: number, values: [1]}\n", "line 2: .* may have values, or a type"),
        ("order:\n  iced: {type: boolean, multiple: true}\n", "line 2: .* never a list"),
        ("order:\n  extras: {multiple: 3}\n", 'line 2: "multiple" of slot "extras" must be true or false'),
        ("order:\n\tsize: a\n", "line 2: not valid YAML"),
        ("size: how big\n", "line 1: expected the slots"),
        ("order:\n  'a: b': c\n", "line 2: the slot name"),
        ("", "is empty"),
        ("order:\n  size: a\n  size: b\n", 'line 3: "size" is listed twice'),
        ("order:\n  size: {required: maybe}\n", 'line 2: "required" of slot "size" must be true or false'),
        ("order:\n  size: {values: [s], arguments: {m: 2}}\n", 'line 2: "m" is among the "arguments"'),
        ("order: &a\n  size: *a\n", "line 2: the alias"),
        ("order: [size]\n---\ncab: [to]\n", "line 3: a second YAML document"),
        ("order:\n  hot_sauce: {values: [mild, None]}\n", 'line 2: .* allows "None".*write "no hot sauce"'),
        ("domains:\n  order:\n    slots:\n      size: [s, not mentioned]\n", "line 4: .* means an empty slot"),
        ("city:\n  description: where to go\n", 'line 2: "city" may be a slot with no domain, or a domain'),
        ("days: {Type: Number}\n", '"days" may be a slot with no domain'),
        ("- {name: size, enum: [s, m]}\n", '"size" may be a slot with no domain'),
        ("- {name: get_time, description: the time}\n", '"get_time" may be a slot with no domain'),
        ("bike:\n  Keywords: [cycle]\n  kind: [city]\n", '"keywords" may be a slot of domain "bike", or words'),
        ("[" * 100_000, "nested more than 40 deep"),
        ("order:\n" + "".join(f"  s{i}: x\n" for i in range(201)), "more than 200 slots"),
        ("#" * 2**21, "larger than the limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_schema_is_refused_with_its_line_and_cause(tmp_path, text, message):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(UserError, match=f"bad.yaml.*{message}"):
        Schema.from_file(tmp_path / "bad.yaml")


def test_types_and_lists_are_written_back():
    written = {
        "when": {"Type": "Time", "multiple": False},
        "days": {"type": "date", "multiple": True},
        "shared": {"type": "boolean"},
        "extras": {"values": ["seat", "rack"], "Multiple": "yes"},
        "stops": {"multiple": True, "required": True},
        "seats": {"values": ["two", "4"], "arguments": {"two": 2, "4": "04"}},
    }
    schema = Schema.from_dict({"cab": written})
    assert schema["cab"].slots == (
        Slot("when", type="time"),
        Slot("days", type="date", multiple=True),
        Slot("shared", type="boolean"),
        Slot("extras", values=("seat", "rack"), multiple=True),
        Slot("stops", multiple=True, required=True),
        Slot("seats", values=("two", "4"), arguments=(("two", 2), ("4", "04"))),
    )
    assert Schema.from_dict(schema.to_json()) == schema


def test_keywords_are_passed_over_and_a_plain_slot_is_written_plainly():
    plain = {"domains": {"cab": {"description": "", "slots": {"to": {"description": "", "values": []}}}}}
    assert Schema.from_dict({"cab": {"Keywords": ["ride"], "slots": ["to"]}}).to_json() == plain
    assert Schema.from_dict({"domain": "cab", "keywords": ["ride"], "slots": ["to"]}).to_json() == plain


words = st.text(st.characters(categories=["L", "N", "So"]), min_size=1, max_size=8).map(partial(normalize, "NFC"))
slots = st.builds(Slot, words, words, st.lists(words, unique=True, max_size=3).map(tuple))


@given(words, st.lists(slots, min_size=1, max_size=4, unique_by=lambda slot: slot.name.casefold()))
def test_a_written_schema_reads_back(name, slots):
    schema = Schema((Domain(name, tuple(slots)),))
    assert Schema.from_dict(schema.to_json()) == schema


def test_sgd_schemas_hold_only_categorical_slots_to_their_values(real_data):
    schema = Schema.from_file(real_data / "sgd" / "train" / "schema.json.gz")
    slots = {slot.name: slot for slot in schema["Restaurants_1"].slots}
    assert "moderate" in slots["price_range"].values and slots["cuisine"].values == ()
    assert "pricerange" in Schema.from_file(real_data / "multiwoz/samples/2.2-schema.json.gz")["hotel"].slot_names


def test_a_corpus_that_lists_none_still_opens_and_its_schema_is_reused_with_a_warning(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("dst_it"), "propagate", True)
    schema = Schema((Domain("film", (Slot("subtitles", values=("None", "French")),)),))
    write_corpus(tmp_path, schema, {}, name="x")
    assert load_corpus(tmp_path).schema == schema and not caplog.text
    assert Schema.from_file(tmp_path / "schema.json") == schema
    assert "never tracked" in caplog.text and '"None" of film\'s subtitles' in caplog.text


def test_a_merge_key_shares_slots_and_an_escaped_emoji_is_whole(tmp_path):
    (tmp_path / "a.yaml").write_text('a: &a {x: "\\ud83c\\udf55", y: old}\nb: {<<: *a, y: new}\n')
    assert Schema.from_file(tmp_path / "a.yaml")["b"].slots == (Slot("x", "\N{SLICE OF PIZZA}"), Slot("y", "new"))


def test_json_keeps_numbers_as_typed_and_names_the_place_of_a_fault(tmp_path):
    (tmp_path / "a.json").write_text('{"order": {"price": [1.50, 1e3, true]}}')
    assert Schema.from_file(tmp_path / "a.json")["order"].slots[0].values == ("1.50", "1e3", "true")
    (tmp_path / "a.json").write_text('{"order": {"size": {"values": [], "values": []}}}')
    with pytest.raises(UserError, match=r'a\.json, line 1, at order\.size: "values" is listed twice'):
        Schema.from_file(tmp_path / "a.json")
