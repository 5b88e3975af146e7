"""The visible part of a grid, at no more cells than there are pixels."""

import math
from functools import cached_property
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from gridsearch.render import marks, palette
from gridsearch.render.theme import Theme
from gridsearch.render.view import View
from gridsearch.world import Level

_DETAIL_FROM = 9  # pixels to a cell


class Ground:
    """Every lane shows the same one, and it stays until the map or the camera changes."""

    def __init__(self, level: Level, view: View, theme: Theme) -> None:
        self.grid, self.terrain, self.view, self.theme = level.grid, level.terrain, view, theme
        self.stride = math.ceil(1 / view.scale)
        # Starting on a multiple of the stride keeps the samples still while the map is panned.
        rows, columns = (slice(part.start - part.start % self.stride, part.stop) for part in view.visible)
        self.area, self.first = (rows, columns), (columns.start, rows.start)
        left, top = map(round, view.corner(self.first))
        right, bottom = map(round, view.corner((columns.stop, rows.stop)))
        self.rect = pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))

        one, other = self._samples(level.grid.costs)
        partly_open = (one == 0) != (other == 0)
        self.kinds = np.where(partly_open, np.uint8(palette.PART_WALL), palette.ground_of(level, one))
        self.unseen = self.kinds * np.uint8(palette.STATES)

    def shows(self, level: Level, view: View, theme: Theme) -> bool:
        return self.grid is level.grid and (self.terrain, self.view, self.theme) == (level.terrain, view, theme)

    def earliest(self, steps: NDArray[np.int32]) -> NDArray[np.int32]:
        """For each sample, the first step among its cells."""
        earliest: NDArray[np.int32] = np.minimum(*self._samples(steps))
        return earliest

    @cached_property
    def present(self) -> list[int]:
        """The kinds of ground that show."""
        return np.flatnonzero(np.bincount(self.kinds.ravel())).tolist()

    @cached_property
    def detail(self) -> pygame.Surface | None:
        """Grid lines and terrain textures, where cells are large enough."""
        size = int(self.view.scale)
        if size < _DETAIL_FROM:
            return None
        layer = pygame.Surface(self.rect.size, pygame.SRCALPHA)
        for kind in self.present:
            if sprite := marks.texture(kind, size, self.theme):
                layer.fblits([(sprite, spot) for spot in (np.argwhere(self.kinds == kind)[:, ::-1] * size).tolist()])
        line = (*self.theme.wall, 56 if sum(self.theme.wall) < 60 else 26)
        for x in range(size, self.rect.w, size):
            layer.fill(line, (x, 0, 1, self.rect.h))
        for y in range(size, self.rect.h, size):
            layer.fill(line, (0, y, self.rect.w, 1))
        return layer

    def _samples(self, cells: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Two cells of each block, a diagonal apart. One alone could fall on nothing but a maze's walls."""
        one = cells[self.area][:: self.stride, :: self.stride]
        if self.stride == 1:
            return one, one
        other, inner = one.copy(), cells[self.area][1 :: self.stride, 1 :: self.stride]
        other[: inner.shape[0], : inner.shape[1]] = inner
        return one, other
