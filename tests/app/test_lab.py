"""The heuristic lab, and lanes that run in plain Python, in the window."""

import numpy as np
import pygame

from gridsearch.app.workbench import inspector
from gridsearch.engine import Strategy
from gridsearch.render.boards import heat
from tests.sketch import sketch

OPEN = "/".join(["S" + "." * 29, *["." * 30] * 28, "." * 29 + "G"])


def table(app):
    return [(line.name, *line.values) for line in app.screen.panel._lab._lines if line.values and not line.is_heading]


def test_a_graphs_table_lists_every_fault(window):
    app = window("inconsistent")
    app.bench.set_lanes([Strategy(weight=2)])
    app.bench.lab.layer = "h"
    app.settle()
    assert table(app) == [("A", "16", "8"), ("S→B", "4", "3"), ("A→C", "14", "2")]
    assert not app.ui.shortened


def test_a_graphs_gaps_are_listed_from_the_widest_and_shown_under_the_pointer(window, monkeypatch):
    app = window("romania")
    app.press("Shift+H")
    app.settle()
    assert table(app)[0] == ("Lugoj", "504", "244", "260")
    assert table(app)[-1] == ("Bucharest", "0", "0", "0")
    cards = []
    monkeypatch.setattr(inspector, "draw_facts", lambda ui, box, name, detail, rows: cards.append((name, rows)))
    app.mouse(pygame.MOUSEMOTION, app.at("Sibiu", lane=3), 0)
    app.frame()
    assert cards[-1] == ("Sibiu", {"True cost": "278", "h": "253", "Gap": "25"})


def test_a_layer_follows_an_edit_and_leaves_a_lane_with_no_heuristic_alone(window):
    app = window(sketch("S..../...../....G"))
    app.bench.set_lanes([Strategy("bfs"), Strategy(heuristic="dx + 2 * dy")])
    app.press("End", "Shift+H")
    app.settle()
    bfs, astar = app.screen.stage.boards
    assert bfs.scene.layer is None
    assert np.array_equal((astar._heat._cells == heat.OVERESTIMATE).all(axis=1), [True, True, False])
    app.stroke((3, 2))
    app.settle()
    assert astar.scene.layer.value((2, 2)) == 2  # 4 round the wall, less an h of 2


def test_a_slow_lane_holds_up_neither_the_others_nor_the_next_edit(window):
    app = window(sketch(OPEN))
    app.bench.set_lanes([Strategy("bfs"), Strategy("ids", max_expanded=1_000_000)])
    app.wait_for(lambda: app.bench.race)
    assert [lane.result is None for lane in app.bench.race.lanes] == [False, True]
    (slow,) = app.bench.racer._late.values()
    app.bench.set_lanes([Strategy("ids", max_expanded=50), Strategy("ids", max_expanded=10**9)])
    app.settle()
    assert slow.cancelled() or slow.exception() is not None
    cut_off, refused = app.bench.race.lanes
    assert (cut_off.result.status, refused.result) == ("cut off", None)
    assert "is limited to" in refused.problem
