"""Validation JGA on the source domains, with the model as it is in training."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import torch

from dst_it.corpus import Corpus
from dst_it.models import processes
from dst_it.models.encoder import Encoder
from dst_it.scoring import judge
from dst_it.scoring.jga import average_jga
from dst_it.tracking import Tracker
from dst_it.tracking.evaluation import pairs_to_score, predict_share
from dst_it.tracking.local import LocalBackend


def validation_jga(model: Any, encoder: Encoder, source: Corpus, limit: int, sharded: bool = False) -> float:
    pairs = pairs_to_score(source, "validation", source.domains_in("validation"), limit)
    tracker = Tracker(LocalBackend(model.eval(), encoder))
    with _in_step_with_other_processes(model) if sharded else nullcontext():
        ours = [row for rows in predict_share(tracker, pairs, "A", "Validation") for row in rows]
    return average_jga(judge(processes.gather(ours), source, "validation", limit))


@contextmanager
def _in_step_with_other_processes(model: Any) -> Iterator[None]:
    """A sharded model's pass needs every process, so one that has finished keeps the others company."""

    def anyone_busy(busy: bool) -> bool:
        return any(processes.gather([busy]))

    def announce(*_: Any) -> None:
        anyone_busy(True)

    hook = model.register_forward_pre_hook(announce, prepend=True)
    try:
        yield
    finally:
        hook.remove()
    while anyone_busy(False):
        with torch.no_grad():
            model(input_ids=torch.zeros((1, 1), dtype=torch.long, device=model.device), use_cache=False)
