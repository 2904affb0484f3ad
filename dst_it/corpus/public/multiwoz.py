"""Reads MultiWOZ 2.0, 2.1, 2.2 and 2.4: the official archive or folder, or TRADE's and T5DST's `*_dials.json`."""

import logging
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from dst_it.corpus.archives import is_archive, member_name, source_texts
from dst_it.corpus.dialogue import Dialogue, State, Turn, bare_id, label
from dst_it.corpus.prepared import SPLITS, Corpus, write_corpus
from dst_it.corpus.public.download import Archive, fetch
from dst_it.corpus.public.frames import framed_turns
from dst_it.corpus.schema import Schema
from dst_it.corpus.splits import split_named
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum, parse_json, read_text

log = logging.getLogger(__name__)

_GITHUB = "https://raw.githubusercontent.com"
_COMMIT = "fe0c8e65cfcd8462bd33c86e35f21addc84ca82b"
_OFFICIAL = f"{_GITHUB}/budzianowski/multiwoz/{_COMMIT}/data"
_CAMBRIDGE = "https://www.repository.cam.ac.uk/bitstream/handle/1810"
ARCHIVES = {
    "2.0": (
        Archive("MultiWOZ_2.0.zip", f"{_OFFICIAL}/MultiWOZ_2.0.zip"),
        Archive(
            "MULTIWOZ2.0-cambridge.zip",
            f"{_CAMBRIDGE}/280608/MULTIWOZ2.zip?sequence=3&isAllowed=y",
            "6b7c01952f8d0dfa4ac7109c1370e9c6e013ab704bc2f1d63c60bdab070c8506",
        ),
    ),
    "2.1": (
        Archive("MultiWOZ_2.1.zip", f"{_OFFICIAL}/MultiWOZ_2.1.zip"),
        Archive(
            "MULTIWOZ2.1-cambridge.zip",
            f"{_CAMBRIDGE}/294507/MULTIWOZ2.1.zip?sequence=1&isAllowed=y",
            "d377a176f5ec82dc9f6a97e4653d4eddc6cad917704c1aaaa5a8ee3e79f63a8e",
        ),
    ),
    "2.2": (Archive("multiwoz-fe0c8e6.zip", f"https://github.com/budzianowski/multiwoz/archive/{_COMMIT}.zip"),),
    "2.4": (
        Archive(
            "MULTIWOZ2.4.zip",
            f"{_GITHUB}/smartyfh/MultiWOZ2.4/6807c1d85f547fcaae10494d26991d2d37c90a63/data/MULTIWOZ2.4.zip",
        ),
    ),
}

# T5DST's length filter drops this test dialogue, so the published scores do not count it.
_UNSCORED = "PMUL1455"
_SERVICES = {"attraction", "bus", "hospital", "hotel", "police", "restaurant", "taxi", "train"}
_WANTED = re.compile(r"(data\.json|(val|test)listfile\.(json|txt)|.*_dials\.json|dialogues_\d+\.json)")
_SCHEMA_FILE = Path(__file__).parent / "data" / "multiwoz.yaml"
# Dialogue acts and spans are most of data.json; dropping them while parsing keeps memory low.
_UNUSED = ("dialog_act", "span_info", "booked", "message")


def prepare_multiwoz(out: PathLike, source: PathLike | None = None, version: str | None = None) -> Corpus:
    """Write MultiWOZ as a prepared corpus. With no `source`, download `version` (2.1 unless given)."""
    if version is not None and version not in ARCHIVES:
        raise UserError(f"MultiWOZ {version} is not supported; choose from {', '.join(ARCHIVES)}.")
    if source is None:
        version = version or "2.1"
        source = fetch(*ARCHIVES[version])
    source = Path(source)
    schema = Schema.from_file(_SCHEMA_FILE)
    paths = _paths(source)
    texts = source_texts(source, _is_wanted) if is_archive(source) else {path: read_text(path) for path in paths}
    version = _version(source, texts, version)
    splits = _read(texts, schema)
    if not any(splits.values()):
        raise _not_multiwoz(source)
    name, digest = source.resolve().name, checksum(*paths)
    described = {"name": "multiwoz", "version": version, "source": name, "checksum": digest}
    return write_corpus(out, schema, splits, None, **described, matching="multiwoz")


def _not_multiwoz(place: object) -> UserError:
    return UserError(
        f"{place}: not MultiWOZ 2.0, 2.1, 2.2 or 2.4; pass the official zip, its folder (data.json, valListFile "
        "and testListFile), or TRADE's or T5DST's *_dials.json."
    )


def _is_wanted(name: PurePosixPath) -> bool:
    return bool(_WANTED.fullmatch(name.name)) and "__macosx" not in name.parts and name.name[0] != "."


def _paths(source: Path) -> list[Path]:
    def wanted(pattern: str) -> list[Path]:
        return sorted(path for path in source.glob(pattern) if _is_wanted(member_name(path)))

    if source.is_dir():
        return wanted("*") or wanted("*/*")
    if source.name.lower() == "data.json":  # Without the lists beside it, test dialogues would count as training.
        return [source, *sorted(path for path in _paths(source.parent) if "listfile" in path.name.lower())]
    return [source]


def _version(source: Path, files: Iterable[Path], stated: str | None) -> str | None:
    folders = (file.parent.parent if _is_shard(file) else file.parent for file in files)
    names = " ".join([*(folder.name for folder in folders), source.name])
    match = re.search(r"multiwoz[ _-]?(2\.\d)", names, re.IGNORECASE)
    if match and stated and match[1] != stated:
        raise UserError(f"{source}: is named as MultiWOZ {match[1]}, but --version says {stated}; correct one of them.")
    return stated or (match[1] if match else None)


