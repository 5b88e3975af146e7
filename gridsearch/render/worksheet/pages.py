"""A few pages that belong together, such as one student's. They are filled from the top down."""

from dataclasses import replace
from typing import Literal

from gridsearch.i18n import _
from gridsearch.render.box import Box
from gridsearch.render.fonts import BOLD, REGULAR, Style
from gridsearch.render.theme import LIGHT, rgb
from gridsearch.render.vector.canvas import VectorCanvas
from gridsearch.render.vector.shapes import Drawing

type Paper = Literal["a4", "letter"]

SCALE = 2  # pixels to a printer's point
TEXT, STRONG, NOTE = Style(REGULAR, 9), Style(BOLD, 9), Style(REGULAR, 8)
HEADING, TITLE = Style(BOLD, 12), Style(BOLD, 15)

WHITE, RULE, SHADE = rgb(0xFFFFFF), rgb(0x8C8C8C), rgb(0xEFEFEF)
# Black on white, so that it survives a photocopier. Costs are written in the cells, which need no colours.
_THEME = replace(
    LIGHT,
    text=rgb(0),
    muted=rgb(0x3A3A3A),
    wall=rgb(0x444444),
    terrain=dict.fromkeys(LIGHT.terrain, WHITE),
    max_cost=WHITE,
)
_SIZES = {"a4": (595, 842), "letter": (612, 792)}
_MARGIN, _TOP, _BOTTOM = 40, 32, 40


class Pages:
    canvas: VectorCanvas
    room: Box
    """What is left of the current page."""

    def __init__(self, paper: Paper, title: str, name: str, is_key: bool) -> None:
        self.paper, self._title, self.name, self.is_key = paper, title, name, is_key
        self._canvases: list[VectorCanvas] = []
        self._heading = ""

    @property
    def count(self) -> int:
        return len(self._canvases)

    def new_page(self) -> None:
        width, height = _SIZES[self.paper]
        self.canvas = canvas = VectorCanvas((width * SCALE, height * SCALE), _THEME, SCALE)
        self._canvases.append(canvas)
        self.room = Box(_MARGIN, _TOP, width - 2 * _MARGIN, height - _TOP - _BOTTOM)
        header = self.room.cut_top(22, 2)
        header.cut_right(canvas.text(self.name, header.copy().cut_right(200), HEADING, align="right"), 12)
        if self.is_key:
            label = _("Answer key").upper()
            badge = header.cut_left(canvas.width(label, STRONG) + 14, 8).inset(0, 3)
            canvas.fill(badge, _THEME.text, 3)
            canvas.text(label, badge, STRONG, WHITE, "center")
        canvas.text(self._title, header, TITLE)
        if self.is_key:
            self.rule(self.room.cut_top(2, 6))
        else:
            row = self.room.cut_top(22, 8)
            self.blank(row.cut_right(130, 12), _("Date"))
            self.blank(row, _("Name"))

    def heading(self, text: str) -> None:
        self._heading = text
        self.canvas.text(text, self.room.cut_top(18, 2), HEADING)

    def make_room(self, height: float) -> None:
        """If that takes a new page, it repeats the last heading."""
        if self.room.h < height:
            self.new_page()
            if self._heading:
                text = _("{heading} (continued)", heading=self._heading)
                self.canvas.text(text, self.room.cut_top(14, 2), STRONG)

    def rule(self, box: Box) -> None:
        """A line along the bottom of a box."""
        self.canvas.line([box.bottomleft, box.bottomright], RULE, 0.5)

    def frame(self, box: Box) -> None:
        self.canvas.line([box.topleft, box.topright, box.bottomright, box.bottomleft, box.topleft], RULE, 0.5)

    def blank(self, box: Box, label: str, answer: str = "") -> None:
        """A label, and a line to write on."""
        box = box.copy().cut_bottom(13)
        box.cut_left(self.canvas.text(label, box, STRONG), 6)
        self.canvas.text(answer, box.inset(4, 0), TEXT)
        self.rule(box)

    def finish(self) -> list[Drawing]:
        for number, canvas in enumerate(self._canvases, 1):
            footer = canvas.area.inset(_MARGIN, _BOTTOM - 18).cut_bottom(12)
            text = _("page {number} of {count}", number=number, count=self.count)
            canvas.text(f"{self.name} · {text}", footer, NOTE, _THEME.muted, "right")
        return [canvas.drawing for canvas in self._canvases]
