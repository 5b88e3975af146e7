"""The goals of a search, as a tree of boxes, so that ten thousand take little longer to consult than ten."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.grids.compiler import inlined, ix, lowest_bit, out_of_line
from gridsearch.engine.heuristics import Metric, Sides
from gridsearch.world import MAX_SIDE, Cell

Boxes = NDArray[np.int64]
"""Rows of left, top, right, bottom. Counting from 1, box n holds boxes 2n and 2n + 1; the last half are the goals."""
Ray = tuple[int, int, int, int]
"""From (x, y), straight along (dx, dy)."""

NO_BOXES = np.empty((0, 4), np.int64)


def boxes_of(goals: tuple[Cell, ...]) -> Boxes:
    cells, bits = np.array(goals, np.int64), np.arange(MAX_SIDE.bit_length())
    # Interleaving the bits of x and y (Morton's order) keeps goals that are near each other together.
    order = (((cells[:, :, None] >> bits) & 1) << np.stack([2 * bits, 2 * bits + 1])).sum(axis=(1, 2)).argsort()
    leaves = cells[order.take(np.arange(1 << (len(goals) - 1).bit_length()), mode="clip")]
    rows = [np.hstack([leaves, leaves])]
    while len(rows[-1]) > 1:
        pairs = rows[-1].reshape(-1, 2, 4)
        rows.append(np.hstack([pairs[..., :2].min(axis=1), pairs[..., 2:].max(axis=1)]))
    return np.vstack(rows[::-1])


@inlined
def around(boxes: Boxes, box: int, query: tuple[int, int, Metric | Sides]) -> float:
    """How far a box is from (x, y), by a metric."""
    x, y, metric = query
    to_x, to_y = _closest_cell(boxes, box, x, y)
    return metric.distance(abs(to_x - x), abs(to_y - y))


@inlined
def ahead(boxes: Boxes, box: int, query: Ray) -> int:
    return along(_closest_cell(boxes, box, query[0], query[1]), query)


@inlined
def along(cell: Cell, ray: Ray) -> int:
    """How far a cell is along a ray. One that is not on it is out of reach."""
    (to_x, to_y), (x, y, dx, dy) = cell, ray
    distance = abs(to_x - x) + abs(to_y - y)
    return distance if to_x == x + distance * dx and to_y == y + distance * dy else MAX_SIDE


@out_of_line
def nearest(boxes: Boxes, gauge: Callable[[Boxes, int, Any], Any], query: Any, limit: Any) -> Any:
    """The distance to the nearest goal, or `limit` if that is less. A box that is too far away is not opened."""
    box, untried = 1, 0  # a bit for each level above, set where the other of two boxes is still to try
    while True:
        distance = gauge(boxes, box, query)
        if distance < limit and 2 * box < len(boxes):
            box = 2 * box + (gauge(boxes, 2 * box + 1, query) < gauge(boxes, 2 * box, query))
            untried = 2 * untried + 1
            continue
        limit = min(limit, distance)
        if not untried:
            return limit
        up = lowest_bit(untried)
        box, untried = (box >> up) ^ 1, (untried >> up) ^ 1


@inlined
def _closest_cell(boxes: Boxes, box: int, x: int, y: int) -> Cell:
    row = ix(box - 1)
    return min(max(x, boxes[row, 0]), boxes[row, 2]), min(max(y, boxes[row, 1]), boxes[row, 3])
