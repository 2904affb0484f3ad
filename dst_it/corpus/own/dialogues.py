"""A user's own dialogues, from JSON Lines, JSON or CSV."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from dst_it.corpus.dialogue import Dialogue, State, Turn, bare_id, items_of, sample
from dst_it.corpus.own.labels import LabelReader
from dst_it.corpus.own.messages import WrittenTurn, lower_keys, written_turns
from dst_it.corpus.own.sources import Source, is_file, records_in_memory
from dst_it.corpus.own.table import read_table
from dst_it.corpus.prepared import SPLITS, Corpus, write_corpus
from dst_it.corpus.schema import Schema
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum, each_json_record, read_text, suffix

STATES = ("whole", "changes")

Written = tuple[str, dict[str, Any], list[WrittenTurn]]
"""A dialogue's id, its other fields, and its turns."""


def read_dialogues(source: Source, encoding: str | None = None) -> list[Dialogue]:
    """The dialogues of a source, for tracking: any labels in it are not read."""
    return [_raised(dialogue) for dialogue in read_each_dialogue(source, encoding)]


def read_each_dialogue(source: Source, encoding: str | None = None) -> Iterator[Dialogue | UserError]:
    """As `read_dialogues`, but a bad dialogue gives its error in its place. A fault of the whole file is raised."""
    for written in _read(source, encoding):
        if isinstance(written, UserError):
            yield written
        else:
            yield Dialogue(written[0], (), tuple(Turn(turn.system, turn.user) for turn in written[2]))


def _raised(item: Any) -> Any:
    if isinstance(item, UserError):
        raise item
    return item


def prepare_dialogues(
    out: PathLike,
    source: Source,
    schema: Schema,
    held_back: float = 0.1,
    seed: int = 42,
    states: str | None = None,
    encoding: str | None = None,
) -> Corpus:
    """Check labelled dialogues against `schema`, and put `held_back` of them in validation and as many in test."""
    if not 0 <= held_back <= 0.5:
        raise UserError(f"--held-back is a share from 0 to 0.5, not {held_back}.")
    labels = LabelReader(schema)
    written = [_raised(dialogue) for dialogue in _read(source, encoding, labels)]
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
        "source": Path(str(source)).name if is_file(source) else "records",
        "checksum": checksum(str(source)) if is_file(source) else hashlib.sha256(repr(dialogues).encode()).hexdigest(),
        "converted_labels": True,
        "matching": "typed",
        "asks_every_domain": True,
    }
    if all(fields.get("split") in SPLITS for _, fields, _ in written):
        pairs = list(zip(dialogues, written, strict=True))
        return write_corpus(out, schema, {s: [d for d, w in pairs if w[1]["split"] == s] for s in SPLITS}, **described)
    return write_corpus(out, schema, _split(dialogues, held_back, seed), **described)


def _read(source: Any, encoding: str | None, labels: LabelReader | None = None) -> Iterator[Written | UserError]:
    seen = set()
    for written in _written(source, encoding, labels):
        if isinstance(written, UserError):
            seen.add("")
        elif not written[2]:
            written = UserError(f'dialogue "{written[0]}" has no user turn; add one or remove the dialogue.')
        elif bare_id(written[0]) in seen:
            place = written[2][0].place
            written = UserError(f'{place}: the dialogue id "{written[0]}" is used twice; give each dialogue its own.')
        else:
            seen.add(bare_id(written[0]))
        yield written
    if not seen:
        raise UserError(f"{source}: has no dialogues.")


def _written(path: Any, encoding: str | None, labels: LabelReader | None) -> Iterator[Written | UserError]:
    if not is_file(path):
        yield from _from_json(records_in_memory(path))
        return
    if suffix(path) in (".xlsx", ".xls", ".ods", ".numbers"):
        raise UserError(f'{path}: is a workbook; save the sheet as "CSV UTF-8" and pass that.')
    text = read_text(path, encoding=encoding)
    if suffix(path) in (".json", ".jsonl", ".ndjson") or (suffix(path) != ".csv" and text.lstrip()[:1] in ("{", "[")):
        # Numbers stay as typed: 1.50 is not the value 1.5.
        yield from _from_json(each_json_record(text, path, parse_int=str, parse_float=str))
    else:
        yield from ((name, {}, turns) for name, turns in read_table(text, path, labels).items())


def _from_json(records: Iterable[tuple[str, Any]]) -> Iterator[Written | UserError]:
    for name, place, record in json_dialogues(records):
        try:
            yield name, lower_keys(record) if isinstance(record, Mapping) else {}, written_turns(_raised(record), place)
        except UserError as error:
            yield error


def json_dialogues(placed: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, str, Any]]:
    """Each dialogue's id, place and record."""
    records: list[tuple[str, Any]] = []
    for place, record in placed:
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
    name: str, fields: dict[str, Any], written: list[WrittenTurn], schema: Schema, labels: LabelReader, changes: bool
) -> Dialogue:
    turns: list[Turn] = []
    stated = fields.get("domains")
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
