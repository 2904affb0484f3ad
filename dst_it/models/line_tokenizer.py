"""The tokens of a format that is read and answered a line at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from dst_it.corpus import Dialogue, Domain
from dst_it.errors import UserError
from dst_it.models.prompt_tokenizer import PromptTokenizer
from dst_it.prompts import Example, History
from dst_it.prompts.formats.changes import NO, USER, Changes
from dst_it.trees.trie import Encoded


class LineTokenizer(PromptTokenizer):
    """Each line is tokenised once, however many prompts hold it."""

    format: Changes

    def __init__(self, tokenizer: Any, format: Changes, max_length: int) -> None:
        # A token has at least one byte, so this leaves a quarter of the tokens for a branch, and usually far more.
        super().__init__(tokenizer, replace(format, context=min(format.context, max_length * 3 // 4)), max_length)
        self._first_line = lru_cache(4096)(lambda text: tuple(self.wrapped(text)))
        self._later_line = lru_cache(2**16)(lambda text: self._following("x\n", self.plain(text)))

    def prompt(self, text: str) -> list[int]:
        """Without its first lines, if a long question leaves them no room, but always with the user's last words."""
        lines = text.splitlines(keepends=True)
        ids = self._of_lines(lines)
        while len(ids) > self.max_length and any(line.startswith(USER) for line in lines[1:]):
            del lines[0]
            ids = self._of_lines(lines)
        if len(ids) > self.max_length:
            raise UserError(
                f'the question "{text.splitlines()[-1]:.40}" and what comes before it need {len(ids)} tokens, and the '
                f"limit is {self.max_length}; raise max_length, or shorten the schema."
            )
        return ids

    def _of_lines(self, lines: list[str]) -> list[int]:
        ids = list(self._first_line(lines[0]))
        for line in lines[1:]:
            ids += self._later_line(line)
        return ids

    def encode(self, examples: Iterable[Example]) -> Iterator[Encoded]:
        for example in examples:
            for (first, _), *others in self.format.branches(example):
                answer, read = list(self.piece(self.plain(first.answer))), set[int]()
                for row, question in others:
                    ids = self._later_line(question)
                    read.update(range(len(answer), len(answer) + len(ids)))
                    answer += [*ids, *self.piece(self.plain(row.answer))]
                yield Encoded(self.prompt(first.prompt), answer, read=frozenset(read))

    def require_fit(self, pairs: Iterable[tuple[Dialogue, Domain]]) -> None:
        """Any turn can be read in pieces, so only a question can be too long."""
        for domain in {domain.name: domain for _, domain in pairs}.values():
            self.prompt(max(map(self.format.question, domain.slots), key=len))

    def empty_turn(self, domain: Domain, history: History) -> list[tuple[str, str]]:
        return [(self.format.prompt(domain, piece), NO) for piece in self.format.pieces(history)]
