"""An answer in the making that gives each slot a value. It drafts its next steps from the previous turn's values."""

import math
from collections.abc import Iterator
from dataclasses import replace

from dst_it.corpus import Slot, Slots
from dst_it.models.padded_decoding import Tokens
from dst_it.prompts import Reading
from dst_it.prompts.formats.states import allowed_values
from dst_it.prompts.requests import Decision, RunnerUp, StateRequest, StateResponse
from dst_it.tracking.backend import PendingRequest, carryover_of
from dst_it.tracking.vocabulary import Choices, Rivals, Scores, Vocabulary

MAX_VALUE_TOKENS = 64

_END_HERE = -1
"""Among the tokens that can follow, this stands for all that end the value."""


class StateAnswer:
    """What free and guided answers share: the prompt, and the values that this turn and the last one gave."""

    drafts_well = True

    def __init__(self, pending: PendingRequest, vocabulary: Vocabulary) -> None:
        request = pending.request
        assert isinstance(request, StateRequest)
        self.domain, self.vocabulary = request.domain, vocabulary
        self.slot_prefixes = vocabulary.slot_prefixes(self.domain)
        carryover = carryover_of(pending.carryovers, self.domain)
        prompt = vocabulary.prompt_tokenizer.prompt(self.domain, request.history, carryover.dropped_turns)
        self.prompt, self.prompt_text, self.dropped_turns = prompt.ids, prompt.text, prompt.dropped_turns
        self.values: dict[str, Tokens] = {}
        self.previous = carryover.values
        carryover.values, carryover.dropped_turns = self.values, self.dropped_turns
        self.opening: Tokens = ()
        self.done = False

    def spent(self) -> int:
        return 0

    def guess(self, index: int) -> Tokens | None:
        """The tokens that a slot's value probably has; None if the turn before has not decided them yet."""
        if self.previous is None:
            return self.vocabulary.value("")
        return self.previous.get(self.domain.slots[index].name)


class FreeAnswer(StateAnswer):
    """Greedy generation. It follows its place among the slots' prefixes only in order to draft."""

    def __init__(self, pending: PendingRequest, vocabulary: Vocabulary) -> None:
        super().__init__(pending, vocabulary)
        self.longest = sum(map(len, self.slot_prefixes)) + 16 * len(self.domain.slots) + MAX_VALUE_TOKENS
        self.tokens: list[int] = []
        self.prefixes_written = 0
        self.since_prefix: Tokens = ()

    def step(self, scores: Scores) -> Tokens:
        token = scores.best
        if token in self.vocabulary.ends:
            self.done = True
            self._note_value(self.since_prefix)
            return ()
        self.tokens.append(token)
        self.since_prefix += (token,)
        self.done = len(self.tokens) >= self.longest
        if self.prefixes_written < len(self.domain.slots):
            prefix = self.slot_prefixes[self.prefixes_written]
            if prefix and self.since_prefix[-len(prefix) :] == prefix:
                self._note_value(self.since_prefix[: -len(prefix)])
                self.prefixes_written += 1
                self.since_prefix = ()
        return (token,)

    def _note_value(self, tokens: Tokens) -> None:
        """Keep what followed the latest prefix, for the next turn's draft."""
        if self.prefixes_written:
            self.values[self.domain.slots[self.prefixes_written - 1].name] = tokens

    def draft(self) -> Iterator[Tokens]:
        written = self.since_prefix
        for index in range(self.prefixes_written, len(self.slot_prefixes)):
            value = self.guess(index - 1) if index else ()
            rest = _rest_of(written, value, self.slot_prefixes[index])
            if rest is None:
                return
            yield from ((token,) for token in rest)
            written = ()

    def response(self) -> StateResponse:
        text = self.vocabulary.prompt_tokenizer.text(self.tokens)
        reading = self.vocabulary.format.parse(self.domain, text)
        return StateResponse(self.prompt_text, text, replace(reading, dropped_turns=self.dropped_turns))


def _rest_of(written: Tokens, value: Tokens | None, prefix: Tokens) -> Tokens | None:
    """What probably follows `written`, up to the end of the next `prefix`; None if there is no telling."""
    if value is not None and (value + prefix)[: len(written)] == written:
        return (value + prefix)[len(written) :]
    # The value is not the one that was guessed, but the prefix after it may have begun.
    for begun in range(len(prefix), 0, -1):
        if written[-begun:] == prefix[:begun]:
            return prefix[begun:]
    return None


