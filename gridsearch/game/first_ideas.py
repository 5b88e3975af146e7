"""Players who try the first thing that comes to mind. A good trap gives none of them three stars."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from gridsearch.errors import InputError
from gridsearch.game.challenge import path_cells
from gridsearch.game.kinds.trap import MUD, WALL, Trap, TrapChallenge, Trial
from gridsearch.world import Cell


def on_the_path(challenge: TrapChallenge) -> Iterator[Trial]:
    """Mud and then walls on the path that is shown, from its start, its middle or its end."""
    path = path_cells(Trial(challenge, {}).victim)
    for first in (path[0], path[len(path) // 2], path[-1]):
        trap = challenge.begin()
        for piece in (MUD, WALL):
            yield from _spend(trap, piece, _nearest_first(path_cells(trap.trial.victim), first))


def straight_wall(challenge: TrapChallenge) -> Iterator[Trial]:
    """One straight wall, anywhere and either way, and then mud on the path that is shown."""
    for x, y in sorted(challenge.free_cells):
        for dx, dy in ((1, 0), (0, 1)):
            line = [(x + dx * n, y + dy * n) for n in range(challenge.budget[WALL])]
            with suppress(InputError):
                walled = Trial(challenge, {cell: WALL for cell in line if cell in challenge.free_cells})
                yield walled
                path = [cell for cell in path_cells(walled.victim) if cell in challenge.free_cells]
                if mud := dict.fromkeys(path[: challenge.budget[MUD]], MUD):
                    yield Trial(challenge, walled.pieces | mud)


def box(challenge: TrapChallenge) -> Iterator[Trial]:
    """Walls and then mud, as close as they can be round a goal or the start."""
    for endpoint in challenge.level.endpoints:
        for cells in (sorted(challenge.free_cells), sorted(challenge.free_cells, reverse=True)):
            trap = challenge.begin()
            for piece in (WALL, MUD):
                yield from _spend(trap, piece, _nearest_first(cells, endpoint))


def one_at_a_time(challenge: TrapChallenge) -> Iterator[Trial]:
    """Each piece goes on the cell of the shown path where it scores most, and is never moved again."""
    trap = challenge.begin()
    while True:
        cells = [cell for cell in path_cells(trap.trial.victim) if cell in challenge.free_cells - trap.pieces.keys()]
        trials = []
        for piece in filter(trap.left, (WALL, MUD)):
            for cell in cells:
                with suppress(InputError):
                    trials.append(Trial(challenge, trap.pieces | {cell: piece}))
        if not trials:
            return
        trap.lay(max(trials, key=lambda trial: trial.score).pieces)
        yield trap.trial


PLAYERS: dict[str, Callable[[TrapChallenge], Iterator[Trial]]] = {
    "on the path": on_the_path,
    "a straight wall": straight_wall,
    "a box": box,
    "one at a time": one_at_a_time,
}


def first_ideas(challenge: TrapChallenge) -> dict[str, Trial]:
    """The best layout that each player comes across."""
    bare = Trial(challenge, {})
    return {
        name: max(player(challenge), key=lambda trial: trial.score, default=bare) for name, player in PLAYERS.items()
    }


def _nearest_first(cells: Iterable[Cell], target: Cell) -> list[Cell]:
    return sorted(cells, key=lambda cell: math.dist(cell, target))


def _spend(trap: Trap, piece: str, cells: Iterable[Cell]) -> Iterator[Trial]:
    for cell in cells:
        if trap.left(piece) and cell not in trap.pieces:
            with suppress(InputError):
                trap.place(cell, piece)
                yield trap.trial
