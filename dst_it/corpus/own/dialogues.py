"""A user's own dialogues, read for tracking or prepared for training."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from dst_it.corpus.dialogue import Dialogue, Spellings, State, Turn, bare_id, chosen_spelling
from dst_it.corpus.own.entries import WrittenDialogue
from dst_it.corpus.own.labels import LabelReader, RowLabels
from dst_it.corpus.own.messages import AGENT, Message, WrittenTurn, pair_up, spoken
from dst_it.corpus.own.sources import Source, source_fields, source_name, stated_splits, written_dialogues
from dst_it.corpus.prepared import SPLITS, Corpus, write_corpus
from dst_it.corpus.schema import Schema
from dst_it.corpus.splits import check_held_back, hold_back
from dst_it.errors import UserError
from dst_it.files import PathLike

log = logging.getLogger(__name__)

STATES = ("whole", "changes")


@dataclass(frozen=True, slots=True)
class _Labelled:
    """A dialogue, with what the checks of the whole source need to know about how it was written."""

    dialogue: Dialogue
    place: str
    split: object
    has_no_state: bool
    has_blank_cells: bool
    vanished: int
    """How often a slot that had a value is not mentioned in the next turn."""


def read_dialogues(source: Source, encoding: str | None = None) -> list[Dialogue]:
    """Read dialogues for tracking. Any labels are passed over.

    Args:
        source: A file, a `datasets.Dataset`, a `DatasetDict`, or any iterable of records.
        encoding: A text file's encoding, if it is not UTF-8 or UTF-16.

    Returns:
        The dialogues, in the source's order. The first bad one raises `UserError`.
    """
    dialogues = []
    for dialogue in read_each_dialogue(source, encoding):
        if isinstance(dialogue, UserError):
            raise dialogue
        dialogues.append(dialogue)
    return dialogues


def read_each_dialogue(source: Source, encoding: str | None = None) -> Iterator[Dialogue | UserError]:
    """Read dialogues as `read_dialogues` does, but go on after a bad one.

    Returns:
        Each dialogue, or in its place the error that says what is wrong with it. A fault of the whole source is raised.
    """
    for written in written_dialogues(source, encoding):
        if isinstance(written, UserError):
            yield written
            continue
        try:
            turns = _turns(written, list(spoken(written.entries)))
        except UserError as error:
            yield error
        else:
            yield Dialogue(written.id, (), tuple(Turn(turn.system, turn.user) for turn in turns))


def prepare_dialogues(
    out: PathLike,
    source: Source,
    schema: Schema,
    held_back: float = 0.1,
    seed: int = 42,
    states: str | None = None,
    encoding: str | None = None,
) -> Corpus:
    """Check labelled dialogues against a schema, and write them as a prepared corpus.

    Args:
        out: The folder to write.
        source: A file, a `datasets.Dataset`, a `DatasetDict`, or any iterable of records.
        schema: The domains and slots that the labels fill.
        held_back: The share of dialogues for validation, and again for test, unless the source has its own splits.
        seed: Decides which dialogues are held back.
        states: What a turn's labels are: "whole" or "changes". If unset, they must look whole.
        encoding: A text file's encoding, if it is not UTF-8 or UTF-16.

    Returns:
        The corpus, as `load_corpus(out)` gives it.
    """
    check_held_back(held_back)
    if states not in (None, *STATES):
        raise UserError(f'states is "whole" or "changes", not {states!r}.')
    labels, read = LabelReader(schema), []
    for written in written_dialogues(source, encoding, labels):
        if isinstance(written, UserError):
            raise written
        read.append(_labelled(written, schema, labels, states == "changes"))
    _require_labels(read, source_name(source))
    if states is None:
        _require_whole_states(read, source_name(source))
    return write_corpus(
        out,
        schema,
        _splits(read, held_back, seed, source_name(source)),
        rewordings=None,
        name="dialogues",
        version=None,
        **source_fields(source, (each.dialogue for each in read)),
        converted_labels=True,
        matching="typed",
        asks_every_domain=True,
    )


def _turns(written: WrittenDialogue, messages: list[Message]) -> list[WrittenTurn]:
    turns = pair_up(messages, written.place)
    if not turns:
        raise UserError(f"{written.place}: has no user turn; add one or remove the dialogue.")
    return turns


def _labelled(written: WrittenDialogue, schema: Schema, labels: LabelReader, changes: bool) -> _Labelled:
    messages = list(spoken(written.entries))
    for message in messages:
        if message.role == AGENT and _updated({}, labels.state(message.state, message.place)):
            raise UserError(f"{message.place}: the agent's message has labels; put them on the user's message.")
    written_turns = _turns(written, messages)
    turns: list[Turn] = []
    vanished = 0
    for turn in written_turns:
        before = turns[-1].state if turns else {}
        if turn.state is None and before and not changes:
            raise UserError(f'{turn.place}: has no "state"; give the whole state, or pass --states changes.')
        state = labels.state(turn.state, turn.place, has_spellings=written.is_convlab)
        spellings = _take_spellings(state, before, turn.user, schema) if written.is_convlab else {}
        vanished += sum(slot not in state.get(domain, ()) for domain, slots in before.items() for slot in slots)
        turns.append(Turn(turn.system, turn.user, _updated(before if changes else {}, state), spellings))
    return _Labelled(
        Dialogue(bare_id(written.id), _domains(written, turns, schema), tuple(turns)),
        written_turns[0].place,
        written.split,
        has_no_state=all(turn.state is None for turn in written_turns),
        has_blank_cells=all(isinstance(turn.state, RowLabels) and turn.state.is_blank for turn in written_turns),
        vanished=vanished,
    )


def _take_spellings(state: State, before: State, user: str, schema: Schema) -> dict[str, Spellings]:
    """Leave in `state` one spelling of each value that has several, and return the others."""
    spellings: dict[str, Spellings] = {}
    for domain, values in state.items():
        for slot in schema[domain].slots:
            listed = values.get(slot.name)
            if isinstance(listed, list) and not slot.multiple:
                values[slot.name] = chosen_spelling(listed, before.get(domain, {}).get(slot.name), user)
                if others := [value for value in listed if value != values[slot.name]]:
                    spellings.setdefault(domain, {})[slot.name] = others
    return spellings


def _domains(written: WrittenDialogue, turns: list[Turn], schema: Schema) -> tuple[str, ...]:
    stated = written.domains if isinstance(written.domains, list | tuple) else [written.domains]
    domains = set()
    for name in filter(None, stated):
        try:
            domains.add(schema[str(name)].name)
        except UserError as error:
            # ConvLab also lists domains that have no state, such as "general".
            if not written.is_convlab:
                raise UserError(f"{written.place}: {error}") from None
    # A dialogue that fills nothing and states no domain teaches, for every domain, when to say nothing.
    domains = domains or {domain for turn in turns for domain in turn.state} or set(schema.names)
    return tuple(name for name in schema.names if name in domains)


def _updated(state: State, changes: State) -> State:
    merged = {domain: state.get(domain, {}) | changes.get(domain, {}) for domain in state | changes}
    filled = {
        domain: {slot: value for slot, value in sorted(slots.items()) if value} for domain, slots in merged.items()
    }
    return {domain: slots for domain, slots in sorted(filled.items()) if slots}


def _require_labels(read: list[_Labelled], name: str) -> None:
    """A dialogue that nobody labelled would teach, and test, that its user asked for nothing."""
    if not any(turn.state for each in read for turn in each.dialogue.turns):
        raise UserError(f'{name}: has no labels; give each turn a "state", or add a column for each slot.')
    for each in read:
        if each.has_no_state:
            raise UserError(
                f'{each.place}: no turn of this dialogue has a "state", though other dialogues do; '
                "label it or remove it, or give it the state {} if it fills no slot."
            )
    # Blank cells are also how a table says that a dialogue fills nothing, which a few do.
    blank = [each for each in read if each.has_blank_cells]
    if len(blank) > 1 and 3 * len(blank) >= len(read):
        raise UserError(
            f"{blank[0].place}: {len(blank):,} of the {len(read):,} dialogues have no label at all, this one first, so "
            'they may be unlabelled or fill no slot; label or remove them, or write "none" in one cell of each.'
        )
    if blank:
        message = "%s: this dialogue has no label, so it is taken to fill no slot (%d in all). Remove any unlabelled."
        log.warning(message, blank[0].place, len(blank))


def _require_whole_states(read: list[_Labelled], name: str) -> None:
    """Users seldom take a value back, so where many values vanish the labels are more likely changes."""
    vanished = sum(each.vanished for each in read)
    earlier = (before for each in read for before, _ in pairwise(each.dialogue.turns))
    values = sum(len(slots) for turn in earlier for slots in turn.state.values())
    # One value that vanishes may have been taken back, unless none ever carries over.
    if (vanished > 1 and 4 * vanished > values) or vanished == values == 1:
        raise UserError(
            f"{name}: {vanished:,} of {values:,} values do not carry over to the next turn, so the labels look like "
            "changes, not whole states; say which with --states changes or --states whole."
        )


def _splits(read: list[_Labelled], held_back: float, seed: int, name: str) -> dict[str, list[Dialogue]]:
    dialogues = [each.dialogue for each in read]
    stated = stated_splits([(each.place, each.split) for each in read])
    if stated is None:
        return hold_back(dialogues, _folded_text, held_back, seed, held=("test", "validation"), rest="train")
    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    for dialogue, split in zip(dialogues, stated, strict=True):
        splits[split].append(dialogue)
    empty = [split for split in SPLITS if not splits[split]]
    if empty:
        message = "%s: its own splits are kept, so %s will be empty. To have dialogues held back, name no splits."
        log.warning(message, name, " and ".join(empty))
    return splits


def _folded_text(dialogue: Dialogue) -> tuple[tuple[str, str], ...]:
    return tuple((turn.system.casefold(), turn.user.casefold()) for turn in dialogue.turns)
