"""A sweep's results as tables in Markdown, LaTeX and CSV, and as plots."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from dst_it.files import PathLike, json_records, read_json, read_text, write_json, write_jsonl, write_lines
from dst_it.folders import begins_with, lock
from dst_it.models.source import RECORD
from dst_it.reports.tables import as_markdown_text, latex, markdown, spreadsheet
from dst_it.scoring.tables import data_line
from dst_it.studies.sweep.results import AVERAGE, JOINT, Figure, labels_seen, measured, published
from dst_it.studies.sweep.sweep_file import Sweep

_HEADING = "# Results of "


def write_sweep_report(out: PathLike, sweep: Sweep, predictions: bool = False) -> str:
    """Write `results.md`, `.tex` and `.csv`, and the plots that apply.

    Args:
        out: A new folder, or one that holds an earlier report.
        sweep: A sweep of which some cells have finished.
        predictions: Also copy each cell's predictions and its run's record, so that the tables can be checked.

    Returns:
        The Markdown.
    """
    out = Path(out)
    ours, stamp = measured(sweep)
    figures = ours + published(sweep)
    with lock(out, lambda: begins_with(out / "results.md", _HEADING.encode()), kind="a report", option="--out"):
        page = _write_tables(out, sweep, figures, stamp)
        if predictions:
            _copy_predictions(out / "predictions", sweep)
        _draw_plots(out, sweep, ours)
    return page


def _copy_predictions(out: Path, sweep: Sweep) -> None:
    for cell in sweep.cells():
        folder = out / cell.folder.relative_to(sweep.out)
        for name, test in itertools.product(("eval", "eval-source"), sweep.tests):
            source = cell.folder / name / f"test_{test}" / "predictions.jsonl"
            if source.is_file():
                rows = (row for _, row in json_records(read_text(source), source))
                write_jsonl(folder / f"{name}-test_{test}.jsonl.gz", rows)
        if folder.is_dir():
            write_json(folder / RECORD, read_json(cell.folder / RECORD))


def _write_tables(out: Path, sweep: Sweep, figures: list[Figure], stamp: dict[str, Any]) -> str:
    ours = [figure for figure in figures if not figure.published]
    floors = {f.column: Figure("empty floor", "", f.column, f.floor or 0) for f in ours}
    tables = {"JGA": _grid([*floors.values(), *figures], lambda figure: _jga(figure, len(sweep.seeds)))}
    if counted := [figure for figure in ours if figure.mismatch is not None]:
        tables["Mismatch ratio"] = _grid(counted, lambda figure: f"{figure.mismatch:.2f}")
    if counted := [figure for figure in ours if figure.well_formed_jga is not None]:
        tables["JGA if a wrong number of slots is wrong"] = _grid(counted, lambda f: f"{f.well_formed_jga:.2f}")
    spread = "Mean ± standard deviation over seeds; for one seed, the 95% interval over dialogues in brackets."
    parts = [f"## {title}\n\n{markdown(rows)}" for title, rows in tables.items()]
    if seen := labels_seen(sweep):
        rows = (f"- {as_markdown_text(f'{variant}: {what}')}" for variant, what in seen.items())
        parts[0] += "\n\nThese rows are not zero-shot:\n\n" + "\n".join(rows)
    page = "\n\n".join(
        [_HEADING + as_markdown_text(sweep.file.stem), f"{as_markdown_text(data_line(stamp))}. {spread}", *parts]
    )
    write_lines(out / "results.md", [page])
    write_lines(out / "results.tex", (f"% {title}\n{latex(rows)}\n" for title, rows in tables.items()))
    write_lines(out / "results.csv", [spreadsheet([_csv_row(figure) for figure in figures])])
    return page


def _draw_plots(out: Path, sweep: Sweep, ours: list[Figure]) -> None:
    alphas = _alphas(sweep)
    if alphas or len(sweep.tests) > 1:
        from dst_it.reports import sweep_plots

        if alphas:
            sweep_plots.alpha_plot(out / "alpha.png", [f for f in ours if f.test == sweep.tests[0]], alphas)
        if len(sweep.tests) > 1:
            sweep_plots.order_plot(out / "orders.png", ours)


def _alphas(sweep: Sweep) -> dict[str, float]:
    """Each variant's alpha, if there are several and nothing else tells the variants apart."""
    options = sweep.variants.values()
    if len(options) < 3 or any(variant.keys() != {"alpha"} for variant in options):
        return {}
    return {name: float(variant["alpha"]) for name, variant in sweep.variants.items()}


def _jga(figure: Figure, planned_seeds: int) -> str:
    text = f"{figure.jga:.2f}"
    if figure.deviation is not None:
        text += f" ± {figure.deviation:.2f}"
    elif figure.interval:
        text += f" [{figure.interval[0]:.2f}, {figure.interval[1]:.2f}]"
    return text + (f" ({figure.seeds} of {planned_seeds} seeds)" if figure.seeds not in (None, planned_seeds) else "")


def _grid(figures: Sequence[Figure], text: Callable[[Figure], str]) -> list[list[str]]:
    columns = sorted(
        dict.fromkeys(figure.column for figure in figures), key=lambda name: (name != JOINT, name != AVERAGE)
    )
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for figure in figures:
        name = figure.variant + " (published)" * figure.published
        rows.setdefault((name, figure.test), {})[figure.column] = text(figure)
    return [
        ["", "test", *columns],
        *([*key, *(row.get(column, "") for column in columns)] for key, row in rows.items()),
    ]


def _csv_row(figure: Figure) -> dict[str, Any]:
    row = asdict(figure)
    low, high = row.pop("interval") or (None, None)
    return row | {"interval_low": low, "interval_high": high}
