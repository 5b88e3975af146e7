"""A drawing as SVG. Text stays text, and the file carries the letters of our fonts that it uses."""

import base64
import io
import zlib
from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, tostring

from fontTools import subset
from fontTools.ttLib import TTFont

from gridsearch.render import fonts
from gridsearch.render.box import Box
from gridsearch.render.theme import Color
from gridsearch.render.vector import EXACT_FONT_SIZE
from gridsearch.render.vector.shapes import Bitmap, Circle, Clipped, Drawing, Paint, Polyline, Rectangle, Shape, Text

# Each face's family and weight, and the families for a viewer that ignores the fonts in the file.
_FAMILIES = {
    fonts.REGULAR: ("Inter", "400", "Helvetica, Arial, sans-serif"),
    fonts.BOLD: ("Inter", "600", "Helvetica, Arial, sans-serif"),
    fonts.MONO: ("'JetBrains Mono'", "500", "Menlo, Consolas, monospace"),
}


def as_svg(drawing: Drawing) -> str:
    width, height = map(str, drawing.size)
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", width=width, height=height)
    root.attrib |= {
        "viewBox": f"0 0 {width} {height}",
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
    }
    writer = _Writer(SubElement(root, "defs"))
    writer.add_shapes(root, drawing.shapes)
    writer.embed_fonts()
    return tostring(root, "unicode") + "\n"


class _Writer:
    def __init__(self, definitions: Element) -> None:
        self._definitions = definitions
        self._characters: defaultdict[str, set[str]] = defaultdict(set)
        self._clip_names: set[str] = set()

    def add_shapes(self, parent: Element, shapes: list[Shape]) -> None:
        for shape in shapes:
            element = self._element(shape)
            element.tail = "\n"
            parent.append(element)

    def embed_fonts(self) -> None:
        rules = [_font_rule(face, characters) for face, characters in self._characters.items()]
        SubElement(self._definitions, "style").text = "\n".join(rules)

    def _element(self, shape: Shape) -> Element:
        match shape:
            case Rectangle(box, radius, paint):
                return Element("rect", _place(box) | (_lengths(rx=radius) if radius else {}) | _painted(paint))
            case Circle((x, y), radius, paint):
                return Element("circle", _lengths(cx=x, cy=y, r=radius) | _painted(paint))
            case Polyline(points, paint):
                listed = " ".join(f"{_length(x)},{_length(y)}" for x, y in points)
                return Element("polygon" if paint.fill else "polyline", {"points": listed} | _painted(paint))
            case Text():
                return self._text(shape)
            case Bitmap(box, image):
                image.save(file := io.BytesIO(), "PNG")
                source = {"xlink:href": _data_address("image/png", file), "preserveAspectRatio": "none"}
                return Element("image", _place(box) | source)
            case Clipped(box, shapes):
                group = Element("g", {"clip-path": f"url(#{self._clip_name(box)})"})
                self.add_shapes(group, shapes)
                return group

    def _text(self, text: Text) -> Element:
        uses_system_font = any(run.file != fonts.file_of(text.face) for run in fonts.runs(text.text, text.face))
        if uses_system_font:
            text = text._replace(face=fonts.REGULAR)  # the system's fonts were measured in their regular weight
        self._characters[text.face].update(text.text)
        family, weight, substitutes = _FAMILIES[text.face]
        element = Element("text", _lengths(x=text.left, y=text.baseline), fill=_hex(text.color))
        element.attrib |= {"font-family": f"{family}, {substitutes}", "font-weight": weight}
        element.attrib |= {"font-size": _length(text.size), "xml:space": "preserve"}
        exact_width = fonts.width(text.text, text.face, EXACT_FONT_SIZE) * text.size / EXACT_FONT_SIZE
        if uses_system_font or exact_width > text.width + 1:  # the viewer's system may have a wider font
            element.attrib |= {"textLength": _length(text.width), "lengthAdjust": "spacingAndGlyphs"}
        element.text = text.text
        return element

    def _clip_name(self, box: Box) -> str:
        """It is made from the box, so figures that share a web page cannot take each other's clips."""
        name = f"clip-{zlib.crc32(repr(_place(box)).encode()):08x}"
        if name not in self._clip_names:
            self._clip_names.add(name)
            SubElement(SubElement(self._definitions, "clipPath", id=name), "rect", _place(box))
        return name


def _font_rule(face: str, characters: set[str]) -> str:
    font = TTFont(fonts.file_of(face), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "mark"], hinting=False))
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    family, weight, _substitutes = _FAMILIES[face]
    return f"@font-face {{font-family: {family}; font-weight: {weight}; src: url({_data_address('font/woff', file)})}}"


def _data_address(media_type: str, file: io.BytesIO) -> str:
    return f"data:{media_type};base64,{base64.b64encode(file.getvalue()).decode()}"


def _painted(paint: Paint) -> dict[str, str]:
    attributes = {"fill": _hex(paint.fill) if paint.fill else "none"}
    if paint.stroke:
        attributes |= {"stroke": _hex(paint.stroke), "stroke-width": _length(paint.width)}
    if paint.opacity < 1:
        attributes["stroke-opacity" if paint.stroke else "fill-opacity"] = _length(paint.opacity)
    return attributes


def _place(box: Box) -> dict[str, str]:
    return _lengths(x=box.x, y=box.y, width=box.w, height=box.h)


def _lengths(**values: float) -> dict[str, str]:
    return {name: _length(value) for name, value in values.items()}


def _length(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _hex(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color)
