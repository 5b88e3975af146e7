"""Lists, a set and a priority queue in flat arrays, for the frontiers to build on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import OutOfRoomError, compiled, inlined, ix, lowest_bit
from gridsearch.engine.grids.registers import Register

NONE = -1
RING = 64 * 64
SPAN = RING - 64  # so that a word of a BitRing never holds numbers from two turns

_DEPTH = 16  # how far down a sorted stack it pays to insert

Pair = tuple[int, int]


@compiled
class Lists(NamedTuple):
    """Linked lists of whole numbers. A number is in at most one list, and a list grows at only one end."""

    first: NDArray[np.int32]
    last: NDArray[np.int32]
    following: NDArray[np.int32]

    def add(self, which: int, item: int, in_front: bool) -> None:
        first = self.head(which)
        if in_front:
            self.following[ix(item)] = first
            self.first[ix(which)] = item
            return
        last = self.last[ix(which)]  # meaningless if the list is empty, but choosing is quicker than branching
        self.following[ix(item if first == NONE else last)] = item
        self.following[ix(item)] = NONE
        self.first[ix(which)] = item if first == NONE else first
        self.last[ix(which)] = item

    def head(self, which: int) -> int:
        return int(self.first[ix(which)])

    def has_any(self, which: int) -> bool:
        return self.head(which) != NONE

    def take_first(self, which: int) -> int:
        item = self.head(which)
        self.drop_head(which, item)
        return item

    def drop_head(self, which: int, head: int) -> int:
        """Gives the item that takes its place."""
        following = self.first[ix(which)] = self.following[ix(head)]
        return int(following)


@compiled
class BitRing(NamedTuple):
    """A set of whole numbers, all within SPAN above a floor that only rises."""

    words: NDArray[np.int64]
    """A bit for each number, modulo RING."""
    summary: Register = Register()
    """A bit for each word that may not be 0."""

    def add_bit(self, number: int) -> None:
        at = (number >> 6) & 63
        self.words[ix(at)] |= 1 << (number & 63)
        self.summary.value |= 1 << at

    def take_lowest(self, floor: int) -> int:
        """Remove the lowest number, which is then the floor."""
        turn, at = floor & -RING, (floor >> 6) & 63
        if self.words[ix(at)] == 0:
            self.summary.value &= ~(1 << at)
            rest_of_turn = self.summary.value & (-1 << at)
            turn += 0 if rest_of_turn else RING
            at = lowest_bit(rest_of_turn or self.summary.value)
        word = self.words[ix(at)]
        self.words[ix(at)] = word & (word - 1)
        return turn + 64 * at + lowest_bit(word)


@compiled
class Pairs(NamedTuple):
    """A growing array of pairs."""

    words: NDArray[np.int64]
    length: Register = Register()

    def size(self) -> int:
        return self.length.value

    def get(self, at: int) -> Pair:
        return self.words[ix(2 * at)], self.words[ix(2 * at + 1)]

    def put(self, at: int, pair: Pair) -> None:
        self.words[ix(2 * at)], self.words[ix(2 * at + 1)] = pair

    def resize(self, size: int) -> None:
        if 2 * size > len(self.words):
            raise OutOfRoomError
        self.length.value = size


@compiled
class PriorityQueue(NamedTuple):
    """Gives pairs back lowest first. Most arrive nearly in order, and go on a sorted stack instead of the heap."""

    stack: Pairs
    heap: Pairs

    def size(self) -> int:
        return self.stack.size() + self.heap.size()

    def insert(self, pair: Pair) -> None:
        at = self.stack.size()
        if at < _DEPTH or _precedes(pair, self.stack.get(at - _DEPTH)):
            self.stack.resize(at + 1)
            while at and _precedes(self.stack.get(at - 1), pair):
                self.stack.put(at, self.stack.get(at - 1))
                at -= 1
            self.stack.put(at, pair)
        else:
            self.heap.resize(self.heap.size() + 1)
            self.sift_up(self.heap.size() - 1, pair)

    def remove(self) -> Pair:
        top, size = self.stack.size() - 1, self.heap.size() - 1
        if size < 0 or (top >= 0 and _precedes(self.stack.get(top), self.heap.get(0))):
            self.stack.resize(top)
            return self.stack.get(top)
        lowest = self.heap.get(0)
        self.heap.resize(size)
        hole, child = 0, 1
        while child < size:
            child += _precedes(self.heap.get(child + 1), self.heap.get(child))  # the pair at `size` is still there
            self.heap.put(hole, self.heap.get(child))
            hole, child = child, 2 * child + 1
        if hole < size:
            self.sift_up(hole, self.heap.get(size))
        return lowest

    def sift_up(self, at: int, pair: Pair) -> None:
        while at and _precedes(pair, self.heap.get((at - 1) >> 1)):
            self.heap.put(at, self.heap.get((at - 1) >> 1))
            at = (at - 1) >> 1
        self.heap.put(at, pair)


@inlined
def _precedes(one: Pair, other: Pair) -> bool:
    """one < other, without a branch for the processor to guess wrongly."""
    return one[0] < other[0] + (one[1] < other[1])
