"""Formulas, arrays and functions as heuristics; checking them; and the distance fields that the check needs."""

import math
import re

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import gridsearch as gs
from gridsearch.engine import Strategy, run
from gridsearch.engine.formula import FormulaError, evaluate, parse_formula
from gridsearch.engine.problems import problem_of
from gridsearch.engine.spec import split_specs
from tests.engine.test_properties import EXACT_PALETTES, FORMULAS, levels, oracle
from tests.engine.test_syllabus import INCONSISTENT, graph
from tests.sketch import sketch


def solve(level, **options):
    return gs.solve(level.grid, level.start, level.goals, moves=level.moves, corners=level.corners, **options)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("dx + dy", 5),
        ("3 * max(dx, dy)", 9),
        ("x - y - 1", 2),
        ("x / 2 / 2", 1),
        ("sqrt(dx^2 + dy**2 + 3)", 4),
        ("-2^2 + 2^3^0", -2),
        ("MIN(dx, dy, .5) × 1e1 − abs(-y)", 4),
    ],
)
def test_a_formula_is_arithmetic(text, value):
    assert evaluate(text, 5, 4, [(1, 3)])[1, 4] == value


@pytest.mark.parametrize(
    ("text", "marked", "reason"),
    [
        ("dx + dz", "dz", "is not one of"),
        ("2dx", "dx", "An operator"),
        ("dx +", "", "is needed here"),
        ("3 * (dx + dy", "(", "not closed"),
        ("dx)", ")", "cannot stand here"),
        ("1,5 * dx", ",", "decimals with a point"),
        ("max(dx)", "max", "two values or more"),
        ("sqrt(dx, dy)", "sqrt", "one value"),
        ("__import__('os')", "__import__", "is not one of"),
        ("dx.real", ".", "cannot stand here"),
        ("(" * 30 + "dx" + ")" * 30, "(", "20 deep"),
        ("dx" + "+1" * 100, "+1", "200 characters"),
    ],
)
def test_a_bad_formula_is_marked_where_it_is_wrong(text, marked, reason):
    with pytest.raises(FormulaError, match=reason) as caught:
        parse_formula(text)
    assert text[caught.value.start : caught.value.end] == marked


@pytest.mark.parametrize(
    ("heuristic", "message"),
    [("dx - 9", "h is -7 at (0, 0)"), ("dx / dx", "not a number at (2, 0)"), (np.ones((3, 1)), "of shape (1, 3)")],
)
def test_a_heuristic_that_is_no_estimate_is_refused(heuristic, message):
    with pytest.raises(gs.InputError, match=re.escape(message)):
        solve(sketch("S.G"), heuristic=heuristic)


@settings(max_examples=60)
@given(levels([[1], [1, 2, 5, 9]], moves=[4]), st.sampled_from(["auto", "nearest"]))
def test_a_formula_an_array_and_a_function_give_the_steps_of_manhattan(level, ties):
    def manhattan(cell):
        return level.grid.min_cost * min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in level.goals)

    array = [[manhattan((x, y)) for x in range(level.grid.width)] for y in range(level.grid.height)]
    for heuristic in (f"{level.grid.min_cost} * (dx + dy)", array, np.asfortranarray(array), manhattan):
        result = solve(level, heuristic=heuristic, ties=ties)
        assert result.visited.tolist() == solve(level, ties=ties).visited.tolist()
        assert result.guaranteed


@settings(max_examples=100)
@given(levels(EXACT_PALETTES), st.integers(0, 99))
def test_an_admissible_heuristic_gives_a_cheapest_path_even_if_inconsistent(level, seed):
    truth = gs.distance_field(level.grid, level.goals, moves=level.moves, corners=level.corners).distances
    result = solve(level, heuristic=truth * np.random.default_rng(seed).uniform(0.01, 1, truth.shape))
    assert result.guaranteed
    assert result.cost == pytest.approx(truth[level.start[::-1]], rel=1e-6)


