"""Drawings as the pages of a PDF. Text stays text, and the fonts are embedded."""

import logging
from collections.abc import Iterable
from contextlib import nullcontext
from datetime import UTC, datetime
from functools import cache
from itertools import groupby
from pathlib import Path

from fpdf import FPDF
from fpdf.drawing_primitives import DeviceRGB
from fpdf.enums import StrokeCapStyle, StrokeJoinStyle

from gridsearch.render import fonts
from gridsearch.render.text_runs import Run
from gridsearch.render.theme import Color
from gridsearch.render.vector.shapes import Bitmap, Circle, Clipped, Drawing, Paint, Polyline, Rectangle, Shape, Text

_WEB_PIXEL = 0.75  # in printer's points; with it, a PDF is as large as the same SVG
_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same input gives the same bytes

# They log every table of a font that they drop, and every missing letter, which `fonts.missing_font_note` reports.
for _name in ("fontTools.subset", "fpdf.output"):
    logging.getLogger(_name).setLevel(logging.ERROR)


class Pdf:
    def __init__(self, pixel: float = _WEB_PIXEL, title: str = "") -> None:
        """`pixel` is the size of a drawing's pixel on paper, in printer's points."""
        self._pdf = FPDF(unit=pixel)
        self._pdf.set_auto_page_break(False)
        self._pdf.alias_nb_pages("")  # or a name with {nb} in it would show the number of pages
        self._pdf.c_margin = 0
        self._pdf.set_creation_date(_FIXED_DATE)
        self._pdf.set_creator("gridsearch")
        if title:
            self._pdf.set_title(fonts.printable_line(title))
        self._font_names: dict[Path, str] = {}
        self._widths: dict[Run, float] = {}
        """In type of size 1."""

    def add_page(self, drawing: Drawing, bookmark: str = "") -> None:
        self._pdf.add_page(format=drawing.size)
        if bookmark:
            self._pdf.start_section(fonts.printable_line(bookmark))
        with self._pdf.local_context(stroke_cap_style=StrokeCapStyle.ROUND, stroke_join_style=StrokeJoinStyle.ROUND):
            self._draw_all(drawing.shapes)

    def as_bytes(self) -> bytes:
        return bytes(self._pdf.output())

    def _draw_all(self, shapes: Iterable[Shape]) -> None:
        """Setting the opacity is slow, so shapes that follow each other share it."""
        for opacity, alike in groupby(shapes, _opacity):
            with (
                self._pdf.local_context(fill_opacity=opacity, stroke_opacity=opacity) if opacity < 1 else nullcontext()
            ):
                for shape in alike:
                    self._draw(shape)

    def _draw(self, shape: Shape) -> None:
        pdf = self._pdf
        match shape:
            case Rectangle(box, radius, paint):
                pdf.rect(box.x, box.y, box.w, box.h, self._use(paint), round_corners=radius > 0, corner_radius=radius)
            case Circle((x, y), radius, paint):
                pdf.circle(x, y, radius, self._use(paint))
            case Polyline(points, paint):
                pdf.polyline(points, polygon=bool(paint.fill), style=self._use(paint))
            case Text():
                self._write(shape)
            case Bitmap(box, image):
                pdf.image(image, box.x, box.y, box.w, box.h)
            case Clipped(box, shapes):
                # The context makes fpdf forget the colours and the font that the end of the clip undoes.
                with pdf.local_context(), pdf.rect_clip(box.x, box.y, box.w, box.h):
                    self._draw_all(shapes)

    def _use(self, paint: Paint) -> str:
        """Returns fpdf's name for the style: F to fill, and D to draw the stroke."""
        if paint.fill:
            self._pdf.set_fill_color(_device_color(paint.fill))
        if paint.stroke:
            self._pdf.set_draw_color(_device_color(paint.stroke))
            self._pdf.set_line_width(paint.width)
        return ("D" if paint.stroke else "") + ("F" if paint.fill else "")

    def _write(self, text: Text) -> None:
        pdf, runs = self._pdf, fonts.runs(text.text, text.face)
        widths = [self._width(run, text) for run in runs]
        left, squeeze = text.left, min((text.width + 1) / (sum(widths) or 1), 1)
        if pdf.font_stretching != 100 * squeeze:
            pdf.set_stretching(100 * squeeze)
        pdf.set_fill_color(_device_color(text.color))
        pdf.set_text_color(_device_color(text.color))
        for run, width in zip(runs, widths, strict=True):
            self._use_font(run, text)
            if pdf.text_shaping:  # only a cell is shaped; its baseline is 0.3 of the type's size below its middle
                pdf.set_xy(left, text.baseline - 0.8 * text.size)
                pdf.cell(h=text.size, text=run.text)
            else:
                pdf.text(left, text.baseline, run.text)
            left += width * squeeze

    def _width(self, run: Run, text: Text) -> float:
        if run not in self._widths:
            self._use_font(run, text)
            self._pdf.set_stretching(100)
            self._widths[run] = self._pdf.get_string_width(run.text) / text.size
        return self._widths[run] * text.size

    def _use_font(self, run: Run, text: Text) -> None:
        pdf = self._pdf
        if run.file not in self._font_names:
            self._font_names[run.file] = f"font{len(self._font_names)}"
            pdf.add_font(self._font_names[run.file], fname=run.file)
        name, size = self._font_names[run.file], text.size * pdf.k
        if (pdf.font_family, pdf.font_size_pt) != (name, size):
            pdf.set_font(name, size=size)
        needs_shaping = run.right_to_left or run.file != fonts.file_of(text.face)
        if needs_shaping or pdf.text_shaping:
            pdf.set_text_shaping(needs_shaping, direction="rtl" if run.right_to_left else "ltr")


def _opacity(shape: Shape) -> float:
    return shape.paint.opacity if isinstance(shape, Rectangle | Circle | Polyline) else 1


@cache
def _device_color(color: Color) -> DeviceRGB:
    red, green, blue = color
    return DeviceRGB(red / 255, green / 255, blue / 255)
