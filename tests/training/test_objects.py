"""The stock trainer's extensions work, and a run is told by the objects that it used."""

import gc
import json
import shutil
import signal
import weakref
from dataclasses import dataclass, replace
from functools import partial

import pytest
import torch
from peft import IA3Config, LoHaConfig, LoKrConfig, LoraConfig, PrefixTuningConfig
from support.runs import largest_difference, weights
from torch.nn import functional
from transformers import EarlyStoppingCallback, TrainerCallback
from transformers.loss.loss_utils import ForCausalLMLoss

from dst_it import Schema, Tracker, UserError
from dst_it.errors import Stopped
from dst_it.files import read_json
from dst_it.prompts import HeldOut, InstructionExamples, SlotSampler, get_format, ordered_examples
from dst_it.training import ModelOptions, TrainingOptions, TreeSFTTrainer, lora, open_run

EVERY_STEP = {"eval_strategy": "steps", "eval_steps": 1}


@pytest.fixture
def make(tiny, orders, tmp_path):
    """make(...) is a trainer, built with no flags."""

    def build(folder="run", training=None, model=None, examples=None, kind=TreeSFTTrainer, **objects):
        model = model or ModelOptions(str(tiny()), dtype="float32")
        quick = {"max_steps": 3, "trees_per_step": 1, "eval_strategy": "no", "validation_limit": 1, "warmup_steps": 0}
        options = TrainingOptions(tmp_path / folder, disable_tqdm=True, test_limit=1, **quick | (training or {}))
        chosen = InstructionExamples(orders, get_format("compact"), held_out=HeldOut("pizza"), limit=8)
        return kind(model, options, replace(chosen, **examples or {}), **{"peft_config": lora(model), **objects})

    return build


def finished(trainer):
    with open_run(trainer) as run:
        run.train()
    return run


def record(run):
    return read_json(run.folder / "dst_it.json")


@pytest.fixture
def scores(monkeypatch):
    """scores(...) sets the validation JGA at steps 1, 2 and so on. A signal cuts a validation short, as it would."""

    def script(*by_step):
        def jga(trainer, *arguments, **keywords):
            def scripted(*_, stopping, **__):
                return None if stopping() else by_step[trainer.state.global_step - 1]

            monkeypatch.setattr("dst_it.training.trainer.validation_jga", scripted)
            return evaluate(trainer, *arguments, **keywords)

        monkeypatch.setattr(TreeSFTTrainer, "evaluate", jga)

    evaluate = TreeSFTTrainer.evaluate
    return script


@dataclass
class SignalAt(TrainerCallback):
    """Its step is not among its fields, so a run with it is the same run whenever the signal comes."""

    step = None

    def on_step_end(self, args, state, control, **_):
        if state.global_step == self.step:
            signal.raise_signal(signal.SIGTERM)


def test_early_stopping_stops_and_the_best_step_is_kept(make, scores):
    scores(10, 30, 20, 25, 90, 90)
    run = finished(make(training=EVERY_STEP | {"max_steps": 6}, callbacks=[EarlyStoppingCallback(2)]))
    assert (record(run)["steps"], record(run)["kept_step"]) == (4, 2)
    assert largest_difference(run.folder, run.folder / "checkpoint-2") == 0
    assert "EarlyStoppingCallback(early_stopping_patience=2" in (run.folder / "README.md").read_text()


@pytest.mark.parametrize("step", [3, 4], ids=["with patience half spent", "in the validation that ends it"])
def test_a_run_with_early_stopping_and_a_plateau_resumes_exactly(make, scores, monkeypatch, step):
    scores(10, 30, 20, 25, 90, 90)
    plateau = {"lr_scheduler_type": "reduce_lr_on_plateau", "lr_scheduler_kwargs": {"patience": 0}}

    def run(folder):
        training = EVERY_STEP | plateau | {"max_steps": 6}
        return finished(make(folder, training, callbacks=[SignalAt(), EarlyStoppingCallback(2)]))

    unbroken = run("unbroken")
    with monkeypatch.context() as patch, pytest.raises(Stopped, match=f"step {step}"):
        patch.setattr(SignalAt, "step", step)
        run("broken")
    resumed = run("broken")
    assert [record(resumed)[key] for key in ("resumed_from_step", "steps", "kept_step")] == [step, 4, 2]
    assert largest_difference(resumed.folder / "checkpoint-4", unbroken.folder / "checkpoint-4") == 0
    (resumed.folder / "dst_it.json").unlink()  # As if killed while saving.
    assert record(run("broken"))["steps"] == 4 and largest_difference(resumed.folder, unbroken.folder) == 0


