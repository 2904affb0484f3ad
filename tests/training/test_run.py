import json
import resource
import runpy
import shlex
import shutil
import signal
from dataclasses import replace

import pytest
import torch
from peft import PeftModel
from safetensors.torch import load_file
from support.runs import RECIPE, examples_of, finish, flags, largest_difference, python, train_here, trainer_of, weights
from transformers import AutoModelForCausalLM, TrainerCallback

from dst_it import Tracker, UserError
from dst_it.corpus.prepared import write_corpus
from dst_it.errors import Stopped
from dst_it.files import write_json
from dst_it.models.loading import load_prompt_tokenizer
from dst_it.models.source import find_model
from dst_it.prompts import Plan
from dst_it.prompts.formats import Changes
from dst_it.tracking import evaluate
from dst_it.training import TreeSFTTrainer
from dst_it.training.checkpoints import last_whole_checkpoint


def record(run):
    return json.loads((run / "dst_it.json").read_text())


def test_training_moves_the_adapter_and_not_the_base(tiny, orders, tmp_path):
    trainer = trainer_of(tiny(), tmp_path)
    before = {name: parameter.clone() for name, parameter in trainer.model.named_parameters()}
    trainer.train()
    moved = {name for name, parameter in trainer.model.named_parameters() if not torch.equal(parameter, before[name])}
    assert moved == {name for name in before if "lora_" in name}


def test_a_trained_model_beats_the_floor_and_its_adapter_loads_with_plain_peft(trained, taught, orders, tmp_path):
    scores = evaluate(Tracker.from_pretrained(trained()), orders, tmp_path, ["coffee"], "train", ["A"]).tests["A"]
    assert scores["average_jga"] > scores["average_empty_floor"] + 15
    model = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(taught()), trained())
    assert any(parameter.any() for name, parameter in model.named_parameters() if "lora_B" in name)


