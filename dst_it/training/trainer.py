"""TRL's SFTTrainer on prefix trees. The stock loop keeps the control flow; one of its batches is one whole step."""

import logging
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from copy import copy, deepcopy
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import torch
from datasets import Dataset
from peft import PeftConfig, PeftModel
from peft.tuners.tuners_utils import cast_adapter_dtype
from safetensors import SafetensorError
from torch import Tensor, nn
from torch.utils.data import DataLoader
from transformers import PreTrainedModel, TrainerCallback, TrainerControl
from transformers.trainer_utils import TrainOutput
from trl import SFTTrainer

from dst_it import processes
from dst_it.errors import Stopped, UserError, first_line
from dst_it.files import PathLike
from dst_it.host import import_bitsandbytes
from dst_it.models import history_models_for
from dst_it.models.cpu import speed_up_training
from dst_it.models.hardware import describe, memory_advice
from dst_it.models.loading import load_tokenizer, make_prompt_tokenizer
from dst_it.prompts import InstructionExamples, Plan, View, ordered_examples
from dst_it.tracking import Tracker
from dst_it.tracking.evaluation import DialogueDomain
from dst_it.tracking.local import LocalBackend
from dst_it.training import checkpoints, start
from dst_it.training.arguments import require_shardable, settled, trainer_arguments
from dst_it.training.batching import choose_batching
from dst_it.training.budget import planned_steps
from dst_it.training.callbacks import (
    CountSteps,
    RequireFiniteGradients,
    Signals,
    Totals,
    log_to_standard_error,
    random_state,
    require_finite,
)
from dst_it.training.options import ModelOptions, TrainingOptions
from dst_it.training.steps import Step, StepCollator
from dst_it.training.validation import validation_jga, validation_pairs

log = logging.getLogger(__name__)

_HOLD_THE_MODEL = {
    "model",
    "model_wrapped",
    "optimizer",
    "lr_scheduler",
    "batching",
    "data_collator",
    "train_dataloader",
    "maybe_activation_offload_context",
}


