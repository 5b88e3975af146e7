"""Figures, tables and random queries from the window."""

import copykitten
import pytest
from pypdf import PdfReader


@pytest.mark.parametrize(
    ("choices", "name", "beginning"),
    [
        (["figure", ".svg"], "romania-step-0.svg", b"<svg"),
        (["filmstrip", ".pdf"], "romania-filmstrip.pdf", b"%PDF"),
        (["chart", ".png"], "romania-chart.png", b"\x89PNG"),
        (["steps", ".tex", "path"], "romania-steps.tex", b"% Compile"),
        (["race"], "romania-race.csv", b"level,"),
    ],
)
def test_each_kind_of_recording(window, home, choices, name, beginning):
    app = window("romania")
    app.press("Ctrl+E")
    app.click(*choices)
    app.press("Enter")
    app.settle()
    assert (home / "captures" / name).read_bytes().startswith(beginning)


def test_pages_end_at_the_step_on_screen(window, home):
    app = window("romania")
    app.press("Right", "Right", "Ctrl+E")
    app.click("pages")
    app.press("Enter")
    app.settle()
    assert len(PdfReader(home / "captures" / "romania-pages.pdf").pages) == 3


def test_a_system_with_no_clipboard_says_so(window, monkeypatch):
    def refuse(*_arguments):
        raise copykitten.CopykittenError("no display")

    monkeypatch.setattr(copykitten, "copy_image", refuse)
    app = window("romania")
    app.press("Ctrl+Shift+C")
    app.settle()
    assert "Save it as a file" in app.said


def test_random_queries_give_what_bench_does(window, home, cli, tmp_path):
    app = window()
    app.press("End")
    app.click("Random queries…")
    app.type("12")
    app.press("Enter")
    app.settle()
    app.click("Save as CSV")
    app.settle()
    cli("bench", "marsh", "--pairs", "12", "-o", tmp_path / "bench.csv")
    files = home / "captures" / "marsh-queries.csv", tmp_path / "bench.csv"
    ours, theirs = ([line.split(",")[:6] for line in file.read_text().splitlines()] for file in files)
    assert ours == theirs
    assert len(ours) == 5


@pytest.mark.parametrize(
    ("level", "zoom", "keys", "labels"),
    [
        ("detour", 1, [], set()),
        ("detour", 7, [], {"UCS: g"}),
        ("detour", 7, ["N"], set()),
        ("romania", 1, [], {"UCS: g", "Greedy: h", "A*: f"}),
        ("romania", 1, ["N"], set()),
    ],
)
def test_which_numbers_a_figure_has(window, home, tmp_path, level, zoom, keys, labels):
    """A grid has those on screen. A graph has them even if its lanes in the window are too small."""
    rows = ["." * 25] * 7
    (tmp_path / "detour.txt").write_text("\n".join([*rows, "S" + "." * 11 + "#" + "." * 11 + "G", *rows]))
    app = window(str(tmp_path / "detour.txt") if level == "detour" else level)
    app.screen.stage.zoom(zoom)
    app.press("End", *keys, "Ctrl+E")
    app.click("figure", ".pdf")
    app.press("Enter")
    app.settle()
    (path,) = (home / "captures").iterdir()
    text = PdfReader(path).pages[0].extract_text()
    wanted = {"UCS: g"} if level == "detour" else {"UCS: g", "Greedy: h", "A*: f"}
    assert {label for label in wanted if label in text} == labels
