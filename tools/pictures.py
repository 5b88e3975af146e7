"""Make the pictures in docs/images from the program itself."""

import io
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from PIL import Image

from gridsearch.cli import run
from gridsearch.engine import first_use
from tests.window import Window
from tools.demo import record_demo

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def main() -> None:
    os.environ.update(LANGUAGE="en", SDL_VIDEODRIVER="dummy")
    first_use.kernels.wait_from_now_on()  # the scoreboard shows times
    run(["race", "marsh", "--step", "5%,15%,50%,100%", "-o", str(IMAGES / "filmstrip.png")])
    run(["race", "romania", "-a", "greedy,astar", "--step", "4", "-o", str(IMAGES / "romania.png")])
    run(["race", "romania", "-a", "astar", "--view", "tree", "-o", str(IMAGES / "tree.png")])
    _draw_a_worksheet()
    with _new_window("marsh", (1280, 800)) as app:
        record_demo(app, IMAGES / "demo.gif")
    with _new_window("marsh", (1200, 720)) as app:
        app.play("the-long-way")
        for cell in ((2, 3), (9, 3), (10, 3)):
            app.stroke(cell)
        _screenshot(app, "campaign.png")
    with _new_window("romania", (1100, 640)) as app:
        _draw_a_graph(app)
        _screenshot(app, "graph-editor.png")
    with _new_window("marsh", (1200, 680)) as app:
        _open_a_file_with_no_legend(app)
        _screenshot(app, "legend.png")


@contextmanager
def _new_window(level: str, size: tuple[int, int]) -> Iterator[Window]:
    """With a home folder of its own, so that it shows nothing that another window left behind."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["GRIDSEARCH_HOME"] = home
        with closing(Window(level, size)) as app:
            app.shell.settings.hinted = True
            yield app


def _draw_a_worksheet() -> None:
    """A question beside its page of the key. It needs Poppler's pdftoppm."""
    picture = Image.new("RGB", (1503, 1065), "silver")
    with tempfile.TemporaryDirectory() as folder:
        run(["worksheet", "--seed", "1", "-o", f"{folder}/exam.pdf"])
        for name, page, left in (("exam", "2", 5), ("exam-key", "3", 754)):
            command = ["pdftoppm", "-r", "90", "-png", "-f", page, "-l", page, f"{folder}/{name}.pdf"]
            picture.paste(Image.open(io.BytesIO(subprocess.check_output(command))), (left, 6))
    picture.save(IMAGES / "worksheet.png")


def _draw_a_graph(app: Window) -> None:
    app.press("Ctrl+Shift+N")
    app.settle()
    for x, y, h in ((240, 170, "5"), (240, 440, "3"), (400, 306, "4"), (560, 170, "2"), (560, 440, "1")):
        app.drag((x, y))
        app.press("Tab", h, "Enter")
    app.press("W")
    for source, target, cost in ("SA2", "SB1", "AC3", "BC4", "AD6", "CD1", "CE5", "DG3", "EG2"):
        app.stroke(source, target)
        app.press(cost, "Enter")
    app.stroke("B", "E")
    app.press("7")


def _open_a_file_with_no_legend(app: Window) -> None:
    rows = ["%%%%%%%%%%%%%%%", "%m  %   ~~~   %", "% % % % ~~~ % %", "% %   %  ~  % %", "% %%%%%%% %%% %"]
    rows += ["%   ~~  % %   %", "%%% ~~% % % %%%", "%     %     %c%", "% %%% %%%%%   %", "%%%%%%%%%%%%%%%"]
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "mouse.txt").write_text("\n".join(rows))
        app.drop(path)


def _screenshot(app: Window, name: str) -> None:
    app.ui.mouse = -1, -1
    app.settle()
    pygame.image.save(app.ui.surface, IMAGES / name)


if __name__ == "__main__":
    main()
