"""Runs a sweep's cells, each in a process of its own, so that one which fails takes no other with it."""

import logging
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dst_it import processes
from dst_it.corpus import Corpus, load_corpus
from dst_it.errors import Stopped, UserError
from dst_it.files import read_json, write_json
from dst_it.folders import differences
from dst_it.models.source import weights_checksum
from dst_it.prompts import get_format
from dst_it.provenance import origin
from dst_it.studies.sweep.sweep_file import Sweep, SweepCell
from dst_it.tracking import evaluate
from dst_it.tracking.evaluation import with_chain

log = logging.getLogger(__name__)

_DONE = "cell.json"
_INHERITED = ("format", "history", "history_encoders", "history_summarizer")
"""What a run takes from the one that it goes on from."""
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
    if cell.start and not is_finished(sweep, cell.start):
        raise UserError(
            f"{sweep.file}: ({cell}) goes on from ({cell.start}), which has not finished; run cell "
            f"{sweep.cells().index(cell.start)} first."
        )
    from dst_it.training import choose_format, train

    corpus = load_corpus(cell.options["data"])
    evaluations = _evaluations(sweep, cell, corpus)
    task, training, model = _parsed(cell.options)
    tracking: dict[str, Any] = {"decoding": sweep.decoding, "dtype": sweep.dtype}
    if sweep.chain:
        tracking["format"] = with_chain(choose_format(task, model), sweep.chain, f"chain from {sweep.file}")
    tracker = train(task, training, model).tracker(**tracking)
    for name, scope in evaluations.items():
        evaluate(tracker, corpus, cell.folder / name, split=sweep.split, tests=sweep.tests, limit=sweep.limit, **scope)
    processes.on_main(lambda: write_json(cell.folder / _DONE, _identity(sweep, cell)))


def _evaluations(sweep: Sweep, cell: SweepCell, corpus: Corpus) -> dict[str, dict[str, Any]]:
    """What `evaluate` scores of a cell, by the name of its folder."""
    sources = corpus.schema.only(*sweep.source_domains).names
    if cell.domain is None:
        domains = {*corpus.schema.only(*sweep.domains).names, *sources}
        has_all = domains >= set(corpus.domains_in(sweep.split))
        return {"eval": {"joint": True} if has_all else {"domains": sorted(domains)}}
    sources = [name for name in sources if name != corpus.schema[cell.domain].name]
    return {"eval": {"domains": [cell.domain]}} | ({"eval-source": {"domains": sources}} if sources else {})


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
        cost = training_cost(*_parsed(_without_its_start(cell)))
        state = "finished" if is_finished(sweep, cell) else "begun" if cell.folder.exists() else "new"
        yield {
            "cell": index,
            "variant": cell.variant,
            "held out": cell.domain or "none",
            "seed": cell.seed,
            "state": state,
            **cost,
        }


def _without_its_start(cell: SweepCell) -> dict[str, Any]:
    """Options that give the same tokens as the cell's, and need no other cell to have run."""
    if not cell.start:
        return cell.options
    from dst_it.training.options import FROM_A_RUN

    earlier = _without_its_start(cell.start)
    inherited = FROM_A_RUN | {key: earlier.get(key) for key in _INHERITED}
    return inherited | cell.options | {key: earlier.get(key) for key in ("model_name_or_path", "model_revision")}


def _parsed(options: dict[str, Any]) -> tuple[Any, ...]:
    from dst_it.training.flags import as_flags, parse_options

    return parse_options(arguments=as_flags(options))


def _identity(sweep: Sweep, cell: SweepCell) -> dict[str, Any]:
    options = {key: value for key, value in cell.options.items() if key != "output_dir"}
    model = options.get("model_name_or_path")
    start = weights_checksum(Path(str(model))) if model and Path(str(model)).is_dir() else None
    own_format = origin(type(get_format(options["format"]))) if ":" in str(options.get("format")) else None
    corpus = load_corpus(options["data"]).checksum
    protocol = sweep.protocol | ({} if cell.domain else {"domains": sorted(sweep.domains)})
    return {**options, "protocol": protocol, "corpus": corpus, "start": start, "own_format": own_format}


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
