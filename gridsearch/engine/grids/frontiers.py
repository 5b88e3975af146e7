"""Two frontiers for grids. They give the order that a heap would, but mostly without comparing anything.

Both rest on one fact: the priorities that wait are within a known distance of the lowest. So a small ring of
buckets, indexed by priority, can hold the whole frontier.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import compiled, ix, lowest_bit
from gridsearch.engine.grids.containers import NONE, Lists, Pairs, PriorityQueue

RING = 2048
WAITING, LOWEST = range(2)

_NODE_BITS = 30  # a cell has at most 8 nodes, and there are at most 2**26 cells
_NODE_MASK = (1 << _NODE_BITS) - 1
_FREE = RING  # the list of slots that can be used again


class WholeOrder(NamedTuple):
    g_weight: int
    h_weight: int
    newest: bool
    ring: int
    """How many buckets there are: a power of two."""


class Order(NamedTuple):
    g_weight: float
    h_weight: float
    newest: bool
    nearness: float
    """Scales h to a whole number below 2**33 that breaks ties; 0 if h does not."""
    buckets_per_unit: float


@compiled
class Buckets(NamedTuple):
    """A queue or a stack of nodes for each priority (Dial's algorithm). For small whole priorities."""

    order: WholeOrder
    lists: Lists
    counts: NDArray[np.int64]

    def clear(self) -> None:
        self.lists.first[: self.order.ring] = NONE
        self.counts[WAITING], self.counts[LOWEST] = 0, 1 << 62

    def empty(self) -> bool:
        return bool(self.counts[WAITING] == 0)

    def push(self, node: int, g: float, h: float) -> None:
        f = int(self.order.g_weight * g + self.order.h_weight * h)
        self.counts[WAITING] += 1
        if f < self.counts[LOWEST]:
            self.counts[LOWEST] = f
        self.lists.add(f & (self.order.ring - 1), node, self.order.newest)

    def pop(self) -> int:
        f = self.counts[LOWEST]
        while not self.lists.has_any(f & (self.order.ring - 1)):
            f += 1
        self.counts[LOWEST] = f
        self.counts[WAITING] -= 1
        return self.lists.take_first(f & (self.order.ring - 1))


@compiled
class SortedBuckets(NamedTuple):
    """For any priorities: each bucket holds a range of them, and is sorted only when its turn comes.

    An entry is a pair: the bits of f, which order as f does, and a tie-breaker whose low bits give the node.
    """

    order: Order
    lists: Lists
    counts: NDArray[np.int64]
    occupied: NDArray[np.int64]
    """A bit for each bucket."""
    slots: Pairs
    """The entries that wait in the lists. Slots are recycled, so the few in use stay in cache."""
    current: PriorityQueue

    def clear(self) -> None:
        self.lists.first[: RING + 1] = NONE
        self.occupied[:] = 0
        self.counts[WAITING] = 0
        self.slots.resize(0)
        self.current.stack.resize(0)
        self.current.heap.resize(0)

    def empty(self) -> bool:
        return bool(self.counts[WAITING] == 0)

    def push(self, node: int, g: float, h: float) -> None:
        f = np.float64(self.order.g_weight * g + self.order.h_weight * h)
        tie = (int(h * self.order.nearness + 0.5) << _NODE_BITS) + (node ^ (_NODE_MASK * self.order.newest))
        entry = int(f.view(np.int64)), tie
        bucket = int(f * self.order.buckets_per_unit)
        self.counts[WAITING] += 1
        if node == 0:
            self.counts[LOWEST] = bucket
        if bucket <= self.counts[LOWEST]:
            self.current.insert(entry)
            return
        slot = self.slots.size()
        if self.lists.has_any(_FREE):
            slot = self.lists.take_first(_FREE)
        else:
            self.slots.resize(slot + 1)
        self.slots.put(slot, entry)
        bucket &= RING - 1
        self.lists.add(bucket, slot, not self.order.newest)  # last to leave first: the order that sorts for free
        self.occupied[ix(bucket >> 6)] |= 1 << (bucket & 63)

    def pop(self) -> int:
        if self.current.size() == 0:
            self.open_next_bucket()
        self.counts[WAITING] -= 1
        return (self.current.remove()[1] & _NODE_MASK) ^ (_NODE_MASK * self.order.newest)

    def open_next_bucket(self) -> None:
        bucket = self.counts[LOWEST]
        word = self.occupied[ix((bucket & (RING - 1)) >> 6)] >> (bucket & 63)
        while word == 0:
            bucket = (bucket | 63) + 1
            word = self.occupied[ix((bucket & (RING - 1)) >> 6)]
        bucket = self.counts[LOWEST] = bucket + lowest_bit(word)
        bucket &= RING - 1
        self.occupied[ix(bucket >> 6)] ^= 1 << (bucket & 63)
        while self.lists.has_any(bucket):
            slot = self.lists.take_first(bucket)
            self.current.insert(self.slots.get(slot))
            self.lists.add(_FREE, slot, True)
