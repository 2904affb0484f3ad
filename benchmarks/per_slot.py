"""Joint tracking beside one query for each slot, in training and in inference, over the same turns.

    python benchmarks/per_slot.py --data data/multiwoz

Both formats are asked for every slot of the same training turns, and each then tracks with the model that it trained.
"""

import argparse
import tempfile
from pathlib import Path

from tabulate import tabulate

from dst_it.files import read_json
from dst_it.host import tune_process
from dst_it.tracking import Tracker, evaluate
from dst_it.training import parse_options, train
from dst_it.training.flags import as_flags

PAPER = 139 / 26
"""Minutes for an epoch of T5-small on a V100, per slot and jointly. The paper claims at least 5 for inference too."""


def measure(args: argparse.Namespace, format: str, folder: Path) -> dict[str, float]:
    options = {"model_name_or_path": args.model, "data": args.data, "format": format, "output_dir": folder / "run"}
    # A high rate, so that a few steps teach the shape of an answer, and with it a realistic length.
    budget = {"max_steps": args.steps, "trees_per_step": 8, "learning_rate": 1e-3, "warmup_steps": 0, "alpha": 0}
    quiet = {"use_peft": False, "eval_strategy": "no", "save_strategy": "no"}
    run = train(*parse_options(arguments=as_flags(options | budget | quiet)))
    record, tracker = read_json(run.folder / "dst_it.json"), Tracker.from_pretrained(run.folder)
    scores = evaluate(
        tracker, run.trainer.examples.corpus, folder / "eval", (), "validation", ["A"], args.dialogues
    ).tests["A"]
    turns = sum(domain["turns"] for domain in scores["domains"].values())
    return {
        "turns trained": record["examples"],
        "tokens a turn": record["tokens"] / record["examples"],
        "trained a second": record["examples"] / record["train_seconds"],
        "turns tracked": turns,
        "tracked a second": turns / scores["predict_seconds"],
        "mismatch %": sum(d["mismatch_ratio"] * d["turns"] for d in scores["domains"].values()) / turns,
    }


def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", required=True)
    parser.add_argument("--model", default="google-t5/t5-small")
    parser.add_argument("--steps", type=int, default=16, help="of eight turns each")
    parser.add_argument("--dialogues", type=int, default=3, help="validation dialogues of each domain to track")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        joint, single = (measure(args, format, Path(folder, format)) for format in ("sentinel", "per-slot"))
    print(tabulate([{"format": "sentinel", **joint}, {"format": "per-slot", **single}], "keys", floatfmt=".2f"))
    for job, key in (("Training", "trained a second"), ("Inference", "tracked a second")):
        print(f"{job}: joint is {joint[key] / single[key]:.2f} times as fast.")
    print(f"The paper claims at least 5 for both, and measured {PAPER:.2f} in training.")


if __name__ == "__main__":
    main()
