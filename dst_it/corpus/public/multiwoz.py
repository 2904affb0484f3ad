"""Reads MultiWOZ 2.0, 2.1, 2.2 and 2.4: the official zip or folder, or TRADE's and T5DST's `*_dials.json`."""

import logging
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from dst_it.corpus.dialogue import Dialogue, State, Turn, bare_id, label
from dst_it.corpus.prepared import SPLITS, Corpus, write_corpus
from dst_it.corpus.public.download import Archive, fetch
from dst_it.corpus.public.frames import framed_turns
from dst_it.corpus.schema import Schema
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum, parse_json, read_stream, read_text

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
_WANTED = re.compile(r"(data\.json|(val|test)listfile\.(json|txt)|.*_dials\.json|dialogues_\d+\.json)(\.gz)?")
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
    texts = dict(_zipped(source)) if source.suffix.lower() == ".zip" else {path: read_text(path) for path in paths}
    version = _version(source, texts, version)
    try:
        splits = _read(texts, schema)
    except (KeyError, TypeError, AttributeError, ValueError, IndexError):
        splits = {}
    if not any(splits.values()):
        raise UserError(
            f"{source}: not MultiWOZ 2.0, 2.1, 2.2 or 2.4; pass the official zip, its folder (data.json, valListFile "
            "and testListFile), or TRADE's or T5DST's *_dials.json."
        )
    name, digest = source.resolve().name, checksum(*paths)
    described = {"name": "multiwoz", "version": version, "source": name, "checksum": digest}
    return write_corpus(out, schema, splits, None, **described, matching="multiwoz")


def _is_wanted(path: Path | PurePosixPath) -> bool:
    return bool(_WANTED.fullmatch(path.name.lower())) and "__MACOSX" not in path.parts and path.name[0] != "."


def _paths(source: Path) -> list[Path]:
    if source.is_dir():
        beside = sorted(filter(_is_wanted, source.glob("*")))
        return beside or sorted(filter(_is_wanted, source.glob("*/*")))
    if source.name.lower() == "data.json":  # Without the lists beside it, test dialogues would count as training.
        return [source, *sorted(path for path in _paths(source.parent) if "listfile" in path.name.lower())]
    return [source]


def _zipped(source: Path) -> Iterator[tuple[Path, str]]:
    try:
        with zipfile.ZipFile(source) as archive:
            for name in archive.namelist():
                if _is_wanted(PurePosixPath(name)):
                    with archive.open(name) as stream:
                        yield source / name, read_stream(stream, source / name)
    except (zipfile.BadZipFile, zlib.error, EOFError):
        raise UserError(f"{source}: the zip is damaged or cut short; download it again.") from None
    except OSError as error:
        raise UserError(f"{source}: {error.strerror}; check the path.") from None


def _version(source: Path, files: Iterable[Path], stated: str | None) -> str | None:
    folders = (file.parent.parent if _is_shard(file) else file.parent for file in files)
    names = " ".join([*(folder.name for folder in folders), source.name])
    match = re.search(r"multiwoz[ _-]?(2\.\d)", names, re.IGNORECASE)
    if match and stated and match[1] != stated:
        raise UserError(f"{source}: is named as MultiWOZ {match[1]}, but --version says {stated}; correct one of them.")
    return stated or (match[1] if match else None)


def _read(texts: dict[Path, str], schema: Schema) -> dict[str, list[Dialogue]]:
    lists = {path: texts.pop(path) for path in list(texts) if "listfile" in path.name.lower()}
    listed = {bare_id(name): _split_named(path) for path, text in lists.items() for name in text.split()}
    official = [path for path in texts if path.name.lower().startswith("data.json")]
    if len(official) > 1:
        raise UserError(f"found both {official[0]} and {official[1]}; pass the folder of one version.")
    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    for path in official or list(texts):
        content = parse_json(texts.pop(path), path, object_hook=_without_unused)
        if isinstance(content, dict):
            dialogues = [_official(name, record, schema) for name, record in content.items()]
        else:
            shapes = (_trade if "dialogue_idx" in r else _framed if "services" in r else _t5dst for r in content)
            dialogues = [read(record, schema) for read, record in zip(shapes, content, strict=True)]
        default = _split_named(path)
        if default == "train" and not lists and "train" not in _naming(path):
            log.warning("%s: no list files and no split in its name, so all of it is the train split.", path)
        for dialogue in dialogues:
            scored = replace(dialogue, domains=()) if dialogue.id == _UNSCORED else dialogue
            splits[listed.get(dialogue.id, default)].append(scored)
    return splits


def _without_unused(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in _UNUSED}


def _is_shard(path: Path) -> bool:
    return path.name.lower().startswith("dialogues_")


def _naming(path: Path) -> str:
    """What names a file's split: for a shard of 2.2, its folder."""
    return (path.parent.name if _is_shard(path) else path.name).lower()


def _split_named(path: Path) -> str:
    name = _naming(path)
    return "test" if "test" in name else "validation" if re.search("dev|val", name) else "train"


def _official(name: str, record: dict[str, Any], schema: Schema) -> Dialogue:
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
    return _dialogue(name, [domain for domain, goal in record["goal"].items() if goal], turns, schema)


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
    if not _SERVICES.issuperset(record["services"]):
        raise ValueError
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
