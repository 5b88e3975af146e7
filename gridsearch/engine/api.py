"""The ways to start a search."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridsearch.engine.fields import DistanceField, field_from, field_towards
from gridsearch.engine.heuristics import GIVEN, HEURISTICS
from gridsearch.engine.options import AlgorithmName, GoalTest, Pruning, Ties
from gridsearch.engine.problems import problem_of
from gridsearch.engine.problems.grid import GridProblem
from gridsearch.engine.problems.user import UserProblem
from gridsearch.engine.result import Result
from gridsearch.engine.rounding import just_above
from gridsearch.engine.space import Backward, Space, checked_heuristic, checked_successors, zero
from gridsearch.engine.strategy import Strategy, limit_or_inf
from gridsearch.errors import InputError
from gridsearch.world import AnyLevel, Cell, Grid, check_moves
from gridsearch.world.level import Corners, Moves

type CellLike = Sequence[int | np.integer[Any]] | NDArray[np.integer[Any]]

_known_strategy = lru_cache(maxsize=256)(Strategy)


def solve(
    grid: Grid,
    start: CellLike,
    goal: CellLike | Iterable[CellLike],
    algorithm: AlgorithmName = "astar",
    heuristic: str | ArrayLike | Callable[[Cell], float] = "auto",
    weight: float = 1,
    moves: Moves = 4,
    corners: Corners = "never",
    ties: Ties = "auto",
    order: str | Sequence[str] = "NESW",
    *,
    reopen: bool | None = None,
    pruning: Pruning = "auto",
    goal_test: GoalTest = "expansion",
    bidirectional: bool = False,
    depth_limit: int | None = None,
    max_cost: float | None = None,
    max_expanded: int | None = None,
    partial: bool = False,
) -> Result[Cell, NDArray[np.int64]]:
    """Search a grid from `start` to `goal`, a cell or a list of cells of which any will do.

    A move costs what the entered cell does, times the square root of 2 on a diagonal. With the default settings the
    path is a cheapest one. When there is none, the result says so; nothing is raised.

    algorithm: bfs, ucs (Dijkstra's algorithm), greedy, astar, dfs, ids, idastar, jps or theta.
    heuristic: manhattan, euclidean, octile, chebyshev, landmarks or zero; auto is Manhattan on 4 moves and octile on 8.
        Or a formula such as "dx + dy", an array indexed [y, x], or a function of a cell.
    weight: multiplies A*'s heuristic.
    corners: a diagonal needs both side cells open (never), at least one (one) or neither (always).
    ties: among equal priorities pop the oldest, newest, nearest or alphabetical; auto is newest for A*, else oldest.
    order: the order of neighbours, by compass names.
    partial: a goal may be a wall. If none is reached, the path leads to the visited cell nearest to one.
    The other options are those of `search`. By default A* reopens only for your own heuristic, where it has to.

    >>> result = solve(Grid([[1, 0, 1], [1, 1, 1]]), (0, 0), (2, 0))
    >>> result.cost, result.path.tolist()
    (4.0, [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]])
    """
    if not isinstance(grid, Grid):
        raise _not_a_grid("solve")
    if not isinstance(order, str):
        order = " ".join(map(str, order if isinstance(order, Iterable) else [order]))
    start, goals = grid.open_cell(start, "start"), cells_of(goal, "goal", grid.any_cell if partial else grid.open_cell)
    problem = GridProblem(grid, start, goals, moves, corners)
    if not isinstance(heuristic, str):
        problem.given, heuristic = _estimates(grid, heuristic), GIVEN
    conventions = reopen, pruning, goal_test, bidirectional, depth_limit, max_cost, max_expanded, partial
    strategy = _strategy(algorithm, heuristic, weight, ties, order, *conventions)
    return Result(problem, strategy, problem.search(strategy))


def search[State: Hashable](
    start: State,
    is_goal: Callable[[State], bool],
    successors: Callable[[State], Iterable[tuple[State, float]]],
    heuristic: Callable[[State], float] | None = None,
    algorithm: AlgorithmName = "astar",
    *,
    weight: float = 1,
    ties: Ties = "auto",
    reopen: bool | None = None,
    pruning: Pruning = "auto",
    goal_test: GoalTest = "expansion",
    bidirectional: bool = False,
    goals: Iterable[State] | None = None,
    predecessors: Callable[[State], Iterable[tuple[State, float]]] | None = None,
    depth_limit: int | None = None,
    max_cost: float | None = None,
    max_expanded: int | None = None,
    partial: bool = False,
) -> Result[State, list[State]]:
    """Search any hashable states. `successors(state)` yields (state, cost), and no cost is negative.

    reopen: A* reopens a closed state when it finds a cheaper path to it, so the path is a cheapest one whenever the
        heuristic never overestimates. With False the heuristic must also be consistent.
    pruning: reached is graph search, cycles allows no state twice on one path, and none is tree search.
    goal_test: when a state is tested: on its expansion, or on its generation.
    bidirectional: for bfs, ucs and astar. It needs `goals`, and `predecessors(state)`, which yields (state, cost).
    depth_limit, max_cost, max_expanded: a search that meets one of these and finds no path is "cut off".
    partial: if no goal is reached, the path leads to the visited state with the lowest heuristic.

    >>> search(1, lambda n: n == 10, lambda n: [(n + 1, 1), (n * 2, 1)], algorithm="bfs").path
    [1, 2, 4, 5, 10]
    """
    try:
        hash(start)
    except TypeError:
        raise InputError(f"States must be hashable, and the start {start!r} is not: use a tuple.") from None
    conventions = reopen, pruning, goal_test, bidirectional, depth_limit, max_cost, max_expanded, partial
    strategy = _strategy(algorithm, "zero" if heuristic is None else "auto", weight, ties, "NESW", *conventions)
    space = Space(start, is_goal, checked_successors(successors), checked_heuristic(heuristic) if heuristic else zero)
    if bidirectional:
        backward = _backward(is_goal, goals, predecessors)
        space.backward = lambda: backward
    if partial and heuristic is None:
        raise InputError("A partial path needs a heuristic, to tell which state is nearest to a goal.")
    problem = UserProblem()
    return Result(problem, strategy, problem.search_in_python(space, strategy))


def distance_field(
    grid: Grid,
    goal: CellLike | Iterable[CellLike] | None = None,
    *,
    start: CellLike | Iterable[CellLike] | None = None,
    moves: Moves = 4,
    corners: Corners = "never",
    max_cost: float | None = None,
) -> DistanceField:
    """The cost from every cell to the nearest `goal`, or from the nearest `start` to every cell, up to `max_cost`.

    >>> field = distance_field(Grid([[1, 5, 2]]), goal=(2, 0))
    >>> field.distances.tolist(), field.path((0, 0)).tolist()
    ([[7.0, 2.0, 0.0]], [[0, 0], [1, 0], [2, 0]])
    """
    if not isinstance(grid, Grid):
        raise _not_a_grid("distance_field")
    if (goal is None) == (start is None):
        raise InputError("distance_field needs either a goal or a start, and not both.")
    check_moves(moves, corners)
    limit = just_above(limit_or_inf("max_cost", max_cost))
    if start is None:
        return field_towards(grid, cells_of(goal, "goal", grid.open_cell), moves, corners, limit)
    return field_from(grid, cells_of(start, "start", grid.open_cell), moves, corners, limit)


def run(level: AnyLevel, strategy: Strategy) -> Result:
    """Search a level of either kind."""
    problem = problem_of(level)
    return Result(problem, strategy, problem.search(strategy))


def _strategy(*settings: Any) -> Strategy:
    try:
        return _known_strategy(*settings)
    except TypeError:  # an unhashable setting: let Strategy name it
        return Strategy(*settings)


def _not_a_grid(function: str) -> InputError:
    return InputError(
        f"{function} needs a Grid: a level's `grid`, Grid(costs) or Grid.from_occupancy(walls). For graphs, use search."
    )


def cells_of(given: Any, role: str, check: Callable[[Any, str], Cell]) -> tuple[Cell, ...]:
    """One cell or many."""
    if type(given) is tuple and given and type(given[0]) is int:
        return (check(given, role),)
    cells = list(given) if hasattr(given, "__iter__") else None
    if cells == []:
        raise InputError(f"There must be at least one {role}.")
    if cells and hasattr(cells[0], "__len__") and not isinstance(cells[0], str):
        return tuple(dict.fromkeys(check(cell, role) for cell in cells))
    return (check(tuple(cells) if cells else given, role),)


def _estimates(grid: Grid, heuristic: Any) -> NDArray[np.float64]:
    """A function is called once for each open cell, so that the search can run compiled and be checked."""
    if callable(heuristic):
        estimates, (ys, xs) = np.zeros(grid.costs.shape), np.nonzero(~grid.walls)
        estimates[ys, xs] = list(map(checked_heuristic(heuristic), zip(xs.tolist(), ys.tolist(), strict=True)))
        return estimates
    array = np.asarray(heuristic)
    if array.shape != grid.costs.shape or array.dtype.kind not in "iuf":
        raise InputError(
            f"heuristic is one of {', '.join(HEURISTICS)}, a formula, a function of a cell, "
            f"or an array of numbers of shape {grid.costs.shape}; not {array.dtype} of shape {array.shape}."
        )
    return array.astype(np.float64)


def _backward(is_goal: Callable[[Any], bool], goals: Iterable[Any] | None, predecessors: Any) -> Backward:
    if goals is None or predecessors is None:
        raise InputError("A bidirectional search needs `goals`, a list of states, and `predecessors`.")
    roots = list(dict.fromkeys(goals))
    if not roots:
        raise InputError("There must be at least one goal.")
    for root in roots:
        if not is_goal(root):
            raise InputError(f"`goals` is a list of goal states, but is_goal is false for {root!r}.")
    return Backward(roots, checked_successors(predecessors))
