"""The formats that ask about one slot at a time."""

from dataclasses import dataclass, replace

from dst_it.corpus import DONTCARE, Domain, Slot, Slots
from dst_it.corpus.dialogue import Value
from dst_it.corpus.values import convert
from dst_it.errors import UserError
from dst_it.prompts.changes import added_up, taught_changes
from dst_it.prompts.examples import Example
from dst_it.prompts.formats.states import StateFormat, allowed_values, full_name
from dst_it.prompts.history import History
from dst_it.prompts.lines import Listed, Said
from dst_it.prompts.requests import Decision, Inquiry, Reading, RunnerUp

_REMOVED = "removed"


@dataclass(frozen=True)
class PerSlot(StateFormat):
    """One query for each slot: the baseline that joint tracking is compared with."""

    name = "per-slot"
    stop = "\n"
    slots_per_prompt = 1

    def prompt(self, domain: Domain, history: History) -> str:
        shown = " ".join(self.shown(domain, history, "System:", "User:"))
        return f"{shown} What is {full_name(domain, domain.slots[0])}?"

    def slot_prefixes(self, domain: Domain) -> list[str]:
        return [""]

    def write_value(self, value: Value) -> str:
        return super().write_value(value).removeprefix(" ")

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        return [(domain.slots[0].name, answer.strip().partition("\n")[0])] if answer.strip() else []


@dataclass(frozen=True)
class Questions(PerSlot):
    """`changes` for T5: a plain question for each slot asks what the last turn changes, and the answers add up."""

    name = "questions"
    decoding = "guided"
    always_allowed = ("", DONTCARE, _REMOVED)

    exchanges: int = 2
    """How many of the latest turns a prompt shows."""

    def prompt(self, domain: Domain, history: History) -> str:
        slot = domain.slots[0]
        lines = self.shown(domain, self._latest(history), "System:", "User:")
        about = f" ({slot.description.rstrip('.?')})" if slot.description else ""
        options = f" ({' or '.join(allowed)})" if (allowed := allowed_values(slot)) else ""
        return " ".join([*lines, f"What is the {slot.name} of the {domain.name}{about}?{options}"])

    def targets(self, example: Example) -> list[tuple[Domain, Slots]]:
        changes = taught_changes(example, self._said(example.history), Said([example.history.turns[-1].user]))
        return [
            (example.domain.with_slots([slot]), {} if value is None else {slot.name: value or _REMOVED})
            for slot, value in changes
        ]

    def ask(self, domain: Domain, history: History) -> Inquiry:
        reading = yield from super().ask(domain, self._latest(history))
        said, changes, confidence = self._said(history), {}, dict(reading.confidence)
        for slot in domain.slots:
            if slot.name not in reading.state:
                continue
            if (value := _held(slot, reading.state[slot.name], said)) is not None:
                changes[slot.name] = value
            elif slot.name in confidence:
                confidence[slot.name] = round(1 - confidence[slot.name], 4)
        decisions = {name: _decision(reading, name) for name in changes}
        return replace(reading, state=changes, confidence=confidence, dropped_turns=0, decisions=decisions)

    def update(self, before: Reading, now: Reading) -> Reading:
        return added_up(before, now)

    def check_view(self, view: str) -> None:
        if view != "full":
            raise UserError(f"the questions format reads only the latest turns, so it takes no {view} history.")

    def _latest(self, history: History) -> History:
        return History(history.turns[-self.exchanges :], whole=False)

    def _said(self, history: History) -> Said:
        return Said(text for turn in self._latest(history).turns for text in (turn.system, turn.user))


def _decision(reading: Reading, slot: str) -> Decision:
    """Here an empty answer changes nothing, and it is `removed` that empties a slot."""
    runner_up = reading.decisions[slot].runner_up if slot in reading.decisions else None
    if runner_up and runner_up.answer == "empty":
        runner_up = RunnerUp("unchanged", runner_up.probability)
    elif runner_up and runner_up.value == _REMOVED:
        runner_up = RunnerUp("empty", runner_up.probability)
    return Decision(reading.state[slot], runner_up)


def _held(slot: Slot, answer: Value, said: Said) -> Value | None:
    """The change that an answer makes; None if it is not among the allowed values, or for an open slot not said."""
    if answer == _REMOVED:
        return ""
    if answer == DONTCARE:
        return DONTCARE

    def spelled(text: str) -> str | None:
        if slot.type:
            return convert(slot.type, text)
        return Listed(slot.values).spelled(text) if slot.values else said.spelled(text)

    if isinstance(answer, str):
        return spelled(answer)
    return [item for item in map(spelled, answer) if item] or None
