"""The committed zero-shot predictions, against the manual's figures."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "benchmarks" / "results" / "zero-shot"
DOMAINS = ["attraction", "hotel", "restaurant", "taxi", "train"]


def test_the_predictions_score_what_the_manual_says(multiwoz, cli, tmp_path):
    (tmp_path / "all.jsonl.gz").write_bytes(b"".join((RESULTS / f"{name}.jsonl.gz").read_bytes() for name in DOMAINS))
    scores = json.loads(cli("score", tmp_path / "all.jsonl.gz", "--data", multiwoz.location, "--json"))
    figures = [*(scores["domains"][name]["jga"] for name in DOMAINS), scores["average_jga"]]
    row = " | ".join(f"**{figure:.2f}**" for figure in figures)
    assert row in (ROOT / "docs" / "results.md").read_text()
    assert f"**{scores['average_jga']:.2f}** | {scores['average_empty_floor']:.2f}" in (ROOT / "README.md").read_text()
