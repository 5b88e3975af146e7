"""Two frontiers for grids. They give the order that a heap would, but mostly without comparing anything.

Both rest on one fact: the priorities that wait are within a known distance of the lowest. So a small ring of
buckets, indexed by priority, can hold the whole frontier.

A search starts with its registers at 0, and `clear` sees to the rest.
"""

from typing import NamedTuple

import numpy as np

from gridsearch.engine.grids.compiler import compiled
from gridsearch.engine.grids.containers import NONE, RING, BitRing, Lists, Pairs, PriorityQueue
from gridsearch.engine.grids.registers import Register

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
    waiting: Register = Register()
    lowest: Register = Register()
    top: Register = Register()
    """Where buckets are stacks, the top of the lowest or NONE: quicker to read here than from the lists."""

    def clear(self) -> None:
        self.lists.first[: self.order.ring] = NONE
        self.lowest.value = 1 << 62

    def __len__(self) -> int:
        return self.waiting.value

    def push(self, node: int, g: float, h: float) -> None:
        f = int(self.order.g_weight * g + self.order.h_weight * h)
        self.waiting.value += 1
        self.top.value = node if f <= self.lowest.value else self.top.value
        self.lowest.value = min(f, self.lowest.value)
        self.lists.add(self.bucket(f), node, self.order.newest)

    def pop(self) -> int:
        node = self.top.value if self.order.newest else self.lists.head(self.bucket(self.lowest.value))
        while node == NONE:
            self.lowest.value += 1
            node = self.lists.head(self.bucket(self.lowest.value))
        self.top.value = self.lists.drop_head(self.bucket(self.lowest.value), node)
        self.waiting.value -= 1
        return node

    def bucket(self, f: int) -> int:
        return f & (self.order.ring - 1)


@compiled
class SortedBuckets(NamedTuple):
    """For any priorities: each bucket holds a range of them, and is sorted only when its turn comes.

    An entry is a pair: the bits of f, which order as f does, and a tie-breaker whose low bits give the node.
    """

    order: Order
    lists: Lists
    occupied: BitRing
    """The buckets that are not empty."""
    slots: Pairs
    """The entries that wait in the lists. Slots are recycled, so the few in use stay in cache."""
    current: PriorityQueue
    waiting: Register = Register()
    lowest: Register = Register()

    def clear(self) -> None:
        self.lists.first[: RING + 1] = NONE
        self.occupied.words[:] = 0

    def __len__(self) -> int:
        return self.waiting.value

    def push(self, node: int, g: float, h: float) -> None:
        f = np.float64(self.order.g_weight * g + self.order.h_weight * h)
        tie = (int(h * self.order.nearness + 0.5) << _NODE_BITS) + (node ^ (_NODE_MASK * self.order.newest))
        entry = int(f.view(np.int64)), tie
        bucket = int(f * self.order.buckets_per_unit)
        self.waiting.value += 1
        if node == 0:
            self.lowest.value = bucket
        if bucket <= self.lowest.value:
            self.current.insert(entry)
            return
        slot = self.slots.size()
        if self.lists.has_any(_FREE):
            slot = self.lists.take_first(_FREE)
        else:
            self.slots.resize(slot + 1)
        self.slots.put(slot, entry)
        self.lists.add(bucket & (RING - 1), slot, not self.order.newest)  # last to leave first: that sorts for free
        self.occupied.add_bit(bucket)

    def pop(self) -> int:
        if self.current.size() == 0:
            self.open_next_bucket()
        self.waiting.value -= 1
        return (self.current.remove()[1] & _NODE_MASK) ^ (_NODE_MASK * self.order.newest)

    def open_next_bucket(self) -> None:
        self.lowest.value = self.occupied.take_lowest(self.lowest.value)
        bucket = self.lowest.value & (RING - 1)
        while self.lists.has_any(bucket):
            slot = self.lists.take_first(bucket)
            self.current.insert(self.slots.get(slot))
            self.lists.add(_FREE, slot, True)
