"""What a game needs: landmarks, partial paths, a map that changes, and no wait on first use."""

import json
import math
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from unittest import mock

import networkx as nx
import numba
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridsearch as gs
from examples.tower_defence import Game
from gridsearch.engine import Strategy, first_use, run
from gridsearch.engine.cell_space import path_cost
from gridsearch.engine.compiled import path_costs
from gridsearch.engine.compiled.plan import Plan
from gridsearch.engine.costs_to_goals import CostsToGoals
from gridsearch.engine.explain import explain
from gridsearch.engine.problems import problem_of
from gridsearch.engine.recorder import RecordedTrace
from gridsearch.engine.result import Result
from gridsearch.reports.bench import bench, random_queries
from gridsearch.world.generators import generate
from tests.engine.test_properties import check_against_oracle, levels, oracle, strategies, with_options
from tests.sketch import sketch

FIRST_HEURISTICS = (
    "auto",
    "manhattan",
    "euclidean",
    "octile",
    "chebyshev",
    "zero",
    "dx + 1.3 * dy",
    "x * y / 3",
    "1 / dx",
)


@settings(max_examples=300)
@given(levels(most=20))
def test_landmarks_are_consistent_and_give_a_cheapest_path(level):
    strategy = Strategy("astar", "landmarks")
    assert check_against_oracle(level, strategy).guaranteed
    check = problem_of(level).check(strategy)
    assert (check.inconsistencies(), check.overestimates()) == ([], [])


@pytest.mark.parametrize("moves", [4, 8])
def test_landmarks_save_most_expansions_on_weighted_ground(moves):
    level = generate("terrain", 150, 150, 1)
    plain, guided = (
        gs.solve(level.grid, level.start, level.goals, heuristic=h, moves=moves) for h in ("auto", "landmarks")
    )
    assert guided.cost == pytest.approx(plain.cost, rel=1e-12)
    assert guided.expanded < plain.expanded / 4
    assert (len(set(guided.landmarks)), plain.landmarks) == (16, [])


def test_landmarks_keep_the_ties_of_diagonal_moves():
    result = gs.solve(gs.Grid(np.ones((700, 700))), (3, 5), (690, 301), heuristic="landmarks", moves=8)
    assert result.expanded == result.steps


@pytest.mark.parametrize("start", [[(0, 0)], [(70, 40)], [(149, 89)], [(60, 30), (66, 35)]])
@pytest.mark.parametrize("end", ["start", "goal"])
def test_a_small_range_is_that_part_of_the_whole_field(start, end):
    grid = gs.Grid(np.random.default_rng(1).integers(1, 4, (90, 150)))
    whole, part = (gs.distance_field(grid, **{end: start}, moves=8, max_cost=limit) for limit in (None, 7))
    gs.distance_field(grid, start=(68, 38), max_cost=5)  # it borrows the same arrays
    in_range = whole.distances <= 7
    assert np.array_equal(part.distances, np.where(in_range, whole.distances, math.inf))
    assert np.array_equal(part.directions, whole.directions * in_range[..., None])
    assert part.cells.tolist() == np.argwhere(in_range)[:, ::-1].tolist()
    for cell in part.cells:
        assert (part.cost(cell), part.path(cell).tolist()) == (whole.cost(cell), whole.path(cell).tolist())
    assert (part.cost((20, 80)), len(part.path((20, 80)))) == (math.inf, 0)


def test_a_field_of_float_costs_is_right_to_twelve_digits_on_diagonals():
    costs = 1 + np.random.default_rng(1).random((60, 60)) / 1000
    field = gs.distance_field(gs.Grid(costs), start=(0, 0), moves=8)
    assert field.cost((59, 59)) == pytest.approx(math.sqrt(2) * math.fsum(costs.diagonal()[1:]), rel=1e-12, abs=0)


@pytest.mark.parametrize("options", [{}, {"ties": "alphabetical"}, {"max_expanded": 99}])
def test_a_partial_path_ends_as_near_as_it_can(options):
    grid = sketch("S9.#./...#G").grid
    for goal, end, cost in [((4, 1), [2, 1], 3), ((3, 0), [2, 0], 4)]:
        result = gs.solve(grid, (0, 0), goal, partial=True, **options)
        assert (result.found, result.status, result.path[-1].tolist(), result.cost) == (False, "no path", end, cost)


def test_a_partial_path_of_any_states_follows_the_heuristic():
    result = gs.search(0, (9).__eq__, lambda n: [(n + 1, 1)], lambda n: 9 - n, max_expanded=3, partial=True)
    assert (result.status, result.path) == ("cut off", [0, 1, 2, 3])


changes = st.tuples(
    st.integers(0, 99), st.integers(0, 99), st.sampled_from([0, 0, math.inf, 1, 2, 0.5, 1 / 3, 70000, math.pi])
)


