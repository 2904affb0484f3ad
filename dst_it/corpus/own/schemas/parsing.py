"""Makes nodes of a YAML or JSON file, or of Python objects."""

import json
from collections.abc import Iterator, Mapping
from datetime import date, time
from enum import Enum

import yaml

from dst_it.corpus.own.schemas.limits import MAX_NESTING, MAX_SCHEMA_BYTES, Budget, too_deep
from dst_it.corpus.own.schemas.nodes import Fields, Items, Node, Text, error
from dst_it.errors import UserError
from dst_it.files import JSON_LINES, PathLike, json_records, read_text, suffix

_FAST_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LONGEST_PATH = 200


class _Number(str):
    """A number in JSON, as it was typed."""


class _Pairs(list[tuple[str, object]]):
    """An object in JSON, with any repeated keys."""


def parse_file(path: PathLike) -> Node:
    """The lines of JSON Lines make a list."""
    text = read_text(path, MAX_SCHEMA_BYTES)
    is_json = suffix(path) in (".json", *JSON_LINES)
    documents = _json_documents(text, str(path)) if is_json else _YamlParser(text, str(path)).documents()
    if not documents:
        raise UserError(f"{path}: is empty; list a domain and its slots.")
    return documents[0] if len(documents) == 1 else Items(documents, str(path))


def parse_object(value: object) -> Node:
    return _ObjectParser("schema").node(value)


def _json_documents(text: str, file: str) -> list[Node]:
    records = json_records(text, file, parse_int=_Number, parse_float=_Number, object_pairs_hook=_Pairs)
    return [_ObjectParser(place).node(record) for place, record in records]


class _ObjectParser:
    """Objects have no lines, and JSON often only one, so a place is a path of keys."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.budget = Budget()
        # As with YAML's aliases, a shared object becomes one node. It is kept, so that no other takes its id.
        self.parsed: dict[int, tuple[object, Node]] = {}

    def node(self, value: object, path: str = "", depth: int = 0) -> Node:
        if depth > MAX_NESTING:
            raise too_deep(self.source)
        if id(value) in self.parsed:
            _, node = self.parsed[id(value)]
            self.budget.spend(node.size, self.source)
            return node
        node = self._new_node(value, path[-_LONGEST_PATH:], depth)
        self.parsed[id(value)] = value, node
        return node

    def _new_node(self, value: object, path: str, depth: int) -> Node:
        place = f"{self.source}, at {path.removeprefix('.')}" if path else self.source
        if hasattr(value, "model_dump") and not isinstance(value, type):  # The objects of MCP's and others' SDKs.
            value = value.model_dump(by_alias=True, exclude_none=True)
        if isinstance(value, _Pairs | Mapping):
            pairs = value if isinstance(value, _Pairs) else value.items()
            return Fields((self._pair(key, item, place, path, depth) for key, item in pairs), place)
        if isinstance(value, list | tuple):
            return Items((self._item(item, place, f"{path}[{n}]", depth) for n, item in enumerate(value)), place)
        return self._text(value, place)

    def _pair(self, key: object, value: object, place: str, path: str, depth: int) -> tuple[Text, Node]:
        name = self._text(key, place)
        return name, self._item(value, place, f"{path}.{name:.40}", depth)

    def _item(self, value: object, place: str, path: str, depth: int) -> Node:
        """A plain value shares the place of what holds it, which keeps a long list small."""
        if isinstance(value, str | int | float | None):
            return self._text(value, place)
        return self.node(value, path, depth + 1)

    def _text(self, value: object, place: str) -> Text:
        if isinstance(value, Enum):
            value = value.value
        if isinstance(value, str | date | time):
            text = Text(str(value), place, is_bare=isinstance(value, _Number))
        elif value is None or isinstance(value, int | float):
            text = Text(json.dumps(value), place, is_bare=True)
        else:
            raise UserError(
                f"{place}: expected a dict, a list, text or a number, not {value!r:.60}; "
                "for a Pydantic class, use Schema.from_model."
            )
        self.budget.spend(text.size, self.source)
        return text


class _YamlParser:
    """An alias gives the anchored node itself, so nothing is copied, and its size counts each time."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        # libyaml refuses the escaped surrogates that JSON writes for an emoji.
        loader = yaml.BaseLoader if "\\ud" in text.lower() else _FAST_LOADER
        self.events: Iterator[yaml.Event] = yaml.parse(text, loader)
        self.anchors: dict[str, Node] = {}
        self.budget = Budget()

    def documents(self) -> list[Node]:
        try:
            documents = [self._node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent)]
        except yaml.MarkedYAMLError as fault:
            if "nesting depth" in str(fault.problem):  # The loader looks ahead, and may meet its own limit first.
                raise too_deep(self.file) from None
            line = f", line {fault.problem_mark.line + 1}" if fault.problem_mark else ""
            raise UserError(
                f"{self.file}{line}: not valid YAML ({fault.problem}); indent with spaces, "
                "and put quotes around text that holds : or ?"
            ) from None
        except (yaml.YAMLError, ValueError):
            raise UserError(f"{self.file}: holds characters that are not text; save it as plain UTF-8.") from None
        if len(documents) > 1:
            raise error(documents[1], 'a second YAML document begins here; remove the "---" before it')
        return documents

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        place = f"{self.file}, line {event.start_mark.line + 1}"
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise UserError(f'{place}: the alias "*{event.anchor}" must come after all that its anchor holds.')
            self.budget.spend(self.anchors[event.anchor].size, place)
            return self.anchors[event.anchor]
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Text(event.value, place, is_bare=not event.style)
            self.budget.spend(node.size, place)
        elif depth >= MAX_NESTING:
            raise too_deep(place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._children(depth), place)
        else:
            node = _mapping(list(self._children(depth)), place)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                return
            yield self._node(event, depth + 1)


def _mapping(children: list[Node], place: str) -> Fields:
    """Of keys and values in turn. `<<` merges in other mappings, whose keys give way to this one's."""
    own: list[tuple[Text, Node]] = []
    merged: dict[Text, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise error(key, "expected text here; put quotes around it")
        if key != "<<" or not key.is_bare:
            own.append((key, value))
            continue
        for other in value if isinstance(value, Items) else [value]:
            if not isinstance(other, Fields):
                raise error(key, '"<<" takes the alias of a mapping, as in "<<: *shared"')
            for name, inherited in other.pairs:
                merged.setdefault(name, inherited)
    overridden = {key for key, _ in own}
    return Fields([pair for pair in merged.items() if pair[0] not in overridden] + own, place)
