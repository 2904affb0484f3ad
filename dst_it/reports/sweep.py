"""A sweep's results as tables in Markdown, LaTeX and CSV, and as plots."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from tabulate import tabulate

from dst_it.files import PathLike, require_unused, write_lines
from dst_it.scoring.tables import data_line
from dst_it.studies.results import AVERAGE, Figure, measured, published
from dst_it.studies.sweep_file import Sweep

_HEADING = "# Results of "


def write_sweep_report(out: PathLike, sweep: Sweep) -> str:
    """Write `results.md`, `.tex` and `.csv`, and the plots that apply. Returns the Markdown."""
    out = Path(out)
    if not ((out / "results.md").is_file() and (out / "results.md").read_text("utf-8").startswith(_HEADING)):
        require_unused(out)
    ours, stamp = measured(sweep)
    figures = ours + published(sweep)
    floors = {f.column: Figure("empty floor", "", f.column, f.floor or 0) for f in ours}
    tables = {"JGA": _grid([*floors.values(), *figures], lambda figure: _jga(figure, len(sweep.seeds)))}
    if counted := [figure for figure in ours if figure.mismatch is not None]:
        tables["Mismatch ratio"] = _grid(counted, lambda figure: f"{figure.mismatch:.2f}")
    spread = "Mean ± standard deviation over seeds; for one seed, the 95% interval over dialogues in brackets."
    parts = [f"## {title}\n\n{_markdown(rows)}" for title, rows in tables.items()]
    markdown = "\n\n".join(
        [_HEADING + _as_markdown_text(sweep.file.stem), f"{_as_markdown_text(data_line(stamp))}. {spread}", *parts]
    )
    write_lines(out / "results.md", [markdown])
    write_lines(out / "results.tex", (f"% {title}\n{_latex(rows)}\n" for title, rows in tables.items()))
    write_lines(out / "results.csv", [_csv(figures)])

    alphas = _alphas(sweep)
    if alphas or len(sweep.tests) > 1:
        from dst_it.reports import plots

        if alphas:
            plots.alpha_plot(out / "alpha.png", [f for f in ours if f.test == sweep.tests[0]], alphas)
        if len(sweep.tests) > 1:
            plots.order_plot(out / "orders.png", ours)
    return markdown


def _alphas(sweep: Sweep) -> dict[str, float]:
    """Each variant's alpha, if there are several and nothing else tells the variants apart."""
    options = [variant or {} for variant in sweep.variants.values()]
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
    columns = sorted(dict.fromkeys(figure.column for figure in figures), key=lambda column: column != AVERAGE)
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for figure in figures:
        name = figure.variant + " (published)" * figure.published
        rows.setdefault((name, figure.test), {})[figure.column] = text(figure)
    return [
        ["", "test", *columns],
        *([*key, *(row.get(column, "") for column in columns)] for key, row in rows.items()),
    ]


def _as_markdown_text(text: str) -> str:
    return re.sub(r"[|<*`\\]", r"\\\g<0>", text)


def _markdown(rows: list[list[str]]) -> str:
    return tabulate([list(map(_as_markdown_text, row)) for row in rows], "firstrow", "github", disable_numparse=True)


def _latex(rows: list[list[str]]) -> str:
    return tabulate(rows, "firstrow", "latex_booktabs", disable_numparse=True).replace("±", r"$\pm$")


def _csv(figures: Sequence[Figure]) -> str:
    def cell(value: object) -> object:
        # A spreadsheet would run a name that begins like a formula.
        return f"'{value}" if isinstance(value, str) and value.startswith(("=", "+", "-", "@")) else value

    rows = []
    for figure in figures:
        row = {
            key: round(value, 4) if isinstance(value, float) else cell(value) for key, value in asdict(figure).items()
        }
        del row["interval"]
        rows.append(row | dict(zip(("interval_low", "interval_high"), figure.interval or (None, None), strict=True)))
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().rstrip("\n")
