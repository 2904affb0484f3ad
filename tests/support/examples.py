"""Examples, with no run around them."""

from dst_it.corpus import Corpus
from dst_it.prompts import HeldOut, InstructionExamples, SlotSampler


def corpus_of(dialogues, schema):
    """In memory, with the dialogues as every split."""
    return Corpus("memory", schema, {"name": "memory", "asks_every_domain": False}, "", lambda _: dialogues)


def drawn_examples(corpus, format, held_out, sampler=None, **options):
    """A first epoch, in the corpus's order, with slots drawn for each turn."""
    sampler = sampler or SlotSampler(alpha=format.alpha)
    return InstructionExamples(corpus, format, sampler, HeldOut(held_out), slot_draw="turn", **options).epoch(0)
