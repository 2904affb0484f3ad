"""Seconds from `import dst_it` to the first state, and peak memory, for each dtype in a fresh process.

    python benchmarks/startup.py builtin --dtypes float32 bfloat16

After the first state, each process tracks a live dialogue and then a batch of the demo's dialogues. The model should
be cached already.
"""

import argparse
import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor


def peak_gb() -> float:
    """Resident memory, with the pages of mapped files."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def measure(model: str, dtype: str, dialogues: int) -> str:
    start, start_cpu = time.perf_counter(), time.process_time()
    from dst_it import Schema, Tracker
    from dst_it.corpus import DEMO, load_corpus
    from dst_it.host import tune_process

    tune_process(only_tracking=True)
    tracker = Tracker.from_pretrained(model, dtype=dtype)
    schema = Schema.from_dict({"taxi": {"destination": "where the taxi goes", "time": "when it leaves"}})
    tracker.live(schema).add("A taxi to the station at 5 pm.")
    cells = [time.perf_counter() - start, time.process_time() - start_cpu, peak_gb()]

    corpus = load_corpus(DEMO)
    first, *others = corpus.dialogues("test", limit=1 + dialogues)
    live = tracker.live(corpus.schema)
    for turn in first.turns:
        live.add(turn.user, turn.system)
    cells.append(peak_gb())
    start_cpu = time.process_time()
    tracker.track_batch(others, corpus.schema)
    cells += [peak_gb(), time.process_time() - start_cpu]
    return f"| {dtype} | {' | '.join(f'{cell:.2f}' for cell in cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", nargs="?", default="builtin")
    parser.add_argument("--dtypes", nargs="+", default=["float32", "bfloat16"])
    parser.add_argument("--dialogues", type=int, default=20, help="in the batch")
    args = parser.parse_args()

    print("| dtype | first state, s | its CPU s | peak by then, GB | live, GB | batch, GB | batch, CPU s |")
    print("|---" * 7 + "|")
    for dtype in args.dtypes:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            print(pool.submit(measure, args.model, dtype, args.dialogues).result(), flush=True)


if __name__ == "__main__":
    main()
