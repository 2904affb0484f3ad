"""An answer in the making: it takes the model's scores one step at a time, and says which tokens to feed next.

It also drafts the steps to come from the previous turn's values. A decoder may feed a draft and then check it against
the real steps, so a draft changes the speed and never the answer.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator

import numpy as np

from dst_it.corpus import Slots
from dst_it.prompts import Parsed
from dst_it.tracking.questions import Question, Reply
from dst_it.tracking.vocabulary import Choices, Scores, Tokens, Vocabulary

MAX_VALUE_TOKENS = 64


class Answer(ABC):
    def __init__(self, question: Question, vocabulary: Vocabulary) -> None:
        self.domain, self.history, self.vocabulary = question.domain, question.history, vocabulary
        self.heads = vocabulary.heads(self.domain)
        thread = question.thread
        prompt = vocabulary.encoder.prompt(self.domain, question.history, thread.dropped_turns)
        self.prompt, self.prompt_text, self.dropped_turns = prompt.ids, prompt.text, prompt.dropped_turns
        self.values: dict[str, Tokens] = {}
        self.previous = thread.values
        thread.values, thread.dropped_turns = self.values, self.dropped_turns
        self.opening: Tokens = ()
        """Fed after the prompt, before the first step."""
        self.done = False

    @abstractmethod
    def step(self, scores: Scores) -> Tokens:
        """The tokens to feed next; they mean nothing once `done`."""

    @abstractmethod
    def draft(self) -> Iterator[Tokens]:
        """The steps that will follow if this turn changes nothing, as far as the previous turn has been decided."""

    @abstractmethod
    def reply(self) -> Reply: ...

    def guess(self, index: int) -> Tokens | None:
        if self.previous is None:
            return self.vocabulary.value("")
        return self.previous.get(self.domain.slots[index].name)


class FreeAnswer(Answer):
    """Greedy generation. It follows its place among the heads only in order to draft."""

    def __init__(self, question: Question, vocabulary: Vocabulary) -> None:
        super().__init__(question, vocabulary)
        self.longest = sum(map(len, self.heads)) + 16 * len(self.domain.slots) + MAX_VALUE_TOKENS
        self.tokens: list[int] = []
        self.next_head = 0
        self.since_head: Tokens = ()

    def step(self, scores: Scores) -> Tokens:
        if scores.best in self.vocabulary.ends:
            self.done = True
            if 0 < self.next_head <= len(self.domain.slots):
                self.values[self.domain.slots[self.next_head - 1].name] = self.since_head
            return ()
        self.tokens.append(scores.best)
        self.since_head += (scores.best,)
        self.done = len(self.tokens) >= self.longest
        head = self.heads[self.next_head] if self.next_head < len(self.domain.slots) else ()
        if head and self.since_head[-len(head) :] == head:
            if self.next_head:
                self.values[self.domain.slots[self.next_head - 1].name] = self.since_head[: -len(head)]
            self.next_head, self.since_head = self.next_head + 1, ()
        return (scores.best,)

    def draft(self) -> Iterator[Tokens]:
        written = self.since_head
        for index in range(self.next_head, len(self.heads)):
            head, value = self.heads[index], self.guess(index - 1) if index else ()
            if value is not None and (value + head)[: len(written)] == written:
                rest = (value + head)[len(written) :]
            elif begun := next((n for n in range(len(head), 0, -1) if written[-n:] == head[:n]), 0):
                rest = head[begun:]
            else:
                return
            yield from ((token,) for token in rest)
            written = ()

    def reply(self) -> Reply:
        text = self.vocabulary.encoder.text(self.tokens)
        return Reply(
            self.vocabulary.format.parse(self.domain, text), self.prompt_text, text, dropped_turns=self.dropped_turns
        )


class GuidedAnswer(Answer):
    """The heads are fed and only the values generated, so the answer is always well formed."""

    def __init__(self, question: Question, vocabulary: Vocabulary, constrain: bool) -> None:
        super().__init__(question, vocabulary)
        self.opening = self.heads[0]
        self.choices = [vocabulary.choices(slot) if constrain and slot.values else None for slot in self.domain.slots]
        self.index = 0
        self.value: Tokens = ()
        self.log_probability = 0.0
        self.state: Slots = {}
        self.confidence: dict[str, float] = {}

    def step(self, scores: Scores) -> Tokens:
        choices = self.choices[self.index]
        return self._choose(scores, choices) if choices else self._write(scores)

    def _none_wins(self, none: float, other: float) -> bool:
        return none > other and (bool(self.value) or math.exp(other) < self.vocabulary.format.beats_none)

    def _write(self, scores: Scores) -> Tokens:
        token, score = scores.best, scores.best_score
        if self._none_wins(scores.none_score, score):
            token, score = self.vocabulary.none, scores.none_score
        rest = self.vocabulary.before_stop(token)
        if rest is None and len(self.value) < MAX_VALUE_TOKENS:
            self.log_probability += score
            self.value += (token,)
            return (token,)
        self.log_probability += scores.stop_score
        encoder = self.vocabulary.encoder
        text = self.vocabulary.format.read_value(encoder.text(self.value) + (rest or ""))
        if rest and self.index + 1 < len(self.domain.slots):  # A token such as '."\n' ends the value and the line.
            head = self.vocabulary.format.heads(self.domain)[self.index + 1]
            self._close(text)
            return encoder.piece(rest + head)
        return self._close(text)

    def _choose(self, scores: Scores, choices: Choices) -> Tokens:
        assert scores.choices is not None
        options = {
            token: float(scores.choices[self.vocabulary.columns[token]]) for token in choices.following[self.value]
        }
        if self.value in choices.values:
            options[-1] = scores.stop_score
        # Elsewhere they are not renormalised: a value that was forced should look unsure.
        if self.vocabulary.format.lists_options:
            total = float(np.logaddexp.reduce(list(options.values())))
            options = {token: score - total for token, score in options.items()}
        token = max(options, key=lambda token: (token != self.vocabulary.none, options[token]))
        if self._none_wins(options.get(self.vocabulary.none, -math.inf), options[token]):
            token = self.vocabulary.none
        self.log_probability += options[token]
        if token < 0:
            return self._close(choices.values[self.value])
        start, self.value = len(self.value), choices.run_on((*self.value, token))
        added = self.value[start:]
        return added if choices.following[self.value] else added + self._close(choices.values[self.value])

    def _close(self, text: str) -> Tokens:
        name = self.domain.slots[self.index].name
        self.values[name], self.confidence[name] = self.value, round(min(1.0, math.exp(self.log_probability)), 4)
        if text:
            self.state[name] = text
        self.index, self.value, self.log_probability = self.index + 1, (), 0.0
        self.done = self.index == len(self.domain.slots)
        return self.heads[self.index]

    def draft(self) -> Iterator[Tokens]:
        written = self.value
        for index in range(self.index, len(self.domain.slots)):
            guess, choices = self.guess(index), self.choices[index]
            if guess is None or guess[: len(written)] != written:
                return
            closing: Tokens = ()
            while written != guess:
                longer = guess[: len(written) + 1]
                longer = choices.run_on(longer) if choices else longer
                if choices and not choices.following[longer]:
                    closing = longer[len(written) :]
                    break
                yield longer[len(written) :]
                written = longer
            if index + 1 < len(self.domain.slots):
                yield closing + self.heads[index + 1]
            written = ()

    def reply(self) -> Reply:
        text = self.vocabulary.format.answer(self.domain, self.state)
        return Reply(Parsed(self.state), self.prompt_text, text, self.confidence, self.dropped_turns)
