"""Finds the turn and the words that set each slot. It reads what tracking gave, and asks the model nothing."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from dst_it.corpus import DONTCARE, Slot
from dst_it.corpus.dialogue import Value, items_of
from dst_it.corpus.values import normal_form
from dst_it.prompts import Example, Format, Reading
from dst_it.prompts.changes import SHORTEST_UNAMBIGUOUS
from dst_it.prompts.lines import find_span
from dst_it.prompts.requests import Decision
from dst_it.scoring.explanation import Explanation, Words


def answers_are_changes(format: Format) -> bool:
    """Whether a value outlasts an answer that leaves its slot out."""
    return bool(format.update(Reading({"slot": "value"}), Reading()).state)


def explain_turn(
    format: Format, example: Example, before: Reading, now: Reading, after: Reading, earlier: Mapping[str, Explanation]
) -> dict[str, Explanation]:
    """Explain a domain's state after one turn.

    Args:
        format: The format that tracked it.
        example: The turn.
        before: The state before the turn.
        now: What the turn's answers said.
        after: The state that the format made of those two.
        earlier: What this returned for the turn before.

    Returns:
        An explanation for each filled slot of `after`.
    """
    are_changes, slots = answers_are_changes(format), {slot.name: slot for slot in example.domain.slots}
    explanations = {}
    for name, value in after.state.items():
        explanation, old_value = earlier.get(name, Explanation()), before.state.get(name, "")
        decision = now.decisions.get(name, Decision(value))
        is_answered = name in now.state
        if value != old_value or (are_changes and is_answered):
            kept = dict(zip(items_of(old_value), explanation.words, strict=False))
            words = _words(example, slots.get(name) or Slot(name), value, decision.written, kept)
            explanation = Explanation(example.turn, tuple(words))
        if is_answered:
            explanation = replace(explanation, runner_up=decision.runner_up)
        explanations[name] = replace(explanation, confidence=after.confidence.get(name))
    return explanations


def _words(example: Example, slot: Slot, value: Value, written: Value, kept: Mapping[str, Words]) -> Iterator[Words]:
    """An item that the slot already had keeps its words, unless this turn says it again."""
    whole_utterance = Words(example.turn, "user", example.dialogue.turns[example.turn].user)
    for item in items_of(value):
        spellings = [text for text in items_of(written) if item in (text, normal_form(slot.type, text))]
        found = (_latest_mention(example, slot, text) for text in dict.fromkeys([*spellings, item]))
        mention = next(filter(None, found), None)
        if mention and mention.turn == example.turn:
            yield mention
        else:
            yield kept.get(item) or mention or whole_utterance


def _latest_mention(example: Example, slot: Slot, text: str) -> Words | None:
    """Where `text` was last said, leaving out the places where it may well be about something else."""
    is_yes_or_no = slot.type == "boolean" or (slot.values and text.lower() in ("yes", "no"))
    if text == DONTCARE or is_yes_or_no:
        return None
    is_short_number = len(text) < SHORTEST_UNAMBIGUOUS and (slot.type or text.isdigit())
    for number in range(example.turn, -1, -1):
        turn = example.dialogue.turns[number]
        if span := find_span(turn.user, text):
            return Words(number, "user", turn.user[slice(*span)], span)
        if slot.values:  # It was chosen from the slot's list, and an agent often reads that list out.
            return None
        if span := find_span(turn.system, text):
            return Words(number, "system", turn.system[slice(*span)], span)
        if is_short_number:
            return None
    return None
