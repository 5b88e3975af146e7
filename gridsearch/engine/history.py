"""When each node of a search tree was on the frontier: the index that lets any step be shown at once."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int32]

NEVER = np.iinfo(np.int32).max
"""The step of something that does not happen."""

_BLOCK = 1024


def index_nodes(keys: Ints, makers: Ints, taken: Ints, index: tuple[Ints, ...]) -> None:
    """Fill in a History's arrays. It is written as loops so that grids can have it compiled."""
    first, following, taken_at, added_at, left_at, sizes, peaks = index
    for step in range(len(taken)):
        taken_at[taken[step]] = step + 1
    for node in range(len(keys) - 1, -1, -1):
        following[node] = first[keys[node]]
        first[keys[node]] = node
        added_at[node] = taken_at[makers[node]] if node else 0
        left_at[node] = min(taken_at[node], added_at[following[node]])
        sizes[added_at[node]] += 1
        if left_at[node] != NEVER:
            sizes[left_at[node]] -= 1
    for step in range(1, len(sizes)):
        sizes[step] += sizes[step - 1]
        peaks[step] = max(peaks[step - 1], sizes[step])


class History:
    """Step 0 has the start alone on the frontier. In step n the nth state is taken and its children are added.

    `keys` numbers each node's state from 0 to `states` - 1, and `makers` gives the node whose step added it.
    """

    def __init__(
        self, keys: Ints, states: int, makers: Ints, taken: Ints, fill: Callable[..., None] = index_nodes
    ) -> None:
        count, steps = len(keys), len(taken) + 1
        # The nodes of each state are chained in the order that they were made. -1 ends a chain.
        self.first, self.following = np.full(states, -1, np.int32), np.empty(count, np.int32)
        # These have one more slot, which a node of -1 reads.
        self.taken_at, self.added_at = np.full((2, count + 1), NEVER, np.int32)
        self.left_at = np.empty(count, np.int32)
        self.frontier_sizes, self.frontier_peaks = np.zeros(steps, np.int32), np.ones(steps, np.int32)
        by_node = self.following, self.taken_at, self.added_at, self.left_at
        fill(keys, makers, taken, (self.first, *by_node, self.frontier_sizes, self.frontier_peaks))
        self._block_left_at = np.maximum.reduceat(self.left_at, np.arange(0, count, _BLOCK))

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
