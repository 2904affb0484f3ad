"""A one-line answer in the making. It decides how to begin, and then writes any value, held to what is expected."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

from dst_it.models.line_tokenizer import LineTokenizer
from dst_it.models.padded_decoding import Tokens
from dst_it.prompts.lines import QUOTE, AnyText, Expected, Listed, quoted
from dst_it.prompts.requests import LineRequest, LineResponse
from dst_it.tracking.backend import PendingRequest
from dst_it.tracking.vocabulary import Choices, Rivals, require_finite

MAX_LINE_TOKENS = 256

_CANDIDATES = 64
_DRAFTED_TOKENS = 5
_LEAST_FIRST_TOKEN = math.log(0.05)
_PART_OF_A_CHARACTER = "\N{REPLACEMENT CHARACTER}"


@dataclass(frozen=True, slots=True)
class LineScores:
    """The little that a line needs of one position's log-probabilities."""

    choices: np.ndarray
    """Of the tokens in `LineVocabulary.columns`."""
    best: np.ndarray
    """The likeliest tokens, best first."""
    best_scores: np.ndarray


class LineVocabulary:
    def __init__(self, prompt_tokenizer: LineTokenizer, constrain: bool) -> None:
        self.prompt_tokenizer, self.constrain = prompt_tokenizer, constrain
        self.columns: dict[int, int] = {}
        self.choices = lru_cache(None)(self._choices)

    def start(self, pending: PendingRequest) -> "LineAnswer":
        assert isinstance(pending.request, LineRequest)
        return LineAnswer(pending.request, self, pending.explain)

    def scores(self, logits: Tensor) -> list[LineScores]:
        """Reduce all rows at once, so that a GPU is waited for once a pass."""
        logits = logits.log_softmax(-1, dtype=torch.float32)
        best_scores, best = logits[:, : len(self.prompt_tokenizer.tokenizer)].topk(_CANDIDATES)
        require_finite(best_scores[:, 0])
        parts = (part.cpu().numpy() for part in (logits[:, list(self.columns)], best, best_scores))
        return list(map(LineScores, *parts))

    def _choices(self, beginnings: tuple[str, ...]) -> Choices:
        choices = Choices({self.prompt_tokenizer.piece(text): text for text in beginnings})
        for token in (token for tokens in choices.values for token in tokens):
            self.columns.setdefault(token, len(self.columns))
        return choices


