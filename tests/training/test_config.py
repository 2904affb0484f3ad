from dataclasses import dataclass, fields

import pytest
from support.examples import corpus_of
from support.runs import ROOT, flags, trainer_of
from trl import SFTConfig

from dst_it import Dialogue, Turn, UserError
from dst_it.prompts import InstructionExamples, Plan, get_format
from dst_it.settings import read_yaml
from dst_it.training import (
    ModelOptions,
    TaskOptions,
    TrainingOptions,
    TreeSFTTrainer,
    choose_format,
    lora,
    parse_options,
    trainer_for,
)
from dst_it.training.arguments import settled
from dst_it.training.flags import as_flags
from dst_it.training.options import ADAPTER, INCIDENTAL, LEARNING

CONFIGS = sorted((ROOT / "recipes" / "configs").glob("*.yaml"))


@pytest.mark.parametrize("file", CONFIGS, ids=lambda path: path.stem)
def test_every_shipped_config_parses_and_opens_with_its_command(file, tiny, tmp_path):
    model = tiny("t5" if "t5" in file.stem else "llama")
    local = ["--model_name_or_path", str(model), "--output_dir", str(tmp_path), "--mix", "demo=1"]
    task, training, model = parse_options(arguments=["--config", str(file), *local])
    assert settled(training, model, model.use_peft) and choose_format(task, model)
    assert task.held_out or file.stem in ("general", "builtin", "all-domains")
    assert task.slot_draw == "turn" or task.format not in ("paper", "sentinel")
    assert f"--config recipes/configs/{file.name}" in file.read_text().splitlines()[0]


def test_the_defaults_are_lora_16_on_all_linear_layers_with_no_dropout(orders, tiny, tmp_path):
    task, training, model = parse_options(
        arguments=["--data", orders.location, "--model_name_or_path", str(tiny()), "--output_dir", str(tmp_path)]
    )
    adapter = lora(model)
    assert (adapter.r, adapter.lora_dropout, adapter.target_modules) == (16, 0, "all-linear")
    assert not training.push_to_hub and not task.held_out


@pytest.mark.parametrize(
    ("from_a_run", "given", "rate", "epochs"),
    [
        (False, {}, 5e-4, 1),
        (True, {}, 1e-4, 3),
        (True, {"learning_rate": 5e-4, "num_train_epochs": 1}, 5e-4, 1),
        (True, {"learning_rate": 0}, 0, 3),
    ],
)
def test_going_on_from_a_run_is_slower_and_longer_unless_told(
    changes_run, orders, tiny, tmp_path, from_a_run, given, rate, epochs
):
    start = changes_run if from_a_run else tiny()
    options = {"model_name_or_path": start, "data": orders.location, "output_dir": tmp_path, **given}
    trainer = trainer_for(*parse_options(arguments=as_flags(options)))
    assert trainer.args.learning_rate == rate
    assert trainer.args.max_steps == trainer.plan.steps(-1, epochs)


@pytest.mark.parametrize(
    ("listed", "dtype"),
    [
        ("flags\t\t: fpu avx2 amx_bf16", "bfloat16"),
        ("flags\t\t: fpu avx512_bf16 avx2", "bfloat16"),
        ("flags\t\t: fpu avx2", "float32"),
        ("Features\t: fp asimd bf16", "float32"),
        (None, "float32"),
    ],
    ids=["amx", "avx512", "avx2", "arm", "mac"],
)
def test_a_cpu_trains_in_bf16_only_if_it_has_instructions_for_it(tiny, tmp_path, monkeypatch, listed, dtype):
    monkeypatch.setattr("dst_it.models.hardware.CPU_INFO", tmp_path / "cpuinfo")
    if listed:
        (tmp_path / "cpuinfo").write_text(f"processor\t: 0\n{listed}\nbogomips\t: 5200.00\n")
    options, found = settled(TrainingOptions("run"), ModelOptions(str(tiny())), has_adapter=True)
    assert (found, options.bf16) == (dtype, dtype == "bfloat16")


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
    examples = trainer_of(tiny(family), tmp_path, **options).examples
    assert (examples.format.name, examples.sampler.alpha, examples.slot_draw) == expected


def test_changes_with_the_previous_state_is_refused(tiny, tmp_path):
    with pytest.raises(UserError, match="never shows a state"):
        trainer_of(tiny(), tmp_path, format="changes", history="previous-state")


