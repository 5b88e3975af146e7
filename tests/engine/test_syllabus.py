"""Each algorithm and convention, on published exercises and against a few lines of reference code."""

import itertools
import math
import re
from fractions import Fraction
from typing import get_args

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridsearch as gs
from gridsearch.engine import Strategy, options, run
from gridsearch.engine.algorithms import ALGORITHMS, ALIASES
from gridsearch.engine.explain import explain, explain_successors
from gridsearch.engine.problems import space_of
from tests.engine.test_properties import levels, oracle

NAMES = "SABCDEG"
TREE = "A: B C D. B: E F"
INCONSISTENT = "S: A 1, B 1. A: C 1. B: C 10. C: G 100"


def graph(text, start="S", goal="G", **h):
    """One-way edges, in the order given."""
    edges = [
        (source.strip(), target, int(cost or 1), False)
        for source, targets in (part.split(":") for part in text.split("."))
        for target, cost in re.findall(r"([A-Z]) ?(\d*)", targets)
    ]
    nodes = dict.fromkeys([start, goal, *(end for edge in edges for end in edge[:2])])
    return gs.GraphLevel(gs.Graph(tuple(nodes), tuple(edges), estimates=h), start, [goal])


def search(level, spec):
    return run(level, Strategy.parse(spec))


@st.composite
def graphs(draw):
    edges = draw(st.lists(st.tuples(*[st.sampled_from(NAMES)] * 2, st.integers(1, 6), st.booleans()), max_size=11))
    h = draw(st.dictionaries(st.sampled_from(NAMES[:-1]), st.integers(0, 7)))
    return gs.GraphLevel(
        gs.Graph(tuple(NAMES), tuple(edges), estimates=h), "S", draw(st.sampled_from(["G", "GE", "S"]))
    )


def cheapest(level, unit_costs=False):
    """By networkx."""
    if level.kind == "grid":
        roads = oracle(level)
    else:
        roads = nx.MultiDiGraph()
        roads.add_node(level.start)
        for source, successors in level.graph.successors.items():
            roads.add_weighted_edges_from((source, *successor) for successor in successors)
    distances = nx.single_source_dijkstra_path_length(roads, level.start, weight=None if unit_costs else "weight")
    return min(distances.get(goal, math.inf) for goal in level.goals)


def test_iterative_deepening_visits_each_level_again():
    result = search(graph(TREE, "A", "F"), "ids")
    assert ("".join(result.visited), result.bounds, result.expanded, result.path) == (
        "AABCDABEF",
        [0, 1, 2],
        3,
        [*"ABF"],
    )
    assert [result.bound_at(step) for step in (0, 1, 2, 5, 6)] == [0, 0, 1, 1, 2]
    assert explain(result, 5).endswith("so it restarts with depth limit 2.")


def test_cut_off_is_not_no_path():
    statuses = [search(graph(TREE, "A", "G"), f"dfs:depth_limit={limit}").status for limit in (1, 2, 3)]
    assert statuses == ["cut off", "cut off", "no path"]
    assert search(graph(TREE, "A", "F"), "dfs:depth_limit=1").status == "cut off"
    assert search(graph(TREE, "A", "G"), "ids").status == "no path"


def test_a_depth_limit_does_not_hide_a_path_within_it():
    assert search(graph("S: A B. A: B. B: C. C: G"), "dfs:depth_limit=3").path == [*"SBCG"]


def test_the_goal_test_on_generation():
    result = search(graph(TREE, "A", "D"), "bfs:goal_test=generation")
    assert (result.expanded, result.path, result.visited) == (1, ["A", "D"], ["A"])
    early = search(graph("S: A 1, G 10. A: G 1"), "ucs:goal_test=generation")
    assert (early.cost, early.guaranteed) == (10, False)


def test_alphabetical_ties():
    assert search(graph("S: B A. A: G. B: G"), "ucs:alphabetical").path == [*"SAG"]
    numbers = gs.search(0, (-1).__eq__, lambda n: [] if n else [(10, 1), (9, 1)], algorithm="bfs", ties="alphabetical")
    assert numbers.visited == [0, 9, 10]


