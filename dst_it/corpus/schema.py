"""What to track: domains, their slots, and the values that a slot allows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from dst_it.errors import UserError, some, suggest
from dst_it.files import PathLike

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


@dataclass(frozen=True)
class Schema:
    domains: tuple[Domain, ...]

    @classmethod
    def from_file(cls, path: PathLike) -> "Schema":
        """Read YAML, JSON or SGD's `schema.json`."""
        from dst_it.corpus.schema_file import read_schema

        return read_schema(path)

    @classmethod
    def from_dict(cls, domains: dict[str, Any]) -> "Schema":
        """Take what a schema file would hold."""
        from dst_it.corpus.schema_file import schema_from_dict

        return schema_from_dict(domains)

    @property
    def names(self) -> list[str]:
        return [domain.name for domain in self.domains]

    @cached_property
    def _by_name(self) -> dict[str, Domain]:
        return {domain.name.casefold(): domain for domain in reversed(self.domains)}

    def __getitem__(self, name: str) -> Domain:
        if domain := self._by_name.get(name.strip().casefold()):
            return domain
        raise UserError(f'unknown domain "{name}"{suggest(name, self.names)}; choose from {some(self.names, 30)}.')

    def only(self, *names: str) -> "Schema":
        return Schema(tuple(self[name] for name in names))

    def to_json(self) -> dict[str, Any]:
        def slot_json(slot: Slot) -> dict[str, Any]:
            typed = {"type": slot.type} if slot.type else {}
            multiple = {"multiple": True} if slot.multiple else {}
            return {"description": slot.description, "values": list(slot.values), **typed, **multiple}

        def domain_json(domain: Domain) -> dict[str, Any]:
            return {"description": domain.description, "slots": {s.name: slot_json(s) for s in domain.slots}}

        return {"domains": {domain.name: domain_json(domain) for domain in self.domains}}
