"""A user's own dialogues, from JSON Lines, JSON or CSV."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from dst_it.corpus.dialogue import Dialogue, State, Turn, bare_id, items_of, sample
from dst_it.corpus.own.labels import LabelReader
from dst_it.corpus.own.messages import WrittenTurn, lower_keys, written_turns
from dst_it.corpus.own.table import read_table
from dst_it.corpus.prepared import Corpus, write_corpus
from dst_it.corpus.schema import Schema
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum, json_records, read_text, suffix

STATES = ("whole", "changes")

Written = tuple[str, Any, list[WrittenTurn]]
"""A dialogue's id, the domains that it states, and its turns."""


def read_dialogues(path: PathLike) -> list[Dialogue]:
    """The dialogues of a file, for tracking: any labels in it are not read."""
    return [Dialogue(name, (), tuple(Turn(turn.system, turn.user) for turn in turns)) for name, _, turns in _read(path)]


def prepare_dialogues(
    out: PathLike,
    source: PathLike,
    schema: Schema,
    held_back: float = 0.1,
    seed: int = 42,
    states: str | None = None,
) -> Corpus:
    """Check labelled dialogues against `schema`, and put `held_back` of them in validation and as many in test."""
    if not 0 <= held_back <= 0.5:
        raise UserError(f"--held-back is a share from 0 to 0.5, not {held_back}.")
    labels = LabelReader(schema)
    written = _read(source, labels)
    dialogues = [_labelled(*dialogue, schema, labels, states == "changes") for dialogue in written]
    if not any(turn.state for dialogue in dialogues for turn in dialogue.turns):
        raise UserError(f'{source}: has no labels; give each turn a "state", or add a column for each slot.')
    if states is None and _never_repeats_a_value(dialogues):
        raise UserError(
            f"{source}: no value carries over to a next turn, so the labels look like changes, not whole states; "
            "say which with --states changes or --states whole."
        )
    described: dict[str, Any] = {
        "name": "dialogues",
        "version": None,
        "source": Path(source).name,
        "checksum": checksum(source),
        "converted_labels": True,
    }
    return write_corpus(out, schema, _split(dialogues, held_back, seed), **described)


def _read(path: PathLike, labels: LabelReader | None = None) -> list[Written]:
    if suffix(path) in (".xlsx", ".xls", ".ods", ".numbers"):
        raise UserError(f'{path}: is a workbook; save the sheet as "CSV UTF-8" and pass that.')
    text = read_text(path)
    if suffix(path) in (".json", ".jsonl", ".ndjson") or (suffix(path) != ".csv" and text.lstrip()[:1] in ("{", "[")):
        dialogues = list(_from_json(text, path))
    else:
        dialogues = [(name, None, turns) for name, turns in read_table(text, path, labels).items()]
    if not dialogues:
        raise UserError(f"{path}: has no dialogues.")
    for name, _, turns in dialogues:
        if not turns:
            raise UserError(f'{path}: dialogue "{name}" has no user turn; add one or remove the dialogue.')
    name, count = Counter(bare_id(name) for name, _, _ in dialogues).most_common(1)[0]
    if count > 1:
        again = [turns[0].place for other, _, turns in dialogues if bare_id(other) == name][1]
        raise UserError(f'{again}: the dialogue id "{name}" is used twice; give each dialogue its own.')
    return dialogues


def _from_json(text: str, path: PathLike) -> Iterator[Written]:
    for name, place, record in json_dialogues(text, path):
        yield (
            name,
            lower_keys(record).get("domains") if isinstance(record, Mapping) else None,
            written_turns(record, place),
        )


def json_dialogues(text: str, path: PathLike) -> Iterator[tuple[str, str, Any]]:
    """Each dialogue's id, place and record."""
    records: list[tuple[str, Any]] = []
    # Numbers stay as typed: 1.50 is not the value 1.5.
    for place, record in json_records(text, path, parse_int=str, parse_float=str):
        if isinstance(record, list) and record and _is_dialogue(record[0]):
            records += [(f"{place}, dialogue {number}", item) for number, item in enumerate(record, 1)]
        else:
            records.append((place, record))
    for number, (place, record) in enumerate(records, 1):
        fields = lower_keys(record) if isinstance(record, Mapping) else {}
        name = fields.get("id", fields.get("dialogue_id"))
        yield str(number if name is None else name), place, record


def _is_dialogue(item: Any) -> bool:
    return isinstance(item, list) or (isinstance(item, Mapping) and bool({"turns", "messages"} & set(lower_keys(item))))


def _labelled(
    name: str, stated: Any, written: list[WrittenTurn], schema: Schema, labels: LabelReader, changes: bool
) -> Dialogue:
    turns: list[Turn] = []
    for turn in written:
        if turn.state is None and not changes and turns and turns[-1].state:
            raise UserError(f'{turn.place}: has no "state"; give the whole state, or pass --states changes.')
        state = labels.state(turn.state, turn.place)
        turns.append(Turn(turn.system, turn.user, _updated(turns[-1].state if changes and turns else {}, state)))
    try:
        domains = {schema[str(domain)].name for domain in (stated if isinstance(stated, list) else [stated]) if domain}
    except UserError as error:
        raise UserError(f"{written[0].place}: {error}") from None
    # A dialogue that fills nothing and states no domain teaches, for every domain, when to say nothing.
    domains = domains or {domain for turn in turns for domain in turn.state} or set(schema.names)
    return Dialogue(bare_id(name), tuple(domain for domain in schema.names if domain in domains), tuple(turns))


def _updated(state: State, changes: State) -> State:
    merged = {domain: state.get(domain, {}) | changes.get(domain, {}) for domain in state | changes}
    filled = {
        domain: {slot: value for slot, value in sorted(slots.items()) if value} for domain, slots in merged.items()
    }
    return {domain: slots for domain, slots in sorted(filled.items()) if slots}


def _never_repeats_a_value(dialogues: list[Dialogue]) -> bool:
    carried = [
        not set(items_of(value)).isdisjoint(items_of(after.state.get(domain, {}).get(slot, "")))
        for dialogue in dialogues
        for before, after in pairwise(dialogue.turns)
        for domain, slots in before.state.items()
        for slot, value in slots.items()
    ]
    return len(carried) >= 3 and not any(carried)


def _split(dialogues: list[Dialogue], held_back: float, seed: int) -> dict[str, list[Dialogue]]:
    """By dialogue, with word-for-word copies kept on one side so that none is both trained on and tested."""
    texts = {d.id: repr([(turn.system.casefold(), turn.user.casefold()) for turn in d.turns]) for d in dialogues}
    firsts = {texts[dialogue.id]: dialogue for dialogue in reversed(dialogues)}.values()
    size = max(round(held_back * len(firsts)), 1 if held_back and len(firsts) >= 3 else 0)
    sides = {texts[dialogue.id]: "validation" for dialogue in sample(firsts, 2 * size, seed)}
    sides |= {texts[dialogue.id]: "test" for dialogue in sample(firsts, size, seed)}
    splits: dict[str, list[Dialogue]] = {}
    for dialogue in dialogues:
        splits.setdefault(sides.get(texts[dialogue.id], "train"), []).append(dialogue)
    return splits
