"""A dialogue that is tracked a turn at a time."""

import logging
from datetime import date
from typing import TYPE_CHECKING

from dst_it.corpus import Schema, Turn
from dst_it.corpus.arguments import find_slot, slot_value
from dst_it.corpus.dates import Day, as_day
from dst_it.corpus.dialogue import MAX_TURNS
from dst_it.corpus.own.messages import to_turns
from dst_it.errors import UserError
from dst_it.scoring.explanation import Explanation
from dst_it.tracking.memory import Held, Memory, state_of
from dst_it.tracking.new_turns import NewTurns
from dst_it.tracking.state import TrackedState
from dst_it.tracking.turns import DROPPED_TURNS_WARNING

if TYPE_CHECKING:
    from dst_it.tracking.tracker import Tracker

log = logging.getLogger(__name__)


class LiveDialogue:
    """A dialogue under way. A causal model keeps its history cached, so only a new turn's tokens are computed.

    `Tracker.live` makes one. A call that is refused leaves it as it was.
    """

    def __init__(
        self,
        tracker: "Tracker",
        schema: Schema,
        saved: str | bytes | None = None,
        today: Day | None = None,
        explain: bool = False,
    ) -> None:
        self.tracker, self.schema, self.explain = tracker, schema, explain
        self.turns: tuple[Turn, ...] = ()
        self._memory = Memory()
        self._held: dict[str, dict[str, Held]] = {}
        self._today: date | None = None
        if saved is not None:
            from dst_it.tracking.saved import load_dialogue  # Late, since pydantic is slow to import.

            self.turns, self._memory, self._held, self._today = load_dialogue(saved, schema)
        if today is not None:
            self.today = today

    @property
    def state(self) -> TrackedState:
        """The state now. Editing it changes nothing here; `set` and `clear` do."""
        return state_of(self._memory, self.schema, self._held, self._today, self.explain)

    @property
    def today(self) -> date | None:
        """The day on which the next turns are said. Dates that were said before it changed stay as they are."""
        return self._today

    @today.setter
    def today(self, today: Day | None) -> None:
        day = as_day(today)
        if day != self._today:
            self._hold_dates()
            self._today = day

    def add(self, user: str, system: str = "") -> TrackedState:
        """Track one more turn.

        Args:
            user: What the user says.
            system: What the agent said just before, if anything.

        Returns:
            The state after it.
        """
        if len(self.turns) >= MAX_TURNS:
            raise UserError(f"the dialogue has reached the limit of {MAX_TURNS:,} turns; start a new one.")
        turns = self.turns + to_turns([Turn(system, user)])
        memory = NewTurns(self.tracker, self.schema, turns, self._memory, self.explain).track_alone()
        if _has_dropped_turns(memory) and not _has_dropped_turns(self._memory):
            log.warning(DROPPED_TURNS_WARNING)
        self.turns, self._memory = turns, memory
        return self.state

    def set(self, domain: str, slot: str, value: object) -> TrackedState:
        """Give a slot a value that the application knows. It holds until the user changes that slot.

        Args:
            domain: The name of one of the schema's domains.
            slot: The name of one of its slots.
            value: A text, number, truth value, date or time, or for a `multiple` slot a list of them. One that is not
                among the slot's allowed values, or not of its type, raises a `UserError`.

        Returns:
            The state with that value.
        """
        owner = self.schema[domain]
        found = find_slot(owner, slot)
        explanation = Explanation(confidence=1.0, by_application=True) if self.explain else None
        held = Held(slot_value(found, value, self._today), since=len(self.turns), explanation=explanation)
        self._held.setdefault(owner.name, {})[found.name] = held
        return self.state

    def clear(self, domain: str, slot: str | None = None) -> TrackedState:
        """Empty a slot, until the user gives it a value.

        Args:
            domain: The name of one of the schema's domains.
            slot: The name of one of its slots; by default, all of them.

        Returns:
            The state without it.
        """
        for name in self.schema[domain].slot_names if slot is None else [slot]:
            self.set(domain, name, None)
        return self.state

    def to_json(self) -> str:
        """The dialogue as JSON text, its utterances included. `Tracker.live(schema, text)` goes on with it."""
        from dst_it.tracking.saved import save_dialogue

        return save_dialogue(self.schema, self.turns, self._memory, self._held, self._today)

    def _hold_dates(self) -> None:
        state = self.state
        for domain in self.schema.domains:
            slots, confidence = state.get(domain.name, {}), state.confidence.get(domain.name, {})
            for slot in domain.slots:
                if slot.type == "date" and slot.name in slots:
                    explanation = state.explanation.get(domain.name, {}).get(slot.name)
                    held = Held(slots[slot.name], len(self.turns), confidence.get(slot.name), explanation)
                    self._held.setdefault(domain.name, {})[slot.name] = held


def _has_dropped_turns(memory: Memory) -> bool:
    return any(carryover.reading.dropped_turns for carryover in memory.carryovers.values())
