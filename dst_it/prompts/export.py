"""The examples that `dst-it examples` writes for other trainers."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from dst_it.corpus import Corpus
from dst_it.errors import UserError
from dst_it.files import PathLike, write_jsonl
from dst_it.folders import require_unused
from dst_it.prompts.examples import Example, ordered_examples
from dst_it.prompts.formats import Format
from dst_it.prompts.instructions import InstructionExamples, with_absent_domains
from dst_it.prompts.slots import SlotSampler


def examples_to_export(
    corpus: Corpus,
    format: Format,
    held_out: str | None,
    split: str = "train",
    limit: int | None = None,
    sampler: SlotSampler | None = None,
    slot_draw: str = "turn",
    seed: int = 42,
    epochs: int = 1,
    drop_mixed: bool = False,
) -> Iterator[Example]:
    """Source domains with drawn slots; for the test split, the held-out domain in Test_A order."""
    if split == "test":
        for name in [held_out] if held_out else corpus.domains_in(split):
            for dialogue in corpus.dialogues(split, name, limit):
                yield from ordered_examples(dialogue, corpus.schema[name])
        return
    source = corpus.without(held_out, drop_mixed)
    dialogues = with_absent_domains(source.dialogues(split, limit=limit), source, format.off_topic, seed)
    examples = InstructionExamples(format, sampler or SlotSampler(alpha=format.alpha), slot_draw, seed)
    examples.add(dialogues, source.schema, rewordings=source.rewordings)
    for epoch in range(epochs):
        yield from examples.epoch(epoch)


def example_rows(example: Example, format: Format, chat: bool = False) -> Iterator[dict[str, Any]]:
    """TRL's prompt-completion rows: plain text, or messages that a trainer puts in the model's chat template."""
    for row in format.rows(example):
        yield {
            "prompt": [{"role": "user", "content": row.prompt}] if chat else row.prompt + format.cue,
            "completion": [{"role": "assistant", "content": row.answer}] if chat else row.answer,
            "dialogue_id": example.dialogue.id,
            "turn": example.turn,
            "domain": example.domain.name,
            "slots": row.slots,
        }


def write_examples(out: PathLike, examples: Iterable[Example], format: Format, chat: bool = False) -> int:
    """Returns the number of rows."""
    if chat and format.by_line:
        raise UserError(f"the {format.name} format is plain text for every model; drop --chat, or choose compact.")
    require_unused(out)
    counter = itertools.count()
    rows = (row for example in examples for row in example_rows(example, format, chat))
    write_jsonl(out, (row for row, _ in zip(rows, counter, strict=False)))
    return next(counter)
