"""A grid's results as an answer, as tables in Markdown, LaTeX and CSV, and as plots."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tabulate import tabulate

from dst_it.errors import abbreviate
from dst_it.files import PathLike, write_lines
from dst_it.folders import begins_with, lock
from dst_it.reports.tables import as_markdown_text, latex, markdown, spreadsheet
from dst_it.studies.frugal.results import Estimate, Results, Row, pareto_front
from dst_it.studies.frugal.run import holds_grid

_HEADING = "# Quality for each token"


def write_uid_report(out: PathLike, results: Results) -> str:
    """Write `results.md`, `.tex` and `.csv`, and three plots. Returns the Markdown."""
    out = Path(out)

    def is_ours() -> bool:
        return holds_grid(out) or begins_with(out / "results.md", _HEADING.encode())

    with lock(out, is_ours, kind="a grid", option="--out"):
        page = _write_tables(out, results)

        from dst_it.reports import uid_plots

        uid_plots.length_plot(out / "lengths.png", results)
        uid_plots.quality_plot(out / "quality.png", results)
        uid_plots.rank_plot(out / "ranks.png", results)
    return page


def _write_tables(out: Path, results: Results) -> str:
    rows = results.rows + results.means
    tables = {"Scores": _scores(rows)} | {f"UID of {name}": _uids(rows, name) for name in results.metrics}
    notes = (
        f"Data: {results.about}. Tokens are means, counted by {results.tokenizer}. Scores are in percent. "
        "Brackets hold 95% intervals over whole dialogues."
    )
    answer = "\n".join(f"- {as_markdown_text(line)}" for name in results.metrics for line in _answer(results, name))
    compared = {row.cell.setting for row in results.compared().values()}
    if left_out := dict.fromkeys(row.cell.setting for row in rows if row.cell.setting not in compared):
        names = as_markdown_text(abbreviate(left_out))
        answer += f"\n- Left out here and in the plots, as not every model has them: {names}."
    parts = (f"## {as_markdown_text(title)}\n\n{markdown(table)}" for title, table in tables.items())
    page = "\n\n".join([_HEADING, as_markdown_text(notes), *parts, "## Answer", answer])
    write_lines(out / "results.md", [page])
    write_lines(out / "results.tex", (f"% {' '.join(name.split())}\n{latex(rows)}\n" for name, rows in tables.items()))
    write_lines(out / "results.csv", [spreadsheet(list(map(_csv_row, rows)))])
    return page


def dry_run_table(rows: Sequence[dict[str, Any]]) -> str:
    totals = {key: sum(row[key] for row in rows) for key in list(rows[0])[4:]}
    table = tabulate([*rows, {"model": "in all", **totals}], "keys", intfmt=",", floatfmt=",.2f")
    return (
        f"{table}\nOnly new prompts are summed. On chats, replies and unwritten summaries count at their longest, and "
        "a template that is to be searched for as the manual one. States count as empty."
    )


def _answer(results: Results, metric: str) -> Iterator[str]:
    rows = results.compared()
    uids = {name: row.uids[metric][1] for name, row in rows.items()}
    scores = {name: row.scores[metric] for name, row in rows.items()}
    if max(estimate.value for estimate in uids.values()) == 0:
        yield f"No setting has any {metric}, so UID cannot rank them."
        return
    yield f"Most {metric} for each token (a = 1): {_leader(uids)}"
    yield f"Highest {metric}: {_leader(scores)}"
    yield f"On its Pareto front, from the fewest tokens: {abbreviate(pareto_front(rows, metric), 12)}."


def _leader(estimates: dict[str, Estimate]) -> str:
    best, *others = sorted(estimates, key=lambda name: -estimates[name].value)
    if close := [name for name in others if not estimates[best].clearly_above(estimates[name])]:
        return f"{best}. A paired 95% interval cannot tell it from {abbreviate(close, 12)}."
    return f"{best}, and every paired 95% interval agrees." if others else f"{best}, the only setting."


def _scores(rows: Sequence[Row]) -> list[list[str]]:
    header = ["model", "setting", "prompt tokens", "output tokens", "shortened", *rows[0].scores]
    return [header] + [
        [
            row.cell.model,
            row.cell.setting,
            f"{row.prompt_tokens.value:.1f}",
            f"{row.output_tokens.value:.1f}",
            str(row.shortened),
            *(_with_interval(estimate, 100) for estimate in row.scores.values()),
        ]
        for row in rows
    ]


def _uids(rows: Sequence[Row], metric: str) -> list[list[str]]:
    def texts(row: Row) -> Iterator[str]:
        for a, uid in row.uids[metric].items():
            yield _with_interval(uid) if a == 1 else f"{uid.value:.2f}" if uid.value < 1e5 else f"{uid.value:.2e}"

    header = ["model", "setting", *(f"a = {a:g}" for a in rows[0].uids[metric])]
    return [header, *([row.cell.model, row.cell.setting, *texts(row)] for row in rows)]


def _with_interval(estimate: Estimate, scale: float = 1) -> str:
    low, high = (scale * bound for bound in estimate.interval)
    return f"{scale * estimate.value:.2f} [{low:.2f}, {high:.2f}]"


def _csv_row(row: Row) -> dict[str, Any]:
    def columns(name: str, estimate: Estimate, scale: float) -> dict[str, float]:
        values = (scale * value for value in (estimate.value, *estimate.interval))
        return dict(zip((name, f"{name} low", f"{name} high"), values, strict=True))

    found = asdict(row.cell) | {"prompt tokens": row.prompt_tokens.value, "output tokens": row.output_tokens.value}
    found["shortened"] = row.shortened
    for name, estimate in row.scores.items():
        found |= columns(name, estimate, 100)
        for a, uid in row.uids.get(name, {}).items():
            found |= columns(f"UID(a={a:g}) of {name}", uid, 1)
    return found
