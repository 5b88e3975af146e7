"""What is drawn over the cells of a board: lines, ends, textures and numbers. Sizes are in pixels."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from gridsearch.engine import Node
from gridsearch.i18n import number
from gridsearch.render import palette, sprites
from gridsearch.render.box import Point
from gridsearch.render.theme import Color, Theme, ink_on, mix
from gridsearch.render.view import SMALLEST_MARK, View
from gridsearch.world import Cell

ROOMY = 40  # pixels to a cell, from which it holds more than one number
_CORNER_FROM = 24  # pixels to a cell, from which a corner keeps its terrain's colour
_MOST_JOINED = 4000  # cells of a route
_MOST_SMOOTH = 24, 600  # corners, of a thin line and a thick one; with more, smoothing hardly shows

# Strokes across a unit square, so that terrain can be told without its colour.
_TEXTURES = {
    "grass": [[(0.34, 0.44), (0.42, 0.64)], [(0.64, 0.38), (0.54, 0.64)]],
    "sand": [[(0.3, 0.4), (0.36, 0.4)], [(0.62, 0.62), (0.68, 0.62)]],
    "mud": [[(0.24, 0.38), (0.52, 0.38)], [(0.48, 0.64), (0.76, 0.64)]],
    "water": [[(0.22, 0.56), (0.36, 0.43), (0.5, 0.56), (0.64, 0.43), (0.78, 0.56)]],
}


def thick_line(surface: pygame.Surface, color: Color, points: Sequence[Point], width: int) -> None:
    if len(points) > _MOST_SMOOTH[width > 4]:
        pygame.draw.lines(surface, color, False, points, width)
        return
    for (x, y), (to_x, to_y) in pairwise(points):
        if x == to_x or y == to_y:
            left, top = round(min(x, to_x) - (x == to_x) * width / 2), round(min(y, to_y) - (y == to_y) * width / 2)
            pygame.draw.rect(surface, color, (left, top, round(abs(to_x - x)) or width, round(abs(to_y - y)) or width))
        else:
            pygame.draw.aaline(surface, color, (x - 0.5, y - 0.5), (to_x - 0.5, to_y - 0.5), width)
    for point in points:
        sprites.stamp(surface, sprites.disc(width, color), *point)


def route(
    surface: pygame.Surface, view: View, cells: Any, color: Color, casing: Color | None, weight: float = 1
) -> None:
    """A line through the middles of cells. Unlike coloured cells, it survives any scaling down."""
    if len(cells) < 2:
        return
    width = max(2, round(min(view.scale * 0.26, 9) * weight), round(min(view.size) / 220 * weight))
    strokes = [(casing, width + 2), (color, width)] if casing else [(color, width)]
    points = np.floor((np.asarray(cells) + 0.5) * view.scale + view.origin)
    if len(cells) > _MOST_JOINED and view.scale <= width:
        _dots(surface, points, strokes)
        return
    moves = np.diff(cells, axis=0)
    points = points[np.r_[True, (moves[1:] != moves[:-1]).any(axis=1), True]]
    low, high = np.minimum(points[1:], points[:-1]), np.maximum(points[1:], points[:-1])
    shows = ((high >= -view.scale) & (low <= np.add(view.size, view.scale))).all(axis=1)
    stretches = np.flatnonzero(np.diff(shows, prepend=False, append=False)).reshape(-1, 2)
    runs = [points[begin : end + 1].tolist() for begin, end in stretches]
    for shade, breadth in strokes:
        for run in runs:
            thick_line(surface, shade, run, breadth)


def _dots(surface: pygame.Surface, points: NDArray[np.float64], strokes: list[tuple[Color, int]]) -> None:
    """Points that are close enough to run together. For very many, that is far quicker than a line."""
    x, y = points.T.astype(np.intp)
    shows = (x >= 0) & (x < surface.width) & (y >= 0) & (y < surface.height)
    marked = np.zeros((surface.height, surface.width), np.uint8)
    marked[y[shows], x[shows]] = 1
    dots = pygame.image.frombuffer(marked.data, surface.size, "P")
    dots.set_colorkey(0)
    mask = pygame.mask.from_surface(dots)
    for color, width in strokes:
        mask.convolve(pygame.Mask((width, width), fill=True)).to_surface(
            surface, setcolor=color, unsetcolor=None, dest=(-(width // 2),) * 2
        )


@lru_cache(maxsize=64)
def end_mark(is_start: bool, size: int, theme: Theme) -> pygame.Surface:
    """The start is a disc with an arrow, and a goal a bull's-eye."""
    color, full = theme.start if is_start else theme.goal, 4 * size
    large = pygame.Surface((full, full), pygame.SRCALPHA)
    large.fill((*theme.casing, 0))
    rings = [(theme.casing, 0.5), (color, 0.42), *([] if is_start else [(theme.casing, 0.28), (color, 0.16)])]
    for shade, radius in rings:
        pygame.draw.circle(large, shade, (full / 2, full / 2), radius * full)
    if is_start:
        pygame.draw.polygon(large, theme.casing, np.multiply([(0.39, 0.3), (0.72, 0.5), (0.39, 0.7)], full).tolist())
    return pygame.transform.smoothscale(large, (size, size))


