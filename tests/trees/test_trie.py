import random

import torch
from hypothesis import given
from hypothesis import strategies as st

from dst_it.training.batches import padded_batches, tree_batches
from dst_it.trees.attention import Layout
from dst_it.trees.cache import PrefixCache
from dst_it.trees.trie import Encoded, Tree

tokens = st.lists(st.integers(0, 2), min_size=1, max_size=9)
stretched = tokens.map(lambda row: [token for token in row for _ in range(25)])
sequences = st.lists(st.builds(Encoded, tokens | stretched, tokens), min_size=1, max_size=6)


@given(sequences)
def test_a_tree_holds_each_distinct_prefix_once_and_each_target_sees_exactly_its_own(sequences):
    tree = Tree(sequences)
    rows = [sequence.prompt + sequence.answer for sequence in sequences]
    assert len(tree) == len({tuple(row[:end]) for row in rows for end in range(1, len(row))})

    layout = Layout(tree.branches, torch.device("cpu"))
    masks = [mask[0, 0] for mask in layout.masks(None, 1, torch.float32)]
    keys = layout.keys.split([mask.shape[1] for mask in masks])
    seen = [block[row == 0].tolist() for block, mask in zip(keys, masks, strict=True) for row in mask]
    expected = [row[:end] for s, row in zip(sequences, rows, strict=True) for end in range(len(s.prompt), len(row))]
    assert [[tree.tokens[key] for key in seen[node]] for node in tree.predicting] == expected
    assert layout.position_ids[0].tolist() == [len(ancestors) - 1 for ancestors in seen]
    assert tree.targets == [token for sequence in sequences for token in sequence.answer]


@given(st.lists(sequences, min_size=1, max_size=4), st.integers(5, 300), st.integers(1, 3))
def test_micro_batches_hold_every_sequence_once(trees, budget, ranks):
    flat = [sequence for tree in trees for sequence in tree]
    as_trees = [batch for share in tree_batches(trees, budget, ranks) for batch in share]
    padded = [batch for share in padded_batches(flat, budget, ranks) for batch in share]
    assert sorted(id(s) for batch in as_trees for s in batch.sequences) == sorted(map(id, flat))
    assert sorted(id(s) for batch in padded for s in batch) == sorted(map(id, flat))
    assert all(len(batch) <= max(budget, 2 * max(map(len, flat))) for batch in as_trees)


def test_ranks_are_balanced_by_tokens_and_not_by_count():
    trees = [[Encoded([number] * length, [1])] for number, length in enumerate([90, 30, 30, 30])]
    assert [sum(map(len, share)) for share in tree_batches(trees, 1000, 2)] == [90, 90]


def test_eight_trees_of_unequal_size_keep_eight_ranks_busy():
    def tree(name, turns):
        return [Encoded([name] * (100 + 30 * turn), [0] * 50) for turn in range(turns)]

    trees = [tree(name, turns) for name, turns in enumerate([3, 5, 6, 8, 9, 11, 14, 20], 1)]
    loads = [sum(map(len, share)) for share in tree_batches(trees, 4096, 8)]
    assert sum(loads) / 8 >= 0.9 * max(loads)
    assert max(loads) < 0.75 * len(Tree(trees[-1]))


def test_a_gpus_blocks_hold_at_most_half_as_many_pairs_again_as_flat_causal_attention():
    def turns(name):
        return [Encoded([0] * 40 + [name] * (40 + 40 * turn) + [1] * 70, [2] * 70) for turn in range(10)]

    sequences = [sequence for name in (3, 4) for sequence in turns(name)]
    layout = Layout(Tree(sequences).branches, torch.device("meta"))  # Any device but the CPU has a GPU's costs.
    flat = sum(len(sequence) * (len(sequence) + 1) // 2 for sequence in sequences)
    assert sum(block.numel() for block in layout.distances) <= 1.5 * flat


def test_a_cache_that_evicts_never_gives_a_node_of_another_prefix():
    rng, cache, content, held, reused = random.Random(0), PrefixCache(40), {}, [], 0
    for _ in range(3000):
        row = [rng.randrange(2) for _ in range(rng.randint(1, 12))]
        path, new = cache.share(row)
        content |= {path[i]: row[: i + 1] for i in range(len(row) - new, len(row))}
        private = cache.take(rng.randrange(3))
        content |= dict.fromkeys(private)
        held.append((row, path + private))
        reused += len(row) - new
        for row, path in held:
            assert [content[node] for node in path[: len(row)]] == [row[: i + 1] for i in range(len(row))]
        while len(held) > rng.randrange(4):
            row, path = held.pop(rng.randrange(len(held)))
            cache.demote(path[rng.randint(0, len(row)) :])
            cache.release(path)
    assert reused > 6000 and max(content) < 80


def test_demoted_questions_go_before_an_older_dialogue():
    cache, dialogue = PrefixCache(40), [1] * 20
    cache.release(cache.share(dialogue)[0])
    for question in range(2, 30):
        path, _ = cache.share([0, *[question] * 5])
        cache.demote(path[-5:])
        cache.release(path)
    assert cache.share(dialogue)[1] == 0


def test_a_cache_keeps_its_first_size_until_more_nodes_are_held_and_loses_no_keys_by_growing():
    cache, keys = PrefixCache(100, size=10), torch.arange(12.0).view(6, 1, 2)
    for token in range(20):
        path, _ = cache.share([token] * 6)
        cache.release(path)
    assert cache.share([19] * 6) == (path, 0)
    assert len(cache.store(0, torch.tensor(path), keys, keys)[0]) == 10
    more = cache.take(6)
    grown, _ = cache.store(0, torch.tensor(more), -keys, -keys)
    assert not cache.is_full and torch.equal(grown[path + more], torch.cat([keys, -keys]))
