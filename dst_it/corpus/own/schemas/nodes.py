"""A schema as it was written: texts, lists and mappings that know their place.

No value is built from a text unasked, so `yes`, `12:30` and `007` stay as typed.
"""

import json
import re
from collections.abc import Iterable

from dst_it.corpus.domain import Scalar
from dst_it.corpus.own.plain import plain_text
from dst_it.errors import UserError

_NULLS = ("null", "~", "")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,99})(\.[0-9]{1,100})?([eE][-+]?[0-9]{1,2})?")
_PUNCTUATION = 4
"""What a node adds to a schema's size, beside its text."""


class Text(str):
    __slots__ = ("is_bare", "place")
    place: str
    is_bare: bool
    """Whether it had no quotes, and so may stand for null, a number or a truth value."""

    def __new__(cls, text: str, place: str, is_bare: bool = False) -> "Text":
        self = super().__new__(cls, text)
        self.place, self.is_bare = place, is_bare
        return self

    @property
    def size(self) -> int:
        return len(self) + _PUNCTUATION


class Items(list["Node"]):
    def __init__(self, items: Iterable["Node"], place: str) -> None:
        super().__init__(items)
        self.place = place
        self.size: int = _PUNCTUATION + sum(item.size for item in self)


class Fields(dict[str, "Node"]):
    def __init__(self, pairs: Iterable[tuple[Text, "Node"]], place: str) -> None:
        self.place = place
        self.pairs = list(pairs)
        self.size: int = _PUNCTUATION + sum(key.size + value.size for key, value in self.pairs)
        for key, value in self.pairs:
            if key in self:
                raise error(key, f'"{key:.100}" is listed twice; keep one')
            self[key] = value

    def given(self, *keys: str) -> "Node | None":
        """The value of the first of these keys that has one. Programs write null for what was not set."""
        return next((self[key] for key in keys if not is_null(self.get(key))), None)


Node = Text | Items | Fields


def error(node: Node, message: str) -> UserError:
    return UserError(f"{node.place}: {message}.")


def is_null(node: Node | None) -> bool:
    return node is None or (isinstance(node, Text) and node.is_bare and node in _NULLS)


def text_of(node: Node | None, keep_null: bool = False) -> str:
    """A text on one line; "" for null, unless the word is to be kept."""
    if node is None or (is_null(node) and not keep_null):
        return ""
    if not isinstance(node, Text):
        raise error(node, "expected text here; put quotes around it")
    # JSON escapes an emoji as two surrogates, which YAML leaves unjoined.
    joined = node.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
    return " ".join(plain_text(joined).split())


def word_of(node: Node | None) -> str:
    """A text in lower case, and "" for anything else."""
    return text_of(node).lower() if isinstance(node, Text) else ""


def scalar_of(text: Text, ignore_quotes: bool = False) -> Scalar:
    """The number or truth value that a bare text stands for in JSON, or else the text."""
    if text.is_bare or ignore_quotes:
        if text.lower() in ("true", "false"):
            return text.lower() == "true"
        if _NUMBER.fullmatch(text):
            return json.loads(text)
    return str(text)
