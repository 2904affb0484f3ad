"""The dialogue once, and after each user turn a branch for each domain that asks what the turn changes."""

import itertools
import random
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dst_it.corpus import DONTCARE, Domain, Slot, Slots
from dst_it.corpus.dialogue import Value, label
from dst_it.corpus.values import convert, normal_form
from dst_it.errors import UserError
from dst_it.prompts.changes import added_up, changed_slots, is_about, taught_changes
from dst_it.prompts.examples import Example
from dst_it.prompts.formats.base import Branch, Format, Row, spoken_lines
from dst_it.prompts.history import PREVIOUS_STATE, History, one_line
from dst_it.prompts.lines import QUOTE, AnyText, Expected, Listed, Said, Values, quoted, unquoted
from dst_it.prompts.requests import Decision, Inquiry, LineRequest, LineResponse, Reading, RunnerUp
from dst_it.prompts.slots import SlotSampler
from dst_it.prompts.trunk import trunks

AGENT, USER = "Agent:", "User:"
YES, NO = " yes\n", " no\n"
UNCHANGED, ANY, REMOVED = " none\n", " any\n", " removed\n"

_CHAIN_BYTES = 1024
_LONGEST_RECHECK = 4
_TRUTHS = {"true": "yes", "false": "no"}


@dataclass(frozen=True)
class Changes(Format):
    """The default format, which asks what the last turn changes.

    A first question, the gate, asks whether that turn is about the domain. After a yes, a line asks about each slot.
    """

    name = "changes"
    dialogue_first = True
    alpha = 0.85
    off_topic = 0.5

    context: int = 3072
    """The most bytes of the dialogue that a prompt shows."""
    chain: int = 1
    """In tracking, how many slots are asked one after another, each seeing the earlier answers. 1 asks them apart."""
    recheck: bool = True
    """Slots that were asked apart and gave the same answer are asked again, each after the surer ones' answers."""
    gate_threshold: float = 0.01
    """The probability of yes at which a domain's slots are asked."""
    change_threshold: float = 0.35
    """The probability of a change at which a slot is changed."""

    def __post_init__(self) -> None:
        if self.chain < 1 or not (0 < self.gate_threshold < 1 and 0 < self.change_threshold < 1):
            raise UserError("in the changes format, chain is 1 or more, and a threshold lies between 0 and 1.")

    def prompt(self, domain: Domain, history: History) -> str:
        """The dialogue, and then the gate's question."""
        about = f" ({domain.description.rstrip('.')})" if domain.description else ""
        lines = [*spoken_lines(history, AGENT, USER), f"Is this last turn about the {domain.name}{about}?"]
        return "\n".join(map(one_line, lines))

    def question(self, slot: Slot) -> str:
        """The line that asks about a slot, up to its answer."""
        about = f", {slot.description.rstrip('.?')}" if slot.description else ""
        kind = ", ".join(_allowed(slot)) or (f"a {slot.type}" if slot.type else "")
        if slot.multiple:
            kind = f"list: {kind}" if kind else "list"
        return one_line(f"{slot.name}{about} ({kind})?" if kind else f"{slot.name}{about}?")

    def pieces(self, history: History) -> list[History]:
        """What prompts show: the latest turns, once or, for a long utterance, once for each of its pieces."""
        return [replace(history, turns=turns, whole=False) for turns in trunks(history.turns, self.context)]

    def draw(self, example: Example, sampler: SlotSampler, rng: random.Random) -> Domain:
        dialogue, name = example.dialogue, example.domain.name
        set_somewhere = {slot for turn in dialogue.turns for slot in turn.state.get(name, ())}
        return sampler.draw_around(example.domain, changed_slots(dialogue, example.turn, name), set_somewhere, rng)

    def branches(self, example: Example) -> Iterator[Branch]:
        """The sequences that `example` teaches. Where the labels leave the gate open, its yes is read, not taught."""
        about = is_about(example.dialogue, example.turn, example.domain.name)
        pieces = self.pieces(example.history)
        for piece in pieces:
            gate = self.prompt(example.domain, piece)
            if about is False:
                yield [(Row(gate, NO, []), gate)]
                continue
            opening = [(Row(gate, YES, []), gate)] if about and len(pieces) == 1 else []
            answers = dict(taught_changes(example, _said(piece), Said([piece.turns[-1].user]), len(pieces) == 1))
            for chain in self._chains(list(answers)):
                yield self._branch(opening, gate + YES, [(slot, answers[slot]) for slot in chain])
                opening = []
            if opening:
                yield opening

    def rows(self, example: Example) -> Iterator[Row]:
        return (row for branch in self.branches(example) for row, _ in branch)

    def ask(self, domain: Domain, history: History) -> Inquiry:
        pieces = self.pieces(history)
        gate = Expected((NO, YES), self.gate_threshold)
        responses = yield [LineRequest("", self.prompt(domain, piece), gate) for piece in pieces]
        reading = Reading()
        for piece, response in zip(pieces, responses, strict=True):
            if response.answer == YES:
                found = yield from self._ask_slots(domain, response.prompt + YES, _said(piece))
            else:
                found = Reading({}, _confidence(dict.fromkeys(domain.slot_names, response)))
            # The pieces make one turn, so a removal stays among its changes.
            state, decisions = reading.state | found.state, reading.decisions | found.decisions
            reading = replace(added_up(reading, found), state=state, decisions=decisions)
        return reading

    def update(self, before: Reading, now: Reading) -> Reading:
        return added_up(before, now)

    def within(self, max_length: int) -> "Changes":
        # A token has at least one byte, so this leaves a quarter of the tokens for a branch, and usually far more.
        return self.with_fields(context=min(self.context, max_length * 3 // 4))

    def spare_lines(self, lines: Sequence[str]) -> int:
        """All those before the user's last words."""
        return max((number for number, line in enumerate(lines) if line.startswith(USER)), default=0)

    def must_fit(self, domain: Domain) -> str:
        """Any turn can be read in pieces, so only a question can be too long."""
        return max(map(self.question, domain.slots), key=len)

    def check_view(self, view: str) -> None:
        if view == PREVIOUS_STATE:
            raise UserError(f"the changes format never shows a state; for the {view} history, choose compact.")

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().to_json().items() if key not in self.tracking_settings}

    @property
    def tracking_settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("chain", "recheck", "gate_threshold", "change_threshold")}

    def _ask_slots(self, domain: Domain, context: str, said: Said) -> Inquiry:
        chains = list(self._chains(domain.slots, self.chain))
        responses = yield from self._ask_chains([(context, chain) for chain in chains], said)
        if self.recheck and len(chains) > 1:
            again = []
            for group in _alike(domain.slots, responses):
                surest, *others = next(self._chains(group, _LONGEST_RECHECK))
                again.append((context + responses[surest.name].prompt + responses[surest.name].answer, others))
            responses |= yield from self._ask_chains(again, said)
        changed = [slot for slot in domain.slots if responses[slot.name].answer != UNCHANGED]
        changes: Slots = {slot.name: _read(slot, responses[slot.name].answer) for slot in changed}
        decisions = {slot.name: _decision(slot, responses[slot.name]) for slot in changed}
        return Reading(changes, _confidence(responses), decisions=decisions)

    def _ask_chains(
        self, chains: list[tuple[str, list[Slot]]], said: Said
    ) -> Generator[list[LineRequest], list[LineResponse], dict[str, LineResponse]]:
        """Each chain's slots one after another, following its context. The chains go side by side."""
        contexts = [context for context, _ in chains]
        responses = {}
        for slots in itertools.zip_longest(*(chain for _, chain in chains)):
            asked = [(number, slot) for number, slot in enumerate(slots) if slot]
            answered = yield [
                LineRequest(contexts[number], self.question(slot), self._expected(slot, said)) for number, slot in asked
            ]
            for (number, slot), response in zip(asked, answered, strict=True):
                response = _without_echoes(slot, response, said)
                contexts[number] += response.prompt + response.answer
                responses[slot.name] = response
        return responses

    def _chains(self, slots: Sequence[Slot], longest: int | None = None) -> Iterator[list[Slot]]:
        """The slots in runs that are short enough to follow one gate."""
        chain: list[Slot] = []
        size = 0
        for slot in slots:
            length = len(self.question(slot).encode())
            if chain and (len(chain) == longest or size + length > _CHAIN_BYTES):
                yield chain
                chain, size = [], 0
            chain.append(slot)
            size += length
        if chain:
            yield chain

    def _branch(self, opening: Branch, context: str, answers: list[tuple[Slot, Value | None]]) -> Branch:
        branch, unread = list(opening), "" if opening else context
        for slot, value in answers:
            question, answer = self.question(slot), _written(slot, value)
            branch.append((Row(context + question, answer, [slot.name]), unread + question))
            context, unread = context + question + answer, ""
        return branch

    def _expected(self, slot: Slot, said: Said) -> Expected:
        values: Values = Listed(allowed) if (allowed := _allowed(slot)) else AnyText() if slot.type else said
        return Expected((UNCHANGED, ANY, REMOVED), self.change_threshold, values, slot.multiple)


