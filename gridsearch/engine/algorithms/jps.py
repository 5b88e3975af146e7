"""Jump point search (Harabor and Grastien): A* whose successors are jump points. compiled/jumps.py finds them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from gridsearch.engine.algorithms.astar import GridAStar
from gridsearch.errors import InputError
from gridsearch.i18n import N_, _
from gridsearch.world import Grid
lazy from gridsearch.engine.compiled.jumps import JumpSpace, jump_tables  # loads numba

if TYPE_CHECKING:
    from gridsearch.engine.strategy import Strategy


class JumpPointSearch(GridAStar):
    name, aliases, position = "jps", (), 80
    label, title = N_("JPS"), N_("Jump point search")
    ties = "oldest"
    refusals = GridAStar.refusals | {
        "partial": N_("Jump point search passes most cells by, so it gives no partial path.")
    }

    def grid_space(self, grid: Grid, directions: tuple[str, ...], corners: str) -> Callable[[Any], Any]:
        if len(directions) != 8:
            raise InputError(_("Jump point search needs 8 moves: it prunes paths by taking diagonals first."))
        if corners != "never":
            raise InputError(_("Jump point search needs a map where corners are never cut: its pruning assumes so."))
        if grid.min_cost != grid.max_cost:
            raise InputError(_("Jump point search needs every open cell to cost the same: it jumps over cells unseen."))
        return partial(JumpSpace, grid.memoize((jump_tables, directions), lambda: jump_tables(grid, directions)))

    def pseudocode(self, strategy: Strategy) -> dict[str, str]:
        return super().pseudocode(strategy) | {"expand": N_("  for each jump point from it:")}


ALGORITHM = JumpPointSearch()
