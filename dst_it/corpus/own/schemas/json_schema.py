"""Reads the JSON Schema of an object as a domain, with a slot for each plain value in it."""

from dataclasses import dataclass, replace

from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.own.schemas.alternatives import TYPE_NAMES, Alternative, Resolver, Subschema
from dst_it.corpus.own.schemas.checks import UNNAMED_DOMAIN, by_name, name_of, read_each, with_values
from dst_it.corpus.own.schemas.limits import MAX_DOMAINS, MAX_SLOTS, Budget, TooLarge
from dst_it.corpus.own.schemas.nodes import Fields, Items, Node, Text, error, text_of, word_of
from dst_it.errors import abbreviate

_FOREIGN_TYPES = TYPE_NAMES.keys() - {"number", "boolean"}
"""Those that a slot in dst-it's own shape cannot have."""
_ROOT_KEYWORDS = {"properties", "required", "$defs", "definitions"}
_NUMBERS = {"integer", "number"}


def matches(root: Node) -> bool:
    if isinstance(root, Items):
        return bool(root) and all(isinstance(item, Fields) and is_object(item) for item in root)
    if not isinstance(root, Fields):
        return False
    # In dst-it's own shape, no domain is a mere text.
    has_text = any(isinstance(root.get(key), Text) for key in ("title", "description", "type", "additionalProperties"))
    return (
        is_object(root)
        or isinstance(root.get("$schema"), Text)
        or (has_text and any(key in root for key in ("properties", "allOf", "anyOf", "oneOf")))
        or (root.keys() <= {*_ROOT_KEYWORDS, "allOf"} and ("allOf" in root or _has_foreign_property(root)))
    )


def is_object(node: Node | None) -> bool:
    """Whether this is plainly the JSON Schema of an object."""
    if not isinstance(node, Fields):
        return False
    return TYPE_NAMES.get(word_of(node.get("type"))) == "object" or isinstance(node.get("$ref"), Text)


def refuse_two_readings(root: Node) -> None:
    """Of `properties` and `required` alone, where each property would also do as a slot of dst-it's."""
    if not isinstance(root, Fields) or root.keys() != {"properties", "required"}:
        return
    properties, required = root["properties"], root["required"]
    if not isinstance(properties, Fields) or not isinstance(required, Items):
        return
    if all(isinstance(name, Text) and name in properties for name in required):
        raise error(
            root,
            'this may be a JSON Schema, or two domains named "properties" and "required"; '
            'add "type": "object" for the first, or put both under "domains" for the second',
        )


def read(root: Node) -> list[Domain]:
    budget = Budget()
    schemas = root if isinstance(root, Items) else [root]
    named = by_name(((_title(schema), schema) for schema in schemas), "domain", "", MAX_DOMAINS)
    return read_each(lambda name: read_domain(name, named[name], budget), named)


def read_domain(name: str, schema: Node, budget: Budget) -> Domain:
    return _DomainReader(name, Resolver(schema, budget)).domain()


def _has_foreign_property(root: Fields) -> bool:
    properties = root.get("properties")
    if not isinstance(properties, Fields) or any(key.lower() == "slots" for key in properties):
        return False
    schemas = [one for one in properties.values() if isinstance(one, Fields)]
    return any(
        word_of(schema.get("type")) in _FOREIGN_TYPES
        or isinstance(schema.get("type"), Items)
        or schema.keys() & {"$ref", "anyOf", "oneOf", "allOf", "const"}
        for schema in schemas
    )


def _title(schema: Node) -> Node:
    assert isinstance(schema, Fields)
    return schema.given("title", "name") or Text(UNNAMED_DOMAIN, schema.place)


