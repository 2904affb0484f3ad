"""Described slots, the history, and an answer with a line for each slot."""

from dataclasses import dataclass
from typing import ClassVar

from dst_it.corpus import Domain, Slot
from dst_it.prompts.formats.states import StateFormat, allowed_values, separated
from dst_it.prompts.history import History


@dataclass(frozen=True)
class Compact(StateFormat):
    """Described slots before the history and nothing after it, since what follows is paid at every turn."""

    name = "compact"
    stop = "\n"
    cue = "\nState:\n"
    decoding = "guided"
    separator: ClassVar[str] = "\n"

    def prompt(self, domain: Domain, history: History) -> str:
        about = f" ({domain.description})" if domain.description else ""
        opening = f"Track these {domain.name} slots{about}; write none if not given."
        lines = self.shown(domain, history, "System:", "User:")
        return self.separator.join([opening, *map(_described, domain.slots), *lines])

    def slot_prefixes(self, domain: Domain) -> list[str]:
        return separated([f"{slot.name}:" for slot in domain.slots], self.separator)

    def fields(self, domain: Domain, answer: str) -> list[tuple[str, str]]:
        pairs = (line.partition(":") for line in answer.split(self.stop))
        return [(name, value) for name, colon, value in pairs if colon]


@dataclass(frozen=True)
class CompactLine(Compact):
    """`compact` for T5, whose tokenizer drops newlines."""

    name = "compact-line"
    stop = ";"
    separator = "; "


def _described(slot: Slot) -> str:
    values = f" ({', '.join(allowed)})" if (allowed := allowed_values(slot)) else ""
    return (f"{slot.name}: {slot.description}" if slot.description else slot.name) + values
