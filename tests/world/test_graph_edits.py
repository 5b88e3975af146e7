import math
import random
from itertools import permutations

import pytest

import gridsearch as gs
from gridsearch.engine import Strategy
from gridsearch.engine.api import run
from gridsearch.formats import level_toml
from gridsearch.world import graph_edits as edits
from gridsearch.world.graph import MAX_NODES
from gridsearch.world.graph_places import area_of, places_of


def triangle():
    return gs.GraphLevel(gs.Graph(tuple("ABC"), (("A", "B", 1), ("B", "C", 2), ("C", "A", 3))), "A", ["C"])


def reopened(level):
    return level_toml.loads(level_toml.dumps(level), "")


def test_any_orders_survive_saving_even_those_that_no_list_of_two_way_edges_gives():
    orders = {"A": ("B", "C"), "B": ("C", "A"), "C": ("A", "B")}
    for edges in permutations(triangle().graph.edges):
        assert {name: gs.Graph(tuple("ABC"), edges).successor_names(name) for name in "ABC"} != orders
    level = reopened(edits.order_successors(triangle(), orders))
    assert {name: level.graph.successor_names(name) for name in "ABC"} == orders


def test_the_search_follows_the_order():
    level = edits.order_successors(triangle(), {"A": ["C", "B"]})
    assert run(triangle(), Strategy("dfs")).path == ["A", "B", "C"]
    assert run(level, Strategy("dfs")).path == ["A", "C"]


def test_only_a_graph_that_needs_format_2_is_written_in_it():
    ordered = edits.order_successors(triangle(), {"A": ["C", "B"]})
    assert level_toml.dumps(ordered).startswith("format = 2")
    assert level_toml.dumps(edits.order_successors(ordered, {"A": ["B", "C"]})).startswith("format = 1")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('[nodes]\nA = { successors = ["Z"] }', "Z is among the successors of A"),
        ("[nodes]\nA = { successors = [1] }", "text in quotes"),
        ("area = [0, 0, 0, 5]", "left, top, right, bottom"),
        ("area = [0, 0, nan, 5]", "left, top, right, bottom"),
    ],
)
def test_a_bad_order_or_area_is_named(lines, message):
    with pytest.raises(gs.InputError, match=message):
        level_toml.loads(f'start = "A"\ngoals = ["B"]\nedges = [["A", "-", "B"]]\n{lines}', "")


def test_renaming_reaches_every_use_of_the_name():
    level = edits.set_estimate(edits.order_successors(triangle(), {"A": ["C", "B"]}), "C", 4)
    level = edits.rename_node(edits.rename_node(level, "C", "São Paulo"), "A", "start")
    assert (level.start, level.goals, level.graph.estimates) == ("start", ("São Paulo",), {"São Paulo": 4})
    assert level.graph.successors["start"] == [("São Paulo", 3), ("B", 1)]
    with pytest.raises(gs.InputError, match="already a node called B"):
        edits.rename_node(level, "start", "B")


def test_drawing_over_an_edge_changes_it_and_keeps_its_cost():
    level = edits.connect(triangle(), "C", "B", two_way=False)
    assert level.graph.edges[1] == ("C", "B", 2, False)
    level = edits.connect(level, "B", "C", two_way=False)
    assert level.graph.edges[3] == ("B", "C", 1, False)
    level = edits.connect(level, "C", "B", two_way=True)
    assert level.graph.edges == (("A", "B", 1, True), ("C", "B", 2, True), ("C", "A", 3, True))


def test_the_limit_of_a_file_holds_while_drawing():
    names = tuple(map(str, range(MAX_NODES)))
    with pytest.raises(gs.InputError, match="at most 1000 nodes"):
        edits.add_node(gs.GraphLevel(gs.Graph(names, ()), "0", ["1"]), "A", (0, 0))


def test_h_is_the_plain_distance_when_costs_are_lengths():
    level = edits.add_node(edits.move_node(edits.blank(), "G", (40, 80)), "A", (40, 50))
    level = edits.cost_by_length(edits.connect(edits.connect(level, "S", "A", True), "A", "G", True))
    assert [edge.cost for edge in level.graph.edges] == [40, 30]
    assert edits.estimate_by_straight_line(level).graph.estimates == {"S": 50, "A": 30, "G": 0}


def random_edit(level, chance):
    graph = level.graph
    one, other, place = (
        chance.choice(graph.nodes),
        chance.choice(graph.nodes),
        (chance.uniform(0, 160), 7 * len(graph.nodes) % 100),
    )
    choices = [
        *[lambda: edits.add_node(level, edits.unused_name(graph), place)] * 2,
        *[lambda: edits.connect(level, one, other, chance.random() < 0.5)] * 6,
        lambda: edits.move_node(level, one, place),
        lambda: edits.rename_node(level, one, edits.unused_name(graph)),
        lambda: edits.set_start(level, one),
        lambda: edits.order_alphabetically(level, [one]),
        lambda: edits.order_from_the_left(level),
    ]
    if len(graph.nodes) > 1:
        choices.append(lambda: edits.delete_node(level, one))
    if level.goals != (one,):
        choices.append(lambda: edits.toggle_goal(level, one))
    if graph.edges:
        index = chance.randrange(len(graph.edges))
        choices.append(lambda: edits.set_cost(level, index, chance.choice([3, 20, 2.5, 0.7, math.pi])))
        choices += [lambda e=e: e(level, index) for e in (edits.delete_edge, edits.reverse_edge, edits.toggle_two_way)]
    return chance.choice(choices)()


@pytest.mark.parametrize("seed", range(8))
def test_after_any_edits_the_board_keeps_its_area_the_file_is_whole_and_a_filled_h_is_consistent(seed):
    chance, level = random.Random(seed), edits.blank() if seed % 2 else triangle()
    area = area_of(level, places_of(level))
    for _edit in range(60):
        level = random_edit(level, chance)
        assert area_of(level, places_of(level)) == area
        assert reopened(level) == level
        h = edits.estimate_by_straight_line(level).graph.estimates
        assert all(h[goal] == 0 for goal in level.goals)
        for name, successors in level.graph.successors.items():
            assert all(h[name] <= cost + h[other] + 1e-9 for other, cost in successors)


def test_a_summary_counts_one_edge_in_the_singular():
    assert edits.connect(edits.blank(), "S", "G", two_way=True).summary == "2 nodes · 1 edge"
