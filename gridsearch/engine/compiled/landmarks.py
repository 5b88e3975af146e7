"""The differential heuristic (ALT, by Goldberg and Harrelson): lower bounds from the distances to a few landmarks.

By the triangle inequality, the cost from x to g is at least d(L, g) - d(L, x), and at least d(x, L) - d(g, L).

On 4 moves, or where all cells cost the same, the way back costs the same but for its two ends: d(x, L) is
d(L, x) - cost(x) + cost(L). Then one table gives both bounds. Otherwise it gives only the first.
"""

import math
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import compiled, kernel, largest_difference, prefetch
from gridsearch.engine.compiled.bounding_boxes import Ray
from gridsearch.engine.compiled.fields import flood
from gridsearch.engine.compiled.goals import ManyGoals, OneGoal
from gridsearch.engine.flood import UNREACHED, Flood
from gridsearch.engine.heuristics import Coefficients, Metric
from gridsearch.engine.strategy import Strategy
from gridsearch.engine.units import units_for
from gridsearch.world import Cell, Grid
from gridsearch.world.regions import Mask, Regions

COUNT = 16
"""A cell's row of the table is then one line of the processor's cache."""

_LINE = 64  # bytes
_MAX_ENTRY = 2.0**31 - 1
_ON_EACH_SIDE = 3
_THREADS = min(os.process_cpu_count() or 1, 4)  # each takes a workspace as large as the map


class Landmarks(NamedTuple):
    cells: list[Cell]
    table: NDArray[np.int32]
    """A row for each cell. Each column rises along a move by no more than the move costs, less half of its ends."""
    unit: float
    """What 1 in the table is worth, as a share of the cheapest straight move."""
    is_two_sided: bool


def landmarks_of(grid: Grid, moves: int, corners: str) -> Landmarks:
    return grid.memoize((Landmarks, moves, corners), lambda: _build(grid, moves, corners))


def _build(grid: Grid, moves: int, corners: str) -> Landmarks:
    """Most landmarks are spread round the largest open region. Each of the rest is the farthest from all before it."""
    units, is_two_sided = units_for(grid, Strategy("ucs"), moves), moves == 4 or grid.min_cost == grid.max_cost
    twin = Grid(grid.costs)  # so that the threads' workspaces go when it does

    def flood_from(cell: Cell) -> Flood:
        return flood(twin, [cell], moves, corners, math.inf, backward=False)

    from_middle = flood_from(_middle_of_largest_region(grid))
    region = from_middle.moves != UNREACHED
    cells, radius = _round_the_edge(region), from_middle.distances.max(where=region, initial=0)
    # No way between two cells costs more than going by the middle. Backwards, a way can cost √2 times as much.
    longest = ((2 if is_two_sided else 1 + math.sqrt(2)) * radius + 3 * grid.max_cost) * units.scale

    # Entries are exact if they fit, which keeps ties. If not they are rounded, and shrunk so that they stay consistent.
    step, shrink = 0.5 if moves == 4 else 1.0, 1.0
    if longest / step > _MAX_ENTRY:
        step = longest / _MAX_ENTRY
        shrink = max(1 - 2 * step / units.straight, 0)
    table, nearest = _aligned_table(grid.costs.size), np.where(region, np.inf, -1).ravel()

    def store(column: int, flooded: Flood) -> None:
        arrays = flooded.distances.ravel(), flooded.moves.ravel(), grid.costs.ravel(), nearest
        _store(table, column, *arrays, units.scale, 0.5 if is_two_sided else 0.0, shrink / step)

    with ThreadPoolExecutor(_THREADS) as pool:
        for column, flooded in enumerate(pool.map(flood_from, cells, buffersize=_THREADS)):
            store(column, flooded)
    for column in range(len(cells), COUNT):
        y, x = divmod(int(nearest.argmax()), grid.width)
        cells.append((x, y))
        store(column, flood_from((x, y)))
    return Landmarks(cells, table, step / units.straight, is_two_sided)


