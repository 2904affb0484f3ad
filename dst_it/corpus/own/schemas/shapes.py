"""Tells which shape a schema has, and hands it to that shape's reader."""

from dst_it.corpus.domain import Domain
from dst_it.corpus.own.schemas import convlab, json_schema, native, rasa, tools
from dst_it.corpus.own.schemas.nodes import Node, Text, error
from dst_it.corpus.own.schemas.parsing import parse_file, parse_object
from dst_it.files import PathLike


def domains_from_file(path: PathLike) -> tuple[Domain, ...]:
    return tuple(_read(parse_file(path)))


def domains_from_object(schema: object) -> tuple[Domain, ...]:
    root = parse_object(schema)
    if isinstance(root, Text):
        raise error(root, f'expected a dict or a list, not "{root:.60}"; to read a file, use Schema.from_file')
    return tuple(_read(root))


def _read(root: Node) -> list[Domain]:
    """Another tool's shape is known by something that dst-it's own cannot hold, never by a name alone."""
    if convlab.matches(root):
        return convlab.read(root)
    if native.is_marked(root):
        return native.read(root)
    for shape in (tools, json_schema, rasa):
        if shape.matches(root):
            return shape.read(root)
    json_schema.refuse_two_readings(root)
    return native.read(root)