def _read(texts: dict[Path, str], schema: Schema) -> dict[str, list[Dialogue]]:
    lists = {path: texts.pop(path) for path in list(texts) if "listfile" in path.name.lower()}
    listed = {bare_id(name): _split_of(path) for path, text in lists.items() for name in text.split()}
    official = [path for path in texts if path.name.lower().startswith("data.json")]
    if len(official) > 1:
        raise UserError(f"found both {official[0]} and {official[1]}; pass the folder of one version.")
    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    for path in official or list(texts):
        dialogues = _dialogues(parse_json(texts.pop(path), path, object_hook=_without_unused), path, schema)
        default = _split_of(path)
        if default is None and not lists:
            log.warning("%s: no list files and no split in its name, so all of it is the train split.", path)
        for dialogue in dialogues:
            scored = replace(dialogue, domains=()) if dialogue.id == _UNSCORED else dialogue
            splits[listed.get(dialogue.id) or default or "train"].append(scored)
    return splits


def _dialogues(content: Any, path: Path, schema: Schema) -> list[Dialogue]:
    """Each record is read in the shape that its keys show."""
    if isinstance(content, dict):
        content = [record | {"name": name} if isinstance(record, dict) else None for name, record in content.items()]
    if not isinstance(content, list):
        raise _not_multiwoz(path)
    readers = {"log": _official, "dialogue_idx": _trade, "services": _framed, "dial_id": _t5dst}
    dialogues = []
    for number, record in enumerate(content, 1):
        place = f"{path}, dialogue {number}"
        shape = next((key for key in readers if isinstance(record, dict) and key in record), None)
        if shape is None or (shape == "services" and not _has_our_services(record)):
            raise _not_multiwoz(place)
        try:
            dialogues.append(readers[shape](record, schema))
        except KeyError as error:
            raise UserError(f"{place}: lacks the field {error}; take the file from a whole copy.") from error
        except (TypeError, AttributeError, ValueError) as error:
            raise UserError(f"{place}: has a field of another type than MultiWOZ's ({error}).") from error
    return dialogues


def _has_our_services(record: dict[str, Any]) -> bool:
    """SGD has 2.2's shape, and other services."""
    return isinstance(record["services"], list) and _SERVICES.issuperset(map(str, record["services"]))


def _without_unused(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in _UNUSED}


def _is_shard(path: Path) -> bool:
    return path.name.lower().startswith("dialogues_")


def _split_of(path: Path) -> str | None:
    """The split that a whole word of a file's name gives or, for a shard of 2.2, of its folder's."""
    name = (path.parent.name if _is_shard(path) else path.name).lower().replace("listfile", "")
    splits = sorted({split for word in re.findall("[a-z]+", name) if (split := split_named(word))})
    if len(splits) > 1:
        raise UserError(f"{path}: its name has both {splits[0]} and {splits[1]}; rename it after its one split.")
    return splits[0] if splits else None


def _official(record: dict[str, Any], schema: Schema) -> Dialogue:
    entries, turns = record["log"], []
    for index in range(0, len(entries) - 1, 2):
        labels = (
            (f"{domain}-{'book ' if part == 'book' else ''}{slot}", value)
            for domain, parts in entries[index + 1]["metadata"].items()
            for part in ("semi", "book")
            for slot, value in parts[part].items()
            if value
        )
        system = entries[index - 1]["text"] if index else ""
        turns.append(Turn(system.strip(), entries[index]["text"].strip(), _state(labels, schema)))
    return _dialogue(record["name"], [domain for domain, goal in record["goal"].items() if goal], turns, schema)


def _trade(record: dict[str, Any], schema: Schema) -> Dialogue:
    turns = []
    for turn in record["dialogue"]:
        labels = (pair for belief in turn["belief_state"] for pair in belief["slots"])
        turns.append(Turn(turn["system_transcript"].strip(), turn["transcript"].strip(), _state(labels, schema)))
    return _dialogue(record["dialogue_idx"], record["domains"], turns, schema)


def _t5dst(record: dict[str, Any], schema: Schema) -> Dialogue:
    turns = []
    for index, turn in enumerate(record["turns"]):
        system = "" if index == 0 and turn["system"] == "none" else turn["system"].strip()
        turns.append(Turn(system, turn["user"].strip(), _state(turn["state"]["slot_values"].items(), schema)))
    return _dialogue(record["dial_id"], record["domains"], turns, schema)


def _framed(record: dict[str, Any], schema: Schema) -> Dialogue:
    """2.2 writes `book day` as `hotel-bookday`."""
    names = {f"{d.name}-{slot.replace(' ', '')}": slot for d in schema.domains for slot in d.slot_names}
    turns = list(framed_turns(record, lambda _, slot: names.get(slot)))
    return _dialogue(record["dialogue_id"], record["services"], turns, schema)


def _dialogue(name: str, domains: list[str], turns: list[Turn], schema: Schema) -> Dialogue:
    return Dialogue(bare_id(name), tuple(domain for domain in schema.names if domain in domains), tuple(turns))


def _state(labels: Iterable[tuple[str, str]], schema: Schema) -> State:
    state: State = {}
    for name, written in labels:
        domain, _, slot = name.lower().partition("-")
        if (value := label(written.lower())) and domain in schema.names and slot in schema[domain].slot_names:
            state.setdefault(domain, {})[slot] = value
    return state
