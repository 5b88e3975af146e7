"""Connected regions of cells, found a run of cells at a time."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gridsearch.world.grid import Cell

type Mask = NDArray[np.bool_]


class Regions:
    """The true cells of a mask, joined by their sides.

    A run is a stretch of true cells in one row. Runs that touch from one row to the next get the same label.
    """

    def __init__(self, mask: Mask) -> None:
        self._shape = mask.shape
        self._stride = stride = mask.shape[1] + 1  # a false column keeps each run within its row
        padded = np.zeros(len(mask) * stride + 1, bool)
        padded[1:].reshape(-1, stride)[:, :-1] = mask
        edges = np.flatnonzero(padded[1:] != padded[:-1]).astype(np.int32)
        self._begins, self._ends = edges[::2], edges[1::2]
        run_of = np.repeat(
            np.arange(-1, len(self._begins), dtype=np.int32), np.diff(self._begins, prepend=-1, append=len(padded) - 1)
        )
        touching = padded[:-stride] & padded[stride:]
        first_touch = np.flatnonzero(touching[1:] > touching[:-1]) + 1
        self._labels = _components(len(self._begins), run_of[first_touch], run_of[first_touch + stride])

    @cached_property
    def largest(self) -> int:
        """The label of the region with most cells."""
        return int(np.bincount(self._labels, self._ends - self._begins).argmax())

    def label_at(self, cell: Cell) -> int:
        return int(self._labels[self._begins.searchsorted(np.int32(cell[1] * self._stride + cell[0]), "right") - 1])

    def mask(self, label: int) -> Mask:
        runs = self._labels == label
        switches = np.zeros(self._shape[0] * self._stride, bool)
        switches[self._begins[runs]] = switches[self._ends[runs]] = True
        return np.logical_xor.accumulate(switches).reshape(-1, self._stride)[:, :-1]

    def extreme_cells(self, label: int) -> tuple[Cell, Cell]:
        """The region's two extreme cells along whichever diagonal separates them more."""
        runs = self._labels == label
        y, left = np.divmod(self._begins[runs], self._stride)
        right = self._ends[runs] - 1 - y * self._stride
        pairs = []
        for slope in (1, -1):
            first, last = (left + slope * y).argmin(), (right + slope * y).argmax()
            pairs.append(((int(left[first]), int(y[first])), (int(right[last]), int(y[last]))))
        return max(pairs, key=lambda pair: abs(pair[0][0] - pair[1][0]) + abs(pair[0][1] - pair[1][1]))


def _components(count: int, above: NDArray[np.int32], below: NDArray[np.int32]) -> NDArray[np.intp]:
    """A label for each of `count` items, the same for any two that a chain of pairs joins. `above` is the lesser."""
    root = np.arange(count)
    if not len(above):
        return root
    np.minimum.at(root, below, above.astype(np.intp))
    while not np.array_equal(root, further := root[root]):
        root = further
    # Each tree becomes one item of a smaller problem.
    roots = np.flatnonzero(root == np.arange(count))
    number = np.empty(count, np.int32)
    number[roots] = np.arange(len(roots))
    tree = number[root]
    one, other = tree[above], tree[below]
    apart = np.flatnonzero(one != other)
    one, other = one[apart], other[apart]
    return _components(len(roots), np.minimum(one, other), np.maximum(one, other))[tree]
