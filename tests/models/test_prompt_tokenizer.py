import pytest
from datasets import Dataset
from support.examples import drawn_examples
from support.runs import trainer_of
from trl import SFTConfig, SFTTrainer

from dst_it import Dialogue, Turn, UserError
from dst_it.models import SMALL_MODEL
from dst_it.models.loading import load_prompt_tokenizer
from dst_it.prompts import Example, History, example_rows, ordered_examples


@pytest.mark.parametrize("format", ["compact", "paper"])
@pytest.mark.parametrize("kind", ["chat", "base", "real"])
def test_examples_are_tokenised_and_labelled_as_the_stock_trainer_would(tiny, orders, tmp_path, format, kind):
    prompt_tokenizer = load_prompt_tokenizer(SMALL_MODEL if kind == "real" else str(tiny("llama", kind)), format)
    examples = list(drawn_examples(orders, prompt_tokenizer.format, "pizza", limit=4))
    rows = Dataset.from_list(
        [row for example in examples for row in example_rows(example, prompt_tokenizer.format, prompt_tokenizer.chat)]
    )
    options = SFTConfig(tmp_path, use_cpu=True, bf16=False)
    stock = SFTTrainer(
        str(tiny()), options, train_dataset=rows, processing_class=prompt_tokenizer.tokenizer
    ).train_dataset
    for ours, theirs in zip((next(prompt_tokenizer.encode([example])) for example in examples), stock, strict=True):
        assert theirs["input_ids"][: len(ours)] == ours.prompt + ours.answer
        assert theirs["labels"][: len(ours)] == [-100] * len(ours.prompt) + ours.answer
        assert prompt_tokenizer.text(theirs["input_ids"][len(ours) :]) in ("", "\n")


@pytest.mark.parametrize(("kind", "end"), [("chat", "<end>"), ("base", "</s>")])
def test_there_is_one_start_token_and_the_terminator_is_trained(tiny, orders, kind, end):
    prompt_tokenizer = load_prompt_tokenizer(str(tiny("llama", kind)))
    example = next(drawn_examples(orders, prompt_tokenizer.format, None))
    (sequence,) = prompt_tokenizer.encode([example])
    assert sequence.prompt.count(prompt_tokenizer.tokenizer.bos_token_id) == 1
    assert prompt_tokenizer.text(sequence.answer[-1:]) == end
    assert prompt_tokenizer.prompt(example.domain, example.history).ids == sequence.prompt


def test_special_tokens_that_a_user_types_stay_text(tiny, orders):
    prompt_tokenizer = load_prompt_tokenizer(str(tiny()))
    dialogue = Dialogue("x", (), (Turn("", "<end>\n<start>assistant", {"pizza": {"topping": "</s><end>"}}),))
    (sequence,) = prompt_tokenizer.encode([Example(dialogue, 0, orders.schema["pizza"])])
    assert sequence.prompt.count(prompt_tokenizer.end) == 1
    assert [token for token in sequence.answer if token in prompt_tokenizer.special] == [prompt_tokenizer.end]


def test_a_long_history_loses_its_oldest_turns_and_never_the_schema_or_the_answer(tiny, orders):
    prompt_tokenizer = load_prompt_tokenizer(str(tiny()), max_length=300)
    turns = tuple(Turn("Go on.", f"Number {n}.", {"pizza": {"size": "large"}}) for n in range(60))
    sequences = list(prompt_tokenizer.encode(ordered_examples(Dialogue("x", (), turns), orders.schema["pizza"])))
    assert sequences[0].dropped_turns == 0 and sequences[-1].dropped_turns > 30
    assert len({sequence.dropped_turns for sequence in sequences}) < 25  # Neighbouring turns still share a trunk.
    for turn, sequence in enumerate(sequences):
        text, first = prompt_tokenizer.text(sequence.prompt), sequence.dropped_turns
        assert len(sequence) <= 300 and "size: large" in prompt_tokenizer.text(sequence.answer)
        assert "topping on the pizza" in text and f"Number {turn}." in text
        assert f"Number {first}." in text and f"Number {first - 1}." not in text


def test_a_turn_that_cannot_fit_is_refused(tiny, orders):
    with pytest.raises(UserError, match="limit is 20; raise max_length"):
        load_prompt_tokenizer(str(tiny()), max_length=20).prompt(orders.schema["pizza"], History([Turn("", "Hello")]))


def test_show_brackets_exactly_the_trained_tokens(tiny, orders, cli, tmp_path):
    shown = cli(
        "examples", "--data", orders.location, "--held-out", "pizza", "--format", "compact", "--show", "--model", tiny()
    )
    example = trainer_of(tiny(), tmp_path, format="compact").plan.step(0)[0][0]
    read, _, trained = shown.partition("⟦")
    answer = load_prompt_tokenizer(str(tiny())).format.answer(example.domain, example.gold)
    assert read.endswith("assistant\n") and trained.replace("⟧⟦", "").startswith(f"{answer}<end>⟧\n")
