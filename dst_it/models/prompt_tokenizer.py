"""Prompts and answers as tokens. Training and tracking share this, so they cannot drift apart."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache

from transformers import PreTrainedConfig, PreTrainedTokenizerBase

from dst_it.corpus import Dialogue, Domain
from dst_it.models.chat_wrapper import ChatWrapper
from dst_it.prompts import Example, Format, History, get_format
from dst_it.prompts.formats import USUAL_FOR_T5, FormatSpec, Row
from dst_it.trees.trie import Encoded


def format_for(config: PreTrainedConfig, wanted: FormatSpec | None = None, usual: str = "compact") -> Format:
    """Choose the format in which a model trains or tracks.

    Args:
        config: The model's config.
        wanted: A format, its name, `module:Class` or a template file.
        usual: The name of the format that a causal model gets if none is wanted.

    Returns:
        The format, in the form that this kind of model can take. One that has no such form raises a `UserError`.
    """
    seq2seq = config.is_encoder_decoder
    return get_format(wanted or (USUAL_FOR_T5 if seq2seq else usual)).for_model(seq2seq)


def usual_max_length(config: PreTrainedConfig) -> int:
    """Most of the model's context, leaving the rest for an answer that runs long."""
    context = getattr(config.get_text_config(), "max_position_embeddings", None)
    return min(4096, context - context // 8) if context else 1024


class PromptTokenizer(ChatWrapper, ABC):
    """Turns a format's text into one model's tokens. `make_prompt_tokenizer` gives the kind that a format needs."""

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        format: Format,
        max_length: int,
        seq2seq: bool = False,
        chat: bool = True,
    ) -> None:
        super().__init__(tokenizer, seq2seq, format.cue, chat)
        self.format, self.max_length = format, max_length
        self.opening = lru_cache(4096)(lambda text: self._following(self.after, self.gap + text))
        """Gives the tokens of a text that begins an answer."""
        self.piece = lru_cache(4096)(lambda text: self._following("x", text))
        """Gives the tokens of a text in the middle of an answer."""

    @abstractmethod
    def encode(self, examples: Iterable[Example]) -> Iterator[Encoded]:
        """Tokenise for training.

        Args:
            examples: Some turns of one dialogue, in order.

        Yields:
            The sequences that they teach, each within `max_length` if the format can shorten it.
        """

    @abstractmethod
    def require_fit(self, pairs: Iterable[tuple[Dialogue, Domain]]) -> None:
        """Raise a `UserError` now, and not hours into a job, if a dialogue and its domain cannot be made to fit."""

    @abstractmethod
    def empty_turn(self, domain: Domain, history: History) -> list[tuple[str, str]]:
        """The prompts and answers of a turn that leaves every slot empty."""

    @abstractmethod
    def rows(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Row]]:
        """What `encode` tokenises, as text."""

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
