"""The committed predictions, against the manual's figures."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "benchmarks" / "results"
MANUAL = (ROOT / "docs" / "results.md").read_text()
DOMAINS = ["attraction", "hotel", "restaurant", "taxi", "train"]


def test_the_zero_shot_predictions_score_what_the_manual_says(multiwoz, cli, tmp_path):
    files = [RESULTS / "zero-shot" / f"{name}.jsonl.gz" for name in DOMAINS]
    (tmp_path / "all.jsonl.gz").write_bytes(b"".join(file.read_bytes() for file in files))
    scores = json.loads(cli("score", tmp_path / "all.jsonl.gz", "--data", multiwoz.location, "--json"))
    figures = [*(scores["domains"][name]["jga"] for name in DOMAINS), scores["average_jga"]]
    row = " | ".join(f"**{figure:.2f}**" for figure in figures)
    assert row in MANUAL
    assert f"**{scores['average_jga']:.2f}** | {scores['average_empty_floor']:.2f}" in (ROOT / "README.md").read_text()


@pytest.mark.parametrize("view", ["recent-1", "recent-5", "semantic-5", "full"])
def test_each_views_predictions_score_what_the_manual_says(view, multiwoz, cli):
    file = RESULTS / "uid-changes" / "replies" / "builtin" / f"{view}.jsonl.gz"
    scores = json.loads(cli("score", file, "--data", multiwoz.location, "--limit", 40, "--json"))
    section = MANUAL.partition("## What history buys in tracking")[2]
    row = next(line for line in section.splitlines() if line.startswith(f"| `{view}` |"))
    assert f"{scores['average_jga']:.2f}" in row.split("|")[4]
