"""Reads predictions as dst-it, T5DST, TRADE, IC-DST, ConvLab-3 and MultiWOZ_Evaluation write them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dst_it.corpus import Slots
from dst_it.errors import UserError
from dst_it.files import PathLike, json_records, read_text
from dst_it.scoring.predictions import Prediction, WholeState, WrittenState, slots_from_json

_OURS = '{"dialogue_id", "turn", "domain", "state": {slot: value}}'
_ANY = f"{_OURS}, or the output of T5DST, TRADE, IC-DST, ConvLab-3 or MultiWOZ_Evaluation"
_ROW_KEYS = {"dialogue_id", "ID", "turn", "turn_id", "utt_idx", "speaker", "state"}


def read_predictions(path: PathLike) -> list[Prediction | WholeState]:
    """Read a predictions file in any of the known shapes.

    Args:
        path: JSON or JSON Lines, plain or gzipped.

    Returns:
        What `judge` takes: a `Prediction` for each row that names a domain, and a `WholeState` for each turn that
        holds all domains at once. Ids and slots are spelled as in the file.
    """

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = dict(pairs)
        if len(fields) < len(pairs):
            repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise UserError(f'{path}: one JSON object has "{repeated}" more than once; keep one.')
        return fields

    rows: list[Prediction | WholeState] = []
    # pandas writes an empty cell as NaN.
    records = json_records(read_text(path), path, object_pairs_hook=without_repeats, parse_constant=lambda _: None)
    for place, record in records:
        if isinstance(record, list):
            for number, item in enumerate(record, 1):
                rows += _read_record(item, f"{place}, item {number}")
        else:
            rows += _read_record(record, place)
    if not rows:
        raise UserError(f"{path}: has no predictions.")
    return rows


@contextmanager
def _expecting(shape: str, place: str) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, AttributeError, ValueError, OverflowError) as error:
        cause = f"has no {error}; " if isinstance(error, KeyError) else ""
        raise UserError(f"{place}: {cause}expected {shape}.") from None


def _read_record(record: Any, place: str) -> list[Prediction | WholeState]:
    """A record is one turn's row, or holds dialogues by their ids."""
    if not isinstance(record, dict):
        raise UserError(f"{place}: expected {_ANY}.")
    if "utt_idx" in record and "turn" not in record:
        return [] if record.get("speaker") == "system" else [_convlab_row(record, place)]
    if "ID" in record:
        return [_icdst_row(record, place)]
    if _ROW_KEYS & record.keys():
        return [_own_row(record, place)]
    return [row for name, turns in record.items() for row in _dialogue(name, turns, f'{place}, "{name}"')]


def _own_row(row: dict[str, Any], place: str) -> Prediction | WholeState:
    _refuse_two_states(row, place)
    with _expecting(_OURS, place):
        if row.get("domain") is not None:
            return Prediction.from_json(row)
        return WholeState(str(row["dialogue_id"]), int(str(row["turn"])), _state(row["state"]))


def _icdst_row(row: dict[str, Any], place: str) -> WholeState:
    with _expecting('IC-DST\'s {"ID", "turn_id", "pred": {"domain-slot": value}}', place):
        return WholeState(str(row["ID"]), int(str(row["turn_id"])), _state(row["pred"]), _labels(row, "slot_values"))


def _convlab_row(row: dict[str, Any], place: str) -> WholeState:
    with _expecting('ConvLab-3\'s {"utt_idx", "utterance", "predictions": {"state": {domain: {slot: value}}}}', place):
        return WholeState(
            dialogue_id=str(row.get("original_id") or row.get("dialogue_id", "")),
            turn=int(str(row["utt_idx"])) // 2,  # It counts the system's utterances too.
            state=_state(row["predictions"]["state"]),
            labels=_labels(row, "state"),
            utterance=str(row.get("utterance", "")),
        )


def _dialogue(name: str, turns: Any, place: str) -> list[WholeState]:
    if isinstance(turns, list) and turns:
        return [_evaluation_turn(name, number, turn, f"{place} turn {number}") for number, turn in enumerate(turns)]
    if not isinstance(turns, dict) or not turns:
        raise UserError(f"{place}: has no turns; expected {_ANY}.")
    if "turns" in turns:
        with _expecting('T5DST\'s {"turns": {turn: {"pred_belief": ["domain-slot-value"]}}}', place):
            return _belief_turns(name, turns["turns"], "pred_belief")
    with _expecting('TRADE\'s {turn: {"pred_bs_ptr": ["domain-slot-value"]}}', place):
        return _belief_turns(name, turns, "pred_bs_ptr")


def _belief_turns(name: str, turns: dict[str, Any], key: str) -> list[WholeState]:
    return [
        WholeState(name, int(number), _state(turn[key]), _labels(turn, "turn_belief")) for number, turn in turns.items()
    ]


def _evaluation_turn(name: str, number: int, turn: Any, place: str) -> WholeState:
    with _expecting('MultiWOZ_Evaluation\'s {"state": {domain: {slot: value}}}', place):
        _refuse_two_states(turn, place)
        if "state" not in turn:
            raise UserError(f'{place}: has no "state"; a file of responses alone has no predicted states to score.')
        return WholeState(name, number, _state(turn["state"]))


def _refuse_two_states(row: dict[str, Any], place: str) -> None:
    """Beside a field such as "pred", "state" is likely to be gold, and would score 100."""
    for key, value in row.items():
        if "state" in row and key.lower().startswith("pred") and isinstance(value, dict | list):
            raise UserError(
                f'{place}: either "state" or "{key}" may be the prediction; put it in "state", and remove "{key}".'
            )


def _state(written: Any) -> WrittenState:
    if isinstance(written, list):
        if not all(isinstance(belief, str) for belief in written):
            raise TypeError("a belief must be text")
        return written
    if any(isinstance(value, dict) for value in written.values()):
        return {domain: _domain_slots(slots) for domain, slots in written.items() if slots}
    return slots_from_json(written)


def _domain_slots(slots: dict[str, Any]) -> Slots:
    """MultiWOZ's own files part a domain into "semi" and "book", and list finished bookings under "booked"."""
    flat: dict[str, Any] = {}
    for name, value in slots.items():
        if name in ("semi", "book") and isinstance(value, dict):
            flat |= {f"{name} {slot}": text for slot, text in value.items() if slot != "booked"}
        else:
            flat[name] = value
    return slots_from_json(flat)


def _labels(row: dict[str, Any], key: str) -> WrittenState:
    """No score comes from a file's own gold state, so one that is missing or in another shape is passed over."""
    try:
        return _state(row[key])
    except (KeyError, TypeError, AttributeError):
        return []
