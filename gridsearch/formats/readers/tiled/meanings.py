"""Tiled has no field for walls, costs or endpoints. These are the names and properties that people use for them."""

import math
import re

from gridsearch.errors import InputError
from gridsearch.formats.options import WALL, Meaning
from gridsearch.formats.readers.tiled.document import Layer
from gridsearch.formats.readers.tiled.objects import Shape, words_of
from gridsearch.formats.readers.tiled.tilesets import Tile
from gridsearch.formats.readers.tiled.tree import Properties
from gridsearch.i18n import _

_SOLID = ("collides", "collide", "collision", "collidable", "solid", "blocked", "wall")
_WALKABLE = ("walkable", "passable")
_WALL_NAMES = {"wall", "walls", "collision", "collisions", "collider", "colliders", "obstacle", "obstacles", "solid"}
_LIKE_WALLS = re.compile(r"wall|coll?i[sd]|obst[aá]c|block|solid|barrier|bound|impass|unwalk|pared|muro|\bmurs?\b")
_SCENERY = re.compile(r"back|floor|grass|path|road|deco|detail|shadow|above|over|fore|front|roof|sky|item|coin|enem")
_STARTS, _GOALS = {"start", "spawn", "player"}, {"goal", "goals", "end", "exit", "finish", "target"}


def of_layer(layer: Layer) -> Meaning | None:
    if (cost := _cost(layer.properties)) is not None:
        return cost
    if any(map(_is_a_wall_name, layer.names)) and not says_open(layer.properties):
        return WALL
    # A layer of objects named Player or Spawn may hold anything. Its objects speak for themselves if they have names.
    return _plain_role(layer.names[0]) if not any(shape.name for shape in layer.shapes) else None


def could_be_walls(layer: Layer) -> bool:
    """Whether its name only hints at walls, as "Inner walls" and "blocks" do."""
    return bool(_LIKE_WALLS.search(layer.symbol.lower())) and not (is_scenery(layer) or says_open(layer.properties))


def is_scenery(layer: Layer) -> bool:
    """Whether its name says that it lies under or over those who walk."""
    return bool(_SCENERY.search(layer.symbol.lower()))


def of_tile(tile: Tile) -> Meaning | None:
    if (cost := _cost(tile.properties)) is not None:
        return cost
    if role := _plain_role(tile.kind):
        return role
    return WALL if (tile.collision_shapes or _is_a_wall_name(tile.kind)) and not says_open(tile.properties) else None


def of_object(shape: Shape) -> Meaning | None:
    if role := _plain_role(f"{shape.name} {shape.kind}"):
        return role
    if (cost := _cost(shape.properties)) is not None:
        return cost
    return WALL if _is_a_wall_name(shape.kind) and not says_open(shape.properties) else None


def role_of(shape: Shape) -> Meaning | None:
    """What its name says, if it has other words too. A wall may be called "East end"."""
    words = words_of(f"{shape.name} {shape.kind}")
    return "goal" if words & _GOALS else "start" if words & _STARTS else None


def says_open(properties: Properties) -> bool:
    return _has(properties, _SOLID, False) or _has(properties, _WALKABLE, True)


def _plain_role(label: str) -> Meaning | None:
    words = words_of(label) - {"point", "position"}
    if not words or not words <= _STARTS | _GOALS:
        return None
    return "goal" if words & _GOALS else "start"


def _is_a_wall_name(name: str) -> bool:
    words = words_of(name) - {"layer", "tiles", "objects"}
    return bool(words) and words <= _WALL_NAMES


def _has(properties: Properties, keys: tuple[str, ...], value: bool) -> bool:
    return any(properties.get(key) in (("true", "1") if value else ("false", "0")) for key in keys)


def _cost(properties: Properties) -> float | None:
    """0 for a wall, or None if the properties do not say."""
    if _has(properties, _SOLID, True) or _has(properties, _WALKABLE, False):
        return WALL
    if "cost" not in properties:
        return None
    try:
        cost = float(properties["cost"])
    except ValueError:
        raise InputError(_("`{key}` must be {kind}.", key="cost", kind=_("a number"))) from None
    return cost if 0 < cost < math.inf else WALL
