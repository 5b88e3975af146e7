"""The README's animation. A scripted pointer draws a maze in the real window, and starts a race on it."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pygame
from PIL import Image

from gridsearch.app.workbench.document import Source
from gridsearch.render.animation import write_animation
from gridsearch.render.box import Point
from gridsearch.world import Cell, edits
from tests.window import Window

SCALE = 1.25  # so that the text can be read at the width of a web page
FRAME_TIME = 50  # milliseconds
STEPS_PER_SECOND = 100
POINTER_SPEED = 30  # points a frame, on a short move

WALLS = [
    [(5, 3), (9, 3), (9, 11), (5, 11)],
    [(13, 14), (13, 5)],
    [(13, 2), (24, 2), (24, 4)],
    [(24, 10), (24, 12), (17, 12)],
]
LAKE = [(15, 3), (23, 11)]
LANE = 3  # that of A*, which the side panel explains

_ARROW = [(0, 0), (0, 17), (4.2, 13.2), (7.2, 20), (10, 18.8), (7.1, 12.2), (12.4, 12.2)]


class Recorder:
    """It moves the pointer as a hand would, and keeps a picture of each frame."""

    def __init__(self, app: Window) -> None:
        self.app = app
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []
        self._pointer, self._arrow = pygame.Vector2(app.at((3, 2), LANE)), _draw_arrow()

    def capture(self, duration: int = FRAME_TIME) -> None:
        self.app.settle()
        self.app.shell.notices.tooltip.hide()  # recording is slower than real time
        self.app.shell.draw()
        picture = self.app.ui.surface.copy()
        picture.blit(self._arrow, self._pointer * SCALE - (3, 3))
        self.frames.append(Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB")))
        self.durations.append(duration)

    def move(self, target: Point, button: int = 0) -> None:
        origin = self._pointer
        count = 2 + round((origin.distance_to(target) / POINTER_SPEED) ** 0.7)
        for index in range(1, count + 1):
            self._pointer = origin.smoothstep(target, index / count)
            self.app.mouse(pygame.MOUSEMOTION, self._pointer, button)
            self.capture()

    def click(self, control: object) -> None:
        self.move(self.app.box(control).center)
        self.app.click(control)
        self.capture(3 * FRAME_TIME)

    def drag(self, cells: list[Cell]) -> None:
        self.move(self.app.at(cells[0], LANE))
        self.app.mouse(pygame.MOUSEBUTTONDOWN, self._pointer)
        for cell in cells[1:]:
            self.move(self.app.at(cell, LANE), pygame.BUTTON_LEFT)
        self.app.mouse(pygame.MOUSEBUTTONUP, self._pointer)


def record_demo(app: Window, path: Path) -> None:
    app.shell.settings.scale = SCALE
    app.bench.open(replace(edits.blank(29, 15), name="My maze"), Source())
    app.bench.playback.chosen_speed = STEPS_PER_SECOND
    app.settle()
    recorder = Recorder(app)
    recorder.capture(300)
    for wall in WALLS:
        recorder.drag(wall)
    recorder.click(("ink", 9.0))
    app.press("U")  # the ellipse
    recorder.drag(LAKE)
    recorder.click("Play or pause   Space")
    while app.bench.playback.playing:
        app.frame(FRAME_TIME / 1000)
        recorder.capture()
    recorder.durations[-1] = 3000
    # The result comes first too, for viewers that show only one frame.
    frames, durations = [recorder.frames[-1], *recorder.frames], [FRAME_TIME, *recorder.durations]
    write_animation(path, frames.__getitem__, durations, samples=frames[::10])


def _draw_arrow() -> pygame.Surface:
    """Drawn large and shrunk, for smooth edges."""
    zoom = 8
    large = pygame.Surface((24 * zoom, 32 * zoom), pygame.SRCALPHA)
    corners = [(pygame.Vector2(corner) * SCALE + (3, 3)) * zoom for corner in _ARROW]
    pygame.draw.polygon(large, "white", corners)
    for begin, end in pairwise([*corners, corners[0]]):
        pygame.draw.aaline(large, "black", begin, end, round(1.5 * zoom))
    return pygame.transform.smoothscale_by(large, 1 / zoom)
