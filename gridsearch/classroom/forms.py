"""The four forms in which students write a search: how each is recognised and called."""

import re
import reprlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

lazy import numpy as np  # few programs need it, and each one runs in a new process

from gridsearch.classroom.answers import AnswerError, as_cell, not_a_path, path_between, says_no_path
from gridsearch.classroom.arguments import Problem, WeightedGraph
from gridsearch.classroom.observer import Observer
from gridsearch.classroom.transcript import State
from gridsearch.i18n import N_, _

_START = re.compile(r"start|source|src|begin|init|inic|orig|^s$", re.IGNORECASE)
_GOAL = re.compile(r"goal|end|target|dest|dst|finish|exit|fi[mn]|objetivo|meta|^[et]$", re.IGNORECASE)
_GRAPH = re.compile(r"graph|grafo|adj|^g$", re.IGNORECASE)
_MAZE = re.compile(r"maze|grid|matri|board|map|array|world|lab[ei]rint|tab[ul]", re.IGNORECASE)
_SUCCESSORS = re.compile(r"suc|neigh|expand|child|next|move|action|vizinh|vecin", re.IGNORECASE)
_PROBLEM = re.compile(r"prob", re.IGNORECASE)
_HEURISTIC = re.compile(r"heur|^h(_?f\w*)?$", re.IGNORECASE)


class Form(ABC):
    """A user's function, with the way to call it."""

    name: str
    description: str
    shows_steps = True
    is_given_heuristic = True
    """Otherwise it has a heuristic of its own, and it takes just one goal."""
    may_omit_start = False

    def __init__(self, function: Callable[..., Any], parameters: Sequence[str], uses_h: bool) -> None:
        self._function, self._parameters, self._uses_h = function, parameters, uses_h

    @abstractmethod
    def run(self, observer: Observer) -> list[State] | None:
        """Call the function, and read the path that it returns."""

    def _call_with_endpoints(self, world: Any, start: State, goal: State) -> Any:
        """The names of the parameters give their order, as in astar(start, goal, grid)."""
        names = self._parameters[:3]
        if _START.search(names[0]) and _GOAL.search(names[1]):
            return self._function(start, goal, world)
        return self._function(world, start, goal)


class FunctionsForm(Form):
    name, description = "functions", N_("It is called with start, is_goal, successors and heuristic.")

    def run(self, observer: Observer) -> list[State] | None:
        answer = self._function(observer.task.start, observer.is_goal, observer.successors, observer.heuristic)
        if says_no_path(answer):
            return None
        try:
            return [observer.given[tuple(each) if isinstance(each, list) else each] for each in answer]
        except TypeError, KeyError:
            raise not_a_path(answer) from None


class ProblemForm(Form):
    name, description = "problem", N_("It is called with a problem, as in Berkeley's projects, and returns actions.")

    def run(self, observer: Observer) -> list[State] | None:
        problem = Problem(observer)
        takes_heuristic = self._uses_h and len(self._parameters) > 1 and _HEURISTIC.search(self._parameters[1])
        answer = self._function(problem, problem.heuristic) if takes_heuristic else self._function(problem)
        if says_no_path(answer):
            return None
        try:
            actions = list(answer)
        except TypeError:
            value = reprlib.repr(answer)
            raise AnswerError(_("It returned {value}, which is not a list of actions.", value=value)) from None
        if not actions and observer.task.start not in observer.task.goals:
            return None
        return problem.follow(actions)[0]


class GraphForm(Form):
    name = "graph"
    description = N_("It is called with a graph that has neighbors and cost, a start and a goal. States are (x, y).")
    is_given_heuristic, may_omit_start = False, True

    def run(self, observer: Observer) -> list[State] | None:
        graph, task = WeightedGraph(observer), observer.task
        start, goal = graph.place_of(task.start), graph.place_of(task.goals[0])
        answer = self._call_with_endpoints(graph, start, goal)
        path = path_between(answer, start, goal, lambda each: graph.place_of(graph.state_at(each)))
        return path and [graph.state_at(place) for place in path]


class MazeForm(Form):
    name = "maze"
    description = N_("It is called with rows of 0 and 1, a start and an end.")
    shows_steps, is_given_heuristic, may_omit_start = False, False, True
    _needs_array = False

    def run(self, observer: Observer) -> list[State] | None:
        task = observer.task
        rows = [[cell ^ task.layout.invert for cell in row] for row in task.rows]
        order = -1 if task.layout.xy else 1
        start, goal = task.start[::order], task.goals[0][::order]
        maze = np.array(rows) if self._needs_array else rows
        try:
            answer = self._call_with_endpoints(maze, start, goal)
        except (AttributeError, TypeError) as error:
            if self._needs_array or not re.search("attribute 'shape'|list indices .* not tuple", str(error)):
                raise
            self._needs_array = True
            return self.run(observer)
        path = path_between(answer, start, goal, as_cell)
        return path and [cell[::order] for cell in path]


FORMS = {form.name: form for form in (FunctionsForm, ProblemForm, GraphForm, MazeForm)}


def form_of(required: Sequence[str], source: str, is_a_search: bool) -> type[Form] | None:
    """The form of a function with these required parameters, in a file with this source.

    Unless its name says that it is a search, the names of the parameters must say so.
    """
    if len(required) > 2 and _SUCCESSORS.search(required[2]):
        return FunctionsForm if len(required) == 4 else None
    if len(required) == 1 or (len(required) == 2 and _HEURISTIC.search(required[1])):
        is_problem = _PROBLEM.search(required[0]) or (is_a_search and re.search(r"get_?start_?state", source, re.I))
        return ProblemForm if is_problem else None
    if len(required) != 3:
        return None
    world, *endpoints = (*required[2:], *required[:2]) if _START.search(required[0]) else required
    has_endpoints = _START.search(endpoints[0]) and _GOAL.search(endpoints[1])
    if not (is_a_search or (has_endpoints and (_GRAPH.search(world) or _MAZE.search(world)))):
        return None
    return GraphForm if _GRAPH.search(world) or re.search(rf"\b{world}\.neighbou?rs\(", source) else MazeForm
