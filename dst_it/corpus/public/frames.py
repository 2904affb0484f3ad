"""A dialogue whose states are written as frames, as in the Schema-Guided Dialogue corpus and MultiWOZ 2.2."""

from collections.abc import Callable, Iterator
from typing import Any

from dst_it.corpus.dialogue import Slots, Spellings, State, Turn, chosen_spelling, label

SlotNamer = Callable[[str, str], str | None]
"""From a service and a slot as written to the schema's slot, or to None for one that is not tracked."""


def framed_turns(record: dict[str, Any], slot_name: SlotNamer, keep_frames: bool = False) -> Iterator[Turn]:
    """A frame holds its service's whole state, and a service with no frame keeps the one that it had.

    `keep_frames` is for a corpus whose frames say what a turn is about. MultiWOZ 2.2 has one for every service.
    """
    state: State = {}
    spellings: dict[str, Spellings] = {}
    system = ""
    for entry in record["turns"]:
        if entry["speaker"] != "USER":
            system = entry["utterance"].strip()
            continue
        user = entry["utterance"].strip()
        for frame in entry["frames"]:
            service, listed = frame["service"], {}
            for written, values in frame["state"]["slot_values"].items():
                if (slot := slot_name(service, written)) and (values := list(filter(None, map(label, values)))):
                    listed[slot] = values
            chosen = _chosen(listed, state.get(service, {}), user)
            others = {slot: [value for value in listed[slot] if value != chosen[slot]] for slot in listed}
            state, spellings = state | {service: chosen}, spellings | {service: _filled(others)}
        frames = tuple(frame["service"] for frame in entry["frames"]) if keep_frames else None
        yield Turn(system, user, _filled(state), _filled(spellings), frames)
        system = ""


def _chosen(listed: dict[str, list[str]], before: Slots, user: str) -> Slots:
    return {slot: chosen_spelling(values, before.get(slot), user) for slot, values in listed.items()}


def _filled(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value}
