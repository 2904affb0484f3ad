"""The examples that `dst-it examples` writes for other trainers."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from dst_it.errors import UserError
from dst_it.files import PathLike, write_jsonl
from dst_it.folders import require_unused
from dst_it.prompts.examples import Example, ordered_examples, viewed_for_training
from dst_it.prompts.formats import Format, Row
from dst_it.prompts.history import View
from dst_it.prompts.instructions import InstructionExamples
from dst_it.prompts.plan import Plan


class PromptFitter(Protocol):
    """A model's `PromptTokenizer`."""

    def rows(self, examples: Iterable[Example]) -> Iterator[tuple[Example, Row]]: ...

    def show(self, example: Example) -> str: ...


@dataclass(frozen=True)
class Export:
    """A run's examples, in the order of its steps. For the test split, the held-out domain in Test_A order.

    Args:
        examples: What the run is taught.
        history_models: The `HistoryModels` that its view needs, if any.
        epochs: Its length, unless `max_steps` is above 0.
        max_steps: Its length in steps.
        trees_per_step: The size of a step.
        seq2seq: Whether it trains a T5, whose trees are single turns and whose prompts need no cue.
        prompt_tokenizer: Cuts the prompts that are too long for a model.
    """

    examples: InstructionExamples
    history_models: Any = None
    epochs: float = 1
    max_steps: int = -1
    trees_per_step: int = 64
    seq2seq: bool = False
    prompt_tokenizer: PromptFitter | None = None

    def trees(self) -> Iterator[Sequence[Example]]:
        """Each with its histories in the run's view."""
        view = self.examples.view or View()
        for tree in self._tested() if self.examples.split == "test" else self._trained():
            yield viewed_for_training(tree, view, self.history_models)

    def _trained(self) -> Iterator[list[Example]]:
        plan = Plan(self.examples, self.trees_per_step, whole_dialogues=not self.seq2seq)
        for step in range(plan.steps(self.max_steps, self.epochs)):
            yield from plan.step(step)

    def _tested(self) -> Iterator[list[Example]]:
        corpus, held_out = self.examples.corpus, self.examples.held_out.domain
        for name in [held_out] if held_out else corpus.domains_in("test"):
            for dialogue in corpus.dialogues("test", name, self.examples.limit):
                yield ordered_examples(dialogue, corpus.schema[name])

    def rows(self, chat: bool = False) -> Iterator[dict[str, Any]]:
        """TRL's prompt-completion rows: plain text, or messages that a trainer puts in the model's chat template."""
        format = self.examples.format
        for tree in self.trees():
            whole = ((example, row) for example in tree for row in format.rows(example))
            for example, row in self.prompt_tokenizer.rows(tree) if self.prompt_tokenizer else whole:
                yield _as_json(example, row, "" if self.seq2seq else format.cue, chat)

    def write(self, out: PathLike, chat: bool = False) -> int:
        """Write the rows as JSON Lines, and return their number."""
        format = self.examples.format
        if chat and format.by_line:
            raise UserError(f"the {format.name} format is plain text for every model; drop --chat, or choose compact.")
        require_unused(out)
        counter = itertools.count()
        write_jsonl(out, (row for row, _ in zip(self.rows(chat), counter, strict=False)))
        return next(counter)


def example_rows(example: Example, format: Format, chat: bool = False) -> Iterator[dict[str, Any]]:
    """One example's rows, as `Export.rows` gives them."""
    return (_as_json(example, row, format.cue, chat) for row in format.rows(example))


def _as_json(example: Example, row: Row, cue: str, chat: bool) -> dict[str, Any]:
    return {
        "prompt": [{"role": "user", "content": row.prompt}] if chat else row.prompt + cue,
        "completion": [{"role": "assistant", "content": row.answer}] if chat else row.answer,
        "dialogue_id": example.dialogue.id,
        "turn": example.turn,
        "domain": example.domain.name,
        "slots": row.slots,
    }