def test_the_record_counts_what_was_trained_and_its_command_makes_the_run_again(
    tiny, orders, tmp_path, cli, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(tiny(), tiny().name)
    shutil.copytree(orders.location, "data/orders")
    options = {"format": "compact", "max_steps": -1, "num_train_epochs": 2, "limit": 5, "max_length": 130, "seed": 3}
    run = train_here(tiny(), tmp_path / "run", **options)
    found, turns = record(run), sum(len(d.turns) for d in orders.without("pizza").dialogues("train", limit=5))
    assert (found["examples"], found["steps"], found["held_out"], found["seed"]) == (2 * turns, 4, "pizza", 3)
    assert 0 < found["truncated_examples"] < found["examples"] and found["data_checksum"] == orders.checksum
    cli(*shlex.split(found["command"])[1:], "--output_dir", tmp_path / "again")
    assert largest_difference(run, tmp_path / "again") == 0


def test_an_epoch_has_each_example_once_and_the_next_has_another_order(tiny, orders, tmp_path):
    examples = examples_of(tiny(), tmp_path, limit=10)
    plan = Plan(examples, 4)
    first, second = (
        [(e.dialogue.id, e.turn) for step in steps for tree in plan.step(step) for e in tree]
        for steps in ([0, 1, 2], [3, 4, 5])
    )
    assert first != second and sorted(first) == sorted(second) == sorted(
        (e.dialogue.id, e.turn) for e in examples.epoch(0)
    )


def test_no_held_out_slot_reaches_training_or_validation(tiny, multiwoz, tmp_path, monkeypatch):
    asked, prompt = set(), Changes.prompt
    monkeypatch.setattr(
        Changes, "prompt", lambda self, domain, *rest: asked.add(domain.name) or prompt(self, domain, *rest)
    )
    train_here(tiny(), tmp_path, data=multiwoz.location, held_out="hotel", limit=8, eval_strategy="steps", off_topic=1)
    assert asked == {"attraction", "restaurant", "taxi", "train", "pizza"}  # The model card's example is a pizza.


def test_few_shot_adds_that_share_of_the_held_out_domain(tiny, orders, tmp_path):
    examples = examples_of(tiny(), tmp_path, few_shot=0.1)
    shots = {dialogue.id for dialogue, domain in examples.pairs if domain.name == "pizza"}
    assert len(shots) == 3 and shots < {dialogue.id for dialogue in orders.dialogues("train", "pizza")}


def test_validation_jga_picks_the_checkpoint(tiny, tmp_path, monkeypatch):
    scores = iter([10.0, 30.0, 20.0, 5.0, 0.0])
    monkeypatch.setattr("dst_it.training.trainer.validation_jga", lambda *_, **__: next(scores))
    run = train_here(tiny(), tmp_path, max_steps=5, eval_strategy="steps", eval_steps=1)
    assert record(run)["kept_step"] == 2
    assert largest_difference(run, run / "checkpoint-2") == 0 < largest_difference(run, run / "checkpoint-5")
    assert sorted(path.name for path in run.glob("checkpoint-*")) == ["checkpoint-2", "checkpoint-4", "checkpoint-5"]


def test_validation_scores_what_eval_scores_and_leaves_qlora_training_unchanged(taught, orders, tmp_path):
    options = {"max_steps": 4, "load_in_4bit": True, "load_best_model_at_end": False}
    run = train_here(taught(), tmp_path / "a", eval_strategy="steps", eval_steps=2, **options)
    assert largest_difference(run, train_here(taught(), tmp_path / "b", **options)) == 0
    tracker, sources = Tracker.from_pretrained(run), orders.without("pizza").schema.names
    assert tracker.backend.model.is_loaded_in_4bit
    scores = evaluate(tracker, orders, tmp_path / "eval", sources, "validation", ["A"], limit=1).tests["A"]
    assert scores["average_jga"] == record(run)["validation_jga"]["4"] > 0


def test_a_used_folder_is_never_overwritten_and_the_difference_is_named(tiny, orders, tmp_path, cli):
    run = train_here(tiny(), tmp_path / "run")
    before = {path: path.stat().st_mtime_ns for path in run.rglob("*") if path.name != ".lock"}
    assert "examples" in cli("train", *flags(tiny(), run))
    assert "alpha was 0.85, is now 0.1" in cli.fails("train", *flags(tiny(), run, alpha=0.1))
    other = write_corpus(tmp_path / "data", orders.schema, {"train": orders.split("train")[:-1]}, name="x")
    assert "corpus was" in cli.fails("train", *flags(tiny(), run, data=other.location))
    assert before == {path: path.stat().st_mtime_ns for path in before}
    assert "not a run's" in cli.fails("train", *flags(tiny(), tmp_path / "data"))
    assert 'unknown domain "sushi"' in cli.fails("train", *flags(tiny(), tmp_path / "new", held_out="sushi"))
    assert not (tmp_path / "new").exists()


def test_a_non_finite_loss_stops_the_run_and_leaves_the_last_good_checkpoint(tiny, tmp_path, cli):
    options = {"max_steps": 20, "save_steps": 1, "learning_rate": 1e4, "weight_decay": 1.0}
    message = cli.fails("train", *flags(tiny(), tmp_path, **options))
    checkpoint = last_whole_checkpoint(tmp_path)
    assert "not finite" in message and str(checkpoint) in message and not (tmp_path / "dst_it.json").exists()
    assert all(tensor.isfinite().all() for tensor in weights(checkpoint).values())


@pytest.mark.parametrize("room", [50_000, 200_000], ids=["for no adapter", "for no optimiser"])
def test_a_full_disk_stops_the_run_and_leaves_the_last_good_checkpoint(tiny, orders, tmp_path, room):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    class FillTheDisk(TrainerCallback):
        def on_save(self, *_, **__):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))

    trainer = trainer_of(tiny(), tmp_path, save_steps=1, save_total_limit=1)
    trainer.add_callback(FillTheDisk())
    try:
        with pytest.raises(
            UserError, match=r"checkpoint-2: could not be written.*last good checkpoint is .*checkpoint-1"
        ):
            trainer.train()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.name for path in tmp_path.iterdir()] == ["checkpoint-1"]


