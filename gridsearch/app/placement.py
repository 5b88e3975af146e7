"""Keeping the whole window, with its title bar, on its screen."""

from collections.abc import Sequence

import pygame

from gridsearch.app import sdl

MIN_SIZE = 480, 300

_USUAL = 1280, 800
_SHARE = 0.8  # of a larger screen


class Placement:
    def __init__(self, window: pygame.Window, saved_size: Sequence[int]) -> None:
        """Size and centre a window that is still hidden, and show it."""
        self._window, self._area = window, sdl.work_area(window)
        width, height = saved_size or map(max, _USUAL, self._area.scale_by(_SHARE).size, strict=True)
        wanted = pygame.Rect(0, 0, width, height).move_to(center=self._area.center)
        window.minimum_size = MIN_SIZE
        self._place(wanted)
        window.show()
        self._place(wanted)  # X11 knows the borders only now

    def follow_screen(self) -> None:
        """Shrink the window if it has come to a screen that is too small for it, or its screen has changed."""
        window = self._window
        if sdl.is_placed_by_system(window) or (area := sdl.work_area(window)) == self._area:
            return
        self._area = area
        room, now = self._room(), pygame.Rect(window.position, window.size)
        if now.width > room.width or now.height > room.height:
            self._place(now)

    def _room(self) -> pygame.Rect:
        area, (top, left, bottom, right) = self._area, sdl.borders(self._window)
        return pygame.Rect(area.x + left, area.y + top, area.width - left - right, area.height - top - bottom)

    def _place(self, wanted: pygame.Rect) -> None:
        room = self._room()
        size = max(min(wanted.width, room.width), MIN_SIZE[0]), max(min(wanted.height, room.height), MIN_SIZE[1])
        self._window.size = size
        self._window.position = pygame.Rect(wanted.topleft, size).clamp(room).topleft
