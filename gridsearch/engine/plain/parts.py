"""A frontier and a record for any hashable states."""

import math
from collections import defaultdict
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import repeat
from typing import Any

from gridsearch.engine.strategy import Rule
from gridsearch.errors import InputError

_NOISE = 1e-12  # of a sum of floats; a smaller difference is rounding, not a cheaper way
_SPLIT = 2**16 + 1  # rounds a float to 37 bits (Veltkamp's split), and leaves an int or a Fraction as it is
_UNBEATABLE = -math.inf


class HeapFrontier:
    def __init__(self, rule: Rule) -> None:
        self._g_weight, self._h_weight, self._nearest, self._newest = rule
        self._heap: list[tuple[float, float, int, float]] = []
        self.entries: list[tuple[float, float, int, float]] = []
        """(priority, tie, node, h) of every node ever pushed."""

    def empty(self) -> bool:
        return not self._heap

    def push(self, node: int, g: float, h: float) -> None:
        f = self._g_weight * g + self._h_weight * h
        if type(f) is not int:
            if f < 1e300:
                wide = f * _SPLIT
                f = wide - (wide - f)
            elif f != f:
                raise InputError(f"The heuristic gave {h!r}, which is not a usable number.")
        entry = f, -node if self._newest else h if self._nearest else node, node, h
        self.entries.append(entry)
        heappush(self._heap, entry)

    def pop(self) -> int:
        return heappop(self._heap)[2]


class Tree:
    """The record of a plain search."""

    def __init__(self, replaces: bool, reopens: bool) -> None:
        self._replaces, self._reopens = replaces, reopens
        self.cost_to_beat: defaultdict[Hashable, float] = defaultdict(repeat(math.inf).__next__)
        self.nodes: list[tuple[Any, int, float, float]] = []
        """(state, parent, g, the cost to beat that it set)"""
        self.taken: list[int] = []
        self._g = _UNBEATABLE

    def reach(self, state: Any, parent: int, g: float) -> int:
        if not g >= self._g:
            raise InputError(f"The move from {self.nodes[parent][0]!r} to {state!r} has a negative or NaN cost.")
        bar = _UNBEATABLE if not self._replaces else g if type(g) is int else _less_noise(g)
        self.cost_to_beat[state] = bar
        nodes = self.nodes
        nodes.append((state, parent, g, bar))
        return len(nodes) - 1

    def repeat(self, node: int) -> int:
        """A new node for a way that was already taken."""
        state, parent, g, _bar = self.nodes[node]
        self.nodes.append((state, parent, g, self.cost_to_beat[state]))
        return len(self.nodes) - 1

    def is_replaced(self, node: int) -> bool:
        entry = self.nodes[node]
        return self.cost_to_beat[entry[0]] is not entry[3]

    def close(self, node: int) -> tuple[Any, float]:
        self.taken.append(node)
        state, _parent, g, _bar = self.nodes[node]
        self._g = g
        if not self._reopens:
            self.cost_to_beat[state] = _UNBEATABLE
        return state, g


def _less_noise(g: float) -> float:
    return g - g * _NOISE if isinstance(g, float) else g
