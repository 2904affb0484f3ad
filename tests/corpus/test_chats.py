import gzip
import hashlib
import json
import runpy
import tarfile
from pathlib import Path

import pytest
from support.servers import serving

from dst_it import UserError
from dst_it.corpus import load_chats, load_corpus, prepare_chats, prepare_msc, prepare_topical_chat
from dst_it.corpus.chats import tidied
from dst_it.corpus.public import msc, topical_chat
from dst_it.corpus.public.download import Archive
from dst_it.files import write_json, write_jsonl

DATA_PREP = Path(__file__).parents[2] / "data_prep"


def said(utterances):
    return [(utterance.speaker, utterance.text) for utterance in utterances]


@pytest.fixture
def msc_folder(tmp_path):
    session = {
        "personas": [["I ski.", "I cook."], ["I run."]],
        "dialog": [{"text": " hi again. how's it going? ", "id": "50997"}, {"text": "fine", "id": "Speaker 1"}],
        "previous_dialogs": [{"dialog": [{"text": "one"}, {"text": "two"}, {"text": "three"}]}],
        "metadata": {"initial_data_id": "test_7"},
    }
    for name in ("session_2/test.txt", "session_2/train.txt", "session_5/test.txt"):
        write_jsonl(tmp_path / "msc" / "msc_dialogue" / name, [session])
    write_jsonl(tmp_path / "msc" / "msc_personasummary" / "session_2" / "test.txt", [{"dialog": []}])
    return tmp_path / "msc"


@pytest.fixture
def topical_folder(tmp_path):
    content = [{"agent": "agent_1", "message": "Cats?"}, {"agent": "agent_2", "message": "Dogs."}]
    sections = {"agent_1": {"FS1": {"shortened_wiki_lead_section": 1, "fun_facts": ["t3_abc"]}}}
    sections["agent_2"] = {"FS1": {"summarized_wiki_lead_section": 2, "fun_facts": []}}
    wiki = {"shortened_wiki_lead_section": {"On cats.": 1}, "summarized_wiki_lead_section": {"On dogs.": 2}}
    write_json(tmp_path / "tc/conversations/test_rare.json", {"t_1": {"content": content}})
    write_json(tmp_path / "tc/reading_sets/pre-build/test_rare.json", {"t_1": {"config": "A", **sections}})
    write_json(tmp_path / "tc/src/wiki/wiki.json", wiki)
    return tmp_path / "tc"


def test_the_real_corpora_have_the_published_numbers_of_pairs(real_data, tmp_path):
    topical = prepare_topical_chat(tmp_path / "topical", real_data / "topical_chat")
    sessions = prepare_msc(tmp_path / "msc", real_data / "msc")
    counts = [len(chats.pairs("test", rule)) for chats in (topical, sessions) for rule in ("all", "second")]
    assert counts == [22_452, 11_383, 10_861, 5_921]
    assert all(any(each.background) for chats in (topical, sessions) for each in chats.split("test"))
    assert {(each.part, len(each.earlier) > 20) for each in sessions.split("test")[::100]} == {
        ("session_2", False),
        ("session_3", True),
    }


def test_msc_takes_speakers_by_position_and_earlier_sessions_as_history(msc_folder, tmp_path):
    (pair,) = prepare_msc(tmp_path / "out", msc_folder).pairs("test")
    assert said(pair.context) == [(0, "One"), (1, "Two"), (0, "Three"), (0, "Hi again. How's it going?")]
    assert (said([pair.reply]), pair.conversation.background) == ([(1, "Fine")], ("I ski.\nI cook.", "I run."))


def test_topical_chat_reads_pre_build_sets_and_prefers_post_build_ones(topical_folder, tmp_path):
    assert prepare_topical_chat(tmp_path / "a", topical_folder).split("test")[0].background == ("On cats.", "On dogs.")
    built = {"agent_1": {"FS1": {"shortened_wiki_lead_section": "Cats.", "fun_facts": ["They purr."]}}, "agent_2": {}}
    built |= {"config": "A", "article": {"url": "u", "AS1": "News."}}
    write_json(topical_folder / "reading_sets/post-build/test_rare.json", {"t_1": built})
    background = prepare_topical_chat(tmp_path / "b", topical_folder).split("test")[0].background
    assert background == ("Cats.\nThey purr.\nNews.", "News.")


def file_checksums(folder, pattern, read):
    return {
        path.relative_to(folder).as_posix().removesuffix(".gz"): hashlib.sha256(read(path)).hexdigest()
        for path in folder.rglob(pattern)
    }


def test_topical_chat_downloads_just_the_files_that_are_read(real_data):
    checksums = file_checksums(real_data / "topical_chat", "*.json.gz", lambda path: gzip.decompress(path.read_bytes()))
    assert checksums == topical_chat.CHECKSUMS


