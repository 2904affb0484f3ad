import time

import pytest

from dst_it import UserError
from dst_it.corpus import Domain, Schema, Slot, load_corpus, sample
from dst_it.corpus.prepared import write_corpus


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


def test_a_schema_of_5000_domains_comes_back_whole_and_quickly(tmp_path):
    slots = (Slot("size", "How big", ("s", "l")), Slot("count", type="number"), Slot("extras", multiple=True))
    schema = Schema(tuple(Domain(f"tool{number}", slots, "A tool") for number in range(5000)))
    write_corpus(tmp_path, schema, {}, name="x")
    start = time.process_time()
    corpus = load_corpus(tmp_path)
    assert corpus.schema == schema and len(corpus.apart_from("tool7").schema.names) == 4999
    assert time.process_time() - start < 2
