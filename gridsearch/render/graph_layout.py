"""Where a graph's nodes go."""

import numpy as np
from numpy.typing import NDArray

from gridsearch.world import GraphLevel


def layout(level: GraphLevel) -> NDArray[np.float64]:
    """x and y from 0 to 1 for each node, in the graph's order."""
    places = level.graph.places or _as_a_tree(level)
    points = np.array([places[node] for node in level.graph.nodes], float)
    extent = np.ptp(points, axis=0)
    return np.where(extent > 0, (points - points.min(axis=0)) / np.where(extent > 0, extent, 1), 0.5)


def _as_a_tree(level: GraphLevel) -> dict[str, tuple[float, float]]:
    """A row for each depth from the start, with every parent above the middle of its children."""
    successors = level.graph.successors
    depth: dict[str, int] = {}
    across: dict[str, float] = {}
    leaves = 0
    for root in (level.start, *level.graph.nodes):
        if root in depth:
            continue
        depth[root], order, children = 0, [root], {}
        for node in order:
            children[node] = list(dict.fromkeys(child for child, _cost in successors[node] if child not in depth))
            depth |= dict.fromkeys(children[node], depth[node] + 1)
            order += children[node]
        stack = [root]
        while stack:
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
