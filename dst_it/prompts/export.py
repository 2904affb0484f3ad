"""The examples that `dst-it examples` writes for other trainers."""

import itertools
from collections.abc import Iterable, Iterator

from dst_it.corpus import Corpus
from dst_it.files import PathLike, require_unused, write_jsonl
from dst_it.prompts.examples import Example, InstructionExamples, ordered_examples
from dst_it.prompts.formats import Format
from dst_it.prompts.slots import SlotSampler


def examples_to_export(
    corpus: Corpus,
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
    dialogues = source.dialogues(split, limit=limit)
    examples = InstructionExamples(dialogues, source.schema, sampler or SlotSampler(), slot_draw, seed)
    for epoch in range(epochs):
        yield from examples.epoch(epoch)


def write_examples(out: PathLike, examples: Iterable[Example], format: Format, chat: bool = False) -> int:
    """Returns the number of rows."""
    require_unused(out)
    counter = itertools.count()
    rows = (row for example in examples for row in example.rows(format, chat))
    write_jsonl(out, (row for row, _ in zip(rows, counter, strict=False)))
    return next(counter)
