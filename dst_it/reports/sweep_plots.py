"""A sweep's plots."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dst_it.reports.canvas import Canvas, as_typed, colour, save
from dst_it.studies.sweep.results import AVERAGE, Figure

_ORDERS = {"A": "alphabetical\n(Test_A)", "B": "random\n(Test_B)", "schema": "as in\nthe schema"}


@as_typed
def alpha_plot(path: Path, figures: Sequence[Figure], alphas: dict[str, float]) -> None:
    canvas = Canvas(figsize=(10, 3.8), layout="constrained")
    jga, mismatch = canvas.subplots(1, 2)
    for column in dict.fromkeys(figure.column for figure in figures):
        points = sorted((figure for figure in figures if figure.column == column), key=lambda f: alphas[f.variant])
        xs = [alphas[point.variant] for point in points]
        style: dict[str, Any] = {"color": "black", "linewidth": 2.5} if column == AVERAGE else {}
        line = jga.errorbar(
            xs, [p.jga for p in points], _spreads(points), marker="o", capsize=3, label=column, **style
        )[0]
        jga.axhline(points[0].floor, color=line.get_color(), linestyle=":", linewidth=1)
        mismatch.plot(xs, [point.mismatch for point in points], marker="o", **style | {"color": line.get_color()})
    jga.set(xlabel="alpha", ylabel="JGA (%); dotted: empty floor")
    mismatch.set(xlabel="alpha", ylabel="mismatch ratio (%)")
    canvas.legend(loc="outside right upper", frameon=False)
    save(canvas, path)


@as_typed
def order_plot(path: Path, figures: Sequence[Figure]) -> None:
    columns, tests, variants = (
        list(dict.fromkeys(getattr(f, key) for f in figures)) for key in ("column", "test", "variant")
    )
    across, width = min(3, len(columns)), 0.8 / len(variants)
    down = -(-len(columns) // across)
    canvas = Canvas(figsize=(4.2 * across + 2.2, 3.3 * down), layout="constrained")
    for number, column in enumerate(columns, 1):
        axes = canvas.add_subplot(down, across, number)
        for place, variant in enumerate(variants):
            bars = [figure for figure in figures if (figure.column, figure.variant) == (column, variant)]
            xs = [tests.index(bar.test) - 0.4 + (place + 0.5) * width for bar in bars]
            shade = colour(place, len(variants))
            axes.bar(xs, [bar.jga for bar in bars], width, yerr=_spreads(bars), capsize=2, color=shade, label=variant)
        floor = next(figure.floor for figure in figures if figure.column == column)
        axes.axhline(floor or 0, color="black", linestyle=":", label="empty floor")
        axes.set(
            title=column, ylabel="JGA (%)", xticks=range(len(tests)), xticklabels=[_ORDERS.get(t, t) for t in tests]
        )
    canvas.legend(*canvas.axes[0].get_legend_handles_labels(), loc="outside right upper", frameon=False)
    save(canvas, path)


def _spreads(figures: Sequence[Figure]) -> Any:
    """Down and up: the deviation over seeds, or one seed's interval."""
    down = [f.deviation or (max(0, f.jga - f.interval[0]) if f.interval else 0) for f in figures]
    up = [f.deviation or (max(0, f.interval[1] - f.jga) if f.interval else 0) for f in figures]
    return [down, up] if figures else None