def test_an_inconsistent_heuristic_needs_reopening():
    level = graph(INCONSISTENT, S=100, A=100)
    results = [search(level, spec) for spec in ("astar", "astar:reopen=false", "astar:reopen=false:pruning=none")]
    assert [(result.cost, result.guaranteed) for result in results] == [(102, True), (111, False), (102, True)]
    assert results[1].caveat == "h is inconsistent from S to B: it falls by 100, and the move costs 1."


def test_tree_search_loops_until_its_limit():
    result = search(graph("S: A. A: S G"), "dfs:pruning=none")
    assert (result.status, result.expanded, result.visited[:4]) == ("cut off", 100_000, [*"SASA"])
    assert result.caveat.endswith("000 expansions: it keeps visiting the same states.")


def test_tree_search_with_many_successors_stops_before_memory_is_full():
    wide = [(1, 1)] * 5000
    result = gs.search(1, (0).__eq__, lambda state: wide, algorithm="bfs", pruning="none")
    assert (result.status, result.expanded) == ("cut off", 200)


def test_discarded_nodes_count_towards_that_limit():
    wide = [(0, 1), *[(1, 10**9)] * 4999]
    result = gs.search(0, (2).__eq__, lambda state: wide, algorithm="idastar", pruning="none")
    assert (result.status, result.expanded) == ("cut off", 200)


def test_romania():
    romania = gs.load("romania")
    deepening = search(romania, "idastar")
    assert (deepening.bounds, deepening.cost, deepening.guaranteed) == ([366, 393, 413, 415, 417, 418], 418, True)
    for spec in ("ucs:bidirectional", "astar:bidirectional"):
        assert (search(romania, spec).cost, search(romania, spec).path) == (418, deepening.path)


def test_the_first_meeting_is_not_the_answer():
    result = search(graph("S: M 6, A 3. A: B 4. B: G 3. M: G 6"), "ucs:bidirectional")
    assert [own.state for own, _other in result.meetings(2)] == ["M"]
    assert (result.path, result.cost) == ([*"SABG"], 10)


def test_a_bidirectional_search_of_any_states():
    def line(n):
        return [(n + 1, 1), (n - 1, 1)]

    result = gs.search(0, (6).__eq__, line, algorithm="bfs", bidirectional=True, goals=[6], predecessors=line)
    assert (result.path, result.meeting) == ([0, 1, 2, 3, 4, 5, 6], 3)
    with pytest.raises(gs.InputError, match="needs `goals`"):
        gs.search(0, (6).__eq__, line, algorithm="bfs", bidirectional=True)


def test_iterative_deepening_needs_little_memory():
    def results(algorithm):
        return gs.search(1, (2047).__eq__, lambda n: [(2 * n, 1), (2 * n + 1, 1)], algorithm=algorithm)

    assert (results("ids").max_memory, results("bfs").max_memory) == (21, 4093)


def test_each_successor_has_its_reason():
    def words(level, spec, step):
        return [f"{each.state} {text}" for each, text in explain_successors(search(level, spec), step)]

    level = graph("S: A 1, B 5, C 2. A: S 1, B 1, C 4, D 9")
    assert words(level, "ucs:max_cost=8", 2) == [
        "S rejected: closed",
        "B replaces its older node: g = 2 is below 5",
        "C rejected: g = 5 is not below 2",
        "D rejected: g = 10 is over the limit",
    ]
    assert words(level, "idastar", 3)[:2] == [
        "S rejected: it is already on this path",
        "B rejected: f = 2 is over the bound of 1",
    ]
    assert words(graph(INCONSISTENT, S=100, A=100), "astar", 4) == ["C reopened: g = 2 is below 11"]


