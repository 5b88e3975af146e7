"""A small graph of named nodes, as drawn in lectures."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap
from typing import NamedTuple

from gridsearch.errors import InputError
from gridsearch.world.grid import MAX_COST, MIN_COST


class Edge(NamedTuple):
    source: str
    target: str
    cost: float = 1.0
    two_way: bool = True


@dataclass(frozen=True)
class Graph:
    """Nodes and the edges between them. A node's successors come in the order of `edges`."""

    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]
    places: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """Where to draw each node, with y growing downwards; empty to have them laid out."""
    estimates: Mapping[str, float] = field(default_factory=dict)
    """The heuristic; a node that is left out has 0."""

    def __post_init__(self) -> None:
        edges = tuple(edge._replace(cost=float(edge.cost)) for edge in starmap(Edge, self.edges))
        object.__setattr__(self, "edges", edges)
        object.__setattr__(self, "estimates", {name: float(h) for name, h in self.estimates.items()})
        object.__setattr__(self, "places", {name: (float(x), float(y)) for name, (x, y) in self.places.items()})
        known = set(self.nodes)
        if len(known) < len(self.nodes):
            raise InputError("Two nodes of the graph have the same name.")
        for name in (*(end for edge in self.edges for end in edge[:2]), *self.places, *self.estimates):
            if name not in known:
                raise InputError(f"The graph has no node {name!r}.")
        for source, target, cost, _two_way in self.edges:
            if not MIN_COST <= cost <= MAX_COST:
                raise InputError(
                    f"The edge from {source} to {target} costs {cost:g}. A cost is a positive number, "
                    f"from {MIN_COST} to {MAX_COST}."
                )
        for name, h in self.estimates.items():
            if not 0 <= h <= MAX_COST:
                raise InputError(f"The heuristic of {name} is {h:g}. It must be from 0 to {MAX_COST}.")

    @cached_property
    def successors(self) -> dict[str, list[tuple[str, float]]]:
        """Each node's (neighbour, cost) pairs."""
        found: dict[str, list[tuple[str, float]]] = {node: [] for node in self.nodes}
        for source, target, cost, two_way in self.edges:
            found[source].append((target, cost))
            if two_way:
                found[target].append((source, cost))
        return found
