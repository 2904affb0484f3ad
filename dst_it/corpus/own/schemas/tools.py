"""Reads the tool definitions of OpenAI, Anthropic, Gemini and MCP. Each function is a domain."""

import logging
from collections.abc import Iterator
from dataclasses import replace

from dst_it.corpus.domain import Domain
from dst_it.corpus.own.schemas import json_schema
from dst_it.corpus.own.schemas.checks import by_name, name_of, read_each
from dst_it.corpus.own.schemas.limits import MAX_DOMAINS, MAX_NESTING, Budget, too_deep
from dst_it.corpus.own.schemas.nodes import Fields, Items, Node, error, is_null, text_of, word_of
from dst_it.errors import abbreviate

log = logging.getLogger(__name__)

_PARAMETERS = ("parameters", "input_schema", "inputSchema", "parametersJsonSchema", "parameters_json_schema", "schema")
_HOLDERS = (
    "tools",
    "functions",
    "function",
    "functionDeclarations",
    "function_declarations",
    "result",
    "response_format",
    "json_schema",
)
"""The keys under which a request, a reply or a tool keeps definitions."""
_KEYS_BESIDE_PARAMETERS = {"type", "name", "title", "description", "strict", "annotations"}
_KEYS_OF_NO_PARAMETERS = {"type", "title", "description", "$schema", "properties", "required", "additionalProperties"}


def matches(root: Node) -> bool:
    """A domain or slot of dst-it's may be called `tools` or `function`, but never holds a whole definition."""
    return any(_is_function(entry) for entry in _entries(root))


def read(root: Node) -> list[Domain]:
    budget, entries = Budget(), list(_entries(root))
    idle = [text_of(entry["name"]) for entry in entries if isinstance(entry, Fields) and _takes_nothing(entry)]
    if 0 < len(idle) < len(entries):
        log.warning("These functions take no parameters, so they get no domain: %s.", abbreviate(sorted(set(idle))))
        entries = [entry for entry in entries if not (isinstance(entry, Fields) and _takes_nothing(entry))]
    domains = read_each(lambda entry: _domain(entry, budget), entries)
    # Logged requests repeat their tools.
    names = {domain: entry["name"] for domain, entry in zip(domains, entries, strict=True) if isinstance(entry, Fields)}
    return list(by_name(((name, domain) for domain, name in names.items()), "function", "", MAX_DOMAINS).values())


def _entries(node: Node, depth: int = 0) -> Iterator[Node]:
    """Whatever stands where a definition would."""
    if depth > MAX_NESTING:
        raise too_deep(node.place)
    inner: list[Node] = []
    if isinstance(node, Items):
        inner = node
    elif isinstance(node, Fields) and node.given(*_PARAMETERS) is None:
        inner = [node[key] for key in _HOLDERS if _holds_definitions(node, key)]
    for child in inner:
        yield from _entries(child, depth + 1)
    if not inner and not isinstance(node, Items):
        yield node


def _holds_definitions(node: Fields, key: str) -> bool:
    child = node.get(key)
    if key == "response_format":  # It may ask only for text, or for any JSON.
        return isinstance(child, Fields) and "json_schema" in child
    return isinstance(child, Items | Fields)


def _is_function(entry: Node) -> bool:
    if not isinstance(entry, Fields) or not word_of(entry.get("name")) or "slots" in entry:
        return False
    parameters = entry.given(*_PARAMETERS)
    has_properties = isinstance(parameters, Fields) and isinstance(parameters.get("properties"), Fields)
    return word_of(entry.get("type")) == "function" or json_schema.is_object(parameters) or has_properties


def _takes_nothing(entry: Fields) -> bool:
    """Whether this is surely a function with no parameters, and not one that has them under an unknown key."""
    if not word_of(entry.get("name")) or word_of(entry.get("type")) not in ("", "function"):
        return False
    parameters = entry.given(*_PARAMETERS)
    if parameters is None:
        return all(is_null(entry[key]) for key in entry.keys() - _KEYS_BESIDE_PARAMETERS)
    if not isinstance(parameters, Fields) or not parameters.keys() <= _KEYS_OF_NO_PARAMETERS:
        return False
    more = parameters.given("additionalProperties")
    is_closed = more is None or word_of(more) == "false"
    return is_closed and not parameters.given("properties") and not parameters.given("required")


def _domain(entry: Node, budget: Budget) -> Domain:
    if not isinstance(entry, Fields) or entry.given("name") is None:
        kind = word_of(entry.get("type") if isinstance(entry, Fields) else entry)
        what = f'the tool "{kind:.60}"' if kind else "this entry"
        raise error(entry, f'{what} is not a function with a "name" and parameters; leave it out')
    name = name_of(entry["name"], "function")
    parameters = entry.given(*_PARAMETERS)
    if parameters is None:
        raise error(entry, f'"{name}" has no parameters, so it has nothing to track; leave it out')
    domain = json_schema.read_domain(name, parameters, budget)
    return replace(domain, description=text_of(entry.get("description")) or domain.description)
