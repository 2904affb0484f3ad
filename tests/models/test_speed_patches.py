"""One switch, read at each call, turns every speed patch off."""

import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.plain import assert_same_predictions
from transformers import AutoModelForSeq2SeqLM

from dst_it import Tracker
from dst_it.models.cpu import speed_up_training
from dst_it.models.cpu.packed_t5 import add_packed_loss, can_pack
from dst_it.models.loading import load_base
from dst_it.models.source import find_model
from dst_it.prompts import ordered_examples

CPU = torch.device("cpu")


def patched(model):
    return {
        type(layer).__name__
        for layer in model.modules()
        if "forward" in vars(layer) or type(layer).__module__.startswith("dst_it")
    }


def test_training_is_patched_only_while_the_switch_is_on(tiny, monkeypatch):
    base = AutoModelForSeq2SeqLM.from_pretrained(tiny("t5", "flan"))
    model = get_peft_model(base, LoraConfig(target_modules="all-linear"))
    for switch, expected in (("0", set()), ("1", {"Linear", "Dropout", type(base).__name__})):
        monkeypatch.setenv("DST_IT_SPEED_PATCHES", switch)
        speed_up_training(model, CPU)
        add_packed_loss(base)
        assert patched(model) == expected and can_pack(base) == bool(expected)


@pytest.mark.parametrize("model", [("llama", "chat"), ("t5", "flan")], ids=str)
def test_a_tracker_without_the_patches_has_stock_layers_and_the_same_predictions(tiny, orders, monkeypatch, model):
    examples = ordered_examples(orders.dialogues("test", "pizza")[0], orders.schema["pizza"])[:2]
    expected = list(Tracker.from_pretrained(tiny(*model), format="compact").predict(examples))
    monkeypatch.setenv("DST_IT_SPEED_PATCHES", "0")
    tracker = Tracker.from_pretrained(tiny(*model), format="compact")
    assert not patched(tracker.backend.model)
    assert_same_predictions(tracker.predict(examples), expected)


def test_flan_t5_gets_torchs_gelu_and_keeps_its_outputs(tiny):
    stock = AutoModelForSeq2SeqLM.from_pretrained(tiny("t5", "flan"))
    ours = load_base(find_model(tiny("t5", "flan")), "float32", CPU)
    written_out = type(stock.encoder.block[0].layer[1].DenseReluDense.act)
    assert not any(isinstance(layer, written_out) for layer in ours.modules())
    tokens = torch.arange(5, 30)[None]
    torch.testing.assert_close(
        ours(tokens, labels=tokens).logits, stock(tokens, labels=tokens).logits, atol=1e-4, rtol=0
    )