class LineAnswer:
    drafts_well = False

    def __init__(self, request: LineRequest, vocabulary: LineVocabulary, explain: bool = False) -> None:
        self.request, self.vocabulary, self.expected = request, vocabulary, request.expected
        if self.expected.values and not vocabulary.constrain:
            self.expected = Expected(self.expected.words, self.expected.threshold, AnyText(), self.expected.multiple)
        self.prompt = vocabulary.prompt_tokenizer.prompt(request.context + request.question)
        self.choices = vocabulary.choices(self.expected.beginnings)
        self.opening = self.beginning = self.choices.run_on(())
        self.value: Tokens = ()
        self.text = ""
        """Of `value`, the tokens after the opening quote."""
        self.probability = 1.0
        self.answer = ""
        self.rivals = Rivals() if explain else None
        self.value_probability = 1.0
        """Of the tokens of an allowed value, while explaining."""

    @property
    def done(self) -> bool:
        return bool(self.answer)

    def step(self, scores: LineScores) -> Tokens:
        return self._write(scores) if self.beginning in self.choices.values else self._decide(scores)

    def draft(self) -> Iterator[Tokens]:
        """That there is a value; and once it has begun, that it goes on as it did in the prompt."""
        if self.value:
            yield from ((token,) for token in _following(self.prompt, self.value, _DRAFTED_TOKENS))
        elif self.expected.values and self.beginning == self.opening:
            yield self.vocabulary.prompt_tokenizer.piece(QUOTE)[len(self.opening) :]

    def spent(self) -> int:
        """A question that changed nothing is seldom followed up, unlike the dialogue before it."""
        if self.answer != self.expected.unchanged:
            return 0
        return len(self.vocabulary.prompt_tokenizer.piece(self.request.question.rpartition("\n")[2]))

    def response(self) -> LineResponse:
        runner_up = self.rivals.best(self.answer) if self.rivals else None
        return LineResponse(self.request.question, self.answer, self.probability, runner_up)

    def _decide(self, scores: LineScores) -> Tokens:
        """With most tokenizers, each beginning has its own first token, and this takes one step."""
        tokens = list(self.choices.following[self.beginning])
        logits = scores.choices[[self.vocabulary.columns[token] for token in tokens]]
        shares = dict(zip(tokens, np.exp(logits - np.logaddexp.reduce(logits)).tolist(), strict=True))
        start, idle = len(self.beginning), next(iter(self.choices.values))
        if idle[:start] != self.beginning:
            token = max(shares, key=shares.__getitem__)
        elif 1 - shares[idle[start]] >= self.expected.threshold:
            token = max((other for other in shares if other != idle[start]), key=shares.__getitem__)
        else:
            token = idle[start]
        if self.rivals:
            for other in shares.keys() - {token}:
                self.rivals.add(self.choices.only_one((*self.beginning, other)), self.probability * shares[other])
        self.probability *= shares[token]
        self.beginning = self.choices.run_on((*self.beginning, token))
        if (text := self.choices.values.get(self.beginning, QUOTE)) != QUOTE:
            self.answer = text
        return self.beginning[start:]

    def _write(self, scores: LineScores) -> Tokens:
        """Take the likeliest token that an expected answer can go on with. If there is none, nothing changes."""
        if self.rivals:
            self._note_other_values(scores, self.rivals)
        for token in self._candidates(scores) if len(self.value) < MAX_LINE_TOKENS else ():
            text = self._text_with(token)
            if self._can_go_on(text, token):
                self.value, self.text = (*self.value, token), text
                self.answer = self.expected.settled(text) or ""
                return (token,)
        self.answer, self.probability = self.expected.unchanged, 1 - self.probability
        return ()

    def _text_with(self, token: int) -> str:
        return self.vocabulary.prompt_tokenizer.text([*self.beginning, *self.value, token]).partition('"')[2]

    def _note_other_values(self, scores: LineScores, rivals: Rivals) -> None:
        """Only a slot's list can tell from one token which value the model would have written."""
        values = self.expected.values
        if not isinstance(values, Listed) or self.expected.multiple:
            return
        chosen, *others = np.exp(scores.best_scores).tolist()
        for token, share in zip(scores.best[1:].tolist(), others, strict=True):
            start, quote, _ = self._text_with(token).removeprefix(" ").partition('"')
            value = values.spelled(start) if quote else values.only_one(start)
            if start and value:
                rivals.add(quoted([value]), self.probability * self.value_probability * share)
        self.value_probability *= chosen

    def _candidates(self, scores: LineScores) -> list[int]:
        """A model that wants a value which the slot cannot have gets no other in its place."""
        if isinstance(self.expected.values, Listed):
            return scores.best[:1].tolist()
        if self.text.strip():
            return scores.best.tolist()  # A slip in a copy from the dialogue is mended.
        return scores.best[scores.best_scores >= _LEAST_FIRST_TOKEN].tolist()

    def _can_go_on(self, text: str, token: int) -> bool:
        whole = text.rstrip(_PART_OF_A_CHARACTER)
        is_text = token not in self.vocabulary.prompt_tokenizer.special and len(text) - len(whole) < 4
        return is_text and self.expected.allows(whole)


def _following(prompt: list[int], value: Tokens, count: int) -> list[int]:
    """Up to `count` tokens after the last place where `prompt` has `value`."""
    for end in range(len(prompt), len(value) - 1, -1):
        if prompt[end - 1] == value[-1] and tuple(prompt[end - len(value) : end]) == value:
            return prompt[end : end + count]
    return []
