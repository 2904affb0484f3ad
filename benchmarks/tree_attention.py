"""Training tokens a second with FlexAttention and with gathered blocks, on the same trees and random model.

    python benchmarks/tree_attention.py --shape llama3-8b --trees dialogue turn
    python benchmarks/tree_attention.py --shape smollm2-360m --trees bushy --tokens 4096 8192 \\
        --activation_checkpointing false

A kernel is `flex`, or the cost of a gathered block in (query, key) pairs. `dialogue` and `turn` are the `paper`
format's trees with those slot draws; a `bushy` one is a trunk of 350 tokens with 40 short branches. Each micro-batch is
a step, with its masks and its optimiser update but no tokenising. Any other flag is a training option.
"""

import argparse
import itertools
import random
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
from gpu_speed import now, peak_gb, planned_trees, reset_peak_memory
from synthetic import (
    SHAPES,
    TINY,
    VOCABULARY,
    make_corpus,
    make_tokenizer,
    model_config,
    quiet_config,
    random_trainer,
    save_shape,
)
from tabulate import tabulate

from dst_it.host import tune_process
from dst_it.training import TreeSFTTrainer
from dst_it.training.batches import tree_batches
from dst_it.trees.attention import Layout
from dst_it.trees.flex import FlexLayout
from dst_it.trees.trie import Encoded, Tree

_TREES = 200


def bushy_tree(rng: random.Random) -> list[Encoded]:
    """Five branches of 25 to 40 tokens leave the trunk at each of 8 depths. The last 4 tokens of each are trained."""

    def tokens(count: int) -> list[int]:
        return rng.choices(range(VOCABULARY), k=count)

    trunk = tokens(350)
    depths = [350 * number // 8 for number in range(1, 9) for _ in range(5)]
    return [Encoded(trunk[:depth] + tokens(rng.randint(22, 37)), tokens(4)) for depth in depths]


def layout_for(kernel: str) -> Any:
    return FlexLayout if kernel == "flex" else partial(Layout, block_cost=int(kernel))


def make_step(trainer: TreeSFTTrainer) -> Callable[[Tree], None]:
    if trainer.args.activation_checkpointing:
        trainer.model.activation_checkpointing_enable()
    model, optimizer = trainer.accelerator.prepare(trainer.model.train(), trainer.create_optimizer())

    def step(batch: Tree) -> None:
        with trainer.batching.context():
            trainer.accelerator.backward(trainer.batching.summed_loss(model, batch) / len(batch.targets))
        optimizer.step()
        optimizer.zero_grad()

    return step


def measure(step: Callable[[Tree], None], batches: list[Tree]) -> list[Any]:
    """The first batch warms up. Returns its seconds, and the others' mean size, tokens a second and peak memory."""
    reset_peak_memory()
    began = now()
    step(batches[0])
    warm = now()
    for batch in batches[1:]:
        step(batch)
    tokens = sum(map(len, batches[1:]))
    return [warm - began, tokens // len(batches[1:]), round(tokens / (now() - warm)), peak_gb()]


def main(arguments: list[str] | None = None) -> None:
    tune_process()
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("--tiny", action="store_true", help="a tiny model on the CPU, where flex cannot train")
    parser.add_argument("--shape", choices=list(SHAPES), default="llama3-8b")
    parser.add_argument("--trees", nargs="+", choices=["dialogue", "turn", "bushy"], default=["dialogue"])
    parser.add_argument("--tokens", nargs="+", type=int, default=[4096], help="the most in a micro-batch")
    parser.add_argument("--kernels", nargs="+", default=["flex", "100000", "200000", "500000", "1500000"])
    parser.add_argument("--batches", type=int, default=4, help="micro-batches that are timed")
    args, flags = parser.parse_known_args(arguments)

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tokenizer = make_tokenizer(make_corpus(folder / "data", _TREES), ["paper"])
        model = save_shape(folder / "model", model_config(args.shape, **TINY if args.tiny else {}), tokenizer)
        options: dict[str, Any] = {"model_name_or_path": model, "data": folder / "data", "output_dir": folder / "run"}
        options |= {"format": "paper", "max_steps": 1, "use_cpu": args.tiny}
        count = min(_TREES, max(args.tokens) * (args.batches + 2) // 1000)

        def make_trees(kind: str) -> list[list[Encoded]]:
            if kind == "bushy":
                return [bushy_tree(random.Random(seed)) for seed in range(count)]
            return planned_trees(quiet_config(*flags, **options, slot_draw=kind, trees_per_step=count))[0]

        # Before the trainer: a later config would reset the state that accelerate keeps for it.
        trees = {kind: make_trees(kind) for kind in args.trees}
        config = quiet_config(*flags, **options)
        trainer = random_trainer(config)
        step, rows = make_step(trainer), []
        for kind, budget in itertools.product(args.trees, args.tokens):
            batches = tree_batches(trees[kind], budget, 1)[0][: args.batches + 1]
            for kernel in args.kernels:
                vars(trainer.batching)["layout"] = layout_for(kernel)
                try:
                    rows.append([kind, budget, kernel, *measure(step, batches)])
                except torch.OutOfMemoryError:
                    rows.append([kind, budget, kernel])
                print(*rows[-1], file=sys.stderr, flush=True)
    columns = ["trees", "budget", "kernel", "first step s", "tokens/batch", "tokens/s", "peak GB"]
    print(tabulate(rows, columns, tablefmt="github", floatfmt=".1f", intfmt=","), flush=True)


if __name__ == "__main__":
    main()