@settings(max_examples=150)
@given(levels([[1], [1, 2, 5, 9], [1, math.e]], most=9), st.lists(changes, max_size=8))
def test_a_pathfinder_follows_every_change(level, changes):
    finder, costs = gs.Pathfinder(level.grid, level.moves, level.corners), level.grid.costs.copy()
    for x, y, cost in changes:
        cell = x % level.grid.width, y % level.grid.height
        if cell == level.start or cell in level.goals:
            continue
        finder.set_cost(cell, cost)
        costs[cell[::-1]] = 0 if cost == math.inf else cost
        roads = oracle(gs.Level(gs.Grid(costs), level.start, level.goals, level.moves, level.corners))
        distances = nx.single_source_dijkstra_path_length(roads, level.start)
        best = min(distances.get(goal, math.inf) for goal in level.goals)
        for path in (finder.path(level.start, level.goals), finder.distance_field(level.goals).path(level.start)):
            cost = nx.path_weight(roads, list(map(tuple, path.tolist())), "weight") if len(path) else math.inf
            assert cost == pytest.approx(best, rel=1e-11)
    assert (finder.costs == costs).all()


def test_a_unit_walks_out_of_a_new_wall():
    finder = gs.Pathfinder([[1, 1, 1]])
    finder.set_cost((0, 0), 0)
    way = [[0, 0], [1, 0], [2, 0]]
    assert finder.path((0, 0), (2, 0)).tolist() == finder.distance_field((2, 0)).path((0, 0)).tolist() == way
    assert finder.distance_field(start=(0, 0)).cost((2, 0)) == 2


def test_a_field_leads_out_of_the_walls_that_it_was_made_with():
    finder = gs.Pathfinder([[1, 1, 0, 1, 2], [0, 0, 0, 0, 0]])
    field, short = finder.distance_field((4, 0)), finder.distance_field((4, 0), max_cost=2)
    finder.set_cost((2, 0), 1)
    assert field.path((2, 0)).tolist() == [[2, 0], [3, 0], [4, 0]]
    assert field.directions[:, 2:].tolist() == [[[1, 0], [1, 0], [0, 0]], [[0, 0], [0, -1], [0, -1]]]
    assert (field.cost((2, 0)), field.cells.tolist()) == (math.inf, [[3, 0], [4, 0]])
    assert (len(short.path((2, 0))), len(short.path((4, 1)))) == (0, 2)


def test_a_pathfinder_and_its_field_can_be_pickled():
    finder = gs.Pathfinder([[1, 1], [1, 1]], moves=8, corners="one")
    finder.set_cost((1, 0), 0)
    twin, field = pickle.loads(pickle.dumps((finder, finder.distance_field((1, 1)))))
    assert twin.path((0, 0), (1, 1)).tolist() == field.path((0, 0)).tolist() == [[0, 0], [1, 1]]
    twin.set_cost((0, 1), 0)
    assert finder.costs[1, 0] == 1


@given(levels([[1], [1, 2, 5, 9]]), st.integers(0, 99), st.integers(0, 99))
def test_a_click_anywhere_ends_as_near_and_as_cheaply_as_a_whole_search(level, x, y):
    grid, rules, click = level.grid, (level.moves, level.corners), (x % level.grid.width, y % level.grid.height)
    whole = gs.solve(grid, level.start, click, moves=level.moves, corners=level.corners, partial=True)
    path = list(map(tuple, gs.Pathfinder(grid, *rules).path(level.start, click, partial=True).tolist()))
    assert math.dist(path[-1], click) == math.dist(whole.path[-1], click)
    assert path_cost(grid, path) == pytest.approx(whole.cost, rel=1e-11)


def test_a_game_survives_a_click_on_a_wall_or_an_island():
    finder = gs.Pathfinder(sketch("S..#G").grid)
    for goal in ((3, 0), (4, 0)):
        assert finder.path((0, 0), goal).shape == (0, 2)
        assert finder.path((0, 0), goal, partial=True)[-1].tolist() == [2, 0]
    assert finder.path((0, 0), (4, 0), partial=True, max_expanded=1).tolist() == [[0, 0], [1, 0]]
    assert len(finder.path((0, 0), (2, 0), max_cost=1)) == 0


@pytest.mark.parametrize(
    ("cell", "cost", "message"),
    [((2, 0), 1, "off the 2x1"), ((0, 0), -1, "A cost is from"), ((0, 0), True, "a number")],
)
def test_a_bad_change_is_refused_and_changes_nothing(cell, cost, message):
    finder = gs.Pathfinder([[1, 2]])
    with pytest.raises(gs.InputError, match=message):
        finder.set_cost(cell, cost)
    assert finder.costs.tolist() == [[1, 2]]


@settings(max_examples=500)
@given(levels(), with_options(strategies(FIRST_HEURISTICS)))
def test_a_first_search_in_plain_python_has_the_compiled_steps(level, strategy):
    check_plain_against_compiled(level, strategy)


@settings(max_examples=150)
@given(levels([[1], [2.5]], moves=[8], corners=["never"]), with_options(strategies(FIRST_HEURISTICS)))
def test_a_first_jump_point_search_has_the_compiled_steps(level, strategy):
    check_plain_against_compiled(level, strategy.changed(algorithm="jps"))


