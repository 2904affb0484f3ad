"""Examples a second and peak memory, beside a stock SFTTrainer on the same examples.

    python benchmarks/training_speed.py --data data/multiwoz

Every run has a process to itself, with the same model, LoRA, precision and allocator settings. Our time includes
tokenising, and the stock trainer is handed tokens: in `changes`, one sequence for each branch. It first tries several
ways of batching on part of the examples, and runs with the fastest.
"""

import argparse
import math
import multiprocessing
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Any

import torch
from datasets import Dataset
from gpu_speed import StockTrainer, token_rows
from tabulate import tabulate
from trl import SFTConfig

from dst_it.corpus import load_corpus
from dst_it.host import peak_memory, tune_process
from dst_it.models.loading import load_prompt_tokenizer, load_tokenizer
from dst_it.processes import state
from dst_it.prompts import InstructionExamples, get_format
from dst_it.training import ModelOptions, TrainingOptions, TreeSFTTrainer, lora
from dst_it.training.arguments import settled
from dst_it.training.start import adapter_for, fitted_to, load_for_training

FORMATS = ("changes", "compact", "paper")
EXAMPLES_PER_STEP = 32
"""About what our default of four trees holds, so both trainers pay for as many optimiser steps."""


def set_up(args: argparse.Namespace, format: str, folder: str) -> tuple[TrainingOptions, InstructionExamples]:
    quiet: dict[str, Any] = dict.fromkeys(["eval_strategy", "save_strategy", "logging_strategy"], "no")
    training = TrainingOptions(output_dir=folder, disable_tqdm=True, activation_checkpointing=False, **quiet)
    source = load_corpus(args.data).without(args.held_out)
    # One source domain of each dialogue, in turn, to keep the stock runs short.
    sampled = source.dialogues("train", limit=args.dialogues)
    dialogues = [replace(d, domains=(d.domains[i % len(d.domains)],)) for i, d in enumerate(sampled)]
    return training, InstructionExamples(replace(source, split=lambda _: dialogues), get_format(format), off_topic=0)


def measured(start: float, examples: int, tokens: int) -> dict[str, float]:
    if torch.cuda.is_available():
        torch.cuda.synchronize()
    seconds = time.perf_counter() - start
    peak = torch.cuda.max_memory_allocated() or peak_memory()
    return {"examples": examples, "per_second": examples / seconds, "tokens": tokens / examples, "peak_gb": peak / 1e9}


def ours(args: argparse.Namespace, format: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        model = ModelOptions(args.model)
        trainer = TreeSFTTrainer(model, *set_up(args, format, folder), peft_config=lora(model))
        start = time.perf_counter()
        trainer.train()
        return measured(start, trainer.totals.examples, trainer.totals.tokens)


def stock(args: argparse.Namespace, format: str, batchings: list[int], every: int = 1) -> list[dict[str, float]]:
    """A batching is a batch size over examples sorted by length, or 0 to pack rows as long as our micro-batches."""
    with tempfile.TemporaryDirectory() as folder:
        training, examples = set_up(args, format, folder)
        start = ModelOptions(args.model)
        training, dtype = settled(training, start, has_adapter=True)
        examples = fitted_to(start, examples)
        prompt_tokenizer = load_prompt_tokenizer(start.source, examples.format)
        taught = list(examples.epoch(0))[::every]
        rows = token_rows(sequence for example in taught for sequence in prompt_tokenizer.encode([example]))
        # Longest first, so that later batches fit in memory that is already mapped.
        rows.sort(key=lambda row: -len(row["input_ids"]))
        model, tokenizer = load_for_training(start, dtype, state().device), load_tokenizer(start.source)
        results, budget = [], training.tokens_per_batch or 0
        for size in batchings:
            options = SFTConfig(
                folder,
                num_train_epochs=1,
                per_device_train_batch_size=size or 1,
                gradient_accumulation_steps=math.ceil(EXAMPLES_PER_STEP / (size or budget / 300)),
                packing=not size,
                max_length=None if size else budget,
                train_sampling_strategy="sequential",
                pad_to_multiple_of=None if training.use_cpu else "auto",
                bf16=training.bf16,
                use_cpu=training.use_cpu,
                activation_checkpointing=False,
                save_strategy="no",
                logging_strategy="no",
                disable_tqdm=True,
            )
            trainer = StockTrainer(
                model,
                options,
                train_dataset=Dataset.from_list(rows),
                processing_class=tokenizer,
                peft_config=adapter_for(start, lora(start)),
            )
            began = time.perf_counter()
            with redirect_stdout(sys.stderr):
                trainer.train()
            results.append(measured(began, len(taught), sum(map(len, trainer.train_dataset["input_ids"]))))
            model = trainer.model.unload()
        return results


def alone(function: Any, *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), tune_process) as pool:
        result = pool.submit(function, *arguments).result()
    print(function.__name__, arguments[1:], result, file=sys.stderr, flush=True)
    return result


def main() -> None:
    tune_process()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", required=True)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--held-out", default="restaurant")
    parser.add_argument("--dialogues", type=int, default=40)
    parser.add_argument("--batchings", type=int, nargs="+", default=[4, 2, 1, 0], help="0 is packing")
    parser.add_argument("--trial-every", type=int, default=16, help="the trials take every nth example")
    args = parser.parse_args()

    # The first trial is run twice, and its first run only warms up.
    trials = alone(stock, args, "compact", [args.batchings[0], *args.batchings], args.trial_every)[1:]
    speeds = {size: trial["per_second"] for size, trial in zip(args.batchings, trials, strict=True)}
    best = max(speeds, key=speeds.__getitem__)
    print("Stock trials, examples/s:", ", ".join(f"{size or 'packed'}: {speed:.2f}" for size, speed in speeds.items()))

    runs = {}
    for format in FORMATS:
        runs["stock", format] = alone(stock, args, format, [best])[0]
        runs["dst-it", format] = alone(ours, args, format)
    packed = runs["stock", "compact"] if best == 0 else alone(stock, args, "compact", [0], 6)[0]

    rows = [[*name, *run.values()] for name, run in runs.items()]
    print(tabulate(rows, ["trainer", "format", "examples", "examples/s", "tokens/example", "peak GB"], floatfmt=".2f"))
    for format in FORMATS:
        ratio = runs["dst-it", format]["per_second"] / runs["stock", format]["per_second"]
        print(f"{format}: dst-it trains {ratio:.2f} times the examples a second")
    peak = max(runs["dst-it", format]["peak_gb"] for format in FORMATS)
    print(f"Peak GB at the same tokens a pass: {peak:.2f} / {packed['peak_gb']:.2f} = {peak / packed['peak_gb']:.2f}")


if __name__ == "__main__":
    main()
