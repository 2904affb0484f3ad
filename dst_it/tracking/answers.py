"""An answer in the making that gives each slot a value. It drafts its next steps from the previous turn's values."""

import math
from collections.abc import Iterator
from dataclasses import replace

from dst_it.corpus import Slot, Slots
from dst_it.prompts import Reading
from dst_it.prompts.formats.states import allowed_values
from dst_it.prompts.requests import StateRequest, StateResponse
from dst_it.tracking.backend import PendingRequest, carryover_of
from dst_it.tracking.vocabulary import Choices, Scores, Tokens, Vocabulary

MAX_VALUE_TOKENS = 64


class StateAnswer:
    def __init__(self, question: PendingRequest, vocabulary: Vocabulary) -> None:
        request = question.request
        assert isinstance(request, StateRequest)
        self.domain, self.vocabulary = request.domain, vocabulary
        self.slot_prefixes = vocabulary.slot_prefixes(self.domain)
        carryover = carryover_of(question.carryovers, self.domain)
        prompt = vocabulary.prompt_tokenizer.prompt(self.domain, request.history, carryover.dropped_turns)
        self.prompt, self.prompt_text, self.dropped_turns = prompt.ids, prompt.text, prompt.dropped_turns
        self.values: dict[str, Tokens] = {}
        self.previous = carryover.values
        carryover.values, carryover.dropped_turns = self.values, self.dropped_turns
        self.opening: Tokens = ()
        self.done = False

    def guess(self, index: int) -> Tokens | None:
        if self.previous is None:
            return self.vocabulary.value("")
        return self.previous.get(self.domain.slots[index].name)


class FreeAnswer(StateAnswer):
    """Greedy generation. It follows its place among the heads only in order to draft."""

    def __init__(self, question: PendingRequest, vocabulary: Vocabulary) -> None:
        super().__init__(question, vocabulary)
        self.longest = sum(map(len, self.slot_prefixes)) + 16 * len(self.domain.slots) + MAX_VALUE_TOKENS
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
        head = self.slot_prefixes[self.next_head] if self.next_head < len(self.domain.slots) else ()
        if head and self.since_head[-len(head) :] == head:
            if self.next_head:
                self.values[self.domain.slots[self.next_head - 1].name] = self.since_head[: -len(head)]
            self.next_head, self.since_head = self.next_head + 1, ()
        return (scores.best,)

    def draft(self) -> Iterator[Tokens]:
        written = self.since_head
        for index in range(self.next_head, len(self.slot_prefixes)):
            head, value = self.slot_prefixes[index], self.guess(index - 1) if index else ()
            if value is not None and (value + head)[: len(written)] == written:
                rest = (value + head)[len(written) :]
            elif begun := next((n for n in range(len(head), 0, -1) if written[-n:] == head[:n]), 0):
                rest = head[begun:]
            else:
                return
            yield from ((token,) for token in rest)
            written = ()

    def response(self) -> StateResponse:
        text = self.vocabulary.prompt_tokenizer.text(self.tokens)
        reading = self.vocabulary.format.parse(self.domain, text)
        return StateResponse(self.prompt_text, text, replace(reading, dropped_turns=self.dropped_turns))


class GuidedAnswer(StateAnswer):
    """The heads are fed and only the values generated, so the answer is always well formed."""

    def __init__(self, question: PendingRequest, vocabulary: Vocabulary, constrain: bool) -> None:
        super().__init__(question, vocabulary)
        self.opening = self.slot_prefixes[0]
        self.choices = [
            vocabulary.choices(slot) if constrain and _is_one_of(slot) else None for slot in self.domain.slots
        ]
        self.index = 0
        self.value: Tokens = ()
        self.log_probability = 0.0
        self.state: Slots = {}
        self.confidence: dict[str, float] = {}

    def step(self, scores: Scores) -> Tokens:
        choices = self.choices[self.index]
        return self._choose(scores, choices) if choices else self._write(scores)

    def _write(self, scores: Scores) -> Tokens:
        token, score = scores.best, scores.best_score
        rest = self.vocabulary.before_stop(token)
        if rest is None and len(self.value) < MAX_VALUE_TOKENS:
            self.log_probability += score
            self.value += (token,)
            return (token,)
        self.log_probability += scores.stop_score
        prompt_tokenizer = self.vocabulary.prompt_tokenizer
        text = self.vocabulary.format.read_value(prompt_tokenizer.text(self.value) + (rest or ""))
        if rest and self.index + 1 < len(self.domain.slots):  # A token such as '."\n' ends the value and the line.
            head = self.vocabulary.format.slot_prefixes(self.domain)[self.index + 1]
            self._close(text)
            return prompt_tokenizer.piece(rest + head)
        return self._close(text)

    def _choose(self, scores: Scores, choices: Choices) -> Tokens:
        assert scores.choices is not None
        options = {
            token: float(scores.choices[self.vocabulary.columns[token]]) for token in choices.following[self.value]
        }
        if self.value in choices.values:
            options[-1] = scores.stop_score
        token = max(options, key=options.__getitem__)
        # They are not renormalised: a value that was forced should look unsure.
        self.log_probability += options[token]
        if token < 0:
            return self._close(choices.values[self.value])
        start, self.value = len(self.value), choices.run_on((*self.value, token))
        added = self.value[start:]
        return added if choices.following[self.value] else added + self._close(choices.values[self.value])

    def _close(self, text: str) -> Tokens:
        slot = self.domain.slots[self.index]
        name = slot.name
        self.values[name], self.confidence[name] = self.value, round(min(1.0, math.exp(self.log_probability)), 4)
        if value := self.vocabulary.format.slot_value(slot, text):
            self.state[name] = value
        self.index, self.value, self.log_probability = self.index + 1, (), 0.0
        self.done = self.index == len(self.domain.slots)
        return self.slot_prefixes[self.index]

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
                yield closing + self.slot_prefixes[index + 1]
            written = ()

    def response(self) -> StateResponse:
        text = self.vocabulary.format.answer(self.domain, self.state)
        return StateResponse(
            self.prompt_text, text, Reading(self.state, self.confidence, dropped_turns=self.dropped_turns)
        )


def _is_one_of(slot: Slot) -> bool:
    return bool(allowed_values(slot)) and not slot.multiple
