"""What a run would feed the model, without loading it."""

from dst_it.models.history.models import DryHistoryModels
from dst_it.models.loading import load_prompt_tokenizer
from dst_it.prompts import InstructionExamples
from dst_it.training.batches import tokens_in, tree_batches
from dst_it.training.config import Config
from dst_it.training.data import Plan, encoded
from dst_it.trees.attention import TREE_MODELS

_STEPS_TOKENISED = 100


def training_cost(config: Config, examples: InstructionExamples) -> dict[str, int]:
    """Steps and examples are exact. So are tokens up to 100 steps; beyond that they are scaled from the first 100."""
    prompt_tokenizer = load_prompt_tokenizer(
        config.start, config.format, config.training.max_length, config.training.trust_remote_code
    )
    history_models = DryHistoryModels()
    plan = Plan(examples, config.task.trees_per_step, whole_dialogues=not config.seq2seq)
    steps = plan.steps(config.training.max_steps, config.training.num_train_epochs)
    on_trees, tokens = config.task.prefix_trees and config.model_type in TREE_MODELS, 0
    for step in range(min(steps, _STEPS_TOKENISED)):
        trees = encoded(plan.step(step), prompt_tokenizer, config.view, history_models)
        batches = tree_batches(trees, config.task.tokens_per_batch or 0, 1)[0] if on_trees else trees
        tokens += sum(map(tokens_in, batches))
    total, counted = plan.examples_in(steps), plan.examples_in(min(steps, _STEPS_TOKENISED))
    return {"steps": steps, "examples": total, "tokens": round(tokens * total / counted)}
