"""Runs a grid: replies first, into a file for each cell, and then their scores from those files."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import TYPE_CHECKING, Any

from dst_it import processes
from dst_it.corpus import DEMO
from dst_it.corpus.prepared import CHATS, read_manifest
from dst_it.errors import UserError, abbreviate
from dst_it.files import json_records, read_json, read_text, write_json, write_jsonl
from dst_it.folders import claim, differences, holds_settings
from dst_it.studies.frugal.grid_file import SEARCHED, Grid, GridCell
from dst_it.studies.frugal.results import Results, summed_up

if TYPE_CHECKING:
    from dst_it.studies.frugal.chats import ChatStudy
    from dst_it.studies.frugal.states import StateStudy

log = logging.getLogger(__name__)

_SETTINGS_FILE = "grid.json"
_SETTINGS_KEYS = ("format_version", "data", "split")


def run_grid(grid: Grid) -> Results:
    """Whatever is in the cache is not computed again, so this also continues or extends a grid."""
    with _open(grid) as study:
        study.load_metrics()
        study.check()
        study.resources.tokens([""])  # Loads the tokenizer.
        _require_same_settings(study)
        record = read_json(Path(grid.out, _SETTINGS_FILE))
        for number, cell in enumerate(study.cells, 1):
            log.info("Cell %d of %d: %s, %s", number, len(study.cells), cell.model, cell.setting)
            write_jsonl(_file(grid, cell), study.rows(cell))
            record.setdefault("cells", {})[cell.file_name] = grid.settings_of(cell) | {"limit": grid.limit}
            write_json(Path(grid.out, _SETTINGS_FILE), record)
        return _results(study)


def rescore(grid: Grid) -> Results:
    """Score the replies that are on disk. Generates nothing."""
    with _open(grid) as study:
        _require_same_settings(study)
        return _results(study)


def search_templates(grid: Grid) -> Iterator[dict[str, Any]]:
    """Rank and save the candidates for every model, exemplar and background of the grid, and run no cell."""
    from dst_it.studies.frugal.chats import ChatStudy

    with _open(grid) as study:
        if not isinstance(study, ChatStudy):
            raise UserError(f"{grid.data}: holds dialogues with states, and template search is for chats.")
        searched = (replace(cell, history=grid.search.history, template=SEARCHED) for cell in study.cells)
        study.cells = list(dict.fromkeys(searched))
        study.check()
        for cell in study.cells:
            for rank, (template, perplexity) in enumerate(study.searched(cell), 1):
                row = {"model": cell.model, "setting": cell.setting, "rank": rank, "perplexity": perplexity}
                yield row | {"template": study.candidates()[template]}


def dry_run(grid: Grid, price: tuple[float, float] | None = None) -> Iterator[dict[str, Any]]:
    """Each cell's tokens, and those still to pay for. `price` is for a million prompt and a million output tokens."""
    counted: set[int] = set()
    with _open(grid, dry=True) as study:
        study.check()
        for count in map(study.token_count, study.cells):
            new = [tokens for key, tokens in count.new.items() if key not in counted]
            counted |= count.new.keys()
            read, written = sum(prompt for prompt, _ in new), sum(output for _, output in new)
            yield {
                "model": count.cell.model,
                "setting": count.cell.setting,
                "prompts": len(count.prompt_tokens),
                "mean tokens": float(mean(count.prompt_tokens)),
                "new prompts": len(new),
                "prompt tokens": read,
                "output tokens": written,
                **({"cost": (read * price[0] + written * price[1]) / 1e6} if price else {}),
            }


def holds_grid(folder: Path) -> bool:
    """Whether a grid has claimed this folder."""
    return holds_settings(folder / _SETTINGS_FILE, _SETTINGS_KEYS)


@contextmanager
def _open(grid: Grid, dry: bool = False) -> Iterator["ChatStudy | StateStudy"]:
    has_chats = grid.data != DEMO and read_manifest(Path(grid.data)).get("kind") == CHATS
    if processes.count() > 1:
        raise UserError("a grid runs in one process; start it without `accelerate launch`.")

    from dst_it.studies.frugal.chats import ChatStudy
    from dst_it.studies.frugal.resources import GridResources
    from dst_it.studies.frugal.states import StateStudy

    study = (ChatStudy if has_chats else StateStudy)(GridResources(grid, dry))
    with claim(
        grid.out,
        {"format_version": 1, "data": study.data.checksum, "split": grid.split},
        has_work=lambda folder: any(folder.glob("replies/*/*")),
        file=_SETTINGS_FILE,
        keys=_SETTINGS_KEYS,
        upgrade=lambda stored: stored | {"cells": None},  # Those are compared one by one.
        kind="a grid",
        option="--out",
    ):
        yield study


def _require_same_settings(study: "ChatStudy | StateStudy") -> None:
    """A cell that has replies may grow to a larger sample, and nothing else about it may change."""
    grid, recorded = study.grid, read_json(Path(study.grid.out, _SETTINGS_FILE)).get("cells", {})
    for cell in study.cells:
        if (before := recorded.get(cell.file_name)) and _file(grid, cell).is_file():
            limit = before["limit"] if (before["limit"] or math.inf) <= (grid.limit or math.inf) else grid.limit
            if changed := differences(before, grid.settings_of(cell) | {"limit": limit}):
                raise UserError(
                    f"{_file(grid, cell)}: was made with other settings ({changed}); restore them, delete it, or "
                    "choose another --out. Grids that name the same cache share their work."
                )


def _file(grid: Grid, cell: GridCell) -> Path:
    return Path(grid.out, "replies", f"{cell.file_name}.jsonl.gz")


def _results(study: "ChatStudy | StateStudy") -> Results:
    grid, rows = study.grid, []
    for cell in study.cells:
        if not (file := _file(grid, cell)).is_file():
            raise UserError(f"{file}: is missing, so there is nothing to score again; run the grid without --rescore.")
        replies = [row for _, row in json_records(read_text(file), file)]
        try:
            rows.append(summed_up(study.scored(cell, replies, file), replies, sorted({1.0, *grid.a})))
        except (KeyError, TypeError):
            raise UserError(f"{file}: is not as `dst-it uid` wrote it; run the grid again.") from None
    if shortened := [row.cell.setting for row in rows if row.shortened]:
        log.warning("Some prompts were shortened to max_length in: %s.", abbreviate(dict.fromkeys(shortened)))
    manifest = study.data.manifest
    about = f"{manifest['name']} ({manifest['source']}, checksum {study.data.checksum[:12]}), {study.description}"
    return Results(rows, about, grid.tokenizer)
