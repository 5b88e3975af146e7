"""SVG and PDF files, read back, and printed by other programs."""

import io
import shutil
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import gridsearch as gs
from gridsearch.engine import Strategy, run
from gridsearch.render.theme import THEMES
from tests.sketch import sketch

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ["<script>&amp;", "a) Tj (b\\", "{nb}", "**x** --y--", "São"]


def svg_texts(figure):
    return [text.text for text in ElementTree.fromstring(figure.svg()).iter(f"{SVG}text")]


def pdf_pages(figure):
    return PdfReader(io.BytesIO(figure.pdf())).pages


@pytest.mark.parametrize(("suffix", "tool"), [(".pdf", "pdftoppm"), (".svg", "rsvg-convert")])
@pytest.mark.parametrize(("level", "theme"), [("marsh", "light"), ("romania", "dark"), ("continent", "light")])
def test_it_prints_like_the_png(need, tmp_path, level, theme, suffix, tool):
    need(shutil.which(tool), tool)
    figure = gs.figure(run(gs.load(level), Strategy()), 200, theme=theme, coordinates=True)
    figure.save(file := tmp_path / f"figure{suffix}")
    command = [tool, "-r", "96", "-png", file] if suffix == ".pdf" else [tool, file]
    printed = Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)).convert("RGB")
    assert printed.size == figure.size
    one, other = (np.asarray(image.reduce(16), float) for image in (printed, figure.image))
    assert np.abs(one - other).mean() < 1.5
    assert (np.abs(one - other).max(axis=2) > 40).mean() < 0.003


def test_names_stay_text():
    graph = gs.Graph(tuple(AWKWARD), [(AWKWARD[0], name, 2) for name in AWKWARD[1:]])
    figure = gs.figure(run(gs.GraphLevel(graph, AWKWARD[0], ["São"], name="]]><!--\x00x"), Strategy()))
    assert {*AWKWARD, "]]><!-- x"} <= set(svg_texts(figure))
    (page,) = pdf_pages(figure)
    assert all(name in page.extract_text() for name in AWKWARD)
    assert not page.images


def test_a_small_map_is_shapes_and_a_large_one_an_image_with_every_cell():
    assert "<image" not in gs.figure(run(gs.load("marsh"), Strategy())).svg()
    costs = np.random.default_rng(1).integers(1, 4, (1024, 1024))
    figure = gs.figure([gs.solve(gs.Grid(costs), (0, 0), (1023, 1023))] * 2)
    assert figure.svg().count("<image") == 2
    assert {image.image.width % 1024 for image in pdf_pages(figure)[0].images} == {0}


def test_a_pdf_has_a_page_for_each_step(cli, tmp_path):
    assert cli("race", "romania", "-a", "astar", "--step", "all", "-o", tmp_path / "a.pdf")[0] == 0
    pages = [page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages]
    assert [f"step {step} of 6" in page for step, page in enumerate(pages)] == [True] * 6 + [False]
    assert "cheapest path 418" in pages[-1]
    cli("race", "romania", "--step", "1,2", "--filmstrip", "-o", tmp_path / "b.pdf")
    assert len(PdfReader(tmp_path / "b.pdf").pages) == 1


@pytest.mark.parametrize(("level", "name", "cause"), [("romania", "a.svg", "A .pdf can"), ("marsh", "a.pdf", "300")])
def test_too_many_steps_are_refused(cli, tmp_path, level, name, cause):
    status, _out, error = cli("race", level, "-a", "ucs", "--step", "all", "-o", tmp_path / name)
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert cause in error


def test_the_same_input_gives_the_same_bytes():
    one, other = (gs.figure(run(gs.load("romania"), Strategy()), [1, 3]) for _copy in range(2))
    assert (one.svg(), one.pdf()) == (other.svg(), other.pdf())


def test_charts(cli, tmp_path):
    cli("race", "marsh", "--chart", "-o", tmp_path / "a.pdf")
    assert "Frontier size by step" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    cli("bench", "marsh", "--pairs", "5", "-o", tmp_path / "b.svg")
    assert "5 queries" in (tmp_path / "b.svg").read_text("utf-8")
    assert "Marsh" in svg_texts(gs.chart(run(gs.load("marsh"), Strategy())))


def test_a_note_says_that_a_graph_has_no_coordinates(cli, tmp_path):
    *_rest, error = cli("race", "romania", "-a", "bfs", "--coordinates", "-o", tmp_path / "graph.svg")
    assert "--coordinates has no effect" in error


def test_coordinates_line_up_with_their_cells():
    result = run(sketch("......../......../.....S.G"), Strategy())
    start_color = "#{:02x}{:02x}{:02x}".format(*THEMES["light"].start)
    root = ElementTree.fromstring(gs.figure(result, 0, coordinates=True).svg())
    start = next(each for each in root.iter(f"{SVG}circle") if each.get("fill") == start_color)
    x, y = float(start.get("cx")), float(start.get("cy"))
    places = [(text.text, float(text.get("x")), float(text.get("y"))) for text in root.iter(f"{SVG}text")]
    assert [text for text, left, baseline in places if abs(left - x) < 10 and baseline < y] == ["5"]
    assert [text for text, left, baseline in places if abs(baseline - y) < 10] == ["2"]


def test_each_page_of_one_lane_explains_its_step():
    first, last = pdf_pages(gs.figure(run(gs.load("romania"), Strategy()), [1, 6]))
    assert "Popped Arad: lowest f, 0 + 366 = 366." in first.extract_text()
    assert "It is a goal, and its path costs 418." in last.extract_text()
