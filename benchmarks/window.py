"""Frames of the real window at 1280×800, with four lanes. Without a display, set SDL_VIDEODRIVER=dummy."""

import gc
import time
from contextlib import closing
from functools import partial
from unittest import mock

import numpy as np
import pygame

import gridsearch as gs
from benchmarks.maps import level_of
from benchmarks.targets import report
from gridsearch.app.launch import load_ahead, put_frames_first
from gridsearch.engine import Strategy, first_use
from gridsearch.storage import user_folder
from tests.window import Window


class TimedWindow(Window):
    def __init__(self, level):
        gs.save(level, path := user_folder("levels") / "timed.toml")
        gc.collect()  # or freeing the last window's gigabytes would be timed
        put_frames_first()
        load_ahead()
        self.frames = []
        super().__init__(path, (1280, 800))
        self.shell.settings.hinted = True
        assert self.shell.dialog is None  # it would take the input that is to be timed

    def close(self):
        """It leaves no unsaved work, which the next window would offer to restore."""
        self.screen.close()
        self.shell.window.destroy()

    def frame(self, seconds=1 / 60):
        began = time.perf_counter()
        super().frame(seconds)
        self.frames.append(1000 * (time.perf_counter() - began))

    def timed(self, action):
        """The frames, in milliseconds, from an action until all the work that it started is done."""
        self.frames = []
        action()
        self.settle()
        return self.frames

    def play(self):
        self.press("Home", "Space")
        while self.bench.playback.playing:
            self.frame()

    def jump_about(self):
        for step in np.random.default_rng(0).integers(self.bench.playback.last, size=100):
            self.bench.playback.seek(step)
            self.post(pygame.WINDOWEXPOSED)
            self.frame()

    def scribble(self, moves):
        """Paint at 60 moves a second, and return the fraction of frames in which the searches had caught up."""
        side = self.bench.level.grid.width
        points = [self.at((side * (0.2 + 0.6 * n / moves), side * (0.5 + 0.3 * np.sin(n / 9)))) for n in range(moves)]
        self.mouse(pygame.MOUSEBUTTONDOWN, points[0])
        current = 0
        for point in points:
            self.mouse(pygame.MOUSEMOTION, point)
            self.frame()
            current += self.bench.race is not None
            time.sleep(max(1 / 60 - self.frames[-1] / 1000, 0))
        self.mouse(pygame.MOUSEBUTTONUP, points[-1])
        return current / moves

    def fill_form(self, key, *keys):
        self.press(key, *keys, "Enter")
        self.settle()
        if self.shell.dialog:
            self.click("Discard")


def run(seed):
    for kind, side, limit in (("terrain", 1024, 8), ("backtracker", 1024, 8), ("terrain", 4096, 16)):
        _playing(kind, side, limit, seed)
    with closing(TimedWindow(level_of("terrain", 256, seed))) as app:
        app.press("End")
        app.frames = []
        report("painting, terrain 256², frames that show their own race", 100 * app.scribble(200), "%")
        report("painting, terrain 256², the mean frame", np.mean(app.frames), "ms", at_most=1000 / 60)
        report("painting, terrain 256², 95th percentile", np.percentile(app.frames, 95), "ms", at_most=1000 / 60)
    with closing(TimedWindow(level_of("terrain", 1024, seed))) as app:
        app.press("End")
        for name, action in _everything(app).items():
            report(f"{name}, 1024², the longest frame", max(app.timed(action)), "ms", at_most=100)
    _syllabus()


def _syllabus():
    level = gs.Level(gs.Grid(np.ones((1024, 1024))), (100, 100), ((900, 700),), 8)
    with closing(TimedWindow(level)) as app:
        for specs in (("ids",), ("idastar:zero",), ("ucs:bidirectional", "astar:bidirectional", "theta", "astar:dx")):
            lanes, name = [Strategy.parse(spec) for spec in specs], ", ".join(specs)
            frames = app.timed(partial(app.bench.set_lanes, lanes))
            report(f"searching with {name}, open 1024², the longest frame", max(frames), "ms", at_most=100)
            frame = np.percentile(app.timed(app.play), 95)
            report(f"playing {name}, open 1024², 95th percentile", frame, "ms", at_most=1000 / 60)
        report("opening the lab, 1024², the longest frame", max(app.timed(app.bench.lab.toggle)), "ms", at_most=100)


