"""Finds the tracked dialogues in a cache of an earlier release, which knew a domain by its fields of that time."""

import json
from collections import namedtuple
from pathlib import Path

from dst_it.corpus import DEMO, Corpus
from dst_it.files import read_json
from dst_it.tracking.evaluation import DialogueDomain

_Slot = namedtuple("Slot", "name description values type")  # type: ignore[name-match]
_Domain = namedtuple("Domain", "name slots description keywords")  # type: ignore[name-match]


def old_keys(corpus: Corpus, pairs: list[DialogueDomain]) -> dict[str, DialogueDomain]:
    """Each (dialogue, domain) that such a cache can hold, by its key there."""
    stored = {} if corpus.location == DEMO else read_json(Path(corpus.location, "schema.json")).get("domains")
    keys = {}
    for dialogue, domain in pairs:
        fields = stored.get(domain.name) if isinstance(stored, dict) else None
        if not isinstance(fields, dict) or any(slot.multiple for slot in domain.slots):
            continue
        slots = tuple(_Slot(slot.name, slot.description, slot.values, slot.type) for slot in domain.slots)
        old = _Domain(domain.name, slots, domain.description, tuple(fields.get("keywords", ())))
        said = [(turn.system, turn.user) for turn in dialogue.turns]
        keys[json.dumps([dialogue.id, repr(old), said])] = dialogue, domain
    return keys
