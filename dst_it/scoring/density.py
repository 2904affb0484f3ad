"""Usable information density (UID): quality for each token."""

from typing import TypeVar

import numpy as np

from dst_it.errors import UserError

N = TypeVar("N", float, np.ndarray)


def uid(metric: N, length: N, a: float = 1) -> N:
    """Usable information density, on the frugal prompting paper's scale.

    Args:
        metric: The quality, from 0 to 1.
        length: The mean tokens of a prompt and its output together.
        a: How much quality counts against length; the metric is raised to this power.

    Returns:
        The density; an array, if it was given arrays.
    """
    if not np.all((np.asarray(metric) >= 0) & (np.asarray(metric) <= 1)):
        raise UserError(f"UID takes a metric from 0 to 1, not {metric}; divide a percentage by 100.")
    if not np.all(np.asarray(length) > 0):
        raise UserError(f"UID takes a length above 0, not {length}.")
    return 100 * (100.0 * metric) ** a / length
