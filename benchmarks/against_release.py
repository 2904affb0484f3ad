"""Training and tracking speed beside those of an earlier commit, through the command line and in alternation.

    python benchmarks/against_release.py 9bb27a6 --data data/multiwoz

Both sides train the same steps in the compact format, and track the same dialogues with the earlier commit's adapter.
"""

import argparse
import io
import os
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tabulate import tabulate

from dst_it.files import read_json

ROOT = Path(__file__).parents[1]


def unpack(commit: str, folder: Path) -> Path:
    """Put the package as it was at `commit` in `folder`, and return that."""
    archive = subprocess.check_output(["git", "archive", commit, "dst_it"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def dst_it(code: Path, *words: object) -> None:
    command = [sys.executable, "-m", "dst_it", *map(str, words)]
    subprocess.run(command, cwd=code, env=os.environ | {"PYTHONPATH": str(code)}, stdout=sys.stderr, check=True)


def training_speed(code: Path, args: argparse.Namespace, run: Path) -> float:
    """In tokens a second."""
    method = ["--format", "compact", "--model_name_or_path", args.model, "--held_out", "restaurant", "--limit", 100]
    budget = ["--max_steps", args.steps, "--eval_strategy", "no", "--save_strategy", "no"]
    dst_it(code, "train", "--data", args.data, *method, *budget, "--output_dir", run)
    record = read_json(run / "dst_it.json")
    return record["tokens"] / record["train_seconds"]


def tracking_speed(code: Path, args: argparse.Namespace, run: Path, out: Path) -> float:
    """In turns a second."""
    sample = ["--split", "validation", "--domain", "train", "--limit", args.dialogues, "--test", "A"]
    dst_it(code, "eval", run, "--data", args.data, *sample, "--out", out)
    scores = read_json(out / "test_A" / "scores.json")
    return scores["domains"]["train"]["turns"] / scores["predict_seconds"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument(
        "--data", required=True, type=lambda path: Path(path).resolve(), help="as that commit prepares it"
    )
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=6)
    parser.add_argument("--dialogues", type=int, default=12)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sides = {args.commit: unpack(args.commit, folder / "code"), "now": ROOT}
        speeds: dict[tuple[str, str], list[float]] = {}
        for number in range(args.rounds):
            for side in reversed(sides) if number % 2 else sides:
                run, adapter = folder / f"{side}-{number}", folder / f"{args.commit}-0"
                speeds.setdefault(("training, tokens", side), []).append(training_speed(sides[side], args, run))
                tracked = tracking_speed(sides[side], args, adapter, run / "eval")
                speeds.setdefault(("tracking, turns", side), []).append(tracked)

    rows = []
    for work in ("training, tokens", "tracking, turns"):
        before, now = (statistics.median(speeds[work, side]) for side in sides)
        rounds = [new / old for old, new in zip(*(speeds[work, side] for side in sides), strict=True)]
        rows.append([f"{work} a second", before, now, now / before, f"{min(rounds):.2f} to {max(rounds):.2f}"])
    print(tabulate(rows, ["", *sides, "ratio", "its range over rounds"], floatfmt=".2f"))


if __name__ == "__main__":
    main()
