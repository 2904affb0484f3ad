import json
import random
from collections import Counter

import pytest
from support.examples import corpus_of

from dst_it.corpus import Dialogue, Domain, Schema, Slot, Turn
from dst_it.prompts import InstructionExamples, SlotSampler, get_format, order_for_test

COMPACT = get_format("compact")
FIVE = Domain("d", tuple(Slot(name) for name in "caebd"))


@pytest.mark.parametrize("alpha", [0, 0.4, 1])
def test_the_slot_count_follows_its_distribution_and_every_slot_leads_as_often(alpha):
    rng, n = random.Random(0), 20_000
    draws = [SlotSampler(alpha=alpha).draw(FIVE, rng).slot_names for _ in range(n)]
    counts, leaders = Counter(map(len, draws)), Counter(draw[0] for draw in draws)
    for size, share in {1: alpha / 4, 2: alpha / 4, 3: alpha / 4, 4: alpha / 4, 5: 1 - alpha}.items():
        assert abs(counts[size] / n - share) <= 4 * (share * (1 - share) / n) ** 0.5
    assert all(abs(leaders[name] / n - 0.2) < 0.012 for name in "abcde")


def test_plain_instruction_tuning_and_test_a_are_alphabetical():
    assert SlotSampler(shuffle=False, alpha=0).draw(FIVE, random.Random(0)).slot_names == list("abcde")
    orders = {test: "".join(order_for_test(test, FIVE, "x", 0).slot_names) for test in ("A", "reversed", "schema")}
    assert orders == {"A": "abcde", "reversed": "edcba", "schema": "caebd"}


def test_test_b_differs_between_examples_and_not_between_calls():
    orders = [order_for_test("B", FIVE, "x", turn).slot_names for turn in range(10)]
    assert orders == [order_for_test("B", FIVE, "x", turn).slot_names for turn in range(10)]
    assert len(set(map(tuple, orders))) > 5 and all(sorted(order) == list("abcde") for order in orders)


@pytest.mark.parametrize(("slot_draw", "shared"), [("dialogue", True), ("turn", False)])
def test_draws_are_fresh_each_epoch_and_shared_by_a_dialogue_only_when_asked(orders, slot_draw, shared):
    examples = InstructionExamples(orders, COMPACT, slot_draw=slot_draw, limit=30, seed=1)
    first, again, second = ([(e.dialogue.id, e.domain) for e in examples.epoch(epoch)] for epoch in (0, 0, 1))
    assert first == again != second
    assert (len(set(first)) == 30) == shared


@pytest.mark.parametrize("share", [0.7, 1])
def test_only_turns_that_change_no_domain_are_skipped(share):
    one, both = {"d": {"a": "1"}}, {"d": {"a": "1"}, "other": {"a": "2"}}
    turns = tuple(Turn("", "", state) for state in ({}, one, one, both, both))
    dialogues = [Dialogue(str(number), ("d",), turns) for number in range(2000)]
    examples = InstructionExamples(corpus_of(dialogues, Schema((FIVE,))), COMPACT, skip_unchanged=share, seed=1)
    counts = Counter(example.turn for example in examples.epoch(0))
    assert counts[1] == counts[3] == 2000
    assert all(counts[turn] / 2000 == pytest.approx(1 - share, abs=0.04) for turn in (0, 2, 4))


def test_balancing_repeats_the_smaller_domains_evenly(orders):
    dialogues = [*orders.dialogues("train", "coffee", 2), *orders.dialogues("train", "cinema", 6)]
    examples = InstructionExamples(corpus_of(dialogues, orders.schema), COMPACT, balance_domains=True)
    counts = Counter(example.dialogue.id for example in examples.epoch(0) if example.turn == 0)
    assert [counts[dialogue.id] for dialogue in dialogues] == [3, 3, 1, 1, 1, 1, 1, 1]


@pytest.mark.parametrize("held_out", ["attraction", "hotel", "restaurant", "taxi", "train"])
def test_no_held_out_slot_reaches_an_exported_example(multiwoz, cli, tmp_path, held_out):
    for split in ("train", "validation"):
        where = ["--data", multiwoz.location, "--held-out", held_out, "--split", split, "--out", tmp_path / split]
        cli("examples", *where, "--format", "paper", "--limit", 200)
        rows = [json.loads(line) for line in (tmp_path / split).read_text().splitlines()]
        assert {row["domain"] for row in rows} == set(multiwoz.schema.names) - {held_out}
        names = [f"{held_out}-{slot}" for slot in multiwoz.schema[held_out].slot_names]
        assert not [row for row in rows if any(name in row["prompt"] + row["completion"] for name in names)]


def test_the_test_split_exports_the_held_out_domain_in_test_a_order(orders, cli, tmp_path):
    words = [
        "examples",
        "--data",
        orders.location,
        "--held-out",
        "pizza",
        "--split",
        "test",
        "--out",
        tmp_path / "rows.jsonl",
    ]
    cli(*words, "--format", "compact")
    rows = [json.loads(line) for line in (tmp_path / "rows.jsonl").read_text().splitlines()]
    assert list(rows[0]) == ["prompt", "completion", "dialogue_id", "turn", "domain", "slots"]
    assert {(row["domain"], *row["slots"]) for row in rows} == {("pizza", "address", "size", "topping")}
    assert "already in use" in cli.fails(*words)


def test_changes_is_exported_by_default_with_a_row_for_each_answer_and_never_as_chat(orders, cli, tmp_path):
    words = ["examples", "--data", orders.location, "--held-out", "pizza", "--split", "test", "--limit", 1, "--out"]
    assert "in the changes format" in cli(*words, tmp_path / "rows.jsonl")
    rows = [json.loads(line) for line in (tmp_path / "rows.jsonl").read_text().splitlines()]
    last = [row for row in rows if row["turn"] == rows[-1]["turn"]]
    assert [row["slots"] for row in last] == [[], ["address"], ["size"], ["topping"]]
    assert last[0]["prompt"].endswith("about the pizza?") and last[0]["completion"] == " yes\n"
    assert "drop --chat" in cli.fails(*words, tmp_path / "chat.jsonl", "--chat", "--format", "changes")
    assert "in the compact format" in cli(*words, tmp_path / "chat.jsonl", "--chat")
