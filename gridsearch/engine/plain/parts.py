"""A frontier and a record for any hashable states."""

import math
from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from operator import itemgetter
from typing import Any

import numpy as np

from gridsearch.engine.strategy import Rule
from gridsearch.errors import InputError

_LESS_NOISE = 1 - 1e-12  # of a sum of floats; a smaller difference is rounding, not a cheaper way
_SPLIT = 2.0**16 + 1  # rounds a float to 37 bits (Veltkamp's split)
_ROUND_BELOW = 2.0**36  # above it, rounding could merge whole numbers
_UNBEATABLE = -math.inf


class NarrowNumberError(OverflowError):
    """A sum is of one of numpy's types, which wrap around or lose digits."""


class HeapFrontier(list[tuple[float, float, int]]):
    """It is the heap's own list, so that asking whether it is empty calls no Python."""

    __slots__ = ("_g_weight", "_h_weight", "_is_plain_sum", "_nearest", "_newest", "estimates")

    def __init__(self, rule: Rule) -> None:
        self._g_weight, self._h_weight, self._nearest, self._newest = rule
        self._is_plain_sum = rule.g_weight == rule.h_weight == 1
        self.estimates: list[float] = []
        """The h of every node ever pushed."""

    def push(self, node: int, g: float, h: float) -> None:
        f = g + h if self._is_plain_sum else self._g_weight * g + self._h_weight * h
        # `type` spares the two usual kinds of number the slower `isinstance`.
        if (type(f) is float or (type(f) is not int and isinstance(f, float))) and f < _ROUND_BELOW:
            wide = f * _SPLIT
            f = wide - (wide - f)
        elif type(f) is not int:
            _check_width(f)
            if f != f:
                raise InputError(f"The heuristic gave {h!r}, which is not a usable number.")
        self.estimates.append(h)
        heappush(self, (f, -node if self._newest else h if self._nearest else node, node))

    def pop(self) -> int:  # type: ignore[override]
        return heappop(self)[2]

    @classmethod
    def priorities(cls, rule: Rule, g: list[float], h: list[float]) -> list[float]:
        """Exactly as a frontier compares them."""
        frontier = cls(rule)
        for node in range(len(g)):
            frontier.push(node, g[node], h[node])
        return [f for f, _tie, _node in sorted(frontier, key=itemgetter(2))]


class Tree:
    """The record of a plain search. A list for each fact about the nodes is quicker than a tuple for each node."""

    def __init__(self, replaces: bool, reopens: bool) -> None:
        self._replaces, self._reopens = replaces, reopens
        self._bar_of: dict[Hashable, float] = {}
        self.cost_to_beat: Callable[[Any, float], float] = self._bar_of.get
        self.states: list[Any] = []
        self.parents: list[int] = []
        self.costs_so_far: list[float] = []
        self.taken: list[int] = []
        self._bars: list[float] = []
        """The cost to beat that each node set."""
        self._g = _UNBEATABLE

    def reach(self, state: Any, parent: int, g: float) -> int:
        if not g >= self._g:
            _check_width(g)
            raise InputError(f"The move from {self.states[parent]!r} to {state!r} has a negative or NaN cost.")
        if not self._replaces:
            bar = _UNBEATABLE
        elif (type(g) is float or (type(g) is not int and isinstance(g, float))) and g < _ROUND_BELOW:
            bar = g * _LESS_NOISE
        else:
            bar = g
        self._bar_of[state] = bar
        node = len(self.states)
        self.states.append(state)
        self.parents.append(parent)
        self.costs_so_far.append(g)
        self._bars.append(bar)
        return node

    def repeat(self, node: int) -> int:
        """A new node for a way that was already taken."""
        for facts in (self.states, self.parents, self.costs_so_far):
            facts.append(facts[node])  # type: ignore[arg-type]
        self._bars.append(self._bar_of[self.states[node]])
        return len(self.states) - 1

    def is_replaced(self, node: int) -> bool:
        return self._bar_of[self.states[node]] is not self._bars[node]

    def close(self, node: int) -> tuple[Any, float]:
        self.taken.append(node)
        state = self.states[node]
        g = self._g = self.costs_so_far[node]
        if not self._reopens:
            self._bar_of[state] = _UNBEATABLE
        return state, g


def _check_width(total: object) -> None:
    if isinstance(total, np.generic) and not isinstance(total, float):
        raise NarrowNumberError
