"""A small graph of named nodes, as drawn in lectures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world.grid import MAX_COST, MIN_COST

MAX_NODES, MAX_EDGES = 1000, 10_000
MAX_COORDINATE = 1e12

type Place = tuple[float, float]
type Neighbours = dict[str, list[tuple[str, float]]]


def check_graph_size(nodes: int, edges: int) -> None:
    """The limits of files and of the window."""
    if nodes > MAX_NODES or edges > MAX_EDGES:
        raise InputError(_("A graph has at most {nodes} nodes and {edges} edges.", nodes=MAX_NODES, edges=MAX_EDGES))


class Edge(NamedTuple):
    source: str
    target: str
    cost: float = 1.0
    two_way: bool = True

    @property
    def moves(self) -> tuple[tuple[str, str], ...]:
        """The (from, to) pairs that it allows."""
        forward = self.source, self.target
        return (forward, forward[::-1]) if self.two_way else (forward,)


class Area(NamedTuple):
    """The rectangle of places that fills a board."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class Graph:
    """Nodes and the edges between them. A node's successors come in the order of `edges`, unless `orders` has it."""

    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]
    places: Mapping[str, Place] = field(default_factory=dict)
    """Where to draw each node, with y growing downwards; empty to have them laid out."""
    estimates: Mapping[str, float] = field(default_factory=dict)
    """The heuristic; a node that is left out has 0."""
    orders: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """A node's first successors, by name. Any others follow in the order of `edges`."""
    area: Area | None = None
    """What a board shows. By default, the smallest rectangle around the nodes."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "edges", tuple(map(_as_edge, self.edges)))
        object.__setattr__(self, "estimates", {name: float(h) for name, h in self.estimates.items()})
        object.__setattr__(self, "places", {name: (float(x), float(y)) for name, (x, y) in self.places.items()})
        object.__setattr__(self, "orders", {name: tuple(order) for name, order in self.orders.items()})
        self._check_names()
        self._check_numbers()
        self._check_orders()

    def heuristic(self, node: str) -> float:
        return self.estimates.get(node, 0.0)

    @cached_property
    def successors(self) -> Neighbours:
        """Each node's (neighbour, cost) pairs."""
        found: Neighbours = {node: [] for node in self.nodes}
        for source, target, cost, two_way in self.edges:
            found[source].append((target, cost))
            if two_way:
                found[target].append((source, cost))
        return self.in_order(found)

    def in_order(self, neighbours: Neighbours) -> Neighbours:
        """Sort each node's list by `orders`, in place."""
        for name, order in self.orders.items():
            rank = {other: index for index, other in enumerate(order)}
            neighbours[name].sort(key=lambda neighbour: rank.get(neighbour[0], len(order)))
        return neighbours

    def successor_names(self, name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(successor for successor, _cost in self.successors[name]))

    def _check_names(self) -> None:
        known = set(self.nodes)
        if len(known) < len(self.nodes):
            raise InputError("Two nodes of the graph have the same name.")
        ends = (end for edge in self.edges for end in edge[:2])
        for name in (*ends, *self.places, *self.estimates, *self.orders):
            if name not in known:
                raise InputError(_("The graph has no node {name}.", name=repr(name)))

    def _check_numbers(self) -> None:
        for source, target, cost, _two_way in self.edges:
            if not MIN_COST <= cost <= MAX_COST:
                raise InputError(
                    f"The edge from {source} to {target} costs {cost:g}. A cost is a positive number, "
                    f"from {MIN_COST} to {MAX_COST}."
                )
        for name, h in self.estimates.items():
            if not 0 <= h <= MAX_COST:
                raise InputError(f"The heuristic of {name} is {h:g}. It must be from 0 to {MAX_COST}.")

    def _check_orders(self) -> None:
        for name, order in self.orders.items():
            successors = set(self.successor_names(name))
            for other in order:
                if other not in successors:
                    raise InputError(
                        _("{other} is among the successors of {name}, but no edge leads there.", other=other, name=name)
                    )


def _as_edge(edge: Any) -> Edge:
    if type(edge) is Edge and type(edge.cost) is float:
        return edge  # so the versions of an edited graph share their edges
    source, target, cost, two_way = Edge(*edge)
    return Edge(source, target, float(cost), two_way)
