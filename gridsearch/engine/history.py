"""When each node of a search tree was on the frontier: the index that lets any step be shown at once."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]

NEVER = np.iinfo(np.int32).max
"""The step of something that does not happen."""

_BLOCK = 1024


def link_nodes(keys: Ints, first: Ints, following: Ints) -> None:
    """Chain the nodes of each state in the order that they were made. -1 ends a chain."""
    for node in range(len(keys) - 1, -1, -1):
        following[node] = first[keys[node]]
        first[keys[node]] = node


class History:
    """Step 0 has the start alone on the frontier. In step n the nth state is taken and its children are added.

    `keys` numbers each node's state from 0 to `states` - 1, and `makers` gives the node whose step added it.
    """

    def __init__(
        self, keys: Ints, states: int, makers: Ints, taken: Ints, link: Callable[[Ints, Ints, Ints], None] = link_nodes
    ) -> None:
        count = len(keys)
        self.first = np.full(states, -1, np.int32)
        self.following = np.empty(count, np.int32)
        link(keys, self.first, self.following)

        # Each array has one more slot, which a maker or a following node of -1 reads.
        self.taken_at = np.full(count + 1, NEVER, np.int32)
        self.taken_at[taken] = np.arange(1, len(taken) + 1, dtype=np.int32)
        self.added_at = np.append(self.taken_at[makers], np.int32(NEVER))
        self.added_at[0] = 0
        self.left_at = np.minimum(self.taken_at[:count], self.added_at[self.following])
        self._block_left_at = np.maximum.reduceat(self.left_at, np.arange(0, count, _BLOCK))

        change = np.bincount(self.added_at[:count], minlength=len(taken) + 1)
        change -= np.bincount(self.left_at[self.left_at < self.taken_at[:count]], minlength=len(change))  # replaced
        change[1:] -= 1
        self.frontier_sizes = np.cumsum(change, dtype=np.int32)

    def made_by(self, step: int) -> int:
        """How many nodes there are after `step`."""
        return int(self.added_at.searchsorted(np.int32(step), "right"))

    def waiting(self, step: int) -> NDArray[np.intp]:
        """The nodes on the frontier after `step`, oldest first."""
        made = self.made_by(step)
        # Most nodes left long ago, so whole blocks of them are passed over.
        blocks = np.flatnonzero(self._block_left_at[: -(-made // _BLOCK)] > step)
        nodes = (blocks[:, None] * _BLOCK + np.arange(_BLOCK)).ravel()
        nodes = nodes[: nodes.searchsorted(made)]
        waiting: NDArray[np.intp] = nodes[self.left_at[nodes] > step]
        return waiting

    def latest(self, key: int, step: int) -> int:
        """The newest node that a state has after `step`, or -1."""
        latest, node = -1, int(self.first[key])
        while self.added_at[node] <= step:
            latest, node = node, int(self.following[node])
        return latest
