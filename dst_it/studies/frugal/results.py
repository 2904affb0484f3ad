"""Means, intervals and UIDs from the scores of single replies."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from dst_it.scoring import uid
from dst_it.scoring.bootstrap import middle, resampled
from dst_it.studies.frugal.grid_file import GridCell

ALL_MODELS = "mean of models"

Group = tuple[str, str]
"""The dialogue, which is resampled whole, and the part or domain, which is averaged on its own first."""


@dataclass(frozen=True)
class TokenCount:
    """What a cell would send, before anything is generated."""

    cell: GridCell
    prompt_tokens: list[int]
    new: dict[int, tuple[int, int]]
    """The prompt and output tokens of each request that has no cached reply, by a key that equal requests share."""


@dataclass(frozen=True)
class Scored:
    cell: GridCell
    groups: list[Group]
    metrics: dict[str, list[float]]
    others: dict[str, list[float]] = field(default_factory=dict)
    """Shown beside the metrics, with no UID."""


@dataclass(frozen=True)
class Estimate:
    draws: np.ndarray
    """The value itself, and then its value in each resample. Every estimate of a grid is resampled alike."""

    @classmethod
    def of(cls, groups: Sequence[Group], values: Sequence[float]) -> "Estimate":
        parts = defaultdict(list)
        for (_, part), value in zip(groups, values, strict=True):
            parts[part].append(value)
        draws = resampled((*group, value) for group, value in zip(groups, values, strict=True))
        return cls(np.array([np.mean([np.mean(part) for part in parts.values()]), *draws]))

    @property
    def value(self) -> float:
        return float(self.draws[0])

    @property
    def interval(self) -> list[float]:
        return middle(self.draws[1:])

    def clearly_above(self, other: "Estimate") -> bool:
        return middle(self.draws[1:] - other.draws[1:])[0] > 0


@dataclass(frozen=True)
class Row:
    cell: GridCell
    prompt_tokens: Estimate
    output_tokens: Estimate
    shortened: int
    scores: dict[str, Estimate]
    """From 0 to 1."""
    uids: dict[str, dict[float, Estimate]]
    """By metric, and by a."""

    @property
    def tokens(self) -> float:
        return self.prompt_tokens.value + self.output_tokens.value


def summed_up(scored: Scored, replies: Sequence[dict[str, Any]], powers: Sequence[float]) -> Row:
    read, written = (
        Estimate.of(scored.groups, [r[key] for r in replies]) for key in ("prompt_tokens", "output_tokens")
    )
    scores = {name: Estimate.of(scored.groups, values) for name, values in (scored.others | scored.metrics).items()}
    # JGA can be below its floor, and BLEURT outside 0 to 1.
    uids = {
        name: {a: Estimate(uid(scores[name].draws.clip(0, 1), read.draws + written.draws, a)) for a in powers}
        for name in scored.metrics
    }
    return Row(scored.cell, read, written, sum(reply["shortened"] for reply in replies), scores, uids)


@dataclass(frozen=True)
class Results:
    rows: list[Row]
    about: str
    """The data and the sample."""
    tokenizer: str

    @property
    def metrics(self) -> list[str]:
        return list(self.rows[0].uids)

    @property
    def powers(self) -> list[float]:
        return list(self.rows[0].uids[self.metrics[0]])

    @property
    def means(self) -> list[Row]:
        """Over the models, for each setting that all of them have. Their UID is the mean of the models' UIDs."""
        settings, models = defaultdict(list), {row.cell.model for row in self.rows}
        for row in self.rows:
            settings[replace(row.cell, model=ALL_MODELS)].append(row)
        return [_mean_row(cell, rows) for cell, rows in settings.items() if len(rows) == len(models) > 1]

    def compared(self) -> dict[str, Row]:
        """What plots and the answer set side by side, by name: the means, if there are several, or else every row."""
        rows = self.means if len(self.means) > 1 else self.rows
        distinct = len({row.cell.setting for row in rows}) == len(rows)
        return {row.cell.setting if distinct else f"{row.cell.model}: {row.cell.setting}": row for row in rows}


def pareto_front(rows: dict[str, Row], metric: str) -> list[str]:
    """Those that score higher than all with fewer tokens, the shortest first."""
    front: list[str] = []
    for name in sorted(rows, key=lambda name: (rows[name].tokens, -rows[name].scores[metric].value)):
        if not front or rows[name].scores[metric].value > rows[front[-1]].scores[metric].value:
            front.append(name)
    return front


def _mean_row(cell: GridCell, rows: list[Row]) -> Row:
    def mean(estimates: Any) -> Estimate:
        return Estimate(np.mean([estimate.draws for estimate in estimates], axis=0))

    return Row(
        cell,
        mean(row.prompt_tokens for row in rows),
        mean(row.output_tokens for row in rows),
        sum(row.shortened for row in rows),
        {name: mean(row.scores[name] for row in rows) for name in rows[0].scores},
        {name: {a: mean(row.uids[name][a] for row in rows) for a in by_a} for name, by_a in rows[0].uids.items()},
    )
