"""Layout by cutting strips off a rectangle."""

import pygame

type Point = tuple[float, float]


class Box(pygame.FRect):
    """Each cut returns a strip and leaves this box with the rest, less a gap."""

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> Box:
        return cls(*center, 0, 0).middle(width, height)

    def cut_top(self, size: float, gap: float = 0) -> Box:
        strip = Box(self.x, self.y, self.w, min(size, self.h))
        self.y, self.h = self.y + size + gap, max(self.h - size - gap, 0)
        return strip

    def cut_bottom(self, size: float, gap: float = 0) -> Box:
        strip = Box(self.x, self.bottom - min(size, self.h), self.w, min(size, self.h))
        self.h = max(self.h - size - gap, 0)
        return strip

    def cut_left(self, size: float, gap: float = 0) -> Box:
        strip = Box(self.x, self.y, min(size, self.w), self.h)
        self.x, self.w = self.x + size + gap, max(self.w - size - gap, 0)
        return strip

    def cut_right(self, size: float, gap: float = 0) -> Box:
        strip = Box(self.right - min(size, self.w), self.y, min(size, self.w), self.h)
        self.w = max(self.w - size - gap, 0)
        return strip

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, max(self.w - 2 * across, 0), max(self.h - 2 * down, 0))

    def middle(self, width: float, height: float) -> Box:
        return Box(self.centerx - width / 2, self.centery - height / 2, width, height)

    def tiles(self, columns: int, rows: int = 1, gap: float = 0) -> list[Box]:
        """Equal parts, in reading order."""
        width, height = max((self.w + gap) / columns - gap, 0), max((self.h + gap) / rows - gap, 0)
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]
