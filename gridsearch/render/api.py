"""The library's `figure` and `chart`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

from gridsearch.engine import Lane, Race, Result
from gridsearch.engine.race import MAX_LANES
from gridsearch.errors import InputError
from gridsearch.render.figure import Figure, Look
from gridsearch.render.race_figures import RacePicture, filmstrip, frontier_chart
from gridsearch.render.state_space import race_without_level


def figure(
    results: Result | Iterable[Result],
    step: int | Sequence[int] | Literal["all"] | None = None,
    *,
    size: tuple[int, int] | None = None,
    theme: str = "light",
    numbers: bool | None = None,
    title: str | None = None,
    coordinates: bool = False,
    view: Literal["map", "tree"] | None = None,
    label: Callable[[Any], object] | None = None,
    layer: Literal["h", "true", "gap", "arrows"] | None = None,
) -> Figure:
    """One to six searches of the same grid side by side, after `step` or at the end.

    A list of steps gives a filmstrip, with a row for each search and a column for each step.
    Saved as a PDF, it has a page for each step instead. "all" lists every step.
    view: the map, or the search tree. Results of `search` have only a tree, where `label` gives a state's text.
    layer: shades the map by h, the true cost to a goal or their gap, with h's faults marked; or draws arrows to a goal.
    """
    race = _race_of(results, label)
    if view == "map" and race.results[0].level is None:
        raise InputError('The states of `search` have no places on a map. Use view="tree".')
    look = Look(size, theme, numbers, coordinates=coordinates, layer=layer, views=("map" if view is None else view,))
    if isinstance(step, str):
        if step != "all":
            raise InputError(f'step is an integer, a list of integers or "all", not {step!r}.')
        return filmstrip(race, range(race.last_step + 1), look, title)
    if isinstance(step, Iterable):
        return filmstrip(race, list(step), look, title)
    return RacePicture(race, look, title).at(race.last_step if step is None else step)


def chart(
    results: Result | Iterable[Result],
    *,
    size: tuple[int, int] | None = None,
    theme: str = "light",
    title: str | None = None,
) -> Figure:
    """A chart of the frontier's size at each step, for one to six searches of the same level."""
    return frontier_chart(_race_of(results), Look(size, theme), title)


def _race_of(results: Result | Iterable[Result], label: Callable[[Any], object] | None = None) -> Race:
    listed = [results] if isinstance(results, Result) else list(results)
    if not 1 <= len(listed) <= MAX_LANES or not all(isinstance(result, Result) for result in listed):
        raise InputError(f"A figure shows from 1 to {MAX_LANES} results.")
    level = listed[0].level
    if any(result.level != level for result in listed):
        raise InputError("The results in one figure must share their grid, endpoints and move rules.")
    if label is not None and (level is not None or not callable(label)):
        raise InputError("label is a function from a state to its text, for results of `search`.")
    if level is None:
        return race_without_level(listed, label)
    return Race.of(level, (Lane(result.strategy, result) for result in listed))
