"""A domain, its slots, and the values that a slot allows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

Scalar = str | int | float | bool

TYPES = ("number", "time", "date", "boolean")


@dataclass(frozen=True)
class Slot:
    """One thing to track in a domain, such as the size of a pizza."""

    name: str
    description: str = ""
    values: tuple[str, ...] = ()
    """The allowed values; empty when any text will do."""
    type: str = ""
    """One of "number", "time", "date" or "boolean", in place of allowed values."""
    multiple: bool = False
    """Whether the slot holds a list of values."""
    required: bool = False
    """Whether the slot counts as missing while it is empty."""
    arguments: tuple[tuple[str, Scalar], ...] = ()
    """Each allowed value that a tool takes as something other than its text, with what it takes: ("2", 2)."""

    @property
    def is_open(self) -> bool:
        return not self.values and not self.type

    def to_json(self) -> dict[str, Any]:
        """Without the settings that are not used, so that adding one changes no prepared corpus's checksum."""
        settings = {
            "type": self.type,
            "multiple": self.multiple,
            "required": self.required,
            "arguments": dict(self.arguments),
        }
        used = {key: value for key, value in settings.items() if value}
        return {"description": self.description, "values": list(self.values), **used}

    @classmethod
    def from_json(cls, name: str, fields: dict[str, Any]) -> "Slot":
        """The inverse of `to_json`, with no checks."""
        tuples: dict[str, Any] = {
            "values": tuple(fields["values"]),
            "arguments": tuple(fields.get("arguments", {}).items()),
        }
        return cls(name, **fields | tuples)


@dataclass(frozen=True)
class Domain:
    """A task, such as ordering a pizza, with the slots to track for it."""

    name: str
    slots: tuple[Slot, ...]
    description: str = ""

    @property
    def slot_names(self) -> list[str]:
        """The names of the slots, in order."""
        return [slot.name for slot in self.slots]

    def with_slots(self, slots: Iterable[Slot]) -> "Domain":
        """The same domain with these slots in place of its own."""
        return replace(self, slots=tuple(slots))

    def alphabetical(self) -> "Domain":
        return self.with_slots(sorted(self.slots, key=lambda slot: slot.name.casefold()))
