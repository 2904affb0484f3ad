"""A user's own chats, as messages with no labels."""

import itertools
import logging

from dst_it.corpus.chats import CHAT_SPLITS, Chats, Conversation, Utterance, write_chats
from dst_it.corpus.dialogue import MAX_TURNS
from dst_it.corpus.own.entries import WrittenDialogue
from dst_it.corpus.own.messages import AGENT, PROMPT, spoken
from dst_it.corpus.own.sources import Source, source_fields, source_name, stated_splits, written_dialogues
from dst_it.corpus.splits import check_held_back, hold_back
from dst_it.errors import UserError
from dst_it.files import PathLike, suffix

log = logging.getLogger(__name__)


def prepare_chats(
    out: PathLike, source: Source, held_back: float = 0.1, seed: int = 42, encoding: str | None = None
) -> Chats:
    """Write chats that have no labels as a prepared corpus.

    Args:
        out: The folder to write.
        source: A file of JSON or JSON Lines, a `datasets.Dataset`, a `DatasetDict`, or any iterable of records.
        held_back: The share of chats for validation, where templates are searched. The rest are for test.
            A source that has a test split keeps its own splits.
        seed: Decides which chats are held back.
        encoding: A file's encoding, if it is not UTF-8 or UTF-16.

    Returns:
        The chats, as `load_chats(out)` gives them.
    """
    check_held_back(held_back)
    name = source_name(source)
    if suffix(name) in (".csv", ".tsv", ".xlsx", ".xlsm"):
        raise UserError(f"{name}: a table of labelled dialogues needs --schema; chats without labels are JSON Lines.")
    chats, places_and_splits = [], []
    for written in written_dialogues(source, encoding):
        if isinstance(written, UserError):
            raise written
        chat = _chat(written)
        if len(chat.utterances) > 1:
            chats.append(chat)
            places_and_splits.append((written.place, written.split))
    if not chats:
        raise UserError(f"{name}: no chat has a reply; each needs a message from the user and from the assistant.")
    stated = stated_splits(places_and_splits)
    if stated and "test" in stated:
        splits = {split: [c for c, own in zip(chats, stated, strict=True) if own == split] for split in CHAT_SPLITS}
        if "train" in stated:
            log.warning("%s: its train split is left out, since nothing is trained on chats.", name)
    else:
        splits = hold_back(chats, lambda chat: chat.utterances, held_back, seed, held=["validation"], rest="test")
    return write_chats(out, splits, name="chats", **source_fields(source, chats))


def _chat(written: WrittenDialogue) -> Conversation:
    """The assistant is the second speaker whoever opens, and a system prompt is its background."""
    messages = [message for message in spoken(written.entries) if message.text]
    if any(message.state for message in messages):
        raise UserError(f"{written.place}: has states; to keep them, pass --schema.")
    runs = itertools.groupby((m for m in messages if m.role != PROMPT), lambda message: int(message.role == AGENT))
    utterances = tuple(Utterance(speaker, " ".join(message.text for message in run)) for speaker, run in runs)
    if len(utterances) > 2 * MAX_TURNS:
        raise UserError(f"{written.place}: is over the limit of {MAX_TURNS:,} turns; split the chat.")
    # A system prompt in the middle of a chat was written after the replies above it, and may give them away.
    opening = itertools.takewhile(lambda message: message.role == PROMPT, messages)
    return Conversation(written.id, utterances, background=("", "\n".join(message.text for message in opening)))
