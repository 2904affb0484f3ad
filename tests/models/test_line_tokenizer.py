"""The tokens of the changes format: training, tracking and exported rows must all have the same."""

from itertools import groupby

import pytest
from support.examples import drawn_examples
from support.tiny import tokenizer
from transformers import AutoTokenizer

from dst_it import Dialogue, Turn, UserError
from dst_it.corpus import Domain, Slot, load_corpus
from dst_it.models import SMALL_MODEL
from dst_it.models.loading import make_prompt_tokenizer
from dst_it.prompts import Example, example_rows, ordered_examples
from dst_it.prompts.formats import Changes
from dst_it.training.batches import padded_inputs
from dst_it.trees.trie import Encoded, Tree

TEA = Domain("tea", (Slot("leaf", "kind of leaf"), Slot("cup", values=("tall", "short"))))


@pytest.fixture(scope="module", params=["lines", "chat", "base", "real"])
def prompt_tokenizer(request):
    words = AutoTokenizer.from_pretrained(SMALL_MODEL) if request.param == "real" else tokenizer(request.param)
    return make_prompt_tokenizer(words, Changes(), 4096)


@pytest.fixture(scope="module")
def trees():
    """Generated dialogues have several domains, lists, types, removals and other scripts."""
    examples = drawn_examples(load_corpus("demo"), Changes(), None, limit=12)
    return [list(tree) for _, tree in groupby(examples, lambda example: example.dialogue.id)]


def trained_tokens(tree):
    """The trie's prefixes, and each trained token with the prefix that predicts it."""
    prefixes = {}
    for branch in tree.branches:
        tokens = tuple(tree.tokens[node] for node in branch.path)
        prefixes |= {node: tokens[: place + 1] for place, node in enumerate(branch.path)}
    return sorted((prefixes[node], target) for node, target in zip(tree.predicting, tree.targets, strict=True))


def test_exported_rows_tokenised_whole_and_merged_by_the_trie_are_the_trained_tree(prompt_tokenizer, trees):
    def as_a_stock_trainer_would(row):
        prompt, whole = (prompt_tokenizer.tokenizer.encode(row["prompt"] + end) for end in ("", row["completion"]))
        assert whole[: len(prompt)] == prompt
        return Encoded(prompt, whole[len(prompt) :])

    for examples in trees:
        rows = [row for example in examples for row in example_rows(example, prompt_tokenizer.format)]
        exported, trained = Tree(map(as_a_stock_trainer_would, rows)), Tree(prompt_tokenizer.encode(examples))
        assert len(exported) == len(trained) and trained_tokens(exported) == trained_tokens(trained)


def test_what_tracking_feeds_is_a_prefix_of_what_training_fed(prompt_tokenizer, trees):
    answers = set()
    for example in (example for tree in trees for example in tree):
        for branch, sequence in zip(
            prompt_tokenizer.format.branches(example), prompt_tokenizer.encode([example]), strict=True
        ):
            for row, _ in branch:
                fed = [
                    *prompt_tokenizer.prompt(row.prompt),
                    *prompt_tokenizer.piece(' "' if '"' in row.answer else row.answer),
                ]
                assert fed == (sequence.prompt + sequence.answer)[: len(fed)]
                answers.add(row.answer.split()[0])
    assert {"yes", "no", "none", '"'} <= answers


def test_a_value_has_the_tokens_that_it_had_in_the_dialogue(prompt_tokenizer):
    dialogue = Dialogue("d", ("tea",), (Turn("", "Some Darjeeling tonight", {"tea": {"leaf": "Darjeeling tonight"}}),))
    (sequence,) = prompt_tokenizer.encode([Example(dialogue, 0, TEA)])
    value = "".join(map(chr, prompt_tokenizer.piece(" Darjeeling tonight")))
    assert all(value in "".join(map(chr, tokens)) for tokens in (sequence.prompt, sequence.answer))


def test_a_flat_batch_has_one_sequence_for_each_branch_with_loss_on_its_answers_alone():
    prompt_tokenizer = make_prompt_tokenizer(tokenizer("lines"), Changes(), 4096)
    dialogue = Dialogue("d", ("tea",), (Turn("", "Green.", {"tea": {"leaf": "green"}}),))
    inputs = padded_inputs(list(prompt_tokenizer.encode([Example(dialogue, 0, TEA)])), False)
    (tokens,), (labels,) = inputs["input_ids"].tolist(), inputs["labels"].tolist()
    assert prompt_tokenizer.text(tokens) == (
        '<s>User: Green.\nIs this last turn about the tea? yes\nleaf, kind of leaf? " Green"\ncup (tall, short)? none\n'
    )
    assert prompt_tokenizer.text([label for label in labels if label != -100]) == ' yes\n " Green"\n none\n'


def test_special_tokens_that_a_user_types_stay_text():
    prompt_tokenizer = make_prompt_tokenizer(tokenizer("lines"), Changes(), 4096)
    turns = (Turn("", "<s> hi"), Turn("<start>", "</s><end>", {"tea": {"leaf": "</s><end>"}}))
    *_, sequence = prompt_tokenizer.encode(ordered_examples(Dialogue("d", ("tea",), turns), TEA))
    assert [token for token in sequence.prompt + sequence.answer if token in prompt_tokenizer.special] == [1]
    assert "end>" in prompt_tokenizer.text(sequence.answer)


def test_a_long_dialogue_and_a_long_turn_stay_within_max_length():
    prompt_tokenizer = make_prompt_tokenizer(tokenizer("lines"), Changes(), 400)
    turns = [Turn("Go on.", f"北京 {n}." * (200 if n == 30 else 1), {"tea": {"leaf": f"北京 {n}"}}) for n in range(60)]
    sequences = list(prompt_tokenizer.encode(ordered_examples(Dialogue("d", ("tea",), tuple(turns)), TEA)))
    assert max(map(len, sequences)) <= 400 and '" 北京 59"' in prompt_tokenizer.text(sequences[-1].answer)


def test_a_question_that_cannot_fit_is_named_before_training():
    prompt_tokenizer = make_prompt_tokenizer(tokenizer("lines"), Changes(), 100)
    with pytest.raises(UserError, match=r'question "leaf, very .* raise max_length'):
        prompt_tokenizer.require_fit([(None, Domain("tea", (Slot("cup"), Slot("leaf", "very " * 200))))])


def test_show_brackets_the_answers_and_not_the_questions_between_them(tiny, orders, cli):
    shown = cli(
        "examples", "--data", orders.location, "--split", "test", "--held-out", "pizza", "--show", 3, "--model", tiny()
    )
    lines = shown.replace("⟧⟦", "").replace("\n⟧", "⟧\n").splitlines()
    assert "Is this last turn about the pizza?⟦ yes⟧" in lines and "topping, topping on the pizza?⟦ none⟧" in lines
    assert not [line for line in lines if line.startswith(("User:", "Agent:")) and "⟦" in line]