@given(levels())
def test_the_first_true_costs_are_those_of_the_field(level):
    to_goals = CostsToGoals(level.grid, level.goals, level.moves, level.corners)
    with mock.patch.object(first_use, "kernels", first_use.Kernels()):
        assert to_goals.distances() == pytest.approx(to_goals.field().distances, rel=1e-12)


def test_a_large_tree_works_out_the_g_that_it_does_not_store(monkeypatch):
    level = generate("terrain", 60, 60, 1)
    expected = run(level, Strategy("ucs")).nodes(np.arange(2000), 0)
    monkeypatch.setattr(path_costs, "_LARGE", 0)
    assert run(level, Strategy("ucs")).nodes(np.arange(2000), 0) == expected


def check_plain_against_compiled(level, strategy):
    strategy, problem = strategy.changed(max_cost=None), problem_of(level)
    compiled, plain = run(level, strategy), Result(problem, strategy, problem.search_in_units(strategy))
    assert plain.visited.tolist() == compiled.visited.tolist()
    assert (plain.path.tolist(), plain.cost) == (compiled.path.tolist(), pytest.approx(compiled.cost, rel=1e-15))
    step = plain.last_step // 2
    assert (plain.frontier_nodes(step), explain(plain, step)) == (
        compiled.frontier_nodes(step),
        explain(compiled, step),
    )


def test_a_small_race_does_not_load_numba():
    program = "import sys, gridsearch as gs; grid = gs.Grid([[1, 2]])"
    program += "; [gs.solve(grid, (0, 0), (1, 0), heuristic=h).prepare() for h in ('auto', '9 * dx')]"
    program += "; print('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\n"


def test_small_levels_wait_only_while_they_are_timed(kernels):
    kernels.patience, level = 1, sketch("S.G")
    bench(random_queries(level, 2, 1), [Strategy()])
    assert not run(level, Strategy()).trace.is_compiled


def test_many_small_searches_change_to_the_kernel(kernels):
    kernels.patience = 1e-9
    traces = [run(sketch("S.G"), Strategy()).trace for _ in range(2)]
    assert [isinstance(trace, RecordedTrace) for trace in traces] == [True, False]


def test_a_time_in_plain_python_is_named_as_one(cli):
    assert "slower than compiled: idastar." in cli("race", "ties", "-a", "astar,idastar")[1]


def test_a_kernel_that_was_compiled_behind_takes_over(kernels):
    kernels.patience = 1
    with ThreadPoolExecutor(1) as compiler:
        kernels.compile_behind(compiler)
        run(sketch("S.G"), Strategy())
    assert not isinstance(run(sketch("S.G"), Strategy()).trace, RecordedTrace)


@pytest.mark.parametrize("options", [{}, {"heuristic": "landmarks"}, {"heuristic": "dx + dy"}, {"bidirectional": True}])
def test_a_result_pickles_its_grid_once(options):
    grid = gs.Grid(np.random.default_rng(1).integers(1, 9, (200, 200)))
    result = gs.solve(grid, (0, 0), (2, 3), **options)
    result.prepare()
    stored = pickle.dumps(result)
    assert len(stored) < 1.05 * grid.costs.nbytes
    assert [explain(pickle.loads(stored), step) for step in (1, 3)] == [explain(result, step) for step in (1, 3)]


def test_the_tower_defence_keeps_a_way_open_and_its_towers_earn_gold():
    game = Game()
    for y in range(18):
        game.gold = 99
        game.click((5, y))
    assert len(game.towers) == 17
    for _frame in range(1200):
        game.update()
    assert game.gold > 99


def test_bench_reports_the_time_of_the_tables_apart(cli):
    _status, out, _err = cli("bench", "marsh", "-a", "astar,astar:landmarks", "--pairs", "3", "--json")
    assert [row["tables_ms"] > 0 for row in json.loads(out)] == [False, True]


def test_searches_that_share_a_kernel_pass_it_the_same_types(monkeypatch):
    """A kernel does not check its arguments, so other types would crash the process."""
    types = {}

    def note_types(plan, function, kind, args):
        found = function, tuple(map(numba.typeof, args))
        assert types.setdefault((id(plan.kernels), kind), found) == found
        raise InterruptedError

    @settings(max_examples=600)
    @given(
        levels(),
        with_options(strategies(("auto", "euclidean", "zero", "dx + dy"))),
        st.sampled_from([None, "jps", "theta"]),
    )
    def search_with(level, strategy, algorithm):
        with suppress(InterruptedError, gs.InputError):
            run(level, strategy.changed(algorithm=algorithm or strategy.algorithm))
        with suppress(InterruptedError):
            gs.distance_field(level.grid, level.goals, moves=level.moves, max_cost=strategy.max_cost)
        with suppress(InterruptedError):
            gs.Pathfinder(level.grid, level.moves).path(level.start, level.goals, max_cost=strategy.max_cost)

    monkeypatch.setattr("gridsearch.engine.compiled.plan._KERNELS", {})
    monkeypatch.setattr(Plan, "kernel", note_types)
    search_with()
    assert len(types) > 15