def ends(surface: pygame.Surface, view: View, cells: Mapping[Cell, bool], theme: Theme) -> None:
    """Mark each cell as the start, if it maps to true, or else as a goal."""
    for cell, is_start in cells.items():
        sprites.stamp(surface, end_mark(is_start, end_size(view), theme), *view.middle(cell))


def end_size(view: View) -> int:
    return round(min(max(view.scale * 1.1, min(view.size) / 48, SMALLEST_MARK), 30 + view.scale / 8))


@lru_cache(maxsize=64)
def texture(kind: int, size: int, theme: Theme) -> pygame.Surface | None:
    if kind in (palette.WALL, palette.PART_WALL, palette.FLOOR):
        return None
    ground, full = palette.ground_colors(theme)[kind], 4 * size
    large = pygame.Surface((full, full), pygame.SRCALPHA)
    large.fill((*ground, 0))
    for stroke in _TEXTURES.get(palette.NAMES[kind - palette.NAMED], ()) if kind < palette.UNNAMED else ():
        pygame.draw.lines(large, (*ink_on(ground), 64), False, np.multiply(stroke, full).tolist(), max(4, size // 4))
    if size >= _CORNER_FROM:  # it shows only where the search covers the cell
        pygame.draw.polygon(large, ground, [(0, 0.64 * full), (0.36 * full, full), (0, full)])
    return pygame.transform.smoothscale(large, (size, size))


def numbers(surface: pygame.Surface, view: View, node: Node, letter: str, below: Color) -> None:
    """A cell's priority, with g and h above it if there is room, and an arrow to its parent."""
    size, ink = int(view.scale), ink_on(below)
    x, y = view.middle(node.state)
    both = letter == "f" and size >= ROOMY
    labels = [(node.f if letter else node.g, 0.0, 0.08 * both, 0.36, 0.86)]
    if both:
        labels += [(node.g, -0.25, -0.3, 0.22, 0.44), (node.h, 0.25, -0.3, 0.22, 0.44)]
    for value, dx, dy, height, room in labels:
        label = _label(value, min(round(size * height), round(110 * height)), int(size * room), ink)
        if not dx:  # clear of the path, which runs through the middle
            backing = label.get_rect(center=(x, y + dy * size)).inflate(4, -label.height // 4)
            pygame.draw.rect(surface, below, backing, border_radius=4)
        sprites.stamp(surface, label, x + dx * size, y + dy * size)
    if node.parent is not None:
        angle = math.atan2(node.parent[1] - node.state[1], node.parent[0] - node.state[0])
        reach = 0.42 * size / max(abs(math.cos(angle)), abs(math.sin(angle)))
        arrow = arrowhead(round(math.degrees(angle)), size // 4, mix(below, ink, 0.6))
        sprites.stamp(surface, arrow, x + reach * math.cos(angle), y + reach * math.sin(angle))


@lru_cache(maxsize=4096)
def _label(value: float, height: int, room: int, ink: Color) -> pygame.Surface:
    text = number(round(value, 1) if 1 <= value < 100 else round(value) if value >= 1 else float(f"{value:.2g}"))
    return sprites.words(text, sprites.MONO, min(height, int(room / (0.6 * len(text)))), ink)


@lru_cache(maxsize=512)
def arrowhead(degrees: int, size: int, color: Color) -> pygame.Surface:
    large = pygame.Surface((4 * size, 4 * size), pygame.SRCALPHA)
    large.fill((*color, 0))
    corners = (pygame.Vector2(corner).rotate(degrees) for corner in ((0.7, 0), (-0.5, 0.7), (-0.5, -0.7)))
    pygame.draw.polygon(large, color, [(corner + pygame.Vector2(1, 1)) * 2 * size for corner in corners])
    return pygame.transform.smoothscale(large, (size, size))
