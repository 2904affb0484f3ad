"""Seconds from `import dst_it` to the first state, seconds of a live turn, and peak memory, each in a fresh process.

    python benchmarks/startup.py builtin --dtypes float32 bfloat16 --release 9bb27a6

Live turns are those of `live_dialogues.yaml`, under 16 slots in 4 domains. Today's code then tracks a batch of the
demo's dialogues, for its memory. An untimed first start downloads the model and compiles the code.

`--release` adds that commit's tracker, FLAN-T5-base in the questions format, in fp32. Without `--release-run`, that
commit first trains it for one step: the run then loads as a real one does, but gives an untuned model's answers.
"""

import argparse
import multiprocessing
import os
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from dst_it import Tracker

T = TypeVar("T")


@dataclass(frozen=True)
class Side:
    name: str
    model: str
    dtype: str
    release: Path | None = None
    """The folder with an earlier commit's package."""


def peak_gb() -> float:
    """Not `dst_it.host.peak_memory`, which an earlier release lacks."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def load(side: Side) -> "Tracker":
    if side.release:
        sys.path.insert(0, str(side.release))
    import dst_it

    if side.release:
        assert Path(dst_it.__file__).is_relative_to(side.release)
    else:
        from dst_it.host import tune_process

        tune_process(only_tracking=True)
    return dst_it.Tracker.from_pretrained(side.model, dtype=side.dtype)


def first_state(side: Side) -> tuple[float, float]:
    """Its seconds, and the peak memory by then."""
    start = time.perf_counter()
    tracker = load(side)
    from dst_it import Schema

    schema = Schema.from_dict({"taxi": {"destination": "where the taxi goes", "time": "when it leaves"}})
    tracker.live(schema).add("A taxi to the station at 5 pm.")
    return time.perf_counter() - start, peak_gb()


def live_and_batch(side: Side, dialogues: int, batch: int) -> tuple[list[float], float, float | None]:
    """The seconds of each live turn, the peak memory after them, and that after the batch."""
    tracker = load(side)
    import yaml

    from dst_it import Schema
    from dst_it.corpus import DEMO, load_corpus

    written = yaml.safe_load(Path(__file__).with_name("live_dialogues.yaml").read_text())
    schema, seconds = Schema.from_dict(written["schema"]), []
    tracker.live(schema).add("Hello, I would like a pizza.")
    for turns in written["dialogues"][:dialogues]:
        live = tracker.live(schema)
        for turn in turns:
            start = time.perf_counter()
            live.add(**turn)
            seconds.append(time.perf_counter() - start)
    after_live = peak_gb()
    if side.release or not batch:
        return seconds, after_live, None
    corpus = load_corpus(DEMO)
    tracker.track_batch(corpus.dialogues("test", limit=batch), corpus.schema)
    return seconds, after_live, peak_gb()


def in_new_process(measure: Callable[..., T], *arguments: object) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, *arguments).result()


def release_side(commit: str, run: str | None, folder: Path) -> Side:
    from against_release import dst_it, unpack

    code = unpack(commit, folder / "code")
    if not run:
        run = str(folder / "run")
        method = ["--model_name_or_path", "google/flan-t5-base", "--format", "questions", "--data", "demo"]
        budget = ["--max_steps", 1, "--trees_per_step", 1, "--limit", 4, "--eval_strategy", "no"]
        dst_it(code, "train", *method, *budget, "--output_dir", run)
    return Side(commit, run, "float32", code)


def main() -> None:
    from tabulate import tabulate

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", nargs="?", default="builtin")
    parser.add_argument("--dtypes", nargs="+", default=["float32", "bfloat16"])
    parser.add_argument("--release", metavar="COMMIT")
    parser.add_argument("--release-run", metavar="DIR", help="a run that the commit can open")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=3, help="of starts; the sides take turns")
    parser.add_argument("--live", type=int, default=4, choices=range(1, 5), help="dialogues, of six turns each")
    parser.add_argument("--dialogues", type=int, default=20, help="in the batch")
    args = parser.parse_args()
    os.environ["OMP_NUM_THREADS"] = str(args.threads)

    with tempfile.TemporaryDirectory() as folder:
        sides = [Side("now", args.model, dtype) for dtype in args.dtypes]
        if args.release:
            sides.append(release_side(args.release, args.release_run, Path(folder)))
        for side in {side.model: side for side in sides}.values():
            in_new_process(first_state, side)
        rounds = [{side: in_new_process(first_state, side) for side in sides} for _ in range(args.rounds)]
        rows = []
        for side in sides:
            start, at_start = map(statistics.median, zip(*(each[side] for each in rounds), strict=True))
            turns, *peaks = in_new_process(live_and_batch, side, args.live, args.dialogues)
            live = [statistics.median(turns), statistics.mean(turns), max(turns)]
            rows.append([side.name, side.dtype, start, *live, at_start, *peaks])

    times = ["first state, s", "live turn: median, s", "mean", "slowest"]
    memory = ["peak GB: first state", "live", "batch"]
    print(f"Threads: {args.threads}\n")
    print(tabulate(rows, ["", "dtype", *times, *memory], "github", floatfmt=".3f", missingval="-"))


if __name__ == "__main__":
    main()
