"""The committed zero-shot predictions, against the manual's figures and the config that made them."""

import json
from pathlib import Path

import pytest

from dst_it.corpus.overlap import topic
from dst_it.files import read_json
from dst_it.settings import read_yaml

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "benchmarks" / "results" / "zero-shot"
DOMAINS = ["attraction", "hotel", "restaurant", "taxi", "train"]


def test_the_predictions_score_what_the_manual_says(multiwoz, cli, tmp_path):
    (tmp_path / "all.jsonl.gz").write_bytes(b"".join((RESULTS / f"{name}.jsonl.gz").read_bytes() for name in DOMAINS))
    scores = json.loads(cli("score", tmp_path / "all.jsonl.gz", "--data", multiwoz.location, "--json"))
    figures = [*(scores["domains"][name]["jga"] for name in DOMAINS), scores["average_jga"]]
    row = " | ".join(f"**{figure:.2f}**" for figure in figures)
    assert row in (ROOT / "README.md").read_text() and row in (ROOT / "docs" / "results.md").read_text()


@pytest.mark.parametrize("domain", DOMAINS)
def test_no_stage_of_a_run_saw_its_domains_topic_and_each_had_the_configs_budget(domain):
    record = read_json(RESULTS / f"{domain}.json")
    config = read_yaml(ROOT / "recipes" / "configs" / "zero-shot.yaml")
    seen = set(map(topic, record["trained_domains"]))
    assert record["held_out"] == domain and seen & set(DOMAINS) == set(DOMAINS) - {domain}
    assert (record["format"]["name"], record["steps"]) == ("changes", int(config["max_steps"]))