def _round_the_edge(region: Mask) -> list[Cell]:
    """The region's cells that are nearest to evenly spaced points on the rectangle round it."""
    rows, columns = np.flatnonzero(region.any(axis=1)), np.flatnonzero(region.any(axis=0))
    height, width = region.shape
    lefts, rights = region.argmax(axis=1)[rows], width - 1 - region[:, ::-1].argmax(axis=1)[rows]
    tops, bottoms = region.argmax(axis=0)[columns], height - 1 - region[::-1].argmax(axis=0)[columns]
    xs, ys = np.concatenate([lefts, rights, columns, columns]), np.concatenate([rows, rows, tops, bottoms])
    across, down = (np.linspace(each[0], each[-1], _ON_EACH_SIDE + 1) for each in (columns, rows))
    points = [(x, y) for x in across for y in down if x in across[[0, -1]] or y in down[[0, -1]]]
    chosen = (np.hypot(xs - x, ys - y).argmin() for x, y in points)
    return list(dict.fromkeys((int(xs[k]), int(ys[k])) for k in chosen))


def _middle_of_largest_region(grid: Grid) -> Cell:
    regions = Regions(~grid.walls)
    region = regions.mask(regions.largest)
    rows = np.flatnonzero(region.any(axis=1))
    y = rows[len(rows) // 2]
    columns = np.flatnonzero(region[y])
    return int(columns[len(columns) // 2]), int(y)


def _aligned_table(cells: int) -> NDArray[np.int32]:
    memory = np.zeros((cells + 1) * COUNT, np.int32)
    first = -memory.ctypes.data % _LINE // memory.itemsize
    return memory[first : first + cells * COUNT].reshape(cells, COUNT)


def _store_column(
    table: NDArray[np.int32],
    column: int,
    distances: NDArray[np.float64],
    entered: NDArray[np.uint8],
    costs: NDArray[np.float64],
    nearest: NDArray[np.float64],
    scale: float,
    share_of_cost: float,
    factor: float,
) -> None:
    for cell in range(len(distances)):
        if entered[cell] != UNREACHED:
            units = np.rint(distances[cell] * scale) - share_of_cost * np.rint(costs[cell] * scale)
            table[cell, column] = np.floor(units * factor)
            nearest[cell] = min(nearest[cell], distances[cell])


_store = kernel(_store_column)


@compiled
class LandmarkGoals(NamedTuple):
    goals: OneGoal | ManyGoals
    table: NDArray[np.int32]
    ranges: NDArray[np.int32]
    """Two rows: the lowest and the highest of each column among the goals."""
    unit: float
    is_two_sided: bool
    costs: Any
    goal_cost: float
    """Of the cheapest goal."""
    width: int

    def include(self, x: int, y: int) -> bool:
        return self.goals.include(x, y)

    def distance_from(self, x: int, y: int, metric: Metric | Coefficients) -> float:
        cell = y * self.width + x
        for neighbour in (cell - self.width, cell + self.width, cell - 1, cell + 1):
            prefetch(self.table, neighbour * COUNT)
        h = self.unit * largest_difference(self.ranges, 0, self.table, cell)
        if self.is_two_sided:
            h = max(h, self.unit * largest_difference(self.table, cell, self.ranges, 1))
            h += (self.goal_cost - self.costs.of_cell(cell)) / 2
        return max(float(np.floor(h + 1e-6)), self.goals.distance_from(x, y, metric))

    def first_along(self, ray: Ray, limit: int) -> int:
        return self.goals.first_along(ray, limit)


def landmark_goals(
    landmarks: Landmarks, goals: OneGoal | ManyGoals, cells: Sequence[int], costs: Any, straight: float, width: int
) -> LandmarkGoals:
    rows = landmarks.table[cells]
    ranges = np.array([rows.min(axis=0), rows.max(axis=0)]) if len(cells) > 1 else rows.repeat(2, axis=0)
    goal_cost, unit = float(min(map(costs.of_cell, cells))), landmarks.unit * straight
    return LandmarkGoals(goals, landmarks.table, ranges, unit, landmarks.is_two_sided, costs, goal_cost, width)
