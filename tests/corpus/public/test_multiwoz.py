import gzip
import hashlib
import json
import subprocess
import sys
import tarfile
import zipfile

import pytest
from support.servers import serving

from dst_it.corpus import load_corpus, prepare_multiwoz
from dst_it.corpus.public.download import Archive
from dst_it.corpus.public.multiwoz import ARCHIVES


def record(*exchanges, goal=("hotel",)):
    log = []
    for user, system, semi, book in exchanges:
        metadata = {"hotel": {"semi": semi, "book": {"booked": [{"name": "x"}], **book}}}
        metadata["police"] = {"semi": {"name": "parkside"}, "book": {"booked": []}}
        log += [{"text": user, "metadata": {}}, {"text": system, "metadata": metadata}]
    return {"goal": {"taxi": {}, "message": ["..."], **{name: {"info": {}} for name in goal}}, "log": log}


DATA = {
    "A.json": record(
        ("A cheap Hotel, please.", "Where?", {"pricerange": "cheap", "area": "not mentioned"}, {"day": ""}),
        ("Anywhere, on Monday.", "Done.", {"pricerange": "Cheap", "area": "do not care"}, {"day": "monday"}),
    ),
    "B.json": record(("Hello", "Hi", {"name": "none"}, {}), goal=("police",)),
    "C.json": record(("Hello", "Hi", {}, {})),
}


@pytest.fixture
def archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "MULTIWOZ2.4.zip", "w") as zipped:
        zipped.writestr("MULTIWOZ2.4/data.json", json.dumps(DATA))
        zipped.writestr("MULTIWOZ2.4/valListFile.txt", "C.json\r\n")
        zipped.writestr("MULTIWOZ2.4/testListFile.json", "A.json\n\n")
        zipped.writestr("__MACOSX/MULTIWOZ2.4/._data.json", b"\0\5\26\7")
    return tmp_path / "MULTIWOZ2.4.zip"


def test_a_turn_takes_its_state_from_the_next_system_turn_and_keeps_its_text(archive, tmp_path):
    corpus = prepare_multiwoz(tmp_path / "out", archive)
    assert json.loads((tmp_path / "out" / "test.jsonl").read_text()) == {
        "id": "A",
        "domains": ["hotel"],
        "turns": [
            {"system": "", "user": "A cheap Hotel, please.", "state": {"hotel": {"pricerange": "cheap"}}},
            {
                "system": "Where?",
                "user": "Anywhere, on Monday.",
                "state": {"hotel": {"pricerange": "cheap", "area": "dontcare", "book day": "monday"}},
            },
        ],
    }
    assert corpus.manifest["counts"] == {"train": 1, "validation": 1, "test": 1}
    assert corpus.manifest["version"] == "2.4"
    assert corpus.manifest["checksum"] == hashlib.sha256(archive.read_bytes()).hexdigest()


@pytest.mark.parametrize("inside", ["", "MULTIWOZ2.4", "MULTIWOZ2.4/data.json"])
def test_an_unpacked_archive_gives_the_same_corpus(archive, tmp_path, inside):
    zipfile.ZipFile(archive).extractall(tmp_path / "unpacked")
    unpacked = prepare_multiwoz(tmp_path / "a", tmp_path / "unpacked" / inside)
    assert unpacked.checksum == prepare_multiwoz(tmp_path / "b", archive).checksum


def test_a_tar_gives_the_same_corpus_as_a_zip(archive, tmp_path):
    zipfile.ZipFile(archive).extractall(tmp_path / "unpacked")
    with tarfile.open(tmp_path / "copy.tar.gz", "w:gz") as tar:
        tar.add(tmp_path / "unpacked", "")
    from_tar = prepare_multiwoz(tmp_path / "a", tmp_path / "copy.tar.gz")
    assert from_tar.checksum == prepare_multiwoz(tmp_path / "b", archive).checksum


@pytest.mark.parametrize(
    ("name", "split"),
    [("latest_dials", "train"), ("evaluated_dials", "train"), ("dev_dials", "validation"), ("My-Test_dials", "test")],
)
def test_only_a_whole_word_of_a_files_name_gives_its_split(tmp_path, name, split):
    (tmp_path / f"{name}.json").write_text(json.dumps(DATA))
    assert len(prepare_multiwoz(tmp_path / "out", tmp_path / f"{name}.json").split(split)) == 3


def test_a_damaged_dialogue_is_named_with_what_it_lacks(tmp_path, cli):
    (tmp_path / "data.json").write_text(json.dumps(DATA | {"D.json": {"log": []}}))
    message = cli.fails("prepare", "multiwoz", "--source", tmp_path / "data.json", "--out", tmp_path / "out")
    assert "data.json, dialogue 4: lacks the field 'goal'" in message


