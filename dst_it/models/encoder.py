"""Prompts and answers as tokens. Training and tracking share this, so they cannot drift apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from dst_it.corpus import Dialogue, Domain
from dst_it.errors import UserError
from dst_it.models.frame import Frame
from dst_it.prompts import Example, Format, History, get_format
from dst_it.prompts.formats import Compact, CompactLine, Paper, Sentinel

_ROOM_PER_VALUE = 4


@dataclass(frozen=True)
class Prompt:
    text: str
    ids: list[int]
    dropped_turns: int


@dataclass(frozen=True)
class Encoded:
    """One training sequence. Only `answer`, which ends with the end token, is trained."""

    prompt: list[int]
    answer: list[int]
    dropped_turns: int = 0

    def __len__(self) -> int:
        return len(self.prompt) + len(self.answer)


def format_for(config: Any, wanted: Any = None) -> Format:
    """The wanted format, or the usual one, in the form that this kind of model can take."""
    seq2seq = config.is_encoder_decoder
    format = get_format(wanted or ("sentinel" if seq2seq else "compact"))
    if isinstance(format, Paper if seq2seq else Sentinel):
        kind, own = ("T5", "sentinel") if seq2seq else ("causal", "paper")
        choices = f"questions, compact, {own} or per-slot"
        raise UserError(f"a {kind} model has no tokens for the {format.name} format; choose {choices}.")
    return CompactLine() if seq2seq and isinstance(format, Compact) else format


def usual_max_length(config: Any) -> int:
    """Most of the model's context, leaving the rest for an answer that runs long."""
    context = getattr(config.get_text_config(), "max_position_embeddings", None)
    return min(4096, context - context // 8) if context else 1024


class Encoder(Frame):
    def __init__(self, tokenizer: Any, format: Format, max_length: int, seq2seq: bool = False) -> None:
        super().__init__(tokenizer, seq2seq, format.cue)
        self.format, self.max_length = format, max_length
        self.opening = lru_cache(4096)(lambda text: self._following(self.after, self.gap + text))
        self.piece = lru_cache(4096)(lambda text: self._following("x", text))

    def prompt(self, domain: Domain, history: History, dropped: int = 0, answer_length: int = 0) -> Prompt:
        """The prompt without as many old turns as must go, and at least `dropped`.

        A quarter of the turns go at a time, so that the next turns start at the same place and still share a trunk.
        """
        usual_answer = len(self.opening(self.format.answer(domain, {}))) + _ROOM_PER_VALUE * len(domain.slots)
        room = self.max_length - (0 if self.seq2seq else max(usual_answer, answer_length))
        turns, dropped = history.turns, dropped if history.whole else 0
        while True:
            text = self.plain(self.format.prompt(domain, replace(history, turns=turns[dropped:])))
            ids = self.framed(text)
            if len(ids) <= room:
                return Prompt(text, ids, dropped)
            if dropped == len(turns) - 1:
                raise UserError(
                    f'the slots of "{domain.name}", their answer and the turn "{turns[-1].user:.40}" need '
                    f"{len(ids) + self.max_length - room} tokens, and the limit is {self.max_length}; "
                    "raise max_length, or shorten the schema or the turn."
                )
            dropped += max(1, (len(turns) - dropped) // 4)

    def require_fit(self, pairs: Iterable[tuple[Dialogue, Domain]]) -> None:
        """Find a turn that is too long on its own now, and not hours into a job."""
        for dialogue, domain in pairs:
            longest = History([max(dialogue.turns, key=lambda turn: len(turn.system) + len(turn.user))])
            for group in self.format.groups(domain):
                text = self.before + self.format.prompt(group, longest) + self.after + 2 * self.format.answer(group, {})
                try:
                    if len(text.encode()) > self.max_length:  # A token has at least one byte.
                        self.prompt(group, longest)
                except UserError as error:
                    raise UserError(f'dialogue "{dialogue.id}": {error}') from None

    def encode(self, examples: Iterable[Example]) -> Iterator[Encoded]:
        """The sequences of some turns of one dialogue, given in order."""
        dropped = 0
        for example in examples:
            for group, state in self.format.taught(example.domain, example.history, example.gold):
                answer = [*self.opening(self.format.answer(group, state)), self.end]
                prompt = self.prompt(group, example.history, dropped, len(answer))
                dropped = prompt.dropped_turns
                yield Encoded(prompt.ids, answer, dropped)

    def show(self, example: Example) -> str:
        """An example as the model sees it, with each trained token in brackets."""
        return "\n".join(
            self.text(sequence.prompt)
            + "".join(f"⟦{self.text([token])}⟧" for token in sequence.answer)
            + f"\n({len(sequence.prompt)} tokens read, {len(sequence.answer)} trained)"
            for sequence in self.encode([example])
        )

    def _following(self, context: str, text: str) -> tuple[int, ...]:
        """`text` as it is tokenised after `context`; on its own, SentencePiece would put a space before it."""
        start, joined = self.ids(context), self.ids(context + text)
        return tuple(joined[len(start) :] if joined[: len(start)] == start else self.ids(text))
