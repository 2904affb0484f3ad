"""What a turn's labels teach about the turn itself, and how a turn's changes add up to a state."""

from collections.abc import Iterator

from dst_it.corpus import DONTCARE, Dialogue, Slot, Slots
from dst_it.corpus.dialogue import Value
from dst_it.corpus.values import convert
from dst_it.prompts.examples import Example
from dst_it.prompts.lines import Said
from dst_it.prompts.requests import Reading

SHORTEST_UNAMBIGUOUS = 4
"""A shorter value, such as 2 or "yes", often turns up again by chance."""


def added_up(before: Reading, changes: Reading) -> Reading:
    """Apply one turn's changes to the state before it.

    A filled slot keeps the confidence of the turn that set it. An empty one has the least that any turn gave it.
    """
    state = {slot: value for slot, value in (before.state | changes.state).items() if value}
    confidence = dict(before.confidence)
    for slot, probability in changes.confidence.items():
        if slot in changes.state:
            confidence[slot] = probability
        elif slot not in state:
            confidence[slot] = min(probability, confidence.get(slot, 1.0))
    return Reading(state, confidence, changes.mismatch, changes.unparsable, changes.dropped_turns)


def state_at(dialogue: Dialogue, turn: int, domain: str) -> Slots:
    """Empty before the dialogue's start and after its end."""
    return dialogue.turns[turn].state.get(domain, {}) if 0 <= turn < len(dialogue.turns) else {}


def changed_slots(dialogue: Dialogue, turn: int, domain: str) -> set[str]:
    """The names of the domain's slots whose labels this turn sets, changes or empties."""
    before, now = state_at(dialogue, turn - 1, domain), state_at(dialogue, turn, domain)
    return {slot for slot in before | now if before.get(slot) != now.get(slot)}


def is_about(dialogue: Dialogue, turn: int, domain: str) -> bool | None:
    """Whether a turn is about a domain; None where the labels do not tell."""

    def touches(number: int, name: str) -> bool:
        return name in (dialogue.turns[number].frames or ()) or bool(changed_slots(dialogue, number, name))

    if touches(turn, domain):
        return True
    if any(touches(turn, other) for other in dialogue.domains):
        return False
    # Where only changes show, a domain may have begun a turn before its first one: "I need a taxi."
    ahead = 1 if dialogue.turns[turn].frames is None else 0
    has_begun = any(touches(number, domain) for number in range(min(turn + 1 + ahead, len(dialogue.turns))))
    return None if has_begun else False


def taught_changes(
    example: Example, shown: Said, user: Said, whole: bool = True
) -> Iterator[tuple[Slot, Value | None]]:
    """The example's slots that have a right answer, each with it: a value, "" to empty it, or None for no change.

    `shown` is the text that the prompt shows, and `user` the user's last words in it. Unless those are the `whole`
    turn, a change is taught only if they hold its value.
    """
    dialogue, turn, domain = example.dialogue, example.turn, example.domain.name
    changed = changed_slots(dialogue, turn, domain)
    for slot in example.domain.slots:
        value = example.gold.get(slot.name)
        said_now = _as_said(example, turn, slot, user)
        if slot.name not in changed:
            if not said_now and not _is_labelled_late(example, slot, user):
                yield slot, None
            elif said_now and _is_unambiguous(example, said_now):
                yield slot, said_now
        elif not whole and not said_now:
            continue
        elif not value:
            if not _comes_back(example, slot):
                yield slot, ""
        elif value == DONTCARE or slot.values or slot.type == "boolean":
            yield slot, value
        elif said := said_now or _as_said(example, turn, slot, shown):
            yield slot, said
        elif slot.type:
            yield slot, value


def _as_said(example: Example, turn: int, slot: Slot, text: Said) -> Value | None:
    """The slot's value at `turn`, if all of it is in `text`. It is spelled as there, unless it is an allowed one."""
    value = state_at(example.dialogue, turn, example.domain.name).get(slot.name)
    if not value or value == DONTCARE or slot.type == "boolean":
        return None

    def found(item: str, others: list[str]) -> str | None:
        spellings = filter(None, map(text.spelled, [item, *others]))
        if slot.type:
            return next((each for each in spellings if convert(slot.type, each) == convert(slot.type, item)), None)
        first = next(spellings, None)
        return item if first and slot.values else first

    if isinstance(value, str):
        return found(value, example.dialogue.turns[turn].spellings.get(example.domain.name, {}).get(slot.name, []))
    items = [spelled for item in value if (spelled := found(item, []))]
    return items if len(items) == len(value) else None


def _is_unambiguous(example: Example, value: Value) -> bool:
    """Whether saying it again can only be about the one slot that holds it."""
    text = str(value).lower()
    states = example.dialogue.turns[example.turn].state.values()
    holders = sum(str(held).lower() == text for state in states for held in state.values())
    return len(text) >= SHORTEST_UNAMBIGUOUS and holders <= 1 and text != example.domain.name.lower()


def _is_labelled_late(example: Example, slot: Slot, user: Said) -> bool:
    """Annotators of running states often record a value one turn after it was said."""
    dialogue, following = example.dialogue, example.turn + 1
    if dialogue.turns[example.turn].frames is not None:
        return False
    is_changed_next = slot.name in changed_slots(dialogue, following, example.domain.name)
    return is_changed_next and bool(_as_said(example, following, slot, user))


def _comes_back(example: Example, slot: Slot) -> bool:
    """A value that is gone for one turn and then back, unsaid, was dropped by the annotator and not by the user."""
    dialogue, turn, domain = example.dialogue, example.turn, example.domain.name
    if state_at(dialogue, turn + 1, domain).get(slot.name) != state_at(dialogue, turn - 1, domain)[slot.name]:
        return False
    return not _as_said(example, turn + 1, slot, Said([dialogue.turns[turn + 1].user]))
