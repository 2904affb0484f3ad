"""A prefix tree that lasts between passes, with each node's keys and values."""

import math
import mmap
from collections import Counter

import numpy as np
import torch
from torch import Tensor

from dst_it.trees.trie import known_prefix


class PrefixCache:
    """Prompts share nodes, across turns, dialogues and calls. Nodes that nobody holds go when room is needed,
    longest unused first; it outgrows its size only when more nodes than that are held.

    Args:
        capacity: It is full once three quarters of so many nodes are held.
        size: How many nodes it has room for at first; by default, `capacity`.
    """

    def __init__(self, capacity: int, size: int | None = None) -> None:
        self.capacity, size = capacity, size or capacity
        self._first_size = size
        self._children: dict[tuple[int, int], int] = {}
        self._edges: dict[int, tuple[int, int]] = {}
        self._holders = np.zeros(size, np.int32)
        self._last_used = np.zeros(size, np.int64)
        self._child_counts: Counter[int] = Counter()
        self._free = list(reversed(range(size)))
        self._clock = 0
        self._layers: dict[int, tuple[Tensor, Tensor]] = {}

    @property
    def is_full(self) -> bool:
        return int(np.count_nonzero(self._holders)) > 0.75 * self.capacity

    def share(self, tokens: list[int]) -> tuple[list[int], int]:
        """Hold a node for each token of a prompt, using those of earlier prompts that began alike.

        Args:
            tokens: The prompt, from its start.

        Returns:
            The nodes, and how many of the last are new and must be computed.
        """
        path = known_prefix(self._children, tokens)
        self._holders[path] += 1
        new = self.take(len(tokens) - len(path))
        for token, node in zip(tokens[len(path) :], new, strict=True):
            parent = path[-1] if path else -1
            self._edges[node] = parent, token
            self._children[parent, token] = node
            self._child_counts[parent] += 1
            path.append(node)
        self._clock += 1
        self._last_used[path] = self._clock
        return path, len(new)

    def take(self, count: int) -> list[int]:
        """Hold `count` nodes that no other prompt will share, and return them."""
        if len(self._free) < count:
            self._make_room(count)
        nodes = [self._free.pop() for _ in range(count)]
        self._holders[nodes] = 1
        return nodes

    def release(self, nodes: list[int]) -> None:
        """Let go of `nodes`. Shared ones stay cached until their room is needed."""
        self._holders[nodes] -= 1

    def demote(self, ending: list[int]) -> None:
        """Have the last nodes of a prompt go first when room is needed, as far back as no other prompt has them."""
        shared = [node for node in ending if node in self._edges]
        for place, node in enumerate(reversed(shared)):
            if self._child_counts[node] > (1 if place else 0):
                return
            self._last_used[node] = 0

    def forget(self) -> None:
        """Share nothing that is there now."""
        self._children.clear()
        self._edges.clear()
        self._child_counts.clear()

    def store(self, layer: int, nodes: Tensor, key: Tensor, value: Tensor) -> tuple[Tensor, Tensor]:
        """Save one layer's keys and values of the nodes of a pass.

        Args:
            layer: The layer's number.
            nodes: The nodes that were computed.
            key: Their keys, of shape (nodes, heads, width), as is `value`.

        Returns:
            That layer's keys and values of all nodes.
        """
        keys, values = self._layers.get(layer, (key[:0], value[:0]))
        if len(keys) < len(self._holders):
            keys, values = self._layers[layer] = self._grown(keys), self._grown(values)
        return keys.index_copy_(0, nodes, key), values.index_copy_(0, nodes, value)

    def _grown(self, tensor: Tensor) -> Tensor:
        grown = _empty((len(self._holders), *tensor.shape[1:]), like=tensor)
        grown[: len(tensor)] = tensor
        return grown

    def _make_room(self, count: int) -> None:
        idle = np.flatnonzero(self._holders == 0).tolist()
        self._free = [node for node in idle if node not in self._edges]
        shared = np.array([node for node in idle if node in self._edges], int)
        wanted = min(count + self._first_size // 8 - len(self._free), len(shared))
        if wanted > 0:
            # A node is used whenever a descendant is, so a cut by time never takes a parent and leaves its child.
            cut = np.sort(self._last_used[shared])[wanted - 1]
            for node in shared[self._last_used[shared] <= cut].tolist():
                parent, token = self._edges.pop(node)
                del self._children[parent, token]
                self._child_counts[parent] -= 1
                self._free.append(node)
        if len(self._free) < count:
            size, more = len(self._holders), count + self._first_size // 4
            self._holders, self._last_used = np.pad(self._holders, (0, more)), np.pad(self._last_used, (0, more))
            self._free += range(size, size + more)


def _empty(shape: tuple[int, ...], like: Tensor) -> Tensor:
    """On a CPU it has pages of its own, which cost nothing until they are used and leave no holes in the heap."""
    if not like.is_cpu:
        return like.new_empty(shape)
    pages = mmap.mmap(-1, math.prod(shape) * like.itemsize, access=mmap.ACCESS_COPY)
    return torch.frombuffer(pages, dtype=like.dtype).view(shape)