def test_a_plateau_schedule_lowers_the_rate_when_jga_stops_rising(make, scores):
    scores(10, 30, 20, 40)
    plateau = {"lr_scheduler_type": "reduce_lr_on_plateau", "lr_scheduler_kwargs": {"patience": 0, "factor": 0.5}}
    trainer = make(training=EVERY_STEP | plateau | {"max_steps": 4, "logging_steps": 1, "learning_rate": 1e-3})
    trainer.train()
    assert [entry["learning_rate"] for entry in trainer.state.log_history if "loss" in entry] == [1e-3] * 3 + [5e-4]


def test_of_tied_steps_the_latest_is_kept_and_a_lower_score_can_be_the_better(make, scores):
    scores(30, 30, 20)
    assert record(finished(make("tied", EVERY_STEP)))["kept_step"] == 2
    scores(30, 10, 20)
    assert record(finished(make("lowest", EVERY_STEP | {"greater_is_better": False})))["kept_step"] == 2


def test_validation_loss_is_that_of_a_plain_pass_and_picks_the_checkpoint(make, scores):
    scores(90, 50, 10)
    trainer = make(training=EVERY_STEP | {"metric_for_best_model": "eval_loss", "learning_rate": 3e-3})
    run = finished(trainer)
    losses = [entry["eval_loss"] for entry in trainer.state.log_history if "eval_loss" in entry]
    assert losses == sorted(losses, reverse=True) and record(run)["kept_step"] == 3
    total = tokens = 0
    for pair in trainer.validation_pairs:
        for sequence in trainer.prompt_tokenizer.encode(ordered_examples(*pair)):
            logits = trainer.model(input_ids=torch.tensor([sequence.prompt + sequence.answer])).logits
            answer = logits[0, len(sequence.prompt) - 1 : -1]
            total += functional.cross_entropy(answer, torch.tensor(sequence.answer), reduction="sum").item()
            tokens += len(sequence.answer)
    assert losses[-1] == pytest.approx(total / tokens, abs=1e-4)


def test_a_subclass_validates_by_a_metric_of_its_own(make, scores):
    class Mine(TreeSFTTrainer):
        def extra_metrics(self):
            return {"eval_mine": [5, 9, 7][self.state.global_step - 1]}

    scores(1, 2, 3)
    run = finished(make(training=EVERY_STEP | {"metric_for_best_model": "mine"}, kind=Mine))
    assert record(run)["kept_step"] == 2 and record(run)["trainer"]["class"].endswith(":Mine")


def stock_loss(outputs, labels, num_items_in_batch, scale=1):
    return scale * ForCausalLMLoss(outputs.logits, labels, outputs.logits.shape[-1], num_items_in_batch)


def t5_loss(outputs, labels, num_items_in_batch, scale=1):
    summed = functional.cross_entropy(outputs.logits.flatten(0, 1), labels.flatten(), reduction="sum")
    return scale * summed / num_items_in_batch


@pytest.mark.parametrize(
    ("family", "format", "trees"),
    [("llama", "changes", True), ("gemma2", "compact", True), ("llama", "compact", False), ("t5", "compact", True)],
)
def test_a_loss_function_written_for_the_stock_trainer_gives_the_gradients(make, tiny, family, format, trees):
    def gradient(**objects):
        model = ModelOptions(str(tiny(family)), dtype="float32", attn_implementation="eager")
        options = {"prefix_trees": trees, "tokens_per_batch": 200, "trees_per_step": 2}
        trainer = make("run", options, model, {"format": get_format(format)}, **objects)
        trainer.current_gradient_accumulation_steps = 1
        trainer.training_step(trainer.model, next(iter(trainer.get_train_dataloader())))
        return torch.cat([each.grad.flatten() for each in trainer.model.parameters() if each.requires_grad])

    tripled = gradient(compute_loss_func=partial(t5_loss if family == "t5" else stock_loss, scale=3))
    assert tripled.abs().max() > 1e-3
    torch.testing.assert_close(tripled, 3 * gradient(), atol=1e-4, rtol=1e-4)


def test_resume_from_checkpoint_takes_true_or_a_path(make, tmp_path):
    def trained(folder, checkpoint):
        trainer = make(folder, {"save_steps": 2})
        trainer.train(resume_from_checkpoint=checkpoint)
        return trainer.resumed_from_step, largest_difference(
            tmp_path / folder / "checkpoint-3", tmp_path / "a/checkpoint-3"
        )

    assert trained("a", True) == (0, 0)
    shutil.copytree(tmp_path / "a" / "checkpoint-2", tmp_path / "b" / "checkpoint-2")
    assert trained("b", True) == trained("c", str(tmp_path / "a" / "checkpoint-2")) == (2, 0)


LAYERS = ["q_proj", "v_proj", "down_proj"]


