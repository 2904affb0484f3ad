"""Prompts and answers as tokens. Training and tracking share this, so they cannot drift apart."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from dst_it.corpus import Dialogue, Domain, Turn
from dst_it.errors import UserError
from dst_it.prompts import Example, Format, get_format
from dst_it.prompts.formats import Compact, CompactLine, Paper, Sentinel

_PROMPT, _ANSWER = "PROMPT-GOES-HERE", "ANSWER-GOES-HERE"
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
        kind, choices = ("T5", "sentinel, compact or per-slot") if seq2seq else ("causal", "compact, paper or per-slot")
        raise UserError(f"a {kind} model has no tokens for the {format.name} format; choose {choices}.")
    return CompactLine() if seq2seq and isinstance(format, Compact) else format


def usual_max_length(config: Any) -> int:
    """Most of the model's context, leaving the rest for an answer that runs long."""
    context = getattr(config.get_text_config(), "max_position_embeddings", None)
    return min(4096, context - context // 8) if context else 1024


class Encoder:
    def __init__(self, tokenizer: Any, format: Format, max_length: int, seq2seq: bool = False) -> None:
        self.tokenizer, self.format, self.max_length, self.seq2seq = tokenizer, format, max_length, seq2seq
        self.chat = bool(tokenizer.chat_template) and not seq2seq
        self.before, self.after, self.gap, self.end = "", "" if seq2seq else format.cue, "", tokenizer.eos_token_id
        self.special = {
            index: token.content
            for index, token in tokenizer.added_tokens_decoder.items()
            if token.special or (token.content in (tokenizer.chat_template or "") and token.content.strip())
        }
        if self.chat:
            self._read_chat_template()
        ours = [text for text in self.special.values() if not (seq2seq and text.startswith("<extra_id_"))]
        self._special_text = re.compile("|".join(map(re.escape, ours)) or "(?!)")
        self.opening = lru_cache(4096)(lambda text: self._following(self.after, self.gap + text))
        self.piece = lru_cache(4096)(lambda text: self._following("x", text))

    def _read_chat_template(self) -> None:
        messages = [{"role": "user", "content": _PROMPT}, {"role": "assistant", "content": _ANSWER}]
        # Llama 3.2 would write today's date into every prompt.
        text = self.tokenizer.apply_chat_template(messages, tokenize=False, date_string="26 Jul 2024")
        self.before, between, closing = re.split(f"{_PROMPT}|{_ANSWER}", text)
        self.after = between.rstrip(" ")
        self.gap = between[len(self.after) :]
        # The template's own terminator is the token to train and to stop on; it is not always the tokenizer's.
        self.end = next((token for token in self._ids(closing) if token in self.special), self.end)

    def prompt(self, domain: Domain, turns: Sequence[Turn], dropped: int = 0, answer_length: int = 0) -> Prompt:
        """The prompt without as many old turns as must go, and at least `dropped`.

        A quarter of the turns go at a time, so that the next turns start at the same place and still share a trunk.
        """
        usual_answer = len(self.opening(self.format.answer(domain, {}))) + _ROOM_PER_VALUE * len(domain.slots)
        room = self.max_length - (0 if self.seq2seq else max(usual_answer, answer_length))
        while True:
            # Spaced out, a special token that somebody typed is plain text.
            text = self._special_text.sub(
                lambda m: f"{m[0][0]} {m[0][1:]}", self.format.prompt(domain, turns[dropped:])
            )
            ids = self._ids(self.before + text + self.after, special=not self.chat)
            if not self.seq2seq and not self.chat and ids[-1] == self.end:
                ids.pop()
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
            longest = max(dialogue.turns, key=lambda turn: len(turn.system) + len(turn.user))
            for group in self.format.groups(domain):
                text = (
                    self.before + self.format.prompt(group, [longest]) + self.after + 2 * self.format.answer(group, {})
                )
                try:
                    if len(text.encode()) > self.max_length:  # A token has at least one byte.
                        self.prompt(group, [longest])
                except UserError as error:
                    raise UserError(f'dialogue "{dialogue.id}": {error}') from None

    def encode(self, examples: Iterable[Example]) -> Iterator[Encoded]:
        """The sequences of some turns of one dialogue, given in order."""
        dropped = 0
        for example in examples:
            for group in self.format.groups(example.domain):
                answer = [*self.opening(self.format.answer(group, example.gold)), self.end]
                prompt = self.prompt(group, example.history, dropped, len(answer))
                dropped = prompt.dropped_turns
                yield Encoded(prompt.ids, answer, dropped)

    def text(self, ids: Sequence[int]) -> str:
        return self.tokenizer.decode(list(ids), clean_up_tokenization_spaces=False)

    def show(self, example: Example) -> str:
        """An example as the model sees it, with each trained token in brackets."""
        return "\n".join(
            self.text(sequence.prompt)
            + "".join(f"⟦{self.text([token])}⟧" for token in sequence.answer)
            + f"\n({len(sequence.prompt)} tokens read, {len(sequence.answer)} trained)"
            for sequence in self.encode([example])
        )

    def _ids(self, text: str, special: bool = False) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=special, verbose=False)

    def _following(self, context: str, text: str) -> tuple[int, ...]:
        """`text` as it is tokenised after `context`; on its own, SentencePiece would put a space before it."""
        start, joined = self._ids(context), self._ids(context + text)
        return tuple(joined[len(start) :] if joined[: len(start)] == start else self._ids(text))
