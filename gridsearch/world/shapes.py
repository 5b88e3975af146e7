"""The cells that a drawing tool covers, as numpy indexes [y, x]."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from gridsearch.world.grid import Cell, Grid
from gridsearch.world.regions import Regions

Area = Any
"""Anything that indexes an array of cells: a mask, two slices, or arrays of y and x."""


def line(begin: Cell, end: Cell) -> list[Cell]:
    """Each cell shares a side with the next, so not even a diagonal move can slip through.

    >>> line((0, 0), (2, 1))
    [(0, 0), (1, 0), (1, 1), (2, 1)]
    """
    (x, y), (dx, dy) = begin, (end[0] - begin[0], end[1] - begin[1])
    length, right, down = abs(dx) + abs(dy), 1 if dx > 0 else -1, 1 if dy > 0 else -1
    across = [(2 * k * abs(dx) + length) // (2 * length or 1) for k in range(length + 1)]
    return [(x + right * n, y + down * (k - n)) for k, n in enumerate(across)]


def stroke(grid: Grid, points: Sequence[Cell], size: int = 1) -> Area:
    """A round brush, `size` cells across, drawn through the points. They may lie off the grid."""
    cells = np.array([points[0], *(cell for pair in pairwise(points) for cell in line(*pair))])
    reach = np.arange(size) - (size - 1) / 2
    dy, dx = np.nonzero(np.hypot(reach[:, None], reach) <= size / 2)
    x, y = (cells[:, :1] + dx - (size - 1) // 2).ravel(), (cells[:, 1:] + dy - (size - 1) // 2).ravel()
    inside = (x >= 0) & (x < grid.width) & (y >= 0) & (y < grid.height)
    return y[inside], x[inside]


def rectangle(corner: Cell, opposite: Cell) -> Area:
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    return slice(max(top, 0), max(bottom + 1, 0)), slice(max(left, 0), max(right + 1, 0))


def flood(grid: Grid, cell: Cell) -> Area:
    """The cells of the same cost that are joined to this one."""
    regions = Regions(grid.costs == grid.costs[cell[1], cell[0]])
    return regions.mask(regions.label_at(cell))
