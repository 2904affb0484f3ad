"""One switch, read at each call, turns every speed patch off."""

import pytest
import torch
from peft import LoraConfig, get_peft_model
from support.plain import assert_same_predictions
from transformers import AutoModelForSeq2SeqLM, LlamaConfig, LlamaForCausalLM

from dst_it import Tracker
from dst_it.models.cpu import speed_up_inference, speed_up_training
from dst_it.models.cpu.llama_pass import is_packed_llama, llama_logits
from dst_it.models.cpu.packed_t5 import add_packed_loss, can_pack
from dst_it.models.loading import load_base
from dst_it.models.source import find_model
from dst_it.prompts import ordered_examples
from dst_it.trees.attention import Layout
from dst_it.trees.trie import Encoded, Tree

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


def test_the_llama_pass_gives_transformers_logits_with_biases_and_scaled_positions():
    torch.manual_seed(0)
    sizes = {"vocab_size": 50, "hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 2}
    heads = {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 16}
    rope = {"rope_type": "yarn", "factor": 4.0, "rope_theta": 100.0}
    config = LlamaConfig(**sizes, **heads, rope_parameters=rope, attention_bias=True, mlp_bias=True)
    model = LlamaForCausalLM(config).eval().requires_grad_(False)
    for parameter in model.parameters():
        parameter.normal_(std=0.3)
    tree = Tree([Encoded([3, 4, 5, 6], [7, 8]), Encoded([3, 4, 9], [10, 11, 12])])
    flat = [
        model(torch.tensor([each.prompt + each.answer[:-1]])).logits[0, len(each.prompt) - 1 :]
        for each in tree.sequences
    ]
    speed_up_inference(model)
    if not is_packed_llama(model):
        pytest.skip("this CPU has no oneDNN")
    found = llama_logits(model, torch.tensor(tree.tokens), Layout(tree.branches, CPU), torch.tensor(tree.predicting))
    torch.testing.assert_close(found, torch.cat(flat), atol=1e-4, rtol=0)
