"""Which part of a map a board shows, and where each cell is on screen."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.render.box import Point
from gridsearch.world import Cell

MAX_CELL_SIZE, MIN_MARK_SIZE = 160, 13  # pixels
_INTEGER_FROM = 8  # pixels; from here on, cells of unequal width would show


class Camera(NamedTuple):
    """Shared by every lane."""

    zoom: float = 1
    """1 fits the whole map."""
    focus: Point = (0.5, 0.5)
    """The point of the map that is in the middle, as shares of its width and height."""


@dataclass(frozen=True)
class View:
    """A camera on a map of `cells`, in a board of `size` pixels. Points are pixels from the board's top left."""

    size: tuple[int, int]
    cells: tuple[int, int]
    scale: float
    """Pixels to a cell."""
    origin: tuple[int, int]
    """Where the map's top left is."""

    @classmethod
    def of(cls, size: tuple[int, int], cells: tuple[int, int], camera: Camera) -> View:
        fit = _fit(size, cells)
        scale = _snapped(fit * camera.zoom, size)
        x, y = (
            _origin(size[axis], cells[axis] * scale, cells[axis] * _snapped(fit, size), camera.focus[axis])
            for axis in (0, 1)
        )
        return cls(size, cells, scale, (x, y))

    @property
    def visible(self) -> tuple[slice, slice]:
        """The cells that show, as an index [y, x]."""
        low, high = self.cell_at((0, 0)), self.cell_at(self.size)
        x, y = (slice(max(low[axis], 0), min(high[axis] + 1, self.cells[axis])) for axis in (0, 1))
        return y, x

    def cell_at(self, point: Point) -> Cell:
        """It may be off the map."""
        x, y = (math.floor((point[axis] - self.origin[axis]) / self.scale) for axis in (0, 1))
        return x, y

    def corner(self, cell: Point) -> Point:
        return self.origin[0] + cell[0] * self.scale, self.origin[1] + cell[1] * self.scale

    def middle(self, cell: Point) -> Point:
        return self.corner((cell[0] + 0.5, cell[1] + 0.5))

    def middles(self, cells: Any) -> NDArray[np.float64]:
        return np.asarray(np.add(cells, 0.5) * self.scale + self.origin)

    def zoomed(self, camera: Camera, factor: float, at: Point) -> Camera:
        """A camera that is `factor` closer, with the same part of the map under the point."""
        before = View.of(self.size, self.cells, camera)  # the camera can move several times between frames
        camera = camera._replace(zoom=max(1, min(camera.zoom * factor, MAX_CELL_SIZE / _fit(self.size, self.cells))))
        after = View.of(self.size, self.cells, camera)
        x, y = (at[axis] - (at[axis] - before.origin[axis]) * after.scale / before.scale for axis in (0, 1))
        return after._looking_from(camera, (x, y))

    def panned(self, camera: Camera, by: Point) -> Camera:
        before = View.of(self.size, self.cells, camera)
        return before._looking_from(camera, (before.origin[0] + by[0], before.origin[1] + by[1]))

    def _looking_from(self, camera: Camera, origin: Point) -> Camera:
        x, y = ((self.size[axis] / 2 - origin[axis]) / (self.cells[axis] * self.scale) for axis in (0, 1))
        return camera._replace(focus=(x, y))


def _fit(size: tuple[int, int], cells: tuple[int, int]) -> float:
    """The scale that shows the whole map. Small cells leave a margin, for the mark of an endpoint at the edge."""
    scale = min(size[0] / cells[0], size[1] / cells[1])
    if scale >= _INTEGER_FROM or min(size) < 8 * MIN_MARK_SIZE:
        return scale
    return min((side + scale - MIN_MARK_SIZE) / count for side, count in zip(size, cells, strict=True))


def _snapped(scale: float, size: tuple[int, int]) -> float:
    largest = max(MAX_CELL_SIZE, min(size) / 4)  # so that a small map still fills a very large board
    return math.floor(min(scale, largest)) if scale >= _INTEGER_FROM else scale


def _origin(room: int, extent: float, fitted: float, focus: float) -> int:
    """The gap at an edge is never wider than it is around the whole map."""
    gap = (room - fitted) / 2
    return round(min(gap, max(room - extent - gap, room / 2 - focus * extent)))
