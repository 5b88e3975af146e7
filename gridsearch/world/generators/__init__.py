"""Seeded level generators. The same kind, size and seed give the same level, and it always has a path."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.errors import InputError
from gridsearch.i18n import N_, _
from gridsearch.world.endpoints import far_apart
from gridsearch.world.generators import landscapes, mazes
from gridsearch.world.grid import Grid, check_size
from gridsearch.world.level import Level

MIN_SIDE = 5


class Generator(NamedTuple):
    label: str
    make: Callable[[int, int, np.random.Generator], NDArray[Any]]
    """From a width and a height to costs."""


GENERATORS = {
    "backtracker": Generator(N_("Backtracker maze"), mazes.backtracker),
    "prim": Generator(N_("Prim's maze"), mazes.prim),
    "kruskal": Generator(N_("Kruskal's maze"), mazes.kruskal),
    "division": Generator(N_("Recursive division"), mazes.division),
    "braid": Generator(N_("Braided maze"), mazes.braid),
    "rooms": Generator(N_("Rooms"), landscapes.rooms),
    "caves": Generator(N_("Caves"), landscapes.caves),
    "scatter": Generator(N_("Scatter"), landscapes.scatter),
    "terrain": Generator(N_("Natural terrain"), landscapes.terrain),
}


def check_generated_size(width: int, height: int) -> None:
    check_size(width, height)
    if min(width, height) < MIN_SIDE:
        raise InputError(_("A generated map is at least {least} cells on each side.", least=MIN_SIDE))


def generate(kind: str, width: int, height: int, seed: int) -> Level:
    if kind not in GENERATORS:
        raise InputError(
            _("The kind is one of {choices}; not {value}.", choices=", ".join(GENERATORS), value=repr(kind))
        )
    check_generated_size(width, height)
    if seed < 0:
        raise InputError(_("A seed is an integer from 0 up."))
    costs = GENERATORS[kind].make(width, height, np.random.default_rng(seed))
    if not np.logical_and(costs[:, 1:], costs[:, :-1]).any():  # a tiny map can come out with nowhere to walk
        costs[1, 1:-1] = 1
    grid = Grid(costs.astype(np.uint8) if costs.dtype == bool else costs)
    start, goal = far_apart(grid.walls)
    return Level(grid, start, (goal,), name=f"{_(GENERATORS[kind].label)} {seed}")
