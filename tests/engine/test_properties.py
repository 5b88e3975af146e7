"""Seeded random searches, against networkx and against the same loop in plain Python."""

import itertools
import math
import os
import subprocess
import sys
from dataclasses import replace
from unittest import mock

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridsearch.engine import Strategy, ranking, run
from gridsearch.engine.expansion import successors_at
from gridsearch.engine.explain import explain, explain_successors
from gridsearch.engine.heuristics import HEURISTICS
from gridsearch.engine.options import TIES
from gridsearch.engine.problems import problem_of
from gridsearch.engine.problems.problem import LevelProblem
from gridsearch.engine.result import Result
from gridsearch.world import CORNERS, Grid, Level

EXACT_PALETTES = [[1], [1, 2, 5, 9], [0.25, 1, 3], [1, 3000], [2.5]]
PALETTES = [*EXACT_PALETTES, [0.1, 0.3, 0.7], [1, math.pi, math.e], [1e-9, 1, 1e12], [1, 1 + 1e-11, 1 + 3e-11]]
FORMULAS = ["dx + dy", "0.2 * max(dx, dy) * abs(x - 3)", "min(dx, 1) * min(y, 1) / 5", "1 / (1 + x) * dy"]


@st.composite
def levels(draw, palettes=PALETTES, moves=(4, 8), corners=CORNERS, most=14):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    shape = rng.integers(1, most, 2)
    costs = rng.choice(draw(st.sampled_from(palettes)), shape) * (rng.random(shape) > rng.choice([0, 0.1, 0.3]))
    costs[0, 0] = costs.max() or 1
    start, *goals = rng.choice(np.argwhere(costs)[:, ::-1], rng.choice([2, 2, 2, 4, 12]))
    return Level(Grid(costs), start, goals, draw(st.sampled_from(moves)), draw(st.sampled_from(list(corners))))


def strategies(heuristics=tuple(HEURISTICS)):
    return st.builds(
        Strategy,
        st.sampled_from(["astar", "astar", "ucs", "greedy", "bfs", "dfs"]),
        st.sampled_from(heuristics),
        st.sampled_from([1, 1, 1, 0, 0.5, 1.5, 5]),
        st.sampled_from([name for name in TIES if name != "alphabetical"]),
        st.sampled_from(["NESW", "WSEN", "N NE E SE S SW W NW"]),
    )


def with_options(strategies):
    """Each is given those that it can honour, of a few that need the general kernels."""
    options = {
        "bidirectional": st.booleans(),
        "reopen": st.booleans(),
        "goal_test": st.just("generation"),
        "depth_limit": st.integers(0, 12),
        "max_cost": st.sampled_from([0, 4, 7.5, 20]),
        "max_expanded": st.integers(0, 60),
    }
    some = st.sets(st.sampled_from(list(options)), max_size=2)
    chosen = some.flatmap(lambda names: st.fixed_dictionaries({name: options[name] for name in sorted(names)}))
    return st.builds(lambda strategy, more: strategy.adopting(pruning="reached", **more), strategies, chosen)


def oracle(level):
    grid, graph = level.grid, nx.DiGraph()
    for x, y, dx, dy in itertools.product(range(grid.width), range(grid.height), (-1, 0, 1), (-1, 0, 1)):
        if not (grid.is_open((x, y)) and grid.is_open((x + dx, y + dy))):
            continue
        graph.add_node((x, y))
        sides = grid.is_open((x + dx, y)) + grid.is_open((x, y + dy))
        if dx and dy and (level.moves == 4 or sides < {"never": 2, "one": 1, "always": 0}[level.corners]):
            continue
        if dx or dy:
            graph.add_edge((x, y), (x + dx, y + dy), weight=grid.costs[y + dy, x + dx] * math.hypot(dx, dy))
    return graph


def check_against_oracle(level, strategy):
    result, graph = run(level, strategy), oracle(level)
    distances = nx.single_source_dijkstra_path_length(graph, level.start)
    best = min(distances.get(goal, math.inf) for goal in level.goals)
    assert result.found == (best < math.inf) or (result.status == "cut off" and strategy.has_limits)
    if result.found:
        path = [tuple(cell) for cell in result.path.tolist()]
        assert path[0] == level.start
        assert path[-1] in level.goals
        assert result.cost == pytest.approx(nx.path_weight(graph, path, "weight"), rel=1e-12, abs=0)
        if result.guaranteed:
            assert result.cost == pytest.approx(best, rel=1e-12, abs=0)
    return result


@settings(max_examples=600)
@given(levels(), strategies() | with_options(strategies((*HEURISTICS, *FORMULAS))))
def test_paths_are_legal_and_cheapest_when_guaranteed(level, strategy):
    check_against_oracle(level, strategy)


@settings(max_examples=150)
@given(levels([[1], [0.3]], [8], ["never"], most=30), st.sampled_from(["auto", "euclidean", "zero"]))
def test_jump_point_search_is_cheapest(level, heuristic):
    assert check_against_oracle(level, Strategy("jps", heuristic)).guaranteed