def test_bad_sources_each_give_one_message_and_write_nothing(archive, tmp_path, cli):
    (tmp_path / "cut.zip").write_bytes(archive.read_bytes()[:200])
    (tmp_path / "wrong.json").write_text('[{"title": "a list of films"}]')
    (tmp_path / "notes.txt").write_text("shopping")
    causes = {
        "cut.zip": "not a whole zip",
        "wrong.json": "not MultiWOZ",
        "notes.txt": "not valid JSON",
        "gone.zip": "no such file",
    }
    for name, cause in causes.items():
        message = cli.fails("prepare", "multiwoz", "--source", tmp_path / name, "--out", tmp_path / "out")
        assert name in message and cause in message
    assert "2.4" in cli.fails("prepare", "multiwoz", "--source", archive, "--version", "2.1", "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_used_folder_is_left_alone_unless_it_holds_this_very_corpus(archive, tmp_path, cli):
    (tmp_path / "used").mkdir()
    (tmp_path / "used" / "notes.txt").write_text("mine")
    assert "already in use" in cli.fails("prepare", "multiwoz", "--source", archive, "--out", tmp_path / "used")
    assert [path.name for path in (tmp_path / "used").iterdir()] == ["notes.txt"]
    assert prepare_multiwoz(tmp_path / "out", archive).checksum == prepare_multiwoz(tmp_path / "out", archive).checksum
    assert not list(tmp_path.glob(".*"))


def test_a_download_is_verified_and_cached_and_a_failure_says_where_to_get_the_file(
    archive, tmp_path, cli, monkeypatch
):
    content, requests = archive.read_bytes(), []

    def answer(method, path, headers, body):
        requests.append(path)
        return {"/good": (200, content), "/cut": (200, content[:200])}.get(path, (404, b""))

    monkeypatch.setenv("DST_IT_CACHE", str(tmp_path / "cache"))
    with serving(answer) as url:
        bad = [
            Archive("a.zip", f"{url}/gone"),
            Archive("b.zip", f"{url}/cut"),
            Archive("c.zip", f"{url}/good", "0" * 64),
        ]
        monkeypatch.setitem(ARCHIVES, "2.4", bad)
        message = cli.fails("prepare", "multiwoz", "--version", "2.4", "--out", tmp_path / "one")
        assert "--source" in message and all(mirror.url in message for mirror in bad)
        assert not list((tmp_path / "cache").iterdir())

        good = Archive("d.zip", f"{url}/good", hashlib.sha256(content).hexdigest())
        monkeypatch.setitem(ARCHIVES, "2.4", [bad[0], good])
        cli("prepare", "multiwoz", "--version", "2.4", "--out", tmp_path / "one")
        requests.clear()
        assert "1 test" in cli("prepare", "multiwoz", "--version", "2.4", "--out", tmp_path / "two")
        assert not requests


def test_the_real_archive_has_the_published_counts(multiwoz):
    assert multiwoz.manifest["counts"] == {"train": 7904, "validation": 999, "test": 1000}
    found = {
        domain.name: (len(domain.slots), len(tested), sum(len(dialogue.turns) for dialogue in tested))
        for domain in multiwoz.schema.domains
        if (tested := multiwoz.dialogues("test", domain.name))
    }
    assert found == {
        "attraction": (3, 395, 3110),
        "hotel": (10, 394, 3204),
        "restaurant": (7, 437, 3359),
        "taxi": (4, 195, 1550),
        "train": (6, 494, 3804),
    }
    assert all(slot.description for domain in multiwoz.schema.domains for slot in domain.slots)


def test_the_other_real_shapes_are_read(real_data, multiwoz, tmp_path):
    samples = real_data / "multiwoz" / "samples"
    t5dst = prepare_multiwoz(tmp_path / "t5dst", samples / "t5dst-shape-test_dials.json.gz")
    assert [d.id for d in t5dst.dialogues("test", "taxi")] == [d.id for d in multiwoz.dialogues("test", "taxi")]
    assert t5dst.split("test")[0].turns[0].system == ""

    (trade,) = prepare_multiwoz(tmp_path / "trade", samples / "trade-shape.json.gz").split("train")
    assert trade.turns[1].state == {"train": {"departure": "cambridge", "destination": "leicester"}}

    raw = json.loads(gzip.decompress((samples / "2.1-untokenised.json.gz").read_bytes()))
    first = prepare_multiwoz(tmp_path / "raw", samples / "2.1-untokenised.json.gz").split("train")[0]
    assert first.turns[1].system == raw[f"{first.id}.json"]["log"][1]["text"]


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_preparing_the_full_archive_takes_under_2_gb(real_data, tmp_path):
    code = "import sys; from dst_it.cli import main; main(sys.argv[1:]); print(open('/proc/self/status').read())"
    source = real_data / "multiwoz" / "MULTIWOZ2.1-rebuilt.zip"
    words = [sys.executable, "-c", code, "prepare", "multiwoz", "--source", source, "--out", tmp_path]
    status = subprocess.run(words, capture_output=True, text=True, check=True).stdout
    assert int(status.split("VmHWM:")[1].split()[0]) * 1024 < 2e9
    assert len(load_corpus(tmp_path).split("test")) == 1000
