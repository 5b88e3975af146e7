"""Frames of a lane that shows its search tree: 10,000 nodes, a million, and a chain that is 100,000 deep."""

from contextlib import closing
from functools import partial

import numpy as np
import pygame

import gridsearch as gs
from benchmarks.targets import report
from benchmarks.window import TimedWindow
from gridsearch.engine import Strategy

FRAME, STALL = 1000 / 60, 100  # milliseconds


def field(side, seed):
    """Breadth-first search from the middle to a corner makes a node for nearly every cell."""
    walls = np.random.default_rng(seed).random((side, side)) < 0.1
    walls[side // 2], walls[:, 0] = False, False
    return gs.Level(gs.Grid.from_occupancy(walls), (side // 2, side // 2), [(0, 0)])


def run(seed):
    for name, level, spec, limit in (
        ("10,000 nodes", field(106, seed), "bfs", FRAME),
        ("a million nodes", field(1056, seed), "bfs", STALL),
        ("100,000 deep", gs.load("romania"), "dfs:pruning=none", STALL),
    ):
        with closing(TimedWindow(level)) as app:
            app.bench.set_lanes([Strategy.parse(spec)])
            app.settle()
            report(f"laying out, {name}, worst frame", max(app.timed(partial(app.press, "V"))), "ms", at_most=STALL)
            for action, function in actions(app).items():
                report(
                    f"{action}, {name}, 95th percentile", np.percentile(app.timed(function), 95), "ms", at_most=limit
                )


def actions(app):
    board = app.screen.stage.trees[0].board

    def zoom_and_point():
        app.press("End", "0")
        for notch in range(60):
            view = board.tree_view
            x, y = view.box_of(len(view.tree) // 2).center
            board.zoom(
                view.max_zoom ** (1 / 65), point := (board.box.x + x / board.scale, board.box.y + y / board.scale)
            )
            app.mouse(pygame.MOUSEMOTION, (point[0] + notch % 2, point[1]), 0)
            app.frame()

    return {
        "playing": app.play,
        "jumping to any step": app.jump_about,
        "zooming and pointing": zoom_and_point,
        "jumping to any step, zoomed in": app.jump_about,
    }
