"""Dialogues, schemas, and the readers that make them from source files."""

from dst_it.corpus.chats import Chats, load_chats
from dst_it.corpus.dialogue import DONTCARE, Dialogue, Slots, State, Turn, sample
from dst_it.corpus.generated.prepare import prepare_generated
from dst_it.corpus.msc import prepare_msc
from dst_it.corpus.multiwoz import prepare_multiwoz
from dst_it.corpus.own import prepare_dialogues, read_dialogues
from dst_it.corpus.own_chats import prepare_chats
from dst_it.corpus.prepared import DEMO, SPLITS, Corpus, load_corpus
from dst_it.corpus.schema import Domain, Schema, Slot
from dst_it.corpus.seal_tools import prepare_seal_tools
from dst_it.corpus.sgd import prepare_sgd
from dst_it.corpus.topical_chat import prepare_topical_chat

__all__ = [
    "DEMO",
    "DONTCARE",
    "SPLITS",
    "Chats",
    "Corpus",
    "Dialogue",
    "Domain",
    "Schema",
    "Slot",
    "Slots",
    "State",
    "Turn",
    "load_chats",
    "load_corpus",
    "prepare_chats",
    "prepare_dialogues",
    "prepare_generated",
    "prepare_msc",
    "prepare_multiwoz",
    "prepare_seal_tools",
    "prepare_sgd",
    "prepare_topical_chat",
    "read_dialogues",
    "sample",
]
