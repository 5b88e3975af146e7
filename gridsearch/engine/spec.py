"""A strategy as text, as in astar:euclidean:1.5 or dfs:pruning=none:alphabetical."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gridsearch.engine.formula import VARIABLES
from gridsearch.engine.heuristics import HEURISTICS
from gridsearch.engine.options import LIMITS, TIES
from gridsearch.errors import InputError
from gridsearch.i18n import _

if TYPE_CHECKING:
    from gridsearch.engine.strategy import Strategy

_SWITCHES = ("reopen", "bidirectional", "partial")
_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


def _number(text: str) -> float:
    return int(text) if re.fullmatch(r"[\d_]{1,18}", text) else float(text)


_READERS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("heuristic", "ties", "pruning", "goal_test"), str),
    "weight": float,
    "order": str.upper,
    **dict.fromkeys(_SWITCHES, _TRUTH.__getitem__),
    **dict.fromkeys(LIMITS, _number),
}


def split_specs(text: str) -> list[str]:
    """Lanes with commas between them. A comma inside a formula's brackets stays in its lane."""
    specs: list[str] = []
    for part in text.split(","):
        if specs and ":" in specs[-1] and specs[-1].count("(") > specs[-1].count(")"):
            specs[-1] += f",{part}"
        else:
            specs.append(part)
    return [spec.strip() for spec in specs if spec.strip()]


def read_spec(spec: str) -> dict[str, Any]:
    """The settings that a text gives. A heuristic, a weight and a tie rule need no name before them."""
    algorithm, *options = (part.strip() for part in spec.lower().split(":"))
    return {"algorithm": algorithm} | dict(_read_option(option, spec) for option in options)


def _read_option(option: str, spec: str) -> tuple[str, Any]:
    name, equals, value = (part.strip() for part in option.partition("="))
    name = name.replace("-", "_")
    if equals:
        if name not in _READERS:
            raise InputError(
                _(
                    "{name} in {lane} is not an option. They are {options}.",
                    name=repr(name),
                    lane=repr(spec),
                    options=", ".join(_READERS),
                )
            )
        try:
            return name, _READERS[name](value)
        except KeyError:
            raise InputError(_("{name} is true or false, not {value}.", name=name, value=repr(value))) from None
        except ValueError:
            raise InputError(_("{name} is a number, not {value}.", name=name, value=repr(value))) from None
    if name in _SWITCHES:
        return name, True
    if option in TIES and option not in HEURISTICS:
        return "ties", option
    if option in HEURISTICS or _has_variable(option):
        return "heuristic", option
    try:
        return "weight", float(option)
    except ValueError:
        raise InputError(
            _(
                "{name} in {lane} is not a heuristic ({heuristics}, or a formula such as dx+dy), "
                "a tie rule ({rules}), a weight, or an option such as pruning=none.",
                name=repr(option),
                lane=repr(spec),
                heuristics=", ".join(HEURISTICS),
                rules=", ".join(TIES),
            )
        ) from None


def _has_variable(text: str) -> bool:
    return not set(VARIABLES).isdisjoint(re.findall(r"[a-z]+", text))


def write_spec(strategy: Strategy) -> str:
    """The settings that matter, as `read_spec` reads them."""
    parts = [strategy.algorithm]
    if strategy.bidirectional:
        parts.append("bidirectional")
    if strategy.definition.uses_h and strategy.heuristic != "auto":
        is_clear = strategy.heuristic in HEURISTICS or _has_variable(strategy.heuristic)
        parts.append(strategy.heuristic if is_clear else f"heuristic={strategy.heuristic}")
    if strategy.is_weighted:
        parts.append(f"{strategy.weight:.12g}")
    for name, value in strategy.conventions.items():
        text = f"{value:.12g}" if isinstance(value, float) else str(value)
        parts.append(text if name == "ties" else f"{name}={text.lower() if isinstance(value, bool) else text}")
    if strategy.partial:
        parts.append("partial")
    return ":".join(parts)
