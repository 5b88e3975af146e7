"""Pictures of races, ready for a slide or a report. The same input gives the same pixels."""

import io
import math
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal

import numpy as np
from PIL import Image
lazy import copykitten

from gridsearch.engine import Lane, Race, Result
from gridsearch.engine.lab import HeuristicLayer, check_layer_name, check_of, has_layer
from gridsearch.engine.race import MAX_LANES
from gridsearch.errors import InputError
from gridsearch.i18n import _, count, level_text, number
from gridsearch.progress import Progress, ignore_progress
from gridsearch.render import cards, charts, legend
from gridsearch.render.boards import Board, Boards, board_type_for
from gridsearch.render.box import Box
from gridsearch.render.canvas import Canvas
from gridsearch.render.fonts import BODY, SMALL, STRONG, TITLE, missing_font_note
from gridsearch.render.lane_colors import race_colors
from gridsearch.render.pygame_canvas import PygameCanvas
from gridsearch.render.scene import Scene
from gridsearch.render.state_space import race_without_level
from gridsearch.render.theme import THEMES
from gridsearch.render.vector.canvas import VectorCanvas
from gridsearch.render.vector.shapes import Drawing
from gridsearch.render.view import Camera
from gridsearch.reports.bench import Bench
from gridsearch.storage import atomic_write
from gridsearch.world import AnyLevel
lazy from gridsearch.render.vector.pdf import Pdf
lazy from gridsearch.render.vector.svg import as_svg

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".pdf")
MAX_STEPS = 8  # in a filmstrip
MAX_PAGES = 300

_WIDTH, _SCALE = 3200 / 3, 1.5  # points, and pixels to a point
_MARGIN, _TITLE, _CAVEAT, _ROW_TITLE = 20, 44, 16, 148
_MAX_WIDTH = 3400
_SIDES = range(320, 8193)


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


def figure(
    results: Result | Iterable[Result],
    step: int | Sequence[int] | Literal["all"] | None = None,
    *,
    size: tuple[int, int] | None = None,
    theme: str = "light",
    numbers: bool | None = None,
    title: str | None = None,
    coordinates: bool = False,
    view: Literal["map", "tree"] | None = None,
    label: Callable[[Any], object] | None = None,
    layer: Literal["h", "true", "gap", "arrows"] | None = None,
) -> Figure:
    """One to six searches of the same grid side by side, after `step` or at the end.

    A list of steps gives a filmstrip, with a row for each search and a column for each step.
    Saved as a PDF, it has a page for each step instead. "all" lists every step.
    view: the map, or the search tree. Results of `search` have only a tree, where `label` gives a state's text.
    layer: shades the map by h, the true cost to a goal or their gap, with h's faults marked; or draws arrows to a goal.
    """
    race = _race_of(results, label)
    if view == "map" and race.results[0].level is None:
        raise InputError('The states of `search` have no places on a map. Use view="tree".')
    look = Look(size, theme, numbers, coordinates=coordinates, layer=layer, views=("map" if view is None else view,))
    if isinstance(step, str):
        if step != "all":
            raise InputError(f'step is an integer, a list of integers or "all", not {step!r}.')
        return filmstrip(race, range(race.last_step + 1), look, title)
    if isinstance(step, Iterable):
        return filmstrip(race, list(step), look, title)
    return RacePicture(race, look, title).at(race.last_step if step is None else step)


def chart(
    results: Result | Iterable[Result],
    *,
    size: tuple[int, int] | None = None,
    theme: str = "light",
    title: str | None = None,
) -> Figure:
    """A chart of the frontier's size at each step, for one to six searches of the same level."""
    return frontier_chart(_race_of(results), Look(size, theme), title)


def _race_of(results: Result | Iterable[Result], label: Callable[[Any], object] | None = None) -> Race:
    listed = [results] if isinstance(results, Result) else list(results)
    if not 1 <= len(listed) <= MAX_LANES or not all(isinstance(result, Result) for result in listed):
        raise InputError(f"A figure shows from 1 to {MAX_LANES} results.")
    level = listed[0].level
    if any(result.level != level for result in listed):
        raise InputError("The results in one figure must share their grid, endpoints and move rules.")
    if label is not None and (level is not None or not callable(label)):
        raise InputError("label is a function from a state to its text, for results of `search`.")
    if level is None:
        return race_without_level(listed, label)
    return Race.of(level, (Lane(result.strategy, result) for result in listed))


