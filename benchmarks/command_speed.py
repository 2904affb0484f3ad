"""`dst-it track` on a small file and a larger one, beside `track_batch` on the same dialogues.

    python benchmarks/command_speed.py builtin --data data/coffee --split train --dtype bfloat16

Each side is a fresh process, timed from its start to its exit. The model should be cached already.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

from dst_it.corpus import DEMO, load_corpus
from dst_it.files import write_json, write_jsonl

PROGRAM = """
import json, sys, time
from dst_it import Schema, Tracker

model, dtype, schema, file = sys.argv[1:]
tracker = Tracker.from_pretrained(model, dtype=dtype)
start = time.perf_counter()
tracker.track_batch([json.loads(line)["turns"] for line in open(file, "rb")], Schema.from_file(schema))
print(time.perf_counter() - start)
"""


def python(*words: object) -> tuple[float, str]:
    """The seconds that a Python process takes, and what it prints."""
    start = time.perf_counter()
    printed = subprocess.check_output([sys.executable, *map(str, words)], text=True)
    return time.perf_counter() - start, printed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", nargs="?", default="builtin")
    parser.add_argument("--data", default=DEMO)
    parser.add_argument("--split", default="test")
    parser.add_argument("--domain", help="default: the split's first")
    parser.add_argument("--sizes", type=int, nargs="+", default=[2, 50], help="dialogues in each file")
    parser.add_argument("--dtype", default="float32")
    args = parser.parse_args()

    corpus = load_corpus(args.data)
    domain = args.domain or corpus.domains_in(args.split)[0]
    rows = []
    for size in args.sizes:
        dialogues = corpus.dialogues(args.split, domain, size)
        said = {d.id: [{"system": turn.system, "user": turn.user} for turn in d.turns] for d in dialogues}
        with tempfile.TemporaryDirectory() as folder:
            schema, file, out = (Path(folder, name) for name in ("schema.json", "dialogues.jsonl", "states.jsonl"))
            write_json(schema, corpus.schema.only(domain).to_json())
            write_jsonl(file, ({"id": name, "turns": turns} for name, turns in said.items()))
            options = ["--schema", schema, "--dtype", args.dtype, "--out", out]
            command, _ = python("-m", "dst_it", "track", args.model, file, *options)
            program, tracking = python("-c", PROGRAM, args.model, args.dtype, schema, file)
        rows.append([len(said), sum(map(len, said.values())), command, program, float(tracking), command / program])

    headers = ["dialogues", "turns", "dst-it track, s", "Python, s", "of which track_batch", "command / Python"]
    print(tabulate(rows, headers, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
