"""The Schema-Guided Dialogue corpus (Rastogi et al.). Each service is a domain."""

import re
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from dst_it.corpus.archives import by_folder_and_stem, member_name, source_texts, texts_checksum
from dst_it.corpus.dialogue import Dialogue
from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.prepared import Corpus, Rewordings, write_corpus
from dst_it.corpus.public.download import Archive, fetch
from dst_it.corpus.public.frames import framed_turns
from dst_it.corpus.schema import Schema
from dst_it.errors import UserError
from dst_it.files import PathLike, parse_json

ARCHIVE = Archive(
    "sgd-e852981.zip",
    "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue/archive/"
    "e852981ae34990f4358979625854259302feaa78.zip",
)
METRIC = "sgd_jga"
"""Listed under `metrics` in the manifest of a corpus that has the frames for SGD's own JGA."""
_SPLITS = {"train": "train", "dev": "validation", "test": "test"}
_UNUSED = ("actions", "service_call", "service_results")
"""Most of each file. Dropping them while parsing keeps memory low."""


def prepare_sgd(out: PathLike, source: PathLike | None = None) -> Corpus:
    """From any of the train, dev and test folders, each with its schema.json and any of its shards.

    SGD-X's rewordings of the schemas are stored too, if the source has the `sgd_x` folder.
    """
    source = Path(source) if source else fetch(ARCHIVE)
    texts = source_texts(source, lambda name: _is_original(name) or _is_reworded(name))
    reworded = {path: texts.pop(path) for path in list(texts) if _is_reworded(member_name(path))}
    files, digest = by_folder_and_stem(texts), texts_checksum(texts)
    services: dict[str, dict[str, Domain]] = {}
    schemas: dict[str, list[dict[str, Any]]] = {}
    splits: dict[str, list[Dialogue]] = {}
    for (folder, stem), path in sorted(files.items(), key=lambda item: item[0][1] != "schema"):
        if (folder, "schema") not in files:
            raise UserError(f"{path}: has no schema.json beside it; pass the folder that holds both.")
        records = parse_json(texts.pop(path), path, object_hook=_without_unused)
        try:
            if stem == "schema":
                schemas[folder] = records
                services[folder] = {record["service_name"]: _domain(record) for record in records}
            else:
                splits.setdefault(_SPLITS[folder], []).extend(_dialogue(each, services[folder]) for each in records)
        except (KeyError, TypeError, AttributeError):
            raise UserError(f"{path}: not as SGD has it; for MultiWOZ 2.2, use `dst-it prepare multiwoz`.") from None
    if not splits:
        raise UserError(f"{source}: has no train, dev or test folder with dialogues_001.json or the like.")
    domains = {name: domain for listed in services.values() for name, domain in listed.items()}
    seen = sorted(services.get("train", ()))
    unseen = sorted(domains.keys() - seen) if seen else []
    schema = Schema(tuple(domains[name] for name in sorted(domains)))
    described = {"name": "sgd", "version": None, "source": source.resolve().name, "checksum": digest}
    rewordings = _rewordings(reworded, schemas)
    return write_corpus(
        out, schema, splits, rewordings, **described, seen=seen, unseen=unseen, metrics=[METRIC], matching="sgd"
    )


def _is_original(name: PurePosixPath) -> bool:
    """The repository also holds SGD-X, whose files have the same names."""
    pattern = r"(train|dev|test)/(schema|dialogues_\d+)\.json"
    return bool(re.fullmatch(pattern, "/".join(name.parts[-2:]))) and "sgd_x" not in name.parts[-5:]


def _is_reworded(name: PurePosixPath) -> bool:
    return bool(re.fullmatch(r"sgd_x/data/v\d+/(train|dev|test)/schema\.json", "/".join(name.parts[-5:])))


def _rewordings(texts: dict[Path, str], schemas: dict[str, list[dict[str, Any]]]) -> Rewordings:
    """SGD-X keeps the order of services and slots, which is all that ties its names to the original's."""
    versions: dict[str, dict[str, Domain]] = {}
    for path, text in sorted(texts.items()):
        version, folder = member_name(path).parts[-3:-1]
        if folder not in schemas:
            continue
        try:
            for original, service in zip(schemas[folder], parse_json(text, path), strict=True):
                versions.setdefault(original["service_name"], {})[version] = _reworded(original, service)
        except (KeyError, TypeError, AttributeError, ValueError):
            raise UserError(
                f"{path}: does not have the services and slots of {folder}/schema.json; "
                "take both from one copy of SGD, or remove the sgd_x folder."
            ) from None
    return {name: tuple(versions[name].values()) for name in sorted(versions)}


def _reworded(original: dict[str, Any], service: dict[str, Any]) -> Domain:
    wordings = {old["name"]: new for old, new in zip(original["slots"], service["slots"], strict=True)}
    slots = (
        replace(slot, name=wordings[slot.name]["name"], description=_one_line(wordings[slot.name]["description"]))
        for slot in _domain(original).slots
    )
    return Domain(service["service_name"], tuple(slots), _one_line(service["description"]))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _without_unused(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in _UNUSED}


def _domain(service: dict[str, Any]) -> Domain:
    """Without the slots that only a service's results fill, such as a phone number: no state has those."""
    tracked = {slot for intent in service["intents"] for slot in (*intent["required_slots"], *intent["optional_slots"])}
    slots = (
        Slot(slot["name"], slot["description"], tuple(slot["possible_values"]) if slot["is_categorical"] else ())
        for slot in service["slots"]
        if slot["name"] in tracked
    )
    return Domain(service["service_name"], tuple(slots), service["description"])


def _dialogue(record: dict[str, Any], services: dict[str, Domain]) -> Dialogue:
    known = {name: services[name].slot_names for name in record["services"]}
    # A slot that the schema lacks is an error, since dropping it would raise the scores.
    turns = framed_turns(record, lambda service, slot: {name: name for name in known[service]}[slot], keep_frames=True)
    return Dialogue(record["dialogue_id"], tuple(sorted(known)), tuple(turns))
