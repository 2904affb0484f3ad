"""What a run would feed the model, without loading its weights."""

from copy import deepcopy
from dataclasses import replace

import torch
from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM

from dst_it.models import history_models_for
from dst_it.models.history.models import DryHistoryModels
from dst_it.models.loading import load_prompt_tokenizer
from dst_it.prompts import Export, Plan, TaskOptions, View
from dst_it.training.arguments import settled
from dst_it.training.batching import choose_batching
from dst_it.training.budget import planned_steps
from dst_it.training.options import ModelOptions, TrainingOptions
from dst_it.training.start import examples_for, fitted_to
from dst_it.training.steps import Step, StepCollator

_STEPS_TOKENISED = 100


def export_of(task: TaskOptions, training: TrainingOptions, model: ModelOptions, *, split: str = "train") -> Export:
    """The run's examples as text."""
    options, _ = settled(training, model, model.use_peft)
    examples = replace(fitted_to(model, examples_for(task, model, training.seed)), split=split)
    if options.max_tokens and split != "test":
        plan = Plan(examples, options.trees_per_step, whole_dialogues=not model.config.is_encoder_decoder)
        options.max_steps = planned_steps(plan, options, model)
    return Export(
        examples,
        history_models_for(examples.view or View()),
        epochs=options.num_train_epochs or 1,
        max_steps=options.max_steps,
        trees_per_step=options.trees_per_step,
        seq2seq=model.config.is_encoder_decoder,
        prompt_tokenizer=load_prompt_tokenizer(
            model.source, examples.format, options.max_length, model.trust_remote_code
        ),
    )


def training_cost(task: TaskOptions, training: TrainingOptions, model: ModelOptions) -> dict[str, int]:
    """Steps and examples are exact. So are tokens up to 100 steps; beyond that they are scaled from the first 100."""
    options, _ = settled(training, model, model.use_peft)
    examples, config = fitted_to(model, examples_for(task, model, training.seed)), deepcopy(model.config)
    plan = Plan(examples, options.trees_per_step, whole_dialogues=not config.is_encoder_decoder)
    auto = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
    with torch.device("meta") as nowhere:
        shape = auto.from_config(
            config, attn_implementation=model.attn_implementation, trust_remote_code=model.trust_remote_code
        )
    collator = StepCollator(
        plan,
        load_prompt_tokenizer(model.source, examples.format, options.max_length, model.trust_remote_code),
        DryHistoryModels(),
        choose_batching(shape, options, nowhere, attention=None, own_loss=False),
        options.tokens_per_batch or 0,
        ranks=1,
    )
    steps = planned_steps(plan, options, model)
    return scaled_cost(plan, first_steps(collator, steps), steps)


def first_steps(collator: StepCollator, steps: int) -> list[Step]:
    return [collator.step_of(collator.plan.step(number)) for number in range(min(steps, _STEPS_TOKENISED))]


def scaled_cost(plan: Plan, first: list[Step], steps: int) -> dict[str, int]:
    examples = plan.examples_in(steps)
    tokens_an_example = sum(step.tokens for step in first) / sum(step.examples for step in first)
    return {"steps": steps, "examples": examples, "tokens": round(examples * tokens_an_example)}
