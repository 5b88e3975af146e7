"""Opening the window."""

import gc
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import pygame

from gridsearch.app.garbage import postpone_full_collections
from gridsearch.app.legend import folders
from gridsearch.app.shell import Shell
from gridsearch.app.workbench.document import Source
from gridsearch.app.workbench.screen import WorkbenchScreen
from gridsearch.engine import Searcher, first_use
from gridsearch.errors import InputError
from gridsearch.formats import load, shipped
from gridsearch.storage import writes_abandoned
from gridsearch.world import AnyLevel
lazy from gridsearch.game.campaign import campaign

_NO_DISPLAY = (
    "There is no display to open a window on. These need none: solve, race, bench, check, generate, convert, levels."
)
_STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGBREAK" if sys.platform == "win32" else "SIGHUP"


def open_window(
    level: AnyLevel | None,
    path: Path,
    options: dict[str, Any],
    lanes: Sequence[Searcher] | None = None,
    rules: dict[str, Any] | None = None,
    language: str | None = None,
) -> WorkbenchScreen:
    """`level` is None if the file needs a legend. The legend screen then opens, over the usual first level."""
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
    shell = Shell(language)
    first = (level, path, options) if level else (load(shipped.DEFAULT), shipped.resolve(shipped.DEFAULT), {})
    shell.screen = shell.home = screen = WorkbenchScreen(shell, *first)
    if lanes:
        screen.bench.lanes = tuple(lanes)
    if level:
        screen.bench.document.source.rules = rules or {}
    with shell.reporting():
        if level is None or (not options and folders.legend_for(path)):
            if lanes:
                screen.bench.set_lanes(lanes)  # so that the level which opens next has them
            screen.files.importer.open(Source(path, options, rules or {}))
    return screen


def put_frames_first() -> None:
    """Tune the interpreter for a window."""
    sys.setswitchinterval(0.0005)  # a thread that runs Python, as compiling does, then hardly delays a frame
    postpone_full_collections()


def launch(
    level: AnyLevel | None,
    path: Path,
    options: dict[str, Any],
    lanes: Sequence[Searcher] | None,
    language: str | None,
    rules: dict[str, Any],
) -> NoReturn:
    """Run the window, and end the process when it closes."""
    gc.freeze()  # the modules live to the end, so no collection need look at them
    put_frames_first()
    screen, behind = open_window(level, path, options, lanes, rules, language), ThreadPoolExecutor(1, "behind")
    behind.submit(screen.bench.racer.has_raced.wait, timeout=1)  # so that nothing competes with the first race
    behind.submit(load_ahead)
    first_use.kernels.compile_behind(behind)
    shell, status = screen.shell, 0

    def stop(number: int, _frame: object) -> None:
        nonlocal status
        shell.running, status = False, 128 + number

    for name in _STOP_SIGNALS:
        if signal.getsignal(signal.Signals[name]) != signal.SIG_IGN:  # as under nohup
            signal.signal(signal.Signals[name], stop)
    try:
        shell.run()
    except Exception:
        status = 1
        traceback.print_exc()
    finally:
        _end_process(status)


def load_ahead() -> None:
    """Load what the first frame does without, and a later one would stall on."""
    campaign()
    for module in ("gridsearch.app.play.chapters", "gridsearch.render.race_figures"):
        import_module(module)


def _end_process(status: int) -> NoReturn:
    """Python's own exit would wait for every thread, and a search or a compiler cannot be told to stop."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with suppress(OSError):
            stream.flush()
    pygame.display.quit()
    with writes_abandoned():
        os._exit(status)
