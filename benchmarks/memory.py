"""The peak of resident memory, on the largest maps. Each case has a process of its own."""

import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from multiprocessing import get_context

import numpy as np
import psutil

import gridsearch as gs
from benchmarks.maps import level_of
from benchmarks.targets import report
from gridsearch.engine import first_use
from gridsearch.storage import user_folder
from tests.window import Window


def run(seed):
    for case in (("open", "bfs", 4), ("open", "ucs", 8), ("noise", "astar", 4), ("noise", "astar", 8)):
        used = _in_a_new_process(_flood_bytes, *case, seed)
        report("flooding 4096², {} map, {}, {} moves".format(*case), used, "B/cell", at_most=32)
    for kind, side, moves, limit in (
        ("terrain", 4096, 4, 2),
        ("terrain", 4096, 8, 2),
        ("backtracker", 4096, 4, 2),
        ("terrain", 8192, 4, 8),
    ):
        path = user_folder("levels") / "large.toml"
        _in_a_new_process(_save_level, path, kind, side, moves, seed)
        used = _in_a_new_process(_window_bytes, path) / 1e9
        report(f"four lanes in the window, {kind} {side}², {moves} moves", used, "GB", at_most=limit)


def _in_a_new_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


@contextmanager
def _watching_memory():
    """Yields a list that gains this process's resident bytes every millisecond."""
    readings, is_done = [], threading.Event()

    def watch():
        process = psutil.Process()
        while not is_done.is_set():
            readings.append(process.memory_info().rss)
            time.sleep(0.001)

    threading.Thread(target=watch, daemon=True).start()
    yield readings
    is_done.set()


def _flood_bytes(kind, algorithm, moves, seed):
    """For each cell, not counting the grid itself, when the goal cannot be reached."""

    def walled(side):
        costs = np.ones((side, side), np.uint8)
        if kind == "noise":
            costs = np.random.default_rng(seed).integers(1, 10, costs.shape, np.uint8)
        costs[:2, 1] = costs[1, :2] = 0
        return gs.Grid(costs)

    first_use.kernels.wait_from_now_on()  # so that numba is loaded before the memory is measured
    gs.solve(walled(8), (7, 7), (0, 0), algorithm, moves=moves)
    grid = walled(4096)
    before = psutil.Process().memory_info().rss
    with _watching_memory() as readings:
        gs.solve(grid, (2048, 2048), (0, 0), algorithm, moves=moves)
    return (max(readings) - before) / grid.costs.size


def _save_level(path, kind, side, moves, seed):
    gs.save(replace(level_of(kind, side, seed), moves=moves), path)


def _window_bytes(path):
    """Of the whole process, while it opens a level, shows the race, and races again after a stroke."""
    with _watching_memory() as readings, closing(Window(path, (1280, 800))) as app:
        app.press("End")
        middle = app.bench.level.grid.width // 2
        app.stroke((middle, middle), (middle + 100, middle))
        app.settle()
        assert len(app.bench.race.results) == 4
    return max(readings)
