import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import gridsearch as gs
from gridsearch.formats import level_toml
from gridsearch.game import challenge_of
from gridsearch.game.campaign import campaign
from gridsearch.game.kinds import KINDS
from gridsearch.game.terms import TERMS, new_terms
from tests.game.solutions import WIN
from tests.sketch import sketch


def challenge(text, **table):
    return challenge_of(replace(sketch(text), challenge=table))


def played_well(challenge):
    attempt = challenge.begin()
    assert (attempt.stars, attempt.over) == (0, False)  # doing nothing wins nothing
    WIN[challenge.kind](attempt)
    return attempt


@pytest.mark.parametrize("name", campaign())
def test_three_stars_can_be_won(name):
    assert played_well(campaign()[name]).stars == 3


def test_the_documented_ways_to_explore_and_tune_can_be_won():
    page = (Path(__file__).parents[2] / "docs" / "challenges.md").read_text("utf-8")
    examples = re.findall(r"```toml file=(?:mist|sand).toml\n(.*?)```", page, re.DOTALL)
    assert [played_well(challenge_of(level_toml.loads(text, ""))).stars for text in examples] == [3, 3]


def test_the_campaign_has_every_kind_and_every_text():
    challenges = campaign().values()
    assert len(challenges) >= 18
    assert min(Counter(each.kind for each in challenges)[kind] for kind in KINDS) >= 5
    assert all(each.chapter and each.brief and each.hint and each.lesson for each in challenges)


@pytest.mark.parametrize(
    ("way", "stars"),
    [
        ([(0, 1), (1, 1), (2, 1), (2, 0)], 3),
        ([(1, 0), (2, 0)], 2),
        ([(1, 0), (1, 1), (2, 1), (2, 0)], 1),
    ],
)
def test_a_route_earns_stars_by_its_cost(way, stars):
    route = challenge("S4G/...", kind="route", close=25).begin()
    for cell in way:
        route.go(cell)
    assert route.stars == stars


def test_a_route_cannot_cross_a_wall_or_leap():
    route = challenge("S#G/...", kind="route").begin()
    for move, cell, cause in [(route.go, (1, 0), "wall"), (route.go, (2, 0), "no move"), (route.go, (1, 1), "no move")]:
        with pytest.raises(gs.InputError, match=cause):
            move(cell)
    with pytest.raises(gs.InputError, match="wall"):
        route.go_towards((2, 0))
    assert route.path == [(0, 0)]


def test_going_back_over_a_route_shortens_it():
    route = challenge("S.../...G", kind="route").begin()
    route.go_towards((3, 0))
    route.go((1, 0))
    assert (route.path, route.cost) == ([(0, 0), (1, 0)], 1)


@pytest.mark.parametrize("pick", [(1, 0), (0, 1)])
def test_any_tied_cell_is_accepted_and_the_search_goes_on_from_it(pick):
    prediction = challenge("S../.../..G", kind="be", algorithm="astar").begin()
    prediction.pick(pick)
    assert prediction.result.visited[:2].tolist() == [[0, 0], list(pick)]
    assert (2 * pick[0], 2 * pick[1]) in prediction.options()


def test_a_wrong_pick_is_explained_with_its_numbers_and_counts_once():
    prediction = challenge("S5G/...", kind="be", algorithm="astar").begin()
    for _twice in range(2):
        with pytest.raises(gs.InputError, match=r"f = 5 \+ 1 = 6.*f = 1 \+ 3 = 4"):
            prediction.pick((1, 0))
    with pytest.raises(gs.InputError, match="not on the frontier"):
        prediction.pick((2, 0))
    assert (prediction.mistakes, prediction.step) == (1, 1)
    while not prediction.over:
        prediction.pick(prediction.allowed()[0])
    assert prediction.stars == 2


def test_a_trap_keeps_to_its_budget_and_leaves_a_way():
    trap = challenge("S.G/...", kind="trap", algorithm="bfs", walls=2, mud=1, stars=[10, 20, 30]).begin()
    trap.place((1, 1), "wall")
    trap.place((0, 1), "mud")
    for cell, piece, cause in [((1, 0), "wall", "reachable"), ((1, 0), "mud", "None"), ((2, 0), "wall", "cannot")]:
        with pytest.raises(gs.InputError, match=cause):
            trap.place(cell, piece)
    assert trap.pieces == {(1, 1): "wall", (0, 1): "mud"}


def test_a_traps_score_moves_with_each_piece():
    trap = challenge("S.G/...", kind="trap", algorithm="bfs", mud=1, stars=[10, 50, 90]).begin()
    trap.place((1, 0), "mud")
    assert (trap.score, trap.stars) == (50, 2)
    trap.place((1, 0), None)
    assert (trap.score, trap.stars, trap.left("mud")) == (0, 0, 1)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({}, "`kind` is missing"),
        ({"kind": "quiz"}, "be / .*route / trap"),
        ({"kind": "route", "breif": ""}, "brief"),
        ({"kind": "be", "algorithm": "jps"}, "bfs / ucs"),
        ({"kind": "trap", "algorithm": "bfs", "stars": [3, 2, 1]}, "rising"),
    ],
)
def test_a_mistyped_challenge_names_the_key(table, cause):
    with pytest.raises(gs.InputError, match=cause):
        challenge("S.G", **table)


def test_a_miss_gives_the_gap_and_the_first_move_that_lost():
    route = challenge("S..../.#5#./....G", kind="route").begin()
    for cell in [(1, 0), (2, 0), (2, 1), (2, 2), (3, 2), (4, 2)]:
        route.go(cell)
    assert route.first_loss() == 3
    assert "costs 4 more" in route.shortfall()


@pytest.mark.parametrize(
    ("name", "order"), [("the-family-tree", "BEKFCGJ"), ("a-little-deeper", "ABCD" + "ABEFCGDHI" + "ABEKFCGJ")]
)
def test_depth_first_searches_are_played_in_the_textbooks_order(name, order):
    prediction = campaign()[name].begin()
    for state in order:
        prediction.pick(state)
    assert prediction.stars == 3


def test_a_wrong_depth_first_pick_is_explained():
    prediction = challenge("S../.../..G", kind="be", algorithm="dfs").begin()
    with pytest.raises(gs.InputError, match="clockwise"):
        prediction.pick((0, 1))
    prediction.pick((1, 0))
    with pytest.raises(gs.InputError, match="after it"):
        prediction.pick((0, 1))
    assert prediction.shortfall() == "Mistakes: 2. The first was at pick 1."


def test_the_numbers_vanish_after_the_stated_picks():
    prediction, shown = challenge("S...G", kind="be", algorithm="ucs", numbers_until=2).begin(), []
    while not prediction.over:
        shown.append(prediction.shows_numbers)
        prediction.pick(prediction.allowed()[0])
    assert shown == [True, True, False, False]


def test_every_term_is_explained_once():
    explained = [term for terms in new_terms(campaign()).values() for term in terms]
    assert sorted(explained) == sorted(TERMS)


@pytest.mark.parametrize("table", [{"kind": "route"}, {"kind": "explore", "par": 4}])
def test_a_challenge_can_have_no_rivals(table):
    alone = challenge("S..G", rivals=[], **table)
    assert (alone.lanes, played_well(alone).stars) == ((), 3)
