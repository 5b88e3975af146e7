"""The system's clipboard."""

import pygame

from gridsearch.errors import InputError
from gridsearch.i18n import _


def get_text() -> str:
    """Empty if it holds no text."""
    try:
        return pygame.scrap.get_text()
    except pygame.error, UnicodeDecodeError:
        return ""


def put_text(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise InputError(_("The clipboard could not be written: {reason}", reason=error)) from None
