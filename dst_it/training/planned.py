"""What our trainers add to the stock loop: planned steps, validation JGA, sealed checkpoints and clean stops."""

import logging
import math
import shutil
import sys
import time
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import torch
from datasets import Dataset
from peft import PeftModel
from safetensors import SafetensorError
from torch import Tensor
from torch.utils.data import DataLoader, get_worker_info
from transformers import IntervalStrategy, Trainer, TrainerControl
from transformers.trainer_utils import SaveStrategy

from dst_it import processes
from dst_it.corpus import Corpus
from dst_it.errors import Stopped, UserError, first_line
from dst_it.models import history_models_for
from dst_it.models.cpu import speed_up_training
from dst_it.models.hardware import describe, memory_advice
from dst_it.models.loading import make_prompt_tokenizer
from dst_it.prompts import InstructionExamples
from dst_it.tracking import Tracker
from dst_it.tracking.local import LocalBackend
from dst_it.training import checkpoints
from dst_it.training.batches import padded_batches, padded_inputs, tokens_in
from dst_it.training.config import Config
from dst_it.training.data import Plan, encoded
from dst_it.training.signals import Signals, random_state
from dst_it.training.validation import validation_jga, validation_pairs
from dst_it.trees.trie import Encoded

log = logging.getLogger(__name__)


@dataclass
class Progress:
    """Totals over all processes and restarts."""

    examples: int = 0
    tokens: int = 0
    """As fed to the model: shared tokens count once."""
    truncated_examples: int = 0
    train_seconds: float = 0.0
    owes_validation: bool = False
    """A signal cut this step's validation short, so it is done on resuming."""


@dataclass(frozen=True)
class Step:
    shares: list[list[Any]]
    """Each process's micro-batches."""
    examples: int
    truncated_examples: int
    trained_tokens: int
    seconds: float
    """How long training waited for it to be planned."""


