"""A domain, its slots, and the values that a slot allows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

TYPES = ("number", "time", "date", "boolean")


@dataclass(frozen=True)
class Slot:
    name: str
    description: str = ""
    values: tuple[str, ...] = ()
    """The allowed values; empty when any text will do."""
    type: str = ""
    """One of `TYPES`, in place of allowed values."""
    multiple: bool = False
    """Whether the slot holds a list of values."""

    @property
    def is_open(self) -> bool:
        return not self.values and not self.type


@dataclass(frozen=True)
class Domain:
    name: str
    slots: tuple[Slot, ...]
    description: str = ""

    @property
    def slot_names(self) -> list[str]:
        return [slot.name for slot in self.slots]

    def with_slots(self, slots: Iterable[Slot]) -> "Domain":
        return replace(self, slots=tuple(slots))

    def alphabetical(self) -> "Domain":
        return self.with_slots(sorted(self.slots, key=lambda slot: slot.name.casefold()))
