"""Runs a sweep's cells, each in a process of its own, so that one which fails takes no other with it."""

import logging
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dst_it import processes
from dst_it.corpus import load_corpus
from dst_it.errors import Stopped, UserError
from dst_it.files import read_json, write_json
from dst_it.folders import differences
from dst_it.models.source import weights_checksum
from dst_it.prompts import get_format
from dst_it.provenance import origin
from dst_it.studies.sweep.sweep_file import Sweep, SweepCell
from dst_it.tracking import evaluate

log = logging.getLogger(__name__)

_DONE = "cell.json"
_STOPS = (signal.SIGINT, signal.SIGTERM)


def is_finished(sweep: Sweep, cell: SweepCell) -> bool:
    marker = cell.folder / _DONE
    if not marker.is_file():
        return False
    before, now = read_json(marker), _identity(sweep, cell)
    # Earlier releases did not record the starting weights, and their folder may have been deleted since.
    if not (before.get("start") and now["start"]):
        before["start"] = now["start"]
    return not differences(before, now)


def run_cell(sweep: Sweep, cell: SweepCell) -> None:
    """Train and score one cell in this process, continuing whatever part of it is done."""
    if is_finished(sweep, cell):
        return
    from dst_it.training import train

    corpus = load_corpus(cell.options["data"])
    sources = [
        name for name in corpus.schema.only(*sweep.source_domains).names if name != corpus.schema[cell.domain].name
    ]
    tracker = train(*_options(cell)).tracker(decoding=sweep.decoding, dtype=sweep.dtype)
    for name, domains in {"eval": [cell.domain], "eval-source": sources}.items():
        if domains:
            evaluate(tracker, corpus, cell.folder / name, domains, sweep.split, sweep.tests, sweep.limit)
    processes.on_main(lambda: write_json(cell.folder / _DONE, _identity(sweep, cell)))


def run_sweep(sweep: Sweep) -> dict[str, list[SweepCell]]:
    """The cells by how they ended: finished before, finished now, or failed."""
    if processes.count() > 1:
        raise UserError("a whole sweep runs in one process; under `accelerate launch`, pick a cell with --cell.")
    outcome: dict[str, list[SweepCell]] = {"finished before": [], "finished now": [], "failed": []}
    for index, cell in enumerate(cells := sweep.cells()):
        if is_finished(sweep, cell):
            outcome["finished before"].append(cell)
            continue
        log.info("Cell %d of 0 to %d: %s", index, len(cells) - 1, cell)
        outcome["failed" if _in_child(sweep.file, index) else "finished now"].append(cell)
    return outcome


def dry_run(sweep: Sweep) -> Iterator[dict[str, Any]]:
    """For each cell, what training would feed the model. Only tokenizers and configs are downloaded."""
    from dst_it.training.cost import training_cost

    for index, cell in enumerate(sweep.cells()):
        cost = training_cost(*_options(cell))
        state = "finished" if is_finished(sweep, cell) else "begun" if cell.folder.exists() else "new"
        yield {
            "cell": index,
            "variant": cell.variant,
            "held out": cell.domain,
            "seed": cell.seed,
            "state": state,
            **cost,
        }


def _options(cell: SweepCell) -> tuple[Any, ...]:
    from dst_it.training.flags import as_flags, parse_options

    return parse_options(arguments=as_flags(cell.options))


def _identity(sweep: Sweep, cell: SweepCell) -> dict[str, Any]:
    options = {key: value for key, value in cell.options.items() if key != "output_dir"}
    model = options.get("model_name_or_path")
    start = weights_checksum(Path(str(model))) if model and Path(str(model)).is_dir() else None
    own_format = origin(type(get_format(options["format"]))) if ":" in str(options.get("format")) else None
    corpus = load_corpus(options["data"]).checksum
    return {**options, "protocol": sweep.protocol, "corpus": corpus, "start": start, "own_format": own_format}


def _in_child(file: Path, index: int) -> int:
    """A signal is passed on, so that the cell saves before the sweep stops."""
    caught: list[int] = []
    child = subprocess.Popen(
        [sys.executable, "-m", "dst_it", "sweep", str(file), "--cell", str(index)], stdout=sys.__stderr__
    )

    def pass_on(number: int, _: Any) -> None:
        caught.append(number)
        child.send_signal(signal.SIGTERM)

    before = {number: signal.signal(number, pass_on) for number in _STOPS}
    try:
        code = child.wait()
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if caught:
        raise Stopped(f"Stopped in cell {index}; the same command continues.", caught[0])
    return code
