"""The fast decoders against a plain one, and what guided decoding promises."""

import itertools
import math
from dataclasses import replace

import pytest
import torch
from support.plain import allowed_choice, assert_equals_plain, plain_model
from support.runs import train_here

from dst_it import Dialogue, Schema, Tracker, Turn
from dst_it.corpus import Slot
from dst_it.models.loading import load_merged
from dst_it.models.source import find_model
from dst_it.prompts import Example, ordered_examples
from dst_it.tracking.local import LocalBackend
from dst_it.tracking.tree_decoder import Budget


def examples_of(corpus, test, domains=("coffee", "pizza"), limit=3):
    pairs = [(d, corpus.schema[name]) for name in domains for d in corpus.dialogues("test", name, limit)]
    return [example for pair in pairs for example in ordered_examples(*pair, test)]


@pytest.mark.parametrize("test", ["A", "B"])
@pytest.mark.parametrize("decoding", ["guided", "free"])
@pytest.mark.parametrize(
    "run",
    [
        ("llama", "compact"),
        ("llama", "paper"),
        ("llama", "compact", "base"),
        ("gemma2", "compact"),
        ("gemma3_text", "compact"),
    ],
    ids="-".join,
)
def test_the_fast_path_equals_a_plain_decoder(trained, orders, run, decoding, test):
    tracker = Tracker.from_pretrained(trained(*run), decoding=decoding)
    predictions = assert_equals_plain(tracker, plain_model(trained(*run)), examples_of(orders, test))
    counts = tracker.backend.decoder.counts
    assert 0 < counts["accepted"] < counts["drafted"] and any(prediction.state for prediction in predictions)


@pytest.mark.parametrize("family", ["gemma", "gemma2", "gemma3", "mistral", "qwen3", "gpt2"])
@pytest.mark.parametrize("format", ["compact", "changes"])
def test_untuned_models_track_as_a_plain_decoder_does(tiny, orders, family, format):
    tracker = Tracker.from_pretrained(tiny(family), format=format)
    assert_equals_plain(tracker, plain_model(tiny(family)), examples_of(orders, "A", ["pizza"], 1))


def test_a_real_adapter_on_real_dialogues_equals_a_plain_decoder_and_live_mode(multiwoz, tmp_path):
    options = {
        "data": multiwoz.location,
        "held_out": "hotel",
        "format": "compact",
        "limit": 20,
        "trees_per_step": 1,
        "alpha": 1,
        "learning_rate": 1e-3,
    }
    run = train_here("HuggingFaceTB/SmolLM2-135M-Instruct", tmp_path, **options, max_steps=3, save_strategy="no")
    tracker, examples = Tracker.from_pretrained(run), examples_of(multiwoz, "A", ["attraction"], 2)
    examples = [example for example in examples if example.turn < 3][:5]
    predictions = assert_equals_plain(tracker, plain_model(run).merge_and_unload(), examples)
    live = tracker.live(multiwoz.schema.only("attraction"))
    states = [live.add(turn.user, turn.system).get("attraction", {}) for turn in examples[2].history.turns]
    assert states == [prediction.state for prediction in predictions[:3]] and any(states)


@pytest.mark.parametrize(
    ("family", "format"), [("llama", "paper"), ("t5", "sentinel"), ("t5", "compact"), ("t5", "per-slot")]
)
def test_free_decoding_is_what_generate_gives(trained, orders, family, format):
    run = trained(family, format)
    tracker, examples = Tracker.from_pretrained(run, decoding="free"), examples_of(orders, "A", ["coffee"])
    model, prompt_tokenizer = (
        load_merged(find_model(run), "float32", torch.device("cpu")),
        tracker.backend.prompt_tokenizer,
    )
    for example, prediction in zip(examples, tracker.predict(examples), strict=True):
        state = {}
        for group in prompt_tokenizer.format.groups(example.domain):
            prompt = prompt_tokenizer.prompt(group, example.history).ids
            output = model.generate(torch.tensor([prompt]), max_new_tokens=100, eos_token_id=prompt_tokenizer.end)[
                0
            ].tolist()
            assert output[-1] == prompt_tokenizer.end
            state |= prompt_tokenizer.format.parse(
                group, prompt_tokenizer.text(output[1 if prompt_tokenizer.seq2seq else len(prompt) : -1])
            ).state
        assert prediction.state == state


@pytest.mark.parametrize(
    ("family", "kind", "format"), [("llama", "chat", "paper"), ("llama", "base", "compact"), ("t5", "t5", "sentinel")]
)
def test_guided_decoding_feeds_the_tokens_that_were_trained(tiny, orders, family, kind, format):
    backend = Tracker.from_pretrained(tiny(family, kind), format=format).backend
    for example in examples_of(orders, "B"):
        slot_prefixes = backend.vocabulary.slot_prefixes(example.domain)
        values = [backend.vocabulary.value(example.gold.get(slot, "")) for slot in example.domain.slot_names]
        fed = [
            token
            for pieces in itertools.zip_longest(slot_prefixes, values, fillvalue=())
            for token in itertools.chain(*pieces)
        ]
        assert fed == next(backend.prompt_tokenizer.encode([example])).answer[:-1]


def test_even_a_random_model_keeps_to_allowed_values_unless_let_go(tiny, orders):
    def sizes(**options):
        predictions = Tracker.from_pretrained(tiny(), **options).predict(examples_of(orders, "A", ["pizza"]))
        return {prediction.state.get("size") for prediction in predictions}

    assert sizes() <= {"small", "medium", "large", "dontcare", None}
    assert not sizes(constrain=False) <= {"small", "medium", "large", "dontcare", None}