def _alike(slots: Sequence[Slot], responses: dict[str, LineResponse]) -> list[list[Slot]]:
    """Each group of slots to which the same change was given, surest first."""
    groups = defaultdict(list)
    for slot in sorted(slots, key=lambda slot: (-(responses[slot.name].probability or 0), slot.name)):
        groups[responses[slot.name].answer].append(slot)
    return [group for answer, group in groups.items() if answer != UNCHANGED and len(group) > 1]


def _without_echoes(slot: Slot, response: LineResponse, said: Said) -> LineResponse:
    """A typed slot is not held to the dialogue's words, so a model may give it the question's own, such as "a time"."""
    if not slot.type or _allowed(slot) or not response.answer.startswith(QUOTE):
        return response
    asked = Said([response.prompt])
    values = unquoted(response.answer, slot.multiple)
    kept = [
        value for value in values if said.spelled(value) or normal_form(slot.type, value) or not asked.spelled(value)
    ]
    if kept:
        return response if kept == values else replace(response, answer=quoted(kept))
    return LineResponse(response.prompt, UNCHANGED, None if response.probability is None else 1 - response.probability)


def _allowed(slot: Slot) -> list[str]:
    if slot.type == "boolean":
        return list(_TRUTHS.values())
    return [value for value in slot.values if label(value) != DONTCARE]


