"""Theta* (Nash, Daniel, Koenig and Felner): A* in which a node's parent can be any cell that it can see."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from gridsearch.engine.algorithm import with_line_before
from gridsearch.engine.algorithms.astar import GridAStar
from gridsearch.engine.result import Result
from gridsearch.errors import InputError
from gridsearch.i18n import N_, _
from gridsearch.world import Grid
lazy from gridsearch.engine.compiled.any_angle import AnyAngleSpace, wall_counts  # loads numba

if TYPE_CHECKING:
    from gridsearch.engine.strategy import Strategy


class ThetaStar(GridAStar):
    name, aliases, position = "theta", ("theta*",), 90
    label, title = N_("Theta*"), N_("Theta* any-angle search")
    optimal = N_("No, but very nearly")
    is_any_angle = True

    def caveat(self, result: Result) -> str:
        return _("Theta* turns only at the centres of cells, so a shorter line may exist.")

    def grid_heuristic(self, moves: int) -> str:
        return "euclidean"

    def grid_space(self, grid: Grid, directions: tuple[str, ...], corners: str) -> Callable[[Any], Any]:
        if len(directions) == 8 and corners == "always":
            raise InputError(_("Theta* never passes between two walls that touch, but this map's moves do."))
        if grid.min_cost != grid.max_cost:
            raise InputError(_("Theta* needs every open cell to cost the same: it measures lines by their length."))
        return partial(AnyAngleSpace.of, grid.memoize(wall_counts, lambda: wall_counts(grid)))

    def pseudocode(self, strategy: Strategy) -> dict[str, str]:
        sight = {"sight": N_("    if parent sees it: link them")}
        return with_line_before(super().pseudocode(strategy), "add", sight)

    def active_lines(self, result: Result, step: int) -> set[str]:
        lines, popped = super().active_lines(result, step), result.popped(step)
        if popped and any(child.parent != popped.state for child in result.children(step)):
            lines.add("sight")
        return lines


ALGORITHM = ThetaStar()
