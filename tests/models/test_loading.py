"""Loading for inference gives the weights that PEFT's merge does, and asks the Hub only for what it lacks."""

import hashlib
import json
from pathlib import Path

import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from support.servers import Hub, as_the_hub
from transformers import AutoModelForCausalLM

from dst_it.models import loading
from dst_it.models.loading import DTYPES, load_for_inference, load_merged, load_tokenizer
from dst_it.models.plain_lora import is_plain_lora
from dst_it.models.source import BUILTIN, find_model

CPU = torch.device("cpu")
TOKENS = torch.arange(5, 30)[None]


def adapter_on(model, folder, stored_in="bfloat16", tied=False, **lora):
    """A random adapter on a copy of `model` that is saved in shards."""
    torch.manual_seed(0)
    config = AutoModelForCausalLM.from_pretrained(model).config
    config.update({"tie_word_embeddings": tied, "attention_bias": True, "intermediate_size": 200})
    base = AutoModelForCausalLM.from_config(config, dtype=DTYPES[stored_in])
    base.save_pretrained(folder / "base", max_shard_size="100KB")
    base.name_or_path = str(folder / "base")
    options = {"target_modules": "all-linear", "r": 4, "lora_alpha": 6, "init_lora_weights": False} | lora
    get_peft_model(base, LoraConfig(**options)).save_pretrained(folder / "adapter", save_embedding_layers=False)
    return find_model(folder / "adapter")


def assert_loads_as_peft_merges(source, dtype):
    base = AutoModelForCausalLM.from_pretrained(source.base_model, dtype=DTYPES[dtype])
    expected = PeftModel.from_pretrained(base, source.name).merge_and_unload()
    torch.testing.assert_close(load_merged(source, dtype, CPU).state_dict(), expected.state_dict(), atol=0, rtol=0)
    loading.cpu.speed_up_inference(expected)
    model = load_for_inference(source, dtype, CPU)
    assert model.dtype == model.config.dtype == DTYPES[dtype]
    with torch.no_grad():
        assert torch.equal(model(TOKENS).logits, expected(TOKENS).logits)


@pytest.mark.parametrize(
    ("family", "dtype", "options"),
    [
        ("llama", "bfloat16", {"tied": True}),
        ("llama", "float32", {"tied": True, "use_rslora": True}),
        ("llama", "bfloat16", {"stored_in": "float32", "target_modules": r".*\.1\..*\.[qv]_proj"}),
        ("llama", "float16", {"tied": True, "target_modules": ["up_proj"]}),
        ("gemma2", "float32", {}),
    ],
    ids=str,
)
def test_plain_lora_is_merged_without_peft_into_exactly_its_weights(
    tiny, tmp_path, monkeypatch, family, dtype, options
):
    monkeypatch.delattr(loading, "attach_adapter")
    assert_loads_as_peft_merges(adapter_on(tiny(family), tmp_path, **options), dtype)


@pytest.mark.parametrize(
    "options",
    [{"use_dora": True}, {"alpha_pattern": {"q_proj": 1}}, {"target_modules": ["q_proj", "embed_tokens"]}],
    ids=str,
)
def test_any_other_adapter_is_merged_by_peft(tiny, tmp_path, options):
    assert_loads_as_peft_merges(adapter_on(tiny(), tmp_path, **options), "float32")


def test_a_config_that_misstates_the_stored_dtype_rounds_nothing(tiny, tmp_path):
    source = adapter_on(tiny(), tmp_path, stored_in="float32")
    config = tmp_path / "base" / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"dtype": "bfloat16"}))
    assert_loads_as_peft_merges(source, "float32")


def test_the_builtin_adapter_is_plain_and_one_with_an_unknown_option_is_not():
    adapter = find_model(BUILTIN).adapter
    assert is_plain_lora(adapter)
    assert not is_plain_lora(adapter | {"use_next_years_lora": True})
    assert not is_plain_lora(adapter | {"layers_to_transform": 0})


def test_a_pinned_base_is_asked_of_the_hub_only_while_files_are_missing(tiny, tmp_path):
    hub = Hub()
    files = hub.repos["me/base"] = {file.name: file.read_bytes() for file in Path(tiny()).iterdir()}
    commit = hashlib.sha1(b"".join(files.values())).hexdigest()
    adapter = get_peft_model(AutoModelForCausalLM.from_pretrained(tiny()), LoraConfig(), revision=commit)
    adapter.peft_config["default"].base_model_name_or_path = "me/base"
    adapter.save_pretrained(tmp_path / "run", save_embedding_layers=False)

    def requests_to_load():
        hub.paths.clear()
        source = find_model(tmp_path / "run")
        assert load_tokenizer(source).chat_template
        load_for_inference(source, "float32", CPU)
        return hub.paths

    with as_the_hub(hub, tmp_path / "cache"):
        assert requests_to_load()
        assert not requests_to_load()
        for name in ("chat_template.jinja", "generation_config.json", "model.safetensors"):
            next((tmp_path / "cache").glob(f"*/snapshots/{commit}/{name}")).unlink()
            assert f"/me/base/resolve/{commit}/{name}" in requests_to_load()
