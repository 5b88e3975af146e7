"""A picture for a slide or a report, and the choices of how it looks. The same input gives the same pixels."""

import io
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image
lazy import copykitten

from gridsearch.engine import Race
from gridsearch.engine.lab import HeuristicLayer, check_layer_name, check_of, has_layer
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.progress import Progress, ignore_progress
from gridsearch.render.boards import Board, Boards, board_type_for
from gridsearch.render.box import Box
from gridsearch.render.canvas import Canvas
from gridsearch.render.pygame_canvas import PygameCanvas
from gridsearch.render.scene import Scene
from gridsearch.render.theme import THEMES
from gridsearch.render.vector.canvas import VectorCanvas
from gridsearch.render.vector.shapes import Drawing
from gridsearch.render.view import Camera
from gridsearch.storage import atomic_write
lazy from gridsearch.render.vector.pdf import Pdf
lazy from gridsearch.render.vector.svg import as_svg

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".pdf")

_SCALE = 1.5  # pixels to a point
_SIDES = range(320, 8193)  # in pixels


@dataclass(frozen=True)
class Look:
    size: tuple[int, int] | None = None
    """In pixels. By default the width is 1600 or more, and the height suits the map."""
    theme: str = "light"
    numbers: bool | None = None
    """Whether cells show their numbers where there is room. By default only a graph's nodes do."""
    camera: Camera = field(default_factory=Camera)
    coordinates: bool = False
    """Whether a grid's columns and rows are numbered."""
    views: tuple[str, ...] = ("map",)
    """For each lane, or one for all: map or tree."""
    layer: str | None = None
    """One of the heuristic lab's, to show on the maps."""

    def __post_init__(self) -> None:
        if self.theme not in THEMES:
            raise InputError(f"theme is {' or '.join(THEMES)}, not {self.theme!r}.")
        if self.layer is not None:
            check_layer_name(self.layer)
        if unknown := [view for view in self.views if view not in ("map", "tree")]:
            raise InputError(f"view is map or tree, not {unknown[0]!r}.")
        if self.size is not None and (np.shape(self.size) != (2,) or any(side not in _SIDES for side in self.size)):
            raise InputError(
                _("Each side of a picture is from {minimum} to {limit} pixels.", minimum=_SIDES[0], limit=_SIDES[-1])
            )

    def boards_for(self, race: Race) -> Boards:
        boards = Boards()
        for index in range(len(race.lanes)):
            boards.for_lane(index, board_type_for(race.level, self.views[index % len(self.views)]))
        return boards

    def numbers_on(self, board: Board) -> bool:
        return board.numbers_by_default if self.numbers is None else self.numbers

    def draw_board(self, canvas: Canvas, board: Board, box: Box, scene: Scene) -> None:
        draw = board.draw_with_coordinates if self.coordinates else board.draw
        if self.layer and scene.result is not None and has_layer(scene.result, self.layer):
            scene = scene._replace(layer=HeuristicLayer(self.layer, check_of(scene.result)))
        draw(canvas, box, scene._replace(numbers=self.numbers_on(board)), self.camera)


class Figure:
    """A picture. A notebook shows it, and `image` is a Pillow image."""

    def __init__(self, look: Look, natural_size: tuple[float, float], draw: Callable[[Canvas], None]) -> None:
        width, height = natural_size
        self.size, self.scale = (round(width * _SCALE), round(height * _SCALE)), _SCALE
        if look.size is not None:
            self.size = int(look.size[0]), int(look.size[1])
            self.scale = min(self.size[0] / width, self.size[1] / min(height, 640))
        self.theme = THEMES[look.theme]
        self.draw = draw
        """It draws the figure on any canvas that has this size, scale and theme."""
        self.pages: Sequence[Figure] = ()
        """If it shows several steps: a figure of each."""

    @cached_property
    def image(self) -> Image.Image:
        canvas = PygameCanvas.offscreen(self.size, self.theme, self.scale)
        self.draw(canvas)
        return Image.frombytes("RGB", self.size, canvas.bgrx(), "raw", "BGRX")

    def save(self, path: str | os.PathLike[str], *, pages: bool = True, progress: Progress = ignore_progress) -> None:
        """As PNG, JPEG, SVG or PDF. A PDF of several steps has a page for each, unless `pages` is false."""
        suffix = Path(path).suffix.lower()
        if suffix not in SUFFIXES:
            raise InputError(
                _("Cannot save {name}: its name must end in {suffixes}.", name=path, suffixes=" ".join(SUFFIXES))
            )
        with atomic_write(Path(path)) as file:
            if suffix == ".svg":
                file.write(self.svg().encode())
            elif suffix == ".pdf":
                file.write(self.pdf(pages=pages, progress=progress))
            else:
                kind = "PNG" if suffix == ".png" else "JPEG"
                self.image.save(file, kind, quality=95, subsampling=0, compress_level=4)

    def svg(self) -> str:
        return as_svg(self._drawing())

    def pdf(self, *, pages: bool = True, progress: Progress = ignore_progress) -> bytes:
        document, figures = Pdf(), self.pages if pages and self.pages else [self]
        for index, page in enumerate(figures):
            progress(index / len(figures))
            document.add_page(page._drawing())
        return document.as_bytes()

    def copy(self) -> None:
        """Put it on the clipboard, as a picture."""
        try:
            copykitten.copy_image(self.image.convert("RGBA").tobytes(), *self.size)
        except copykitten.CopykittenError as error:
            raise InputError(_("This system's clipboard did not take the picture. Save it as a file.")) from error

    def png(self) -> bytes:
        self.image.save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    _repr_png_ = png

    def _drawing(self) -> Drawing:
        canvas = VectorCanvas(self.size, self.theme, self.scale)
        self.draw(canvas)
        return canvas.drawing
