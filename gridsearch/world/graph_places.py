"""Where a graph's nodes are, in the graph's own units."""

from collections.abc import Iterable, Mapping

from gridsearch.world.graph import Area, Place
from gridsearch.world.level import GraphLevel

NEW_AREA = Area(0.0, 0.0, 160.0, 100.0)


def places_of(level: GraphLevel) -> Mapping[str, Place]:
    """The graph's own places, or else those of a tree."""
    return level.graph.places or _stretched(_as_a_tree(level), NEW_AREA)


def area_of(level: GraphLevel, places: Mapping[str, Place]) -> Area:
    """The area that a board shows. It holds every node."""
    area = level.graph.area
    return area_around([*places.values(), area[:2], area[2:]] if area else places.values())


def area_around(places: Iterable[Place]) -> Area:
    """Places that are all in one row or one column lie along its middle."""
    xs, ys = zip(*places, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    spare = max(width, height, 1) / 2
    across, down = 0 if width else spare, 0 if height else spare
    return Area(min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down)


def _stretched(places: Mapping[str, Place], area: Area) -> dict[str, Place]:
    left, top, right, bottom = area_around(places.values())
    across, down = (area.right - area.left) / (right - left), (area.bottom - area.top) / (bottom - top)
    return {
        name: (round(area.left + (x - left) * across, 3), round(area.top + (y - top) * down, 3))
        for name, (x, y) in places.items()
    }


def _as_a_tree(level: GraphLevel) -> dict[str, Place]:
    """A row for each depth from the start, with every parent above the middle of its children."""
    successors = level.graph.successors
    depth: dict[str, int] = {}
    across: dict[str, float] = {}
    leaves = 0
    for root in (level.start, *level.graph.nodes):
        if root in depth:
            continue
        depth[root], order, children = 0, [root], {}
        for node in order:  # breadth first, to choose each node's parent
            children[node] = list(dict.fromkeys(child for child, _cost in successors[node] if child not in depth))
            depth |= dict.fromkeys(children[node], depth[node] + 1)
            order += children[node]
        stack = [root]
        while stack:  # depth first, to put the leaves in order
            node = stack.pop()
            stack += reversed(children[node])
            if not children[node]:
                across[node], leaves = leaves, leaves + 1
        for node in reversed(order):
            if children[node]:
                across[node] = (across[children[node][0]] + across[children[node][-1]]) / 2
    # Lectures draw trees downwards, but a long thin one fits a screen better on its side.
    upright = max(depth.values()) <= leaves
    return {node: (across[node], depth[node]) if upright else (depth[node], across[node]) for node in depth}