@pytest.mark.parametrize(
    ("config", "name", "four_bits"),
    [
        (LoraConfig(use_dora=True, target_modules=LAYERS), "DoRA", False),
        (IA3Config(), "IA3", False),
        (IA3Config(), "IA3", True),
        (LoHaConfig(target_modules=LAYERS), "LOHA", False),
        (LoKrConfig(target_modules=LAYERS), "LOKR", False),
    ],
    ids=lambda value: value if isinstance(value, str | bool) else "",
)
def test_another_adapter_learns_in_fp32_and_tracks_as_it_was_trained(make, tiny, config, name, four_bits):
    model = ModelOptions(str(tiny()), dtype="bfloat16" if four_bits else "float32", load_in_4bit=four_bits)
    trainer = make(training={"learning_rate": 0.03}, model=model, peft_config=config)
    tokens = torch.arange(5, 40)[None]
    base = Tracker.from_pretrained(tiny()).backend.model(input_ids=tokens).logits
    run = finished(trainer)
    trained = trainer.model.eval()(input_ids=tokens).logits
    loaded = Tracker.from_pretrained(run.folder, dtype=model.dtype).backend.model(input_ids=tokens).logits
    assert (loaded - trained).norm() < (0.2 if four_bits else 1e-3) * (base - trained).norm()
    assert {weight.dtype for weight in weights(run.folder).values()} == {torch.float32}
    assert f"an adapter ({name})" in (run.folder / "README.md").read_text()


def test_an_adapter_that_adds_tokens_is_refused(make):
    with pytest.raises(UserError, match="PrefixTuningConfig cannot train on trees"):
        make(peft_config=PrefixTuningConfig(num_virtual_tokens=4))


@dataclass(frozen=True)
class FirstFew(SlotSampler):
    count: int = 1

    def draw(self, domain, rng):
        return domain.with_slots(domain.slots[: self.count])


class Notifier(TrainerCallback):
    def __init__(self, key):
        self.key = key

    def on_train_end(self, *_, **__):
        print("done")


def test_a_swapped_object_trains_is_recorded_and_makes_another_run(make, orders, capsys):
    def trainer(examples=None, **objects):
        objects = {"callbacks": [Notifier("s3cret")], "compute_loss_func": stock_loss} | objects
        return make(examples={"sampler": FirstFew(count=1)} | (examples or {}), **objects)

    run = finished(first := trainer())
    assert {len(example.domain.slots) for example in first.plan.step(0)[0]} == {1}
    assert capsys.readouterr().out == "done\n"
    card = (run.folder / "README.md").read_text()
    assert "FirstFew(shuffle=True, alpha=0.4, count=1)" in card and "stock_loss(scale=1)" in card
    assert record(run)["command"].startswith("accelerate launch") and "s3cret" not in json.dumps(record(run)) + card
    finished(trainer())

    def shouted(split):
        return [replace(d, turns=tuple(replace(t, user=t.user.upper()) for t in d.turns)) for d in orders.split(split)]

    edited = trainer()
    edited.args.num_train_epochs = 3
    undescribed = replace(orders, schema=Schema(tuple(replace(d, description="x") for d in orders.schema.domains)))
    others = {
        "sampler.count was 1, is now 2": trainer({"sampler": FirstFew(count=2)}),
        "sampler.class": trainer({"sampler": SlotSampler()}),
        "dialogues was": trainer({"corpus": replace(orders, split=shouted)}),
        "peft_config.r": trainer(peft_config=LoraConfig(r=4)),
        "callbacks was": trainer(callbacks=[Notifier("other")]),
        "loss.scale was 1, is now 2": trainer(compute_loss_func=partial(stock_loss, scale=2)),
        "optimizer was": trainer(optimizer_cls_and_kwargs=(torch.optim.SGD, {"lr": 0.1})),
        "set num_train_epochs in TrainingOptions": edited,
        "dialogues was '": trainer({"corpus": undescribed}),
        "filter was None": trainer({"held_out": type("Mine", (HeldOut,), {})("pizza")}),
    }
    for difference, other in others.items():
        with pytest.raises(UserError, match=difference):
            finished(other)


def test_testing_frees_the_model_that_was_trained(make):
    run = finished(make(training=EVERY_STEP | {"max_steps": 1}))
    weight = weakref.ref(next(run.trainer.model.parameters()))
    assert run.test().tests["A"]["held_out"] == "pizza"
    gc.collect()
    assert weight() is None


def test_a_callback_may_hold_its_trainer_and_is_told_of_every_epoch(make):
    class Epochs(TrainerCallback):
        def __init__(self, trainer):
            self.trainer, self.ends = trainer, []

        def on_epoch_end(self, args, state, control, **_):
            self.ends.append((state.global_step, state.epoch))

    trainer = make(training={"max_steps": -1, "num_train_epochs": 3}, examples={"limit": 2})
    trainer.add_callback(epochs := Epochs(trainer))
    finished(trainer)
    assert epochs.ends == [(2, 1), (4, 2), (6, 3)]
