"""The four forms in which students write a search: how each is recognised and called."""
# ruff: noqa: N815

import re
import reprlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

lazy import numpy as np

from gridsearch.classroom.answers import AnswerError, as_cell, not_a_path, path_between, says_no_path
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

_COMPASS = {-1: ("North", "West"), 0: ("", ""), 1: ("South", "East")}
_ILLEGAL_COST = 999999  # what Berkeley's problems give for an illegal sequence of actions


class UnknownUseError(AttributeError):
    """The program uses its argument in a way that its form does not have."""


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
        problem = _Problem(observer)
        heuristics = [name for name in self._parameters[1:2] if self._uses_h and _HEURISTIC.search(name)]
        answer = self._function(problem, *(problem.heuristic for _name in heuristics))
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
        graph, task = _Graph(observer), observer.task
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


class _Argument:
    """What we hand to the program. Anything that it lacks is reported as a form that we do not know."""

    _NAME: str

    def __getattr__(self, name: str) -> NoReturn:
        raise UnknownUseError(_("It uses {use}, which gridsearch does not give it.", use=f"{self._NAME}.{name}"))

    def __getitem__(self, key: object) -> NoReturn:
        raise UnknownUseError(_("It uses {use}, which gridsearch does not give it.", use=f"{self._NAME}[...]"))


class _Problem(_Argument):
    """Berkeley's SearchProblem, under the names of its methods in each edition."""

    _NAME = "problem"

    def __init__(self, observer: Observer) -> None:
        self._observer = observer
        self._moves: dict[State, dict[str, tuple[State, float]]] = {}

    def get_start_state(self) -> State:
        return self._observer.task.start

    def is_goal_state(self, state: State) -> bool:
        return self._observer.is_goal(state)

    def get_successors(self, state: State) -> list[tuple[State, str, float]]:
        self._observer.successors(state)
        return [(child, action, cost) for action, (child, cost) in self._moves_from(state).items()]

    def get_cost_of_actions(self, actions: Sequence[str] | None) -> float:
        try:
            return _ILLEGAL_COST if actions is None else self.follow(actions)[1]
        except AnswerError:
            return _ILLEGAL_COST

    def get_actions(self, state: State) -> list[str]:
        return [action for _child, action, _cost in self.get_successors(state)]

    def get_result(self, state: State, action: str) -> State:
        return self._moves_from(state)[action][0]

    def get_cost(self, state: State, action: str, child: State = None) -> float:
        return self._moves_from(state)[action][1]

    getStartState = startingState = get_start_state
    isGoalState = isGoal = goalTest = is_goal_state
    getSuccessors = successorStates = expand = get_successors
    getCostOfActions = getCostOfActionSequence = actionsCost = get_cost_of_actions
    getActions = get_actions
    getResult = getNextState = get_result
    getCost = getActionCost = get_cost

    def heuristic(self, state: State, problem: object = None) -> float:
        return self._observer.heuristic(state)

    def follow(self, actions: Sequence[str]) -> tuple[list[State], float]:
        """The states that the actions lead through, and their cost."""
        path, total = [self.get_start_state()], 0.0
        for action in actions:
            try:
                state, cost = self._moves_from(path[-1])[action]
            except KeyError, TypeError:
                values = {"action": reprlib.repr(action), "state": path[-1]}
                raise AnswerError(_("It returned {action}, which is not an action at {state}.", **values)) from None
            path.append(state)
            total += cost
        return path, total

    def _moves_from(self, state: State) -> dict[str, tuple[State, float]]:
        if state not in self._moves:
            successors = self._observer.task.successors[state]
            self._moves[state] = {_action(state, child): (child, cost) for child, cost in successors}
        return self._moves[state]


def _action(state: State, child: State) -> str:
    if isinstance(state, str):
        return f"{state}->{child}"
    return _COMPASS[child[1] - state[1]][0] + _COMPASS[child[0] - state[0]][1]


class _Graph(_Argument):
    """Red Blob Games' weighted graph. Its heuristics need coordinates, so a node with a place is known by that."""

    _NAME = "graph"

    def __init__(self, observer: Observer) -> None:
        self._observer, places = observer, observer.task.places
        self._states = {place: state for state, place in places.items()}
        self._places = places if len(self._states) == len(places) else {}

    def neighbors(self, place: State) -> list[State]:
        return [self.place_of(child) for child, _cost in self._observer.successors(self.state_at(place))]

    neighbours = neighbors

    def cost(self, place: State, following: State) -> float:
        target = self.state_at(following)
        for child, cost in self._observer.task.successors[self.state_at(place)]:
            if child == target:
                return cost
        raise ValueError(_("There is no move from {state} to {following}.", state=place, following=following))

    def place_of(self, state: State) -> State:
        return self._places.get(state, state)

    def state_at(self, place: State) -> State:
        if self._places:
            return self._states[tuple(place)]
        return self._observer.given[place] if isinstance(self._observer.task.start, str) else as_cell(place)
