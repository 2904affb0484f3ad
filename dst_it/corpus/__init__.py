"""Dialogues, schemas, and the readers that make them from source files."""

from dst_it.corpus.dialogue import DONTCARE, Dialogue, Slots, State, Turn, sample
from dst_it.corpus.multiwoz import prepare_multiwoz
from dst_it.corpus.own import prepare_dialogues, read_dialogues
from dst_it.corpus.prepared import DEMO, SPLITS, Corpus, load_corpus
from dst_it.corpus.schema import Domain, Schema, Slot

__all__ = [
    "DEMO",
    "DONTCARE",
    "SPLITS",
    "Corpus",
    "Dialogue",
    "Domain",
    "Schema",
    "Slot",
    "Slots",
    "State",
    "Turn",
    "load_corpus",
    "prepare_dialogues",
    "prepare_multiwoz",
    "read_dialogues",
    "sample",
]
