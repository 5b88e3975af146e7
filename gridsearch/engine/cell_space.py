"""A grid as a space in plain Python. Its states are cells (x, y)."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from gridsearch.engine.compass import COMPASS, directions, legal_moves
from gridsearch.engine.heuristics import metric
from gridsearch.engine.space import Backward, Heuristic, Space, zero
from gridsearch.engine.strategy import Strategy
from gridsearch.engine.units import Units
from gridsearch.world import Cell, Grid

# Rounded so that sums of floats are exact, and a student's plain `<` sees the same ties that we do.
_ROOT_2 = round(math.sqrt(2) * 2**40) / 2**40


def cell_space(
    grid: Grid,
    start: Cell,
    goals: Sequence[Cell],
    moves: int,
    corners: str,
    strategy: Strategy,
    units: Units | None = None,
) -> Space:
    """With the true costs, or else with costs that are integers of `units`."""
    names, cost_at = directions(strategy.order, moves), grid.costs.item
    legal = legal_moves(grid, names, corners).reshape(grid.costs.shape)
    straight, diagonal = (units.straight / grid.min_cost, units.diagonal / grid.min_cost) if units else (1.0, _ROOT_2)
    lengths = [(dx, dy, diagonal if dx and dy else straight) for dx, dy in map(COMPASS.__getitem__, names)]
    moves_by_mask = cache(lambda mask: [move for bit, move in enumerate(lengths) if mask >> bit & 1])
    measure = _nearest_integer if units else float

    def successors(cell: Cell) -> list[tuple[Cell, float]]:
        x, y = cell
        legal_here = moves_by_mask(legal.item(y, x))
        return [((x + dx, y + dy), measure(cost_at(y + dy, x + dx) * length)) for dx, dy, length in legal_here]

    def predecessors(cell: Cell) -> list[tuple[Cell, float]]:
        x, y = cell
        legal_here = moves_by_mask(legal.item(y, x))
        return [((x + dx, y + dy), measure(cost_at(y, x) * length)) for dx, dy, length in legal_here]

    def heuristic_to(cells: Sequence[Cell]) -> Heuristic:
        name = strategy.heuristic_on(moves)
        if name == "zero" or strategy.has_own_heuristic:
            return zero
        name = strategy.definition.grid_heuristic(moves) if strategy.uses_landmarks else name
        chosen = metric(name, units.straight, units.diagonal) if units else metric(name, 1.0, _ROOT_2)
        distance: Callable[[int, int], float] = math.hypot if chosen.euclidean and not units else chosen.distance
        unit = 1.0 if units else grid.min_cost
        return lambda cell: unit * min([distance(abs(cell[0] - x), abs(cell[1] - y)) for x, y in cells])

    def backward() -> Backward:
        return Backward(list(dict.fromkeys(goals)), predecessors, heuristic_to([start]))

    return Space(start, frozenset(goals).__contains__, successors, heuristic_to(goals), backward)


def cells_along(path: Sequence[Cell]) -> list[Cell]:
    """With the cells that a straight or a diagonal jump passes over."""
    cells = [path[0]]
    for (x, y), (to_x, to_y) in pairwise(path):
        length = max(abs(to_x - x), abs(to_y - y))
        dx, dy = (to_x - x) // length, (to_y - y) // length
        cells += [(x + k * dx, y + k * dy) for k in range(1, length + 1)]
    return cells


def path_cost(grid: Grid, path: Sequence[Cell]) -> float:
    moves = pairwise(path)
    return math.fsum(grid.costs.item(y, x) * math.hypot(x - from_x, y - from_y) for (from_x, from_y), (x, y) in moves)


def _nearest_integer(units: float) -> float:
    """As a float, so that huge sums round as they do in the compiled search."""
    return float(round(units))
