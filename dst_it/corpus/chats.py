"""Conversations with no labels, and the (history, reply) pairs that they hold."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from dst_it.corpus.dialogue import sample
from dst_it.corpus.own.plain import plain_text
from dst_it.corpus.prepared import CHATS, read_manifest, read_split, write_folder
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum

CHAT_SPLITS = ("validation", "test")

_SENTENCE_START = re.compile(r"(?:^|[.!?] )[^\W\d_]")


@dataclass(frozen=True, slots=True)
class Utterance:
    speaker: int
    """0 or 1."""
    text: str


@dataclass(frozen=True, slots=True)
class Conversation:
    id: str
    """Shared by the sessions of the same two people."""
    utterances: tuple[Utterance, ...]
    earlier: tuple[Utterance, ...] = ()
    """What was said in earlier sessions: history, but never a reply to predict."""
    background: tuple[str, str] = ("", "")
    """Each speaker's persona or reading, a fact to a line."""
    part: str = ""
    """Scores are averaged within a part, and then over parts."""

    @classmethod
    def from_json(cls, row: dict[str, Any]) -> "Conversation":
        utterances, earlier = (tuple(Utterance(**said) for said in row[key]) for key in ("utterances", "earlier"))
        return cls(row["id"], utterances, earlier, (row["background"][0], row["background"][1]), row["part"])


@dataclass(frozen=True, slots=True)
class Pair:
    conversation: Conversation
    index: int
    """Of the reply, among the conversation's utterances."""

    @property
    def id(self) -> str:
        return f"{self.conversation.id}/{self.conversation.part}/{self.index}"

    @property
    def context(self) -> tuple[Utterance, ...]:
        """All that came before the reply. The last of it is the latest utterance."""
        return self.conversation.earlier + self.conversation.utterances[: self.index]

    @property
    def reply(self) -> Utterance:
        return self.conversation.utterances[self.index]


@dataclass(frozen=True)
class Chats:
    location: str
    manifest: dict[str, Any]
    checksum: str
    split: Callable[[str], Sequence[Conversation]] = field(repr=False)

    def pairs(self, split: str, rule: str = "all", limit: int | None = None) -> list[Pair]:
        """Every utterance after the first, or the second speaker's alone; then a seeded sample, in corpus order."""
        found = [
            Pair(conversation, index)
            for conversation in self.split(split)
            for index, utterance in enumerate(conversation.utterances)
            if index and (rule == "all" or utterance.speaker == 1)
        ]
        if not found:
            raise UserError(f"{self.location}: the {split} split has no replies; prepare a source that has some.")
        return sample(found, limit)

    def summary(self) -> str:
        def counted(split: str) -> str:
            pairs = sum(len(conversation.utterances) - 1 for conversation in self.split(split))
            return f"{self.manifest['counts'][split]:,} {split} conversations ({pairs:,} pairs)"

        return f"{self.location}: {', '.join(map(counted, CHAT_SPLITS))}"


def load_chats(location: PathLike) -> Chats:
    folder = Path(location)
    if (manifest := read_manifest(folder)).get("kind") != CHATS:
        raise UserError(f"{folder}: holds dialogues with states, not chats.")
    digest = checksum(*(folder / f"{split}.jsonl" for split in CHAT_SPLITS))
    return Chats(str(folder), manifest, digest, cache(lambda name: read_split(folder, name, Conversation.from_json)))


def write_chats(out: PathLike, splits: Mapping[str, Sequence[Conversation]], **source: Any) -> Chats:
    write_folder(
        out, {split: list(map(asdict, splits.get(split, ()))) for split in CHAT_SPLITS}, {"kind": CHATS, **source}
    )
    return load_chats(out)


def tidied(speakers_and_texts: Iterable[tuple[int, str]]) -> tuple[Utterance, ...]:
    """As the frugal prompting paper has them: trimmed, with a capital at the start of each sentence."""
    return tuple(
        Utterance(speaker, _SENTENCE_START.sub(lambda match: match[0].upper(), " ".join(plain_text(text).split())))
        for speaker, text in speakers_and_texts
    )
