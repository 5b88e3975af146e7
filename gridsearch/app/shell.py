"""The window and its loop. It shows one screen, with any dialogs and notices above it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

import pygame
from pygame import Event

from gridsearch import i18n
from gridsearch.app.kit.action import Action
from gridsearch.app.kit.dialogs import Dialog
from gridsearch.app.kit.ui import Ui, key_name
from gridsearch.app.notices import Notices
from gridsearch.app.settings import Settings
from gridsearch.app.tasks import Task
from gridsearch.errors import InputError
from gridsearch.i18n import N_
from gridsearch.render import marks
from gridsearch.render.theme import DARK, THEMES

LEAST = 1024, 640  # points; in a smaller window everything shrinks

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_MAY_CHANGE_CONTROLS = (pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.DROPFILE, pygame.QUIT)


class Screen(Protocol):
    @property
    def actions(self) -> Mapping[str, Action]: ...
    def update(self, seconds: float) -> bool:
        """Let time pass, and give whether that changed the picture."""

    def draw(self, ui: Ui) -> None: ...


class Home(Screen, Protocol):
    """The screen that holds the user's work."""

    def drop(self, path: Path) -> None: ...
    def before_leaving(self, then: Callable[[], None]) -> None: ...
    def keep_safe(self) -> None: ...
    def close(self) -> None: ...


class Shell:
    screen: Screen
    home: Home

    def __init__(self) -> None:
        self.notices, self.settings = Notices(), Settings()
        with self.reporting():
            self.settings = Settings.load()
        self.apply_language()
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = self.settings.window or (max(1280, desktop[0] * 0.8), max(800, desktop[1] * 0.8))
        self.window = pygame.Window(
            "gridsearch", tuple(map(int, map(min, wanted, desktop))), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = 480, 300
        self.window.set_icon(marks.end_mark(False, 64, DARK))
        pygame.key.set_repeat(350, 40)
        self.ui = Ui(self.window.get_surface(), DARK)
        self.dialogs: list[Dialog] = []
        self.tasks: list[Task] = []
        self.running = True
        self.quit_action = Action(N_("Quit"), self.quit, ("Ctrl+Q",))
        """The one action that works on every screen, and under a dialog."""
        self._frames_owed = 1
        self._keys_down: set[int] = set()
        self._ignore_text = False

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            self.draw()  # before any search starts to compete for the processor
            while self.running:
                self.frame(min(clock.tick(63) / 1000, 0.1))
        finally:
            self.home.keep_safe()

    def frame(self, seconds: float) -> None:
        for event in pygame.event.get():
            with self.reporting():
                self._handle(event)
            if not self.running:
                return
            self._frames_owed = 2  # a control learns that it is hovered a frame after it is drawn
            if event.type in _MAY_CHANGE_CONTROLS:
                self._advance(0)
                self.draw()
        if self._advance(seconds) or self._frames_owed:
            self._frames_owed = max(self._frames_owed - 1, 0)
            self.draw()

    def draw(self) -> None:
        surface, ui = self.window.get_surface(), self.ui
        across, down = surface.get_width() / LEAST[0], surface.get_height() / LEAST[1]
        density = surface.get_width() / self.window.size[0]
        automatic = max(density, int(min(across, down) * 3.1) / 4)
        ui.begin(surface, THEMES[self.settings.theme], min(self.settings.scale * density or automatic, across, down))
        surface.fill(ui.theme.background)
        self.screen.draw(ui)
        if self.dialog:
            self.dialog.draw(ui)
        if self._is_blocked:
            ui.block()
        self.notices.draw(ui, self.tasks)
        self.window.flip()

    @property
    def dialog(self) -> Dialog | None:
        self.dialogs = [dialog for dialog in self.dialogs if dialog.is_open]
        return self.dialogs[-1] if self.dialogs else None

    def ask(self, dialog: Dialog) -> None:
        self.ui.release()
        self.dialogs.append(dialog)

    def show(self, screen: Screen) -> None:
        self.ui.release()
        self.screen, self.ui.focus = screen, None

    def start(
        self, label: str, work: Callable[[Task], Any], done: Callable[[Any], object], blocks: bool = True
    ) -> None:
        """Run a task. One that `blocks` keeps the user from changing anything until it is done."""
        self.tasks.append(Task(label, work, done, blocks))

    def apply_language(self) -> None:
        desktop = (place["language"] for place in pygame.system.get_pref_locales())
        i18n.set_language(self.settings.language or i18n.system_language(desktop))

    def save_settings(self) -> None:
        with self.reporting():
            self.settings.save()

    def quit(self) -> None:
        def stop() -> None:
            for task in self.tasks:
                task.cancel()
            self.settings.window, self.running = list(self.window.size), False
            self.save_settings()
            self.home.close()

        self.dialogs.clear()
        self.home.before_leaving(stop)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Bad input becomes a message."""
        try:
            yield
        except InputError as error:
            self.notices.say(str(error), is_error=True)

    @property
    def _is_blocked(self) -> bool:
        return any(task.blocks for task in self.tasks)

    def _advance(self, seconds: float) -> bool:
        changed = self.notices.update() | bool(self.tasks)
        while task := next((task for task in self.tasks if task.future.done()), None):
            self.tasks.remove(task)
            with self.reporting():
                task.finish()
        with self.reporting():
            self.home.keep_safe()
        with self.reporting():
            changed |= self.screen.update(seconds)
        return changed or bool(self.dialog and self.dialog.is_changing)

    def _handle(self, event: Event) -> None:
        ui = self.ui
        if event.type in _MOUSE:
            if hasattr(event, "pos"):
                to_points = ui.surface.get_width() / self.window.size[0] / ui.scale
                ui.mouse = (event.pos[0] + 0.5) * to_points, (event.pos[1] + 0.5) * to_points
            self.notices.stir()
            ui.on_mouse(event)
        elif event.type == pygame.WINDOWLEAVE and not ui.held:
            ui.mouse = -1, -1
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            ui.release()
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        elif self._is_blocked:
            return
        elif event.type == pygame.KEYDOWN:
            self._key(key_name(event), is_repeat=event.key in self._keys_down)
            self._keys_down.add(event.key)
        elif event.type == pygame.TEXTINPUT and not self._ignore_text and (focused := ui.focused()) and focused.typed:
            focused.typed(event.text)
        elif event.type == pygame.DROPFILE:
            self.dialogs.clear()
            self.show(self.home)
            self.home.drop(Path(event.file))
        elif event.type == pygame.QUIT:
            self.quit()

    def _key(self, name: str, is_repeat: bool) -> None:
        ui, dialog = self.ui, self.dialog
        self.notices.stir()
        focused = ui.focused()
        self._ignore_text = not (focused and focused.typed)  # the letter that opens a form is not typed
        if (is_repeat and name in ("Enter", "Escape")) or ui.on_key(name, arrows_move=dialog is not None):
            return
        if dialog and name in ("Escape", "Enter"):
            dialog.cancel() if name == "Escape" else dialog.confirm()
        elif name == "Escape" and (focused or self.notices.messages):
            ui.focus, self.notices.messages = None, []
        elif name in self.quit_action.keys:
            self.quit()
        elif not dialog:
            action = next(
                (action for action in self.screen.actions.values() if name in action.keys and action.enabled()), None
            )
            if action and (action.repeats or not is_repeat):
                ui.release()
                action.run()
