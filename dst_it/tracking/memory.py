"""What tracking keeps of a dialogue between calls, and the state that this makes with the application's own values."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from dst_it.corpus import Domain, Schema
from dst_it.corpus.dates import with_iso_dates
from dst_it.corpus.dialogue import Value
from dst_it.prompts import Reading
from dst_it.scoring.explanation import Explanation
from dst_it.tracking.backend import Carryover, Carryovers
from dst_it.tracking.state import TrackedState


@dataclass(frozen=True)
class Memory:
    """What the model has made of a dialogue's first turns. It depends on them and the schema alone."""

    turns: int = 0
    """How many it has read."""
    carryovers: Carryovers = field(default_factory=lambda: defaultdict(Carryover))
    changed_at: dict[str, dict[str, int]] = field(default_factory=dict)
    """By domain and slot, the latest turn at which the user changed it."""

    def reading(self, domain: Domain) -> Reading:
        return self._carryover(domain).reading

    def explanation(self, domain: Domain) -> dict[str, Explanation] | None:
        """None unless the latest turn was explained."""
        return self._carryover(domain).explanation

    def _carryover(self, domain: Domain) -> Carryover:
        return self.carryovers.get((domain.name, frozenset(domain.slot_names)), Carryover())

    def copy(self) -> "Memory":
        """One that more turns can be tracked on, leaving this one as it is."""
        carryovers = {key: replace(carryover) for key, carryover in self.carryovers.items()}
        changed_at = {domain: dict(slots) for domain, slots in self.changed_at.items()}
        return Memory(self.turns, defaultdict(Carryover, carryovers), changed_at)


@dataclass(frozen=True)
class Held:
    """A value that stands in place of the model's until the user changes its slot."""

    value: Value
    """"" keeps the slot empty."""
    since: int = 0
    """The first turn that can change it."""
    confidence: float | None = 1.0
    explanation: Explanation | None = None


HeldValues = Mapping[str, Mapping[str, Held]]
"""By domain and slot."""


def state_of(
    memory: Memory, schema: Schema, held: HeldValues, today: date | None, explain: bool = False
) -> TrackedState:
    """The state after the turns of `memory`. It shares nothing with them, so a caller may edit it."""
    state, confidence, explanation = {}, {}, {}
    for domain in schema.domains:
        reading, changed_at = memory.reading(domain), memory.changed_at.get(domain.name, {})
        slots, probabilities = with_iso_dates(domain, reading.state, today), dict(reading.confidence)
        known: dict[str, Explanation | None] = dict(memory.explanation(domain) or {})
        for slot, one in held.get(domain.name, {}).items():
            if changed_at.get(slot, -1) >= one.since:
                continue
            slots[slot] = list(one.value) if isinstance(one.value, list) else one.value
            known[slot] = one.explanation
            if one.confidence is not None:
                probabilities[slot] = one.confidence
        state[domain.name] = {slot: value for slot, value in slots.items() if value}
        confidence[domain.name] = probabilities
        if explain:
            explanation[domain.name] = {
                slot: known.get(slot) or Explanation(confidence=probabilities.get(slot)) for slot in state[domain.name]
            }
    return TrackedState(state, confidence, schema, explanation)


def domain_checksums(schema: Schema) -> dict[str, str]:
    """What tells each domain from any other. The order of its slots changes no state, and so no checksum."""
    return {
        name: hashlib.sha256(json.dumps(domain, sort_keys=True).encode()).hexdigest()[:32]
        for name, domain in schema.to_json()["domains"].items()
    }
