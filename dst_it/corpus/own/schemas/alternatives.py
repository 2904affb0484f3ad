"""Works out what a JSON Schema allows, by following `$ref` and multiplying out `allOf`, `anyOf` and `oneOf`."""

from dataclasses import dataclass, field, replace
from urllib.parse import unquote

from dst_it.corpus.domain import Scalar
from dst_it.corpus.own.schemas.limits import MAX_NESTING, Budget, too_deep
from dst_it.corpus.own.schemas.nodes import Fields, Items, Node, Text, error, is_null, scalar_of, text_of, word_of
from dst_it.errors import suggest

TYPE_NAMES = {
    **{name: name for name in ("string", "integer", "number", "boolean", "array", "object", "null")},
    # Python's names, which BFCL uses.
    **{"str": "string", "int": "integer", "float": "number", "double": "number", "bool": "boolean"},
    **{"list": "array", "tuple": "array", "dict": "object"},
}
_ANY_TYPE = ("any", "type_unspecified")
_UNTRACKABLE_KEYWORDS = ("prefixItems", "patternProperties", "dependentSchemas", "then", "else", "$dynamicRef")
_STEP_SIZE = 20
"""What one step adds to the expanded size, however little it holds."""


@dataclass(frozen=True)
class Subschema:
    node: Node
    followed: tuple[int, ...] = ()
    """The ids of the references' targets on the way here."""
    depth: int = 0

    def inner(self, node: Node) -> "Subschema":
        return Subschema(node, self.followed, self.depth + 1)


@dataclass(frozen=True)
class Alternative:
    """One kind of value that a schema allows. Where a field lists several subschemas, all of them hold."""

    types: frozenset[str] | None = None
    """None allows any."""
    enum: tuple[Text, ...] | None = None
    format: str = ""
    description: str = ""
    properties: dict[Text, tuple[Subschema, ...]] = field(default_factory=dict)
    required: frozenset[str] = frozenset()
    items: tuple[Subschema, ...] = ()

    @property
    def kinds(self) -> frozenset[str]:
        """The types beside null. With none stated, the other keywords imply one, or else it is "any"."""
        if self.types is not None:
            return self.types - {"null"}
        return frozenset({"object" if self.properties else "array" if self.items else "any"})

    @property
    def values(self) -> list[Scalar]:
        """The enum's values beside null, as the stated type has them: Gemini puts an integer's in quotes."""
        texts = [text for text in self.enum or () if not is_null(text)]
        if self.kinds == {"string"}:
            return [str(text) for text in texts]
        return [scalar_of(text, ignore_quotes=self.kinds <= {"integer", "number", "boolean"}) for text in texts]

    @property
    def is_only_null(self) -> bool:
        return not self.kinds or (bool(self.enum) and all(map(is_null, self.enum or ())))

    @property
    def size(self) -> int:
        subschemas = sum(map(len, self.properties.values())) + len(self.items)
        return _STEP_SIZE + len(self.enum or ()) + len(self.required) + subschemas


@dataclass(frozen=True)
class Resolver:
    root: Node
    """What references point into."""
    budget: Budget

    def alternatives(self, subschemas: tuple[Subschema, ...], owner: str) -> list[Alternative]:
        """What all the subschemas allow, beside null."""
        allowed = [Alternative()]
        for subschema in subschemas:
            allowed = self._in_both(allowed, self._resolve(subschema, owner), subschema.node)
        return [alternative for alternative in allowed if not alternative.is_only_null]

    def _resolve(self, subschema: Subschema, owner: str) -> list[Alternative]:
        node = subschema.node
        if subschema.depth > MAX_NESTING:
            raise too_deep(node.place)
        if word_of(node) == "true":
            return [Alternative()]
        if not isinstance(node, Fields):
            raise error(node, f'expected the JSON Schema of {owner} here, as in {{"type": "string"}}')
        self.budget.spend(_STEP_SIZE, node.place)
        allowed = [_stated(subschema, node, owner)]
        reference = node.given("$ref", "ref")
        if reference is not None:
            allowed = self._in_both(allowed, self._resolve(self._follow(subschema, reference, owner), owner), node)
        for part in _listed(node, "allOf", owner):
            allowed = self._in_both(allowed, self._resolve(subschema.inner(part), owner), node)
        for keyword in ("anyOf", "any_of", "oneOf"):
            if parts := _listed(node, keyword, owner):
                either = [one for part in parts for one in self._resolve(subschema.inner(part), owner)]
                self.budget.spend(sum(one.size for one in either), node.place)
                # What a choice says of itself does not describe the whole, unless the only other choice is null.
                if sum(not one.is_only_null for one in either) > 1:
                    either = [replace(one, description="") for one in either]
                allowed = self._in_both(allowed, either, node)
        return allowed

    def _follow(self, subschema: Subschema, reference: Node, owner: str) -> Subschema:
        address = text_of(reference)
        refers = f'{owner} refers to "{address:.100}"'
        if not address.startswith("#"):
            raise error(reference, f'{refers}, and nothing outside the schema is fetched; copy it into "$defs"')
        first, *keys = unquote(address).split("/")
        target = self.root if first == "#" else None
        for key in keys:
            target = _child(target, key.replace("~1", "/").replace("~0", "~"))
        if target is None:
            raise error(reference, f'{refers}, which is not there; define it, and refer to it as "#/$defs/Name"')
        if id(target) in subschema.followed or target is self.root:
            raise error(reference, f"{refers}, which holds itself and so has no end of slots; leave it out")
        self.budget.spend(target.size + 3 * _STEP_SIZE, reference.place)
        return Subschema(target, (*subschema.followed, id(target)), subschema.depth + 1)

    def _in_both(self, these: list[Alternative], those: list[Alternative], node: Node) -> list[Alternative]:
        if these == [Alternative()]:
            return those
        size = len(those) * sum(one.size for one in these) + len(these) * sum(one.size for one in those)
        self.budget.spend(size, node.place)
        merged = (_merged(this, that) for this in these for that in those)
        return [one for one in merged if one.types != frozenset() and one.enum != ()]


