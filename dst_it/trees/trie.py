"""Prefix trees: sequences that begin alike store those tokens once."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Encoded:
    """One training sequence. Only `answer` is trained."""

    prompt: list[int]
    answer: list[int]
    dropped_turns: int = 0
    read: frozenset[int] = frozenset()
    """The places in `answer` of further questions, which are not trained either."""

    def __len__(self) -> int:
        return len(self.prompt) + len(self.answer)

    @property
    def trained(self) -> list[int]:
        """The places in `answer` that are trained."""
        return [place for place in range(len(self.answer)) if place not in self.read]


@dataclass(frozen=True)
class Branch:
    """One sequence's nodes from the root. A node's position is its index here, and it sees the nodes before it."""

    path: np.ndarray
    new: int
    """How many of the last nodes are computed with this branch; others have computed the rest."""

    @property
    def new_nodes(self) -> np.ndarray:
        return self.path[len(self.path) - self.new :]

    @property
    def new_positions(self) -> np.ndarray:
        return np.arange(len(self.path) - self.new, len(self.path), dtype=np.int32)


class Tree:
    """A trie of training sequences. It knows nothing of formats, so it is exact whatever they share."""

    def __init__(self, sequences: Iterable[Encoded] = ()) -> None:
        self.sequences: list[Encoded] = []
        self.tokens: list[int] = []
        self.branches: list[Branch] = []
        self.predicting: list[int] = []
        """The node whose output predicts each of `targets`."""
        self.targets: list[int] = []
        self._children: dict[tuple[int, int], int] = {}
        for sequence in sequences:
            self.add(sequence)

    def __len__(self) -> int:
        return len(self.tokens)

    def growth(self, sequence: Encoded) -> int:
        """How many nodes `add` would make."""
        return len(sequence) - 1 - len(known_prefix(self._children, sequence.prompt + sequence.answer[:-1]))

    def add(self, sequence: Encoded) -> None:
        """Add a node for each token of `sequence` that the tree lacks, and a target for each that is trained."""
        tokens = sequence.prompt + sequence.answer[:-1]  # The last token predicts nothing.
        path = known_prefix(self._children, tokens)
        new = tokens[len(path) :]
        for token in new:
            self._children[path[-1] if path else -1, token] = len(self.tokens)
            path.append(len(self.tokens))
            self.tokens.append(token)
        self.sequences.append(sequence)
        self.branches.append(Branch(np.array(path), len(new)))
        for place in sequence.trained:
            self.predicting.append(path[len(sequence.prompt) - 1 + place])
            self.targets.append(sequence.answer[place])


def known_prefix(children: dict[tuple[int, int], int], tokens: Iterable[int]) -> list[int]:
    """Follow tokens down a trie.

    Args:
        children: The trie, as {(parent, token): node}. The root is -1.
        tokens: A sequence from its start.

    Returns:
        The nodes of the longest start of `tokens` that the trie holds.
    """
    path, node = [], -1
    for token in tokens:
        node = children.get((node, token), -1)
        if node < 0:
            break
        path.append(node)
    return path
