"""Readers, writers, generators, figures and animations, through the library."""

import tempfile
from functools import partial
from pathlib import Path

import gridsearch as gs
from benchmarks.maps import level_of
from benchmarks.targets import best_of, report
from gridsearch import formats
from gridsearch.engine.race import race, strategies_of
from gridsearch.render.animation import animate
from gridsearch.render.figure import Look
from gridsearch.world.generators import GENERATORS, generate


def run(seed):
    with tempfile.TemporaryDirectory() as folder:
        _levels(Path(folder), seed)
        _pictures(Path(folder), seed)
    for kind in GENERATORS:
        report(f"generate {kind}, 1024²", 1000 * best_of(partial(generate, kind, 1024, 1024, seed)), "ms")


def _levels(folder, seed):
    for side, limit in ((1024, 50), (4096, 1000)):
        level = level_of("scatter", side, seed)
        for suffix in (".txt", ".map", ".npy", ".png", ".csv"):
            formats.write(level, path := folder / f"level{suffix}")
            taken = 1000 * best_of(partial(gs.load, path))
            report(f"load {suffix}, {side}²", taken, "ms", at_most=None if suffix == ".csv" else limit)
    level, path = level_of("terrain", 4096, seed), folder / "level.toml"
    report("save .toml, 4096² terrain", best_of(partial(gs.save, level, path)), "s", at_most=2)
    report("load .toml, 4096² terrain", best_of(partial(gs.load, path)), "s", at_most=2)


def _pictures(folder, seed):
    for name, level in (("marsh", gs.load("marsh")), ("1024² terrain", level_of("terrain", 1024, seed))):
        run = race(level, strategies_of(level))
        report(f"figure, {name}", best_of(lambda run=run: gs.figure(run.results).save(folder / "race.png")), "s")
        for suffix, limit in ((".gif", 3), (".webp", None)):
            path = folder / f"race{suffix}"
            report(
                f"5-second 720p {suffix}, {name}", best_of(partial(animate, run, path, Look()), 1), "s", at_most=limit
            )
            report(f"5-second 720p {suffix}, {name}, size", path.stat().st_size / 1e6, "MB", at_most=limit)
