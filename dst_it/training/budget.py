"""How many steps a run takes: from `max_tokens`, `max_steps` or its epochs."""

from dst_it.models.history.models import DryHistoryModels
from dst_it.models.loading import load_prompt_tokenizer
from dst_it.prompts import Plan, View
from dst_it.training.options import ModelOptions, TrainingOptions
from dst_it.training.steps import encoded
from dst_it.trees.trie import Tree

_STEPS_COUNTED = 1000


def planned_steps(plan: Plan, options: TrainingOptions, model: ModelOptions) -> int:
    """The run's steps. Under `max_tokens` they are as many as fit, and at least one.

    A tree's shared tokens count once, however it is later cut into batches, so the number of steps does not depend on
    the device, the processes or `prefix_trees`. Beyond 1,000 steps it is scaled from those.
    """
    if not options.max_tokens:
        return plan.steps(options.max_steps, options.num_train_epochs or 1)
    examples = plan.examples
    prompt_tokenizer = load_prompt_tokenizer(model.source, examples.format, options.max_length, model.trust_remote_code)
    history_models, tokens = DryHistoryModels(), 0
    for step in range(_STEPS_COUNTED):
        for sequences in encoded(plan.step(step), prompt_tokenizer, examples.view or View(), history_models):
            tokens += sum(map(len, sequences)) if model.config.is_encoder_decoder else len(Tree(sequences))
        if tokens > options.max_tokens:
            return max(1, step)
    return options.max_tokens * _STEPS_COUNTED // max(1, tokens)
