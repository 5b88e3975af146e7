"""What a search with no goal leaves behind: each cell's distance, and the move that entered it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.world import Cell

UNREACHED, SOURCE = 0, 9
"""In a field's array of moves. Any other number is 1 plus the place in COMPASS of the move that entered the cell."""


class Flood(NamedTuple):
    """Its arrays cover a rectangle of the grid that holds every reached cell."""

    distances: NDArray[np.float64]
    moves: NDArray[np.uint8]
    corner: Cell
    """The rectangle's top left cell."""
    grid_size: tuple[int, int]