class GuidedAnswer(StateAnswer):
    """The slots' prefixes are fed and only the values generated, so the answer is always well formed."""

    def __init__(self, pending: PendingRequest, vocabulary: Vocabulary, constrain: bool) -> None:
        super().__init__(pending, vocabulary)
        self.opening = self.slot_prefixes[0]
        self.choices = [
            vocabulary.choices(slot) if constrain and _is_one_of(slot) else None for slot in self.domain.slots
        ]
        self.index = 0
        """Of the slot whose value is being written."""
        self.value: Tokens = ()
        self.log_probability = 0.0
        self.state: Slots = {}
        self.confidence: dict[str, float] = {}
        self.rivals = Rivals() if pending.explain else None
        """Of the value that is being written."""
        self.decisions: dict[str, Decision] = {}

    def step(self, scores: Scores) -> Tokens:
        choices = self.choices[self.index]
        return self._choose(scores, choices) if choices else self._write(scores)

    def _write(self, scores: Scores) -> Tokens:
        """A step of an open value: the best token of all, until that is one which ends it."""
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
            prefix = self.vocabulary.format.slot_prefixes(self.domain)[self.index + 1]
            self._close(text)
            return prompt_tokenizer.piece(rest + prefix)
        return self._close(text)

    def _choose(self, scores: Scores, choices: Choices) -> Tokens:
        """A step of an allowed value: the best token that one can go on with, and all that then has to follow."""
        assert scores.choices is not None
        columns = self.vocabulary.columns
        options = {token: float(scores.choices[columns[token]]) for token in choices.following[self.value]}
        if self.value in choices.values:
            options[_END_HERE] = scores.stop_score
        token = max(options, key=options.__getitem__)
        if self.rivals:
            for other in options.keys() - {token}:
                rival = choices.values[self.value] if other == _END_HERE else choices.only_one((*self.value, other))
                self.rivals.add(rival, math.exp(self.log_probability + options[other]))
        # They are not renormalised: a value that was forced should look unsure.
        self.log_probability += options[token]
        if token == _END_HERE:
            return self._close(choices.values[self.value])
        already_fed = len(self.value)
        self.value = choices.run_on((*self.value, token))
        added = self.value[already_fed:]
        if choices.following[self.value]:
            return added
        return added + self._close(choices.values[self.value])

    def _close(self, text: str) -> Tokens:
        """Give the slot the value `text`, and return the prefix that comes next."""
        slot = self.domain.slots[self.index]
        self.values[slot.name] = self.value
        self.confidence[slot.name] = round(min(1.0, math.exp(self.log_probability)), 4)
        value = self.vocabulary.format.slot_value(slot, text)
        if value:
            self.state[slot.name] = value
        if self.rivals:
            runner_up = self.rivals.best(text)
            self.decisions[slot.name] = Decision(value, RunnerUp.of(*runner_up) if runner_up else None)
            self.rivals = Rivals()
        self.index += 1
        self.value = ()
        self.log_probability = 0.0
        self.done = self.index == len(self.domain.slots)
        return self.slot_prefixes[self.index]

    def draft(self) -> Iterator[Tokens]:
        """The steps that `step` would return if each slot got its guess."""
        written = self.value
        for index in range(self.index, len(self.domain.slots)):
            guess, choices = self.guess(index), self.choices[index]
            if guess is None or guess[: len(written)] != written:
                return
            # An allowed value that nothing can follow shares its last step with the next prefix.
            last_tokens: Tokens = ()
            while written != guess:
                longer = guess[: len(written) + 1]
                if choices:
                    longer = choices.run_on(longer)
                if choices and not choices.following[longer]:
                    last_tokens = longer[len(written) :]
                    break
                yield longer[len(written) :]
                written = longer
            if index + 1 < len(self.domain.slots):
                yield last_tokens + self.slot_prefixes[index + 1]
            written = ()

    def response(self) -> StateResponse:
        text = self.vocabulary.format.answer(self.domain, self.state)
        reading = Reading(self.state, self.confidence, dropped_turns=self.dropped_turns, decisions=self.decisions)
        return StateResponse(self.prompt_text, text, reading)


def _is_one_of(slot: Slot) -> bool:
    return bool(allowed_values(slot)) and not slot.multiple
