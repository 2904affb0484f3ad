import json

import pytest

from dst_it import UserError
from dst_it.corpus import Dialogue, Domain, Schema, Slot, Turn, load_corpus, sample
from dst_it.corpus.prepared import write_corpus
from dst_it.files import read_text


def test_a_limit_is_the_same_sample_whatever_the_order_and_lies_inside_a_larger_one(orders):
    dialogues = orders.dialogues("train")
    five = {dialogue.id for dialogue in sample(dialogues, 5)}
    assert five == {dialogue.id for dialogue in sample(dialogues[::-1], 5)}
    assert len(five) == 5 and five < {dialogue.id for dialogue in sample(dialogues, 20)}
    assert five != {dialogue.id for dialogue in dialogues[:5]}


def test_a_limit_is_taken_after_the_domain_filter(orders):
    assert [dialogue.domains for dialogue in orders.dialogues("test", "Pizza", 7)] == [("pizza",)] * 7


def test_an_unknown_domain_is_named_beside_the_known_ones(orders):
    with pytest.raises(UserError, match=r'unknown domain "piza" \(did you mean "pizza"\?\).*coffee'):
        orders.without("piza")


def test_a_mixed_dialogue_stays_for_its_other_domains_unless_dropped(multiwoz):
    mixed = {d.id for d in multiwoz.dialogues("validation", "taxi") if len(d.domains) > 1}
    assert mixed and mixed <= {d.id for d in multiwoz.without("taxi").split("validation")}
    assert not mixed & {d.id for d in multiwoz.without("taxi", drop_mixed=True).split("validation")}


def test_the_orders_never_show_a_held_out_value_in_training(orders):
    values = {v for d in orders.dialogues("test", "pizza") for t in d.turns for v in t.state.get("pizza", {}).values()}
    text = " ".join(turn.system + turn.user for d in orders.without("pizza").split("train") for turn in d.turns)
    assert len(values) > 10 and not [value for value in values if value in text]


def test_a_manifests_topics_group_domains_and_like_names_alone_do_not(tmp_path):
    schema = Schema.from_dict({name: ["size"] for name in ("room_1", "room_2", "inn", "tea")})
    plain = write_corpus(tmp_path / "a", schema, {}, name="sgd")
    assert plain.without("room_1").schema.names == ["room_2", "inn", "tea"]
    grouped = write_corpus(tmp_path / "b", schema, {}, name="x", topics={"inn": "Hotel", "room_1": "Hotel"})
    assert (grouped.topic("inn"), grouped.topic("room_2")) == ("Hotel", "room")
    assert grouped.apart_from(["hotel", "TEA"]).schema.names == ["room_2"]
    assert grouped.without("inn").schema.names == ["room_2", "tea"]
    assert grouped.without("inn", keep_overlap=True).schema.names == ["room_1", "room_2", "tea"]
    with pytest.raises(UserError, match="no domain is left without hotel, room, tea"):
        grouped.apart_from(["hotel", "room", "tea"])


@pytest.mark.parametrize(
    ("name", "matching", "asks"), [("multiwoz", "multiwoz", False), ("sgd", "sgd", False), ("dialogues", "typed", True)]
)
def test_an_old_manifest_gets_what_its_name_meant_and_a_new_one_says_it(tmp_path, name, matching, asks):
    new = write_corpus(
        tmp_path, Schema.from_dict({"a": ["b"]}), {}, name=name, matching="x", asks_every_domain=not asks
    )
    assert (new.matching, new.asks_every_domain) == ("x", not asks)
    (tmp_path / "manifest.json").write_text(json.dumps({"format_version": 1, "name": name}))
    old = load_corpus(tmp_path)
    assert (old.matching, old.asks_every_domain, old.checksum) == (matching, asks, new.checksum)


def test_what_is_written_is_read_back_past_the_limits_on_a_users_files(tmp_path, monkeypatch):
    monkeypatch.setattr(read_text, "__defaults__", (1000, None))
    schema = Schema((Domain("a", tuple(Slot(f"s{number}") for number in range(201))),))
    dialogues = [Dialogue("1", ("a",), (Turn("", "Привет " * 100),))]
    corpus = write_corpus(tmp_path, schema, {"train": dialogues}, name="x")
    assert (corpus.schema, corpus.split("train")) == (schema, dialogues)


def test_a_schema_that_was_edited_is_checked(tmp_path):
    write_corpus(tmp_path, Schema.from_dict({"a": {"b": {"type": "time"}}}), {}, name="x")
    (tmp_path / "schema.json").write_text((tmp_path / "schema.json").read_text().replace("time", "tiem"))
    with pytest.raises(UserError, match=r"schema\.json"):
        load_corpus(tmp_path)


def test_a_schema_of_5000_domains_comes_back_whole(tmp_path):
    slots = (Slot("size", "How big", ("s", "l")), Slot("count", type="number"), Slot("extras", multiple=True))
    schema = Schema(tuple(Domain(f"tool{number}", slots, "A tool") for number in range(5000)))
    write_corpus(tmp_path, schema, {}, name="x")
    corpus = load_corpus(tmp_path)
    assert corpus.schema == schema and len(corpus.apart_from("tool7").schema.names) == 4999
