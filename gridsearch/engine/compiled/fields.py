"""Distance fields: the best-first loop with no goal, and a recorder that keeps only each cell's g and last move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch._jit import compiled, kernel, unsigned, with_registers
from gridsearch.engine.compiled import kernels  # noqa: F401  it has the loop compiled
from gridsearch.engine.compiled.goals import NoGoals
from gridsearch.engine.compiled.plan import quick_plan
from gridsearch.engine.compiled.record import CellRecord
from gridsearch.engine.compiled.spaces import BackwardSpace
from gridsearch.engine.compiled.states import GridState
from gridsearch.engine.compiled.workspace import workspace_for
from gridsearch.engine.flood import SOURCE, UNREACHED, Flood
from gridsearch.engine.loops import Reason
from gridsearch.engine.loops.best_first import add_root, best_first
from gridsearch.engine.states import CellTable, Ints
from gridsearch.engine.strategy import Strategy
from gridsearch.world import MAX_SIDE, Cell, Grid

_UCS = Strategy("ucs")
_DENSE = 8  # once a field has reached this share of the cells, one pass over all of them is quicker


@compiled
class CostLimit(NamedTuple):
    max_cost: float
    depth_limit: float = np.inf

    def limit_paths(self) -> bool:
        return True

    def allow_path(self, g: float, h: float) -> bool:
        return g <= self.max_cost

    def min_expansions(self) -> float:
        return np.inf

    def allow_expansion(self, expanded: int) -> bool:
        return True


@compiled
class FieldRecord(NamedTuple):
    """A recorder and a reached set that keep no tree. A closed cell's `best_g` is -1 - g, so g is not lost."""

    record: CellRecord
    entered: NDArray[np.uint8]

    def get(self, state: GridState, default: float) -> float:
        return self.record.get(state, default)

    def add(self, state: GridState, node: int, g: float) -> None:
        self.record.add(state, node, g)
        self.entered[state.cell] = state.move + 1

    def is_stale(self, node: int) -> bool:
        return bool(self.record.best_g[unsigned(self.record.tree.cells[unsigned(node)])] < 0)

    def close(self, state: GridState, node: int) -> None:
        self.record.best_g[state.cell] = -1 - self.record.best_g[state.cell]

    def generate(self, state: GridState, parent: int, g: float, h: float) -> int:
        return self.record.tree.add_cell(state.cell)

    def visit(self, node: int) -> tuple[GridState, float]:
        tree = self.record.tree
        cell = tree.cells[unsigned(node)]
        return tree.layout.state(cell, self.entered[unsigned(cell)] - 1, cell), self.record.best_g[unsigned(cell)]

    def expand(self, successors: Any) -> None:
        """A field has no trace."""

    def discard(self, state: GridState, g: float, h: float) -> None:
        """A field has no trace."""

    def cut_off(self, reason: Reason) -> None:
        """A field has no trace."""

    def depth(self, node: int) -> int:
        """Nor has it a depth limit."""
        return 0

    def move_into(self, distances: NDArray[np.float64], scale: float) -> bool:
        """Empty `best_g`. Return whether every distance was set, and not only those of the reached cells."""
        tree, best_g, unreached = self.record.tree, self.record.best_g, self.record.unreached
        if tree.nodes.value * _DENSE > len(distances):
            for cell in range(len(distances)):
                distances[cell] = (-1 - best_g[cell]) / scale if best_g[cell] < 0 else np.inf
                best_g[cell] = unreached
            return True
        for cell in tree.cells[: tree.nodes.value]:
            distances[unsigned(cell)] = (-1 - best_g[unsigned(cell)]) / scale
        self.record.reset()
        return False


def _flood(
    space: Any, frontier: Any, field: Any, limit: CostLimit, sources: Ints, distances: NDArray[np.float64], scale: float
) -> bool:
    frontier, field = with_registers((frontier, field))
    frontier.clear()
    layout = field.record.tree.layout
    for cell in sources[1:]:
        add_root(space, layout.root(cell), frontier, field, field)
    best_first(space, layout.root(sources[0]), frontier, field, limit, field, False)
    return bool(field.move_into(distances, scale))


def _follow(
    moves: NDArray[np.uint8], back: NDArray[np.int8], cell: Cell, corner: Cell, in_order: bool
) -> NDArray[np.int64]:
    """The path between a reached cell of `moves` and its source. `corner` is where `moves` lies on the grid."""
    x, y = cell
    length = 0
    while moves[unsigned(y), unsigned(x)] != SOURCE:
        move = moves[unsigned(y), unsigned(x)]
        x, y, length = x + int(back[move, 0]), y + int(back[move, 1]), length + 1
    path = np.empty((length + 1, 2), np.int64)
    x, y = cell
    for place in range(len(path)):
        row, move = unsigned(place if in_order else length - place), moves[unsigned(y), unsigned(x)]
        path[row, 0], path[row, 1] = x + corner[0], y + corner[1]
        x, y = x + int(back[move, 0]), y + int(back[move, 1])
    return path


_flood_kernel = kernel(_flood)
follow = kernel(_follow, allocates=True)


def flood(grid: Grid, sources: Sequence[Cell], moves: int, corners: str, max_cost: float, backward: bool) -> Flood:
    plan, workspace, shape = quick_plan(grid, _UCS, moves, corners), workspace_for(grid), grid.costs.shape
    space, cells = plan.quickest_space(NoGoals()), CellTable(grid.width, grid.height).keys(sources)
    area = _area_in_range(grid, sources, max_cost)
    # A small range borrows these and keeps only its part, since new arrays of the map's size would take longer than it.
    is_small = grid.costs[area].size * _DENSE < grid.costs.size
    make = workspace.scratch if is_small else np.empty
    distances, entered = make(shape, np.float64), make(shape, np.uint8)
    area = area if is_small else np.s_[0:, 0:]
    entered[area] = UNREACHED

    def arguments() -> tuple[Any, ...]:
        frontier, record = workspace.parts(plan.field_setup, plan.layout)
        parts = BackwardSpace(space) if backward else space, frontier, FieldRecord(record, entered.ravel())
        return *parts, CostLimit(max_cost * plan.scale), cells, distances.ravel(), plan.scale

    is_filled, _seconds = plan.run(_flood_kernel, ("field", backward), workspace, arguments)
    if is_small:
        distances, entered = distances[area].copy(), entered[area].copy()
    if not is_filled:
        np.copyto(distances, np.inf, where=entered == UNREACHED)
    return Flood(distances, entered, (area[1].start, area[0].start), (grid.width, grid.height))


def _area_in_range(grid: Grid, sources: Sequence[Cell], max_cost: float) -> tuple[slice, slice]:
    """The rows and the columns that a path from the sources could reach."""
    most_moves = int(min(max_cost / grid.min_cost, MAX_SIDE)) + 1
    xs, ys = zip(*sources, strict=True)
    rows, columns = (slice(max(min(each) - most_moves, 0), max(each) + most_moves + 1) for each in (ys, xs))
    return rows, columns
