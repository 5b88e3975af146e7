"""Turning a level into a task for a program of some form."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from gridsearch.classroom.forms import Form
from gridsearch.classroom.kinds import kind_of
from gridsearch.classroom.transcript import State, Task
from gridsearch.engine.problems import space_of
from gridsearch.engine.space import Space
from gridsearch.world import AnyLevel, Grid, Level


def task_of(level: AnyLevel, form: type[Form]) -> Task:
    """Its tables are worked out as they are read, so a large level costs only as much as is searched."""
    if not form.shows_steps:
        maze = as_maze(level)
        return Task(maze.start, tuple(maze.goals), {}, {}, {}, [row.tobytes() for row in maze.grid.walls.T])
    places = {name: (_int_if_possible(x), _int_if_possible(y)) for name, (x, y) in kind_of(level).places.items()}
    return Task(level.start, tuple(level.goals), _Table(level, _successors), _Table(level, _estimate), places)


def filled(task: Task) -> Task:
    """The same task in plain dictionaries, which a child can read without importing the engine."""
    if task.rows:
        return task
    states = list(dict.fromkeys([*reachable(task.start, task.successors.__getitem__), *task.goals]))
    successors = {state: task.successors[state] for state in states}
    return task._replace(successors=successors, estimates={state: task.estimates[state] for state in states})


def reachable(start: State, successors: Callable[[State], Any]) -> Iterator[State]:
    seen, stack = {start}, [start]
    while stack:
        yield (state := stack.pop())
        for child, _cost in successors(state):
            if child not in seen:
                seen.add(child)
                stack.append(child)


def as_maze(level: AnyLevel) -> Level:
    """The level's walls, transposed so that its cells (x, y) are the (row, column) of a program that takes a maze."""
    maze = kind_of(level).walls_only()
    goals = [goal[::-1] for goal in maze.goals]
    return replace(maze, grid=Grid(maze.grid.costs.T), start=maze.start[::-1], goals=goals)


class _Table(dict[State, Any]):
    """Each entry is worked out when it is read."""

    def __init__(self, level: AnyLevel, entry: Callable[[Space, State], Any]) -> None:
        self._level, self._entry = level, entry

    @cached_property
    def _space(self) -> Space:
        return space_of(self._level)

    def __missing__(self, state: State) -> Any:
        return self._entry(self._space, state)


def _successors(space: Space, state: State) -> list[tuple[State, float]]:
    """Of several edges to one node only the cheapest is given, since `cost(a, b)` could not tell them apart."""
    costs: dict[State, float] = {}
    for child, cost in space.successors(state):
        costs[child] = min(cost, costs.get(child, cost))
    return list(costs.items())


def _estimate(space: Space, state: State) -> float:
    return space.heuristic(state)


def _int_if_possible(number: float) -> float:
    return int(number) if number.is_integer() else number
