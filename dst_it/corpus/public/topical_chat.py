"""Topical-Chat (Gopalakrishnan et al.): frequent and rare conversations together, with what each speaker read."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from dst_it.corpus.archives import by_folder_and_stem, source_texts, texts_checksum
from dst_it.corpus.chats import Chats, Conversation, tidied, write_chats
from dst_it.corpus.own.plain import plain_text
from dst_it.corpus.public.download import fetch_files
from dst_it.errors import UserError
from dst_it.files import PathLike, parse_json

log = logging.getLogger(__name__)

BASE_URL = "https://raw.githubusercontent.com/alexa/Topical-Chat/7c939229cbcf6f55f6977b341a5a2f2fe982d53f"
CHECKSUMS = {
    "conversations/test_freq.json": "3c65693d59e40a1fb58ead35dcfe85fbcc88ea93a4d74557df620996f72c8f08",
    "conversations/test_rare.json": "4f21a18be16e310840280678e7bb4646852573b239b69183ddf8898f40119567",
    "conversations/valid_freq.json": "d14e8bde94fa5556d4aad8fd3fb666df674e4fef8b4193c8c3c06c72822a366b",
    "conversations/valid_rare.json": "b0f3c59584ea4ed61e368dc94feade6ba499a207a6437573b028d1f3ff918714",
    "reading_sets/pre-build/test_freq.json": "9fca4e9f4bebf26ffb2231d2de0614dd2e2026912f9dd4478b6f7a59c08e19ac",
    "reading_sets/pre-build/test_rare.json": "1c7ce89668cd23ee105871edfadcfce6a2d1940f1ded6cab44b3561ead84b842",
    "reading_sets/pre-build/valid_freq.json": "64eddf122c1ce8006b7f9bb7355a2c2fefe20b8458bdb6ee6c4fa970b3b6ad95",
    "reading_sets/pre-build/valid_rare.json": "cfcde139c57f2181ef2ed633d05be6cb70117281cbf49dd9bafb07f9e29941fa",
    "src/wiki/wiki.json": "497122dbce37f5e5e15b7f5da54532a0c612f8d954858f48221a84c8b4540f91",
}
_AGENTS = ("agent_1", "agent_2")
_WIKI = ("wiki", "wiki")
_SPLITS = {"valid": "validation", "test": "test"}


def prepare_topical_chat(out: PathLike, source: PathLike | None = None) -> Chats:
    """Post-build reading sets are used where the source has them. Pre-build ones lack the fun facts and the article."""
    source = Path(source) if source else fetch_files("topical-chat-7c93922", BASE_URL, CHECKSUMS)
    texts = source_texts(source, _is_wanted)
    files = by_folder_and_stem(texts)
    if not (names := [name for folder, name in files if folder == "conversations"]):
        raise UserError(f"{source}: has no conversations/test_freq.json or the like; pass a copy of Topical-Chat.")
    builds = {name: next((b for b in ("post-build", "pre-build") if (b, name) in files), "none") for name in names}
    if "pre-build" in builds.values() and _WIKI not in files:
        raise UserError(f"{source}: its pre-build reading sets need src/wiki/wiki.json; pass the whole repository.")
    parsed = {key: parse_json(texts[path], path) for key, path in files.items()}
    splits: dict[str, list[Conversation]] = {}
    for name, build in builds.items():
        path, readings = files["conversations", name], parsed.get((build, name))
        if build == "none":
            log.warning("%s: has no reading sets, so its speakers get no background.", path)
        try:
            wiki = {number: text for section in parsed.get(_WIKI, {}).values() for text, number in section.items()}
            splits.setdefault(_SPLITS[name.partition("_")[0]], []).extend(
                _conversation(key, record, readings[key] if readings else {}, wiki)
                for key, record in parsed["conversations", name].items()
            )
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise UserError(
                f"{path}: it or its reading sets are not as Topical-Chat has them ({error!r:.80}); check the source."
            ) from None
    described = {"name": "topical-chat", "source": source.resolve().name, "checksum": texts_checksum(texts)}
    return write_chats(out, splits, **described, reading_sets=builds)


def _is_wanted(name: PurePosixPath) -> object:
    pattern = r"(conversations|pre-build|post-build)/(valid|test)_(freq|rare)\.json|wiki/wiki\.json"
    return re.fullmatch(pattern, "/".join(name.parts[-2:]))


def _conversation(key: str, record: dict[str, Any], reading: dict[str, Any], wiki: dict[int, str]) -> Conversation:
    utterances = tidied((_AGENTS.index(said["agent"]), said["message"]) for said in record["content"])
    first, second = (plain_text("\n".join(_facts(reading, agent, wiki))) for agent in _AGENTS)
    return Conversation(key, utterances, background=(first, second))


def _facts(reading: dict[str, Any], agent: str, wiki: dict[int, str]) -> Iterator[str]:
    for section in reading.get(agent, {}).values():
        lead = section.get("shortened_wiki_lead_section", section.get("summarized_wiki_lead_section", ""))
        yield wiki[lead] if isinstance(lead, int) else lead
        # Before the build, a fun fact is only the id of a Reddit post.
        yield from (fact for fact in section.get("fun_facts", ()) if not re.fullmatch(r"t3_\w+", fact))
    if reading.get("config") != "C":  # Its speakers were shown no article.
        yield from (text for key, text in reading.get("article", {}).items() if key.startswith("AS"))
