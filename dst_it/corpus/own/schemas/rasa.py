"""Reads a Rasa domain. Each form is a domain, and the slots of no form make one more."""

from dataclasses import replace

from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.own.schemas.checks import UNNAMED_DOMAIN, by_name, read_each, with_values
from dst_it.corpus.own.schemas.limits import MAX_DOMAINS, MAX_SLOTS
from dst_it.corpus.own.schemas.nodes import Fields, Items, Node, Text, error, is_null, scalar_of, text_of, word_of

_TYPES = {
    "text": "",
    "any": "",
    "unfeaturized": "",
    "list": "",
    "categorical": "",
    "bool": "boolean",
    "float": "number",
}
_SECTIONS = {"slots", "forms", "intents", "entities", "responses", "actions"}
_BOOKKEEPING = ("requested_slot", "session_started_metadata")
"""Rasa's own slots, which hold nothing that a user says."""


def matches(root: Node) -> bool:
    """A domain of dst-it's may be called `slots`, but its slots have neither Rasa's types nor mappings."""
    if not isinstance(root, Fields):
        return False
    if isinstance(root.get("version"), Text) and root.keys() & _SECTIONS:
        return True
    slots = root.get("slots")
    if not isinstance(slots, Fields) or any(key.lower() == "slots" for key in slots):
        return False
    settings = [slot for slot in slots.values() if isinstance(slot, Fields)]
    return any("mappings" in slot or word_of(slot.get("type")) in _TYPES for slot in settings)


def read(root: Node) -> list[Domain]:
    assert isinstance(root, Fields)
    section = root.get("slots")
    pairs = [pair for pair in section.pairs if pair[0] not in _BOOKKEEPING] if isinstance(section, Fields) else []
    if not pairs:
        raise error(root, 'this Rasa domain has no "slots"; pass the file that defines them')
    written = by_name(pairs, "slot", "", MAX_DOMAINS * MAX_SLOTS)
    slots = {slot.name: slot for slot in read_each(lambda name: _slot(name, written[name]), written)}
    forms = _forms(root.given("forms"))
    domains = read_each(lambda name: _form(name, forms[name], slots), forms)
    in_forms = {name for domain in domains for name in domain.slot_names}
    others = [(key, slot) for (key, _), slot in zip(pairs, slots.values(), strict=True) if slot.name not in in_forms]
    if others:
        rest = by_name(others, "slot", " outside the forms", MAX_SLOTS)
        domains.append(Domain(UNNAMED_DOMAIN, tuple(rest.values())))
    named = by_name(((Text(domain.name, root.place), domain) for domain in domains), "domain", "", MAX_DOMAINS)
    return list(named.values())


def _slot(name: str, node: Node) -> Slot:
    owner = f'slot "{name}"'
    kind = word_of(node.get("type")) if isinstance(node, Fields) else ""
    if not isinstance(node, Fields) or kind not in _TYPES:
        raise error(node, f'the "type" of Rasa\'s {owner} must be one of {", ".join(_TYPES)}')
    slot = Slot(name, text_of(node.get("description")), type=_TYPES[kind], multiple=kind == "list")
    if kind != "categorical":
        return slot
    values = node.get("values")
    if not isinstance(values, Items) or not all(isinstance(value, Text) for value in values):
        raise error(node, f'the categorical {owner} needs a list of "values", as in [small, large]')
    scalars = [scalar_of(value) for value in values if isinstance(value, Text) and not is_null(value)]
    return with_values(slot, scalars, node, owner)


def _forms(section: Node | None) -> dict[str, Node]:
    if isinstance(section, Fields):
        return by_name(section.pairs, "form", "", MAX_DOMAINS)
    if section:
        raise error(section, 'the "forms" do not say which slots they fill; give each its "required_slots"')
    return {}


def _form(name: str, node: Node, slots: dict[str, Slot]) -> Domain:
    # Rasa 3 lists the slots. Rasa 2 maps each to its mappings, at first with no "required_slots" around them.
    listed = node.get("required_slots", node) if isinstance(node, Fields) else node
    if isinstance(listed, Text) or not listed:
        raise error(node, f'form "{name}" has no "required_slots", so it has nothing to track; list them, or remove it')
    keys = listed if isinstance(listed, Items) else [key for key, _ in listed.pairs]
    required = by_name(((key, key) for key in keys), "slot", f' of form "{name}"', MAX_SLOTS)
    for slot, key in required.items():
        if slot not in slots:
            raise error(key, f'form "{name}" requires "{slot}", which is not under "slots"; define it there')
    return Domain(name, tuple(replace(slots[slot], required=True) for slot in required))
