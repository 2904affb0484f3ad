"""The tokens of a format in which one answer gives each slot a value."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from dst_it.corpus import Dialogue, Domain
from dst_it.errors import UserError
from dst_it.models.prompt_tokenizer import PromptTokenizer
from dst_it.prompts import Example, History
from dst_it.prompts.formats import Row, StateFormat
from dst_it.trees.trie import Encoded

_ROOM_PER_VALUE = 4


@dataclass(frozen=True)
class FittedPrompt:
    text: str
    ids: list[int]
    dropped_turns: int


class StateTokenizer(PromptTokenizer):
    format: StateFormat

    def prompt(self, domain: Domain, history: History, dropped: int = 0, answer_length: int = 0) -> FittedPrompt:
        """Write a prompt that fits, without as many old turns as must go.

        A quarter of the turns go at a time, so that the next turns start at the same place and still share a trunk.

        Args:
            domain: The slots that are asked for.
            history: What the view shows of the dialogue.
            dropped: How many turns the prompt of the turn before lost. This one loses at least as many.
            answer_length: The answer's tokens, if they are known; otherwise room is left for a usual one.

        Returns:
            The prompt's text and tokens, and how many turns it lost.
        """
        usual_answer = len(self.opening(self.format.answer(domain, {}))) + _ROOM_PER_VALUE * len(domain.slots)
        room = self.max_length - (0 if self.seq2seq else max(usual_answer, answer_length))
        turns, dropped = history.turns, dropped if history.whole else 0
        while True:
            text = self.plain(self.format.prompt(domain, replace(history, turns=turns[dropped:])))
            ids = self.wrapped(text)
            if len(ids) <= room:
                return FittedPrompt(text, ids, dropped)
            if dropped == len(turns) - 1:
                raise UserError(
                    f'the slots of "{domain.name}", their answer and the turn "{turns[-1].user:.40}" need '
                    f"{len(ids) + self.max_length - room} tokens, and the limit is {self.max_length}; "
                    "raise max_length, or shorten the schema or the turn."
                )
            dropped += max(1, (len(turns) - dropped) // 4)

    def require_fit(self, pairs: Iterable[tuple[Dialogue, Domain]]) -> None:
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
        return (sequence for _, _, sequence in self._fitted(examples))

    def rows(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Row]]:
        return ((example, row) for example, row, _ in self._fitted(examples))

    def _fitted(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Row, Encoded]]:
        dropped = 0
        for example in examples:
            for group, state in self.format.targets(example):
                answer = self.format.answer(group, state)
                answer_ids = [*self.opening(answer), self.end]
                prompt = self.prompt(group, example.history, dropped, len(answer_ids))
                dropped = prompt.dropped_turns
                yield example, Row(prompt.text, answer, group.slot_names), Encoded(prompt.ids, answer_ids, dropped)

    def empty_turn(self, domain: Domain, history: History) -> list[tuple[str, str]]:
        groups = self.format.groups(domain)
        return [(self.prompt(group, history).text, self.format.answer(group, {})) for group in groups]
