"""A prepared corpus: the folder that `prepare` writes and every other command reads."""

import filecmp
import hashlib
import json
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from dst_it.corpus.dialogue import Dialogue, sample
from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.generated.demo import demo_dialogues, demo_schema
from dst_it.corpus.overlap import topic
from dst_it.corpus.own.schemas.limits import MAX_DOMAINS, MAX_SCHEMA_BYTES
from dst_it.corpus.own.schemas.shapes import domains_from_file
from dst_it.corpus.schema import Schema
from dst_it.errors import UserError, abbreviate
from dst_it.files import PathLike, atomic_path, checksum, parse_json, read_json, read_text, write_json, write_jsonl
from dst_it.folders import require_unused

FORMAT_VERSION = 1
SPLITS = ("train", "validation", "test")
DEMO = "demo"
"""The name that stands for the bundled corpus wherever a prepared folder is expected."""
CHATS = "chats"
"""The `kind` in the manifest of a corpus that has no schema."""

Rewordings = dict[str, tuple[Domain, ...]]

T = TypeVar("T")
_REWORDINGS = "rewordings.json"
_FILES = ("schema.json", *(f"{split}.jsonl" for split in SPLITS))


@dataclass(frozen=True)
class Corpus:
    """A prepared corpus: a `schema`, and labelled dialogues in splits. `load_corpus` opens one."""

    location: str
    schema: Schema
    manifest: dict[str, Any]
    checksum: str
    """Of the prepared files as they are now, so an edit by hand shows."""
    split: Callable[[str], Sequence[Dialogue]] = field(repr=False)
    """Reads a split, the first time that it is asked for."""
    rewordings: Rewordings = field(default_factory=dict, repr=False)
    """By a domain's name, the same domain in other words: its slots, in order and with their values, renamed."""
    as_stored: bool = field(default=False, init=False)
    """It is what `load_corpus` gave, and no edited copy."""

    @property
    def stamp(self) -> dict[str, Any]:
        """What a result says about the data behind it."""
        described = {key: self.manifest.get(key) for key in ("name", "version", "source", "counts")}
        return {**described, "source_checksum": self.manifest.get("checksum"), "checksum": self.checksum}

    @property
    def matching(self) -> str:
        """Which rules decide that a predicted value matches a label: "multiwoz", "sgd" or "typed"."""
        return self.manifest["matching"]

    @property
    def asks_every_domain(self) -> bool:
        """Whether a tracker is asked about all the domains, as a user's is, and not only about a dialogue's own."""
        return self.manifest["asks_every_domain"]

    def dialogues(self, split: str, domain: str | None = None, limit: int | None = None) -> list[Dialogue]:
        """Read some of the dialogues. If there are none, this raises a `UserError`.

        Args:
            split: "train", "validation" or "test".
            domain: Take only the dialogues that have this domain; by default, those that have any.
            limit: Take a seeded sample of this many of them.
        """
        name = domain and self.schema[domain].name
        found = [dialogue for dialogue in self.split(split) if (name in dialogue.domains if name else dialogue.domains)]
        if not found:
            what = f'"{name}" dialogues' if name else "dialogues to use"
            raise UserError(f"{self.location}: the {split} split has no {what}; prepare a source that has some.")
        return sample(found, limit)

    def domains_in(self, split: str) -> list[str]:
        present = {domain for dialogue in self.split(split) for domain in dialogue.domains}
        return [name for name in self.schema.names if name in present]

    @property
    def unseen(self) -> list[str]:
        """The domains that the corpus itself keeps for a zero-shot test."""
        return self.manifest.get("unseen", [])

    def topic(self, domain: str) -> str:
        """What a domain is about: as the manifest's `topics` has it, or else as its name says."""
        return self.manifest.get("topics", {}).get(domain) or topic(domain)

    def without(self, held_out: str | None, drop_mixed: bool = False, keep_overlap: bool = False) -> "Corpus":
        """The source domains. A dialogue that also has the held-out one keeps its text, unless `drop_mixed`."""
        name = held_out and self.schema[held_out].name
        # Like names, such as room_1 and room_2, mean one topic only in a corpus that groups its domains.
        has_groups = "topics" in self.manifest or "unseen" in self.manifest
        return self.apart_from(name, drop_mixed, keep_overlap or not has_groups)

    def apart_from(
        self, domains: str | Collection[str] | None, drop_mixed: bool = False, keep_overlap: bool = False
    ) -> "Corpus":
        """Without its unseen domains, and without `domains`, which may be another corpus's, or any on their topics."""
        names = [domains] if isinstance(domains, str) else list(domains or ())
        held = self._like(names, keep_overlap)
        sources = set(self.schema.names) - held - set(self.unseen)
        if len(sources) == len(self.schema.names):
            return self
        if not sources and len(names) == 1:
            raise UserError(f'{self.location}: "{names[0]}" is the only domain; train without holding it out.')
        if not sources:
            raise UserError(f"{self.location}: no domain is left without {abbreviate(names)}; leave out fewer.")

        def mixes(dialogue: Dialogue) -> bool:
            return any(held.intersection(named) for named in (dialogue.domains, *(t.state for t in dialogue.turns)))

        def split(part: str) -> list[Dialogue]:
            kept = (d.restricted_to(sources) for d in self.split(part) if not (drop_mixed and mixes(d)))
            return [dialogue for dialogue in kept if dialogue.domains]

        schema = Schema(tuple(domain for domain in self.schema.domains if domain.name in sources))
        rewordings = {name: others for name, others in self.rewordings.items() if name in sources}
        return replace(self, schema=schema, split=cache(split), rewordings=rewordings)

    def _like(self, names: list[str], keep_overlap: bool) -> set[str]:
        """Its domains that have one of the names or, unless `keep_overlap`, one of their topics."""

        def marks(name: str) -> set[str]:
            return {name.casefold()} if keep_overlap else {topic(name), self.topic(name).casefold()}

        wanted = {mark for name in names for mark in marks(name)}
        return {name for name in self.schema.names if marks(name) & wanted}

    def share_of(self, domain: str, share: float, seed: int) -> list[Dialogue]:
        """A seeded share of one domain's training dialogues, labelled for that domain alone."""
        found = self.dialogues("train", domain)
        chosen = sample(found, math.ceil(share * len(found)), f"few-shot/{seed}")
        return [dialogue.restricted_to([self.schema[domain].name]) for dialogue in chosen]

    def summary(self) -> str:
        counts = ", ".join(f"{count:,} {split}" for split, count in self.manifest["counts"].items())
        return f"{self.location}: {counts} dialogues; domains {abbreviate(self.schema.names, 12)}"