def _said(history: History) -> Said:
    return Said([history.summary, *(text for turn in history.turns for text in (turn.system, turn.user))])


def _written(slot: Slot, value: Value | None) -> str:
    if value is None:
        return UNCHANGED
    if not value:
        return REMOVED
    if value == DONTCARE:
        return ANY
    if isinstance(value, list):
        return quoted(value)
    return quoted([_TRUTHS.get(value, value) if slot.type == "boolean" else value])


def _read(slot: Slot, answer: str) -> Value:
    if answer == REMOVED:
        return ""
    if answer == ANY:
        return DONTCARE
    values = [label(convert(slot.type, value)) for value in unquoted(answer, slot.multiple)]
    if not slot.multiple:
        return values[0]
    return DONTCARE if DONTCARE in values else list(dict.fromkeys(filter(None, values))) or ""


def _decision(slot: Slot, response: LineResponse) -> Decision:
    written = unquoted(response.answer, slot.multiple) if response.answer.startswith(QUOTE) else []
    return Decision(written, _runner_up(slot, *response.runner_up) if response.runner_up else None)


def _runner_up(slot: Slot, answer: str, probability: float) -> RunnerUp:
    if answer == UNCHANGED:
        return RunnerUp("unchanged", probability)
    if answer == QUOTE:
        return RunnerUp("value", probability)
    return RunnerUp.of(_read(slot, answer), probability)


def _confidence(responses: dict[str, LineResponse]) -> dict[str, float]:
    return {
        slot: round(response.probability, 4) for slot, response in responses.items() if response.probability is not None
    }