class RacePicture:
    """A race laid out once, to be drawn at any step."""

    def __init__(self, race: Race, look: Look, title: str | None = None) -> None:
        self._race, self._look, self._title, self.boards = race, look, title, look.boards_for(race)
        self._board_width, self._aspect_ratio = _board_shape(race, self.boards)
        self._footer = cards.FOOTER + (_CAVEAT if any(result.caveat for result in race.results) else 0)

    def at(self, step: int) -> Figure:
        return Figure(self._look, self._natural_size(), partial(self._draw, step=_checked(step, self._race)))

    def _draw(self, canvas: Canvas, step: int) -> None:
        race, look, theme = self._race, self._look, canvas.theme
        moment = _("step {step} of {last}", step=count(step), last=count(race.last_step))
        body, key = _draw_page(canvas, race.level, self._title, moment if step < race.last_step else _cheapest(race))
        searchers = [lane.searcher for lane in race.lanes]
        arranged = cards.arrange_lanes(canvas, body, searchers, race.level.moves, self._aspect_ratio, self._footer)
        for index, card in enumerate(arranged):
            lane, board = race.lanes[index], self.boards[index]
            canvas.fill(card.box, theme.panel, 8, theme.border)
            cards.draw_card(canvas, card, race_colors(theme, race)[index], lane, race.level, race, step)
            look.draw_board(canvas, board, card.board, Scene(race.level, lane.result, step))
            if problem := cards.problem_at(lane, step):
                cards.draw_problem(canvas, card.board, problem)
            elif lane.result is not None and lane.result.caveat:
                canvas.text(lane.result.caveat, card.footer.inset(0, 5).cut_bottom(_CAVEAT), SMALL, theme.muted)
        legend.draw_legend(canvas, key, self.boards.legend_entries())

    def _natural_size(self) -> tuple[float, float]:
        """That of the arrangement which is nearest to a slide's shape."""
        lanes, sizes = len(self._race.lanes), []
        for columns in (n for n in range(1, lanes + 1) if lanes % n == 0 or (lanes, n) == (5, 3)):
            width = max(cards.MIN_WIDTH, self._board_width + 2 * cards.MARGIN)
            page = min(max(_WIDTH, columns * (width + cards.GAP) + 2 * _MARGIN), _MAX_WIDTH)
            board = (page - 2 * _MARGIN + cards.GAP) / columns - cards.GAP - 2 * cards.MARGIN
            needed = self._board_width / self._aspect_ratio
            tallest = max(min(1.7 * needed, 640), needed) if needed else 640
            card = min(max(board / self._aspect_ratio, 48), tallest) + cards.HEADER + self._footer + cards.GAP
            sizes.append((page, math.ceil(lanes / columns) * card + _TITLE + legend.ROW + 2 * _MARGIN))
        return min(sizes, key=lambda size: abs(math.log(size[1] / size[0] / 0.72)))


def filmstrip(race: Race, steps: Sequence[int], look: Look, title: str | None = None) -> Figure:
    """Several steps side by side. Saved as a PDF, it has a page for each step instead."""
    if not 1 <= len(steps) <= MAX_PAGES:
        raise InputError(_("A PDF shows from 1 to {limit} steps, not {steps}.", limit=MAX_PAGES, steps=len(steps)))
    steps, picture = [_checked(step, race) for step in steps], RacePicture(race, look, title)
    natural_width, aspect_ratio = _board_shape(race, picture.boards)
    page = min(max(_WIDTH, len(steps) * (natural_width + cards.GAP) + 2 * _MARGIN + _ROW_TITLE), _MAX_WIDTH)
    width = (page - 2 * _MARGIN - _ROW_TITLE) / len(steps) - cards.GAP
    row_height = min(max(width / aspect_ratio, 72), max(300, natural_width / aspect_ratio)) + 3 * cards.GAP
    height = len(race.lanes) * row_height + _TITLE + 24 + legend.ROW + 2 * _MARGIN
    strip = Figure(look, (page, height), partial(_draw_filmstrip, race, steps, look, title))
    strip.pages = list(map(picture.at, steps))
    return strip


