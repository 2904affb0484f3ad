"""Intervals from resampling whole dialogues, since the turns of one dialogue are right or wrong together."""

from collections.abc import Iterable

import numpy as np

RESAMPLES = 2000


def interval(turns: Iterable[tuple[str, str, float]]) -> list[float]:
    """The 95% interval, in percent, of the mean over domains of each domain's mean over (dialogue, domain, value)."""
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
    return [round(100 * float(bound), 4) for bound in np.quantile(means, [0.025, 0.975])]
