"""Many goals as a bounding-box tree, so that ten thousand take little longer to consult than ten."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import inlined, lowest_bit, out_of_line, unsigned
from gridsearch.engine.heuristics import Coefficients, Metric
from gridsearch.world import MAX_SIDE, Cell

type BoxTree = NDArray[np.int64]
"""Rows of the least x, y, x + y and x - y, then the greatest of each.

Counting from 1, box n holds boxes 2n and 2n + 1; the last half are the goals.
"""
type Ray = tuple[int, int, int, int]
"""From (x, y), straight along (dx, dy)."""


def box_tree(goals: Sequence[Cell]) -> BoxTree:
    cells, bits = np.array(goals, np.int64), np.arange(MAX_SIDE.bit_length())
    # Interleaving the bits of x and y (Morton's order) keeps goals that are near each other together.
    order = (((cells[:, :, None] >> bits) & 1) << np.stack([2 * bits, 2 * bits + 1])).sum(axis=(1, 2)).argsort()
    leaves = cells[order.take(np.arange(1 << (len(goals) - 1).bit_length()), mode="clip")]
    leaves = leaves @ np.array([[1, 0, 1, 1], [0, 1, 1, -1]])
    rows = [np.hstack([leaves, leaves])]
    while len(rows[-1]) > 1:
        pairs = rows[-1].reshape(-1, 2, 8)
        rows.append(np.hstack([pairs[..., :4].min(axis=1), pairs[..., 4:].max(axis=1)]))
    return np.vstack(rows[::-1])


@inlined
def box_distance(boxes: BoxTree, box: int, query: tuple[int, int, Metric | Coefficients]) -> float:
    """The least that a goal in a box can be from (x, y), by a metric."""
    x, y, metric = query
    distance = metric.distance(abs(_gap(boxes, box, 0, x)), abs(_gap(boxes, box, 1, y)))
    if 4 * box < len(boxes) and metric.is_manhattan():
        # A slanting row of goals can be all equally far, and only a slanting bound skips them.
        moves = max(abs(_gap(boxes, box, 2, x + y)), abs(_gap(boxes, box, 3, x - y)))
        return max(distance, metric.distance(moves, 0))
    return distance


@inlined
def box_distance_along(boxes: BoxTree, box: int, query: Ray) -> int:
    x, y = query[:2]
    return distance_along((x + _gap(boxes, box, 0, x), y + _gap(boxes, box, 1, y)), query)


@inlined
def distance_along(cell: Cell, ray: Ray) -> int:
    """How far a cell is along a ray. One that is not on it is out of reach."""
    (to_x, to_y), (x, y, dx, dy) = cell, ray
    distance = abs(to_x - x) + abs(to_y - y)
    return distance if to_x == x + distance * dx and to_y == y + distance * dy else MAX_SIDE


@out_of_line
def nearest(boxes: BoxTree, lower_bound: Callable[[BoxTree, int, Any], Any], query: Any, limit: Any) -> Any:
    """The distance to the nearest goal, or `limit` if that is less. A box that is too far away is not opened."""
    box, untried = 1, 0  # a bit for each level above, set where the other of two boxes is still to try
    while True:
        distance = lower_bound(boxes, box, query)
        if distance < limit and 2 * box < len(boxes):
            box = 2 * box + (lower_bound(boxes, 2 * box + 1, query) < lower_bound(boxes, 2 * box, query))
            untried = 2 * untried + 1
            continue
        limit = min(limit, distance)
        if not untried:
            return limit
        up = lowest_bit(untried)
        box, untried = (box >> up) ^ 1, (untried >> up) ^ 1


@inlined
def _gap(boxes: BoxTree, box: int, axis: int, value: int) -> int:
    """What must be added to a value to bring it within a box's range on one axis."""
    row = unsigned(box - 1)
    return int(min(max(value, boxes[row, axis]), boxes[row, axis + 4]) - value)
