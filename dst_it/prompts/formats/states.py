"""The formats in which one answer gives each slot a value.

An answer is always `prefix value prefix value ... tail`, which is what lets a decoder feed the prefixes itself.
"""

import json
import re
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from dst_it.corpus import DONTCARE, Domain, Slot, Slots
from dst_it.corpus.dialogue import NONE, Value, label
from dst_it.prompts.examples import Example
from dst_it.prompts.formats.base import Format, Row, line, spoken_lines
from dst_it.prompts.history import History
from dst_it.prompts.requests import Inquiry, Reading, StateRequest

_BETWEEN_ITEMS = " | "


@dataclass(frozen=True)
class StateFormat(Format):
    """A format in which one answer gives every slot a value.

    A subclass gives `name`, `prompt`, `slot_prefixes` and `fields`.

    To answer with a turn's changes and not the whole state, it also overrides `targets` and `update`.
    """

    by_line = False
    decoding = "free"
    cue = "\n"
    stop: ClassVar[str] = "<"
    """The character that ends a value; a value that holds it is quoted."""
    none: ClassVar[str] = NONE
    slots_per_prompt: ClassVar[int | None] = None
    always_allowed: ClassVar[tuple[str, ...]] = ("", DONTCARE)
    """The answers that a slot can have beside its allowed values."""

    @abstractmethod
    def slot_prefixes(self, domain: Domain) -> list[str]:
        """Lay an answer out.

        Args:
            domain: The slots that one prompt asks for, in order.

        Returns:
            The answer's text before each slot's value, with whatever separates it from the value before.
        """

    @abstractmethod
    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        """Cut up an answer that was written freely.

        Args:
            domain: The slots that were asked for.
            answer: The model's text, which may be malformed.

        Returns:
            The slot names and value texts that it holds, right or wrong.
        """

    def tail(self, domain: Domain) -> str:
        """The answer's text after the last value."""
        return ""

    def answer(self, domain: Domain, state: Slots) -> str:
        """Write an answer.

        Args:
            domain: The slots that were asked for, in order.
            state: Their values. A slot that it lacks is written as `none`.

        Returns:
            The text that training teaches.
        """
        values = [self.write_value(state.get(slot.name, "")) for slot in domain.slots]
        pairs = zip(self.slot_prefixes(domain), values, strict=True)
        return "".join(prefix + value for prefix, value in pairs) + self.tail(domain)

    def parse(self, domain: Domain, answer: str) -> Reading:
        """Read an answer that was written freely.

        Args:
            domain: The slots that were asked for. Any other is ignored.
            answer: The model's text. Of a slot that it repeats, the first value counts.

        Returns:
            The filled slots, and whether the answer was malformed.
        """
        fields = self.fields(domain, answer)
        slots = {slot.name.casefold(): slot for slot in domain.slots}
        values: Slots = {}
        for name, text in fields:
            if slot := slots.get(name.strip().casefold()):
                values.setdefault(slot.name, self.slot_value(slot, self.read_value(text)))
        state = {name: value for name, value in values.items() if value}
        return Reading(state, mismatch=len(fields) != len(domain.slots), unparsable=not values)

    def write_value(self, value: Value) -> str:
        """The value after its prefix. One that would not read back as itself is written as a JSON string."""
        text = value if isinstance(value, str) else _BETWEEN_ITEMS.join(value)
        if text and (self.read_value(text) != text or not text.isprintable() or {"<", self.stop} & set(text)):
            text = json.dumps(text, ensure_ascii=False)
            text = re.sub(r"[<;\x85\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text)
        return " " + (text or self.none)

    def read_value(self, text: str) -> str:
        """The value that `write_value` wrote as `text`; "" for an empty slot."""
        text = text.strip()
        if text.startswith('"'):
            with suppress(ValueError):
                return json.loads(text)
        return label(text)

    def slot_value(self, slot: Slot, text: str) -> Value:
        """`text`, or the list that it stands for."""
        if not slot.multiple or text in self.always_allowed:
            return text
        return list(dict.fromkeys(item.strip() for item in text.split(_BETWEEN_ITEMS) if item.strip()))

    def groups(self, domain: Domain) -> list[Domain]:
        """The domain's slots, cut into as many prompts as they need."""
        size = self.slots_per_prompt or len(domain.slots)
        return [domain.with_slots(domain.slots[start : start + size]) for start in range(0, len(domain.slots), size)]

    def targets(self, example: Example) -> list[tuple[Domain, Slots]]:
        """Say what training teaches.

        Args:
            example: A labelled turn, with the slots that `draw` chose.

        Returns:
            For each prompt, the slots that it asks for and the values that answer it.
        """
        return [(group, example.gold) for group in self.groups(example.domain)]

    def rows(self, example: Example) -> Iterator[Row]:
        for group, state in self.targets(example):
            yield Row(self.prompt(group, example.history), self.answer(group, state), group.slot_names)

    def ask(self, domain: Domain, history: History) -> Inquiry:
        responses = yield [StateRequest(group, history) for group in self.groups(domain)]
        readings = [response.reading for response in responses]
        return Reading(
            {slot: value for reading in readings for slot, value in reading.state.items()},
            {slot: probability for reading in readings for slot, probability in reading.confidence.items()},
            mismatch=any(reading.mismatch for reading in readings),
            unparsable=all(reading.unparsable for reading in readings),
            dropped_turns=max(reading.dropped_turns for reading in readings),
            decisions={slot: decision for reading in readings for slot, decision in reading.decisions.items()},
        )

    def for_model(self, seq2seq: bool) -> Format:
        return self

    def shown(self, domain: Domain, history: History, system: str, user: str) -> Iterator[str]:
        """Write a history for `prompt`.

        Args:
            domain: The slots that are asked for.
            history: What a view shows of the dialogue.
            system: What starts a line of the system's, such as "System:".
            user: What starts a line of the user's.

        Yields:
            The history's lines, after the previous state if the view has one.
        """
        if (state := history.previous) is not None:
            values = (
                f"{name} = {self.write_value(state[name]).strip()}" for name in domain.slot_names if name in state
            )
            yield line("State so far:", ", ".join(values) or "empty")
        yield from spoken_lines(history, system, user)


def allowed_values(slot: Slot) -> tuple[str, ...]:
    """The values that a prompt lists for `slot`; none for an open one."""
    return ("true", "false") if slot.type == "boolean" else slot.values


def full_name(domain: Domain, slot: Slot) -> str:
    """A slot's name as MultiWOZ writes it, such as hotel-area."""
    return f"{domain.name}-{slot.name}"


def separated(slot_prefixes: list[str], separator: str) -> list[str]:
    """`slot_prefixes`, with `separator` before each but the first."""
    return [slot_prefixes[0], *(separator + prefix for prefix in slot_prefixes[1:])]
