"""The slots, wordings and absent domains that training draws in the changes format."""

from collections import Counter

import pytest
from support.examples import corpus_of, drawn_examples

from dst_it import Dialogue, Schema, Turn
from dst_it.corpus import Domain, Slot
from dst_it.corpus.prepared import write_corpus
from dst_it.corpus.rewording import reworded
from dst_it.prompts import InstructionExamples, SlotSampler, get_format

CHANGES = get_format("changes")
WIDE = Domain("d", (Slot("a", values=("x", "y", "z")), *map(Slot, "bcdefghij")))
TURNS = (Turn("", "x y", {"d": {"a": "x", "b": "y"}}), Turn("", "z", {"d": {"a": "x", "b": "y", "c": "z"}}))

BANK = Domain("Banks_1", (Slot("amount", "sum to send"), Slot("payee", "who gets it")), "move money")
WALLET = Domain("Banks_11", (Slot("sum", "how much"), Slot("amount", "the receiver")), "make transfers")
PAID = Turn(
    "",
    "Ten pounds to Al.",
    {"Banks_1": {"amount": "10 pounds", "payee": "Al"}, "d": {"b": "y"}},
    {"Banks_1": {"amount": ["ten pounds"]}},
    ("Banks_1", "d"),
)


def first_turn_draws(sampler, count=3000):
    corpus = corpus_of([Dialogue(str(number), ("d",), TURNS) for number in range(count)], Schema((WIDE,)))
    examples = InstructionExamples(corpus, CHANGES, sampler, seed=0)
    return [example.domain for example in examples.epoch(0) if example.turn == 0]


def test_a_draw_keeps_most_changed_slots_and_two_or_three_others_favouring_those_set_elsewhere():
    draws = [domain.slot_names for domain in first_turn_draws(SlotSampler(alpha=1))]
    kept = Counter(name for draw in draws for name in draw)
    assert {len(set(draw) - {"a", "b"}) for draw in draws} == {2, 3}
    assert all(0.8 < kept[name] / len(draws) < 1 for name in "ab")
    assert kept["c"] > 1.5 * max(kept[name] for name in "defghij") and min(kept.values()) > 500


@pytest.mark.parametrize("alpha", [0, 0.85])
def test_alpha_is_the_share_of_draws_that_leave_slots_out(alpha):
    draws = first_turn_draws(SlotSampler(alpha=alpha))
    assert sum(len(domain.slots) < 10 for domain in draws) / len(draws) == pytest.approx(alpha, abs=0.025)


def test_slots_and_allowed_values_are_shuffled_unless_that_is_off():
    draws = first_turn_draws(SlotSampler(alpha=0))
    leaders = Counter(domain.slots[0].name for domain in draws)
    assert all(leaders[name] / len(draws) == pytest.approx(0.1, abs=0.025) for name in WIDE.slot_names)
    assert len({slot.values for domain in draws for slot in domain.slots if slot.values}) == 6
    assert set(first_turn_draws(SlotSampler(shuffle=False, alpha=0), 20)) == {WIDE}


def test_each_turn_epoch_and_repeat_of_a_dialogue_has_its_own_draw():
    dialogue = Dialogue("same", ("d",), TURNS)
    examples = InstructionExamples(corpus_of([dialogue] * 2, Schema((WIDE,))), CHANGES, SlotSampler(alpha=0))
    first, again, second = ([example.domain for example in examples.epoch(epoch)] for epoch in (0, 0, 1))
    assert first == again and len({*first, *second}) == 8


def test_all_domains_of_a_dialogue_share_one_tree_only_where_the_dialogue_comes_first():
    def trees(format):
        corpus = corpus_of([Dialogue("1", ("Banks_1", "d"), (PAID,))], Schema((BANK, WIDE)))
        return len(InstructionExamples(corpus, get_format(format)).subjects)

    assert (trees("changes"), trees("compact")) == (1, 2)


def test_a_rewording_renames_one_domains_labels_and_keeps_the_text():
    state = {"Banks_11": {"sum": "10 pounds", "amount": "Al"}, "d": {"b": "y"}}
    turn = Turn("", "Ten pounds to Al.", state, {"Banks_11": {"sum": ["ten pounds"]}}, ("Banks_11", "d"))
    dialogue = Dialogue("1", ("Banks_1", "d"), (Turn("", "Hi"), PAID))
    assert reworded(dialogue, BANK, WALLET) == Dialogue("1", ("Banks_11", "d"), (Turn("", "Hi"), turn))


@pytest.fixture(scope="module")
def banks(tmp_path_factory):
    dialogues = [Dialogue(str(number), ("Banks_1",), (PAID.restricted_to(["Banks_1"]),) * 2) for number in range(400)]
    schema = Schema((BANK, Domain("Banks_2", BANK.slots), WIDE))
    return write_corpus(tmp_path_factory.mktemp("banks"), schema, {"train": dialogues}, {"Banks_1": (WALLET,)})


def test_half_the_dialogues_are_reworded_throughout_and_teach_the_same_values(banks):
    examples = drawn_examples(banks, CHANGES, None, sampler=SlotSampler(shuffle=False, alpha=0))
    examples = [example for example in examples if example.domain.name != "d"]
    rows = [list(CHANGES.rows(example))[-1] for example in examples if example.turn == 0]
    branches = Counter((row.prompt + row.answer).partition("about the ")[2] for row in rows)
    assert branches.keys() == {
        'Banks_1 (move money)? yes\namount, sum to send? " Ten pounds"\npayee, who gets it? " Al"\n',
        'Banks_11 (make transfers)? yes\namount, the receiver? " Al"\nsum, how much? " Ten pounds"\n',
    }
    assert min(branches.values()) > 170
    assert len({(example.dialogue.id, example.domain.name) for example in examples}) == 400


def test_other_formats_are_exported_as_they_are_trained_in_the_corpus_own_words(banks):
    assert {example.domain.name for example in drawn_examples(banks, get_format("compact"), None)} == {"Banks_1"}


def test_half_the_dialogues_are_asked_about_an_absent_domain_but_never_one_on_their_topic(banks):
    absent = [e for e in drawn_examples(banks, CHANGES, None) if e.domain.name not in ("Banks_1", "Banks_11")]
    assert {example.domain.name for example in absent} == {"d"} and 170 < len(absent) / 2 < 230
    assert {row.answer for example in absent for row in CHANGES.rows(example)} == {" no\n"}
