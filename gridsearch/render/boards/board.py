"""What every board can do."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from gridsearch.render.box import Box, Point
from gridsearch.render.canvas import Canvas, Layer
from gridsearch.render.legend import Entries
from gridsearch.render.scene import Scene
from gridsearch.render.theme import Theme
from gridsearch.render.view import Camera, View


class Board(ABC):
    """One lane's view of a search. It is painted again only when what it shows has changed.

    Public methods use the points of the canvas. Private ones use pixels from the board's top left.
    """

    kind: ClassVar[str]
    """The window chooses an editor by this."""
    numbers_by_default: ClassVar[bool] = True
    """Whether a figure shows g, h and f without being asked."""

    # As it was last drawn.
    box: Box
    scale: float
    scene: Scene
    view: View
    theme: Theme

    def __init__(self, shared: dict[type, Any]) -> None:
        self._shared = shared
        """What the lanes have in common, such as a layout, by its class."""
        self._layer = Layer()

    @staticmethod
    def aspect_ratio(level: Any) -> float:
        """The width over the height that suits it."""
        return 1.6

    @property
    def shows_numbers(self) -> bool:
        """Whether it showed g, h or f as it was last drawn."""
        return self.scene.numbers

    def natural_size(self, scene: Scene) -> tuple[float, float] | None:
        """The points that a figure should give it, if its shape depends on the search and not only on the level."""
        return None

    @classmethod
    def draw_thumbnail(cls, canvas: Canvas, level: Any) -> Board:
        board = cls({})
        board.draw(canvas, canvas.area, Scene(level))
        return board

    def draw(self, canvas: Canvas, box: Box, scene: Scene, camera: Camera = Camera()) -> None:
        size = canvas.layer_size(box)
        view = View.of(size, self._extent(scene, size), camera)
        if self._layer.drawn_for and not (view == self.view and scene.looks_like(self.scene)):
            self._layer.invalidate()
        self.box, self.scale, self.scene, self.view, self.theme = box, canvas.scale, scene, view, canvas.theme
        canvas.layer(self._layer, box, self._paint)

    def draw_with_coordinates(self, canvas: Canvas, box: Box, scene: Scene, camera: Camera = Camera()) -> None:
        """With numbers along its edges, if its states are known by their coordinates."""
        self.draw(canvas, box, scene, camera)

    def draw_cursor(self, canvas: Canvas, state: Any, size: int = 1) -> None:
        """An outline in two tones, so that it shows on any colour. `size` is that of the brush."""
        box, radius = self._cursor(self.box_of(state), size)
        canvas.outline(box, canvas.theme.casing, radius)
        canvas.outline(box.inset(-2), canvas.theme.text, radius)

    def outline_next(self, canvas: Canvas, state: Any) -> None:
        """Show a class that the next step pops this state."""
        self.draw_cursor(canvas, state)

    def state_at(self, point: Point) -> Any:
        """It may be one that the level does not contain, such as None or a cell off the grid."""
        return self._state_at(self.to_pixels(point))

    def box_of(self, state: Any) -> Box:
        return self._to_points(self._bounds(state))

    def to_pixels(self, point: Point) -> Point:
        left, top = self._corner
        return point[0] * self.scale - left, point[1] * self.scale - top

    def to_points(self, pixel: Point) -> Point:
        left, top = self._corner
        return (left + pixel[0]) / self.scale, (top + pixel[1]) / self.scale

    @abstractmethod
    def legend_entries(self, searching: bool) -> Entries: ...

    @abstractmethod
    def _paint(self, canvas: Canvas) -> None:
        """Draw `scene` as `view` sees it."""

    @abstractmethod
    def _state_at(self, pixel: Point) -> Any: ...

    @abstractmethod
    def _bounds(self, state: Any) -> Box | tuple[float, float, float, float]: ...

    def _extent(self, scene: Scene, size: tuple[int, int]) -> tuple[int, int]:
        """The width and height of what the camera moves over. By default it stretches to fill the board."""
        return size

    def _cursor(self, box: Box, size: int) -> tuple[Box, float]:
        """The cursor's box and the radius of its corners, around the box of a state."""
        return box, box.h

    def _to_points(self, bounds: Box | tuple[float, float, float, float]) -> Box:
        (x, y, width, height), (left, top) = bounds, self._corner
        return Box((left + x) / self.scale, (top + y) / self.scale, width / self.scale, height / self.scale)

    @property
    def _corner(self) -> tuple[int, int]:
        return round(self.box.x * self.scale), round(self.box.y * self.scale)
