"""Estimates of the distance across a grid."""

import math
from typing import NamedTuple

import numpy as np


class Sides(NamedTuple):
    """So much for each cell of the longer side and of the shorter: Manhattan, octile or Chebyshev."""

    longer: float
    shorter: float

    def distance(self, dx: int, dy: int) -> float:
        return self.longer * max(dx, dy) + self.shorter * min(dx, dy)

    def is_manhattan(self) -> bool:
        return self.longer == self.shorter


class Metric(NamedTuple):
    """The straight line, in whole units, or else `sides`."""

    euclidean: bool
    sides: Sides

    def distance(self, dx: int, dy: int) -> float:
        if self.euclidean:
            return float(np.rint(math.sqrt(dx * dx + dy * dy) * self.sides.longer))
        return self.sides.distance(dx, dy)

    def is_manhattan(self) -> bool:
        return not self.euclidean and self.sides.is_manhattan()


def metric(heuristic: str, straight: float, diagonal: float) -> Metric:
    """A heuristic by name, given what the cheapest straight and diagonal moves cost."""
    nothing = straight - straight
    shorter = {"manhattan": straight, "octile": diagonal - straight}.get(heuristic, nothing)
    return Metric(heuristic == "euclidean", Sides(nothing if heuristic == "zero" else straight, shorter))