class TreeSFTTrainer(SFTTrainer):
    """Trains a causal model or a T5 on answers alone. Where trees cannot be used, the same steps run in padded batches.

    Args:
        model: The model to start from, or its name.
        args: TRL's training options, and ours.
        examples: What to teach. Validation uses the source domains of its first corpus.
        peft_config: The adapter to train. Without one, the model's own adapter is trained, or else all its weights.
        callbacks: Any of transformers' callbacks, or your own.
        compute_loss_func: Takes `(outputs, labels, num_items_in_batch)`, as in transformers. The count is of the
            whole step's trained tokens.
        optimizer_cls_and_kwargs: An optimiser's class and its arguments, in place of `args.optim`.
    """

    control: TrainerControl

    def __init__(
        self,
        model: ModelOptions | PathLike,
        args: TrainingOptions,
        examples: InstructionExamples,
        *,
        peft_config: PeftConfig | None = None,
        callbacks: Sequence[TrainerCallback] = (),
        compute_loss_func: Callable[..., Tensor] | None = None,
        optimizer_cls_and_kwargs: tuple[type, dict[str, Any]] | None = None,
    ) -> None:
        self.start = start.as_begun(
            model if isinstance(model, ModelOptions) else ModelOptions(str(model)), args.output_dir
        )
        args = start.schedule_as_begun(args)
        self.asked = copy(args)
        self.peft_config = start.adapter_for(self.start, peft_config)
        self.has_adapter = bool(peft_config or self.start.source.adapter)
        self.options, self.dtype = settled(args, self.start, self.has_adapter)
        self.examples = start.fitted_to(self.start, examples)
        self.view = self.examples.view or View()
        self.seq2seq = self.start.config.is_encoder_decoder
        self.plan = Plan(self.examples, self.options.trees_per_step, whole_dialogues=not self.seq2seq)
        self.validation_pairs = self._validation_pairs()
        steps = planned_steps(self.plan, self.options, self.start)
        stock_args = trainer_arguments(self.options, steps, self.plan.steps_per_epoch, bool(self.validation_pairs))
        require_shardable(stock_args, self.dtype, self.start)

        tokenizer = load_tokenizer(self.start.source, self.start.trust_remote_code)
        network = self.load_model(stock_args.device)
        if self.peft_config:
            import_bitsandbytes()
            start.require_layers(network, self.peft_config)
        may_chat = tokenizer.chat_template and not self.examples.format.by_line
        if may_chat and not start.uses_template(self.start, network, tokenizer, self.has_adapter):
            log.info("The prompts are plain text, as for a base model; --chat puts them in the model's chat template.")
            tokenizer.chat_template = None  # It is saved so, and tracking then prompts as training did.
        if not self.has_adapter:
            start.add_format_tokens(network, tokenizer, self.examples.format, stock_args.seed)
        self.prompt_tokenizer = make_prompt_tokenizer(
            tokenizer, self.examples.format, stock_args.max_length, self.seq2seq
        )
        self.prompt_tokenizer.require_fit([*self.examples.pairs, *self.validation_pairs])
        self.history_models = history_models_for(self.view, str(stock_args.device))

        self._counter = CountSteps(self.plan.steps_per_epoch)
        self._sealer = checkpoints.SealCheckpoints(self.options.save_total_limit, lambda: asdict(self.totals))
        self._signals = Signals()
        self.resumed_from_step = 0
        step_numbers = Dataset.from_dict({"step": range(steps)})
        try:
            super().__init__(
                network,
                stock_args,
                data_collator=list,  # The real one needs the model as the stock trainer has prepared it.
                train_dataset=step_numbers,
                eval_dataset=step_numbers if self.validation_pairs else None,
                processing_class=tokenizer,
                callbacks=[self._counter, self._sealer, RequireFiniteGradients()],
                optimizer_cls_and_kwargs=optimizer_cls_and_kwargs,
                peft_config=deepcopy(self.peft_config),
            )
        except ValueError as error:
            raise UserError(first_line(error)) from error
        log_to_standard_error(self)
        self._usual_callbacks = list(self.callback_handler.callbacks)
        for callback in callbacks:
            self.add_callback(callback)
        self.compute_loss_func = compute_loss_func
        self._prepare_model()
        self.initial_args = copy(self.args)

    def load_model(self, device: torch.device) -> PreTrainedModel | PeftModel:
        """The model, before a new adapter is added."""
        return start.load_for_training(self.start, self.dtype, device)

    @property
    def totals(self) -> Totals:
        return self._counter.totals

    @property
    def own_callbacks(self) -> list[TrainerCallback]:
        """Those that the user gave."""
        return [callback for callback in self.callback_handler.callbacks if callback not in self._usual_callbacks]

    def _validation_pairs(self) -> list[DialogueDomain]:
        metric = self.options.metric_for_best_model.removeprefix("eval_")
        if metric not in ("jga", "loss") and type(self).extra_metrics is TreeSFTTrainer.extra_metrics:
            raise UserError(f'validation measures jga or loss, not "{metric}"; change metric_for_best_model.')
        if self.options.eval_strategy == "no":
            return []
        if self.examples.few_shot_only:
            # The source domains would pick the checkpoint that has learnt least, and the target's would add labels.
            log.info("Under few_shot_only nothing is validated, and the last checkpoint is the one kept.")
            return []
        pairs = validation_pairs(self.examples.sources[0], self.options.validation_limit)
        if not pairs:
            log.warning("No source domain has validation dialogues, so the last checkpoint is the one kept.")
        return pairs

    def _prepare_model(self) -> None:
        network = self.model
        if isinstance(self.model, PeftModel):
            network = self.model.get_base_model()
            # TRL keeps a QLoRA adapter in bf16, which rounds small updates away; and it would resume in fp32.
            cast_adapter_dtype(self.model, self.model.active_adapter)
            # PEFT would read a checkpoint onto plain "cuda", which can be GPU 0 for every process.
            self.model.load_adapter = partial(self.model.load_adapter, torch_device="cpu")
        if self.is_fsdp_enabled:
            # Under FSDP2's default, a sharded state, `save_model` would write nothing.
            plugin = self.accelerator.state.fsdp_plugin
            plugin.state_dict_config = plugin.optim_state_dict_config = None  # They are made anew for the type.
            plugin.set_state_dict_type("FULL_STATE_DICT")
        speed_up_training(self.model, self.args.device, self.is_fsdp_enabled)
        own_loss = self.compute_loss_func is not None
        self.batching = choose_batching(
            network, self.options, self.args.device, self.start.attn_implementation, own_loss
        )
        self.data_collator = StepCollator(
            self.plan,
            self.prompt_tokenizer,
            self.history_models,
            self.batching,
            self.options.tokens_per_batch or 0,
            self.args.world_size,
        )

    def train(self, resume_from_checkpoint: PathLike | bool | None = None) -> TrainOutput:
        """Train, and then load the best checkpoint.

        Args:
            resume_from_checkpoint: A checkpoint to go on from, or True for the last whole one, if there is any.
        """
        folder = Path(self.args.output_dir)
        checkpoint = resume_from_checkpoint
        if checkpoint is True:
            checkpoint = processes.on_main(lambda: checkpoints.last_whole_checkpoint(folder))
        ends = _BeginAndEnd(self, Path(checkpoint) if checkpoint else None)
        weights = "4-bit" if self.start.quantisation else self.dtype
        log.info("Training for %d steps on %d process(es).", self.args.max_steps, self.args.world_size)
        log.info(
            "Device: %s. Weights: %s. Mixed precision: %s.",
            describe(self.args.device),
            weights,
            self.args.mixed_precision,
        )
        self.add_callback(ends)
        try:
            with self._signals.catching(self.args.world_size == 1), memory_advice(self._how_to_save_memory):
                output = super().train(str(checkpoint) if checkpoint else None)
        finally:
            self.remove_callback(ends)
        if self.totals.truncated_examples:
            log.warning("%d examples lost their oldest turns to max_length.", self.totals.truncated_examples)
        return output

    def go_on_from(self, checkpoint: Path) -> None:
        """Restore what the stock trainer does not know of, and do the validation that a signal cut short."""
        log.info("Continuing from %s.", checkpoint)
        progress = checkpoints.progress_in(checkpoint)
        self._counter.totals = Totals(**{name: progress[name] for name in asdict(self.totals)})
        self.resumed_from_step = self.state.global_step
        self.args.eval_on_start = self.initial_args.eval_on_start = False
        self.control.should_training_stop = progress["ended"]
        if progress["owes_validation"]:
            self._load_rng_state(str(checkpoint))  # The checkpoint is saved again, with its scores.
            self.control.should_evaluate, self.control.should_log = True, False
            self._maybe_log_save_evaluate(None, None, self.model_wrapped, None, 0, None, None)

    def _how_to_save_memory(self) -> str:
        remedies = [f"lower tokens_per_batch from {self.options.tokens_per_batch}, which does not change the result"]
        if not self.args.activation_checkpointing:
            remedies.append("turn activation_checkpointing on")
        if not self.start.quantisation:
            remedies.append("start a new run with load_in_4bit")
        return f"{', or '.join(remedies)}. {checkpoints.what_is_left(Path(self.args.output_dir))}"

    def get_train_dataloader(self) -> DataLoader:
        """Not sharded: every process sees every step. Workers plan steps ahead, unless a view needs a model."""
        workers = 0 if self.history_models else self.args.dataloader_num_workers
        return DataLoader(
            self.train_dataset,
            collate_fn=self.data_collator,
            num_workers=workers,
            multiprocessing_context="fork" if workers else None,
        )

    def get_batch_samples(self, steps: Iterator[Any], count: int, device: torch.device) -> tuple[list[Any], None]:
        """A run that had already ended when it was interrupted takes no further step."""
        return ([] if self.control.should_training_stop else [next(steps)]), None

    def training_step(self, model: nn.Module, inputs: dict[str, Step], num_items_in_batch: None = None) -> Tensor:
        """Every micro-batch of this process's share of a step."""
        step = inputs["step"]
        self.stop_if_signalled()
        self._counter.begin(step)
        restore_random_state = random_state(self.args.device)
        passes = self._passes(step)
        loss = torch.zeros((), device=self.args.device)
        for number, micro_batch in enumerate(passes, 1):
            # Alone, a process gives the step up: `accelerate launch` allows it only five seconds after a signal.
            if self._signals.caught and self.args.world_size == 1:
                restore_random_state()
                self.stop_if_signalled()
            syncing = number == len(passes) or self.is_fsdp_enabled
            with self.batching.context(), nullcontext() if syncing else self.accelerator.no_sync(model):
                loss += super().training_step(model, micro_batch, max(1, step.trained_tokens))
        require_finite(self.accelerator.reduce(loss), "loss", self.args, self.state)
        return loss

    def _passes(self, step: Step) -> list[dict[str, Any]]:
        """Every process must take part in the gradient exchange, and under FSDP in every pass."""
        # DDP averages the processes' gradients, where the step's loss is their sum.
        passes = [{"batch": batch, "weight": self.args.world_size} for batch in step.shares[processes.rank()]]
        wanted = max(map(len, step.shares)) if self.is_fsdp_enabled else 0
        idle = range(max(1, wanted) - len(passes))
        return passes + [{"batch": self.data_collator.idle_batch(), "weight": 0} for _ in idle]

    def compute_loss(self, model: nn.Module, inputs: dict[str, Any], num_items_in_batch: int = 1) -> Tensor:
        """A micro-batch's part of the mean over the step's `num_items_in_batch` trained tokens."""
        batch, weight = inputs["batch"], inputs["weight"]
        if self.compute_loss_func is None:
            return weight / num_items_in_batch * self.batching.summed_loss(model, batch)
        outputs, labels = self.batching.outputs(model, batch)
        return weight * self.compute_loss_func(outputs, labels, num_items_in_batch=num_items_in_batch)

    def evaluate(self, ignore_keys: None = None) -> dict[str, float]:
        """Validate on the source domains: `eval_jga`, and `eval_loss` if that is what picks the best checkpoint."""
        jga = validation_jga(
            self.model,
            self.tracker(),
            self.examples.sources[0],
            self.options.validation_limit,
            sharded=self.is_fsdp_enabled,
            stopping=lambda: bool(self._signals.caught),
        )
        if jga is None:
            self._save_and_stop(self._any_signal())
        metrics = {"eval_jga": jga}
        if checkpoints.best_metric_name(self.args) == "eval_loss":
            metrics["eval_loss"] = self._validation_loss()
        metrics |= self.extra_metrics()
        self.log(dict(metrics))
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def extra_metrics(self) -> dict[str, float]:
        """Override this to add metrics of your own to each validation. Each name must start with `eval_`."""
        return {}

    def _validation_loss(self) -> float:
        step = self.data_collator.step_of([ordered_examples(*pair) for pair in self.validation_pairs])
        with torch.no_grad(), self.batching.context():
            losses = [self.compute_loss(self.model, each, max(1, step.trained_tokens)) for each in self._passes(step)]
        return self.accelerator.reduce(torch.stack(losses).sum(), "mean").item()

    def tracker(self) -> Tracker:
        """A tracker with the model as it is in training."""
        backend = LocalBackend(self.model.eval(), self.prompt_tokenizer)
        return Tracker(backend, view=self.view, history_models=self.history_models)

    def drop_model(self) -> None:
        """Let go of the weights and the optimiser, so that their memory is freed."""
        self.accelerator.free_memory()
        for holder in (self, self.callback_handler):
            for name in holder.__dict__.keys() & _HOLD_THE_MODEL:
                setattr(holder, name, None)

    def stop_if_signalled(self) -> None:
        """Save and raise `Stopped` if any process has had a signal. Every process must call it."""
        if number := self._any_signal():
            self._save_and_stop(number)

    def _any_signal(self) -> int:
        return int(self.accelerator.gather(torch.tensor([self._signals.caught], device=self.args.device)).max())

    def _save_and_stop(self, signal_number: int) -> NoReturn:
        step = self.state.global_step
        if step != self._sealer.saved_step:
            self._save_checkpoint(self.model_wrapped, None)
            self.callback_handler.on_save(self.args, self.state, self.control)
        raise Stopped(f"Stopped and saved at step {step}; the same command continues.", signal_number)

    def _save_checkpoint(self, model: nn.Module, trial: None) -> None:
        try:
            super()._save_checkpoint(model, trial)
        except (torch.OutOfMemoryError, torch.AcceleratorError, torch.distributed.DistError):
            raise  # These are RuntimeErrors too, but not the disk's.
        except (OSError, RuntimeError, SafetensorError) as error:
            run = Path(self.args.output_dir)
            folder = checkpoints.checkpoint_at(run, self.state.global_step)
            shutil.rmtree(folder, ignore_errors=True)
            raise UserError(
                f"{folder}: could not be written ({first_line(error):.120}); if the disk is full, make room and run "
                f"the same command again. {checkpoints.what_is_left(run)}"
            ) from None

    def create_model_card(self, *_: Any, **__: Any) -> None:
        """The run writes its own, once it is finished."""

    def _send_telemetry(self) -> None:
        """TRL would report the run's hardware and settings to the Hub, and nothing is sent unasked."""


class _BeginAndEnd(TrainerCallback):
    """It is added last, so that loggers are ready for a validation that is owed."""

    def __init__(self, trainer: TreeSFTTrainer, checkpoint: Path | None) -> None:
        self.trainer = trainer
        self.checkpoint = checkpoint

    def on_train_begin(self, *_: Any, **__: Any) -> None:
        if self.checkpoint:
            self.trainer.go_on_from(self.checkpoint)

    def on_step_end(self, args: Any, state: Any, control: TrainerControl, **_: Any) -> None:
        """The stock loop sees one long epoch, so callbacks are told of the plan's here."""
        if state.global_step % self.trainer.plan.steps_per_epoch == 0 and not control.should_training_stop:
            self.trainer.callback_handler.on_epoch_end(args, state, control)
            self.trainer.callback_handler.on_epoch_begin(args, state, control)

    def on_epoch_end(self, *_: Any, **__: Any) -> None:
        self.trainer.stop_if_signalled()
