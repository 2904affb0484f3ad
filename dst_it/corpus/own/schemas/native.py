"""Reads dst-it's own schemas, and SGD's, which are nearly the same."""

import re
from dataclasses import dataclass

from dst_it.corpus.dialogue import label
from dst_it.corpus.domain import TYPES, Domain, Scalar, Slot
from dst_it.corpus.own.schemas.checks import by_name, check_value_count, name_of, stand_in
from dst_it.corpus.own.schemas.limits import MAX_DOMAINS, MAX_SLOTS
from dst_it.corpus.own.schemas.nodes import Fields, Items, Node, Text, error, is_null, scalar_of, text_of, word_of
from dst_it.corpus.values import normal_form
from dst_it.errors import suggest

_SYNONYMS = {
    "service_name": "name",
    "possible_values": "values",
    "allowed_values": "values",
    "allowed": "values",
    "enum": "values",
}
# Stored schemas may have "keywords", and SGD's have "intents". Neither is used.
_DOMAIN_KEYS = {"name", "domain", "description", "keywords", "slots", "intents"}
_SLOT_KEYS = {"name", "description", "values", "type", "multiple", "required", "arguments", "is_categorical"}
_ADVISED_KEYS = {"description", "values", "type", "multiple", "required", "slots", "domains"}
_TYPE_WORDS = {*TYPES, "string", "str", "text", "integer", "int", "float", "bool", "categorical"}


def is_marked(root: Node) -> bool:
    """Whether the top level has keys that only this shape gives a meaning."""
    keys = _by_key(root).keys()
    return "domains" in keys or {"domain", "slots"} <= keys


def read(root: Node) -> list[Domain]:
    reader = _Reader(keeps_empty_values=_is_from_to_json(root))
    if "domains" in _by_key(root):
        root = _fields(root, "the schema", {"domains", "name", "description"})["domains"]
    elif is_marked(root):
        fields = _fields(root, "the schema", {"domain", "slots", "description", "keywords"})
        return [reader.domain(name_of(fields["domain"], "domain"), root)]
    return [reader.domain(name, node) for name, node in _named(root, "domain", "", MAX_DOMAINS).items()]


def read_slot(name: str, node: Node) -> Slot:
    """A slot of a published corpus, whose values are not the user's to change."""
    return _Reader(keeps_empty_values=True).slot(name, node)


@dataclass(frozen=True)
class _Reader:
    keeps_empty_values: bool
    """Whether `none` may be listed. One of SGD's services lists it, and so do corpora that are already prepared."""

    def domain(self, name: str, node: Node) -> Domain:
        description = ""
        if "slots" in _by_key(node):
            fields = _fields(node, f'domain "{name}"', _DOMAIN_KEYS)
            node, description = fields["slots"], text_of(fields.get("description"))
        else:
            _refuse_two_readings(name, node)
        entries = _named(node, "slot", f' of domain "{name}"', MAX_SLOTS)
        # MultiWOZ 2.2 writes the domain into each slot's name, and prompts would then repeat it.
        prefix = f"{name}-"
        if all(slot.startswith(prefix) and slot != prefix for slot in entries):
            entries = {slot.removeprefix(prefix): value for slot, value in entries.items()}
        return Domain(name, tuple(self.slot(slot, value) for slot, value in entries.items()), description)

    def slot(self, name: str, node: Node) -> Slot:
        owner = f'slot "{name}"'
        if isinstance(node, Items):
            return Slot(name, values=_values(node, name, self.keeps_empty_values))
        if isinstance(node, Text):
            return Slot(name, "" if text_of(node) == name else text_of(node))
        fields = _fields(node, owner, _SLOT_KEYS)
        values: tuple[str, ...] = ()
        # SGD lists mere examples for a slot that is not categorical.
        if "values" in fields and word_of(fields.get("is_categorical")) != "false":
            values = _values(fields["values"], name, self.keeps_empty_values or "is_categorical" in fields)
        typed = text_of(fields.get("type")).lower()
        if typed and (values or typed not in TYPES):
            raise error(fields["type"], f"{owner} may have values, or a type ({', '.join(TYPES)}), or neither")
        multiple = _flag(fields.get("multiple"), f'"multiple" of {owner}')
        if multiple and typed == "boolean":
            raise error(fields["multiple"], f'{owner} is true or false, never a list; remove "multiple"')
        required = _flag(fields.get("required"), f'"required" of {owner}')
        arguments = _arguments(fields["arguments"], values, owner) if "arguments" in fields else ()
        return Slot(name, text_of(fields.get("description")), values, typed, multiple, required, arguments)


