"""Counts, without a GPU or any weights, the attention that a GPU would compute and how evenly ranks share a step.

    python benchmarks/tree_counts.py --config recipes/configs/llama3-8b.yaml

The flags are training options. It counts 25 steps, unless --max_steps is given.
"""

import sys

import torch
from gpu_speed import planned_trees
from synthetic import quiet_config

from dst_it.errors import script
from dst_it.host import tune_process
from dst_it.training.batches import tree_batches
from dst_it.trees.attention import Layout
from dst_it.trees.flex import TILE, FlexLayout
from dst_it.trees.trie import Tree

_GPU = torch.device("meta")
"""Any device but the CPU has a GPU's block cost."""


def causal_pairs(length: int, tile: int = 1) -> int:
    tiles = -(-length // tile)
    return tiles * (tiles + 1) // 2 * tile**2


def flex_pairs(batch: Tree) -> int:
    return int(FlexLayout(batch.branches, torch.device("cpu")).mask(None).to_dense().sum()) * TILE**2


@script
def main() -> None:
    tune_process()
    config = quiet_config(*sys.argv[1:], max_steps=25, tokens_per_batch=4096, use_cpu=True)
    trees, _ = planned_trees(config)
    size, budget = config.training.trees_per_step, config.training.tokens_per_batch or 0
    steps = [trees[start : start + size] for start in range(0, len(trees), size)]
    lengths = [len(sequence) for tree in trees for sequence in tree]
    batches = [batch for step in steps for batch in tree_batches(step, budget, 1)[0]]
    saving = sum(lengths) / sum(map(len, batches))
    print(f"{sum(lengths) / len(lengths):.0f} tokens a sequence; flat batches have {saving:.2f} times as many")
    pairs = {
        "flat causal attention": sum(map(causal_pairs, lengths)),
        "flat causal attention, in whole tiles": sum(causal_pairs(length, TILE) for length in lengths),
        "FlexAttention, in whole tiles": sum(map(flex_pairs, batches)),
        "gathered blocks": sum(block.numel() for batch in batches for block in Layout(batch.branches, _GPU).distances),
    }
    for name, count in pairs.items():
        print(f"{name}: {count / len(steps) / 1e6:.1f} million pairs a step")
    for ranks in (4, 8):
        loads = [[sum(map(len, share)) for share in tree_batches(step, budget, ranks)] for step in steps]
        evenness = sum(map(sum, loads)) / ranks / sum(map(max, loads))
        print(f"{ranks} ranks: the mean one has {evenness:.0%} of the busiest one's tokens")


if __name__ == "__main__":
    main()
