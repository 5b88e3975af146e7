import random

import pytest

import gridsearch as gs
from gridsearch.game.campaign import campaign
from gridsearch.game.progress import Record
from tests.game.test_rules import challenge

RULES = {
    "oldest": lambda fog, cell: fog.frontier.index(cell),
    "newest": lambda fog, cell: -fog.frontier.index(cell),
    "g": lambda fog, cell: fog.frontier_costs[cell],
    "h": lambda fog, cell: fog.moves_to_goal(cell),
    "f": lambda fog, cell: (fog.frontier_costs[cell] + fog.moves_to_goal(cell), fog.moves_to_goal(cell)),
}


def stars_by_rule(name, rule, seed=0):
    attempt, rng = campaign()[name].begin(), random.Random(seed)
    while not (attempt.is_scored or attempt.over):
        fog = attempt.fog
        attempt.open(min(fog.frontier, key=lambda cell: (RULES[rule](fog, cell), rng.random())))
    if attempt.fog.route:
        attempt.commit()
    return attempt.stars


@pytest.mark.parametrize(
    ("name", "wins", "loses"),
    [
        ("into-the-fog", ["g", "oldest"], ["newest"]),
        ("any-way-out", ["newest"], ["oldest"]),
        ("heavy-going", ["g"], ["oldest", "newest"]),
        ("the-lighthouse", ["h"], ["oldest", "g"]),
        ("beyond-doubt", ["f"], ["oldest", "newest", "g", "h"]),
        ("better-than-the-book", [], list(RULES)),
    ],
)
def test_a_level_is_won_by_its_own_idea_whatever_the_ties_and_not_by_earlier_ones(name, wins, loses):
    assert all(stars_by_rule(name, rule, seed) == 3 for rule in wins for seed in range(5))
    assert all(stars_by_rule(name, rule) < 3 for rule in loses)


@pytest.mark.parametrize("name", ["into-the-fog", "heavy-going", "beyond-doubt", "better-than-the-book"])
def test_remembering_the_route_is_no_proof(name):
    attempt = campaign()[name].begin()
    for x, y in attempt.race.results[1].path[1:-1].tolist():
        attempt.open((x, y))
    attempt.commit()
    assert (attempt.fog.cost, attempt.stars) == (attempt.race.optimum, 1)
    assert attempt.loss() in attempt.fog.frontier
    assert Record().after(attempt).best is None


@pytest.mark.parametrize("name", ["heavy-going", "beyond-doubt"])
def test_the_optimum_always_lies_between_the_best_case_and_the_route(name):
    attempt, rng = campaign()[name].begin(), random.Random(1)
    fog = attempt.fog
    while fog.frontier:
        assert fog.lower_bound <= attempt.race.optimum <= fog.cost
        fog = fog.opening(rng.choice(fog.frontier))
    assert fog.is_proved


def test_nothing_shows_what_the_fog_hides():
    hidden = challenge("S.5#./....G", kind="explore", par=5, hidden=True)
    for level in (hidden.begin().level, hidden.preview):
        assert level.goals == (level.start,)
        assert len(set(level.grid.costs[:, 2:].flat)) == 1


def test_the_last_fuel_ends_the_attempt():
    attempt = challenge("S....G", kind="explore", par=2, fuel=3).begin()
    with pytest.raises(gs.InputError, match="frontier"):
        attempt.open((3, 0))
    with pytest.raises(gs.InputError, match="no route"):
        attempt.commit()
    attempt.open((1, 0))
    attempt.open((2, 0))
    assert (attempt.over, attempt.stars) == (True, 0)
    assert "fuel ran out" in attempt.shortfall()


def test_a_cell_is_opened_in_vain_if_a_wall_that_was_seen_rules_it_out():
    attempt = challenge("...#./S..#G/.....", kind="explore", par=6).begin()
    for cell in [(1, 1), (2, 1), (1, 2), (2, 0)]:
        attempt.open(cell)
    assert attempt.first_waste() is None  # the way over the top is as short, until its wall is seen
    attempt.open((1, 0))
    assert attempt.first_waste() == (1, 0)


def test_a_miss_marks_the_first_cell_that_was_opened_in_vain():
    attempt = challenge("..S..G", kind="explore", par=3).begin()
    for cell in [(3, 0), (1, 0), (0, 0), (4, 0)]:
        attempt.open(cell)
    attempt.commit()
    assert (attempt.stars, attempt.loss()) == (2, (1, 0))
    assert "three stars: 2." in attempt.shortfall()


@pytest.mark.parametrize(
    ("text", "table", "cause"),
    [("S.G", {}, "`par` is missing"), ("S.G", {"par": 5, "fuel": 4}, "`fuel`"), ("S#G", {"par": 5}, "reached")],
)
def test_a_mistake_in_the_table_is_named(text, table, cause):
    with pytest.raises(gs.InputError, match=cause):
        challenge(text, kind="explore", **table).begin()


def test_the_first_lesson_is_right_about_why_its_bfs_is_over_par():
    fog = campaign()["into-the-fog"]
    ends = fog.level.grid, fog.level.start, fog.level.goals
    on_the_plot = next(result for result in fog.begin().race.results if result.strategy.label == "BFS")
    assert gs.solve(*ends, "bfs", goal_test="generation").expanded <= fog.par < on_the_plot.expanded
    assert "The BFS on the plot opens a few more" in fog.lesson
