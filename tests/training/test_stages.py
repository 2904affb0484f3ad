"""Few-shot as a second stage, and budgets in tokens."""

import json
import shlex

import pytest
from support.runs import examples_of, flags, options_of, train_here, trainer_of

from dst_it import UserError
from dst_it.prompts import Plan
from dst_it.training.cost import training_cost


def test_a_second_stage_trains_on_its_share_alone_and_says_that_it_is_not_zero_shot(changes_run, orders, cli, tmp_path):
    shots = {"few_shot_only": True, "eval_strategy": "steps", "max_steps": 1}
    small, large = (examples_of(changes_run, tmp_path, few_shot=share, **shots).pairs for share in (0.1, 0.2))
    assert [domain.name for _, domain in large] == ["pizza"] * 6  # Of 30.
    assert {dialogue.id for dialogue, _ in small} < {dialogue.id for dialogue, _ in large}

    run = train_here(changes_run, tmp_path / "second", few_shot=0.1, **shots)
    record = json.loads((run / "dst_it.json").read_text())
    assert (record["few_shot"], record["few_shot_only"], record["validation_jga"]) == (0.1, True, {})
    assert "pizza" in record["trained_domains"] and "--few_shot_only" in shlex.split(record["command"])
    assert "as a later stage. **Its scores there are not zero-shot.**" in (run / "README.md").read_text()
    assert "not zero-shot" not in (changes_run / "README.md").read_text()
    table = cli("eval", run, "--data", orders.location, "--limit", 1, "--test", "A", "--out", tmp_path / "eval")
    assert "few-shot, trained on 10% of pizza" in table

    assert "cannot be held out" in cli.fails("train", *flags(run, tmp_path / "third"))
    assert "has had a share" in cli.fails("train", *flags(run, tmp_path / "third", few_shot=0.2, **shots))


def test_a_second_stage_needs_a_share(tiny, tmp_path):
    with pytest.raises(UserError, match="give one, as in --few_shot"):
        examples_of(tiny(), tmp_path, few_shot_only=True)


@pytest.mark.parametrize(("family", "format"), [("llama", "changes"), ("t5", "sentinel")])
def test_max_tokens_takes_the_steps_that_fit_however_they_are_batched(tiny, tmp_path, family, format):
    options = {"format": format, "trees_per_step": 1, "tokens_per_batch": 10**6}

    def cost(**more):
        return training_cost(*options_of(tiny(family), tmp_path, **options | more))

    five = cost(max_steps=5)["tokens"]
    options["max_steps"] = -1
    assert [cost(max_tokens=tokens)["steps"] for tokens in (1, five - 1, five)] == [1, 4, 5]
    assert cost(max_tokens=five, tokens_per_batch=64, prefix_trees=False)["steps"] == 5
    assert trainer_of(tiny(family), tmp_path, **options, max_tokens=five).args.max_steps == 5
    with pytest.raises(UserError, match="both set the run's length"):
        cost(max_tokens=five, max_steps=3)


def test_in_changes_no_shuffle_and_no_sampling_ask_every_slot_in_the_order_of_test_a(tiny, orders, tmp_path):
    plan = Plan(examples_of(tiny(), tmp_path, format="changes", shuffle=False, alpha=0), trees_per_step=20)
    for example in (example for tree in plan.step(0) for example in tree):
        slots = orders.schema[example.domain.name].slots
        assert list(example.domain.slots) == sorted(slots, key=lambda slot: slot.name)
