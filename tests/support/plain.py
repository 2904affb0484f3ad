"""The decoder that the fast ones must agree with: one example at a time, stock attention, the stock cache."""

import torch
from transformers import AutoModelForCausalLM

from dst_it.tracking.questions import Question, Thread


def plain_model(run):
    from peft import AutoPeftModelForCausalLM

    auto = AutoPeftModelForCausalLM if (run / "adapter_config.json").exists() else AutoModelForCausalLM
    return auto.from_pretrained(run, dtype=torch.float32).eval()


@torch.no_grad()
def plain_reply(model, backend, example):
    answer = backend.start(Question(example.domain, example.history, Thread()))
    tokens, cache = [*answer.prompt, *answer.opening], None
    while not answer.done:
        output = model(input_ids=torch.tensor([tokens]), cache=cache, use_cache=True)
        tokens, cache = answer.step(backend.vocabulary.scores(output.logits[0, -1:], backend.guided)[0]), output.cache
    return answer.reply()
