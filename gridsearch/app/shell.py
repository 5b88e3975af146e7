"""The window and its loop. It shows one screen, with any dialogs and notices above it."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

import pygame
from pygame import Event

from gridsearch import i18n
from gridsearch.app.garbage import collect_if_idle
from gridsearch.app.kit.action import Action
from gridsearch.app.kit.dialogs import Dialog, Question
from gridsearch.app.kit.keyboard import key_name
from gridsearch.app.kit.ui import Ui
from gridsearch.app.notices import Notices
from gridsearch.app.placement import Placement
from gridsearch.app.settings import Settings
from gridsearch.app.tasks import Task
from gridsearch.errors import InputError
from gridsearch.i18n import N_, _
from gridsearch.render import symbols
from gridsearch.render.pygame_canvas import sprite
from gridsearch.render.theme import DARK, THEMES

LAYOUT_SIZE = 1024, 640  # points; in a smaller window everything shrinks

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_MAY_CHANGE_CONTROLS = (pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.DROPFILE, pygame.QUIT)
_MAY_CHANGE_SCREEN = (pygame.WINDOWMOVED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)
_OUT_OF_MEMORY = ("Out of memory", "can't start new thread")  # how SDL and `threading` say it


class Screen(Protocol):
    @property
    def actions(self) -> Mapping[str, Action]: ...
    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether that changed the picture."""

    def draw(self, ui: Ui) -> None: ...


class Home(Screen, Protocol):
    """The screen that holds the user's work."""

    def drop(self, path: Path) -> None: ...
    def before_leaving(self, then: Callable[[], None]) -> None: ...
    def keep_safe(self) -> None: ...
    def close(self) -> None:
        """The user has quit, and has saved or discarded the work."""

    def rescue(self) -> None:
        """The window is ending with no chance to ask, so the work must be on disk when this returns."""


