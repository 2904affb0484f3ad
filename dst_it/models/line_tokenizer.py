"""The tokens of a format that is read and answered a line at a time."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from transformers import PreTrainedTokenizerBase

from dst_it.corpus import Dialogue, Domain
from dst_it.errors import UserError
from dst_it.models.prompt_tokenizer import PromptTokenizer
from dst_it.prompts import Example, Format, History
from dst_it.prompts.formats import Row
from dst_it.prompts.requests import LineResponse
from dst_it.trees.trie import Encoded


class LineTokenizer(PromptTokenizer):
    """Each line is tokenised once, however many prompts hold it."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, format: Format, max_length: int) -> None:
        super().__init__(tokenizer, format.within(max_length), max_length, chat=False)
        self._first_line = lru_cache(4096)(lambda text: tuple(self.wrapped(text)))
        self._later_line = lru_cache(2**16)(lambda text: self._following("x\n", self.plain(text)))

    def prompt(self, text: str) -> list[int]:
        """The tokens of `text`. If they are too many, it loses first lines, as far as the format can spare them."""
        return self._fitted(text)[1]

    def _fitted(self, text: str) -> tuple[str, list[int]]:
        """The lines that `text` loses, and the tokens of the rest."""
        lines = text.splitlines(keepends=True)
        ids = self._of_lines(lines)
        dropped = 0
        while len(ids) > self.max_length and dropped < self.format.spare_lines(lines):
            dropped += 1
            ids = self._of_lines(lines[dropped:])
        if len(ids) > self.max_length:
            raise UserError(
                f'the question "{text.splitlines()[-1]:.40}" and what comes before it need {len(ids)} tokens, and the '
                f"limit is {self.max_length}; raise max_length, or shorten the schema."
            )
        return "".join(lines[:dropped]), ids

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

    def rows(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Row]]:
        for example in examples:
            for branch in self.format.branches(example):
                lost, _ = self._fitted(branch[0][0].prompt)
                for row, _ in branch:
                    yield example, Row(self.plain(row.prompt.removeprefix(lost)), self.plain(row.answer), row.slots)

    def require_fit(self, pairs: Iterable[tuple[Dialogue, Domain]]) -> None:
        for domain in {domain.name: domain for _, domain in pairs}.values():
            self.prompt(self.format.must_fit(domain))

    def empty_turn(self, domain: Domain, history: History) -> list[tuple[str, str]]:
        answered = []
        inquiry = self.format.ask(domain, history)
        with suppress(StopIteration):
            requests = next(inquiry)
            while True:
                responses = [LineResponse(request.question, request.expected.unchanged) for request in requests]
                answered += [(request.context + request.question, request.expected.unchanged) for request in requests]
                requests = inquiry.send(responses)
        return answered