def textbook(level, strategy):
    """Best-first search over a plain list of paths. It gives the states that it visits, and the path."""
    h, serial = lambda state: level.graph.estimates.get(state, 0), itertools.count()
    priority = {"ucs": lambda g, state: g, "greedy": lambda g, state: h(state), "astar": lambda g, state: g + h(state)}
    name, ties, pruning = strategy.algorithm, strategy.ties, strategy.pruning

    def key(entry):
        path, g, age = entry
        if name not in priority:
            return age if name == "bfs" else -age
        return (
            priority[name](g, path[-1]),
            path[-1] if ties == "alphabetical" else "",
            -age if ties == "newest" else age,
        )

    frontier, closed, visited, expanded = [([level.start], 0, next(serial))], {}, [], 0
    while frontier:
        path, g, _age = frontier.pop(frontier.index(min(frontier, key=key)))
        visited.append(path[-1])
        closed[path[-1]] = g
        if path[-1] in level.goals:
            return visited, path
        if len(path) - 1 == strategy.depth_limit:
            continue
        if (expanded := expanded + 1) > strategy.max_expanded:
            break
        successors = level.graph.successors[path[-1]]
        is_reversed = name == "dfs" and ties != "newest"
        if ties == "alphabetical" and name not in priority:
            successors = sorted(successors, key=lambda pair: pair[0], reverse=is_reversed)
        elif is_reversed:
            successors = successors[::-1]
        for state, cost in successors:
            if g + cost > (math.inf if strategy.max_cost is None else strategy.max_cost):
                continue
            if pruning == "cycles" and state in path:
                continue
            if pruning == "reached":
                waiting = [entry for entry in frontier if entry[0][-1] == state]
                if waiting and not (name == "dfs" or (name in ("ucs", "astar") and g + cost < waiting[0][1])):
                    continue
                if (
                    not waiting
                    and state in closed
                    and not (name == "astar" and strategy.reopen and g + cost < closed[state])
                ):
                    continue
                frontier = [entry for entry in frontier if entry not in waiting]
            frontier.append(([*path, state], g + cost, next(serial)))
            if strategy.goal_test == "generation" and state in level.goals:
                return visited, [*path, state]
    return visited, []


conventions = st.builds(
    Strategy,
    st.sampled_from(["bfs", "dfs", "ucs", "greedy", "astar"]),
    ties=st.sampled_from(["oldest", "newest", "alphabetical"]),
    reopen=st.booleans(),
    pruning=st.sampled_from(["reached", "cycles", "none"]),
    goal_test=st.sampled_from(["expansion", "generation"]),
    depth_limit=st.none() | st.integers(0, 4),
    max_cost=st.none() | st.integers(0, 12),
    max_expanded=st.sampled_from([3, 40, 40]),
)


@settings(max_examples=800)
@given(graphs(), conventions)
def test_every_convention_against_a_list_of_paths(level, strategy):
    result = run(level, strategy)
    assert (result.visited, result.path) == textbook(level, strategy)
    assert Strategy.parse(strategy.spec).spec == strategy.spec
    assert run(level, Strategy.parse(strategy.spec)).visited == result.visited
    if result.guaranteed or result.status == "no path":
        assert result.cost == cheapest(level)
    for step in range(result.last_step + 1):
        assert explain(result, step)
        assert len(result.frontier_at(step)) == result.frontier_sizes[step] <= result.memory_at(step)
        assert strategy.definition.active_lines(result, step) <= strategy.definition.pseudocode(strategy).keys()


def deepen(space, measure, is_ids):
    """Recursive iterative deepening, on depth or on f. It gives the states that it visits, and the path."""
    visited, bound = [], measure([space.start], 0)

    def visit(path, g):
        visited.append(path[-1])
        if space.is_goal(path[-1]):
            return path
        if is_ids and len(path) - 1 == bound:
            return beyond.append(bound + 1)
        for state, cost in space.successors(path[-1]):
            if state not in path:
                if measure([*path, state], g + cost) > bound + 1e-9:
                    beyond.append(measure([*path, state], g + cost))
                elif found := visit([*path, state], g + cost):
                    return found
        return None

    while True:
        beyond = []
        if (path := visit([space.start], 0)) or not beyond:
            return visited, path or []
        bound = min(beyond)


@settings(max_examples=300)
@given(graphs() | levels([[1], [1, 2, 5]], moves=[4], most=5), st.sampled_from(["ids", "idastar"]))
def test_deepening_against_recursion(level, algorithm):
    space, result = space_of(level), search(level, algorithm)
    measures = {"ids": lambda path, g: len(path) - 1, "idastar": lambda path, g: g + space.heuristic(path[-1])}
    found = result.visited, result.path
    if level.kind == "grid":
        found = tuple(list(map(tuple, cells.tolist())) for cells in found)
    assert found == deepen(space, measures[algorithm], algorithm == "ids")
    assert not result.guaranteed or result.cost == pytest.approx(cheapest(level))
    assert all(explain(result, step) for step in range(min(result.last_step + 1, 20)))


