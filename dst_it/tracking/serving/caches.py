"""What the server remembers of earlier requests, and the bounds on it."""

import hashlib
import json
from collections.abc import Sequence

from cachetools import LRUCache

from dst_it.corpus import Schema, Turn, values
from dst_it.corpus.own import entries, plain
from dst_it.files import MB
from dst_it.prompts import trunk
from dst_it.tracking.backend import Backend
from dst_it.tracking.memory import Memory, domain_checksums

MEMORY_CHARACTERS = 4 * MB
"""Of all the cached memories, written out."""
TEXT_BYTES = MB

_LEAST_CHARACTERS = 2048
"""A small memory counts as this much, since its objects take far more room than its text."""


class MemoryCache:
    """The memories of the latest dialogues, each under a hash of its schema and turns. It is for one thread."""

    def __init__(self, characters: int = MEMORY_CHARACTERS) -> None:
        self._memories: LRUCache[bytes, Memory] = LRUCache(characters, getsizeof=_characters)

    def longest(self, keys: Sequence[bytes]) -> Memory:
        """The memory that has read the most of a dialogue, whose `prefix_keys` these are."""
        return next((self._memories[key] for key in reversed(keys) if key in self._memories), Memory())

    def add(self, key: bytes, memory: Memory) -> None:
        if _characters(memory) <= self._memories.maxsize:
            self._memories[key] = memory


def _characters(memory: Memory) -> int:
    return max(len(repr(memory)), _LEAST_CHARACTERS)


def prefix_keys(schema: Schema, turns: Sequence[Turn]) -> list[bytes]:
    """A key for the dialogue with no turn, with its first, with its first two, and so on."""
    digest = hashlib.sha256(json.dumps(domain_checksums(schema), sort_keys=True).encode())
    keys = [digest.digest()]
    for turn in turns:
        digest.update(json.dumps([turn.system, turn.user]).encode())
        keys.append(digest.digest())
    return keys


class TextCaches:
    """The caches of names, lines and tokens on a request's path, which are emptied after each `limit` bytes of input.

    They are sized for a corpus, and count entries. Here the texts are ever new, and a client chooses their length.
    """

    def __init__(self, backend: Backend, limit: int = TEXT_BYTES) -> None:
        owners = [plain, entries, values, trunk, backend.prompt_tokenizer, getattr(backend, "vocabulary", None)]
        members = [member for owner in owners if owner is not None for member in vars(owner).values()]
        self._caches = [member for member in members if hasattr(member, "cache_clear")]
        self._limit, self._bytes = limit, 0

    def count(self, size: int) -> None:
        """Note that a request of `size` bytes has been through them."""
        self._bytes += size
        if self._bytes >= self._limit:
            self._bytes = 0
            for cache in self._caches:
                cache.cache_clear()
