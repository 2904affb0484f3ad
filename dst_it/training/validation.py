"""Validation JGA on the source domains, with the model as it is in training."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import takewhile
from typing import Any

import torch

from dst_it import processes
from dst_it.corpus import Corpus
from dst_it.prompts import ordered_examples
from dst_it.scoring import judge
from dst_it.scoring.jga import average_jga
from dst_it.tracking import Tracker
from dst_it.tracking.evaluation import DialogueDomain, pairs_to_score, predict_share
from dst_it.trees.attention import why_no_trees


def validation_pairs(source: Corpus, limit: int) -> list[DialogueDomain]:
    return pairs_to_score(source, "validation", source.domains_in("validation"), limit)


def validation_jga(
    model: Any, tracker: Tracker, source: Corpus, limit: int, sharded: bool, stopping: Callable[[], bool]
) -> float | None:
    """None, on every process, if any of them was told to stop before its share was done."""
    pairs = validation_pairs(source, limit)
    if sharded and why_no_trees(model):
        # Padded batches are not kept in step from outside, so every process makes the same passes.
        rows = list(tracker.predict(example for pair in pairs for example in ordered_examples(*pair)))
    else:
        with _in_step_with_other_processes(model) if sharded else nullcontext():
            ours = takewhile(lambda _: not stopping(), predict_share(tracker, pairs, "A", "Validation"))
            rows = [row for dialogue in ours for row in dialogue]
        rows = processes.gather(rows)
    complete = len(rows) == sum(len(dialogue.turns) for dialogue, _ in pairs)
    return average_jga(judge(rows, source, "validation", limit)) if complete else None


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
