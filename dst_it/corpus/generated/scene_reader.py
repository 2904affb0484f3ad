"""Reads the text of one scene, and finds every label that the scene does not support."""

import re
from collections.abc import Mapping

from dst_it.corpus.generated.entries import (
    CHOICE,
    KINDS,
    NUMERIC_KINDS,
    PLACEHOLDER,
    Drawn,
    Exchange,
    Label,
    Scene,
    SlotEntry,
    Special,
    find_words,
)


class _Fault(Exception):
    pass


def read_scene(text: str, slots: Mapping[str, SlotEntry]) -> tuple[Scene, list[tuple[int, str]]]:
    """The scene, and its faults, each with the index of its line."""
    reader = _SceneReader(slots)
    lines = [(index, line.strip()) for index, line in enumerate(text.split("\n")) if line.strip()]
    for index, line in lines:
        reader.read_line(index, line)
    if reader.speaker != "U":
        reader.faults.append((lines[-1][0] if lines else 0, 'the last line must start with "U: "'))
    return tuple(reader.exchanges), reader.faults


class _SceneReader:
    def __init__(self, slots: Mapping[str, SlotEntry]) -> None:
        self.slots = slots
        self.exchanges: list[Exchange] = []
        self.faults: list[tuple[int, str]] = []
        self.speaker = ""
        self.agent = ""
        self.wordings: list[list[str]] = []
        """For each line so far, wordings that between them use every choice."""
        self.filled: set[str] = set()

    def read_line(self, index: int, line: str) -> None:
        if not line.startswith(("U: ", "A: ")):
            self.faults.append((index, 'a line must start with "U: " or "A: "'))
            return
        if line[0] == self.speaker:
            self.faults.append((index, "the speakers must alternate"))
        self.speaker = line[0]
        text, arrow, written = (part.strip() for part in line[3:].partition("=>"))
        self.faults += [(index, fault) for fault in self._text_faults(text)]
        self.wordings.append(_wordings(text))
        if self.speaker == "A":
            self.agent = text
            if arrow:
                self.faults.append((index, "only a user's line takes labels"))
            return
        labels: dict[str, Label] = {}
        for one in written.split(", ") if arrow else ():
            try:
                label = self._label(one.strip())
                if label.slot in labels:
                    raise _Fault("the slot is labelled twice on this line; give only its last value")
                labels[label.slot] = label
            except _Fault as fault:
                self.faults.append((index, f'label "{one.strip()}": {fault}'))
        self.exchanges.append(Exchange(self.agent, text, tuple(labels.values())))
        self.agent = ""

    def _text_faults(self, text: str) -> list[str]:
        faults = []
        if not text:
            faults.append("the line has no text")
        if re.search("[<>|]", CHOICE.sub("", text)):
            faults.append('"<", ">" and "|" belong only in a choice such as <a|b>, which cannot nest')
        if re.search("[{}]", PLACEHOLDER.sub("", text)):
            faults.append("a brace is unmatched")
        for name in PLACEHOLDER.findall(text):
            try:
                self._placeholder(name)
            except _Fault as fault:
                faults.append(f"{{{name}}}: {fault}")
        return faults

    def _placeholder(self, name: str) -> None:
        if name.startswith(":"):
            if name[1:] not in KINDS:
                raise _Fault(f"no such kind; choose from {', '.join(KINDS)}")
            return
        drawn = Drawn.parse(name)
        slot = self._slot(drawn.slot)
        if slot.boolean:
            raise _Fault(f"a boolean has no drawn value; write {slot.key}=true or {slot.key}=false")
        if slot.listed and drawn.number > len(slot.listed):
            raise _Fault(f"the slot has only {len(slot.listed)} values")

    def _slot(self, key: str) -> SlotEntry:
        if key not in self.slots:
            raise _Fault(f'"{key}" is no slot; choose from {", ".join(self.slots)}')
        return self.slots[key]

    def _label(self, text: str) -> Label:
        if text.startswith("-"):
            slot = self._slot(text[1:])
            if slot.key not in self.filled:
                raise _Fault("the slot has no value to withdraw")
            self.filled.remove(slot.key)
            return Label(slot.key, Special.REMOVED)
        key, equals, value = text.partition("=")
        slot = self._slot(key if equals else Drawn.parse(key.split("+")[0]).slot)
        self.filled.add(slot.key)
        if value == Special.ANY.value:
            return Label(slot.key, Special.ANY)
        if not equals:
            items = [f"{{{name}}}" for name in key.split("+")]
        elif slot.multiple and value not in slot.listed:
            items = [item.strip() for item in value.split("+")]
        else:
            items = [value]
        if len(items) > 1 and not slot.multiple:
            raise _Fault("only a multiple slot takes a list")
        if len(set(items)) < len(items):
            raise _Fault("an item is listed twice")
        return Label(slot.key, tuple(self._item(item, slot) for item in items))

    def _item(self, text: str, slot: SlotEntry) -> Drawn | str:
        if placeholder := PLACEHOLDER.fullmatch(text):
            return self._drawn(placeholder[1], slot)
        if not text or re.search("[{}]", text):
            raise _Fault("a value is either plain words or one whole {slot}")
        if slot.meanings:
            if text not in slot.meanings:
                raise _Fault(f'"{text}" is not one of {", ".join(slot.meanings)}')
            return text
        is_number = slot.kind in NUMERIC_KINDS and re.fullmatch(r"\d+(\.\d+)?", text)
        is_said = any(all(find_words(text, PLACEHOLDER.sub("§", w)) for w in line) for line in self.wordings)
        if not is_number and not is_said:
            raise _Fault(f'"{text}" does not stand in the scene so far, in every wording')
        return text

    def _drawn(self, name: str, slot: SlotEntry) -> Drawn:
        drawn = Drawn.parse(name)
        source = self._slot(drawn.slot)
        self._placeholder(name)
        if not any(all(f"{{{name}}}" in wording for wording in line) for line in self.wordings):
            raise _Fault(f"{{{name}}} has not been said so far, in every wording")
        if slot.meanings and not (source.listed and set(source.listed) <= set(slot.meanings)):
            raise _Fault(f'"{slot.key}" does not allow every value of "{source.key}"')
        return drawn


def _wordings(text: str) -> list[str]:
    def wording(number: int) -> str:
        return CHOICE.sub(lambda choice: choice[1].split("|")[number % (choice[1].count("|") + 1)], text)

    widest = max((choice.count("|") + 1 for choice in CHOICE.findall(text)), default=1)
    return [wording(number) for number in range(widest)]
