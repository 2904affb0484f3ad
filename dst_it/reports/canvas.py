"""What all plots share."""

from pathlib import Path

from dst_it.errors import missing_extra
from dst_it.files import atomic_path

try:
    import matplotlib
    from matplotlib.figure import Figure as Canvas
except ImportError:
    raise missing_extra("The tables are written, but plotting", "plots") from None

__all__ = ["Canvas", "as_typed", "colour", "save"]

as_typed = matplotlib.rc_context({"text.parse_math": False})
"""Keeps the dollar signs in a name from being read as mathematics."""


def colour(place: int, count: int) -> tuple[float, ...]:
    return matplotlib.colormaps["tab20" if count > 10 else "tab10"](place % 20)


def save(canvas: Canvas, path: Path) -> None:
    with atomic_path(path) as draft:
        canvas.savefig(draft, format="png", dpi=130)
