"""A small random graph, which can be changed a little at a time."""

import math
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import Self

from gridsearch.classroom.worksheets.draft import MAX_COST, Part
from gridsearch.world import Edge, Graph, GraphLevel

# Ten points of a triangular lattice, in rows of 3, 4 and 3. Edges join only neighbours, so none can cross.
_PLACES = ((0, 1), (1, 0), (1, 2), (2, 1), (3, 0), (3, 2), (4, 1), (5, 0), (5, 2), (6, 1))
_OPPOSITE_CORNERS = (0, 9), (1, 8), (2, 7)  # for the start and the goal
_NEIGHBOURS = [
    (one, other)
    for one, other in combinations(range(len(_PLACES)), 2)
    if (abs(_PLACES[one][0] - _PLACES[other][0]), abs(_PLACES[one][1] - _PLACES[other][1])) in ((2, 0), (1, 1))
]
_EDGES = 14
_LETTERS = "ABCDEFHJ"  # G is the goal, and I looks like 1


@dataclass(frozen=True)
class GraphDraft:
    """Tuples are in the order of `_PLACES`."""

    names: tuple[str, ...]
    costs: dict[tuple[int, int], int]
    guesses: tuple[int, ...]
    """Each node's h, before that is lowered to make it consistent."""

    @classmethod
    def random(cls, rng: Random) -> Self:
        costs = {edge: rng.randint(1, MAX_COST) for edge in _random_edges(rng)}
        (start, goal), names = rng.choice(_OPPOSITE_CORNERS), rng.sample(_LETTERS, len(_LETTERS))
        names.insert(start, "S")
        names.insert(goal, "G")
        return cls(tuple(names), costs, tuple(_guess(node, goal, rng) for node in range(len(_PLACES))))

    def changed(self, part: Part, rng: Random) -> Self:
        if part == "costs":
            return replace(self, costs=self.costs | {rng.choice(list(self.costs)): rng.randint(1, MAX_COST)})
        one, other = map(self.names.index, rng.sample(_LETTERS, 2))
        if part == "h":
            guesses = list(self.guesses)
            guesses[one] = _guess(one, self.names.index("G"), rng)
            return replace(self, guesses=tuple(guesses))
        if rng.random() < 0.4:  # the names give the order of successors
            names = list(self.names)
            names[one], names[other] = names[other], names[one]
            return replace(self, names=tuple(names))
        return self._with_an_edge_moved(rng)

    def level(self) -> GraphLevel:
        names = self.names
        # Sorted edges give every node its successors in alphabetical order.
        edges = sorted(
            Edge(min(names[one], names[other]), max(names[one], names[other]), cost)
            for (one, other), cost in self.costs.items()
        )
        places, estimates = dict(zip(names, _PLACES, strict=True)), dict(zip(names, self._consistent_h(), strict=True))
        return GraphLevel(Graph(("S", *_LETTERS, "G"), tuple(edges), places, estimates), "S", ("G",))

    def _with_an_edge_moved(self, rng: Random) -> Self:
        while True:
            costs = dict(self.costs)
            added = rng.choice([edge for edge in _NEIGHBOURS if edge not in costs])
            costs[added] = costs.pop(rng.choice(list(costs)))
            if _has_no_dead_end(list(costs)):
                return replace(self, costs=costs)

    def _consistent_h(self) -> list[int]:
        """The highest h, no higher than the guesses, that falls by no more than its cost along any edge."""
        h, before = list(self.guesses), None
        while h != before:
            before = h.copy()
            for (one, other), cost in self.costs.items():
                h[one], h[other] = min(h[one], h[other] + cost), min(h[other], h[one] + cost)
        return h


def _random_edges(rng: Random) -> list[tuple[int, int]]:
    while True:
        edges = rng.sample(_NEIGHBOURS, _EDGES)
        if _has_no_dead_end(edges):
            return edges


def _has_no_dead_end(edges: list[tuple[int, int]]) -> bool:
    ends = [node for edge in edges for node in edge]
    return all(ends.count(node) >= 2 for node in range(len(_PLACES)))


def _guess(node: int, goal: int, rng: Random) -> int:
    """It grows with the distance to the goal on the page, as an estimate should."""
    return 0 if node == goal else max(round(math.dist(_PLACES[node], _PLACES[goal]) * rng.uniform(1.5, 3.5)), 1)