@settings(max_examples=500)
@given(graphs() | levels(), st.sampled_from(["bfs", "ucs", "astar"]))
def test_bidirectional_search_is_as_optimal_as_one_way(level, algorithm):
    result = search(level, f"{algorithm}:bidirectional")
    assert result.guaranteed == search(level, algorithm).guaranteed
    assert result.found == (cheapest(level) < math.inf)
    if result.found:
        path = result.path if level.kind == "graph" else list(map(tuple, result.path.tolist()))
        assert space_of(level).solution_cost(path) <= result.cost * (1 + 1e-11)  # less, by a parallel edge
        assert algorithm != "bfs" or result.steps == cheapest(level, unit_costs=True)
        assert not result.guaranteed or result.cost == pytest.approx(cheapest(level), rel=1e-11)


def touches(start, end, cell):
    """Whether a segment meets a cell's closed square, in exact arithmetic."""
    low, high = Fraction(0), Fraction(1)
    for begin, finish, middle in zip(start, end, cell, strict=True):
        if begin == finish:
            if begin != middle:
                return False
        else:
            times = sorted(Fraction(2 * (middle - begin) + side, 2 * (finish - begin)) for side in (-1, 1))
            low, high = max(low, times[0]), min(high, times[1])
    return low <= high


def test_theta_crosses_an_empty_grid_in_one_line():
    result = gs.solve(gs.Grid([[1] * 41] * 21), (0, 0), (40, 20), "theta")
    assert (result.path.tolist(), round(result.cost, 3)) == ([[0, 0], [40, 20]], 44.721)


@settings(max_examples=150)
@given(levels([[1], [2.5]], corners=["never"], most=16))
def test_theta_against_exact_lines_of_sight(level):
    result, grid = search(level, "theta"), level.grid
    walls = [(x, y) for x in range(grid.width) for y in range(grid.height) if not grid.is_open((x, y))]

    def sees(start, end):
        return not any(touches(start, end, wall) for wall in walls)

    assert result.cost <= cheapest(level) * (1 + 1e-6)
    assert result.found == (cheapest(level) < math.inf)
    if result.found:
        segments = list(itertools.pairwise(result.path.tolist()))
        assert all(itertools.starmap(sees, segments))
        assert result.cost == pytest.approx(grid.min_cost * sum(itertools.starmap(math.dist, segments)))
    for step in range(2, result.last_step, 5):
        node = result.popped(step)
        for child in result.children(step):
            assert child.parent == (node.parent if sees(node.parent, child.state) else node.state)


@pytest.mark.parametrize(
    ("spec", "reason"),
    [
        ("greedy:bidirectional", "Only BFS, UCS and A*"),
        ("bfs:bidirectional:pruning=none", "needs its reached sets"),
        ("ucs:bidirectional:max_cost=0", "only in its expansions"),
        ("theta:pruning=cycles", "need their closed set"),
        ("jps:alphabetical", "cannot break ties by name"),
        ("dfs:depth_limit=1.5", "an integer from 0 up"),
        ("dfs:max_cost=-1", "a number from 0 up"),
        ("dfs:depth=3", "is not an option"),
        ("astar:reopen=maybe", "true or false"),
        ("astar:pruning=tree", "pruning is one of"),
        ("astar:dx+dy", "needs a grid"),
        ("theta", "needs a grid"),
    ],
)
def test_what_cannot_be_honoured_is_refused_with_the_reason(spec, reason):
    with pytest.raises(gs.InputError, match=re.escape(reason)):
        search(graph("S: G"), spec)


def test_a_change_of_algorithm_keeps_the_options_that_still_apply():
    strategy = Strategy.parse("astar:bidirectional:max_expanded=9:order=NSEW")
    assert strategy.changed(algorithm="dfs").spec == "dfs:order=NSEW:max_expanded=9"
    assert strategy.describe(4) == "order NSEW · expansions ≤ 9 · Manhattan"


def test_the_types_list_every_value():
    assert set(get_args(options.AlgorithmName.__value__)) == {*ALGORITHMS, *ALIASES}
    for kind, table in (
        (options.Ties, options.TIES),
        (options.Pruning, options.PRUNING),
        (options.GoalTest, options.GOAL_TESTS),
    ):
        assert get_args(kind.__value__) == tuple(table)
