"""Time and peak memory of `prepare dialogues`, `score` and loading a schema, at a usual size and at ten times it.

    python benchmarks/input_scale.py

Each figure is from a fresh process. Its seconds leave out the imports, and its peak memory includes them.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tabulate import tabulate

from dst_it.files import MB, write_json, write_jsonl

TURNS = 8
SLOTS = [f"stop{number}" for number in range(TURNS)]
MEASURE = """
import sys, time
from dst_it.cli import main
from dst_it.corpus import Schema
from dst_it.host import peak_memory
start = time.perf_counter()
Schema.from_file(sys.argv[2]) if sys.argv[1] == "schema" else main(sys.argv[1:])
print(time.perf_counter() - start, peak_memory())
"""


def turns(dialogue: int) -> Iterator[dict[str, Any]]:
    """Each fills one more slot."""
    state: dict[str, str] = {}
    for slot in SLOTS:
        state = state | {slot: f"{dialogue} {slot} street"}
        yield {"system": "Where shall the cab go after that?", "user": f"On to {state[slot]}, please.", "state": state}


def write_inputs(folder: Path, dialogues: int, domains: int) -> None:
    """They are written a row at a time, since on Linux a process's peak memory starts from its parent's."""
    write_json(folder / "cab.json", {"cab": SLOTS})
    write_jsonl(folder / "rides.jsonl", ({"id": n, "turns": list(turns(n))} for n in range(dialogues)))
    with (folder / "rides.csv").open("w", newline="") as file:
        table = csv.DictWriter(file, ["dialogue_id", "system", "user", *SLOTS], extrasaction="ignore")
        table.writeheader()
        table.writerows({"dialogue_id": n, **turn, **turn["state"]} for n in range(dialogues) for turn in turns(n))
    predictions = (
        {"dialogue_id": str(n), "turn": index, "domain": "cab", "state": turn["state"]}
        for n in range(dialogues)
        for index, turn in enumerate(turns(n))
    )
    write_jsonl(folder / "predictions.jsonl", predictions)
    with (folder / "schema.yaml").open("w") as file:
        for domain in range(domains):
            file.write(f"domain{domain}:\n")
            for slot in range(20):
                fields = {"description": f"choice {slot} of the user", "values": [f"value {n}" for n in range(10)]}
                file.write(f"  slot{slot}: {json.dumps(fields)}\n")


def measure(folder: Path, command: str) -> tuple[float, float]:
    """Seconds, and peak MB."""
    words = [sys.executable, "-c", MEASURE, *command.split()]
    output = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout
    seconds, peak = output.split()[-2:]
    return float(seconds), int(peak) / MB


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--dialogues", type=int, default=5000, help=f"the usual number, of {TURNS} turns each")
    parser.add_argument("--domains", type=int, default=10, help="the usual number, of 20 slots each")
    args = parser.parse_args()
    prepare = "prepare dialogues --schema cab.json --source"
    jobs = {
        "prepare, JSON Lines": ("rides.jsonl", f"{prepare} rides.jsonl --held-back 0 --out from-jsonl"),
        "prepare, CSV": ("rides.csv", f"{prepare} rides.csv --out from-csv"),
        "score": ("predictions.jsonl", "score predictions.jsonl --data from-jsonl --split train"),
        "load a schema": ("schema.yaml", "schema schema.yaml"),
    }
    figures: dict[str, list[float]] = {name: [] for name in jobs}
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as location:
            folder = Path(location)
            write_inputs(folder, args.dialogues * times, args.domains * times)
            for name, (file, command) in jobs.items():
                figures[name] += [(folder / file).stat().st_size / MB, *measure(folder, command)]
    rows = [[name, *row, row[4] / row[1], row[5] / row[2]] for name, row in figures.items()]
    headings = [f"{what}{size}" for size in ("", " at 10x") for what in ("input MB", "seconds", "peak MB")]
    print(tabulate(rows, ["", *headings, "time ratio", "memory ratio"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
