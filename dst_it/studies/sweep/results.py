"""Gathers a sweep's scores, and refuses those that cannot be averaged."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from dst_it.errors import UserError, abbreviate
from dst_it.files import read_json
from dst_it.folders import differences
from dst_it.settings import read_yaml
from dst_it.studies.sweep.sweep_file import Sweep, SweepCell

log = logging.getLogger(__name__)

AVERAGE = "average"
JOINT = "all at once"
_OF_ONE_CELL = ("seed", "held_out", "trained_domains", "dialogues")
"""A run's settings that follow from its domain and its seed."""
_AVERAGED = ("jga", "empty_floor", "mismatch_ratio", "well_formed_jga")
_DECODING = ("format", "history", "decoding", "constrained", "dtype", "max_length", "chain")
_PUBLISHED = Path(__file__).parent / "published.yaml"


@dataclass(frozen=True)
class Figure:
    """One number of a table: a variant under one test, on one column's domain, over the finished seeds."""

    variant: str
    test: str
    column: str
    jga: float
    deviation: float | None = None
    seeds: int | None = None
    interval: list[float] | None = None
    """Over dialogues; given where a single seed leaves no deviation."""
    floor: float | None = None
    mismatch: float | None = None
    well_formed_jga: float | None = None
    published: bool = False


def measured(sweep: Sweep) -> tuple[list[Figure], dict[str, Any]]:
    """The figures, and the scores of one cell, which stand for the data and protocol of all."""
    found: dict[tuple[str, str], dict[str, dict[int, dict[str, Any]]]] = {}
    firsts: dict[str | None, tuple[SweepCell, dict[str, Any]]] = {}
    stamp, unfinished = dict[str, Any](), []
    for cell in sweep.cells():
        if not all((cell.folder / "eval" / f"test_{test}" / "scores.json").is_file() for test in sweep.tests):
            unfinished.append(cell)
            continue
        for test, column, stamp, scores in _scores(sweep, cell):
            _require_comparable(cell, stamp, firsts)
            found.setdefault((cell.variant, test), {}).setdefault(column, {})[cell.seed] = scores
    if not found:
        raise UserError(f"{sweep.file}: no cell has finished; run `dst-it sweep {sweep.file}` first.")
    if unfinished:
        log.warning("Left out, as not finished: %s.", abbreviate((f"({cell})" for cell in unfinished), 4))
    figures = []
    for variant, test in (key for variant in sweep.variants for key in found if key[0] == variant):
        columns = found[variant, test]
        # A seed counts in the average only if it has every domain.
        seeds = [seed for seed in sweep.seeds if all(seed in columns.get(domain, ()) for domain in sweep.domains)]
        if seeds and len(sweep.domains) > 1:
            figures.append(
                _figure(variant, test, AVERAGE, [_mean([columns[d][s] for d in sweep.domains]) for s in seeds])
            )
        figures += [_figure(variant, test, column, list(by_seed.values())) for column, by_seed in columns.items()]
    return figures, stamp


def labels_seen(sweep: Sweep) -> dict[str, str]:
    """For each variant that is not zero-shot, what it has seen of the domains in its row."""
    seen = {}
    for cell in sweep.cells():
        if cell.domain is None:
            seen[cell.variant] = "trained on every domain"
        elif (cell.folder / "settings.json").is_file():
            settings = read_json(cell.folder / "settings.json")
            if settings.get("few_shot"):
                how = f'after "{cell.start.variant}"' if cell.start else "in one stage"
                seen[cell.variant] = f"trained on {100 * settings['few_shot']:g}% of the held-out domain, {how}"
    return seen


def published(sweep: Sweep) -> list[Figure]:
    tables, figures = read_yaml(_PUBLISHED), []
    for table in sweep.published:
        if table not in tables:
            raise UserError(f'{sweep.file}: no published table "{table}"; choose from {", ".join(tables)}.')
        for row in tables[table]:
            columns = [*sweep.domains, *[AVERAGE] * (len(sweep.domains) == 5)]
            figures += [
                Figure(row["name"], row.get("test", ""), c, row[c], published=True) for c in columns if c in row
            ]
    return figures


def _scores(sweep: Sweep, cell: SweepCell) -> Iterator[tuple[str, str, dict[str, Any], dict[str, Any]]]:
    for test in sweep.tests:
        for folder in ("eval", "eval-source"):
            if (path := cell.folder / folder / f"test_{test}" / "scores.json").is_file():
                stamp = read_json(path)
                if "joint" in stamp:
                    yield test, JOINT, stamp, stamp["joint"]
                for domain, scores in stamp["domains"].items():
                    yield test, _column(sweep, cell, domain, is_source=folder != "eval"), stamp, scores


def _column(sweep: Sweep, cell: SweepCell, domain: str, is_source: bool) -> str:
    """A domain's column, spelled as the sweep spells the domain."""
    if cell.domain is None:
        spelled = (name for name in sweep.domains if name.casefold() == domain.casefold())
        return next(spelled, f"{domain} (source)")
    if not is_source:
        return cell.domain
    return f"{domain} (source)" if len(sweep.domains) == 1 else f"{domain} (source, no {cell.domain})"


def _require_comparable(
    cell: SweepCell, stamp: dict[str, Any], firsts: dict[str | None, tuple[SweepCell, dict[str, Any]]]
) -> None:
    """All cells share their data and test set; those of one variant also share how they were trained and decoded."""
    shared = {"data": stamp["data"]["checksum"], "split": stamp["split"], "test limit": stamp["limit"]}
    own = (*_OF_ONE_CELL, "model_name_or_path") if cell.start else _OF_ONE_CELL
    training = {key: value for key, value in read_json(cell.folder / "settings.json").items() if key not in own}
    training["examples"] = training.get("examples", {}) | {"seed": None}
    decoding = {f"test {key}": stamp.get(key) for key in _DECODING}
    for scope, facts in ((None, shared), (cell.variant, training | decoding)):
        first, expected = firsts.setdefault(scope, (cell, facts))
        if changed := differences(expected, facts):
            raise UserError(
                f"{first.folder} and {cell.folder} cannot share a table ({changed}); delete one and run it again."
            )


def _mean(rows: list[dict[str, Any]]) -> dict[str, Any]:
    columns: dict[str, Any] = {key: [row.get(key) for row in rows] for key in _AVERAGED}
    return {key: None if None in values else mean(values) for key, values in columns.items()}


def _figure(variant: str, test: str, column: str, seeds: list[dict[str, Any]]) -> Figure:
    means, several = _mean(seeds), len(seeds) > 1
    deviation, interval = (stdev(s["jga"] for s in seeds), None) if several else (None, seeds[0].get("jga_interval"))
    return Figure(
        variant,
        test,
        column,
        means["jga"],
        deviation,
        len(seeds),
        interval,
        means["empty_floor"],
        means["mismatch_ratio"],
        means["well_formed_jga"],
    )
