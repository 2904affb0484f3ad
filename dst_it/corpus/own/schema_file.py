"""Reads a schema from YAML or JSON.

It walks YAML's node tree and builds no values from it, so `yes`, `12:30` and `007` stay as typed, a repeated key is
seen, and every message has a line. JSON is YAML too, and takes the same path.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from dst_it.corpus.domain import TYPES, Domain, Slot
from dst_it.corpus.own.messages import plain_text
from dst_it.corpus.values import normal_form
from dst_it.errors import UserError, suggest
from dst_it.files import MB, PathLike, parse_json, read_text, suffix

MAX_SCHEMA_BYTES = 1 * MB
MAX_DOMAINS = 100
MAX_SLOTS = 200
MAX_VALUES = 500
MAX_NESTING = 20

_SYNONYMS = {
    "service_name": "name",
    "possible_values": "values",
    "allowed_values": "values",
    "allowed": "values",
    "enum": "values",
}


def read_domains(path: PathLike) -> tuple[Domain, ...]:
    text = read_text(path, MAX_SCHEMA_BYTES)
    if suffix(path) == ".json":
        parse_json(text, path)
        text = text.replace("\t", " ")  # YAML forbids indenting with tabs; valid JSON has none inside strings.
    return _Reader(str(path)).domains(text)


def domains_from_dict(domains: dict[str, Any]) -> tuple[Domain, ...]:
    return _Reader("schema", lines=False).domains(json.dumps(domains))


@dataclass(frozen=True)
class _Reader:
    file: str
    lines: bool = True

    def domains(self, text: str) -> tuple[Domain, ...]:
        root = self.compose(text)
        if isinstance(root, MappingNode) and "domains" in self.keys(root):
            root = self.fields(root, "the schema", {"domains", "name", "description"})["domains"]
        elif isinstance(root, MappingNode) and {"domain", "slots"} <= self.keys(root):
            fields = self.fields(root, "the schema", {"domain", "slots", "description", "keywords"})
            return (self.domain(self.name(fields["domain"], "domain"), root),)
        entries = self.named(root, "domain", "", MAX_DOMAINS)
        return tuple(self.domain(name, node) for name, node in entries.items())

    def compose(self, text: str) -> Node:
        try:
            depth = 0
            for event in yaml.parse(text, yaml.BaseLoader):
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > MAX_NESTING:
                    raise UserError(f"{self.file}: nested more than {MAX_NESTING} deep, which no schema needs.")
            root = yaml.compose(text, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
            raise UserError(
                f"{self.file}{line}: not valid YAML ({error.problem}); indent with spaces, "
                "and put quotes around text that holds : or ?"
            ) from None
        except yaml.YAMLError:
            raise UserError(f"{self.file}: holds characters that are not text; save it as plain UTF-8.") from None
        if root is None:
            raise UserError(f"{self.file}: is empty; list a domain and its slots.")
        return root

    def domain(self, name: str, node: Node) -> Domain:
        description, owner = "", f' of domain "{name}"'
        if isinstance(node, MappingNode) and "slots" in self.keys(node):
            # Stored schemas may have "keywords", and SGD's have "intents". Neither is used.
            known = {"name", "domain", "description", "keywords", "slots", "intents"}
            fields = self.fields(node, f'domain "{name}"', known)
            node, description = fields["slots"], self.text(fields.get("description"))
        entries = self.named(node, "slot", owner, MAX_SLOTS)
        # MultiWOZ 2.2 writes the domain into each slot's name, and prompts would then repeat it.
        prefix = f"{name}-" if all(slot.startswith(f"{name}-") for slot in entries) else ""
        slots = tuple(self.slot(slot.removeprefix(prefix), value) for slot, value in entries.items())
        return Domain(name, slots, description)

    def slot(self, name: str, node: Node) -> Slot:
        owner = f'slot "{name}"'
        if isinstance(node, SequenceNode):
            return Slot(name, values=self.values(node, owner))
        if isinstance(node, ScalarNode):
            return Slot(name, "" if self.text(node) == name else self.text(node))
        fields = self.fields(node, owner, {"name", "description", "values", "type", "multiple", "is_categorical"})
        # SGD lists mere examples for a slot that is not categorical.
        closed = "values" in fields and self.text(fields.get("is_categorical")).lower() != "false"
        values = self.values(fields["values"], owner) if closed else ()
        if (typed := self.text(fields.get("type")).lower()) and (values or typed not in TYPES):
            raise self.error(fields["type"], f"{owner} may have values, or a type ({', '.join(TYPES)}), or neither")
        multiple = self.flag(fields.get("multiple"), f'"multiple" of {owner}')
        if multiple and typed == "boolean":
            raise self.error(fields["multiple"], f'{owner} is true or false, never a list; remove "multiple"')
        return Slot(name, self.text(fields.get("description")), values, typed, multiple)

    def flag(self, node: Node | None, what: str) -> bool:
        flag = normal_form("boolean", self.text(node) or "false")
        if node is not None and flag is None:
            raise self.error(node, f"{what} must be true or false")
        return flag == "true"

    def values(self, node: Node, owner: str) -> tuple[str, ...]:
        if isinstance(node, ScalarNode) and not self.text(node):
            return ()
        if not isinstance(node, SequenceNode):
            raise self.error(node, f"the values of {owner} must be a list, as in [small, large]")
        if len(node.value) > MAX_VALUES:
            raise self.error(node, f"{owner} has over {MAX_VALUES} values; shorten the list, or leave it out")
        return tuple(dict.fromkeys(value for item in node.value if (value := self.text(item, keep_null=True))))

    def named(self, node: Node, what: str, owner: str, most: int) -> dict[str, Node]:
        """The entries of a mapping, or of a list whose items are names or carry one."""
        if isinstance(node, ScalarNode) or not node.value:
            raise self.error(node, f"expected the {what}s{owner} here; a schema lists domains, and slots under each")
        if len(node.value) > most:
            raise self.error(node, f"more than {most} {what}s{owner}; split them up")
        pairs = node.value if isinstance(node, MappingNode) else [self.item(item, what) for item in node.value]
        entries: dict[str, Node] = {}
        for key, value in pairs:
            name = self.name(key, what)
            if name.casefold() in map(str.casefold, entries):
                raise self.error(key, f'{what} "{name}"{owner} is listed twice; keep one')
            entries[name] = value
        return entries

    def item(self, node: Node, what: str) -> tuple[Node, Node]:
        if isinstance(node, ScalarNode):
            return node, node
        if isinstance(node, MappingNode):
            for key, value in node.value:
                if self.key(key) == "name":
                    return value, node
            if len(node.value) == 1:
                return node.value[0]
        raise self.error(node, f'this {what} has no "name"; add one')

    def name(self, node: Node, what: str) -> str:
        name = self.text(node, keep_null=True)
        if not re.fullmatch(r"[^:;<>]{1,100}", name):
            raise self.error(node, f'the {what} name "{name:.40}" must be 1 to 100 characters, none of them : ; < >')
        return name

    def fields(self, node: Node, owner: str, known: set[str]) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for key_node, value in node.value:
            key = self.key(key_node)
            if key not in known:
                expected = ", ".join(sorted(known & {"description", "values", "type", "multiple", "slots", "domains"}))
                raise self.error(key_node, f'{owner} has the unknown key "{key}"{suggest(key, known)}; use {expected}')
            if key in fields:
                raise self.error(key_node, f'{owner} has "{key}" twice; keep one')
            fields[key] = value
        return fields

    def keys(self, node: MappingNode) -> set[str]:
        return {self.key(key) for key, _ in node.value}

    def key(self, node: Node) -> str:
        key = re.sub("[ -]", "_", self.text(node).lower())
        return _SYNONYMS.get(key, key)

    def text(self, node: Node | None, keep_null: bool = False) -> str:
        if node is None:
            return ""
        if not isinstance(node, ScalarNode):
            raise self.error(node, "expected text here; put quotes around it")
        if node.style is None and node.value in ("null", "~") and not keep_null:
            return ""
        # JSON escapes an emoji as two surrogates, which YAML leaves unjoined.
        return " ".join(plain_text(node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")).split())

    def error(self, node: Node, message: str) -> UserError:
        line = f", line {node.start_mark.line + 1}" if self.lines else ""
        return UserError(f"{self.file}{line}: {message}.")
