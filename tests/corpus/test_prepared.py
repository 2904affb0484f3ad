import pytest

from dst_it import UserError
from dst_it.corpus import sample


def test_a_limit_is_the_same_sample_whatever_the_order_and_lies_inside_a_larger_one(demo):
    dialogues = demo.dialogues("train")
    five = {dialogue.id for dialogue in sample(dialogues, 5)}
    assert five == {dialogue.id for dialogue in sample(dialogues[::-1], 5)}
    assert len(five) == 5 and five < {dialogue.id for dialogue in sample(dialogues, 20)}
    assert five != {dialogue.id for dialogue in dialogues[:5]}


def test_a_limit_is_taken_after_the_domain_filter(demo):
    assert [dialogue.domains for dialogue in demo.dialogues("test", "Pizza", 7)] == [("pizza",)] * 7


def test_an_unknown_domain_is_named_beside_the_known_ones(demo):
    with pytest.raises(UserError, match=r'unknown domain "piza" \(did you mean "pizza"\?\).*coffee'):
        demo.without("piza")


def test_a_mixed_dialogue_stays_for_its_other_domains_unless_dropped(multiwoz):
    mixed = {d.id for d in multiwoz.dialogues("validation", "taxi") if len(d.domains) > 1}
    assert mixed and mixed <= {d.id for d in multiwoz.without("taxi").split("validation")}
    assert not mixed & {d.id for d in multiwoz.without("taxi", drop_mixed=True).split("validation")}


def test_the_demo_never_shows_a_held_out_value_in_training(demo):
    values = {v for d in demo.dialogues("test", "pizza") for t in d.turns for v in t.state.get("pizza", {}).values()}
    text = " ".join(turn.system + turn.user for d in demo.without("pizza").split("train") for turn in d.turns)
    assert len(values) > 10 and not [value for value in values if value in text]
