"""Prompts and answers as tokens. Training and tracking share this, so they cannot drift apart."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from dst_it.corpus import Dialogue, Domain
from dst_it.errors import UserError
from dst_it.models.chat_wrapper import ChatWrapper
from dst_it.prompts import Example, Format, History, get_format
from dst_it.prompts.formats import Changes, Compact, CompactLine, Paper, Row, Sentinel
from dst_it.trees.trie import Encoded


def format_for(config: Any, wanted: Any = None, usual: str = "compact") -> Format:
    """The wanted format, or else `usual` (for T5, `sentinel`), in the form that this kind of model can take."""
    seq2seq = config.is_encoder_decoder
    format = get_format(wanted or ("sentinel" if seq2seq else usual))
    if isinstance(format, (Paper, Changes) if seq2seq else Sentinel):
        kind, own = ("T5", "questions, sentinel") if seq2seq else ("causal", "changes, paper")
        raise UserError(
            f"a {kind} model has no tokens for the {format.name} format; choose {own}, compact or per-slot."
        )
    return CompactLine() if seq2seq and type(format) is Compact else format


def usual_max_length(config: Any) -> int:
    """Most of the model's context, leaving the rest for an answer that runs long."""
    context = getattr(config.get_text_config(), "max_position_embeddings", None)
    return min(4096, context - context // 8) if context else 1024


class PromptTokenizer(ChatWrapper, ABC):
    def __init__(self, tokenizer: Any, format: Format, max_length: int, seq2seq: bool = False) -> None:
        super().__init__(tokenizer, seq2seq, format.cue, chat=not format.by_line)
        self.format, self.max_length = format, max_length
        self.opening = lru_cache(4096)(lambda text: self._following(self.after, self.gap + text))
        self.piece = lru_cache(4096)(lambda text: self._following("x", text))

    @abstractmethod
    def encode(self, examples: Iterable[Example]) -> Iterator[Encoded]:
        """The sequences of some turns of one dialogue, given in order."""

    @abstractmethod
    def require_fit(self, pairs: Iterable[tuple[Dialogue, Domain]]) -> None:
        """Find what is too long now, and not hours into a job."""

    @abstractmethod
    def empty_turn(self, domain: Domain, history: History) -> list[tuple[str, str]]:
        """The prompts and answers of a turn that leaves every slot empty."""

    def rows(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Row]]:
        """What `encode` tokenises, as text."""
        return ((example, row) for example in examples for row in self.format.rows(example))

    def show(self, example: Example) -> str:
        """An example as the model sees it, with each trained token in brackets."""
        return "\n".join(map(self._shown, self.encode([example])))

    def _shown(self, sequence: Encoded) -> str:
        runs = itertools.groupby(enumerate(sequence.answer), lambda item: item[0] in sequence.read)
        text = self.text(sequence.prompt)
        for is_read, run in runs:
            tokens = [token for _, token in run]
            text += self.text(tokens) if is_read else "".join(f"⟦{self.text([token])}⟧" for token in tokens)
        trained = len(sequence.trained)
        return f"{text}\n({len(sequence) - trained} tokens read, {trained} trained)"

    def _following(self, context: str, text: str) -> tuple[int, ...]:
        """`text` as it is tokenised after `context`; on its own, SentencePiece would put a space before it."""
        start, joined = self.ids(context), self.ids(context + text)
        return tuple(joined[len(start) :] if joined[: len(start)] == start else self.ids(text))