@dataclass
class _DomainReader:
    name: str
    resolver: Resolver
    slot_count: int = 0

    def domain(self) -> Domain:
        root, owner = self.resolver.root, f'"{self.name}"'
        allowed = self.resolver.alternatives((Subschema(root),), owner)
        if not any(one.properties for one in allowed):
            raise error(root, f'{owner} lists no "properties", so it has nothing to track; add some, or leave it out')
        slots = self._object_slots(allowed, root, owner, prefix="", required=True)
        by_name(((Text(slot.name, root.place), slot) for slot in slots), "slot", f" of {owner}", MAX_SLOTS)
        return Domain(self.name, tuple(slots), allowed[0].description)

    def _object_slots(
        self, allowed: list[Alternative], node: Node, owner: str, prefix: str, required: bool
    ) -> list[Slot]:
        properties = allowed[0].properties
        if any(one.kinds != {"object"} or one.properties != properties for one in allowed):
            raise error(node, f"{owner} has several shapes; make it one object with all of their properties")
        if not properties:
            raise error(node, f'{owner} is an object with any keys; list its "properties", or leave it out')
        needed = frozenset.intersection(*(one.required for one in allowed))
        if unknown := sorted(needed - {text_of(key, keep_null=True) for key in properties}):
            raise error(node, f'{owner} requires {abbreviate(unknown)}, which its "properties" lack; add or remove it')

        def property_slots(key: Text) -> list[Slot]:
            name = name_of(key, "slot")
            if "." in name or name != key:
                raise error(key, f'"{key:.100}" in {owner} has a dot, which marks nesting, or odd spacing; rename it')
            return self._slots(prefix + name, properties[key], required and name in needed)

        return [slot for slots in read_each(property_slots, properties) for slot in slots]

    def _slots(self, name: str, subschemas: tuple[Subschema, ...], required: bool) -> list[Slot]:
        node, owner = subschemas[0].node, f'"{name}" of "{self.name}"'
        allowed = self.resolver.alternatives(subschemas, owner)
        if any("object" in one.kinds for one in allowed):
            parts = self._object_slots(allowed, node, owner, f"{name}.", required)
            return [_as_part_of(slot, name, allowed[0].description) for slot in parts]
        self.slot_count += 1
        if self.slot_count > MAX_SLOTS:
            raise TooLarge(f'{node.place}: more than {MAX_SLOTS} slots of "{self.name}"; split them up.')
        multiple = any("array" in one.kinds for one in allowed)
        plain = [item for one in allowed for item in self._plain_values(one, node, owner)]
        if not plain:
            raise error(node, f"{owner} allows no value to track; give it a type, or leave it out")
        descriptions = [one.description for one in allowed + (plain if len(plain) == 1 else [])]
        description = next(filter(None, descriptions), "") or _title_as_description(node, name)
        slot = _with_kind(Slot(name, description, multiple=multiple, required=required), plain, node, owner)
        if slot.multiple and slot.type == "boolean":
            raise error(node, f"{owner} is a list of true and false; make it an object with named parts")
        return [slot]

    def _plain_values(self, allowed: Alternative, node: Node, owner: str) -> list[Alternative]:
        """What is allowed alone, or as an item of an array."""
        if "array" not in allowed.kinds:
            return [allowed]
        items = self.resolver.alternatives(allowed.items, owner)
        if any(item.kinds & {"object", "array"} for item in items):
            raise error(
                node,
                f"{owner} is a list of objects or of lists, and a slot holds only plain values; "
                "make it one object or a list of texts, or leave it out",
            )
        # People often put the items' enum on the array.
        items = [replace(item, enum=item.enum or allowed.enum) for item in items]
        alone = replace(allowed, types=allowed.kinds - {"array"})
        return [*items, alone] if alone.kinds else items


def _as_part_of(slot: Slot, name: str, description: str) -> Slot:
    """Two objects of one type, such as two addresses, may differ in nothing but their own descriptions."""
    if not description:
        return slot
    own = slot.description or slot.name.removeprefix(f"{name}.")
    return replace(slot, description=f"{description.removesuffix('.')}: {own}")


def _with_kind(slot: Slot, allowed: list[Alternative], node: Node, owner: str) -> Slot:
    """`slot` with the values or the type that covers all that is allowed, or open to any text."""
    values = [value for one in allowed for value in one.values]
    unlisted = [one for one in allowed if one.enum is None]
    kinds = {kind for one in unlisted for kind in one.kinds}
    if kinds <= {"boolean"}:
        if all(isinstance(value, bool) for value in values) and (kinds or len(set(values)) == 2):
            return replace(slot, type="boolean")
        return with_values(slot, [*values, True, False] if kinds else values, node, owner)
    # Pydantic writes a Decimal as a number or a string. An integer or a string is more often an id, to be kept as said.
    if kinds <= _NUMBERS or kinds - {"integer"} == {"number", "string"}:
        return replace(slot, type="number")
    formats = {one.format for one in unlisted}
    if kinds <= {"string", "any"} and formats in ({"date"}, {"time"}):
        return replace(slot, type=formats.pop())
    return slot


def _title_as_description(node: Node, name: str) -> str:
    """Pydantic gives every field its own name as a title, which adds nothing."""
    title = text_of(node.get("title")) if isinstance(node, Fields) else ""
    leaf = name.rpartition(".")[2]
    return "" if title.casefold() == leaf.replace("_", " ").strip().casefold() else title
