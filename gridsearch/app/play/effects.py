"""A runner that walks a path, the marks that the game draws on a board, and confetti."""

import math
import random
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from pygame import Vector2

from gridsearch.engine.problems import space_of
from gridsearch.i18n import _
from gridsearch.render.boards import Board
from gridsearch.render.box import Box, Point
from gridsearch.render.canvas import Canvas
from gridsearch.render.legend import Entries
from gridsearch.render.theme import Color
from gridsearch.world import AnyLevel

CONFETTI_SECONDS = 2.2
_CONFETTI_PIECES = 90


class Runner:
    """It spends cost at a steady rate, so it slows in mud, and the cheapest path arrives first."""

    def __init__(self, level: AnyLevel, path: Sequence[Any]) -> None:
        self._path = path
        self._spent = list(accumulate(space_of(level).move_costs(path), initial=0.0))
        self.cost = self._spent[-1]

    def draw(self, canvas: Canvas, board: Board, spent: float, color: Color) -> None:
        leg = min(bisect(self._spent, spent), len(self._path) - 1)
        share = min((spent - self._spent[leg - 1]) / (self._spent[leg] - self._spent[leg - 1]), 1)
        here, there = board.box_of(self._path[leg - 1]), board.box_of(self._path[leg])
        x, y = Vector2(here.center).lerp(there.center, share)
        hop = math.sin(share * math.pi) * min(here.h, 40) * 0.18
        draw_runner(canvas, (x, y - hop), here.h, Vector2(there.center) - here.center, color)


def draw_runner(canvas: Canvas, at: Point, room: float, heading: Vector2, color: Color) -> None:
    (x, y), size = at, min(max(room * 0.8, 14), 36)
    glance = (heading or Vector2(1, 0)).normalize() * size * 0.13
    canvas.disc(at, size + 3, canvas.theme.casing)
    canvas.disc(at, size, color)
    for side in (-1, 1):
        eye = Vector2(x + side * size * 0.18, y - size * 0.08) + glance
        canvas.disc((eye.x, eye.y), size * 0.3, (255, 255, 255))
        canvas.disc((eye.x + glance.x * 0.4, eye.y + glance.y * 0.4), size * 0.15, (20, 23, 31))


def draw_dotted_route(canvas: Canvas, board: Board, path: Sequence[Any]) -> None:
    """A dotted line, which shows both beside a solid path and on top of it."""
    boxes = list(map(board.box_of, path))
    for here, there in pairwise(boxes):
        size, start = min(max(here.h * 0.11, 3), 7), Vector2(here.center)
        dots = max(round(start.distance_to(there.center) / (3 * size)), 1)
        for dot in range(dots):
            x, y = start.lerp(there.center, (dot + 0.5) / dots)
            if any(math.dist((x, y), end.center) < 0.4 * end.h for end in (boxes[0], boxes[-1])):
                continue  # the start and the goal stay clear
            canvas.disc((x, y), size + 2, canvas.theme.casing)
            canvas.disc((x, y), size, canvas.theme.text)


def dotted_route_entry() -> Entries:
    def draw(canvas: Canvas, box: Box) -> None:
        for part in box.tiles(2):
            canvas.disc(part.center, 4, canvas.theme.text)

    return {_("Cheapest route"): draw}


def draw_loss(canvas: Canvas, board: Board, state: Any) -> None:
    """A frame round the place where something was lost."""
    for gap, color in ((-4, canvas.theme.casing), (-2, canvas.theme.warning), (0, canvas.theme.warning)):
        canvas.outline(board.box_of(state).inset(gap), color, 6 - gap)


def draw_confetti(canvas: Canvas, area: Box, age: float) -> None:
    """A burst that began `age` seconds ago."""
    if not 0 < age < CONFETTI_SECONDS:
        return
    rng = random.Random(1)  # so that each frame throws the same pieces
    for index in range(_CONFETTI_PIECES):
        throw = Vector2(0, -rng.uniform(0.4, 1.25)).rotate(rng.uniform(-50, 50))
        flight = 1 - math.exp(-2.6 * age)  # the air slows it
        x = area.centerx + throw.x * area.w * 0.6 * flight
        y = area.bottom + area.h * (throw.y * 0.9 * flight + 0.2 * age * age - 0.1)
        size = 9 * min(2 * (CONFETTI_SECONDS - age), 1)
        turn = abs(math.cos(age * rng.uniform(4, 10)))
        canvas.fill(Box(x, y, size, size * (0.25 + 0.6 * turn)), canvas.theme.lanes[index % len(canvas.theme.lanes)], 1)
