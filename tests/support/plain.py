"""What the fast decoders must agree with: one example at a time, stock attention, the stock cache.

`PlainDecoder` drives the package's own answers, so it checks caches and drafts. `allowed_choice` shares no code with
them, and checks what they choose.
"""

import copy

import pytest
import torch
from transformers import AutoModelForCausalLM

from dst_it.tracking import Tracker


def plain_model(run):
    from peft import AutoPeftModelForCausalLM

    auto = AutoPeftModelForCausalLM if (run / "adapter_config.json").exists() else AutoModelForCausalLM
    return auto.from_pretrained(run, dtype=torch.float32).eval()


class PlainDecoder:
    def __init__(self, model, scorer):
        self.model, self.scorer = model, scorer

    def decode(self, next_answer):
        return map(self.finished, iter(next_answer, None))

    @torch.no_grad()
    def finished(self, answer):
        tokens, cache = [*answer.prompt, *answer.opening], None
        while not answer.done:
            output = self.model(input_ids=torch.tensor([tokens]), cache=cache, use_cache=True)
            tokens, cache = answer.step(self.scorer(output.logits[0, -1:])[0]), output.cache
        return answer


@torch.no_grad()
def allowed_choice(model, prompt, spellings, endings):
    """The value that greedy decoding reaches when held to `spellings`, {tokens: value}, and the probability of that.

    `endings` are the tokens that end a value. A step that leaves no choice costs no probability.
    """
    written, probability = (), 1.0
    while longer := [tokens for tokens in spellings if tokens[: len(written)] == written and tokens != written]:
        shares = model(torch.tensor([[*prompt, *written]])).logits[0, -1].softmax(-1)
        options = {tokens[len(written)]: shares[tokens[len(written)]].item() for tokens in longer}
        if written in spellings:
            options["end"] = shares[endings].sum().item()
        best = max(options, key=options.get)
        probability *= options[best] if len(options) > 1 else 1
        if best == "end":
            break
        written += (best,)
    return spellings[written], probability


def with_decoder(tracker, kind, model, *options):
    """A tracker like `tracker`, whose answers a decoder of that kind writes."""
    backend = copy.copy(tracker.backend)
    backend.decoder = kind(model, backend.scorer, *options)
    return Tracker(backend, view=tracker.view, history_models=tracker.history_models)


def assert_same_predictions(found, expected):
    for ours, theirs in zip(found, expected, strict=True):
        assert (ours.state, ours.mismatch) == (theirs.state, theirs.mismatch)
        assert ours.confidence == (theirs.confidence and pytest.approx(theirs.confidence, abs=1e-3))


def assert_equals_plain(tracker, model, examples):
    predictions = list(tracker.predict(examples))
    assert_same_predictions(predictions, with_decoder(tracker, PlainDecoder, model).predict(examples))
    return predictions
