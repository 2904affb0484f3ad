"""What the release of format 1 stored still opens. That release's own code writes it, from git's history."""

import io
import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest
import torch
from support.runs import ROOT, finish, flags, largest_difference, python

from dst_it.corpus import load_corpus
from dst_it.files import read_json, write_json, write_jsonl

FORMAT_1 = "9bb27a6"
OPTIONS = {
    "format": "compact",
    "data": "data",
    "max_steps": 4,
    "save_steps": 2,
    "eval_strategy": "steps",
    "eval_steps": 2,
}
OPTIONS |= {"lora_r": 4, "skip_unchanged": 0.5, "off_topic": 0}
EVALUATION = ["--data", "data", "--domain", "coffee", "--test", "A", "--limit", "2", "--out"]
RUN_COMMANDS = """
import json, sys
from dst_it.cli import main
assert "dst_it.folders" not in sys.modules, "this is today's code"
for words in json.loads(sys.argv[1]):
    main(words)
"""


@pytest.fixture(scope="module")
def stored(taught, orders, tmp_path_factory):
    """A folder with a corpus, a run and an evaluation."""
    if not hasattr(torch.cpu, "get_capabilities"):
        pytest.skip(f"the code of {FORMAT_1} needs a newer torch")
    archive = subprocess.run(["git", "archive", FORMAT_1, "dst_it"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"git's history does not reach {FORMAT_1}")
    code, folder = tmp_path_factory.mktemp("released"), tmp_path_factory.mktemp("stored")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(code, filter="data")
    write_json(folder / "schema.json", orders.schema.to_json())
    write_jsonl(
        folder / "orders.jsonl",
        (d.to_json() for name in ("coffee", "pizza") for d in orders.dialogues("train", name, 16)),
    )
    commands = [
        [
            "prepare",
            "dialogues",
            "--source",
            "orders.jsonl",
            "--schema",
            "schema.json",
            "--held-back",
            "0.25",
            "--out",
            "data",
        ],
        ["train", *flags(taught(), "run", **OPTIONS)],
        ["eval", "run", *EVALUATION, "results"],
    ]
    finish(python("-c", RUN_COMMANDS, json.dumps(commands)), env={"PYTHONPATH": str(code)}, cwd=folder)
    return folder


@pytest.fixture(autouse=True)
def in_a_copy(stored, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(stored, tmp_path / "copy"))


def rows(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_its_corpus_has_every_dialogue_and_the_same_checksum():
    corpus = load_corpus("data")
    assert corpus.checksum == read_json("run/dst_it.json")["data_checksum"]
    assert [dialogue.to_json() for dialogue in corpus.split("train")] == rows("data/train.jsonl")


def test_its_run_predicts_what_it_did(cli):
    cli("eval", "run", *EVALUATION, "again")
    before, now = rows("results/test_A/predictions.jsonl"), rows("again/test_A/predictions.jsonl")
    assert [row["state"] for row in now] == [row["state"] for row in before] and any(row["state"] for row in now)
    assert [row["confidence"] for row in now] == [pytest.approx(row["confidence"], abs=2e-4) for row in before]


def test_its_results_are_kept_scored_and_reported(cli):
    before = Path("results/test_A/scores.json").read_bytes()
    assert "coffee" in cli("eval", "run", *EVALUATION, "results")
    assert Path("results/test_A/scores.json").read_bytes() == before
    scores = json.loads(cli("score", "results/test_A/predictions.jsonl", "--data", "data", "--limit", 2, "--json"))
    assert scores["average_jga"] == json.loads(before)["average_jga"]
    cli("report", "results", "--data", "data", "--out", "errors.html")
    assert "coffee" in Path("errors.html").read_text()


def test_its_finished_run_is_the_same_run_until_an_option_changes_and_it_merges(taught, cli, stored):
    cli("train", *flags(taught(), "run", **OPTIONS))
    assert Path("run/dst_it.json").read_bytes() == (stored / "run" / "dst_it.json").read_bytes()
    assert "peft_config.r was 4, is now 2" in cli.fails("train", *flags(taught(), "run", **OPTIONS | {"lora_r": 2}))
    assert "alpha was 0.4" in cli.fails("train", *flags(taught(), "run", **OPTIONS, alpha=0.1))
    cli("merge", "run", "--out", "merged")
    assert read_json("merged/dst_it.json")["held_out"] == "pizza"


def test_its_interrupted_run_continues_to_the_same_adapter(taught, cli, stored):
    Path("run/dst_it.json").unlink()
    shutil.rmtree("run/checkpoint-4")
    cli("train", *flags(taught(), "run", **OPTIONS))
    now, before = read_json("run/dst_it.json"), read_json(stored / "run" / "dst_it.json")
    assert now["resumed_from_step"] == 2
    assert all(now[key] == before[key] for key in ("examples", "tokens", "kept_step", "validation_jga"))
    assert largest_difference("run/checkpoint-4", stored / "run" / "checkpoint-4") < 1e-5
