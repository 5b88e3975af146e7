"""Routing input to the controls that the last frame drew."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame
from pygame import Event, Vector2

from gridsearch.render.box import Box, Point
from gridsearch.render.pygame_canvas import PygameCanvas
from gridsearch.render.theme import Theme

ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class Pointer(NamedTuple):
    phase: Literal["down", "move", "up"]
    at: Point
    button: int
    clicks: int = 1
    """2 in a double click."""
    shift: bool = False
    ctrl: bool = False
    """Command counts as Ctrl."""


@dataclass
class Control:
    key: Hashable
    """The same from frame to frame."""
    box: Box
    press: Callable[[], object] | None = None
    tip: str = ""
    pointer: Callable[[Pointer], None] | None = None
    wheel: Callable[[float], object] | None = None
    keys: Callable[[str], bool] | None = None
    """Given a key's name while it has the focus; true if it used the key."""
    typed: Callable[[str], None] | None = None
    clip: Box | None = None

    @property
    def focusable(self) -> bool:
        return bool(self.press or self.keys)

    def is_under(self, point: Point) -> bool:
        return self.box.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))


class Ui(PygameCanvas):
    def __init__(self, surface: pygame.Surface, theme: Theme) -> None:
        super().__init__(surface, theme, 1)
        self.controls: list[Control] = []
        self.mouse: Point = (-1, -1)
        self.focus: Hashable = None
        self.by_keyboard = False
        """Whether the keyboard moved the focus, so that it should show."""
        self.held: Control | None = None
        self._button, self._clicks = 0, 1
        self._hovered: Hashable = None
        self._clip: Box | None = None

    def begin(self, surface: pygame.Surface, theme: Theme, scale: float) -> None:
        under = self.under()
        self._hovered = under.key if under and (self.held is None or self.held.key == under.key) else None
        self.surface, self.size, self.theme, self.scale = surface, surface.size, theme, scale
        self.controls, self.shortened, self._clip = [], [], None

    def add(self, control: Control) -> bool:
        """Returns whether the pointer is over it."""
        control.clip = self._clip
        self.controls.append(control)
        return control.key == self._hovered

    def tip(self, box: Box, text: str) -> None:
        """A click goes on to the control below."""
        earlier, center = self.controls.copy(), box.center

        def pass_on(pointer: Pointer) -> None:
            if (below := _topmost(earlier, center)) and below.pointer:
                below.pointer(pointer)

        self.add(Control(("tip", *box.topleft), box.copy(), tip=text, pointer=pass_on))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """What is clipped away takes no input either."""
        before = self._clip
        self._clip = box.copy() if before is None else before.clip(box)
        with super().clipped(box):
            yield
        self._clip = before

    def block(self) -> None:
        """Nothing drawn so far takes input."""
        self.controls, self.shortened = [], []

    def under(self) -> Control | None:
        return _topmost(self.controls, self.mouse)

    def focused(self) -> Control | None:
        return next((control for control in self.controls if control.key == self.focus), None)

    def on_mouse(self, event: Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            if wheel := next((c.wheel for c in reversed(self.controls) if c.wheel and c.is_under(self.mouse)), None):
                wheel(getattr(event, "precise_y", event.y))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT and not self.held:
            self._clicks = getattr(event, "clicks", 1)
            self._press(event.button)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == self._button:
            held = self.held
            self._point("move")
            self.release()
            if held and held.press and event.button == pygame.BUTTON_LEFT and held.is_under(self.mouse):
                held.press()
        elif event.type == pygame.MOUSEMOTION:
            # With no button down, the release went to some other window.
            self._point("move") if any(event.buttons) else self.release()

    def release(self) -> None:
        """End any drag."""
        try:
            self._point("up")
        finally:
            self.held = None

    def on_key(self, name: str, arrows_move: bool) -> bool:
        """Returns whether the key was used."""
        focused, reachable = self.focused(), [control for control in self.controls if control.focusable]
        if focused and focused.keys and focused.keys(name):
            return True
        if focused and focused.press and (name == "Enter" or (name == "Space" and arrows_move)):
            focused.press()
            return True
        if not reachable or not (name in ("Tab", "Shift+Tab") or (arrows_move and name in ARROWS)):
            return False
        if focused not in reachable:
            target = reachable[-(name in ("Shift+Tab", "Up"))]
        elif name in ARROWS:
            target = _nearest(focused, reachable, Vector2(ARROWS[name]))
        else:
            target = reachable[(reachable.index(focused) + (1 if name == "Tab" else -1)) % len(reachable)]
        self.focus, self.by_keyboard = target.key, True
        return True

    def _press(self, button: int) -> None:
        self.held, self._button, self.by_keyboard = self.under(), button, False
        self.focus = self.held.key if self.held and self.held.typed else None
        self._point("down")

    def _point(self, phase: Literal["down", "move", "up"]) -> None:
        if self.held and self.held.pointer:
            keys = pygame.key.get_mods()
            shift, ctrl = bool(keys & pygame.KMOD_SHIFT), bool(keys & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
            self.held.pointer(Pointer(phase, self.mouse, self._button, self._clicks, shift, ctrl))


def _topmost(controls: list[Control], point: Point) -> Control | None:
    return next((control for control in reversed(controls) if control.is_under(point)), None)


def _nearest(origin: Control, controls: list[Control], direction: Vector2) -> Control:
    def effort(control: Control) -> float:
        offset = Vector2(control.box.center) - origin.box.center
        along = offset.dot(direction)
        return along + 2 * abs(offset.cross(direction)) if along > 4 else math.inf

    return min((origin, *controls), key=effort)  # if nothing lies that way, the origin wins the tie
