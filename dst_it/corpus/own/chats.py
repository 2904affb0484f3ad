"""A user's own chats, as messages with no labels."""

import itertools
from collections import Counter
from pathlib import Path
from typing import Any

from dst_it.corpus.chats import Chats, Conversation, Utterance, write_chats
from dst_it.corpus.dialogue import MAX_TURNS, sample
from dst_it.corpus.own.dialogues import json_dialogues
from dst_it.corpus.own.messages import AGENT, PROMPT, entries_of, spoken
from dst_it.errors import UserError
from dst_it.files import PathLike, checksum, json_records, read_text, suffix


def prepare_chats(out: PathLike, source: PathLike, held_back: float = 0.1, seed: int = 42) -> Chats:
    """`held_back` of the chats go in validation, for template search, and the rest in test."""
    if not 0 <= held_back <= 0.5:
        raise UserError(f"--held-back is a share from 0 to 0.5, not {held_back}.")
    if suffix(source) in (".csv", ".tsv", ".xlsx"):
        raise UserError(f"{source}: a table of labelled dialogues needs --schema; chats without labels are JSON Lines.")
    chats = [
        _chat(name, record, place)
        for name, place, record in json_dialogues(
            json_records(read_text(source), source, parse_int=str, parse_float=str)
        )
    ]
    if repeated := [name for name, count in Counter(chat.id for chat in chats).items() if count > 1]:
        raise UserError(f'{source}: the id "{repeated[0]}" is used twice; give each chat its own.')
    if not (chats := [chat for chat in chats if len(chat.utterances) > 1]):
        raise UserError(f"{source}: no chat has a reply; each needs a message from the user and from the assistant.")
    # Word-for-word copies stay on one side.
    firsts = {chat.utterances: chat for chat in reversed(chats)}.values()
    size = max(round(held_back * len(firsts)), 1 if held_back and len(firsts) > 2 else 0)
    held = {chat.utterances for chat in sample(firsts, size, seed)}
    splits = {name: [c for c in chats if (c.utterances in held) == (name != "test")] for name in ("validation", "test")}
    return write_chats(out, splits, name="chats", source=Path(source).name, checksum=checksum(source))


def _chat(name: str, record: Any, place: str) -> Conversation:
    """The assistant is the second speaker whoever opens, and a system prompt is its background."""
    messages = [message for message in spoken(entries_of(record, place), prompts=True) if message.text]
    if any(message.state for message in messages):
        raise UserError(f"{place}: has states; to keep them, pass --schema.")
    runs = itertools.groupby((m for m in messages if m.role != PROMPT), lambda message: int(message.role == AGENT))
    utterances = tuple(Utterance(speaker, " ".join(message.text for message in run)) for speaker, run in runs)
    if len(utterances) > 2 * MAX_TURNS:
        raise UserError(f"{place}: is over the limit of {MAX_TURNS:,} turns; split the chat.")
    # A system prompt in the middle of a chat was written after the replies above it, and may give them away.
    opening = itertools.takewhile(lambda message: message.role == PROMPT, messages)
    return Conversation(name, utterances, background=("", "\n".join(message.text for message in opening)))
