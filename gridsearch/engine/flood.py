"""What a search with no goal leaves behind: each cell's distance, and the move that entered it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.world import Cell

UNREACHED, SOURCE, WAY_OUT = 0, 9, 10
"""In a field's array of moves, where a reached cell has 1 plus the place in COMPASS of the move that entered it.

On a map that changes, a wall may have WAY_OUT plus the place of the best move that leaves it.
"""


class Flood(NamedTuple):
    """Its arrays cover a rectangle of the grid that holds every reached cell."""

    distances: NDArray[np.float64]
    moves: NDArray[np.uint8]
    corner: Cell
    """The rectangle's top left cell."""
    grid_size: tuple[int, int]