def test_flags_override_the_file(tmp_path):
    (tmp_path / "c.yaml").write_text(
        "\ufeffalpha: 0.1\r\nlearning_rate: 1e-4\r\neval_strategy: no\r\nshuffle: false\r\n"
    )
    words = ["--config", str(tmp_path / "c.yaml"), "--alpha", "0.9", "--held-out", "taxi", "--data", "demo"]
    task, training, _ = parse_options(arguments=words)
    found = [task.alpha, training.learning_rate, training.eval_strategy, task.shuffle, task.held_out]
    assert found == [0.9, 1e-4, "no", False, "taxi"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("learning_rat: 1", r'c.yaml: unknown key "learning_rat" \(did you mean "learning_rate"'),
        ("alpha: much", "c.yaml: .*alpha.*much"),
        ("alpha: 0.1\nalpha: 0.2", 'c.yaml, line 2: "alpha" is set twice'),
        ("alpha: 2", "alpha is a probability from 0 to 1"),
        ("packing: true", "c.yaml: packing: would be ignored; remove it: prefix trees"),
        ("shuffle_dataset: true", "shuffle_dataset: would be ignored"),
        ("metric_for_best_model: bleu", 'jga or loss, not "bleu"'),
        ("lora_target_modules: [q_proj, query]", '"query", which matches no layer.*q_proj'),
        ("lora_modules_to_save: [head]", '"head", which matches no layer'),
        ("lora_target_modules: '.*nowhere'", "nowhere"),
        ("use_peft: false\nlora_r: 4", "lora_r would be ignored"),
        ("bnb_4bit_quant_type: fp4", "add load_in_4bit"),
        ("activation_offloading: true", "from a GPU"),
        ("limit: 0", "limit must be above 0"),
    ],
)
def test_a_bad_config_is_refused(tiny, tmp_path, text, message):
    (tmp_path / "c.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        trainer_for(*parse_options(arguments=["--config", str(tmp_path / "c.yaml"), *flags(tiny(), tmp_path / "run")]))


def test_trl_batch_options_count_trees(tiny, tmp_path):
    trainer = trainer_of(tiny(), tmp_path, per_device_train_batch_size=3, gradient_accumulation_steps=2)
    assert len(trainer.plan.step(0)) == 6


@pytest.mark.parametrize(("family", "format"), [("t5", "paper"), ("t5", "changes"), ("llama", "sentinel")])
def test_a_format_that_the_model_cannot_write_is_refused(tiny, tmp_path, family, format):
    with pytest.raises(UserError, match=f"no tokens for the {format} format"):
        trainer_of(tiny(family), tmp_path, format=format)


def test_t5_dropout_reaches_t5_and_is_refused_for_other_models(tiny, tmp_path):
    model = trainer_of(tiny("t5"), tmp_path, t5_dropout=0.25).model
    assert model.encoder.dropout.p == model.decoder.block[0].layer[1].EncDecAttention.dropout == 0.25
    with pytest.raises(UserError, match="is not a T5"):
        trainer_of(tiny(), tmp_path, t5_dropout=0.25)


def test_skipping_every_turn_is_refused(orders):
    unlabelled = [Dialogue("1", ("pizza",), (Turn("", "Hello."),))]
    examples = InstructionExamples(corpus_of(unlabelled, orders.schema), get_format("changes"), skip_unchanged=1)
    with pytest.raises(UserError, match="lower skip_unchanged"):
        Plan(examples, 1)


HANDBOOK_STYLE = """\
torch_dtype: bfloat16
use_flash_attention_2: true
load_in_4bit: true
lora_target_modules: [q_proj, k_proj]
chat_template: "{{ messages }}"
dataset_mixer: {someone/chats: 1.0}
dataset_splits: [train_sft, test_sft]
preprocessing_num_workers: 12
evaluation_strategy: epoch
gradient_checkpointing: true
gradient_checkpointing_kwargs: {use_reentrant: false}
hub_strategy: end
max_seq_length: 2048
overwrite_output_dir: true
per_device_eval_batch_size: 4
warmup_ratio: 0.1
lora_droput: 0.1
"""


def test_one_message_lists_every_key_of_another_toolkits_config_with_its_replacement(tmp_path, cli):
    (tmp_path / "c.yaml").write_text(HANDBOOK_STYLE)
    heading, *lines = cli.fails("train", "--config", tmp_path / "c.yaml", "--num_epochs", 2).splitlines()
    expected = {
        "torch_dtype": "rename it to dtype",
        "use_flash_attention_2": "attn_implementation",
        "chat_template": "format writes",
        "dataset_mixer": "use data",
        "dataset_splits": "own splits",
        "preprocessing_num_workers": "dataloader_num_workers",
        "evaluation_strategy": "rename it to eval_strategy",
        "max_seq_length": "rename it to max_length",
        "overwrite_output_dir": "never overwrites",
        "warmup_ratio": "rename it to warmup_steps",
        "lora_droput": 'did you mean "lora_dropout"',
        "--num_epochs": "rename it to num_train_epochs",
        "hub_strategy": "uploads once",
        "per_device_eval_batch_size": "tokens_per_batch",
    }
    assert heading == "error: 14 options need changing:"
    for key, advice in expected.items():
        assert any(key in line and advice in line for line in lines), key


def test_every_listed_option_and_replacement_exists():
    names = {field.name for kind in (TaskOptions, TrainingOptions, ModelOptions) for field in fields(kind)}
    others = read_yaml(ROOT / "dst_it" / "training" / "other_keys.yaml")["renamed"]
    assert {*LEARNING, *ADAPTER, *INCIDENTAL, *others.values()} <= names and not others.keys() & names


def test_what_would_be_ignored_is_refused_in_code_too(tiny, orders, tmp_path):
    examples = InstructionExamples(orders, get_format("changes"))
    with pytest.raises(UserError, match="train_sampling_strategy: would be ignored"):
        TreeSFTTrainer(tiny(), TrainingOptions(tmp_path, train_sampling_strategy="sequential"), examples)
    with pytest.raises(UserError, match="takes TrainingOptions"):
        TreeSFTTrainer(tiny(), SFTConfig(str(tmp_path), use_cpu=True), examples)
    with pytest.raises(TypeError, match="formatting_func"):
        TreeSFTTrainer(tiny(), TrainingOptions(tmp_path), examples, formatting_func=str)


def test_a_recipe_adds_flags_of_its_own_which_a_config_may_set(tmp_path):
    @dataclass
    class Mine:
        gamma: float = 1.0
        note: str = ""

    (tmp_path / "c.yaml").write_text("data: demo\ngamma: 2\n")
    *_, mine = parse_options(Mine, arguments=["--config", str(tmp_path / "c.yaml"), "--note", "focal"])
    assert mine == Mine(2.0, "focal")
