"""What to track: some domains, by name."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.own.schema_file import domains_from_dict, read_domains
from dst_it.errors import UserError, abbreviate, suggest
from dst_it.files import PathLike


@dataclass(frozen=True)
class Schema:
    domains: tuple[Domain, ...]

    @classmethod
    def from_file(cls, path: PathLike) -> "Schema":
        """Read YAML, JSON or SGD's `schema.json`."""
        return cls(read_domains(path))

    @classmethod
    def from_dict(cls, domains: dict[str, Any]) -> "Schema":
        """Take what a schema file would hold."""
        return cls(domains_from_dict(domains))

    @property
    def names(self) -> list[str]:
        return [domain.name for domain in self.domains]

    @cached_property
    def _by_name(self) -> dict[str, Domain]:
        return {domain.name.casefold(): domain for domain in reversed(self.domains)}

    def __getitem__(self, name: str) -> Domain:
        if domain := self._by_name.get(name.strip().casefold()):
            return domain
        raise UserError(
            f'unknown domain "{name}"{suggest(name, self.names)}; choose from {abbreviate(self.names, 30)}.'
        )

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
