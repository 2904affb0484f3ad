"""What to track: domains, their slots, and the values that a slot allows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from dst_it.errors import UserError, some, suggest
from dst_it.files import PathLike


@dataclass(frozen=True)
class Slot:
    name: str
    description: str = ""
    values: tuple[str, ...] = ()
    """The allowed values; empty when any text will do."""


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

    def __getitem__(self, name: str) -> Domain:
        for domain in self.domains:
            if domain.name.casefold() == name.strip().casefold():
                return domain
        raise UserError(f'unknown domain "{name}"{suggest(name, self.names)}; choose from {some(self.names, 30)}.')

    def only(self, *names: str) -> "Schema":
        return Schema(tuple(self[name] for name in names))

    def to_json(self) -> dict[str, Any]:
        def slots(domain: Domain) -> dict[str, Any]:
            return {slot.name: {"description": slot.description, "values": list(slot.values)} for slot in domain.slots}

        return {"domains": {d.name: {"description": d.description, "slots": slots(d)} for d in self.domains}}
