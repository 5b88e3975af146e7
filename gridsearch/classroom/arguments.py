"""The problem and the graph that a program is given, with the methods that its course has taught."""
# ruff: noqa: N815

import reprlib
from collections.abc import Sequence
from typing import NoReturn

from gridsearch.classroom.answers import AnswerError, as_cell
from gridsearch.classroom.observer import Observer
from gridsearch.classroom.transcript import State
from gridsearch.i18n import _

_COMPASS = {-1: ("North", "West"), 0: ("", ""), 1: ("South", "East")}
_ILLEGAL_COST = 999999  # what Berkeley's problems give for an illegal sequence of actions


class UnknownUseError(AttributeError):
    """The program uses its argument in a way that its form does not have."""


class _Argument:
    """What we hand to the program. Anything that it lacks is reported as a form that we do not know."""

    _NAME: str

    def __getattr__(self, name: str) -> NoReturn:
        raise UnknownUseError(_("It uses {use}, which gridsearch does not give it.", use=f"{self._NAME}.{name}"))

    def __getitem__(self, key: object) -> NoReturn:
        raise UnknownUseError(_("It uses {use}, which gridsearch does not give it.", use=f"{self._NAME}[...]"))


class Problem(_Argument):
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


class WeightedGraph(_Argument):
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
