"""Mazes. Rooms lie on odd rows and columns, and the cell between two rooms is a wall or a door."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from gridsearch.world.regions import Mask
lazy from gridsearch._jit import kernel  # loads numba

_COMPILE_FROM = 100_000  # cells; a smaller maze is done before numba has loaded


def backtracker(width: int, height: int, rng: Generator) -> Mask:
    """Long winding corridors: a depth-first walk."""
    return _carve(_grow_tree, width, height, rng, 0.0)


def prim(width: int, height: int, rng: Generator) -> Mask:
    """Many short dead ends: the maze grows from a random place on its edge."""
    return _carve(_grow_tree, width, height, rng, 1.0)


def kruskal(width: int, height: int, rng: Generator) -> Mask:
    """Doors open in random order, wherever they join two separate parts."""
    return _carve(_join_rooms, width, height, rng)


def division(width: int, height: int, rng: Generator) -> Mask:
    """Long straight walls: each chamber is split by a wall with one door."""
    return _carve(_divide_chambers, width, height, rng)


def braid(width: int, height: int, rng: Generator) -> Mask:
    """A backtracker maze with a second door in each dead end, so there are many ways through."""
    is_open = backtracker(width, height, rng)
    rows, columns = (height - 1) // 2, (width - 1) // 2
    sides = ((1, 0), (0, 1), (2, 1), (1, 2))
    doors = [is_open[y : y + 2 * rows : 2, x : x + 2 * columns : 2] for y, x in sides]
    dead_end = np.sum(doors, axis=0) == 1
    preference = rng.integers(1, 256, (4, rows, columns), np.uint8) * ~np.array(doors)
    preference[0, :, 0] = preference[1, 0] = preference[2, -1] = preference[3, :, -1] = 0  # spare the outer wall
    chosen = np.where(preference.any(axis=0), preference.argmax(axis=0), -1)
    for side, door in enumerate(doors):
        door |= dead_end & (chosen == side)
    return is_open


def _carve(method: Callable[..., None], width: int, height: int, rng: Generator, *settings: float) -> Mask:
    is_open = np.zeros((height, width), bool)
    rows, columns = (height - 1) // 2, (width - 1) // 2
    randoms = rng.random(4 * rows * columns, np.float32)  # drawn here, so compiled and plain code make the same maze
    if is_open.size >= _COMPILE_FROM:
        method = _compiled(method)
    method(is_open, columns, rows, randoms, *settings)
    return is_open


@cache
def _compiled(method: Callable[..., None]) -> Any:
    return kernel(method, allocates=True)


def _grow_tree(is_open: Mask, columns: int, rows: int, randoms: NDArray[np.float32], spread: float) -> None:
    """The growing tree: extend the newest room (spread 0) or any room (spread 1) until none has a new neighbour."""
    growing, used = [(1, 1)], 0
    is_open[1, 1] = True
    while growing:
        at = len(growing) - 1 - int(np.float64(randoms[used]) * spread * len(growing))
        x, y = growing[at]
        # This picks the first side to try, and whether to go on clockwise or anticlockwise.
        first, used = int(np.float64(randoms[used + 1]) * 12), used + 2
        for turn in range(4):
            side = (first + turn * (1 if first < 6 else 3)) % 4
            dx, dy = (1, 0, -1, 0)[side], (0, 1, 0, -1)[side]
            if 0 < x + 2 * dx < 2 * columns and 0 < y + 2 * dy < 2 * rows and not is_open[y + 2 * dy, x + 2 * dx]:
                is_open[y + dy, x + dx] = is_open[y + 2 * dy, x + 2 * dx] = True
                growing.append((x + 2 * dx, y + 2 * dy))
                break
        else:
            growing[at] = growing[-1]
            growing.pop()


def _join_rooms(is_open: Mask, columns: int, rows: int, randoms: NDArray[np.float32]) -> None:
    """Kruskal's algorithm. `parent` is a union-find forest of the rooms, and each room has a door right and down."""
    is_open[1 : 2 * rows : 2, 1 : 2 * columns : 2] = True
    parent, doors = np.arange(rows * columns), np.arange(2 * rows * columns)
    for left in range(len(doors), 0, -1):
        pick = int(np.float64(randoms[left]) * left)
        room, down = doors[pick] // 2, doors[pick] % 2
        doors[pick] = doors[left - 1]
        x, y = room % columns, room // columns
        if y + down == rows or x + 1 - down == columns:
            continue
        one, other = room, room + (columns if down else 1)
        while one != parent[one] or other != parent[other]:
            parent[one], parent[other] = parent[parent[one]], parent[parent[other]]
            one, other = parent[one], parent[other]
        if one != other:
            parent[one] = other
            is_open[2 * y + 1 + down, 2 * x + 2 - down] = True


def _divide_chambers(is_open: Mask, columns: int, rows: int, randoms: NDArray[np.float32]) -> None:
    is_open[1 : 2 * rows, 1 : 2 * columns] = True
    chambers, used = [(0, 0, columns, rows)], 0
    while chambers:
        x, y, width, height = chambers.pop()
        if width == 1 or height == 1:
            continue
        where, door, used = np.float64(randoms[used]), np.float64(randoms[used + 1]), used + 2
        if width > height:
            cut = 1 + int(where * (width - 1))
            is_open[2 * y : 2 * (y + height), 2 * (x + cut)] = False
            is_open[2 * (y + int(door * height)) + 1, 2 * (x + cut)] = True
            chambers += [(x, y, cut, height), (x + cut, y, width - cut, height)]
        else:
            cut = 1 + int(where * (height - 1))
            is_open[2 * (y + cut), 2 * x : 2 * (x + width)] = False
            is_open[2 * (y + cut), 2 * (x + int(door * width)) + 1] = True
            chambers += [(x, y, width, cut), (x, y + cut, width, height - cut)]