def test_an_allowed_value_may_be_written_in_any_usual_case(tiny):
    backend = Tracker.from_pretrained(tiny()).backend
    choices = backend.vocabulary.choices(Slot("cup", values=("extra Tall",)))
    spellings = ["extra Tall", "extra tall", "Extra tall", "Extra Tall", "EXTRA TALL"]
    found = {backend.prompt_tokenizer.text(tokens).strip(): value for tokens, value in choices.values.items()}
    assert found == {"none": "", "dontcare": "dontcare", **dict.fromkeys(spellings, "extra Tall")}


def test_a_confidence_is_the_models_probability_of_the_value_and_of_its_ending(trained, orders):
    tracker, model = Tracker.from_pretrained(trained(), constrain=False), plain_model(trained())
    example = examples_of(orders, "A", ["coffee"])[0]
    (prediction,), prompt_tokenizer, slot = (
        tracker.predict([example]),
        tracker.backend.prompt_tokenizer,
        example.domain.slot_names[0],
    )
    before = prompt_tokenizer.prompt(example.domain, example.history).ids + prompt_tokenizer.tokenizer.encode(
        f"{slot}:", add_special_tokens=False
    )
    value = prompt_tokenizer.tokenizer.encode(" " + prediction.state.get(slot, "none"), add_special_tokens=False)
    rows = model(torch.tensor([before + value])).logits[0, len(before) - 1 :].softmax(-1)
    endings = [
        token
        for token in range(len(prompt_tokenizer.tokenizer))
        if "\n" in prompt_tokenizer.text([token]) or 0 < token < 5
    ]
    expected = (
        math.prod(row[token].item() for row, token in zip(rows, value, strict=False)) * rows[-1, endings].sum().item()
    )
    assert prediction.confidence[slot] == pytest.approx(expected, abs=2e-4)


def test_an_allowed_value_and_its_confidence_are_those_of_a_plain_search_among_the_spellings(trained, orders):
    tracker, model = Tracker.from_pretrained(trained()), plain_model(trained())
    prompt_tokenizer = tracker.backend.prompt_tokenizer
    words = prompt_tokenizer.tokenizer
    endings = [token for token in range(len(words)) if "\n" in words.decode([token]) or 0 < token < 5]
    coffee = orders.schema["coffee"].alphabetical()
    first, *others = coffee.slots
    learnt = sorted({example.gold.get(first.name, "") for example in examples_of(orders, "A", ["coffee"])} - {""})
    values = (*learnt, f"{learnt[0]} to go", "gruel")  # One begins another, and the model never saw the last two.
    texts = {case(value): value for value in values for case in (str.lower, str.capitalize, str.title, str.upper)}
    texts |= {"none": None, "dontcare": "dontcare"}
    spellings = {tuple(words.encode(f" {text}", add_special_tokens=False)): value for text, value in texts.items()}
    domain = coffee.with_slots([replace(first, values=values), *others])
    examples = [Example(example.dialogue, example.turn, domain) for example in examples_of(orders, "A", ["coffee"])]

    chosen = set()
    for example, prediction in zip(examples, tracker.predict(examples), strict=True):
        prompt = prompt_tokenizer.prompt(domain, example.history).ids
        prompt += words.encode(f"{first.name}:", add_special_tokens=False)
        value, probability = allowed_choice(model, prompt, spellings, endings)
        assert prediction.state.get(first.name) == value
        assert prediction.confidence[first.name] == pytest.approx(probability, abs=2e-4)
        chosen.add(value)
    assert len(chosen) > 1


def test_results_do_not_depend_on_drafts_pass_size_or_cache_size(trained, orders):
    usual, examples = Tracker.from_pretrained(trained()), examples_of(orders, "B", limit=4)
    model, prompt_tokenizer = usual.backend.model, usual.backend.prompt_tokenizer
    expected = [prediction.state for prediction in usual.predict(examples)]
    for options in ({"draft": False}, {"budget": Budget(1, 3, 16)}, {"budget": Budget(5000, 500, 400)}):
        tracker = Tracker(LocalBackend(model, prompt_tokenizer, **options))
        assert [prediction.state for prediction in tracker.predict(examples)] == expected


def test_ten_times_the_turns_or_the_dialogues_take_ten_times_the_tokens_in_the_same_cache(trained, orders):
    def work(dialogues, turns):
        tracker = Tracker.from_pretrained(trained(), max_length=200)
        backend = LocalBackend(tracker.backend.model, tracker.backend.prompt_tokenizer, budget=Budget(256, 24, 2048))
        store, sizes = backend.decoder.cache.store, set()

        def measured_store(*arguments):
            keys, values = store(*arguments)
            sizes.add(len(keys))
            return keys, values

        backend.decoder.cache.store = measured_store
        chats = [[Turn("Go on.", f"{d} {t}") for t in range(turns)] for d in range(dialogues)]
        Tracker(backend).track_batch(chats, orders.schema.only("coffee"))
        return backend.decoder.counts["tokens"], max(sizes)

    (usual, _), (long, long_cache), (many, many_cache) = work(1, 40), work(1, 400), work(10, 40)
    assert long < 13 * usual and many < 11 * usual and long_cache == many_cache == 2048


def test_more_slots_than_sentinels_are_tracked_in_groups(tiny):
    schema = Schema.from_dict({"wide": {f"s{number:03}": ["a", "b"] for number in range(101)}})
    tracker = Tracker.from_pretrained(tiny("t5"), decoding="guided", max_length=2000)
    (state,) = tracker.track(Dialogue("x", (), (Turn("", "Hello"),)), schema)
    assert list(state.confidence["wide"]) == schema["wide"].slot_names
