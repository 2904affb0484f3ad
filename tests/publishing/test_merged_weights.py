import shutil

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.tuners.lora import Linear
from transformers import AutoModelForCausalLM

from dst_it.files import write_json
from dst_it.models.loading import DTYPES, load_trained_base
from dst_it.models.source import find_model
from dst_it.publishing.merged_weights import merged_model

FOUR_BITS = {"quantisation": {"load_in_4bit": True, "bnb_4bit_quant_type": "nf4"}, "dtype": "bfloat16"}


def random_adapter(model, folder, stored_in, record, **lora):
    """On a copy of `model` whose weights are stored in `stored_in`."""
    base = shutil.copytree(model, folder / "base")
    AutoModelForCausalLM.from_pretrained(model, dtype=DTYPES[stored_in]).save_pretrained(base)
    config = LoraConfig(**{"target_modules": "all-linear", "task_type": "CAUSAL_LM"} | lora)
    adapted = get_peft_model(AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32), config)
    generator = torch.Generator().manual_seed(0)
    for weight in adapted.parameters():
        if weight.requires_grad:
            weight.data += 0.03 * torch.randn(weight.shape, generator=generator)
    adapted.save_pretrained(folder / "adapter", save_embedding_layers=False)
    write_json(folder / "adapter" / "dst_it.json", {"format_version": 1, **record})
    return find_model(folder / "adapter")


@pytest.mark.filterwarnings("ignore:.*(tie|tied)")
@pytest.mark.parametrize(
    ("family", "stored_in", "dtype", "record", "lora"),
    [
        ("llama", "bfloat16", "bfloat16", {}, {}),
        ("llama", "float16", "bfloat16", {}, {"use_dora": True}),
        ("llama", "float32", "float16", {}, {"target_modules": ["q_proj"]}),
        ("llama", "bfloat16", "float16", {}, {"modules_to_save": ["lm_head"]}),
        ("llama", "bfloat16", "bfloat16", FOUR_BITS, {"target_modules": ["q_proj", "down_proj"]}),
        ("gemma2", "bfloat16", "bfloat16", {}, {"target_modules": ["embed_tokens", "lm_head", "v_proj"]}),
    ],
)
def test_a_16_bit_merge_is_the_fp32_merge_rounded_once(tiny, tmp_path, family, stored_in, dtype, record, lora):
    source = random_adapter(tiny(family), tmp_path, stored_in, record, **lora)
    base = load_trained_base(source, "float32", torch.device("cpu"))
    base = base.dequantize(torch.float32) if record else base
    expected = PeftModel.from_pretrained(base, source.name).merge_and_unload().to(DTYPES[dtype])
    torch.testing.assert_close(merged_model(source, dtype).state_dict(), expected.state_dict(), rtol=0, atol=0)


@pytest.mark.parametrize("record", [{}, FOUR_BITS])
def test_a_16_bit_merge_holds_one_layer_at_a_time_in_fp32(tiny, tmp_path, monkeypatch, record):
    source, weights, in_fp32 = random_adapter(tiny(), tmp_path, "bfloat16", record), [], []
    adapt, merge = Linear.__init__, Linear.merge

    def watched_adapt(layer, base_layer, *args, **kwargs):
        weights.append(base_layer.weight)
        adapt(layer, base_layer, *args, **kwargs)

    def watched_merge(layer, **options):
        in_fp32.append(sum(weight.dtype == torch.float32 for weight in weights))
        merge(layer, **options)

    monkeypatch.setattr(Linear, "__init__", watched_adapt)
    monkeypatch.setattr(Linear, "merge", watched_merge)
    merged_model(source, "bfloat16")
    assert in_fp32 == [1] * 14