def test_a_download_gives_what_the_unpacked_or_gzipped_files_give(
    msc_folder, topical_folder, tmp_path, cli, monkeypatch
):
    with tarfile.open(tmp_path / "msc.tar.gz", "w:gz") as tar:
        tar.add(msc_folder, "msc")
    digest = hashlib.sha256((tmp_path / "msc.tar.gz").read_bytes()).hexdigest()
    monkeypatch.setenv("DST_IT_CACHE", str(tmp_path / "cache"))

    def answer(method, path, *_):
        file = tmp_path / path[1:]
        return (200, file.read_bytes()) if file.is_file() else (404, b"")

    with serving(answer) as url:
        mirrors = [Archive("msc.tar.gz", f"{url}/{name}", digest) for name in ("gone", "msc.tar.gz")]
        monkeypatch.setattr(msc, "MIRRORS", mirrors)
        monkeypatch.setattr(topical_chat, "BASE_URL", f"{url}/tc")
        monkeypatch.setattr(topical_chat, "CHECKSUMS", {"src/wiki/wiki.json": "0" * 64})
        assert "--source" in cli.fails("prepare", "topical-chat", "--out", tmp_path / "damaged")
        monkeypatch.setattr(topical_chat, "CHECKSUMS", file_checksums(topical_folder, "*.json", Path.read_bytes))
        for name, folder in (("msc", msc_folder), ("topical-chat", topical_folder)):
            assert "1 test conversations (1 pairs)" in cli("prepare", name, "--out", tmp_path / f"{name}-1")
            for path in [path for path in folder.rglob("*") if path.is_file()]:
                path.with_name(f"{path.name.upper()}.gz").write_bytes(
                    gzip.compress(b"\xef\xbb\xbf" + path.read_bytes())
                )
                path.unlink()
            cli("prepare", name, "--source", folder, "--out", tmp_path / f"{name}-2")
            first, second = (load_chats(tmp_path / f"{name}-{number}") for number in (1, 2))
            assert (first.checksum, first.manifest["checksum"]) == (second.checksum, second.manifest["checksum"])


def test_a_wrong_source_is_named(msc_folder, topical_folder, tmp_path, cli):
    def fails(name, source):
        return cli.fails("prepare", name, "--source", source, "--out", tmp_path / "out")

    assert "has no session_2" in fails("msc", topical_folder)
    assert "has no conversations" in fails("topical-chat", msc_folder)
    assert "not a whole zip or tar" in fails("msc", topical_folder / "src/wiki/wiki.json")
    (msc_folder / "msc_dialogue/session_2/test.txt").write_text('\n{"dialog": []}')
    assert "test.txt, line 2: not a session" in fails("msc", msc_folder)
    (topical_folder / "src/wiki/wiki.json").unlink()
    assert "wiki.json" in fails("topical-chat", topical_folder) and not (tmp_path / "out").exists()


def test_the_data_prep_scripts_run(msc_folder, topical_folder, real_data, tmp_path, monkeypatch, capsys):
    examples = ["--held-out", "taxi", "--limit", "2", "--examples", str(tmp_path / "examples.jsonl")]
    for name, source, more, shown in (
        ("msc", msc_folder, [], "Person1: Hi again. How's it going?\nPerson2: Fine"),
        ("topical_chat", topical_folder, [], "Person1: Cats?\nPerson2: Dogs."),
        ("multiwoz", real_data / "multiwoz" / "MULTIWOZ2.1-rebuilt.zip", examples, " examples"),
    ):
        monkeypatch.setattr("sys.argv", [name, "--source", str(source), "--out", str(tmp_path / "out" / name), *more])
        runpy.run_path(str(DATA_PREP / f"{name}.py"), run_name="__main__")
        assert capsys.readouterr().out.endswith(shown + "\n")


def test_own_chats_join_runs_of_one_speaker_and_keep_the_opening_system_prompt(tmp_path):
    roles = ["System", "Assistant", "user", "user", "tool", "system", "assistant"]
    texts = ["Be brief.", "Hello!", "hi", "there", "42", "Say bye.", "bye"]
    messages = [{"Role": role, "content": text} for role, text in zip(roles, texts, strict=True)]
    (tmp_path / "mine.jsonl").write_text(f"\n{json.dumps({'messages': messages})}\r\n\n", "utf-8-sig")
    chats = prepare_chats(tmp_path / "out", tmp_path / "mine.jsonl")
    (chat,) = chats.split("test")
    assert (said(chat.utterances), chat.background) == ([(1, "Hello!"), (0, "hi there"), (1, "bye")], ("", "Be brief."))
    assert [pair.reply.text for pair in chats.pairs("test", "second")] == ["bye"]
    with pytest.raises(UserError, match="chats with no states"):
        load_corpus(tmp_path / "out")


def test_labelled_dialogues_without_a_schema_are_refused(tmp_path, cli):
    write_jsonl(tmp_path / "mine.jsonl", [{"turns": [{"user": "Large.", "state": {"size": "large"}}]}])
    assert "pass --schema" in cli.fails(
        "prepare", "dialogues", "--source", tmp_path / "mine.jsonl", "--out", tmp_path / "o"
    )


def test_a_smaller_sample_of_pairs_lies_inside_a_larger_one(chats):
    few, more = ({pair.id for pair in chats.pairs("test", limit=limit)} for limit in (5, 12))
    assert len(few) == 5 and few < more


def test_tidying_capitalises_sentences_and_nothing_else():
    assert said(tidied([(0, "  éclair!  i paid 3.50 at e.com? ok\n")])) == [(0, "Éclair! I paid 3.50 at e.com? Ok")]
