"""Tiled's files are XML or JSON. Both are read into the shape that the JSON has."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from gridsearch.errors import InputError
from gridsearch.formats.source import read_text

type Properties = dict[str, str]
"""Names and values, both in lower case."""

_LISTS = {
    "layer": "layers",
    "objectgroup": "layers",
    "group": "layers",
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "chunk": "chunks",
}


def parse_tree(text: str) -> Any:
    text = text.strip()
    return _as_json(ElementTree.fromstring(text)) if text.startswith("<") else json.loads(text)


def read_tree(folder: Path, name: str) -> Any:
    """A tileset or a template that a map names."""
    try:
        return parse_tree(read_text(folder / name))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def properties_of(entry: Any) -> Properties:
    listed = entry.get("properties", ())
    pairs = listed.items() if isinstance(listed, dict) else ((each["name"], each.get("value")) for each in listed)
    return {str(name).lower(): str(value).lower() for name, value in pairs}


def class_of(entry: Any) -> str:
    """Tiled 1.9 calls it the class, and other versions call it the type."""
    return str(entry.get("class") or entry.get("type") or "")


def _as_json(element: ElementTree.Element) -> dict[str, Any]:
    """An XML element in the shape that Tiled's JSON has."""
    tree: dict[str, Any] = dict(element.attrib)
    if element.tag in ("data", "chunk"):
        tree["data"] = [tile.get("gid", 0) for tile in element.findall("tile")] or element.text
    for child in element:
        if child.tag == "properties":
            tree["properties"] = [{"value": entry.text, **entry.attrib} for entry in child]
        elif child.tag == "data":
            tree |= _as_json(child)
        elif child.tag in ("polygon", "polyline"):
            tree[child.tag] = [
                dict(zip("xy", point.split(","), strict=True)) for point in child.attrib["points"].split()
            ]
        elif child.tag in ("ellipse", "point", "text"):
            tree[child.tag] = True
        elif child.tag == "image":
            tree |= {"image": child.get("source"), "transparentcolor": child.get("trans")}
        elif element.tag == "template" or (element.tag, child.tag) == ("tile", "objectgroup"):
            tree[child.tag] = _as_json(child)
        elif child.tag in _LISTS and not (child.tag == "tile" and "data" in tree):
            tree.setdefault(_LISTS[child.tag], []).append(_as_json(child))
    return tree