@pytest.mark.parametrize("moment", ["between micro-batches", "in validation", "in the last validation"])
def test_a_signal_at_any_moment_saves_at_once_and_resumes_exactly(taught, tmp_path, monkeypatch, moment):
    options = {"max_steps": 4, "eval_strategy": "steps", "eval_steps": 2, "tokens_per_batch": 150, "lora_dropout": 0.1}
    options |= {"load_in_4bit": True, "dtype": "bfloat16"}
    unbroken = train_here(taught(), tmp_path / "unbroken", **options)
    method, step = {"between micro-batches": ("compute_loss", 1), "in validation": ("evaluate", 2)}.get(
        moment, ("evaluate", 4)
    )
    original = getattr(TreeSFTTrainer, method)

    def signalled(trainer, *arguments, **keywords):
        if trainer.state.global_step == step:
            signal.raise_signal(signal.SIGTERM)
        return original(trainer, *arguments, **keywords)

    with monkeypatch.context() as patch, pytest.raises(Stopped, match=f"saved at step {step}"):
        patch.setattr(TreeSFTTrainer, method, signalled)
        train_here(taught(), tmp_path / "run", **options)
    run = train_here(taught(), tmp_path / "run", **options)
    assert largest_difference(run, unbroken) == largest_difference(run / "checkpoint-4", unbroken / "checkpoint-4") == 0
    assert all(record(run)[key] == record(unbroken)[key] for key in ("examples", "validation_jga"))
    assert record(run)["resumed_from_step"] == step


def test_a_turn_that_cannot_fit_is_named_before_training(tiny, tmp_path, cli):
    assert 'dialogue "' in cli.fails("train", *flags(tiny(), tmp_path, format="compact", max_length=60))


def test_own_data_trains_on_from_an_adapter_and_is_scored(trained, tmp_path, cli):
    (tmp_path / "tea.yaml").write_text("tea:\n  leaf: [green, black]\ncake:\n  flavour: its flavour\n")
    rows = (f"{i},Order {i}: {leaf} tea.,{leaf}\n" for i in range(10) for leaf in ["green" if i % 2 else "black"])
    (tmp_path / "tea.csv").write_text("id,user,leaf\n" + "".join(rows))
    cli(
        "prepare",
        "dialogues",
        "--source",
        tmp_path / "tea.csv",
        "--schema",
        tmp_path / "tea.yaml",
        "--out",
        tmp_path / "data",
    )
    start = trained("llama", "paper")
    run = train_here(start, tmp_path / "run", data=tmp_path / "data", held_out=None, learning_rate=1e-4)
    assert 0 < largest_difference(run, start) < 1e-3
    assert record(run)["format"]["name"] == "paper" and {"tea", "cake", "coffee"} <= set(record(run)["trained_domains"])
    assert "tea" in cli("eval", run, "--data", tmp_path / "data", "--test", "A", "--out", tmp_path / "eval")
    assert "cannot be held out" in cli.fails("train", *flags(run, tmp_path / "leak", held_out="coffee"))
    assert "cannot be held out" in cli.fails(
        "train", *flags(run / "checkpoint-3", tmp_path / "leak", held_out="coffee")
    )


def test_t5_gets_speaker_tokens_only_when_they_can_be_trained(tiny, tmp_path):
    for peft, tokens in ((False, True), (True, False)):
        run = train_here(tiny("t5"), tmp_path / str(peft), use_peft=peft, eval_strategy="steps")
        tracker = Tracker.from_pretrained(run)
        assert (len(tracker.backend.prompt_tokenizer.tokenizer.tokenize("[speaker1]")) == 1) == tokens
        assert (record(run)["format"]["name"], record(run)["slot_draw"], record(run)["examples"]) == (
            "sentinel",
            "turn",
            12,
        )
    assert not torch.equal(
        weights(tmp_path / "False")["shared.weight"], load_file(tiny("t5") / "model.safetensors")["shared.weight"]
    )


