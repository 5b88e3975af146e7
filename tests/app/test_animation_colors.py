"""Flat colours are exact in an animation."""

import numpy as np
import pytest
from PIL import Image

import gridsearch as gs
from gridsearch.engine.race import race, strategies_of
from gridsearch.render.animation import animate
from gridsearch.render.figure import Look
from gridsearch.render.race_figures import RacePicture


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_flat_colours_are_exact(tmp_path, theme, suffix):
    level = gs.load("marsh")
    run, look = race(level, strategies_of(level)), Look((1280, 720), theme)
    animate(run, tmp_path / f"a{suffix}", look, seconds=0.1)
    with Image.open(tmp_path / f"a{suffix}") as film:
        for frame, step in ((0, 0), (film.n_frames - 1, run.last_step)):
            film.seek(frame)
            drawn = np.asarray(RacePicture(run, look).at(step).image)
            same = np.ones((716, 1276), bool)
            for shift in range(1, 5):
                same &= (drawn[shift : 716 + shift, shift : 1276 + shift] == drawn[:716, :1276]).all(axis=2)
            assert same.mean() > 0.5
            assert (np.asarray(film.convert("RGB"))[:716, :1276][same] == drawn[:716, :1276][same]).all()
