"""A live dialogue as JSON text. It holds no tokens, so another model can go on with it."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from dst_it.corpus import Domain, Schema, Turn
from dst_it.corpus.dialogue import MAX_TURNS, MAX_UTTERANCE_CHARACTERS, Value
from dst_it.errors import UserError
from dst_it.prompts import Reading
from dst_it.scoring.explanation import Explanation
from dst_it.tracking.backend import carryover_of
from dst_it.tracking.memory import Held, HeldValues, Memory, domain_checksums

VERSION = 1

_Utterance = Annotated[str, Field(max_length=MAX_UTTERANCE_CHARACTERS)]
_Probability = Annotated[float, Field(ge=0, le=1)]


class _Checked(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Turn(_Checked):
    system: _Utterance
    user: _Utterance


class _Held(_Checked):
    value: Value
    since: NonNegativeInt
    confidence: _Probability | None
    explanation: Explanation | None = None


class _Dropped(_Checked):
    """How many of the oldest turns the prompt that asks about these slots leaves out."""

    slots: list[str]
    turns: NonNegativeInt


class _Domain(_Checked):
    checksum: str
    tracked: dict[str, Value]
    confidence: dict[str, _Probability]
    changed_at: dict[str, NonNegativeInt]
    held: dict[str, _Held]
    dropped: list[_Dropped]
    explanation: dict[str, Explanation] | None = None


class _Dialogue(_Checked):
    version: Annotated[int, Field(ge=VERSION, le=VERSION)]
    today: date | None
    turns: Annotated[list[_Turn], Field(max_length=MAX_TURNS)]
    domains: dict[str, _Domain]


def save_dialogue(schema: Schema, turns: tuple[Turn, ...], memory: Memory, held: HeldValues, today: date | None) -> str:
    """The text that `load_dialogue` reads."""
    checksums = domain_checksums(schema)
    domains = {
        domain.name: _Domain(
            checksum=checksums[domain.name],
            tracked=memory.reading(domain).state,
            confidence=memory.reading(domain).confidence,
            changed_at=dict(sorted(memory.changed_at.get(domain.name, {}).items())),
            held={slot: _Held(**vars(one)) for slot, one in held.get(domain.name, {}).items()},
            dropped=[
                _Dropped(slots=sorted(slots), turns=carryover.dropped_turns)
                for (name, slots), carryover in memory.carryovers.items()
                if name == domain.name and carryover.dropped_turns
            ],
            explanation=memory.explanation(domain),
        )
        for domain in schema.domains
    }
    said = [_Turn(system=turn.system, user=turn.user) for turn in turns]
    return _Dialogue(version=VERSION, today=today, turns=said, domains=domains).model_dump_json(exclude_defaults=True)


def load_dialogue(
    text: str | bytes, schema: Schema
) -> tuple[tuple[Turn, ...], Memory, dict[str, dict[str, Held]], date | None]:
    """The turns, memory, held values and day that were saved. Any other text or schema raises a `UserError`."""
    saved = _parsed(text)
    _require_same_schema(saved, schema)
    memory, held = Memory(len(saved.turns)), {}
    for domain in schema.domains:
        part = saved.domains[domain.name]
        for fault in _faults(part, domain, len(saved.turns)):
            raise _damaged(f"domains.{domain.name}: {fault}")
        carryover = carryover_of(memory.carryovers, domain)
        carryover.reading, carryover.explanation = Reading(part.tracked, part.confidence), part.explanation
        for dropped in part.dropped:
            memory.carryovers[domain.name, frozenset(dropped.slots)].dropped_turns = dropped.turns
        memory.changed_at[domain.name] = part.changed_at
        held[domain.name] = {slot: Held(**dict(one)) for slot, one in part.held.items()}
    return tuple(Turn(turn.system, turn.user) for turn in saved.turns), memory, held, saved.today


def _parsed(text: str | bytes) -> _Dialogue:
    try:
        return _Dialogue.model_validate_json(text)
    except ValidationError as error:
        faults = error.errors()
    for fault in faults:
        if fault["loc"] == ("version",) and isinstance(fault["input"], int):
            raise UserError(
                f"the dialogue was saved in version {fault['input']} of the format, and this dst-it reads version "
                f"{VERSION}; upgrade dst-it."
            )
    place = ".".join(map(str, faults[0]["loc"]))
    raise _damaged(f"{place:.80}: {faults[0]['msg']}" if place else faults[0]["msg"])


def _damaged(cause: str) -> UserError:
    return UserError(f"not a saved dialogue ({cause}); pass the text that `to_json` gave, unchanged.")


def _require_same_schema(saved: _Dialogue, schema: Schema) -> None:
    then, now = {name: domain.checksum for name, domain in saved.domains.items()}, domain_checksums(schema)
    for name in then | now:
        if then.get(name) != now.get(name):
            change = "is new" if name not in then else "is gone" if name not in now else "has changed"
            raise UserError(
                f'the dialogue was saved under another schema: domain "{name:.60}" {change}; '
                "pass the schema that it had, or start a new dialogue."
            )


def _faults(part: _Domain, domain: Domain, turns: int) -> Iterator[str]:
    slots = {slot.name: slot for slot in domain.slots}
    for name in {*part.tracked, *part.confidence, *part.changed_at, *part.held} - slots.keys():
        yield f'there is no slot "{name:.60}"'
    for name, value in [*part.tracked.items(), *((name, one.value) for name, one in part.held.items())]:
        if isinstance(value, list) and not slots[name].multiple:
            yield f'"{name}" holds a list'
    past_turns = [*part.changed_at.values(), *(dropped.turns for dropped in part.dropped)]
    if any(turn >= turns for turn in past_turns) or any(one.since > turns for one in part.held.values()):
        yield "it refers to turns that the dialogue lacks"
