"""Opening the window."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pygame

from gridsearch import i18n
from gridsearch.app.shell import Shell
from gridsearch.app.workbench.screen import WorkbenchScreen
from gridsearch.engine import Searcher
from gridsearch.errors import InputError
from gridsearch.world import AnyLevel

_NO_DISPLAY = (
    "There is no display to open a window on. These need none: solve, race, bench, check, generate, convert, levels."
)


def open_window(
    level: AnyLevel, path: Path, options: dict[str, Any], lanes: Sequence[Searcher] | None = None
) -> WorkbenchScreen:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # or Windows would stretch the picture and blur it
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"{_NO_DISPLAY} ({error})") from None
    # With no display, SDL falls back on a driver that draws to nowhere.
    if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
        raise InputError(_NO_DISPLAY)
    if pygame.display.get_driver() == "x11":  # copying each frame is quicker than passing it through OpenGL
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    shell = Shell()
    shell.screen = shell.home = screen = WorkbenchScreen(shell, level, path, options)
    if lanes:
        screen.bench.lanes = tuple(lanes)
    return screen


def launch(
    level: AnyLevel, path: Path, options: dict[str, Any], lanes: Sequence[Searcher] | None, language: str | None
) -> None:
    sys.setswitchinterval(0.0005)  # a thread that runs Python, as compiling does, then hardly delays a frame
    screen = open_window(level, path, options, lanes)
    if language:
        i18n.set_language(language)
    try:
        screen.shell.run()
    finally:
        screen.shell.window.destroy()
