"""Pictures, read back."""

import io
import itertools

import numpy as np
import pytest
from PIL import Image, ImageSequence

import gridsearch as gs
from gridsearch.engine import Strategy
from gridsearch.engine.race import race, strategies_of
from gridsearch.render.animation import animate
from gridsearch.render.figure import Look
from gridsearch.render.race_figures import RacePicture
from gridsearch.render.theme import THEMES
from tests.sketch import sketch
from tests.vision import distance


@pytest.fixture(scope="module")
def marsh():
    return race(level := gs.load("marsh"), strategies_of(level))


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("step", [1, 40, 200])
def test_the_frontier_s_cells_and_no_others_have_its_colour(marsh, theme, step):
    picture = RacePicture(marsh, Look(theme=theme))
    pixels = np.asarray(picture.at(step).image)
    for board, result in zip(picture.boards, marsh.results, strict=True):
        bright = set()
        for cell in itertools.product(range(45), range(25)):
            x, y = (round(value * board.scale) for value in board.box_of(cell).topleft)
            if (distance(pixels[y + 1 : y + 13, x + 1 : x + 13], THEMES[theme].frontier) < 15).sum() > 5:
                bright.add(cell)
        assert bright == set(map(tuple, result.frontier_at(step).tolist())) - set(marsh.level.goals)


def test_the_same_input_gives_the_same_pixels(cli, tmp_path):
    for name in ("a.png", "b.png"):
        cli("race", "marsh", "--step", "10,50%,100%", "-o", tmp_path / name)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
    assert Image.open(tmp_path / "a.png").width >= 1200


@pytest.mark.parametrize("shape", [(1, 1), (1, 3000), (3000, 2), (1100, 1100)])
@pytest.mark.parametrize("lanes", [1, 5, 6])
def test_any_map_shows_its_path(shape, lanes):
    results = [gs.solve(gs.Grid(np.ones(shape)), (0, 0), (shape[1] - 1, shape[0] - 1))] * lanes
    image = gs.figure(results, size=(1280, 720)).image
    assert image.size == (1280, 720)
    assert (np.asarray(image)[60:-60] == THEMES["light"].start).all(axis=2).sum() > 10 * lanes


def test_a_long_name_is_shortened():
    short, long = (race(sketch("S..G", name="W" * n), [Strategy()]) for n in (100, 5000))
    assert RacePicture(short, Look()).at(0).png() == RacePicture(long, Look()).at(0).png()


def test_a_result_shows_as_a_picture_in_a_notebook():
    assert Image.open(io.BytesIO(gs.solve(gs.Grid([[1, 1]]), (0, 0), (1, 0))._repr_png_())).format == "PNG"
    assert Image.open(io.BytesIO(gs.search(0, bool, lambda n: [(1, 1)])._repr_png_())).format == "PNG"


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_an_animation_has_its_length_and_ends_on_the_finish(marsh, tmp_path, suffix):
    look = Look((640, 360))
    animate(marsh, tmp_path / f"a{suffix}", look, seconds=1, hold=3)
    frames = [
        (np.asarray(frame.convert("RGB")), frame.info["duration"])
        for frame in ImageSequence.Iterator(Image.open(tmp_path / f"a{suffix}"))
    ]
    assert (len(frames), sum(duration for _pixels, duration in frames), frames[-1][1]) == (21, 4000, 3000)
    finish = np.asarray(RacePicture(marsh, look).at(marsh.last_step).image).astype(int)
    assert np.abs(frames[-1][0] - finish).mean() < 3


def test_a_failed_write_leaves_the_older_file_alone(marsh, tmp_path):
    (tmp_path / "a.gif").write_text("older")

    def fail(share):
        if share > 0.2:
            raise OSError(28, "No space left on device")

    with pytest.raises(gs.InputError, match="No space left"):
        animate(marsh, tmp_path / "a.gif", Look((320, 320)), 1, progress=fail)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.gif", "older")]
