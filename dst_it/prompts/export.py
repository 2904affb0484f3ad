"""The examples that `dst-it examples` writes for other trainers."""

from collections.abc import Iterator

from dst_it.corpus import Corpus
from dst_it.prompts.examples import Example, InstructionExamples, ordered_examples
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
