"""Described slots, the history, and an answer with a line for each slot."""

from dataclasses import dataclass, field
from typing import Any

from dst_it.corpus import Domain, Slot
from dst_it.prompts.formats.states import StateFormat, allowed_values, separated
from dst_it.prompts.history import History


@dataclass(frozen=True)
class Compact(StateFormat):
    """Described slots before the history and nothing after it, since what follows is paid at every turn."""

    name = "compact"
    cue = "\nState:\n"
    decoding = "guided"

    one_line: bool = field(default=False, kw_only=True)
    """Semicolons take the place of newlines, which T5's tokenizer drops. `for_model` sets it."""

    @property
    def stop(self) -> str:  # type: ignore[override]
        return ";" if self.one_line else "\n"

    @property
    def separator(self) -> str:
        return "; " if self.one_line else "\n"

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

    def for_model(self, seq2seq: bool) -> "Compact":
        if not seq2seq or self.one_line:
            return self
        # Our own one-line form has a name. A user's subclass keeps its class and its fields.
        return CompactLine() if type(self) is Compact else self.with_fields(one_line=True)

    def to_json(self) -> dict[str, Any]:
        recorded = super().to_json()
        if self.one_line == type(self).one_line:  # The name or the class says it.
            del recorded["one_line"]
        return recorded


@dataclass(frozen=True)
class CompactLine(Compact):
    """`compact` for T5, whose tokenizer drops newlines."""

    name = "compact-line"

    one_line: bool = field(default=True, kw_only=True)


def _described(slot: Slot) -> str:
    values = f" ({', '.join(allowed)})" if (allowed := allowed_values(slot)) else ""
    return (f"{slot.name}: {slot.description}" if slot.description else slot.name) + values
