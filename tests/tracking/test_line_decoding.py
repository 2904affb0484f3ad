"""A tuned model in the changes format: what it has learnt, and the decoders against each other."""

import pytest
import torch
from support.plain import assert_equals_plain, assert_same_predictions, plain_model, with_decoder

from dst_it import Tracker, Turn
from dst_it.files import read_json
from dst_it.prompts import ordered_examples
from dst_it.prompts.formats import Changes
from dst_it.tracking import evaluate
from dst_it.tracking.local import LocalBackend
from dst_it.tracking.padded_decoder import PaddedDecoder
from dst_it.tracking.tree_decoder import Budget


@pytest.fixture(scope="module")
def tracker(changes_run):
    return Tracker.from_pretrained(changes_run)


def coffee_examples(orders, test="A"):
    """Each dialogue is asked about a domain that it lacks, too."""
    pairs = [(d, orders.schema[name]) for d in orders.dialogues("test", "coffee") for name in ("coffee", "cinema")]
    return [example for pair in pairs for example in ordered_examples(*pair, test)]


def test_a_tuned_model_beats_the_floor_and_its_gate_keeps_other_domains_empty(tracker, orders, tmp_path):
    scores = evaluate(tracker, orders, tmp_path, ["coffee"], "train", ["A"]).tests["A"]
    assert scores["format"]["name"] == "changes" and scores["average_jga"] > scores["average_empty_floor"] + 15
    assert not any(p.state for p in tracker.predict(coffee_examples(orders)) if p.domain == "cinema")


@pytest.mark.parametrize("test", ["A", "B"])
@pytest.mark.parametrize("chain", [1, 12])
def test_tree_decoding_equals_a_plain_decoder_and_the_padded_one(changes_run, orders, chain, test):
    tracker, examples = Tracker.from_pretrained(changes_run, format=Changes(chain=chain)), coffee_examples(orders, test)
    predictions = assert_equals_plain(tracker, plain_model(changes_run), examples)
    padded = with_decoder(tracker, PaddedDecoder, tracker.backend.model)
    assert_same_predictions(padded.predict(examples), predictions)
    assert {slot for prediction in predictions for slot in prediction.state} == {"cup", "drink", "syrup"}


@pytest.mark.parametrize("budget", [Budget(1, 3, 16), Budget(5000, 500, 400)], ids=["small", "large"])
def test_results_do_not_depend_on_pass_size_or_cache_size(tracker, orders, budget):
    other = Tracker(LocalBackend(tracker.backend.model, tracker.backend.prompt_tokenizer, budget=budget))
    assert_same_predictions(other.predict(coffee_examples(orders)), tracker.predict(coffee_examples(orders)))


@pytest.mark.parametrize("history", ["full", "recent-2"])
def test_batched_equals_single_equals_live(changes_run, orders, history):
    tracker = Tracker.from_pretrained(changes_run, history=history)
    dialogues, schema = orders.dialogues("test", "coffee"), orders.schema.only("coffee", "repair")
    batched = tracker.track_batch(dialogues, schema)
    assert batched == [tracker.track(dialogue, schema) for dialogue in dialogues] and any(map(any, batched))
    for dialogue, states in zip(dialogues, batched, strict=True):
        live = tracker.live(schema)
        for turn, state in zip(dialogue.turns, states, strict=True):
            assert live.add(turn.user, turn.system) == state
            assert live.state.confidence["coffee"] == pytest.approx(state.confidence["coffee"], abs=1e-3)


def test_the_trunk_is_fed_once_for_all_turns_domains_and_slots(changes_run, orders):
    tracker = Tracker.from_pretrained(changes_run)
    turns = [turn for dialogue in orders.dialogues("train", "coffee", 10) for turn in dialogue.turns]
    live, counts = tracker.live(orders.schema.only("coffee", "repair")), tracker.backend.decoder.counts
    for turn in turns[:-1]:
        live.add(turn.user, turn.system)
    before = counts["tokens"]
    live.add(turns[-1].user, turns[-1].system)
    trunk = tracker.backend.prompt_tokenizer.ids(" ".join(turn.system + turn.user for turn in turns))
    assert 0 < counts["tokens"] - before < len(trunk) / 2


def test_drafts_save_a_live_turn_passes_and_change_nothing(changes_run, orders):
    schema, found = orders.schema.only("coffee"), {}
    for draft in (False, True):
        tracker = Tracker.from_pretrained(changes_run, draft=draft)
        states = [tracker.live(schema).add(d.turns[0].user) for d in orders.dialogues("test", "coffee")]
        found[draft] = states, tracker.backend.decoder.counts["passes"]
    assert found[True][0] == found[False][0] and any(state["coffee"] for state in found[True][0])
    assert found[True][1] < found[False][1]


def test_a_full_pass_spends_next_to_nothing_on_drafts(changes_run, orders):
    tracker = Tracker.from_pretrained(changes_run)
    tracker.track_batch(orders.dialogues("train", "coffee", 30), orders.schema.only("coffee"))
    counts = tracker.backend.decoder.counts
    assert counts["drafted"] < counts["tokens"] / 50


def test_a_confidence_is_the_first_tokens_share_among_the_four_decisions(changes_run, orders):
    tracker = Tracker.from_pretrained(changes_run, format=Changes(chain=1, gate_threshold=1e-6))
    (state,) = tracker.track("A mocha please.", orders.schema.only("coffee"))
    words = tracker.backend.prompt_tokenizer.tokenizer
    prompt = words.encode("User: A mocha please.\nIs this last turn about the coffee? yes\ndrink, drink to make?")
    decisions = [words.encode(text, add_special_tokens=False)[0] for text in (' "', " none", " any", " removed")]
    shares = plain_model(changes_run)(torch.tensor([prompt])).logits[0, -1, decisions].softmax(-1)
    assert len(set(decisions)) == 4 and state["coffee"]["drink"] == "mocha"
    assert state.confidence["coffee"]["drink"] == pytest.approx(shares[0].item(), abs=2e-4)


def test_a_real_decoder_reads_20000_characters_within_a_short_max_length(changes_run, orders):
    tracker = Tracker.from_pretrained(changes_run, max_length=400)
    user = ("I'll have a mocha. " * 1100)[:20_000]
    (state,) = tracker.track([Turn("", user)], orders.schema.only("coffee"))
    assert state["coffee"]["drink"] in user and state.confidence["coffee"].keys() == {"cup", "drink", "syrup"}


def test_the_command_chains_slots_when_asked_and_only_in_changes(changes_run, tiny, orders, tmp_path, cli):
    scope = ["--data", orders.location, "--domain", "coffee", "--limit", 1, "--test", "A", "--chain", 4]
    cli("eval", changes_run, *scope, "--out", tmp_path / "chained")
    assert read_json(tmp_path / "chained" / "test_A" / "scores.json")["chain"] == 4
    assert "drop --chain" in cli.fails("eval", tiny(), *scope, "--out", tmp_path / "compact")
