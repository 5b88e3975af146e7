from unittest import mock

import pygame

from gridsearch.engine.compiled import searches
from gridsearch.engine.compiled.plan import Plan
from gridsearch.game.campaign import campaign
from gridsearch.game.progress import Progress
from tests.game.solutions import CLICK


def test_the_whole_campaign_is_won_with_the_mouse(window):
    app = window()
    app.click("Campaign", "Continue")
    for challenge in campaign().values():
        play = app.shell.screen
        assert play.challenge is challenge
        CLICK[challenge.kind](app, play.mode.attempt)
        app.frame(1)
        app.press("Enter")
        assert play.has_verdict
        app.press("Enter")
    assert {name: record.unassisted for name, record in Progress.load().records.items()} == dict.fromkeys(campaign(), 3)


def test_a_route_by_keyboard_with_a_refusal_and_a_retry(window):
    app = window()
    app.click("Campaign", "first-steps")
    app.press(*["Right"] * 5)
    play = app.shell.screen
    assert (play.mode.attempt.path[-1], play.remark) == ((5, 3), "A wall is in the way.")
    app.press("R")
    assert play.mode.attempt.path == [(1, 3)]


def test_a_piece_is_taken_back_with_the_right_button(window):
    app = window()
    app.play("muddy-boots")
    app.press("2")
    app.stroke((3, 3))
    assert app.shell.screen.mode.attempt.score > 0
    app.stroke((3, 3), button=pygame.BUTTON_RIGHT)
    assert app.shell.screen.mode.attempt.pieces == {}


def test_a_challenge_opens_in_the_workbench_and_plays_from_there(window):
    app = window()
    app.play("the-ford")
    app.click("Open in the workbench")
    app.settle()
    assert (app.shell.screen, app.bench.level.name, app.bench.specs()) == (app.screen, "The ford", ("bfs", "ucs"))
    app.click("Play this challenge")
    assert app.shell.screen.challenge.kind == "route"


def test_the_chapters_get_every_thumbnail_a_few_in_each_frame(window):
    app = window()
    app.press("Ctrl+P")
    pictures = app.shell.screen._thumbnails._pictures
    assert 0 < len(pictures) < len(campaign())
    for _frame in campaign():
        app.frame()
    assert len(pictures) == len(campaign())


def test_no_challenge_waits_for_a_kernel(window, kernels):
    app = window()
    kernels.patience = 1
    kernels.compile_behind(mock.Mock())  # it never finishes
    app.click("Campaign")
    chapters = app.shell.screen
    with mock.patch.object(Plan, "kernel") as kernel, mock.patch.object(searches, "search") as search:
        for name in campaign():
            assert chapters.play_named(name) is app.shell.screen
            app.frame()
    assert not kernel.called
    assert not search.called
