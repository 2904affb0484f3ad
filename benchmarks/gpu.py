"""Checks training and tracking on a GPU, then times dst-it against a stock SFTTrainer. It needs no download.

    python benchmarks/gpu.py
    python benchmarks/gpu.py --checks --load_in_4bit true    # only the timings, with QLoRA
    python benchmarks/gpu.py --tiny                          # the same code on a CPU, with tiny models

Models are random and dialogues synthetic. Any other flag is a training option for the timed runs. A check that fails
does not stop the rest, and makes the exit status 1.
"""

import argparse
import gc
import itertools
import multiprocessing
import sys
import tempfile
import time
import traceback
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from gpu_checks import CHECKS, Setting
from gpu_speed import Timing, time_ours, time_stock
from synthetic import SHAPES, TINY, make_corpus, make_tokenizer, model_config, quiet_config, save_shape
from tabulate import tabulate

from dst_it.errors import UserError, first_line, script
from dst_it.host import tune_process
from dst_it.models.hardware import describe

FORMATS = ["paper"]
"""dst-it is timed in each. Every one is compared with the stock trainer in the first."""
COLUMNS = ["trainer", "format", "draw", "attention", "examples/s", "tokens/s", "peak GB", "times stock"]


def run_check(name: str, setting: Setting) -> tuple[bool, str]:
    try:
        with redirect_stdout(sys.stderr):
            return CHECKS[name](replace(setting, folder=setting.folder / name))
    except Exception as error:
        traceback.print_exc()
        return False, f"{type(error).__name__}: {first_line(error)}"


def run_check_alone(name: str, setting: Setting) -> tuple[bool, str]:
    """After a CUDA error, a process cannot use the GPU again."""
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), tune_process) as pool:
            return pool.submit(run_check, name, setting).result()
    except RuntimeError as error:
        return False, f"its process died: {first_line(error)}"


def run_checks(names: list[str], setting: Setting, jobs: int) -> bool:
    def report(name: str) -> bool:
        began = time.perf_counter()
        passed, text = (run_check if setting.tiny else run_check_alone)(name, setting)
        print(f"{'ok' if passed else 'FAILED':6} {name} ({time.perf_counter() - began:.0f} s): {text}", flush=True)
        return passed

    with ThreadPoolExecutor(jobs) as threads:
        return all(list((map if setting.tiny else threads.map)(report, names)))


def run_timings(args: argparse.Namespace, flags: list[str], options: dict[str, Any]) -> bool:
    def timed(trainer: str, format: str, draw: str, steps: int) -> Timing | None:
        gc.collect()
        config = quiet_config(*flags, **options, format=format, slot_draw=draw, max_steps=steps)
        try:
            with redirect_stdout(sys.stderr):
                timing = (time_stock if trainer == "stock" else time_ours)(config)
        except Exception as error:
            traceback.print_exc()
            print(f"FAILED timing {trainer} in {format}: {first_line(error)}", flush=True)
            return None
        print(f"{trainer}, {format}, {draw}, {steps} step(s): {timing}", file=sys.stderr, flush=True)
        return timing

    # One step of each compiles its kernels. Any compiling that new lengths cause later is timed.
    trainers = [trainer for trainer in ("stock", "dst-it") if timed(trainer, args.formats[0], args.draws[0], 1)]
    runs = [("stock", args.formats[0]), *(("dst-it", format) for format in args.formats)]
    rows, stock_speeds = [], {}
    for draw, (trainer, format) in itertools.product(args.draws, runs):
        if trainer in trainers and (timing := timed(trainer, format, draw, args.steps)):
            speed = timing.examples / timing.seconds
            if trainer == "stock":
                stock_speeds[draw] = speed
            ratio = speed / stock_speeds[draw] if draw in stock_speeds else None
            tokens = round(timing.tokens / timing.seconds)
            rows.append([trainer, format, draw, timing.attention, speed, tokens, timing.peak_gb, ratio])
    print(tabulate(rows, COLUMNS, tablefmt="github", floatfmt=".2f", intfmt=","), flush=True)
    return len(rows) == len(args.draws) * len(runs)


@script
def main(arguments: list[str] | None = None) -> None:
    tune_process()
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("--tiny", action="store_true", help="tiny models on the CPU")
    parser.add_argument("--checks", nargs="*", choices=list(CHECKS), default=list(CHECKS), help="default: all")
    parser.add_argument("--jobs", type=int, default=2, help="checks at once, each in a process of its own")
    parser.add_argument("--shape", choices=list(SHAPES), default="llama3-8b", help="the model that is timed")
    parser.add_argument("--formats", nargs="*", default=FORMATS, help="with none, nothing is timed")
    parser.add_argument("--draws", nargs="+", choices=["dialogue", "turn"], default=["dialogue", "turn"])
    parser.add_argument("--steps", type=int, help="steps of each timed run: 8, or 1 with --tiny")
    args, flags = parser.parse_known_args(arguments)
    args.steps = args.steps or (1 if args.tiny else 8)
    if not args.tiny and not torch.cuda.is_available():
        raise UserError("torch sees no CUDA GPU; pass --tiny to try this on the CPU.")
    print(f"{describe(torch.device('cpu' if args.tiny else 'cuda'))}, torch {torch.__version__}", flush=True)

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        corpus = make_corpus(folder / "data", 8, (2, 3)) if args.tiny else make_corpus(folder / "data", 400)
        tokenizer = make_tokenizer(corpus, ["paper", "compact", *args.formats])
        model = save_shape(folder / "model", model_config(args.shape, **TINY if args.tiny else {}), tokenizer)
        passed = run_checks(args.checks, Setting(folder, folder / "data", model, args.tiny), args.jobs)
        if args.formats:
            options = {"model_name_or_path": model, "data": folder / "data", "output_dir": folder / "timed"}
            same_examples = {"trees_per_step": 8, "off_topic": 0}  # Some formats would add domains of their own.
            passed &= run_timings(args, flags, options | same_examples | {"use_cpu": args.tiny})
    if not passed:
        sys.exit(1)


if __name__ == "__main__":
    main()
