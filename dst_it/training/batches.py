"""Cuts a step into micro-batches that fit in memory, and shares them out among the processes."""

import bisect
import math
from collections.abc import Iterator, Sequence

from torch import Tensor

from dst_it import processes
from dst_it.models.padding import IGNORED, pad_batch
from dst_it.trees.trie import Encoded, Tree

_EVEN_ENOUGH = 0.95
"""The mean rank's tokens over the busiest one's."""


def tree_batches(trees: Sequence[Sequence[Encoded]], budget: int, ranks: int) -> list[list[Tree]]:
    """Each rank's micro-batches. A tree over `budget` is cut into parts, each with its own copy of the trunk."""
    parts = [part for sequences in trees for part in _parts(sequences, budget)]
    shares = processes.balanced(parts, len, ranks)
    if sum(map(len, parts)) / ranks < _EVEN_ENOUGH * _busiest(shares):
        shares = min(shares, _cut_evenly(parts, ranks), key=_busiest)
    return [_packed(share, budget) for share in shares]


def _busiest(shares: list[list[Tree]]) -> int:
    return max(sum(map(len, share)) for share in shares)


def _cut_evenly(parts: list[Tree], ranks: int) -> list[list[Tree]]:
    """Fill one rank after another, to the lowest level at which all fits. A rank that takes over copies the trunk."""

    def filled_to(level: int) -> list[list[list[Encoded]]]:
        shares: list[list[list[Encoded]]] = [[]]
        load = 0
        for part in parts:
            shares[-1].append([])
            for sequence, branch in zip(part.sequences, part.branches, strict=True):
                if load and load + branch.new > level:
                    shares.append([[]])
                    load = len(branch.path) - branch.new
                shares[-1][-1].append(sequence)
                load += branch.new
        return shares

    level = bisect.bisect_left(range(sum(map(len, parts))), True, key=lambda level: len(filled_to(level)) <= ranks)
    shares = [[Tree(piece) for piece in share if piece] for share in filled_to(level)]
    return shares + [[] for _ in range(ranks - len(shares))]


def _parts(sequences: Sequence[Encoded], budget: int) -> Iterator[Tree]:
    part = Tree()
    for sequence in sequences:
        growth = part.growth(sequence)
        # Once the trunk fills half the budget, a new part would be mostly another copy of it.
        trunk = len(sequence) - 1 - growth
        if len(part) and len(part) + growth > max(budget, 2 * trunk):
            yield part
            part = Tree()
        part.add(sequence)
    yield part


def _packed(parts: list[Tree], budget: int) -> list[Tree]:
    """Small trees merge, and then share even their instruction."""
    batches: list[Tree] = []
    for part in sorted(parts, key=len, reverse=True):
        if (host := next((batch for batch in batches if len(batch) + len(part) <= budget), None)) is None:
            batches.append(part)
        else:
            for sequence in part.sequences:
                host.add(sequence)
    return batches


def packed_batches(sequences: Sequence[Encoded], budget: int, ranks: int) -> list[list[list[Encoded]]]:
    """Each rank's micro-batches: as few as `budget` allows on average, and of about equal size."""

    def cut(share: list[Encoded]) -> list[list[Encoded]]:
        count = min(len(share), math.ceil(tokens_in(share) / budget))
        return processes.balanced(share, len, count) if share else []

    return [cut(share) for share in processes.balanced(sequences, len, ranks)]


def padded_batches(sequences: Sequence[Encoded], budget: int, ranks: int) -> list[list[list[Encoded]]]:
    """Each rank's micro-batches, of sequences so alike in length that padding is under a quarter of `budget`."""

    def cut(share: list[Encoded]) -> list[list[Encoded]]:
        batches: list[list[Encoded]] = []
        for sequence in sorted(share, key=len, reverse=True):
            joined = [*batches[-1], sequence] if batches else []
            size = len(joined) * len(joined[0]) if joined else 0
            if joined and size <= budget and size - sum(map(len, joined)) <= budget // 4:
                batches[-1] = joined
            else:
                batches.append([sequence])
        return batches

    return [cut(share) for share in processes.balanced(sequences, len, ranks)]


def padded_inputs(batch: Sequence[Encoded], seq2seq: bool) -> dict[str, Tensor]:
    if seq2seq:
        return pad_batch([each.prompt for each in batch], list(map(_labels, batch)))
    labels = [[IGNORED] * len(each.prompt) + _labels(each) for each in batch]
    return pad_batch([each.prompt + each.answer for each in batch], labels)


def _labels(sequence: Encoded) -> list[int]:
    return [IGNORED if place in sequence.read else token for place, token in enumerate(sequence.answer)]


def tokens_in(batch: Tree | Sequence[Encoded]) -> int:
    return len(batch) if isinstance(batch, Tree) else sum(map(len, batch))
