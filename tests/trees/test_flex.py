"""FlexAttention's masks and forward pass. Its backward pass needs a GPU: benchmarks/gpu.py checks that."""

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from support.tiny import WINDOW
from transformers import AutoModelForCausalLM

from dst_it.trees.attention import TREE_MODELS, tree_attention
from dst_it.trees.flex import TILE, FlexLayout
from dst_it.trees.trie import Encoded, Tree

CPU = torch.device("cpu")
tokens = st.lists(st.integers(0, 2), min_size=1, max_size=7)
stretched = tokens.map(lambda row: [token for token in row for _ in range(70)])
sequences = st.lists(st.builds(Encoded, tokens | stretched, tokens), min_size=1, max_size=5)


def pairs_in(counts, columns):
    """The (query, key) pairs of the tiles that a block mask lists."""
    tiles = torch.zeros(columns.shape[2:], dtype=torch.bool)
    for row, count in enumerate(counts[0, 0]):
        tiles[row, columns[0, 0, row, :count]] = True
    return tiles.repeat_interleave(TILE, 0).repeat_interleave(TILE, 1)


@settings(max_examples=60)
@given(sequences, st.sampled_from([None, 5, 200, 300]))
def test_the_tiles_show_each_node_exactly_its_ancestors_within_the_window(sequences, window):
    """As the compiled kernel reads a mask: full tiles whole, partial ones pair by pair, and no others."""
    tree = Tree(sequences)
    layout = FlexLayout(tree.branches, CPU)
    expected = torch.eye(layout.padded_length, dtype=torch.bool)
    for branch in tree.branches:
        for depth, node in enumerate(branch.path):
            expected[node, branch.path[max(0, depth + 1 - window) if window else 0 : depth]] = True

    mask, nodes = layout.mask(window), torch.arange(layout.padded_length)
    partial, full = (
        pairs_in(mask.kv_num_blocks, mask.kv_indices),
        pairs_in(mask.full_kv_num_blocks, mask.full_kv_indices),
    )
    assert torch.equal(full | partial & mask.mask_mod(0, 0, nodes[:, None], nodes), expected)
    assert not (full & partial).any()


def test_tiles_between_trees_are_skipped_and_those_along_a_trunk_need_no_mask():
    tree = Tree([Encoded([name] * 3 * TILE, [0]) for name in (1, 2)])
    mask = FlexLayout(tree.branches, CPU).mask(None)
    assert mask.kv_num_blocks.flatten().tolist() == [1] * 6
    assert mask.full_kv_num_blocks.flatten().tolist() == [0, 1, 2, 0, 1, 2]


@pytest.mark.filterwarnings("ignore:flex_attention called without torch.compile")
@pytest.mark.parametrize("family", TREE_MODELS)
@torch.no_grad()
def test_a_tree_gets_the_logits_of_its_sequences_read_one_by_one(tiny, family):
    model = AutoModelForCausalLM.from_pretrained(tiny(family), attn_implementation="eager")
    trunk, *branches = torch.randint(5, 200, (5, 3 * WINDOW), generator=torch.Generator().manual_seed(0)).tolist()
    depths = (2 * WINDOW, 3, 3 * WINDOW, 0)
    tree = Tree(Encoded(trunk[:depth] + branch, [1]) for depth, branch in zip(depths, branches, strict=True))
    layout = FlexLayout(tree.branches, CPU)
    with tree_attention(model):
        inputs = {"input_ids": torch.tensor([tree.tokens]), "position_ids": layout.position_ids}
        logits = model(**inputs, tree=layout, use_cache=False).logits[0]
    for sequence, branch in zip(tree.sequences, tree.branches, strict=True):
        expected = model(input_ids=torch.tensor([sequence.prompt])).logits[0]
        torch.testing.assert_close(logits[branch.path], expected, atol=1e-4, rtol=0)
