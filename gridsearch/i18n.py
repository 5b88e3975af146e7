"""Translation of the words that users read, by gettext's conventions. English until a language is set."""

import gettext

from gridsearch.resources import ASSETS

LANGUAGES = {"en": "English", "pt_BR": "Português (Brasil)", "es": "Español"}

_catalog = gettext.NullTranslations()


def set_language(code: str) -> None:
    """Translate into one of LANGUAGES from now on."""
    global _catalog
    _catalog = gettext.translation("gridsearch", ASSETS / "locale", [code], fallback=True)


def system_language() -> str:
    """The one of LANGUAGES that suits the system's settings."""
    return "en"


def _(message: str) -> str:
    return _catalog.gettext(message) if message else message  # gettext keeps its header under the empty string


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalog.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a string in a table for translation; `_` translates it where it is shown."""
    return message


def number(value: float) -> str:
    """A cost as people write it: 12, 5.828, 0.00012, 1.718e+10."""
    if value == float("inf"):
        return "∞"
    if value and not 0.01 <= abs(value) < 1e9:
        return f"{value:.4g}"
    return f"{value:.3f}".rstrip("0").rstrip(".")