def test_the_t5_recipe_trains_and_tests_and_its_card_names_its_kind(tiny, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["pcdst_t5.py", *flags(tiny("t5"), tmp_path, format="compact", test_limit=1)])
    runpy.run_path(str(RECIPE.with_name("pcdst_t5.py")), run_name="__main__")
    assert "Test_B (compact-line format, guided decoding)" in capsys.readouterr().out
    assert "AutoModelForSeq2SeqLM" in (tmp_path / "README.md").read_text()


def test_a_recipe_copied_out_and_edited_still_runs_and_shows_the_demo(demo_base, tmp_path):
    edit = "= parse_options()\n    task.alpha = 0.75"
    (tmp_path / "mine.py").write_text(RECIPE.read_text().replace("= parse_options()", edit))
    words = python("-m", "accelerate.commands.launch", "mine.py", "--model_name_or_path", demo_base, "--max_steps", 2)
    shown = finish(words, cwd=tmp_path).stdout
    run = tmp_path / "runs" / "demo"
    assert record(run)["alpha"] == json.loads((run / "settings.json").read_text())["sampler"]["alpha"] == 0.75
    assert "--alpha 0.75" in record(run)["command"] and " 0.75, once a" in (run / "README.md").read_text()
    assert shown.startswith("Test_A")
    for part in (
        "empty floor",
        "JGA before",
        "JGA after",
        "held out: flowers",
        "source domains",
        "user:",
        "prepare multiwoz",
    ):
        assert part in shown


def test_a_dry_run_counts_the_runs_tokens_and_makes_no_folder(tiny, tmp_path, cli):
    options = {"max_steps": 8, "eval_strategy": "steps", "eval_steps": 2}
    estimate = json.loads(cli("train", *flags(tiny(), tmp_path / "run", **options), "--dry-run", "--json"))
    assert not list(tmp_path.iterdir()) and estimate["train_seconds"] > 0 and 0.1 < estimate["peak_gb"] < 64
    real = record(train_here(tiny(), tmp_path / "run", max_steps=8))
    assert all(estimate[key] == real[key] for key in ("steps", "examples", "tokens"))


def test_an_adapter_gets_no_template_whose_last_token_the_model_never_ends_with(tiny, tmp_path):
    """The tiny model is like Qwen's base ones: its template ends with <end>, and its text with </s>."""
    instructed = shutil.copytree(tiny(), tmp_path / "instructed")
    write_json(instructed / "generation_config.json", {"eos_token_id": [2, 4]})

    def end(name, model, **options):
        run = train_here(model, tmp_path / name, format="paper", max_steps=1, **options)
        prompts = load_prompt_tokenizer(str(run))
        assert prompts.chat == record(run)["chat"]
        return prompts.text([prompts.end])

    assert end("base", tiny()) == "</s>"
    assert end("asked", tiny(), chat=True) == end("full", tiny(), use_peft=False) == end("chat", instructed) == "<end>"


def test_a_run_goes_on_with_the_commit_that_it_began_with(tiny, tmp_path, monkeypatch):
    def on_the_hub(name, revision):
        return replace(find_model(tiny()), identity=f"{name}@{revision or 'new'}")

    monkeypatch.setattr("dst_it.training.options.find_model", on_the_hub)
    train_here("me/base", tmp_path, model_revision="old")
    (tmp_path / "dst_it.json").unlink()
    assert record(train_here("me/base", tmp_path))["resumed_from_step"] == 3
    with pytest.raises(UserError, match="me/base@old"):
        train_here("me/base", tmp_path, model_revision="new")