@settings(max_examples=900)
@given(
    levels(EXACT_PALETTES), with_options(strategies(("auto", "manhattan", "octile", "chebyshev", "zero", "dx + dy")))
)
def test_compiled_and_plain_agree_step_for_step(level, strategy):
    compiled = run(level, strategy)
    problem = problem_of(level)
    plain = Result(problem, strategy, LevelProblem.search(problem, strategy))
    assert (compiled.status, compiled.expanded, compiled.caveat) == (plain.status, plain.expanded, plain.caveat)
    assert compiled.visited.tolist() == plain.visited.tolist()
    assert compiled.path.tolist() == plain.path.tolist()
    assert compiled.frontier_sizes.tolist() == plain.frontier_sizes.tolist()
    step = compiled.last_step // 2
    assert compiled.frontier_at(step).tolist() == plain.frontier_at(step).tolist()
    for ours, theirs in zip(compiled.frontier_nodes(step), plain.frontier_nodes(step), strict=True):
        assert (ours.parent, ours.opened) == (theirs.parent, theirs.opened)
        assert (ours.g, ours.h) == pytest.approx((theirs.g, theirs.h))
    ours, theirs = (successors_at(result, step) for result in (compiled, plain))
    assert [(each.state, each.node, each.reason) for each in ours] == [(each.state, *each[3:5]) for each in theirs]
    assert [each.g for each in ours] == pytest.approx([each.g for each in theirs])


@settings(max_examples=200)
@given(levels(most=8), strategies())
def test_each_step_pops_the_head_of_the_frontier(level, strategy):
    result = run(level, strategy)
    for step in range(result.last_step):
        frontier = result.frontier_at(step).tolist()
        assert len(frontier) == len(set(map(tuple, frontier))) == result.frontier_sizes[step]
        assert frontier[0] == result.visited[step].tolist()
        assert result.closed_at(step).tolist() == result.visited[:step].tolist()


@given(levels(), st.sampled_from(["oldest", "newest"]))
def test_astar_without_a_heuristic_is_ucs(level, ties):
    astar, ucs = (run(level, Strategy(name, "zero", ties=ties)) for name in ("astar", "ucs"))
    assert astar.visited.tolist() == ucs.visited.tolist()


@settings(max_examples=100)
@given(levels() | levels([[1]], [8], ["never"]), strategies(), st.booleans())
def test_every_part_of_a_trace_can_be_read(level, strategy, jumps):
    if jumps and (level.moves, level.corners, level.grid.min_cost) == (8, "never", level.grid.max_cost):
        strategy = replace(strategy, algorithm="jps")
    result = run(level, strategy)
    result.prepare()
    for step in (0, result.last_step // 2, result.last_step):
        opened, closed = result.history.slot_steps(step)
        assert ((opened <= step) & (closed > step)).sum() == len(result.frontier_at(step))
        assert (closed <= step).sum() == step
        assert explain(result, step)
    last = result.popped(result.last_step)
    assert result.path_to(last.state)[0].tolist() == list(level.start)
    assert not result.found or last.g == pytest.approx(result.cost)


@settings(max_examples=150)
@given(
    levels([[1]], corners=["never"]),
    with_options(strategies(("auto", *FORMULAS))),
    st.sampled_from([None, "theta", "jps"]),
)
def test_every_part_of_a_trace_with_options_can_be_read(level, strategy, algorithm):
    if algorithm and level.moves == 8:
        strategy = strategy.changed(algorithm=algorithm)
    result = run(level, strategy)
    result.prepare()
    for step in (1, result.last_step // 2, result.last_step):
        added = [successor.state for successor, _words in explain_successors(result, step) if successor.reason is None]
        assert step == 0 or sorted(added) == sorted(child.state for child in result.children(step))
        assert result.frontier_sizes[step] == len(result.frontier_at(step))
        assert explain(result, step)


@pytest.mark.parametrize("variable", ["NUMBA_BOUNDSCHECK", "NUMBA_DISABLE_JIT"])
def test_the_answers_are_right_with_bounds_checks_and_with_no_compiler(variable):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__, "-k", "cheapest or be_read"]
    command += ["-W", "error::RuntimeWarning"]
    done = subprocess.run(command, env={**os.environ, variable: "1"}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_peak_of_the_frontier_is_known_at_every_step():
    result = run(Level(Grid(np.ones((70, 70))), (35, 35), [(0, 0)]), Strategy("bfs"))
    peaks = [result.max_frontier_at(step) for step in range(result.last_step + 1)]
    assert peaks == np.maximum.accumulate(result.frontier_sizes).tolist()


@given(levels(), with_options(strategies()), st.integers(0, 60))
def test_a_large_frontier_is_ranked_from_its_pops_as_a_small_one_is_from_its_priorities(level, strategy, step):
    result = run(level, strategy)

    def ranked():
        return [
            (result.frontier_indexes(step, 3, side).tolist(), result.tie_count(step, side)) for side in (False, True)
        ]

    from_priorities = ranked()
    with mock.patch.object(ranking, "_LARGE", 0):
        assert ranked() == from_priorities
