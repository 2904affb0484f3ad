"""Tracks the turns that a dialogue has gained since it was last tracked, alone or beside other dialogues."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from dst_it.corpus import Dialogue, Schema, Turn
from dst_it.corpus.dialogue import items_of
from dst_it.prompts import Example, Reading
from dst_it.prompts.examples import viewed
from dst_it.prompts.lines import Said
from dst_it.tracking.explaining import answers_are_changes
from dst_it.tracking.memory import Memory
from dst_it.tracking.turns import TurnUnderWay, finished_turns, with_previous_state

if TYPE_CHECKING:
    from dst_it.tracking.tracker import Tracker


class NewTurns:
    """It offers `finished_turns` each domain of each turn that `before` has not read. `before` stays as it is."""

    def __init__(
        self, tracker: "Tracker", schema: Schema, turns: tuple[Turn, ...], before: Memory, explain: bool = False
    ) -> None:
        self.tracker, self.explain = tracker, explain
        self.memory = replace(before.copy(), turns=len(turns))
        """After all the turns, once it is `done`."""
        self._answers_are_changes = answers_are_changes(tracker.backend.format)
        self._examples = self._each_example(schema, Dialogue("live", (), turns), before.turns)
        self._next = next(self._examples, None)
        self._under_way: deque[TurnUnderWay] = deque()

    @property
    def done(self) -> bool:
        return self._next is None and not self._under_way

    def track_alone(self) -> Memory:
        """Track all the turns, with no other dialogue in the model's passes, and return the memory after them."""
        for _ in finished_turns(self.tracker.backend, self.next_turn):
            self.collect()
        return self.memory

    def next_turn(self) -> TurnUnderWay | None:
        """None when all have been started, and while the next prompt needs a state that is still under way."""
        example = self._next
        if example is None:
            return None
        if self.tracker.view.shows_state:
            if self._under_way and self._under_way[0].example.turn < example.turn:
                return None
            example, _ = with_previous_state(example, self.memory.carryovers)
        self._next = next(self._examples, None)
        self._under_way.append(TurnUnderWay(self.tracker.backend.format, example, self.memory.carryovers, self.explain))
        return self._under_way[-1]

    def collect(self) -> None:
        """Add the turns that have finished to the memory, in their order."""
        while self._under_way and self._under_way[0].reading:
            turn = self._under_way.popleft()
            example, before = turn.example, self.memory.reading(turn.example.domain)
            after = turn.turn_result().reading
            assert turn.reading
            changed = set(turn.reading.state) if self._answers_are_changes else self._restated(example, before, after)
            self.memory.changed_at.setdefault(example.domain.name, {}).update(dict.fromkeys(changed, example.turn))

    def _restated(self, example: Example, before: Reading, after: Reading) -> set[str]:
        """The slots that the user changed or said again, where each answer is the whole state."""
        said = Said([example.dialogue.turns[example.turn].user])
        changed = {
            slot
            for slot, value in after.state.items()
            if value != before.state.get(slot) or any(map(said.spelled, items_of(value)))
        }
        # A value whose turn has left the prompt is forgotten, which is not the user's doing.
        view = self.tracker.view
        sees_all = (view.kind == "full" or view.shows_state) and not after.dropped_turns and not after.unparsable
        return changed | (before.state.keys() - after.state.keys() if sees_all else set())

    def _each_example(self, schema: Schema, dialogue: Dialogue, first: int) -> Iterator[Example]:
        view, domains = self.tracker.view, [domain.alphabetical() for domain in schema.domains]
        for turn in range(first, len(dialogue.turns)):
            example = Example(dialogue, turn, domains[0])
            if not view.shows_state:
                (example,) = viewed([example], view, self.tracker.history_models)  # All domains get the same view.
            yield from (replace(example, domain=domain) for domain in domains)
