"""Dialogues, schemas, and the readers that make them from source files."""

from dst_it.corpus.chats import Chats, load_chats
from dst_it.corpus.dialogue import DONTCARE, Dialogue, Slots, State, Turn, sample
from dst_it.corpus.domain import Domain, Slot
from dst_it.corpus.generated.prepare import prepare_generated
from dst_it.corpus.own.chats import prepare_chats
from dst_it.corpus.own.dialogues import prepare_dialogues, read_dialogues, read_each_dialogue
from dst_it.corpus.prepared import DEMO, SPLITS, Corpus, load_corpus
from dst_it.corpus.public.msc import prepare_msc
from dst_it.corpus.public.multiwoz import prepare_multiwoz
from dst_it.corpus.public.seal_tools import prepare_seal_tools
from dst_it.corpus.public.sgd import prepare_sgd
from dst_it.corpus.public.topical_chat import prepare_topical_chat
from dst_it.corpus.schema import Schema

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
    "read_each_dialogue",
    "sample",
]
