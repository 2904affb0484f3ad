"""Intervals from resampling whole dialogues, since the turns of one dialogue are right or wrong together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

RESAMPLES = 2000
_BLOCK_CELLS = 2**16
"""Resamples are drawn in blocks of about this many weights, which bounds the memory."""


def resampled(turns: Iterable[tuple[str, str, float]]) -> np.ndarray:
    """Resample dialogues. The same dialogues are always drawn alike, so two results can be compared draw by draw.

    Args:
        turns: The (dialogue, domain, value) of each turn.

    Returns:
        For each resample, the mean over domains of each domain's mean value.
    """
    totals: defaultdict[tuple[str, str], float] = defaultdict(float)
    counts: Counter[tuple[str, str]] = Counter()
    for dialogue, domain, value in turns:
        totals[domain, dialogue] += value
        counts[domain, dialogue] += 1
    # Only the pairs that occur are kept, since a table of dialogues by domains would grow with their product.
    pairs = sorted(totals)
    numbers = {name: number for number, name in enumerate(sorted({dialogue for _, dialogue in pairs}))}
    pair_dialogues = np.array([numbers[dialogue] for _, dialogue in pairs])
    pair_totals, pair_counts = (np.array([sums[pair] for pair in pairs], float) for sums in (totals, counts))
    domain_starts = np.unique([domain for domain, _ in pairs], return_index=True)[1]
    means = []
    for weights in _weights(len(numbers), max(1, _BLOCK_CELLS // len(pairs))):
        pair_weights = weights.take(pair_dialogues, axis=1)
        total = np.add.reduceat(pair_weights * pair_totals, domain_starts, axis=1)
        count = np.add.reduceat(pair_weights * pair_counts, domain_starts, axis=1)
        means.append((total / np.maximum(count, 1)).sum(axis=1) / (count > 0).sum(axis=1))
    return np.concatenate(means)


def _weights(dialogues: int, block_size: int) -> Iterator[np.ndarray]:
    """Blocks of resamples. A row says how often each dialogue was drawn."""
    rng = np.random.default_rng(0)
    for done in range(0, RESAMPLES, block_size):
        rows = min(block_size, RESAMPLES - done)
        cells = rng.integers(dialogues, size=(rows, dialogues)) + dialogues * np.arange(rows)[:, None]
        yield np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(float)


def middle(draws: np.ndarray) -> list[float]:
    """The bounds of the middle 95% of `draws`."""
    return np.quantile(draws, [0.025, 0.975]).tolist()


def interval(turns: Iterable[tuple[str, str, float]]) -> list[float]:
    """The 95% interval of the mean that `resampled` takes.

    Args:
        turns: The (dialogue, domain, value) of each turn, with values as shares of 1.

    Returns:
        The lower and the upper bound, in percent.
    """
    return [round(100 * bound, 4) for bound in middle(resampled(turns))]
