"""Where the start and the goal go on a map that does not say."""

import numpy as np

from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world.grid import Cell
from gridsearch.world.regions import Mask, Regions

_OUTER_WALL_SHARE = 0.6  # of the border's cells; with fewer walls than this, the map has no outer wall


def border_openings(walls: Mask) -> list[Cell]:
    """The first cell of each gap in the outer wall, in reading order; none if there is no outer wall."""
    height, width = walls.shape
    if min(height, width) < 3:
        return []
    across, down = np.arange(width - 1), np.arange(height - 1) * width
    last = walls.size - 1
    # The flat index of each cell of the border, clockwise from the top left.
    ring = np.concatenate([across, down + width - 1, last - across, last - width + 1 - down])
    closed = walls.flat[ring]
    if closed.mean() < _OUTER_WALL_SHARE:
        return []
    # Beginning on a wall keeps a gap from being split between the two ends.
    ring, closed = (np.roll(values, -closed.argmax()) for values in (ring, closed))
    gaps = np.flatnonzero(closed[:-1] & ~closed[1:]) + 1
    firsts = np.minimum.reduceat(np.where(closed, walls.size, ring), gaps) if len(gaps) else gaps
    return [(cell % width, cell // width) for cell in sorted(firsts.tolist())]


def far_apart(walls: Mask, known: Cell | None = None) -> tuple[Cell, Cell]:
    """Two cells far apart in the largest open region, or `known` and a cell far from it in its own."""
    if walls.all():
        raise InputError(_("Every cell is a wall."))
    regions = Regions(~walls)
    if known is None:
        return regions.extreme_cells(regions.largest)
    extremes = regions.extreme_cells(regions.label_at(known))
    return known, max(extremes, key=lambda cell: abs(cell[0] - known[0]) + abs(cell[1] - known[1]))


def default_endpoints(walls: Mask) -> tuple[Cell, Cell]:
    openings = border_openings(walls)
    return (openings[0], openings[1]) if len(openings) == 2 else far_apart(walls)
