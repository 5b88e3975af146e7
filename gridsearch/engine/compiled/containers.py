"""Lists, a set and a priority queue in flat arrays, for the frontiers to build on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import Register, compiled, inlined, lowest_bit, unsigned

NONE = -1
RING = 64 * 64
SPAN = RING - 64  # so that a word of a BitRing never holds numbers from two turns

_DEPTH = 16  # how far down a sorted stack it is still quick to insert

type Pair = tuple[int, int]


class OutOfRoomError(Exception):
    """A search needs larger arrays than it was given."""


@compiled
class Lists(NamedTuple):
    """Linked lists of integers. A number is in at most one list, and a list grows at only one end."""

    first: NDArray[np.int32]
    last: NDArray[np.int32]
    following: NDArray[np.int32]

    def link(self, which: int, item: int, in_front: bool) -> None:
        first = self.head(which)
        if in_front:
            self.following[unsigned(item)] = first
            self.first[unsigned(which)] = item
            return
        last = self.last[unsigned(which)]  # unused if the list is empty, but reading it avoids a branch
        self.following[unsigned(item if first == NONE else last)] = item
        self.following[unsigned(item)] = NONE
        self.first[unsigned(which)] = item if first == NONE else first
        self.last[unsigned(which)] = item

    def head(self, which: int) -> int:
        return int(self.first[unsigned(which)])

    def has_any(self, which: int) -> bool:
        return self.head(which) != NONE

    def take_first(self, which: int) -> int:
        item = self.head(which)
        self.drop_head(which, item)
        return item

    def drop_head(self, which: int, head: int) -> int:
        """Gives the item that takes its place."""
        following = self.first[unsigned(which)] = self.following[unsigned(head)]
        return int(following)


@compiled
class BitRing(NamedTuple):
    """A set of integers, all within SPAN above a floor that only rises."""

    words: NDArray[np.int64]
    """A bit for each number, modulo RING."""
    summary: Register = Register()
    """A bit for each word that may not be 0."""

    def add_bit(self, number: int) -> None:
        at = (number >> 6) & 63
        self.words[unsigned(at)] |= np.int64(1) << (number & 63)
        self.summary.value |= 1 << at

    def take_lowest(self, floor: int) -> int:
        """Remove the lowest number, which is then the floor."""
        turn, at = floor & -RING, (floor >> 6) & 63
        if self.words[unsigned(at)] == 0:
            self.summary.value &= ~(1 << at)
            rest_of_turn = self.summary.value & (-1 << at)
            turn += 0 if rest_of_turn else RING
            at = lowest_bit(rest_of_turn or self.summary.value)
        word = self.words[unsigned(at)]
        self.words[unsigned(at)] = word ^ (np.int64(1) << lowest_bit(word))
        return turn + 64 * at + lowest_bit(word)


@compiled
class Pairs(NamedTuple):
    """A growing array of pairs."""

    words: NDArray[np.int64]
    length: Register = Register()

    def size(self) -> int:
        return self.length.value

    def at(self, index: int) -> Pair:
        return int(self.words[unsigned(2 * index)]), int(self.words[unsigned(2 * index + 1)])

    def put(self, at: int, pair: Pair) -> None:
        self.words[unsigned(2 * at)], self.words[unsigned(2 * at + 1)] = pair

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
        if at < _DEPTH or _precedes(pair, self.stack.at(at - _DEPTH)):
            self.stack.resize(at + 1)
            while at and _precedes(self.stack.at(at - 1), pair):
                self.stack.put(at, self.stack.at(at - 1))
                at -= 1
            self.stack.put(at, pair)
        else:
            self.heap.resize(self.heap.size() + 1)
            self.sift_up(self.heap.size() - 1, pair)

    def remove(self) -> Pair:
        top, size = self.stack.size() - 1, self.heap.size() - 1
        if size < 0 or (top >= 0 and _precedes(self.stack.at(top), self.heap.at(0))):
            self.stack.resize(top)
            return self.stack.at(top)
        lowest = self.heap.at(0)
        self.heap.resize(size)
        hole, child = 0, 1
        while child < size:
            child += _precedes(self.heap.at(child + 1), self.heap.at(child))  # the pair at `size` is still there
            self.heap.put(hole, self.heap.at(child))
            hole, child = child, 2 * child + 1
        if hole < size:
            self.sift_up(hole, self.heap.at(size))
        return lowest

    def sift_up(self, at: int, pair: Pair) -> None:
        while at and _precedes(pair, self.heap.at((at - 1) >> 1)):
            self.heap.put(at, self.heap.at((at - 1) >> 1))
            at = (at - 1) >> 1
        self.heap.put(at, pair)


@inlined
def _precedes(one: Pair, other: Pair) -> bool:
    """one < other, without a branch that the processor could mispredict."""
    return one[0] < other[0] + (one[1] < other[1])
