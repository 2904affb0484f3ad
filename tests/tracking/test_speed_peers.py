"""The peers of benchmarks/tracking_speed.py must do the same job as dst-it, or their speed means nothing."""

from pathlib import Path

import pytest
import torch

from dst_it import Tracker
from dst_it.models.loading import load_merged
from dst_it.models.source import find_model


@pytest.fixture(autouse=True)
def benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")


def test_generate_as_a_peer_reaches_the_states_of_the_tracker(changes_run, orders):
    from peer_generate import GeneratePeer

    ours, stock = (
        Tracker.from_pretrained(changes_run),
        load_merged(find_model(changes_run), "float32", torch.device("cpu")),
    )
    peer = Tracker(GeneratePeer(ours.backend.prompt_tokenizer, stock, batch_size=5))
    job = orders.dialogues("test", "coffee", 3), orders.schema.only("coffee")
    states = ours.track_batch(*job)
    assert any(state for dialogue in states for state in dialogue)
    assert peer.track_batch(*job) == states
