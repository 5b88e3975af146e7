import numpy as np
import pygame
import pytest

from gridsearch.app.workbench import racer
from gridsearch.world.generators import generate
from tests.sketch import sketch

BLANK = "......../......../S......G"


@pytest.mark.parametrize(
    ("keys", "cells", "drawn"),
    [
        ("B", [(1, 0), (3, 0), (3, 1)], ".###..../...#..../S......G"),
        ("5", [(1, 0), (2, 0)], ".55...../......../S......G"),
        ("]]", [(3, 1)], "..###.../..###.../S.###..G"),
        ("L", [(1, 0), (5, 1), (4, 0)], ".####.../......../S......G"),
        ("R", [(4, 1), (7, 0), (2, 0)], "..###.../..###.../S......G"),
        (["Shift+R"], [(1, 0), (5, 2)], ".#####../.#...#../S#####.G"),
        ("U", [(1, 0), (6, 2)], "..####../.######./S.####.G"),
        (["Shift+U"], [(1, 0), (6, 2)], "..####../.##..##./S.####.G"),
        (["Shift+X"], [(1, 0), (2, 0)], ".##..##./......../S......G"),
        (["Shift+X", "Shift+Y", "4"], [(1, 0)], ".4....4./......../S4....4G"),
        ("F", [(4, 1)], "########/########/S######G"),
        ("T", [(4, 2)], "......../......../S...G..G"),
        ("B", [(0, 2), (3, 0)], "...S..../......../.......G"),
        ("H", [(7, 2), (7, 0)], ".......G/......../S......."),
    ],
)
def test_each_tool_is_one_step_to_undo(window, keys, cells, drawn):
    app = window(sketch(BLANK))
    app.press(*keys)
    app.stroke(*cells)
    level, wanted = app.bench.level, sketch(drawn)
    assert (level.grid.costs.tolist(), level.start, set(level.goals)) == (
        wanted.grid.costs.tolist(),
        wanted.start,
        set(wanted.goals),
    )
    app.press("Ctrl+Z")
    assert app.bench.level == sketch(BLANK)
    app.press("Ctrl+Y")
    assert app.bench.level == level


def test_the_eraser_and_the_right_button_erase(window):
    app = window(sketch("####/S55G"))
    app.stroke((0, 0), (1, 0), button=3)
    app.press("E")
    app.stroke((2, 0), (2, 1))
    assert app.bench.level == sketch("...#/S5.G")


def test_a_fast_drag_leaves_no_holes(window):
    app = window(sketch("........../S........G"))
    app.stroke((0, 0), (9, 0))
    assert app.bench.level.grid.walls.sum() == 10


def test_a_wall_passes_over_the_endpoints(window):
    app = window(sketch(".S.G."))
    app.stroke((0, 0), (4, 0))
    assert app.bench.level == sketch("#S#G#")


def test_a_release_outside_the_window_ends_the_stroke(window):
    app = window(sketch(BLANK))
    app.stroke((1, 0), (2, 0), release=False)
    app.mouse(pygame.MOUSEMOTION, app.at((5, 0)), button=0)
    app.mouse(pygame.MOUSEMOTION, app.at((6, 0)), button=0)
    app.frame()
    assert (app.bench.level.grid.walls.sum(), app.bench.painter.is_drawing) == (2, False)


def test_an_edit_during_a_run_keeps_the_playhead_and_shows_the_new_search(window):
    app = window(sketch(BLANK))
    app.press("Right", "Right", "Right")
    app.stroke((6, 0), (6, 2))
    assert app.bench.race is None or app.bench.race.level is app.bench.level
    app.settle()
    assert app.bench.playback.step == 3
    assert not any(result.found for result in app.bench.race.results)


def test_painting_from_the_keyboard(window):
    app = window(sketch(BLANK))
    app.press("K", "Up", "Enter", "Right", "Right", "Shift+Right", "Shift+Up", "Right", "S", "Right", "G")
    app.press("R", "Right", "Enter", "Right", "Down", "Enter")
    assert app.bench.level == sketch("...#SG##/#.##..##/........")


def test_forms_change_the_map_and_turn_down_bad_input(window):
    app = window(sketch("S5G"))
    app.press("Ctrl+R")
    app.type("99999")
    app.press("Enter")
    assert "from 1 to 8192" in app.shell.dialog.error
    app.type("5")
    app.press("Enter", "C", *["Tab"] * 4)
    app.type("6,5")
    app.press("Enter", "M")
    app.click(8, "Done")
    assert (app.bench.level.grid.costs.tolist(), app.bench.level.moves) == ([[1, 6.5, 1, 1, 1]], 8)


def test_zoom_keeps_the_cell_under_the_pointer_in_every_lane(window):
    app = window()
    point = app.at((30, 10), lane=1)
    app.mouse(pygame.MOUSEMOTION, point, button=0)
    for _ in range(6):
        app.post(pygame.MOUSEWHEEL, y=1)
    app.frame()
    boards = app.screen.stage.boards
    assert boards[1].state_at(point) == (30, 10)
    assert app.bench.camera.zoom > 2
    assert len({each.view for each in boards}) == 1


def test_playing_takes_a_few_seconds_and_the_timeline_scrubs(window):
    app = window()
    app.press("Space")
    frames = next(n for n in range(200) if app.frame(0.1) or app.bench.playback.at_end)
    assert 30 <= frames <= 100
    assert app.screen.panel.shows_scores
    app.click("timeline")
    assert app.bench.playback.step == pytest.approx(app.bench.race.last_step / 2, rel=0.03)


def test_lanes_have_their_own_settings_and_a_refusal_stays_in_its_lane(window):
    app = window(size=(1024, 900))
    app.press("A")
    app.click("euclidean", "conventions")
    app.click("oldest", "Done")
    app.press("Ctrl+L")
    app.click("jps", "Done")
    app.settle()
    assert app.bench.specs() == ("bfs", "ucs", "greedy", "astar:euclidean:oldest", "jps")
    assert [bool(lane.problem) for lane in app.bench.race.lanes] == [False] * 4 + [True]


def test_on_a_large_map_the_newest_edit_wins(window):
    app = window(sketch("/".join(["S" + "." * 699, *["." * 700] * 698, "." * 699 + "G"])))
    for x in range(100, 600, 100):
        app.stroke((x, -9), (x, 600))
        assert app.bench.race is None or app.bench.race.level is app.bench.level
    app.settle()
    assert all(np.array_equal(result.level.grid.costs, app.bench.level.grid.costs) for result in app.bench.race.results)


def test_on_a_very_large_map_an_edit_frees_the_old_race_before_the_next_begins(window, monkeypatch):
    monkeypatch.setattr(racer, "_MAX_CELLS_TO_KEEP", 10)
    app, kept = window(sketch("S..../...../....G")), []
    search = racer.Racer._race
    monkeypatch.setattr(racer.Racer, "_race", lambda *arguments: kept.append(arguments[-1]) or search(*arguments))
    app.stroke((2, 1))
    app.settle()
    assert set(kept) == {None}
    assert len(app.bench.race.results) == 4


def test_six_lanes_of_large_counts_fit_the_smallest_window(window):
    app = window(generate("terrain", 700, 700, 1))
    app.press("Ctrl+L", "Escape", "Ctrl+L", "Escape")
    app.settle()
    app.press("End")
    app.settle()
    assert app.bench.race.last_step > 100_000
    assert not app.ui.shortened