@settings(max_examples=100)
@given(levels(EXACT_PALETTES), st.sampled_from([*FORMULAS, "manhattan", "euclidean"]), st.sampled_from([1, 1.5]))
def test_the_check_lists_every_fault(level, heuristic, weight):
    check, roads = problem_of(level).check(Strategy("astar", heuristic, weight)), oracle(level)
    truth = nx.multi_source_dijkstra_path_length(roads.reverse(), set(level.goals))
    h = {cell: check.at(cell)[0] for cell in roads}
    assert {each.state for each in check.overestimates()} == {cell for cell in truth if h[cell] > truth[cell] + 1e-5}
    falls = {(cell, other) for cell, other, cost in roads.edges(data="weight") if h[cell] > cost + h[other] + 1e-5}
    assert {each[:2] for each in check.inconsistencies()} == falls
    assert check.inconsistency_count == len(falls)


def test_a_list_of_lanes_can_hold_formulas():
    specs = split_specs("bfs, astar:max(dx, min(x, dy)):2,greedy:heuristic=5,")
    assert [Strategy.parse(spec).spec for spec in specs] == ["bfs", "astar:max(dx, min(x, dy)):2", "greedy:heuristic=5"]


def test_the_check_of_a_graph():
    check = problem_of(graph(INCONSISTENT, S=100, A=100)).check(Strategy())
    assert (check.is_admissible, [each[:2] for each in check.inconsistencies()]) == (True, [("S", "B"), ("A", "C")])
    check = problem_of(graph(INCONSISTENT, S=103, C=101)).check(Strategy())
    assert check.overestimates() == [("S", 103, 102), ("C", 101, 100)]


def test_a_formula_is_used_unscaled_and_may_overestimate():
    result = run(sketch("Srrr/rrrG"), Strategy.parse("astar:dx + dy"))
    assert (result.popped(1).h, result.caveat) == (
        4,
        "h overestimates at (0, 0): it says 4, and the goal is 1.75 away.",
    )


@settings(max_examples=300)
@given(levels(), st.booleans(), st.sampled_from([None, 0, 3, 7.5]))
def test_a_distance_field_against_networkx(level, towards, max_cost):
    ends = {"goal" if towards else "start": level.goals}
    field, roads = (
        gs.distance_field(level.grid, **ends, moves=level.moves, corners=level.corners, max_cost=max_cost),
        oracle(level),
    )
    limit = math.inf if max_cost is None else max_cost * (1 + 1e-11)
    truth = nx.multi_source_dijkstra_path_length(roads.reverse() if towards else roads, set(level.goals))
    # Costs of 1 + 1e-11 can add up to the very edge of the tolerance, where the last digit of either sum decides.
    assume(not any(cost and math.isclose(cost, limit, rel_tol=1e-14) for cost in truth.values()))
    truth = {cell: cost for cell, cost in truth.items() if cost <= limit}
    assert set(map(tuple, field.cells.tolist())) == truth.keys()
    for y, x in np.ndindex(level.grid.costs.shape):
        assert field.cost((x, y)) == field.distances[y, x] == pytest.approx(truth.get((x, y), math.inf), rel=1e-11)
        path = list(map(tuple, field.path((x, y)).tolist()))
        assert bool(path) == ((x, y) in truth)
        if len(path) > 1:
            from_cell = path if towards else path[::-1]
            assert (from_cell[0], from_cell[1]) == ((x, y), tuple(field.directions[y, x] + (x, y)))
            assert from_cell[-1] in level.goals
            assert nx.path_weight(roads, path, "weight") == pytest.approx(truth[x, y], rel=1e-11)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either a goal or a start"),
        ({"start": (1, 0)}, "on a wall"),
        ({"goal": (0, 0), "max_cost": -1}, "from 0 up"),
    ],
)
def test_a_bad_field_is_refused(options, message):
    with pytest.raises(gs.InputError, match=message):
        gs.distance_field(gs.Grid([[1, 0]]), **options)
