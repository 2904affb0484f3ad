"""Intervals from resampling whole dialogues, since the turns of one dialogue are right or wrong together."""

from collections.abc import Iterable

import numpy as np

RESAMPLES = 2000


def resampled(turns: Iterable[tuple[str, str, float]]) -> np.ndarray:
    """For each resample, the mean over domains of each domain's mean over (dialogue, domain, value).

    The same dialogues are always resampled alike, so two results can be compared draw by draw.
    """
    names, domains, values = zip(*turns, strict=True)
    rows, columns = np.unique(names, return_inverse=True)[1], np.unique(domains, return_inverse=True)[1]
    totals, counts = np.zeros((2, rows.max() + 1, columns.max() + 1))
    np.add.at(totals, (rows, columns), values)
    np.add.at(counts, (rows, columns), 1)
    rng, means = np.random.default_rng(0), []
    for _ in range(RESAMPLES):
        weights = np.bincount(rng.integers(len(totals), size=len(totals)), minlength=len(totals))
        total, count = weights @ totals, weights @ counts
        means.append((total[count > 0] / count[count > 0]).mean())
    return np.array(means)


def middle(draws: np.ndarray) -> list[float]:
    """The bounds of the middle 95%."""
    return np.quantile(draws, [0.025, 0.975]).tolist()


def interval(turns: Iterable[tuple[str, str, float]]) -> list[float]:
    """The 95% interval of that mean, in percent."""
    return [round(100 * bound, 4) for bound in middle(resampled(turns))]
