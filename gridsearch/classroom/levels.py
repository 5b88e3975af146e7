"""Seeded levels to check a program on, of the kinds that its form can take."""

import math
from dataclasses import replace
from itertools import pairwise, permutations
from string import ascii_uppercase

import numpy as np
from numpy.random import Generator

from gridsearch.classroom.forms import Form
from gridsearch.engine import search
from gridsearch.world import AnyLevel, Edge, Graph, GraphLevel, Grid, Level
from gridsearch.world.generators import generate

NAME = "Failing case"

# Costs that differ only a little expose a heuristic that overestimates only a little, and costs that are rounded.
_CLOSE_COSTS = [1, 1, 1.002, 1.005]
_CELL_COSTS: list[list[float]] = [[1], [1, 1, 2, 5, 9], [1, 1.5, 3], _CLOSE_COSTS]
_EDGE_COSTS: list[list[float]] = [[1, 1, 2, 3, 5, 8, 13], [1, 2, 3, 4], [1, 1.25, 1.5, 2.5], [100, 101, 102, 200, 201]]
_CHEAP_COSTS = [0.25, 0.5, 1, 3]
_DEEPEST = 60  # moves, for an algorithm that deepens


def small_level(form: type[Form], size: int, rng: Generator) -> AnyLevel:
    """Half are graphs: on a grid with 4 moves a cell costs the same from every side, which hides a frontier that is
    never updated and a goal that is tested too early.
    """
    if not form.shows_steps:
        return _grid(size, [1], rng)
    is_grid = rng.random() < 0.5
    if not form.is_given_heuristic:  # its own heuristic may count 1 for each cell, so no move may cost less
        return _grid(size, _pick(_CELL_COSTS, rng), rng) if is_grid else _placed_graph(size, rng)
    if not is_grid:
        return _graph(size, rng)
    level = _grid(size, _pick([*_CELL_COSTS, _CHEAP_COSTS], rng), rng, goals=int(rng.choice([1, 1, 1, 2])))
    return replace(level, moves=4 if rng.random() < 0.5 else 8)


def large_levels(form: type[Form], seed: int) -> list[AnyLevel]:
    """Long paths and many states, which expose a program that gives up after so many steps."""
    rng, levels = np.random.default_rng(seed), list[AnyLevel]()
    for side in (13, 49):
        levels.append(replace(generate("backtracker", side, side, seed), name=NAME))
    for side in (12, 24, 36):
        costs = rng.choice([1, 2, 3] if form.shows_steps else [1], (side, side)) * (rng.random((side, side)) > 0.15)
        costs[0, :] = costs[:, -1] = 3 if form.shows_steps else 1  # so that there is a path
        levels.append(Level(Grid(costs), (0, 0), [(side - 1, side - 1)]))
    levels += [*map(_two_routes, (8, 40, 300)), _open_field()]
    return [replace(level, name=NAME) for level in levels]


def winding_corridor() -> Level:
    """More than a thousand steps for any algorithm, however lucky its choices are."""
    side = 47
    costs = np.zeros((side, side))
    costs[::2, :] = costs[1::4, -1] = costs[3::4, 0] = 1
    return Level(Grid(costs), (0, 0), [(0, side - 1)], name=NAME)


def _open_field() -> Level:
    """Millions of paths of equal cost lead to a wall before the goal. A search that follows them all never ends."""
    costs = np.ones((20, 20))
    costs[-2, 1:] = 0
    return Level(Grid(costs), (19, 0), [(19, 19)])


def _two_routes(width: int) -> Level:
    """The shorter route turns away from the goal at once, and the longer one only at its end.

    A* takes the longer if its heuristic is too high by one part in `width / 2`.
    """
    costs = np.zeros((6, width))
    costs[0, :] = costs[2, :-2] = costs[:3, 0] = costs[2:, -3] = costs[5, -3:] = costs[:, -1] = 1
    return Level(Grid(costs), (0, 2), [(width - 1, 2)])