def _playing(kind, side, limit, seed):
    with closing(TimedWindow(level_of(kind, side, seed))) as app:
        for name, action in (("playing", app.play), ("jumping to any step", app.jump_about)):
            frame = np.percentile(app.timed(action), 95)
            report(f"{name}, {kind} {side}², 95th percentile", frame, "ms", at_most=limit)


def _everything(app):
    return {
        "painting": lambda: app.scribble(60),
        "dragging the start": lambda: app.stroke(app.bench.level.start, (300, 100)),
        "rectangle": lambda: (app.press("R"), app.stroke((100, 100), (400, 900))),
        "flood fill": lambda: (app.press("F", "4"), app.stroke((200, 200), (200, 200)), app.stroke((700, 500))),
        "hollow ellipse, mirrored": lambda: (
            app.press("W", "Shift+U", "Shift+X", "Shift+Y"),
            app.stroke((20, 20), (1000, 900)),
        ),
        "mirrored fill": lambda: (app.press("F", "3"), app.stroke((5, 5)), app.press("Shift+X", "Shift+Y")),
        "select and move": lambda: (app.press("S"), app.stroke((50, 50), (950, 850)), app.stroke((99, 99), (150, 150))),
        "flip and rotate": lambda: app.press("X", "Y", "Z"),
        "copy and paste": lambda: app.press("Ctrl+C", "Ctrl+V"),
        "generate in a selection": lambda: app.press("Ctrl+G", "Enter"),
        "rotate the map": lambda: app.press("Ctrl+A", "Z", "B"),
        "thicken walls": lambda: (
            app.press("Ctrl+T"),
            app.type("20"),
            app.press("Enter"),
            app.settle(),
            app.press("Ctrl+Z"),
        ),
        "presenting": lambda: app.press("F11", "Page Up", "G", "Page Down", "L", "F11"),
        "the heuristic lab": lambda: (app.press("Shift+H"), app.settle(), app.press("+", "0", "Shift+H")),
        "a search tree and its figure": lambda: (app.press("V"), app.settle(), app.press("P", "V", "V")),
        "undo and redo": lambda: app.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y"),
        "zoom and pan": lambda: app.press(*"+" * 14, "Shift+Left", "Shift+Up", "0"),
        "8 moves": lambda: (app.press("M"), app.click(8), app.press("Escape")),
        "other lanes": lambda: app.press("Ctrl+2", "Ctrl+1"),
        "terrain costs": lambda: (app.press("C", "Tab", "Tab"), app.type("2.5"), app.press("Enter")),
        "save": lambda: app.press("Ctrl+S"),
        "figure and screenshot": lambda: app.press("P", "F12"),
        "recording a GIF": lambda: app.fill_form("Ctrl+E"),
        "level browser": lambda: (app.press("Ctrl+O"), [app.frame(time.sleep(0.01) or 0) for _ in range(99)]),
        "invert and clear": lambda: app.press("Escape", "Ctrl+I", "Ctrl+Delete"),
        "resize": lambda: (app.press("Ctrl+R"), app.type("1030"), app.press("Enter")),
        "generate": lambda: app.fill_form("Ctrl+G"),
        "open": lambda: app.drop(user_folder("levels") / "timed.toml"),
        "campaign": lambda: _open_a_challenge(app),
    }


def _open_a_challenge(app):
    """As in the real window, where a small level does not wait for its kernel."""
    with mock.patch.object(first_use, "kernels", first_use.Kernels()):
        app.press("Ctrl+P", "Enter")
