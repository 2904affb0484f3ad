"""What decoding needs to know about tokens: which end a value, and which may come next in an allowed one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import torch
from torch import Tensor

from dst_it.corpus import Domain, Slot
from dst_it.corpus.dialogue import label
from dst_it.errors import UserError
from dst_it.models.padded_decoding import Tokens
from dst_it.models.state_tokenizer import StateTokenizer
from dst_it.prompts.formats.states import allowed_values


@dataclass(frozen=True, slots=True)
class Scores:
    """The little that an answer needs of one position's log-probabilities."""

    best: int
    best_score: float = 0.0
    stop_score: float = 0.0
    """Of all the tokens that end a value, together."""
    choices: np.ndarray | None = None
    """Of the tokens in `Vocabulary.columns`."""


def require_finite(best_scores: Tensor) -> None:
    if not best_scores.isfinite().all():
        raise UserError("the model's outputs are not finite; its weights have diverged, or fp16 overflowed.")


class Choices:
    """Some texts, such as a slot's allowed values, as a trie of tokens."""

    def __init__(self, values: dict[Tokens, str]) -> None:
        self.values = values
        self.following: dict[Tokens, dict[int, None]] = {tokens: {} for tokens in values}
        for tokens in values:
            for length, token in enumerate(tokens):
                self.following.setdefault(tokens[:length], {})[token] = None

    def run_on(self, tokens: Tokens) -> Tokens:
        """`tokens` and whatever has to follow them."""
        while tokens not in self.values and len(self.following[tokens]) == 1:
            tokens = (*tokens, *self.following[tokens])
        return tokens

    def only_one(self, start: Tokens) -> str | None:
        """The text whose tokens begin with `start`; None if several texts' do."""
        begun = {text for tokens, text in self.values.items() if tokens[: len(start)] == start}
        return begun.pop() if len(begun) == 1 else None


class Rivals:
    """The answers that decoding turned away from, each with the probability of the way that it begins."""

    def __init__(self) -> None:
        self._probabilities: defaultdict[str, float] = defaultdict(float)

    def add(self, answer: str | None, probability: float) -> None:
        """None is a beginning that several answers share. Two spellings of one answer add up."""
        if answer is not None:
            self._probabilities[answer] += probability

    def best(self, chosen: str) -> tuple[str, float] | None:
        """The likeliest that is not `chosen`, and its probability."""
        others = [answer for answer in self._probabilities if answer != chosen]
        if not others:
            return None
        answer = max(others, key=self._probabilities.__getitem__)
        return answer, round(min(1.0, self._probabilities[answer]), 4)


class Vocabulary:
    def __init__(self, prompt_tokenizer: StateTokenizer, other_ends: Iterable[int] = ()) -> None:
        self.prompt_tokenizer, self.format = prompt_tokenizer, prompt_tokenizer.format
        self.ends = {prompt_tokenizer.end, prompt_tokenizer.tokenizer.eos_token_id, *other_ends}
        self.columns: dict[int, int] = {}
        self.choices = lru_cache(4096)(self._choices)

    def slot_prefixes(self, domain: Domain) -> list[Tokens]:
        """The tokens before each value, and last those after the last value."""
        first, *others = self.format.slot_prefixes(domain)
        return [
            self.prompt_tokenizer.opening(first) if first else (),
            *map(self.prompt_tokenizer.piece, [*others, self.format.tail(domain)]),
        ]

    def value(self, text: str) -> Tokens:
        written = self.format.write_value(text)
        return (self.prompt_tokenizer.piece if written.startswith(" ") else self.prompt_tokenizer.opening)(written)

    def before_stop(self, token: int) -> str | None:
        """For a token that ends a value, its text that still belongs to the value; otherwise None."""
        return "" if token >= self._size else self._stops.get(token)

    def scores(self, logits: Tensor, guided: bool) -> list[Scores]:
        """Reduce all rows at once, so that a GPU is waited for once a pass."""
        if guided:
            logits = logits.log_softmax(-1, dtype=torch.float32)
        top, best = logits.max(-1)
        require_finite(top)
        if not guided:
            return [Scores(token) for token in best.tolist()]
        stop = logits[:, self._stop_ids.to(logits.device)].logsumexp(-1)
        choices = logits[:, list(self.columns)].cpu().numpy()
        return list(map(Scores, best.tolist(), top.tolist(), stop.tolist(), choices))

    def _choices(self, slot: Slot) -> Choices:
        listed = list(map(label, allowed_values(slot)))
        allowed = [*self.format.always_allowed, *listed]
        # A model copies "Monday" from the dialogue. Were only "monday" open to it, "none" would often win.
        cases = (str.lower, str.capitalize, str.title, str.upper)
        values = {self.value(case(value)): value for case in cases for value in listed}
        values |= {self.value(value): value for value in allowed}
        for token in (token for tokens in values for token in tokens):
            self.columns.setdefault(token, len(self.columns))
        return Choices(values)

    @cached_property
    def _size(self) -> int:
        return len(self.prompt_tokenizer.tokenizer)

    @cached_property
    def _stops(self) -> dict[int, str]:
        texts = self.prompt_tokenizer.tokenizer.backend_tokenizer.decode_batch([[i] for i in range(self._size)], False)
        stops = {}
        for token, text in enumerate(texts):
            if self.format.stop in text or "\n" in text:
                stops[token] = text.partition(self.format.stop)[0].partition("\n")[0].rstrip()
        return stops | dict.fromkeys(
            {*self.prompt_tokenizer.special, *self.ends} - {self.prompt_tokenizer.tokenizer.unk_token_id}, ""
        )

    @cached_property
    def _stop_ids(self) -> Tensor:
        return torch.tensor(sorted(self._stops))