def deep_levels(form: type[Form]) -> list[AnyLevel]:
    """Long paths with no branches, which even iterative deepening can follow."""
    levels: list[AnyLevel] = []
    for moves in (15, _DEEPEST):
        levels.append(Level(Grid(np.ones((1, moves + 1))), (0, 0), [(moves, 0)], name=NAME))
        if form.shows_steps:
            nodes = tuple(map(str, range(moves + 1)))
            edges = tuple(Edge(*pair, two_way=False) for pair in pairwise(nodes))
            rows = [divmod(index, 8) for index in range(moves + 1)]
            places = {node: (7 - x if y % 2 else x, y) for node, (y, x) in zip(nodes, rows, strict=True)}
            levels.append(GraphLevel(Graph(nodes, edges, places), nodes[0], nodes[-1:], name=NAME))
    return levels


def _pick(palettes: list[list[float]], rng: Generator) -> list[float]:
    return palettes[rng.integers(len(palettes))]


def _grid(size: int, palette: list[float], rng: Generator, goals: int = 1) -> Level:
    shape = rng.integers(1 if rng.random() < 0.1 else max(2, size // 2), size + 2, 2)
    costs = rng.choice(palette, shape) * (rng.random(shape) > rng.choice([0, 0.2, 0.3, 0.4]))
    endpoints = rng.integers(0, shape, (1 + goals, 2))
    if rng.random() < 0.7:  # most faults need some distance to show
        endpoints[1] = np.where(endpoints[0] < shape / 2, shape - 1, 0)
    costs[endpoints[:, 0], endpoints[:, 1]] = 1
    start, *ends = ((x, y) for y, x in endpoints.tolist())
    return Level(Grid(costs), start, tuple(ends), name=NAME)


def _unweighted_graph(size: int, rng: Generator) -> Graph:
    nodes = tuple(map(str, rng.permutation(list(ascii_uppercase[: size + 2]))))
    two_way, density = bool(rng.integers(2)), rng.uniform(1.5, 3.5) / len(nodes)
    pairs = [pair for pair in permutations(nodes, 2) if (pair[0] < pair[1] or not two_way) and rng.random() < density]
    return Graph(nodes, tuple(Edge(*pair, two_way=two_way) for pair in pairs))


def _graph(size: int, rng: Generator) -> GraphLevel:
    graph, palette = _unweighted_graph(size, rng), _pick([*_EDGE_COSTS, _CHEAP_COSTS], rng)
    graph = replace(graph, edges=tuple(edge._replace(cost=rng.choice(palette)) for edge in graph.edges))
    goals = graph.nodes[-2:] if rng.random() < 0.2 else graph.nodes[-1:]
    # A share of the true distance, capped, is a consistent heuristic: textbooks agree on what A* does with those.
    share, cap = rng.choice([0.5, 0.75, 1, 1]), rng.integers(1, 5) * max(palette)
    estimates = {
        node: min(share * search(node, goals.__contains__, graph.successors.__getitem__, algorithm="ucs").cost, cap)
        for node in graph.nodes
    }
    return GraphLevel(replace(graph, estimates=estimates), graph.nodes[0], goals, name=NAME)


def _placed_graph(size: int, rng: Generator) -> GraphLevel:
    """No edge costs less than the Manhattan distance between its nodes, so every usual heuristic is consistent."""
    graph = _unweighted_graph(size, rng)
    # On a parabola no three nodes are in line, so no edge is drawn through a node.
    prime = next(n for n in (5, 7, 11, 13) if n >= len(graph.nodes))
    columns = rng.permutation(prime).tolist()
    places = {node: (x, x * x % prime) for node, x in zip(graph.nodes, columns, strict=False)}
    extras = _pick([[0, 0, 1, 2, 5, 13], [0, 0.25, 0.5, 4], [0, 0.01, 0.02]], rng)
    edges = tuple(
        edge._replace(cost=_manhattan(places[edge.source], places[edge.target]) + rng.choice(extras))
        for edge in graph.edges
    )
    return GraphLevel(Graph(graph.nodes, edges, places), graph.nodes[0], graph.nodes[-1:], name=NAME)


def _manhattan(first: tuple[float, float], second: tuple[float, float]) -> float:
    return math.fsum(abs(one - other) for one, other in zip(first, second, strict=True))
