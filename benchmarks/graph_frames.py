"""Frames of a graph at the limit of 1,000 nodes and 10,000 edges, with four lanes: in the window and in a GIF."""

import math
import random
import time
from contextlib import closing
from functools import partial

import numpy as np
import pygame

import gridsearch as gs
from benchmarks.targets import report
from benchmarks.window import TimedWindow
from gridsearch.engine.race import race, strategies_of
from gridsearch.render.animation import animate
from gridsearch.render.figure import Look
from gridsearch.storage import user_folder
from gridsearch.world.graph import MAX_EDGES, MAX_NODES

LIMIT = 50  # milliseconds


def largest_graph(seed, reach):
    """Random places, with edges between nodes that are at most `reach` apart. A third of the edges are one-way."""
    chance = random.Random(seed)
    places = {f"n{index}": (chance.uniform(0, 160), chance.uniform(0, 100)) for index in range(MAX_NODES)}
    names, edges = sorted(places, key=lambda name: sum(places[name])), {}
    while len(edges) < MAX_EDGES:
        source, target = chance.sample(names, 2)
        if (length := math.dist(places[source], places[target])) <= reach:
            edges[frozenset((source, target))] = source, target, math.ceil(length), chance.random() > 1 / 3
    estimates = {name: math.floor(math.dist(places[name], places[names[-1]])) for name in names}
    return gs.GraphLevel(gs.Graph(tuple(names), tuple(edges.values()), places, estimates), names[0], names[-1:])


def run(seed):
    for kind, reach in (("short edges", 14), ("long edges", math.inf)):
        level = largest_graph(seed, reach)
        with closing(TimedWindow(level)) as app:
            for name, action in _actions(app).items():
                report(f"{name}, {kind}, 95th percentile", np.percentile(app.timed(action), 95), "ms", at_most=LIMIT)
            report(f"editing, {kind}, the longest frame", max(app.timed(partial(_edit, app))), "ms", at_most=100)
        report(f"a frame of a GIF, {kind}, 95th percentile", np.percentile(_gif_frames(level), 95), "ms", at_most=LIMIT)


def _actions(app):
    def drag_a_node():
        x, y = app.at(app.bench.level.graph.nodes[MAX_NODES // 2])
        app.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
        for distance in range(60):
            app.mouse(pygame.MOUSEMOTION, (x + distance, y))
            app.frame()
        app.mouse(pygame.MOUSEBUTTONUP, (x + 60, y))

    def zoom_and_pan():
        for notch in range(30):
            app.screen.stage.zoom(1.1)
            app.screen.stage.pan(0.05 * (-1) ** notch, 0)
            app.post(pygame.WINDOWEXPOSED)
            app.frame()

    return {
        "playing": app.play,
        "jumping to any step": app.jump_about,
        "dragging a node": drag_a_node,
        "zooming and panning": zoom_and_pan,
        "jumping to any step, zoomed in": app.jump_about,
    }


def _edit(app):
    """Rename a node, delete it, and undo both."""
    app.press("0")
    app.stroke(app.bench.level.graph.nodes[MAX_NODES // 3])
    sizes = set()
    for key in ("Enter", "X", "Enter", "Delete", "Ctrl+Z", "Ctrl+Z"):
        app.press(key)
        app.settle()
        sizes.add(len(app.bench.level.graph.nodes))
    assert sizes == {MAX_NODES, MAX_NODES - 1}


def _gif_frames(level):
    """The milliseconds that each frame takes to draw and to write."""
    times, path = [], user_folder("levels") / "timed.gif"
    animate(race(level, strategies_of(level)), path, Look(), progress=lambda share: times.append(time.perf_counter()))
    return 1000 * np.diff(times)
