"""A dialogue's labels under another wording of one of its domains."""

from dataclasses import replace
from typing import TypeVar

from dst_it.corpus.dialogue import Dialogue, Turn
from dst_it.corpus.domain import Domain

T = TypeVar("T")


def reworded(dialogue: Dialogue, old: Domain, new: Domain) -> Dialogue:
    """`new` has the slots of `old`, in the same order, under other names."""
    slot_names = dict(zip(old.slot_names, new.slot_names, strict=True))

    def names(domains: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new.name if name == old.name else name for name in domains)

    def labels(by_domain: dict[str, dict[str, T]]) -> dict[str, dict[str, T]]:
        renamed = dict(by_domain)
        if old.name in renamed:
            renamed[new.name] = {slot_names[slot]: value for slot, value in renamed.pop(old.name).items()}
        return renamed

    def turn(was: Turn) -> Turn:
        frames = was.frames and names(was.frames)
        return replace(was, state=labels(was.state), spellings=labels(was.spellings), frames=frames)

    return Dialogue(dialogue.id, names(dialogue.domains), tuple(map(turn, dialogue.turns)))
