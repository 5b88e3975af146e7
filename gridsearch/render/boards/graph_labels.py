"""Finding a place on each edge for its cost, where it covers no node and no other cost."""

from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import Literal

import numpy as np

from gridsearch.render.boards.graph_curves import Curve, visible_parts
from gridsearch.render.box import Box, Point

type IfCrowded = Literal["give up", "overlap", "leave out"]

_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)
_MAX_EDGES_AVOIDED = 60


def place_labels(
    curves: Mapping[int, Curve],
    sizes: Mapping[int, tuple[float, float]],
    nodes: list[Box],
    board: tuple[int, int],
    if_crowded: IfCrowded,
) -> dict[int, Box] | None:
    """The labels' boxes. `if_crowded` says what to do with one that has no clear place; to give up returns None."""
    edges = sorted(curves, key=lambda edge: abs(curves[edge].end - curves[edge].begin))  # short ones have less choice
    ends = np.array([(curves[edge].begin, curves[edge].end) for edge in edges], complex).view(float).reshape(-1, 2, 2)
    enters, leaves = visible_parts(ends[:, 0], ends[:, 1], board)
    lines = {edge: list(pairwise(curves[edge].points())) for edge in edges} if len(edges) <= _MAX_EDGES_AVOIDED else {}
    taken, labels, area = list(nodes), {}, Box(0, 0, *board)
    for edge, first, last in zip(edges, enters.tolist(), leaves.tolist(), strict=True):
        if first >= last:
            continue
        candidates = _candidates(curves[edge], first, last, sizes[edge], with_sides=if_crowded != "leave out")
        others = [line for other, pieces in lines.items() if other != edge for line in pieces]
        label = _best((box for box in candidates if box.collidelist(taken) < 0 and area.contains(box)), others)
        if label is None:
            if if_crowded == "give up":
                return None
            if if_crowded == "leave out":
                continue
            candidates = _candidates(curves[edge], first, last, sizes[edge], with_sides=False)
            label = min(candidates, key=lambda box: _covered(box, taken))
        labels[edge] = label
        taken.append(label.inflate(3, 1))
    return labels


def _candidates(curve: Curve, first: float, last: float, size: tuple[float, float], with_sides: bool) -> Iterator[Box]:
    """On the visible part of the edge, from its middle outwards; and then beside it."""
    spots = [first + (last - first) * share for share in _ALONG]
    for t in spots:
        point = curve.at(t)
        yield Box.around((point.real, point.imag), *size)
    for distance in (0.5, 1, 1.5, 2) if with_sides else ():
        for t in spots[:5]:
            middle, normal = curve.at(t), 1j * curve.direction(t)
            aside = normal * distance * (abs(normal.real) * size[0] + abs(normal.imag) * size[1] + 2) / 2
            for point in (middle - aside, middle + aside):
                yield Box.around((point.real, point.imag), *size)


def _best(boxes: Iterator[Box], lines: list[tuple[Point, Point]]) -> Box | None:
    """The first that no other edge crosses, since it could be read as that edge's cost; or else the first."""
    first = None
    for box in islice(boxes, len(_ALONG)):
        if not any(map(box.inflate(2, 2).clipline, lines)):
            return box
        first = first or box
    return first


def _covered(box: Box, taken: list[Box]) -> float:
    overlaps = (box.clip(taken[index]) for index in box.collidelistall(taken))
    return sum(overlap.w * overlap.h for overlap in overlaps)
