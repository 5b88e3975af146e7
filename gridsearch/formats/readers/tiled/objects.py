"""The objects in a Tiled map, and the cells that they cover."""

import itertools
import math
import re
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.formats.readers.tiled.tilesets import FLIPPED_ACROSS, FLIPPED_DOWN, ID_BITS, Tile, Tilesets
from gridsearch.formats.readers.tiled.tree import Properties, class_of, properties_of
from gridsearch.world import MAX_SIDE, Cell
from gridsearch.world.regions import Mask

type Area = tuple[slice, slice]
type Points = NDArray[np.complex128]
"""Each is x + yj, which makes them easy to turn."""


class Shape(NamedTuple):
    name: str
    """Its own name, or else its class."""
    kind: str
    """Its class."""
    properties: Properties
    """Its own, over its template's, over its tile's."""
    outline: NDArray[np.float64]
    """Its corners, in tiles."""
    gid: int
    """The tile that it shows, or 0."""
    is_line: bool

    @property
    def is_plain(self) -> bool:
        """Whether it is only an outline, with no name or picture. That is how colliders are drawn."""
        return not (self.name or self.gid) and bool(np.ptp(self.outline, axis=0).any())

    def centre(self, origin: Cell) -> Cell:
        x, y = self.outline.mean(axis=0) - origin
        return math.floor(x), math.floor(y)

    def cover(self, origin: Cell, shape: tuple[int, int]) -> tuple[Area, Mask]:
        """The cells whose centres are inside it. One that is thinner than a tile is first made as thick as one."""
        corners, extent = self.outline - origin, np.ptp(self.outline, axis=0)
        if self.is_line:
            return _cells_along(corners, shape)
        if extent.all():
            middle = corners.min(0) + extent / 2
            corners = np.where(extent < 1, np.floor(middle) + 0.5 + (corners - middle) / extent, corners)
        low, high = (np.clip(np.rint(edge), 0, shape[::-1]).astype(int) for edge in (corners.min(0), corners.max(0)))
        y, x = np.ogrid[low[1] : high[1], low[0] : high[0]]
        inside = np.zeros((high - low)[::-1], bool)
        for (x0, y0), (x1, y1) in zip(corners - 0.5, np.roll(corners - 0.5, 1, axis=0), strict=True):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        return np.s_[low[1] : high[1], low[0] : high[0]], inside


def words_of(label: str) -> set[str]:
    return {word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", label)}


def read_object(entry: Any, tilesets: Tilesets, tile_size: NDArray[np.float64], offset: NDArray[np.float64]) -> Shape:
    template = tilesets.template(entry["template"]) if entry.get("template") else {}
    properties, entry = properties_of(template) | properties_of(entry), {**template, **entry}
    flipped_gid = int(entry.get("gid", 0))
    gid = flipped_gid & ID_BITS
    tile = tilesets.tiles.get(gid, Tile())
    corners = _tile_corners(entry, flipped_gid, tile, tilesets, tile_size) if gid else _corners(entry)
    corners = _placed(corners, entry)
    if not np.abs(corners).max() < 1e12:
        raise ValueError("an object is out of range")
    outline = np.column_stack([corners.real, corners.imag]) / tile_size + offset
    kind = class_of(entry) or tile.kind
    return Shape(
        str(entry.get("name") or kind), kind, tile.properties | properties, outline, gid, bool(entry.get("polyline"))
    )


def _corners(entry: Any) -> Points:
    """An object's outline, measured from its own position."""
    if points := entry.get("polygon") or entry.get("polyline"):
        return np.array([complex(float(point["x"]), float(point["y"])) for point in points])
    corners = np.array([0, 1, 1 + 1j, 1j])
    if entry.get("ellipse"):
        corners = (1 + 1j + np.exp(np.linspace(0, 2j * np.pi, 32, endpoint=False))) / 2
    return _scaled(corners, float(entry.get("width", 0)), float(entry.get("height", 0)))


def _tile_corners(entry: Any, gid: int, tile: Tile, tilesets: Tilesets, tile_size: NDArray[np.float64]) -> Points:
    """The outline of a tile's collision shapes, or else of its picture."""
    tileset = tilesets.of(gid & ID_BITS)
    tree = tileset.tree if tileset else {}
    own_width, own_height = float(tree.get("tilewidth", tile_size[0])), float(tree.get("tileheight", tile_size[1]))
    corners = np.array([0, 1, 1 + 1j, 1j])
    if tile.collision_shapes and not tile.image:
        points = np.concatenate([_placed(_corners(shape), shape) for shape in tile.collision_shapes])
        low, size = complex(points.real.min(), points.imag.min()), (np.ptp(points.real), np.ptp(points.imag))
        corners = _scaled(low + _scaled(corners, *size), 1 / own_width, 1 / own_height)
        corners = 1 - corners.conjugate() if gid & FLIPPED_ACROSS else corners
        corners = corners.conjugate() + 1j if gid & FLIPPED_DOWN else corners

    alignment = str(tree.get("objectalignment", "unspecified")).replace("unspecified", "bottomleft")
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    down = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    width, height = float(entry.get("width") or own_width), float(entry.get("height") or own_height)
    return _scaled(corners - complex(across, down), width, height)


def _scaled(points: Points, width: float, height: float) -> Points:
    if not (abs(width) < 1e12 and abs(height) < 1e12):
        raise ValueError("an object is out of range")
    return np.asarray(points.real * width + 1j * points.imag * height, complex)


def _placed(points: Points, entry: Any) -> Points:
    x, y, degrees = (float(entry.get(key, 0)) for key in ("x", "y", "rotation"))
    if not all(abs(value) < 1e12 for value in (x, y, degrees, *points)):
        raise ValueError("an object is out of range")
    turned: Points = complex(x, y) + points * np.exp(1j * math.radians(degrees))
    return turned


def _cells_along(points: NDArray[np.float64], shape: tuple[int, int]) -> tuple[Area, Mask]:
    steps = [min(int(4 * np.abs(end - begin).max()) + 2, 8 * MAX_SIDE) for begin, end in itertools.pairwise(points)]
    along = np.concatenate([points[:1], *map(np.linspace, points[:-1], points[1:], steps, strict=True)])
    x, y = np.floor(along[((along >= 0) & (along < shape[::-1])).all(axis=1)]).astype(int).T
    if not len(x):
        return np.s_[:0, :0], np.zeros((0, 0), bool)
    covered = np.zeros((np.ptp(y) + 1, np.ptp(x) + 1), bool)
    covered[y - y.min(), x - x.min()] = True
    return np.s_[y.min() : y.max() + 1, x.min() : x.max() + 1], covered