def _is_from_to_json(root: Node) -> bool:
    def children(node: Node | None) -> list[Node]:
        return list(node.values()) if isinstance(node, Fields) else []

    domains = [_by_key(domain) for domain in children(_by_key(root).get("domains"))]
    slots = [slot for domain in domains for slot in children(domain.get("slots"))]
    return (
        bool(slots)
        and all({"description", "slots"} <= domain.keys() for domain in domains)
        and all({"description", "values"} <= _by_key(slot).keys() for slot in slots)
    )


def _refuse_two_readings(name: str, node: Node) -> None:
    """Of a domain with no "slots" key, whose keys are therefore its slots, unless they look like settings."""
    fields = _by_key(node)
    if isinstance(fields.get("keywords"), Items):
        raise error(
            node,
            f'"keywords" may be a slot of domain "{name}", or words about that domain; put the slots under "slots:", '
            'and the domain\'s own "description" and "keywords" beside it',
        )
    has_slot_setting = isinstance(fields.get("values"), Items) or word_of(fields.get("type")) in _TYPE_WORDS
    has_flag = any(word_of(fields.get(key)) in ("true", "false") for key in ("multiple", "required"))
    is_only_described = isinstance(fields.get("description"), Text) and all(
        key == "description" or (key == "name" and value == name) for key, value in fields.items()
    )
    if is_only_described or (fields.keys() <= {*_SLOT_KEYS, "default", "examples"} and (has_slot_setting or has_flag)):
        raise error(
            node,
            f'"{name}" may be a slot with no domain, or a domain with slots named {", ".join(fields)}; '
            'indent slots under the name of their domain, or, if it is a domain, put its slots under "slots:"',
        )


def _flag(node: Node | None, what: str) -> bool:
    flag = normal_form("boolean", text_of(node) or "false")
    if node is not None and flag is None:
        raise error(node, f"{what} must be true or false")
    return flag == "true"


def _values(node: Node, name: str, keep_empty: bool) -> tuple[str, ...]:
    owner = f'slot "{name}"'
    if isinstance(node, Text) and not text_of(node):
        return ()
    if not isinstance(node, Items):
        raise error(node, f"the values of {owner} must be a list, as in [small, large]")
    check_value_count(node, node, owner)
    texts = (text_of(item, keep_null=True) for item in node)
    values = tuple(dict.fromkeys(filter(None, texts)))
    for value in values:
        if not label(value) and not keep_empty:
            raise error(node, f'{owner} allows "{value}", which means an empty slot; write "{stand_in(name)}" instead')
    return values


def _arguments(node: Node, values: tuple[str, ...], owner: str) -> tuple[tuple[str, Scalar], ...]:
    if not isinstance(node, Fields):
        raise error(node, f'the "arguments" of {owner} must be a mapping, as in {{small: 1, large: 2}}')
    allowed, arguments = set(values), []
    for key, argument in node.pairs:
        value = text_of(key, keep_null=True)
        if value not in allowed:
            raise error(key, f'"{value:.60}" is among the "arguments" of {owner}, but not its values; add or remove it')
        if not isinstance(argument, Text) or is_null(argument):
            raise error(argument, f'the argument for "{value:.60}" must be text, a number, true or false')
        arguments.append((value, scalar_of(argument)))
    return tuple(arguments)


def _named(node: Node, what: str, owner: str, most: int) -> dict[str, Node]:
    """The entries of a mapping, or of a list whose items are names or carry one."""
    if isinstance(node, Text) or not node:
        raise error(node, f"expected the {what}s{owner} here; a schema lists domains, and slots under each")
    if isinstance(node, Fields):
        return by_name(node.pairs, what, owner, most)
    return by_name((_item(item, what) for item in node), what, owner, most)


def _item(node: Node, what: str) -> tuple[Node, Node]:
    if isinstance(node, Text):
        return node, node
    if "name" in _by_key(node):
        return _by_key(node)["name"], node
    if isinstance(node, Fields) and len(node) == 1:
        return node.pairs[0]
    raise error(node, f'this {what} has no "name"; add one')


def _fields(node: Node, owner: str, known: set[str]) -> dict[str, Node]:
    assert isinstance(node, Fields)
    fields: dict[str, Node] = {}
    for written, value in node.pairs:
        key = _key(written)
        if key not in known:
            advised = ", ".join(sorted(known & _ADVISED_KEYS))
            raise error(written, f'{owner} has the unknown key "{key:.60}"{suggest(key[:60], known)}; use {advised}')
        if key in fields:
            raise error(written, f'{owner} has "{key}" twice; keep one')
        fields[key] = value
    return fields


def _by_key(node: Node) -> dict[str, Node]:
    """A mapping's values under the one spelling of each key; nothing for any other node."""
    return {_key(key): value for key, value in node.pairs} if isinstance(node, Fields) else {}


def _key(written: Text) -> str:
    key = re.sub("[ -]", "_", word_of(written))
    return _SYNONYMS.get(key, key)