class PlannedTrainer(Trainer):
    """Mixed in before a stock trainer, whose data set becomes the step numbers: one "batch" is one whole step."""

    control: TrainerControl

    def __init__(
        self, model: Any, tokenizer: Any, config: Config, examples: InstructionExamples, source: Corpus, **stock: Any
    ) -> None:
        self.config, self.source, args = config, source, config.training
        self.prompt_tokenizer = make_prompt_tokenizer(tokenizer, config.format, args.max_length or 0, config.seq2seq)
        self.history_models = history_models_for(config.view, str(args.device))
        self.plan = Plan(examples, config.task.trees_per_step, whole_dialogues=not config.seq2seq)
        self.progress, self.resumed_from_step, self._signals = Progress(), 0, Signals()
        self._limit = config.task.validation_limit
        self.budget = config.task.tokens_per_batch or 0
        self._saved_step = 0
        self._count_in_steps(args)
        steps = Dataset.from_dict({"step": range(args.max_steps)})
        validating = args.eval_strategy != IntervalStrategy.NO
        if validating and not source.domains_in("validation"):
            log.warning("No source domain has validation dialogues, so the last checkpoint is the one kept.")
            args.eval_strategy, validating = IntervalStrategy.NO, False
        stock |= {
            "processing_class": tokenizer,
            "data_collator": self._plan,
            "eval_dataset": steps if validating else None,
        }
        self.prompt_tokenizer.require_fit(
            [*examples.pairs, *(validation_pairs(source, self._limit) if validating else ())]
        )
        super().__init__(model=model, args=args, train_dataset=steps, **stock)
        speed_up_training(self.model, args.device, self.is_fsdp_enabled)
        # TRL keeps a QLoRA adapter in bf16, which rounds small updates away; and it would resume in fp32.
        for name, parameter in self.model.named_parameters():
            if "lora_" in name:
                parameter.data = parameter.data.float()
        if isinstance(self.model, PeftModel):
            # PEFT would read a checkpoint onto plain "cuda", which can be GPU 0 for every process.
            self.model.load_adapter = partial(self.model.load_adapter, torch_device="cpu")

    def _count_in_steps(self, args: Any) -> None:
        """The stock loop sees one long epoch."""
        args.max_steps = self.plan.steps(args.max_steps, args.num_train_epochs)
        for event, strategy in (("eval", IntervalStrategy), ("logging", IntervalStrategy), ("save", SaveStrategy)):
            if getattr(args, f"{event}_strategy") == "epoch":
                setattr(args, f"{event}_strategy", strategy.STEPS)
                setattr(args, f"{event}_steps", self.plan.steps_per_epoch)

    def micro_batches(self, trees: list[list[Encoded]]) -> list[list[Any]]:
        """Each process's share of a step."""
        return padded_batches([sequence for tree in trees for sequence in tree], self.budget, self.args.world_size)

    def model_inputs(self, batch: Any) -> dict[str, Any]:
        return padded_inputs(batch, self.config.seq2seq)

    def summed_loss(self, model: Any, inputs: dict[str, Any]) -> Tensor:
        raise NotImplementedError

    def step_context(self) -> AbstractContextManager[Any]:
        return nullcontext()

    def train(self, resume_from_checkpoint: Path | None = None) -> Any:
        if resume_from_checkpoint:
            self.progress = Progress(**checkpoints.progress_in(resume_from_checkpoint))
            self._saved_step = self.resumed_from_step = int(resume_from_checkpoint.name.removeprefix("checkpoint-"))
            log.info("Continuing from %s.", resume_from_checkpoint)
        weights = "4-bit" if self.config.quantisation else self.config.model.dtype
        log.info("Training for %d steps on %d process(es).", self.args.max_steps, self.args.world_size)
        log.info(
            "Device: %s. Weights: %s. Mixed precision: %s.",
            describe(self.args.device),
            weights,
            self.args.mixed_precision,
        )
        with (
            self._signals.catching(self.args.world_size == 1),
            redirect_stdout(sys.stderr),
            memory_advice(self._how_to_save_memory),
        ):
            output = super().train(str(resume_from_checkpoint) if resume_from_checkpoint else None)
            self._pay_owed_validation()
        if self.progress.truncated_examples:
            log.warning("%d examples lost their oldest turns to max_length.", self.progress.truncated_examples)
        if self.best_step not in (None, self.state.global_step):
            self.state.best_model_checkpoint = str(checkpoints.checkpoint_at(self._folder, self.best_step or 0))
            self._load_best_model()
        return output

    def _how_to_save_memory(self) -> str:
        remedies = [f"lower tokens_per_batch from {self.budget}, which does not change the result"]
        if not self.args.activation_checkpointing:
            remedies.append("turn activation_checkpointing on")
        if not self.config.quantisation:
            remedies.append("start a new run with load_in_4bit")
        return f"{', or '.join(remedies)}. {self._what_is_left()}"

    def get_train_dataloader(self) -> DataLoader:
        """Not sharded: every process sees every step. Workers plan steps ahead, unless a view needs a model."""
        workers = 0 if self.history_models else self.args.dataloader_num_workers
        context = "fork" if workers else None
        return DataLoader(
            self.train_dataset, collate_fn=self._plan, num_workers=workers, multiprocessing_context=context
        )

    def _plan(self, rows: list[dict[str, int]]) -> dict[str, Step]:
        began = time.perf_counter()
        examples = self.plan.step(rows[0]["step"])
        trees = encoded(examples, self.prompt_tokenizer, self.config.view, self.history_models)
        shares, count = self.micro_batches(trees), sum(map(len, examples))
        sequences = [sequence for tree in trees for sequence in tree]
        truncated = sum(sequence.dropped_turns > 0 for sequence in sequences)
        step = Step(
            shares,
            examples=count,
            truncated_examples=math.ceil(truncated * count / max(1, len(sequences))),
            trained_tokens=sum(len(sequence.trained) for sequence in sequences),
            seconds=0.0 if get_worker_info() else time.perf_counter() - began,
        )
        return {"step": step}

    def training_step(self, model: Any, inputs: dict[str, Any], num_items_in_batch: None = None) -> Tensor:
        self._pay_owed_validation()
        step, shares = inputs["step"], inputs["step"].shares
        self._step_began, restore_random_state = time.perf_counter() - step.seconds, random_state(self.args.device)
        # The mean is over the whole step's answer tokens; DDP then averages the processes' gradients.
        weight = self.args.world_size / max(1, step.trained_tokens)
        batches = [(batch, weight) for batch in shares[self.args.process_index]]
        # Every process must take part in the gradient exchange, and under FSDP in every pass.
        idle = self.micro_batches([[Encoded([self.prompt_tokenizer.end], [self.prompt_tokenizer.end])]])[0][0]
        batches += [(idle, 0.0)] * ((max(map(len, shares)) if self.is_fsdp_enabled else 1) - len(batches))
        loss = torch.zeros((), device=self.args.device)
        for number, (batch, weight) in enumerate(batches, 1):
            # Alone, a process gives the step up: `accelerate launch` allows it only five seconds after a signal.
            if self._signals.caught and self.args.world_size == 1:
                restore_random_state()
                self._save_and_stop(self._signals.caught)
            syncing = number == len(batches) or self.is_fsdp_enabled
            with self.step_context(), nullcontext() if syncing else self.accelerator.no_sync(model):
                loss += super().training_step(model, {"weight": weight, **self.model_inputs(batch)})
        self._require_finite(self.accelerator.reduce(loss), "loss")
        self._count(step)
        return loss

    def compute_loss(self, model: Any, inputs: dict[str, Any], **_: Any) -> Tensor:
        weight = inputs.pop("weight")
        return weight * self.summed_loss(model, inputs)

    def _count(self, step: Step) -> None:
        self.progress.examples += step.examples
        self.progress.truncated_examples += step.truncated_examples
        self.progress.tokens += sum(tokens_in(batch) for share in step.shares for batch in share)

    def _get_grad_norm(self, model: Any, grad_norm: Any = None) -> Any:
        grad_norm = super()._get_grad_norm(model, grad_norm)
        if self.accelerator.scaler is None:  # fp16 overflows by design while it looks for its loss scale.
            self._require_finite(grad_norm, "gradient")
        return grad_norm

    def _require_finite(self, value: Tensor | float, what: str) -> None:
        if not math.isfinite(value):
            raise UserError(
                f"the {what} at step {self.state.global_step + 1} is not finite, so training stopped; lower "
                f"learning_rate, or train in bf16 or fp32. {self._what_is_left()}"
            )

    def _maybe_log_save_evaluate(self, *args: Any, **kwargs: Any) -> None:
        """Runs after each step."""
        if hasattr(self, "_step_began"):
            self.progress.train_seconds += time.perf_counter() - self._step_began
            del self._step_began
        self.state.epoch = self.state.global_step / self.plan.steps_per_epoch
        self.progress.owes_validation, self.control.should_evaluate = self.control.should_evaluate, False
        saving, self.control.should_save = self.control.should_save, False
        super()._maybe_log_save_evaluate(*args, **kwargs)  # All that is left to it is logging.
        if self.progress.owes_validation:
            self._pay_owed_validation()
        elif saving:
            self._save_checkpoint(self.model_wrapped, None)
        if caught := self._any_signal():
            self._save_and_stop(caught)

    def _pay_owed_validation(self) -> None:
        """A validated step is saved, since it may turn out to be the best."""
        if self.progress.owes_validation:
            self.evaluate()
            self.progress.owes_validation = False
            self._save_checkpoint(self.model_wrapped, None)

    def evaluate(self, *_: Any, **__: Any) -> dict[str, float]:
        options = self.source, self._limit, self.is_fsdp_enabled, lambda: bool(self._signals.caught)
        if (jga := validation_jga(self.model, self.tracker(), *options)) is None:
            self._save_and_stop(self._any_signal())
        self.log({"eval_jga": jga})
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, {"eval_jga": jga})
        return {"eval_jga": jga}

    def tracker(self) -> Tracker:
        """With the model as it is in training."""
        return Tracker(
            LocalBackend(self.model.eval(), self.prompt_tokenizer),
            view=self.config.view,
            history_models=self.history_models,
        )

    def _any_signal(self) -> int:
        return int(self.accelerator.gather(torch.tensor([self._signals.caught], device=self.args.device)).max())

    def _save_and_stop(self, signal_number: int) -> NoReturn:
        step = self.state.global_step
        if step and step != self._saved_step:
            self._save_checkpoint(self.model_wrapped, None)
        raise Stopped(f"Stopped and saved at step {step}; the same command continues.", signal_number)

    @property
    def validation_scores(self) -> dict[int, float]:
        return {entry["step"]: entry["eval_jga"] for entry in self.state.log_history if "eval_jga" in entry}

    @property
    def best_step(self) -> int | None:
        """The latest of those with the best validation JGA."""
        scores = {step: jga for step, jga in self.validation_scores.items() if step and self.config.keep_best}
        return max(scores, key=lambda step: (scores[step], step), default=None)

    def create_model_card(self, *_: Any, **__: Any) -> None:
        """The run writes its own, once it is finished."""

    def _save_checkpoint(self, model: Any, trial: None) -> None:
        step, keep = self.state.global_step, self.args.save_total_limit
        folder = checkpoints.checkpoint_at(self._folder, step)
        processes.on_main(lambda: shutil.rmtree(folder, ignore_errors=True))
        self.args.save_total_limit = None  # The stock trainer would delete old checkpoints before this one is sealed.
        try:
            super()._save_checkpoint(model, trial)
            processes.gather([])
            processes.on_main(lambda: checkpoints.seal(folder, self.best_step, asdict(self.progress)))
        except (torch.OutOfMemoryError, torch.AcceleratorError, torch.distributed.DistError):
            raise  # These are RuntimeErrors too, but not the disk's.
        except (OSError, RuntimeError, SafetensorError) as error:
            shutil.rmtree(folder, ignore_errors=True)
            raise UserError(
                f"{folder}: could not be written ({first_line(error):.120}); if the disk is full, make room and run "
                f"the same command again. {self._what_is_left()}"
            ) from None
        finally:
            self.args.save_total_limit = keep
        processes.on_main(lambda: checkpoints.prune(self._folder, step, keep, self.best_step))
        self._saved_step = step
        self.control = self.callback_handler.on_save(self.args, self.state, self.control)

    @property
    def _folder(self) -> Path:
        return Path(self.args.output_dir)

    def _what_is_left(self) -> str:
        checkpoint = checkpoints.last_whole_checkpoint(self._folder)
        return f"The last good checkpoint is {checkpoint}." if checkpoint else "No checkpoint had been saved yet."
