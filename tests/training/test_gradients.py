"""A step's loss and gradients, against an untouched PEFT model that reads the same examples as one padded batch."""

import pytest
import torch
from peft import get_peft_model
from support.runs import trainer_of
from support.tiny import WINDOW
from transformers import AttentionInterface, DataCollatorForSeq2Seq

from dst_it.corpus import Dialogue, Domain, Slot, Turn
from dst_it.models.cpu.dropout import dropout
from dst_it.prompts import Example
from dst_it.training.batching import OnTrees, PackedT5
from dst_it.training.steps import encoded
from dst_it.trees.attention import TREE_MODELS


def trainer_and_reference(model, orders, folder, **options):
    trainer = trainer_of(model, folder, **options)
    reference = trainer.load_model(trainer.args.device)
    if trainer.peft_config:
        reference = get_peft_model(reference, trainer.peft_config)
    else:
        reference.resize_token_embeddings(trainer.model.get_input_embeddings().num_embeddings)
    with torch.no_grad():
        for (name, ours), theirs in zip(trainer.model.named_parameters(), reference.parameters(), strict=True):
            # A new LoRA has B = 0, which would make the gradient of A trivially right; so would norms of all ones.
            if "lora_B" in name or "norm" in name:
                ours += 0.05 * torch.randn_like(ours)
            if ours.is_floating_point():
                theirs.copy_(ours)
    trainer.current_gradient_accumulation_steps = 1
    return trainer, reference


def first_step(trainer):
    return next(iter(trainer.get_train_dataloader()))


def labels_of(sequence):
    answer = [-100 if place in sequence.read else token for place, token in enumerate(sequence.answer)]
    return [-100] * len(sequence.prompt) + answer


def assert_same_step(trainer, reference, tolerance=1e-5):
    trees = encoded(trainer.plan.step(0), trainer.prompt_tokenizer, trainer.view, trainer.history_models)
    sequences = [sequence for tree in trees for sequence in tree]
    assert len(set(map(len, sequences))) > 1
    rows = [{"input_ids": s.prompt + s.answer, "labels": labels_of(s)} for s in sequences]
    if trainer.seq2seq:
        rows = [{"input_ids": s.prompt, "labels": s.answer} for s in sequences]
    batch = DataCollatorForSeq2Seq(trainer.processing_class)(rows)
    expected = reference.eval()(
        input_ids=batch.input_ids, attention_mask=batch.attention_mask, labels=batch.labels
    ).loss
    expected.backward()

    assert trainer.training_step(trainer.model, first_step(trainer)).item() == pytest.approx(
        expected.item(), abs=tolerance
    )
    pairs = [
        (a.grad, b.grad)
        for a, b in zip(trainer.model.parameters(), reference.parameters(), strict=True)
        if b.requires_grad
    ]
    assert pairs and min(theirs.abs().max() for _, theirs in pairs) > 10 * 1e-5
    for ours, theirs in pairs:
        torch.testing.assert_close(ours, theirs, atol=tolerance, rtol=0)
    return list(map(len, sequences))


@pytest.mark.parametrize("format", ["changes", "compact", "paper"])
@pytest.mark.parametrize(
    ("family", "attention"),
    [
        (family, kernel)
        for family in TREE_MODELS
        for kernel in ("sdpa", "eager")
        if (family, kernel) != ("gemma2", "sdpa")
    ],
)
def test_tree_gradients_equal_flat_gradients(tiny, orders, tmp_path, family, attention, format):
    trainer, reference = trainer_and_reference(
        tiny(family), orders, tmp_path, attn_implementation=attention, format=format
    )
    lengths = assert_same_step(trainer, reference)
    assert first_step(trainer)["step"].tokens < 0.75 * sum(lengths) and max(lengths) > 2 * WINDOW


@pytest.mark.parametrize(
    "options",
    [
        {"tokens_per_batch": 60},
        {"format": "compact", "tokens_per_batch": 60},
        {"format": "compact", "slot_draw": "turn"},
        {"history": "recent-2"},
        {"format": "per-slot"},
        {"format": "questions", "skip_unchanged": 0.5},
        {"load_in_4bit": True},
        {"use_peft": False},
        {"prefix_trees": False, "tokens_per_batch": 300},
    ],
    ids=str,
)
def test_the_step_is_the_same_however_it_is_cut_or_stored(tiny, orders, tmp_path, options):
    assert_same_step(*trainer_and_reference(tiny("llama", "base"), orders, tmp_path, **options))


