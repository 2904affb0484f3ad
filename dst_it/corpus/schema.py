"""What to track: some domains, by name."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from dst_it.corpus.dialogue import label
from dst_it.corpus.domain import Domain
from dst_it.corpus.own.schemas.shapes import domains_from_file, domains_from_object
from dst_it.errors import UserError, abbreviate, first_line, suggest
from dst_it.files import PathLike

if TYPE_CHECKING:
    from pydantic import BaseModel

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Schema:
    """What to track: some domains, each with its slots. `schema[name]` gives a `Domain`, in any letter case."""

    domains: tuple[Domain, ...]

    @classmethod
    def from_file(cls, path: PathLike) -> "Schema":
        """Read a schema from a file.

        Args:
            path: A YAML, JSON or JSON Lines file, in any shape that `from_dict` takes.

        Returns:
            The schema. Whatever cannot be tracked raises a `UserError` that names it.
        """
        return cls(_warn_of_empty_values(domains_from_file(path)))

    @classmethod
    def from_dict(cls, domains: "Mapping[str, Any] | Sequence[Any] | BaseModel") -> "Schema":
        """Make a schema from Python objects.

        Args:
            domains: Domains with their slots; tool definitions for OpenAI, Anthropic, Gemini or MCP; a JSON Schema;
                a Rasa domain; a ConvLab ontology; or SGD's services.

        Returns:
            The schema, in which each function is a domain. Whatever cannot be tracked raises a `UserError` that
            names it.
        """
        return cls(_warn_of_empty_values(domains_from_object(domains)))

    @classmethod
    def from_model(cls, model: "type[BaseModel]", *others: "type[BaseModel]") -> "Schema":
        """Make a schema from Pydantic models.

        Args:
            model: A subclass of `pydantic.BaseModel`. Its fields are the slots, and its docstring describes the domain.
            others: More of them.

        Returns:
            The schema, with a domain named after each class.
        """
        return cls(domains_from_object([_as_tool(one) for one in (model, *others)]))

    @property
    def names(self) -> list[str]:
        """The names of the domains, in order."""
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
        """A schema with only the domains of these names."""
        return Schema(tuple(self[name] for name in names))

    def to_json(self) -> dict[str, Any]:
        """The schema as JSON values, which `from_dict` reads back."""

        def domain_json(domain: Domain) -> dict[str, Any]:
            return {"description": domain.description, "slots": {slot.name: slot.to_json() for slot in domain.slots}}

        return {"domains": {domain.name: domain_json(domain) for domain in self.domains}}


def _as_tool(model: "type[BaseModel]") -> dict[str, Any]:
    from pydantic import BaseModel, PydanticUserError

    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        raise UserError(f"Schema.from_model takes a subclass of pydantic.BaseModel, not {model!r:.60}.")
    try:
        return {"type": "function", "name": model.__name__, "parameters": model.model_json_schema()}
    except PydanticUserError as error:
        raise UserError(
            f'model "{model.__name__}" has no JSON Schema ({first_line(error)}); give each field a plain type.'
        ) from None


def _warn_of_empty_values(domains: tuple[Domain, ...]) -> tuple[Domain, ...]:
    """Only the schemas of published and prepared corpora get this far with such a value."""
    listed = [
        f'"{value}" of {domain.name}\'s {slot.name}'
        for domain in domains
        for slot in domain.slots
        for value in slot.values
        if not label(value)
    ]
    if listed:
        log.warning("These values mean an empty slot, and are never tracked unless renamed: %s.", abbreviate(listed))
    return domains
