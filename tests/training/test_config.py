import pytest
from support.runs import ROOT, flags

from dst_it import Dialogue, Turn, UserError
from dst_it.models.hardware import has_fast_bf16
from dst_it.prompts import InstructionExamples, SlotSampler, get_format
from dst_it.training import parse_config
from dst_it.training.config import read_options

CONFIGS = sorted((ROOT / "recipes" / "configs").glob("*.yaml"))


@pytest.mark.parametrize("file", CONFIGS, ids=lambda path: path.stem)
def test_every_shipped_config_parses_and_opens_with_its_command(file, tiny, tmp_path):
    model = tiny("t5" if "t5" in file.stem else "llama")
    local = ["--model_name_or_path", str(model), "--output_dir", str(tmp_path), "--mix", "demo=1"]
    config = parse_config(["--config", str(file), *local])
    assert config.task.held_out or file.stem in ("general", "builtin")
    assert f"--config recipes/configs/{file.name}" in file.read_text().splitlines()[0]


def test_the_defaults_are_lora_16_on_all_linear_layers_with_no_dropout(orders, tiny, tmp_path):
    from dst_it.training import lora

    config = parse_config(
        ["--data", orders.location, "--model_name_or_path", str(tiny()), "--output_dir", str(tmp_path)]
    )
    adapter = lora(config)
    assert (adapter.r, adapter.lora_dropout, adapter.target_modules) == (16, 0, "all-linear")
    assert not config.push
    assert config.training.bf16 == has_fast_bf16(config.training.device) == (config.model.dtype == "bfloat16")


@pytest.mark.parametrize(
    ("family", "options", "expected"),
    [
        ("llama", {}, ("changes", 0.85, "turn")),
        ("gemma2", {"history": "recent-2"}, ("changes", 0.85, "turn")),
        ("llama", {"format": "compact"}, ("compact", 0.4, "dialogue")),
        ("llama", {"history": "previous-state"}, ("compact", 0.4, "dialogue")),
        ("t5", {}, ("sentinel", 0.4, "turn")),
    ],
    ids=str,
)
def test_changes_is_the_default_for_causal_models_and_a_format_brings_its_draws(
    tiny, tmp_path, family, options, expected
):
    config = parse_config(flags(tiny(family), tmp_path, **options))
    assert (config.format.name, config.task.alpha, config.task.slot_draw) == expected


def test_changes_with_the_previous_state_is_refused(tiny, tmp_path):
    with pytest.raises(UserError, match="never shows a state"):
        parse_config(flags(tiny(), tmp_path, format="changes", history="previous-state"))


def test_flags_override_the_file(tmp_path):
    (tmp_path / "c.yaml").write_text(
        "\ufeffalpha: 0.1\r\nlearning_rate: 1e-4\r\neval_strategy: no\r\nshuffle: false\r\n"
    )
    options, _ = read_options(["--config", str(tmp_path / "c.yaml"), "--alpha", "0.9", "--held-out", "taxi"])
    found = [options[key] for key in ("alpha", "learning_rate", "eval_strategy", "shuffle", "held_out")]
    assert found == [0.9, 1e-4, "no", False, "taxi"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("learning_rat: 1", r'c.yaml: unknown key "learning_rat" \(did you mean "learning_rate"'),
        ("alpha: much", "c.yaml: .*alpha.*much"),
        ("alpha: 0.1\nalpha: 0.2", 'c.yaml, line 2: "alpha" is set twice'),
        ("alpha: 2", "alpha is a share from 0 to 1"),
        ("packing: true", "does not take TRL's option packing"),
        ("limit: 0", "limit must be above 0"),
    ],
)
def test_a_bad_config_is_refused(tmp_path, text, message):
    (tmp_path / "c.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        read_options(["--config", str(tmp_path / "c.yaml")])


def test_trl_batch_options_count_trees(tiny, tmp_path):
    config = parse_config(flags(tiny(), tmp_path, per_device_train_batch_size=3, gradient_accumulation_steps=2))
    assert config.task.trees_per_step == 6


@pytest.mark.parametrize(("family", "format"), [("t5", "paper"), ("t5", "changes"), ("llama", "sentinel")])
def test_a_format_that_the_model_cannot_write_is_refused(tiny, tmp_path, family, format):
    with pytest.raises(UserError, match=f"no tokens for the {format} format"):
        parse_config(flags(tiny(family), tmp_path, format=format))


def test_t5_dropout_reaches_t5_and_is_refused_for_other_models(tiny, tmp_path):
    from dst_it.training import load_for_training

    model, _ = load_for_training(parse_config(flags(tiny("t5"), tmp_path, t5_dropout=0.25)))
    assert model.prompt_tokenizer.dropout.p == model.decoder.block[0].layer[1].EncDecAttention.dropout == 0.25
    with pytest.raises(UserError, match="is not a T5"):
        parse_config(flags(tiny(), tmp_path, t5_dropout=0.25))


def test_skipping_every_turn_is_refused(orders):
    from dst_it.training.data import Plan

    unlabelled = [Dialogue("1", ("pizza",), (Turn("", "Hello."),))]
    examples = InstructionExamples(get_format("changes"), SlotSampler(), "turn", 0, skip_unchanged=1)
    with pytest.raises(UserError, match="lower skip_unchanged"):
        Plan(examples.add(unlabelled, orders.schema), 1)