def _draw_filmstrip(race: Race, steps: list[int], look: Look, title: str | None, canvas: Canvas) -> None:
    if len(steps) > MAX_STEPS:
        raise InputError(f"A filmstrip has from 1 to {MAX_STEPS} steps. A .pdf can have more, with a page for each.")
    theme, boards = canvas.theme, look.boards_for(race)
    body, key = _draw_page(canvas, race.level, title, _cheapest(race))
    heads = body.cut_top(24).inset(cards.GAP, 0)
    heads.cut_left(_ROW_TITLE - cards.GAP)
    for head, step in zip(heads.tiles(len(steps), gap=cards.GAP), steps, strict=True):
        canvas.text(_("step {step}", step=count(step)), head, STRONG, theme.muted, "center")
    for index, (lane, row) in enumerate(zip(race.lanes, body.tiles(1, len(race.lanes), cards.GAP), strict=True)):
        canvas.fill(row, theme.panel, 8, theme.border)
        row = row.inset(cards.GAP)
        label = row.cut_left(_ROW_TITLE - cards.GAP).inset(4, 0)
        cards.draw_title(canvas, label.cut_top(22), race_colors(theme, race)[index], lane.searcher.label, "")
        for line in (lane.searcher.describe(race.level.moves), *_totals(lane)):
            if label.h > 8:
                label.cut_top(canvas.paragraph(line, label, SMALL, theme.muted))
        for box, step in zip(row.tiles(len(steps), gap=cards.GAP), steps, strict=True):
            look.draw_board(canvas, boards[index], box, Scene(race.level, lane.result, step))
    legend.draw_legend(canvas, key, boards.legend_entries())


def _board_shape(race: Race, boards: Boards) -> tuple[float, float]:
    """The width that the boards need, which is 0 if any will do, and the aspect ratio that suits them."""
    scenes = (Scene(race.level, lane.result, race.last_step) for lane in race.lanes)
    sizes = [size for board, scene in zip(boards, scenes, strict=True) if (size := board.natural_size(scene))]
    if not sizes:
        return 0, boards[0].aspect_ratio(race.level)
    width, height = np.max(sizes, axis=0)
    return width, width / height


def frontier_chart(race: Race, look: Look, title: str | None = None) -> Figure:
    def draw(canvas: Canvas) -> None:
        body, key = _draw_page(canvas, race.level, title, _("Frontier size by step"))
        charts.draw_frontier_chart(canvas, body, race, race.last_step)
        boxes = key.tiles(len(race.lanes), gap=cards.GAP)
        for lane, box, color in zip(race.lanes, boxes, race_colors(canvas.theme, race), strict=True):
            cards.draw_title(canvas, box, color, lane.searcher.label, lane.searcher.describe(race.level.moves))

    return Figure(look, (_WIDTH * 0.75, 420), draw)


def bench_chart(bench: Bench, look: Look) -> Figure:
    def draw(canvas: Canvas) -> None:
        body, key = _draw_page(canvas, bench.level, None, _("{count} queries", count=count(bench.queries)))
        charts.draw_bench_chart(canvas, body.union(key), bench.summaries, bench.level.moves)

    return Figure(look, (_WIDTH, len(bench.summaries) * charts.BAR_ROW + 56 + _TITLE + 2 * _MARGIN), draw)


def _draw_page(canvas: Canvas, level: AnyLevel, title: str | None, remark: str) -> tuple[Box, Box]:
    """Draw the background and the title. Returns the room for the body and for the legend."""
    canvas.fill(canvas.area, canvas.theme.panel if canvas.theme is THEMES["light"] else canvas.theme.background)
    body = canvas.area.inset(_MARGIN, _MARGIN - 4)
    header = body.cut_top(_TITLE - 8, 8)
    remark = " · ".join(filter(None, (level.summary, remark)))
    header.cut_right(canvas.text(remark, header, BODY, canvas.theme.muted, "right"), 24)
    canvas.text(level_text(level.name) if title is None else title, header, TITLE)
    note = missing_font_note([title or "", *level.texts])
    canvas.text(note, canvas.area.inset(_MARGIN, 1).cut_bottom(14), SMALL, canvas.theme.warning)
    return body, body.cut_bottom(legend.ROW, 5)


def _cheapest(race: Race) -> str:
    if math.isnan(race.optimum):
        return ""
    if cards.has_shortcut(race):
        return _("best on grid {cost}", cost=number(race.optimum))
    return _("no path") if race.optimum == math.inf else _("cheapest path {cost}", cost=number(race.optimum))


def _totals(lane: Lane) -> list[str]:
    if lane.result is None:
        return [lane.problem]
    cost = f"{_('Cost')} {number(lane.result.cost)}" if lane.result.found else cards.failure(lane.result)
    return [f"{_('Expanded')} {count(lane.result.expanded)}", _("failed") if lane.problem else cost]


def _checked(step: int, race: Race) -> int:
    if not hasattr(step, "__index__") or step < 0:
        raise InputError(f"A step is an integer from 0 up, not {step!r}.")
    return min(int(step), race.last_step)