class Shell:
    screen: Screen
    home: Home

    def __init__(self, language: str | None = None) -> None:
        """`language` is for this run only. It takes the place of the one in the settings."""
        self.notices, self.settings = Notices(), Settings()
        with self.reporting():
            self.settings = Settings.load()
        self.apply_language(language)
        self.window = pygame.Window("gridsearch", hidden=True, resizable=True, allow_high_dpi=True)
        self._placement = Placement(self.window, self.settings.window)
        self.window.set_icon(sprite(symbols.goal(DARK), 64))
        pygame.key.set_repeat(350, 40)
        self.ui = Ui(self.window.get_surface(), DARK)
        self.dialogs: list[Dialog] = []
        self.tasks: list[Task] = []
        self.running = True
        self.quit_action = Action(N_("Quit"), self.quit, ("Ctrl+Q",))
        """The one action that works on every screen, and under a dialog."""
        self._frames_owed, self._drawn_at = 1, time.monotonic()
        self._keys_down: set[int] = set()
        self._shortcut_text = ""
        """What the key that is down would type. The letter that opens a form is not typed into it."""
        self._quit_question: Question | None = None
        self._quits_once_saved = self._has_quit = False

    def run(self) -> None:
        clock = pygame.Clock()
        try:
            self.draw()  # before any search starts to compete for the processor
            while self.running:
                with self.reporting():
                    self.frame(min(clock.tick(63) / 1000, 0.1))
                collect_if_idle(self._drawn_at)
        finally:
            if not self._has_quit:
                self.home.rescue()

    def frame(self, seconds: float) -> None:
        are_controls_stale = False
        for event in pygame.event.get():
            if are_controls_stale and self._reaches_controls(event):
                self._advance(0)
                self.draw()
                are_controls_stale = False
            with self.reporting():
                self._handle(event)
            if not self.running:
                return
            self._frames_owed = 2  # a control learns that it is hovered a frame after it is drawn
            are_controls_stale |= event.type in _MAY_CHANGE_CONTROLS
        if self._advance(seconds) or self._frames_owed:
            self._frames_owed = max(self._frames_owed - 1, 0)
            self.draw()
        if self.running:
            with self.reporting():
                self.home.keep_safe()  # after the frame, which its thread would slow

    def draw(self) -> None:
        surface, ui = self.window.get_surface(), self.ui
        across, down = surface.get_width() / LAYOUT_SIZE[0], surface.get_height() / LAYOUT_SIZE[1]
        density = surface.get_width() / self.window.size[0]
        automatic = max(density, int(min(across, down) * 3.1) / 4)
        ui.begin(surface, THEMES[self.settings.theme], min(self.settings.scale * density or automatic, across, down))
        surface.fill(ui.theme.background)
        with self.reporting():  # a map that is too large to draw can still be undone or saved
            self.screen.draw(ui)
        if self.dialog:
            with self.reporting():
                self.dialog.draw(ui)
        if self._is_blocked:
            ui.block()
        self.notices.draw(ui, self.tasks)
        self.window.flip()
        self._drawn_at = time.monotonic()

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

    def set_title(self, name: str, is_unsaved: bool = False) -> None:
        name = "".join(filter(str.isprintable, name[:80]))
        title = f"{name} * - gridsearch" if is_unsaved else f"{name} - gridsearch"
        if self.window.title != title:
            self.window.title = title

    def start(
        self,
        label: str,
        work: Callable[[Task], Any],
        done: Callable[[Any], object],
        blocks: bool = True,
        saves: bool = False,
    ) -> None:
        self.tasks.append(Task(label, work, done, blocks, saves))

    def apply_language(self, language: str | None = None) -> None:
        desktop = (place["language"] for place in pygame.system.get_pref_locales())
        i18n.set_language(language or self.settings.language or i18n.system_language(desktop))

    def save_settings(self) -> None:
        with self.reporting():
            self.settings.save()

    def quit(self) -> None:
        """Ask about any file that is being saved, then about unsaved work, and stop."""

        def wait() -> None:
            self._quits_once_saved = True

        self.dialogs.clear()
        self._quits_once_saved = False
        if self._is_saving:
            answers = {_("Finish and quit"): wait, _("Quit now"): self._leave, _("Cancel"): lambda: None}
            text = _("A file is still being saved. If you quit now, it will not be written.")
            self._quit_question = Question(_("Quit while saving?"), text, answers)
            self.ask(self._quit_question)
        else:
            self._leave()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Bad input and a lack of memory become messages."""
        try:
            yield
        except InputError as error:
            self.notices.say(str(error), is_error=True)
        except (MemoryError, RuntimeError) as error:
            if isinstance(error, RuntimeError) and str(error) not in _OUT_OF_MEMORY:
                raise
            self.notices.say(_("There is not enough memory for a map of this size."), is_error=True)

    @property
    def _is_saving(self) -> bool:
        return any(task.saves for task in self.tasks)

    @property
    def _is_asking_to_quit(self) -> bool:
        return self.dialog is not None and self.dialog is self._quit_question

    @property
    def _is_blocked(self) -> bool:
        return any(task.blocks for task in self.tasks) and not self._is_asking_to_quit

    def _leave(self) -> None:
        self.tasks = [task for task in self.tasks if not task.blocks]  # or no question could be answered
        self.home.before_leaving(self._stop)

    def _stop(self) -> None:
        for task in self.tasks:
            task.cancel()
        self.settings.window, self.running, self._has_quit = list(self.window.size), False, True
        self.save_settings()
        self.home.close()

    def _finish_tasks(self) -> None:
        wants_to_quit, dialog = self._quits_once_saved or self._is_asking_to_quit, self.dialog
        while task := next((task for task in self.tasks if task.future.done()), None):
            self.tasks.remove(task)
            with self.reporting():
                task.finish()
            if task.future.exception() or self.dialog is not dialog:  # the user has something to read first
                wants_to_quit = self._quits_once_saved = False
                if self._quit_question:
                    self._quit_question.close()
        if wants_to_quit and self.running and not self._is_saving:
            with self.reporting():
                self.quit()

    def _advance(self, seconds: float) -> bool:
        changed = self.notices.update() | bool(self.tasks)
        self._finish_tasks()
        if not self.running:
            return False
        with self.reporting():
            changed |= self.screen.update(seconds)
        return changed or bool(self.dialog and self.dialog.is_changing)

    def _reaches_controls(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            return bool(event.text != self._shortcut_text)
        return event.type in _MOUSE or event.type in _MAY_CHANGE_CONTROLS

    def _handle(self, event: Event) -> None:
        ui = self.ui
        if event.type in _MOUSE:
            if hasattr(event, "pos"):
                to_points = ui.surface.get_width() / self.window.size[0] / ui.scale
                ui.mouse = (event.pos[0] + 0.5) * to_points, (event.pos[1] + 0.5) * to_points
            if event.type == pygame.MOUSEMOTION:
                self.notices.tooltip.show_soon()
            else:
                self.notices.tooltip.hide()
            ui.on_mouse(event)
        elif event.type == pygame.WINDOWLEAVE and not ui.held:
            ui.mouse = -1, -1
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            self._shortcut_text = ""
            ui.release()
        elif event.type in _MAY_CHANGE_SCREEN:
            self._placement.follow_screen()
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
            self._shortcut_text = ""
        elif event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and key_name(event) in self.quit_action.keys):
            self.quit()
        elif self._is_blocked:
            return
        elif event.type == pygame.KEYDOWN:
            is_repeat, focused = event.key in self._keys_down, ui.focused()
            self._keys_down.add(event.key)
            self._shortcut_text = "" if focused and focused.typed else getattr(event, "unicode", "")
            self.notices.tooltip.hide()
            self._key(key_name(event), is_repeat)
            if ui.by_keyboard and ui.focus != (focused.key if focused else None):
                self.notices.tooltip.show_soon(follows_focus=True)
        elif event.type == pygame.TEXTINPUT:
            if self._reaches_controls(event) and (focused := ui.focused()) and focused.typed:
                focused.typed(event.text)
            self._shortcut_text = ""
        elif event.type == pygame.DROPFILE and not self._is_asking_to_quit:
            self.dialogs.clear()
            self.show(self.home)
            self.home.drop(Path(event.file))

    def _key(self, name: str, is_repeat: bool) -> None:
        ui, dialog = self.ui, self.dialog
        focused = ui.focused()
        if (is_repeat and name in ("Enter", "Escape")) or ui.on_key(name, arrows_move=dialog is not None):
            return
        if dialog and name in ("Escape", "Enter"):
            dialog.cancel() if name == "Escape" else dialog.confirm()
        elif name == "Escape" and (focused or self.notices.messages):
            ui.focus, self.notices.messages = None, []
        elif not dialog:
            action = next(
                (action for action in self.screen.actions.values() if name in action.keys and action.enabled()), None
            )
            if action and (action.repeats or not is_repeat):
                if not action.keeps_drag:
                    ui.release()
                action.run()
