"""Reads the `ontology.json` of a data set in ConvLab-3's unified format."""

from dst_it.corpus.domain import Domain
from dst_it.corpus.own.schemas import native
from dst_it.corpus.own.schemas.checks import by_name, read_each
from dst_it.corpus.own.schemas.limits import MAX_DOMAINS, MAX_SLOTS
from dst_it.corpus.own.schemas.nodes import Fields, Node, error, text_of

_SECTIONS = {"intents", "state", "dialogue_acts", "binary_dialogue_acts"}


def matches(root: Node) -> bool:
    return isinstance(root, Fields) and isinstance(root.get("domains"), Fields) and bool(root.keys() & _SECTIONS)


def read(root: Node) -> list[Domain]:
    """`state` says what is tracked. The other slots, such as a hotel's phone number, are only for dialogue acts."""
    described, state = _section(root, "domains"), _section(root, "state")
    tracked = [(name, slots) for name, slots in state.pairs if slots]
    if not tracked:
        every = ((name, _section(domain, "slots")) for name, domain in described.pairs)
        tracked = [(name, slots) for name, slots in every if slots]
    if not tracked:
        raise error(root, "this ConvLab ontology has no slots, so it has nothing to track")
    named = by_name(tracked, "domain", "", MAX_DOMAINS)
    return read_each(lambda name: _domain(name, named[name], _section(described, name)), named)


def _domain(name: str, tracked: Node, described: Fields) -> Domain:
    if not isinstance(tracked, Fields):
        raise error(tracked, f'the state of domain "{name}" must be a mapping of its slots')
    definitions, slots = _section(described, "slots"), []
    for slot, key in by_name(((key, key) for key, _ in tracked.pairs), "slot", f' of "{name}"', MAX_SLOTS).items():
        if key not in definitions:
            raise error(key, f'slot "{slot}" of "{name}" is in "state" but not in "domains"; describe it there')
        slots.append(native.read_slot(slot, definitions[key]))
    return Domain(name, tuple(slots), text_of(described.get("description")))


def _section(node: Node, key: str) -> Fields:
    """The mapping under a key, or an empty one."""
    section = node.get(key) if isinstance(node, Fields) else None
    return section if isinstance(section, Fields) else Fields((), node.place)
