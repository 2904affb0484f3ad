"""The real backend, around a model whose answers a test dictates."""

import math

import torch

from dst_it import Tracker
from dst_it.models.loading import make_prompt_tokenizer
from dst_it.prompts.formats import Changes
from dst_it.tracking.local import LocalBackend
from support.tiny import tokenizer

_UNWANTED = -30.0


class ScriptedDecoder:
    """`script(prompt)` gives the line that the model wants to write, or several lines with their probabilities."""

    def __init__(self, script, prompt_tokenizer, scorer):
        self.script, self.prompt_tokenizer, self.scorer = script, prompt_tokenizer, scorer
        self.prompts = []

    def decode(self, next_answer):
        return map(self.finished, iter(next_answer, None))

    def finished(self, answer):
        self.prompts.append(answer.prompt)
        wanted = self.script(answer.request.context + answer.request.question)
        lines = {wanted: 1.0} if isinstance(wanted, str) else wanted
        wishes = {self.prompt_tokenizer.piece(f" {line}\n"): probability for line, probability in lines.items()}
        written = answer.opening
        while not answer.done:
            written += answer.step(self.scorer(self.logits(wishes, written))[0])
        return answer

    def logits(self, wishes, written):
        shares = torch.full((1, len(self.prompt_tokenizer.tokenizer)), math.exp(_UNWANTED))
        for tokens, probability in wishes.items():
            if tokens[: len(written)] == written and len(tokens) > len(written):
                shares[0, tokens[len(written)]] += probability
        return shares.log()


class RecitingDecoder:
    """Stands for a model that knows the training sequences of `examples` by heart, and fails on any other text."""

    def __init__(self, prompt_tokenizer, scorer, examples):
        self.scorer, self.size = scorer, len(prompt_tokenizer.tokenizer)
        self.next_token = {
            (*sequence.prompt, *sequence.answer[:place]): sequence.answer[place]
            for sequence in prompt_tokenizer.encode(examples)
            for place in sequence.trained
        }

    def decode(self, next_answer):
        for answer in iter(next_answer, None):
            fed = (*answer.prompt, *answer.opening)
            while not answer.done:
                logits = torch.full((1, self.size), _UNWANTED)
                logits[0, self.next_token[fed]] = 0
                fed += answer.step(self.scorer(logits)[0])
            yield answer


def scripted_tracker(model, script, kind="lines", constrain=True, view=None, history_models=None, **fields):
    """`model` is never run. `fields` are the format's."""
    prompt_tokenizer = make_prompt_tokenizer(tokenizer(kind), Changes(**fields), 4096)
    backend = LocalBackend(model, prompt_tokenizer, constrain=constrain)
    backend.decoder = ScriptedDecoder(script, prompt_tokenizer, backend.scorer)
    return Tracker(backend, view=view, history_models=history_models)


def by_turn(answers):
    """A script from {words in the user's last utterance: {slot: line}}. The gate is yes where such words are found."""

    def script(prompt):
        *earlier, question = prompt.split("\n")
        user = next(line for line in reversed(earlier) if line.startswith("User:"))
        lines = {slot: line for words, slots in answers.items() if words in user for slot, line in slots.items()}
        if question.startswith("Is this last turn about"):
            return lines.get("gate", "yes" if lines else "no")
        return next((line for slot, line in lines.items() if question.startswith(slot)), "none")

    return script
