"""A level: something to search, with its ends and rules. Levels never change; `dataclasses.replace` makes new ones."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridsearch.errors import InputError
from gridsearch.world.graph import Graph
from gridsearch.world.grid import Cell, Grid
from gridsearch.world.terrain import DEFAULT_TERRAIN, Terrain

CORNERS = ("never", "one", "always")


def check_moves(moves: int, corners: str) -> None:
    if moves not in (4, 8):
        raise InputError(f"moves is 4 or 8, not {moves!r}.")
    if corners not in CORNERS:
        raise InputError(f"corners is never, one or always, not {corners!r}.")


@dataclass(frozen=True, kw_only=True)
class _Labels:
    name: str = "Untitled"
    description: str = ""
    """What the level is made to show."""
    lanes: tuple[str, ...] = ()
    """The race that shows it, such as ("bfs", "astar:euclidean"); empty for the usual one."""
    challenge: Mapping[str, Any] | None = None
    """The level file's [challenge] table, which the game reads."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What the reader had to assume."""
    files: tuple[Path, ...] = field(default=(), compare=False)
    """What it was read from, so that no output goes over them."""


@dataclass(frozen=True)
class Level(_Labels):
    """A grid with a start, one or more goals and its move rules."""

    grid: Grid
    start: Cell
    goals: tuple[Cell, ...]
    moves: int = 4
    corners: str = "never"
    terrain: tuple[Terrain, ...] = DEFAULT_TERRAIN
    """The palette. Cells may also have costs that it does not name."""

    def __post_init__(self) -> None:
        check_moves(self.moves, self.corners)
        goals = tuple(dict.fromkeys(self.grid.open_cell(goal, "goal") for goal in self.goals))
        if not goals:
            raise InputError("A level needs at least one goal.")
        object.__setattr__(self, "start", self.grid.open_cell(self.start, "start"))
        object.__setattr__(self, "goals", goals)
        object.__setattr__(self, "moves", int(self.moves))


@dataclass(frozen=True)
class GraphLevel(_Labels):
    """A graph with a start and one or more goals."""

    graph: Graph
    start: str
    goals: tuple[str, ...]

    def __post_init__(self) -> None:
        if not self.goals:
            raise InputError("A level needs at least one goal.")
        for end in (self.start, *self.goals):
            if end not in self.graph.successors:
                raise InputError(f"The graph has no node {end!r}.")


AnyLevel = Level | GraphLevel
