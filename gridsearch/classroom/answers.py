"""Reading a path from whatever a user's function returned."""

import math
import operator
import reprlib
from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import Any

from gridsearch.classroom.transcript import State
from gridsearch.i18n import _


class AnswerError(Exception):
    """What was returned cannot be read as a path."""


def says_no_path(answer: Any) -> bool:
    """None, False, -1, infinity, or a message such as "failure"."""
    if answer is None or answer is False or isinstance(answer, str):
        return True
    return isinstance(answer, Real) and answer in (-1, math.inf)


def not_a_path(answer: Any) -> AnswerError:
    return AnswerError(_("It returned {value}, which is not a list of states or None.", value=reprlib.repr(answer)))


def as_cell(value: Any) -> tuple[int, int]:
    first, second = value
    return operator.index(first), operator.index(second)


def path_between(answer: Any, start: State, goal: State, as_state: Callable[[Any], State]) -> list[State] | None:
    """Read a list of states or a `came_from` dictionary. Either may be in a tuple with other results, such as a cost.

    An empty list is given as it is.
    """
    try:
        return _read(answer, start, goal, as_state)
    except TypeError, ValueError, KeyError:
        if not isinstance(answer, tuple | list):
            raise not_a_path(answer) from None
    paths = []
    for part in answer:
        if isinstance(part, Real | str | set):
            continue
        try:
            paths.append(_read(part, start, goal, as_state))
        except TypeError, ValueError, KeyError:
            continue
    if not paths:
        if any(map(says_no_path, answer)):
            return None
        raise not_a_path(answer)
    if None in paths:
        return None
    return min(paths, key=lambda path: len(path or ()))  # a longer list is that of the visited states


def _read(answer: Any, start: State, goal: State, as_state: Callable[[Any], State]) -> list[State] | None:
    if says_no_path(answer):
        return None
    if isinstance(answer, Mapping):
        return _follow_parents(answer, start, goal, as_state)
    if not isinstance(answer, Iterable) or isinstance(answer, set):
        raise TypeError
    return [as_state(each) for each in answer]


def _follow_parents(
    came_from: Mapping[Any, Any], start: State, goal: State, as_state: Callable[[Any], State]
) -> list[State] | None:
    if any(isinstance(parent, Real) for state, parent in came_from.items() if state != start):
        raise TypeError  # it holds costs
    if goal != start and came_from.get(goal) is None:
        return None
    path = [goal]
    while path[-1] != start and came_from.get(path[-1]) is not None:
        path.append(as_state(came_from[path[-1]]))
        if len(path) > len(came_from) + 1:
            raise AnswerError(_("The parents in came_from go round in a circle."))
    return path[::-1]
