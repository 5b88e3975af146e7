"""A tidy drawing of a tree, after Reingold and Tilford.

Each parent is centred over its children, and each subtree is as close to the one before as their outlines allow.
"""

from itertools import chain
from operator import sub
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridsearch.engine.loops import NO_NODE

type Array = NDArray[Any]


class Places(NamedTuple):
    """Arrays by node."""

    x: Array
    depths: Array
    preorder: Array
    sizes: Array
    """How many nodes its subtree has."""


class _Contour:
    """The left and right edges of a subtree at each depth, deepest first. Moving it changes only the two shifts."""

    __slots__ = ("left", "left_shift", "right", "right_shift")

    def __init__(self) -> None:
        self.left: list[float] = []
        self.right: list[float] = []
        self.left_shift = self.right_shift = 0.0

    def add_root(self, x: float, width: float) -> None:
        """Put a node on top, and measure from its middle from now on."""
        self.left_shift -= x
        self.right_shift -= x
        self.left.append(-width / 2 - self.left_shift)
        self.right.append(width / 2 - self.right_shift)

    def join(self, other: _Contour) -> float:
        """Take in the subtree to the right, and return its place. Only the depths that both have cost any time."""
        overlap: float = max(map(sub, reversed(self.right), reversed(other.left), strict=False))
        place = overlap + self.right_shift - other.left_shift
        if len(other.left) > len(self.left):
            change = self.left_shift - other.left_shift - place
            other.left[-len(self.left) :] = [edge + change for edge in self.left]
            self.left, self.left_shift = other.left, other.left_shift + place
        change = other.right_shift + place - self.right_shift
        if len(other.right) < len(self.right):
            self.right[-len(other.right) :] = [edge + change for edge in other.right]
        else:
            self.right, self.right_shift = other.right, other.right_shift + place
        return place


def lay_out(parents: Array, ranks: Array, widths: Array) -> Places:
    """A parent comes before its children in the arrays. Siblings, and roots, go from left to right by rank."""
    count = len(parents)
    above = np.where(parents == NO_NODE, count, parents)  # one more node, which is not drawn, holds the roots
    by_parent = np.lexsort((ranks, above))
    # Python indexes a memoryview faster than an array.
    children, firsts = by_parent.data, above[by_parent].searchsorted(np.arange(count + 2)).data
    width_of, parent_of = np.append(widths, 0.0).data, above.data
    x, depths, preorder, sizes = (np.zeros(count + 1, kind).data for kind in (float, int, int, int))

    contours: dict[int, _Contour] = {}
    for node in chain(reversed(range(count)), [count]):
        family, size, place = children[firsts[node] : firsts[node + 1]], 1, 0.0
        contour = contours.pop(family[0]) if family else _Contour()
        for child in family[1:]:
            place = x[child] = contour.join(contours.pop(child))  # type: ignore[call-overload]
        for child in family:
            x[child] -= place / 2  # type: ignore[call-overload]
            preorder[child] = size
            size += sizes[child]
        contour.add_root(place / 2, width_of[node])
        contours[node], sizes[node] = contour, size

    depths[count] = preorder[count] = -1
    for node, parent in enumerate(parent_of):
        x[node] += x[parent]
        preorder[node] += preorder[parent]
        depths[node] = depths[parent] + 1
    return Places(*(np.asarray(column)[:count] for column in (x, depths, preorder, sizes)))


def lay_out_evenly(parents: Array, ranks: Array, widths: Array) -> Places:
    """`lay_out` pushes a small subtree to the left of its gap. The mean with the mirror image puts it in the middle."""
    places = lay_out(parents, ranks, widths)
    return places._replace(x=(places.x - lay_out(parents, -ranks, widths).x) / 2)