def test_tree_gradients_equal_flat_gradients_in_gemma_2_with_qlora(tiny, orders, tmp_path):
    options = {"format": "changes", "load_in_4bit": True, "attn_implementation": "eager"}
    trainer, reference = trainer_and_reference(tiny("gemma2"), orders, tmp_path, **options)
    assert_same_step(trainer, reference)
    assert isinstance(trainer.batching, OnTrees)


def test_recomputing_activations_keeps_the_gradients(tiny, orders, tmp_path):
    trainer, reference = trainer_and_reference(tiny("gemma3_text"), orders, tmp_path)
    trainer.model.activation_checkpointing_enable()
    assert_same_step(trainer, reference)


def test_a_model_that_cannot_take_trees_trains_flat_and_says_so(tiny, orders, tmp_path, logged):
    trainer, reference = trainer_and_reference(tiny("gpt2"), orders, tmp_path)
    assert "Training flat" in logged.text and "gpt2" in logged.text
    assert_same_step(trainer, reference)


def test_a_kernel_that_cannot_take_trees_trains_flat_and_says_so(tiny, orders, tmp_path, logged):
    AttentionInterface.register("homemade", AttentionInterface()["sdpa"])
    trainer, _ = trainer_and_reference(tiny(), orders, tmp_path, attn_implementation="homemade")
    assert not isinstance(trainer.batching, OnTrees) and "homemade" in logged.text


@pytest.mark.parametrize("options", [{}, {"use_peft": False}, {"prefix_trees": False}], ids=str)
def test_t5_micro_batches_add_up_to_one_padded_batch(tiny, orders, tmp_path, options):
    options = {"tokens_per_batch": 400, "trees_per_step": 6, **options}
    trainer, reference = trainer_and_reference(
        tiny("t5", "chat" if "use_peft" in options else "flan"), orders, tmp_path, **options
    )
    assert isinstance(trainer.batching, PackedT5) == options.get("prefix_trees", True)
    assert_same_step(trainer, reference, 1e-4)


@pytest.mark.parametrize("family", ["llama", "t5"])
def test_layers_stay_fused_when_training_starts_and_no_hub_kernel_is_used(tiny, orders, tmp_path, family):
    trainer, _ = trainer_and_reference(tiny(family, "flan" if family == "t5" else "chat"), orders, tmp_path)
    trainer.training_step(trainer.model, first_step(trainer))
    assert not trainer.model.use_kernels
    tokens = torch.arange(5, 15)[None]
    with torch.profiler.profile() as profile:
        trainer.model(input_ids=tokens, labels=tokens)
    operations = {event.name for event in profile.events()}
    assert "aten::addmm_" in operations and "aten::tanh" not in operations  # The fused LoRA, and the stock GELU.


@pytest.mark.parametrize("family", ["llama", "t5"])
def test_a_step_with_no_question_changes_nothing(tiny, orders, tmp_path, family):
    trainer, _ = trainer_and_reference(tiny(family), orders, tmp_path, format="questions")
    unsaid = Turn("", "Hello.", {"tea": {"leaf": "green"}})
    unasked = Example(Dialogue("1", ("tea",), (unsaid,)), 0, Domain("tea", (Slot("leaf"),)))
    trainer.plan.step = lambda _: [[unasked]]
    assert trainer.training_step(trainer.model, first_step(trainer)).item() == 0
    assert not any(p.grad.any() for p in trainer.model.parameters() if p.grad is not None)


def test_dropout_drops_its_share_keeps_the_mean_and_follows_the_seed():
    def dropped(seed):
        torch.manual_seed(seed)
        return dropout(torch.ones(301, 333), 0.1)

    assert (dropped(0) == 0).float().mean() == pytest.approx(0.1, abs=0.005)
    assert dropped(0).mean() == pytest.approx(1, abs=0.005)
    assert dropped(0).equal(dropped(0)) and not dropped(0).equal(dropped(1))