def load_corpus(location: PathLike) -> Corpus:
    """Open a folder that `dst-it prepare` wrote, or the bundled corpus if `location` is "demo"."""
    folder = Path(location)
    if str(location) == DEMO and not (folder / "manifest.json").is_file():
        return _demo_corpus()
    if (manifest := read_manifest(folder)).get("kind") == CHATS:
        raise UserError(f"{folder}: holds chats with no states, for `dst-it uid`; prepare dialogues with a --schema.")
    schema = _read_schema(folder / "schema.json", manifest.get("schema_checksum"))
    rewordings = _read_rewordings(folder / _REWORDINGS)
    digest = checksum(*(folder / name for name in _FILES), *([folder / _REWORDINGS] if rewordings else []))
    split = cache(lambda name: read_split(folder, name, Dialogue.from_json))
    return _stored(Corpus(str(folder), schema, manifest, digest, split, rewordings))


def _stored(corpus: Corpus) -> Corpus:
    object.__setattr__(corpus, "as_stored", True)
    return corpus


def write_corpus(
    out: PathLike,
    schema: Schema,
    splits: Mapping[str, Sequence[Dialogue]],
    rewordings: Rewordings | None = None,
    **source: Any,
) -> Corpus:
    """Write a prepared corpus, with `source` as its manifest's fields, and return it as loaded."""
    rows = {split: [dialogue.to_json() for dialogue in splits.get(split, ())] for split in SPLITS}
    documents: dict[str, object] = {"schema.json": schema.to_json()}
    if rewordings:
        documents[_REWORDINGS] = {
            name: [Schema((other,)).to_json() for other in others] for name, others in rewordings.items()
        }
    write_folder(out, rows, source, documents)
    return load_corpus(out)


