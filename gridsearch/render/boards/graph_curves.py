"""The shapes of a graph's edges, in pixels. A point is a complex number here, so multiplying by 1j turns it."""

import cmath
import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.states import Indexes
from gridsearch.render.box import Box, Point

type Points = NDArray[np.float64]
"""Rows of x, y."""

_PIECES = 16
_BOWS = (0, 2.2, -2.2, 3.6, -3.6)  # how far an edge may swerve around a node, in font sizes
_MAX_PAIRS_CHECKED = 10_000  # of an edge and a node


class Curve(NamedTuple):
    """A cubic Bézier curve. It runs from `begin`, at 0, to `end`, at 1."""

    begin: complex
    first_handle: complex
    second_handle: complex
    end: complex
    is_straight: bool = False

    @classmethod
    def straight(cls, begin: Point, end: Point) -> Self:
        return cls.bowed(complex(*begin), complex(*end), 0)

    @classmethod
    def bowed(cls, begin: complex, end: complex, bow: float) -> Self:
        """Its middle is `bow` pixels to the right of the straight line."""
        third = (end - begin) / 3
        aside = 1j * _unit(third) * bow * 4 / 3
        return cls(begin, begin + third + aside, end - third + aside, end, not bow)

    @classmethod
    def loop(cls, center: complex, height: float) -> Self:
        """Above the centre, or below it if `height` is negative."""
        return cls(center, center + height * (-1 - 1.33j), center + height * (1 - 1.33j), center)

    def reversed(self) -> Curve:
        return Curve(self.end, self.second_handle, self.first_handle, self.begin, self.is_straight)

    def at(self, t: float) -> complex:
        begin, first, second, end, is_straight = self
        if is_straight:
            return begin + t * (end - begin)
        u = 1 - t
        return u**3 * begin + 3 * u * t * (u * first + t * second) + t**3 * end

    def direction(self, t: float) -> complex:
        return _unit(self.at(t + 0.001) - self.at(t - 0.001))

    def points(self) -> list[Point]:
        corners = (self.begin, self.end) if self.is_straight else (self.at(n / _PIECES) for n in range(_PIECES + 1))
        return [(corner.real, corner.imag) for corner in corners]

    def before_node(self, node: Box, gap: float) -> float:
        """Where it is `gap` pixels from the outline of the node at its end."""
        radius, flat = node.h / 2 + gap, (node.w - node.h) / 2
        outside, inside = 0.5, 1.0
        for _halving in range(12):
            middle = (outside + inside) / 2
            offset = self.at(middle) - self.end
            if math.hypot(max(abs(offset.real) - flat, 0), offset.imag) < radius:
                inside = middle
            else:
                outside = middle
        return outside


@lru_cache(maxsize=1024)
def arrowhead_on(curve: Curve, node_size: tuple[float, float], gap: float) -> tuple[Point, int]:
    """Its place, and its direction in degrees. Every lane and step asks for the same few."""
    t = curve.before_node(Box(0, 0, *node_size), gap)
    point, degrees = curve.at(t), math.degrees(cmath.phase(curve.direction(t)))
    return (point.real, point.imag), 5 * round(degrees / 5)


def curves_of(
    edges: list[int], sources: Indexes, targets: Indexes, centers: Points, widths: Points, size: float, room: Box
) -> dict[int, Curve]:
    """An edge is straight, unless it would hide another edge or run through a node. `size` is that of the font."""
    points = centers[:, 0] + 1j * centers[:, 1]
    ends = list(zip(sources[edges].tolist(), targets[edges].tolist(), strict=True))
    totals, seen = Counter(map(frozenset, ends)), Counter[frozenset[int]]()
    avoids_nodes, curves = len(edges) * len(points) <= _MAX_PAIRS_CHECKED, {}
    for edge, (source, target) in zip(edges, ends, strict=True):
        pair, begin, end = frozenset((source, target)), complex(points[source]), complex(points[target])
        if begin == end:
            height = size * (2.8 + seen[pair])
            curves[edge] = Curve.loop(begin, height if begin.imag - height > room.y else -height)
        else:
            # Measured from the node that comes first, so that the edges of a pair are spread whichever way they point.
            first, second = sorted(pair)
            bow = _clear_bow(points, widths, first, second, size, room) if avoids_nodes else 0
            bow += (seen[pair] - (totals[pair] - 1) / 2) * 1.8 * size
            curves[edge] = Curve.bowed(begin, end, bow if source == first else -bow)
        seen[pair] += 1
    return curves


def visible_parts(starts: Points, ends: Points, size: tuple[int, int]) -> tuple[Points, Points]:
    """Where each straight line enters a board and leaves it, from 0 to 1. One that misses it leaves first."""
    enters, leaves = np.zeros(len(starts)), np.ones(len(starts))
    for start, end, side in zip(starts.T, ends.T, size, strict=True):
        along = np.where(end == start, 1e-9, end - start)
        low, high = -start / along, (side - start) / along
        enters, leaves = np.maximum(enters, np.minimum(low, high)), np.minimum(leaves, np.maximum(low, high))
    return enters, leaves


def distances_to_lines(point: Point, starts: Points, ends: Points) -> Points:
    along, offset = ends - starts, point - starts
    share = (offset * along).sum(axis=1) / np.maximum((along * along).sum(axis=1), 1e-9)
    distances: Points = np.hypot(*(offset - along * share.clip(0, 1)[:, None]).T)
    return distances


def _clear_bow(
    points: NDArray[np.complex128], widths: Points, source: int, target: int, size: float, room: Box
) -> float:
    """The smallest bow that passes clear of the other nodes and stays on the board, or 0 if none does."""
    line = complex(points[target] - points[source])
    relative = (points - points[source]) / line
    between = (relative.real > 0.05) & (relative.real < 0.95)
    t, aside = relative.real[between], relative.imag[between] * abs(line)
    clearance = 1.05 * size + (widths[between] / 2 - 0.95 * size) * abs(_unit(line).imag)
    for bow in _BOWS:
        middle = points[source] + line / 2 + 1j * _unit(line) * bow * size
        if (
            room.collidepoint(middle.real, middle.imag)
            and (abs(aside - 4 * t * (1 - t) * bow * size) > clearance).all()
        ):
            return bow * size
    return 0


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1