def _stated(subschema: Subschema, node: Fields, owner: str) -> Alternative:
    """What a schema's own keywords allow, without those that point to other schemas."""
    for keyword in _UNTRACKABLE_KEYWORDS:
        if node.given(keyword) is not None:
            raise error(node, f'{owner} uses "{keyword}", which fixed slots cannot follow; list plain "properties"')
    properties, items, required = node.given("properties"), node.given("items"), node.given("required")
    if properties is not None and not isinstance(properties, Fields):
        raise error(properties, f'the "properties" of {owner} must be a mapping of names to schemas')
    if isinstance(items, Items):
        raise error(items, f"{owner} is a tuple, whose places a slot cannot hold; make it an object with named parts")
    pairs = [] if properties is None else properties.pairs
    names = {text_of(name, keep_null=True) for name in required} if isinstance(required, Items) else set()
    # Before draft 4, a property said so itself.
    names |= {text_of(key) for key, one in pairs if isinstance(one, Fields) and word_of(one.get("required")) == "true"}
    return Alternative(
        types=_types(node, owner),
        enum=_enum(node, owner),
        format=word_of(node.get("format")),
        description=text_of(node.get("description")),
        properties={key: (subschema.inner(value),) for key, value in pairs},
        required=frozenset(names),
        items=() if items is None else (subschema.inner(items),),
    )


def _types(node: Fields, owner: str) -> frozenset[str] | None:
    written = node.get("type")
    if written is None:
        return None
    names = [text_of(name, keep_null=True).lower() for name in (written if isinstance(written, Items) else [written])]
    if any(name in _ANY_TYPE for name in names):
        return None
    for name in names:
        if name not in TYPE_NAMES:
            raise error(
                written,
                f'{owner} has the unknown type "{name:.40}"{suggest(name[:40], TYPE_NAMES)}; use string, integer, '
                'number, boolean, array or object, and for a date or a time, a string with that "format"',
            )
    return frozenset(TYPE_NAMES[name] for name in names)


def _enum(node: Fields, owner: str) -> tuple[Text, ...] | None:
    values = [node["const"]] if "const" in node else _listed(node, "enum", owner)
    texts = tuple(value for value in values if isinstance(value, Text))
    if len(texts) < len(values):
        raise error(node, f"{owner} allows a list or an object as one value; allow only texts and numbers")
    return texts or None


def _listed(node: Fields, keyword: str, owner: str) -> list[Node]:
    listed = node.given(keyword)
    if listed is not None and not isinstance(listed, Items):
        raise error(listed, f'"{keyword}" of {owner} must be a list')
    return listed or []


def _child(node: Node | None, key: str) -> Node | None:
    if isinstance(node, Items) and key.isdecimal() and len(key) < 10 and int(key) < len(node):
        return node[int(key)]
    return node.get(key) if isinstance(node, Fields) else None


def _merged(this: Alternative, that: Alternative) -> Alternative:
    """What both allow. The first one's description is the nearer to the slot."""
    types = that.types if this.types is None else this.types
    if this.types is not None and that.types is not None:
        types = _with_integer(this.types) & _with_integer(that.types)
    enum = that.enum if this.enum is None else this.enum
    if this.enum is not None and that.enum is not None:
        shared = set(that.enum)
        enum = tuple(value for value in this.enum if value in shared)
    names = this.properties | that.properties
    return Alternative(
        types=types,
        enum=enum,
        format=this.format or that.format,
        description=this.description or that.description,
        properties={name: this.properties.get(name, ()) + that.properties.get(name, ()) for name in names},
        required=this.required | that.required,
        items=this.items + that.items,
    )


def _with_integer(types: frozenset[str]) -> frozenset[str]:
    return types | {"integer"} if "number" in types else types