def read_manifest(folder: Path) -> dict[str, Any]:
    if not (folder / "manifest.json").is_file():
        raise UserError(f"{folder}: not a prepared corpus (no manifest.json); make one with `dst-it prepare`.")
    manifest = read_json(folder / "manifest.json")
    if not isinstance(manifest, dict) or manifest.get("format_version") != FORMAT_VERSION:
        raise UserError(f"{folder}: its manifest.json is not of format {FORMAT_VERSION}; upgrade dst-it.")
    return _with_defaults(manifest)


def _with_defaults(manifest: dict[str, Any]) -> dict[str, Any]:
    """A manifest from before these fields has only its name to say what they are."""
    name = manifest.get("name")
    defaults = {"matching": name if name in ("multiwoz", "sgd") else "typed", "asks_every_domain": name == "dialogues"}
    return defaults | manifest


def read_split(folder: Path, name: str, from_json: Callable[[Any], T]) -> list[T]:
    """Read a line at a time, so that a split may be of any size: it can be many times that of its source."""
    path, dialogues = folder / f"{name}.jsonl", []
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                dialogues.append(from_json(parse_json(line.decode("utf-8-sig"), path, number)))
            except (LookupError, TypeError, AttributeError, UnicodeDecodeError):
                place = f"{path}, line {number}"
                raise UserError(f"{place}: not a prepared dialogue; run `dst-it prepare` again.") from None
    return dialogues


def write_folder(
    out: PathLike,
    splits: Mapping[str, Sequence[object]],
    source: dict[str, Any],
    documents: Mapping[str, object] | None = None,
) -> None:
    """A folder that already holds this very corpus is left alone; anything else there is refused."""
    out, counts = Path(out), {split: len(rows) for split, rows in splits.items()}
    with suppress(FileExistsError), atomic_path(out) as draft:
        for name, document in (documents or {}).items():
            write_json(draft / name, document)
        for split, rows in splits.items():
            write_jsonl(draft / f"{split}.jsonl", rows)
        names = [path.name for path in draft.iterdir()]
        if (out / "manifest.json").is_file() and filecmp.cmpfiles(draft, out, names, shallow=False)[0] == names:
            raise FileExistsError
        if "schema.json" in names:
            source = source | {"schema_checksum": checksum(draft / "schema.json")}
        write_json(draft / "manifest.json", {"format_version": FORMAT_VERSION, **source, "counts": counts})
        require_unused(out)


def _read_schema(path: Path, checksum_when_written: str | None) -> Schema:
    """One that may have been edited is checked as a user's own file is, unless it is past the limits on those."""
    size = path.stat().st_size if path.is_file() else 0
    written = parse_json(read_text(path, max_bytes=size), path)
    try:
        if checksum(path) == checksum_when_written or len(written["domains"]) > MAX_DOMAINS or size > MAX_SCHEMA_BYTES:
            return Schema(_domains(written))
    except (LookupError, TypeError, AttributeError):
        pass  # It has been edited into another shape, which the reader below takes or explains.
    return Schema(domains_from_file(path))


def _read_rewordings(path: Path) -> Rewordings:
    if not path.is_file():
        return {}
    try:
        return {name: tuple(_domains(other)[0] for other in others) for name, others in read_json(path).items()}
    except (LookupError, TypeError, AttributeError):
        raise UserError(f"{path}: not prepared rewordings; run `dst-it prepare` again.") from None


def _domains(written: dict[str, Any]) -> tuple[Domain, ...]:
    """The domains of what `Schema.to_json` gave."""

    def slots(fields: dict[str, Any]) -> tuple[Slot, ...]:
        return tuple(Slot.from_json(name, slot) for name, slot in fields["slots"].items())

    return tuple(Domain(name, slots(fields), fields["description"]) for name, fields in written["domains"].items())


def _demo_corpus() -> Corpus:
    splits = demo_dialogues()
    rows = json.dumps([demo_schema().to_json(), [d.to_json() for split in SPLITS for d in splits[split]]])
    digest = hashlib.sha256(rows.encode()).hexdigest()
    counts = {split: len(splits[split]) for split in SPLITS}
    manifest = {"name": DEMO, "source": "bundled, model-written", "checksum": digest, "counts": counts}
    return _stored(Corpus(DEMO, demo_schema(), _with_defaults(manifest), digest, splits.__getitem__))
