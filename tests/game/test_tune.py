import pytest

import gridsearch as gs
from gridsearch.engine import Strategy
from gridsearch.formats import level_toml
from gridsearch.game import challenge_of
from gridsearch.game.campaign import campaign
from gridsearch.game.progress import Record
from tests.game.test_rules import challenge

TABLE = {"kind": "tune", "maps": ["S5G\n...", "S..G"], "expanded": [2, 4, 3]}


def test_an_empty_list_of_algorithms_offers_the_default():
    assert challenge("S.G", **TABLE, algorithms=[]).algorithms == ("astar",)


def maps_passed(name, spec):
    return sum(outcome.passes for outcome in campaign()[name].judge(Strategy.parse(spec)))


@pytest.mark.parametrize(
    ("name", "idea", "first_ideas"),
    [
        ("a-little-greed", "astar:1.4", ["astar:1.1", "astar:1.5", "astar:2", "astar:3"]),
        ("the-right-ruler", "astar:max(dx,dy)+0.414*min(dx,dy)", ["astar:dx+dy", "astar:sqrt(dx*dx+dy*dy)"]),
        ("the-right-ruler", "astar:max(dx,dy)+(sqrt(2)-1)*min(dx,dy)", ["astar:max(dx,dy)"]),
        ("ploughed-fields", "astar:3*dx+dy", ["astar:2*(dx+dy)", "astar:3*(dx+dy)", "astar:5*dx+dy"]),
        ("the-back-door", "astar:bidirectional:1.5", ["greedy", "astar:2", "astar:5", "astar:bidirectional"]),
        ("leaps-and-bounds", "jps:1.2", ["greedy", "astar:2", "jps", "jps:2"]),
    ],
)
def test_a_level_is_won_by_its_idea_and_not_by_a_first_one(name, idea, first_ideas):
    assert maps_passed(name, idea) == 3
    assert all(maps_passed(name, spec) < 3 for spec in [campaign()[name].first.spec, *first_ideas])


def test_a_miss_names_the_map_and_the_gap_and_sets_no_record():
    tuning = challenge("S.G", **TABLE).begin()
    with pytest.raises(gs.InputError, match="Change a setting"):
        tuning.submit()
    tuning.change(weight=10)
    tuning.submit()
    assert (tuning.stars, tuning.shortfall()) == (2, "On map 2, the path costs 2 too much.")
    assert Record().after(tuning).best is None


def test_settings_that_cannot_search_leave_the_last_ones():
    tuning = challenge("S.G", **TABLE, algorithms=["astar", "jps"]).begin()
    for changes, cause in [({"algorithm": "jps"}, "8 moves"), ({"heuristic": "dx-5"}, "negative")]:
        with pytest.raises(gs.InputError, match=cause):
            tuning.change(**changes)
    assert tuning.strategy == Strategy()


def test_a_saved_level_keeps_its_other_maps():
    shipped = campaign()["ploughed-fields"]
    saved = challenge_of(level_toml.loads(level_toml.dumps(shipped.level), ""))
    assert [level.grid for level in saved.maps] == [level.grid for level in shipped.maps]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"maps": ["S.G"]}, "two more maps"),
        ({"maps": ["S.G", "S#G"]}, "reached"),
        ({"excess": -1}, "percentage"),
        ({"options": ["ties"]}, "weight / heuristic"),
        ({"options": ["weight"], "answer": "astar:dx"}, "not among"),
        ({"answer": "astar:10"}, "does not pass"),
    ],
)
def test_a_mistake_in_the_table_is_named(changes, cause):
    with pytest.raises(gs.InputError, match=cause):
        challenge("S.G", **TABLE | changes).begin()
