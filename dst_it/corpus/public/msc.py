"""Multi-Session Chat (Xu, Szlam and Weston): sessions 2 to 4, each with all earlier ones as history."""

import re
from pathlib import Path, PurePosixPath
from typing import Any

from dst_it.corpus.archives import by_folder_and_stem, source_texts, texts_checksum
from dst_it.corpus.chats import Chats, Conversation, Utterance, tidied, write_chats
from dst_it.corpus.public.download import Archive, fetch
from dst_it.errors import UserError
from dst_it.files import PathLike, json_records

_NAME = "msc_v0.1.tar.gz"
_SHA256 = "e640e37cf4317cd09fc02a4cd57ef130a185f23635f4003b0cee341ffcb45e60"
MIRRORS = [
    Archive(_NAME, f"https://parl.ai/downloads/msc/{_NAME}", _SHA256),
    Archive(_NAME, f"https://dl.fbaipublicfiles.com/parlai/msc/{_NAME}", _SHA256),
]
_SPLITS = {"valid": "validation", "test": "test"}


def prepare_msc(out: PathLike, source: PathLike | None = None) -> Chats:
    source = Path(source) if source else fetch(*MIRRORS)
    if not (texts := source_texts(source, _is_wanted)):
        raise UserError(f"{source}: has no session_2, 3 or 4 with a valid.txt or test.txt; pass {_NAME}.")
    splits: dict[str, list[Conversation]] = {}
    for (session, split), path in by_folder_and_stem(texts).items():
        for place, record in json_records(texts[path], path):
            try:
                splits.setdefault(_SPLITS[split], []).append(_conversation(record, session))
            except (KeyError, TypeError, ValueError, AttributeError):
                raise UserError(f"{place}: not a session as msc_dialogue has them; check the source.") from None
    return write_chats(out, splits, name="msc", source=source.resolve().name, checksum=texts_checksum(texts))


def _is_wanted(name: PurePosixPath) -> bool:
    """The archive's persona summaries have files of the same names."""
    is_session = re.fullmatch(r"session_[234]/(valid|test)\.txt", "/".join(name.parts[-2:]))
    return bool(is_session) and name.parent.parent.name != "msc_personasummary"


def _conversation(record: dict[str, Any], session: str) -> Conversation:
    # "personas" sums up the earlier sessions alone, so it gives no reply away.
    first, second = ("\n".join(lines) for lines in record["personas"])
    earlier = tuple(said for before in record["previous_dialogs"] for said in _session(before))
    return Conversation(str(record["metadata"]["initial_data_id"]), _session(record), earlier, (first, second), session)


def _session(record: dict[str, Any]) -> tuple[Utterance, ...]:
    """Speakers go by position: ids are missing from earlier sessions, and are sometimes a worker's number."""
    return tidied((index % 2, said["text"]) for index, said in enumerate(record["dialog"]))
