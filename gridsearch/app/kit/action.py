"""Something that the user can do, declared once. Buttons, menus, tooltips, shortcuts and help all come from it."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace

from gridsearch.i18n import N_, _

_KEY_LABELS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Space": N_("Space"), "Escape": "Esc"}


@dataclass(frozen=True)
class Action:
    label: str
    """In English, marked for translation."""
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    icon: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], object] = lambda: False
    repeats: bool = False
    """Whether holding its key does it again."""
    keeps_drag: bool = False
    """Other actions end any drag before they run."""
    applies: Callable[[], object] = lambda: True
    """If not, menus and the help sheet leave it out."""

    def only_while(self, applies: Callable[[], object]) -> Action:
        return replace(self, applies=applies, enabled=lambda: applies() and self.enabled())

    @property
    def shortcut(self) -> str:
        return key_label(self.keys[0]) if self.keys else ""

    @property
    def tip(self) -> str:
        return f"{_(self.label)}   {self.shortcut}".strip()


type Group = dict[str, Action]
"""Actions by name."""


def key_label(name: str) -> str:
    modifiers, plus, key = name.rpartition("+") if len(name) > 1 else ("", "", name)
    if sys.platform == "darwin":
        modifiers = modifiers.replace("Ctrl", "Cmd")
    return modifiers + plus + _(_KEY_LABELS.get(key, key))
