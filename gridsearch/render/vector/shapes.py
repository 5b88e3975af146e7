"""The shapes of a vector drawing. Lengths are in pixels, from the top left of the page."""

from typing import NamedTuple

from PIL import Image

from gridsearch.render.box import Box, Point
from gridsearch.render.theme import Color


class Paint(NamedTuple):
    fill: Color | None = None
    stroke: Color | None = None
    width: float = 0
    """Of the stroke, which has round ends and corners."""
    opacity: float = 1


class Rectangle(NamedTuple):
    box: Box
    radius: float
    paint: Paint


class Circle(NamedTuple):
    center: Point
    radius: float
    paint: Paint


class Polyline(NamedTuple):
    """With a fill, it is a polygon."""

    points: list[Point]
    paint: Paint


class Text(NamedTuple):
    text: str
    left: float
    baseline: float
    width: float
    """What the layout allowed for it. Screen fonts round each letter's width, so the exact width can be greater."""
    face: str
    size: float
    color: Color


class Bitmap(NamedTuple):
    box: Box
    image: Image.Image


class Clipped(NamedTuple):
    box: Box
    shapes: list[Shape]


type Shape = Rectangle | Circle | Polyline | Text | Bitmap | Clipped


class Drawing(NamedTuple):
    size: tuple[int, int]
    shapes: list[Shape]
    """From the back to the front."""
