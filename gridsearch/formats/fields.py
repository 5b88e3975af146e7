"""Typed values from a parsed TOML, YAML or JSON table, with errors that name the key."""

import difflib
from collections.abc import Collection, Mapping
from typing import Any

from gridsearch.errors import InputError
from gridsearch.i18n import N_, _

REQUIRED = sentinel("REQUIRED")

_KINDS = {
    str: N_("text in quotes"),
    int: N_("an integer"),
    float: N_("a number"),
    bool: N_("true or false"),
    list: N_("a list"),
    dict: N_("a table"),
}


def typed(value: Any, kind: type, key: str) -> Any:
    if kind is float and type(value) is int and abs(value) < 1e300:
        return float(value)
    if type(value) is not kind:
        raise InputError(_("`{key}` must be {kind}.", key=key, kind=_(_KINDS[kind])))
    return value


def get(table: Mapping[str, Any], key: str, kind: type, default: Any = REQUIRED) -> Any:
    if key in table:
        return typed(table[key], kind, key)
    if default is REQUIRED:
        raise InputError(_("`{key}` is missing.", key=key))
    return default


def pair(value: Any, kind: type, key: str) -> tuple[Any, Any]:
    if len(typed(value, list, key)) != 2:
        raise InputError(_("`{key}` must be a pair, as in [3, 4].", key=key))
    return typed(value[0], kind, key), typed(value[1], kind, key)


def only(table: Mapping[str, Any], known: Collection[str]) -> None:
    """Refuse unknown keys, so that a mistyped one is not silently ignored."""
    for key in table:
        if key not in known:
            similar = difflib.get_close_matches(key[:40], known, 1) or known
            raise InputError(_("The key `{key}` is not known. Try: {keys}.", key=key[:40], keys=", ".join(similar)))
