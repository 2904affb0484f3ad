import pytest
from support.runs import ROOT, flags

from dst_it import Dialogue, Turn, UserError
from dst_it.corpus.prepared import write_corpus
from dst_it.files import read_yaml
from dst_it.models.hardware import has_fast_bf16
from dst_it.prompts import InstructionExamples, SlotSampler
from dst_it.training import parse_config
from dst_it.training.config import ZERO_SHOT_CONFIG, read_options, with_default_method

CONFIGS = sorted((ROOT / "recipes" / "configs").glob("*.yaml"))


@pytest.mark.parametrize("file", CONFIGS, ids=lambda path: path.stem)
def test_every_shipped_config_parses_and_opens_with_its_command(file, tiny, tmp_path):
    model = tiny("t5" if "t5" in file.stem else "llama")
    config = parse_config(["--config", str(file), "--model_name_or_path", str(model), "--output_dir", str(tmp_path)])
    assert config.task.held_out and f"--config recipes/configs/{file.name}" in file.read_text().splitlines()[0]


def test_the_defaults_are_lora_16_on_all_linear_layers_with_no_dropout(tiny, tmp_path):
    from dst_it.training import lora

    config = parse_config(["--data", "demo", "--model_name_or_path", str(tiny()), "--output_dir", str(tmp_path)])
    adapter = lora(config)
    assert (adapter.r, adapter.lora_dropout, adapter.target_modules) == (16, 0, "all-linear")
    assert (config.task.alpha, config.task.slot_draw, config.push) == (0.4, "dialogue", False)
    assert config.training.bf16 == has_fast_bf16(config.training.device) == (config.model.dtype == "bfloat16")


def test_a_public_corpus_gets_the_laptops_method_unless_the_flags_choose_one(demo, tmp_path):
    def format_for(name, *words):
        data = tmp_path / name
        if not data.exists():
            write_corpus(data, demo.schema, {"train": demo.dialogues("train", limit=1)}, name=name)
        return read_options(with_default_method(["--data", str(data), *words]))[0]["format"]

    assert format_for("multiwoz", "--held-out", "taxi") == "questions"
    assert format_for("multiwoz", "--model-name-or-path=x") is format_for("dialogues") is None
    assert read_yaml(ZERO_SHOT_CONFIG).items() <= read_yaml(ROOT / "recipes" / "configs" / "laptop.yaml").items()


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


@pytest.mark.parametrize(("family", "format"), [("t5", "paper"), ("llama", "sentinel")])
def test_a_format_that_the_model_cannot_write_is_refused(tiny, tmp_path, family, format):
    with pytest.raises(UserError, match=f"no tokens for the {format} format"):
        parse_config(flags(tiny(family), tmp_path, format=format))


def test_t5_dropout_reaches_t5_and_is_refused_for_other_models(tiny, tmp_path):
    from dst_it.training import load_for_training

    model, _ = load_for_training(parse_config(flags(tiny("t5"), tmp_path, t5_dropout=0.25)))
    assert model.encoder.dropout.p == model.decoder.block[0].layer[1].EncDecAttention.dropout == 0.25
    with pytest.raises(UserError, match="is not a T5"):
        parse_config(flags(tiny(), tmp_path, t5_dropout=0.25))


def test_skipping_every_turn_is_refused(demo):
    from dst_it.training.data import Plan

    unlabelled = [Dialogue("1", ("pizza",), (Turn("", "Hello."),))]
    with pytest.raises(UserError, match="lower skip_unchanged"):
        Plan(InstructionExamples(unlabelled, demo.schema, SlotSampler(), "turn", 0, skip_unchanged=1), 1)
