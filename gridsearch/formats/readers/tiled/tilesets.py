"""A Tiled map's tilesets and templates, which may be in files of their own."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from gridsearch.formats.readers.tiled.tree import Properties, class_of, properties_of, read_tree

ID_BITS = 0x0FFFFFFF  # the rest say how a tile is flipped
FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
_ROOM_FOR_A_TILESET = 1 << 20


class Tile(NamedTuple):
    properties: Properties = {}  # noqa: RUF012  a named tuple's default, which nothing changes
    kind: str = ""
    """Its class."""
    collision_shapes: tuple[Any, ...] = ()
    image: str = ""
    """Its own picture, in a tileset that is a collection of them."""


class Tileset(NamedTuple):
    first_gid: int
    tree: Any
    folder: Path
    source: Path | None


class Tilesets:
    def __init__(self, listed: Any, folder: Path) -> None:
        self.tiles: dict[int, Tile] = {}
        """Those that their tileset says something about."""
        self.files: list[Path] = []
        self.missing: list[str] = []
        """The tilesets and templates that the map names, and that are not there."""
        self._folder = folder
        self._tilesets: list[Tileset] = []
        self._templates: dict[str, Any] = {}
        for entry in listed:
            self._add(entry, int(entry["firstgid"]), folder)

    def of(self, gid: int) -> Tileset | None:
        earlier = [tileset for tileset in self._tilesets if tileset.first_gid <= gid]
        return max(earlier, key=lambda tileset: tileset.first_gid, default=None)

    def template(self, name: str) -> Any:
        """The object in a template, with its tile's id as this map counts them."""
        if name not in self._templates:
            tree, path = self._read(self._folder, name) or {"object": {}}, self._folder / name
            self._templates[name] = entry = tree["object"]
            if "gid" in entry and "tileset" in tree:
                source = _normal(path.parent / tree["tileset"]["source"])
                tileset = next((each for each in self._tilesets if each.source == source), None)
                unused = max((each.first_gid for each in self._tilesets), default=0) + _ROOM_FOR_A_TILESET
                tileset = tileset or self._add(tree["tileset"], unused, path.parent)
                entry["gid"] = int(entry["gid"]) - int(tree["tileset"]["firstgid"]) + tileset.first_gid
        return self._templates[name]

    def _read(self, folder: Path, name: str) -> Any:
        """A file that is missing says nothing."""
        if not (folder / name).exists():
            self.missing.append(name)
            return {}
        self.files.append(_normal(folder / name))
        return read_tree(folder, name)

    def _add(self, entry: Any, first_gid: int, folder: Path) -> Tileset:
        tileset = Tileset(first_gid, entry, folder, None)
        if "source" in entry:
            source = _normal(folder / entry["source"])
            tileset = Tileset(first_gid, self._read(folder, entry["source"]), source.parent, source)
        self._tilesets.append(tileset)

        listed = tileset.tree.get("tiles", [])
        by_id = {tile["id"]: tile for tile in listed} if isinstance(listed, list) else dict(listed)
        for number, properties in tileset.tree.get("tileproperties", {}).items():  # before Tiled 1.2
            by_id[number] = {**by_id.get(number, {}), "properties": properties}
        for number, tile in by_id.items():
            objects = (tile.get("objectgroup") or {}).get("objects", ())
            shapes = tuple(each for each in objects if each.get("width") or each.get("polygon") or each.get("polyline"))
            image = str(tile.get("image") or "")
            self.tiles[(first_gid + int(number)) & ID_BITS] = Tile(properties_of(tile), class_of(tile), shapes, image)
        return tileset


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path))
