"""Several searches of one level, side by side."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from gridsearch.engine.algorithms import CLASSIC
from gridsearch.engine.api import run
from gridsearch.engine.heuristics import HEURISTICS_BY_KIND
from gridsearch.engine.problems import problem_of
from gridsearch.engine.result import Result
from gridsearch.engine.strategy import Strategy
from gridsearch.errors import InputError
from gridsearch.i18n import N_
from gridsearch.world import AnyLevel

MAX_LANES = 6

PRESETS = {
    N_("The classic four"): CLASSIC,
    N_("Heuristics compared"): ("astar:zero", "astar:chebyshev", "astar:euclidean", "astar:manhattan"),
    N_("A* by weight"): ("astar:0.5", "astar", "astar:1.5", "astar:5"),
}


class Program(Protocol):
    """A searcher that is not one of ours."""

    @property
    def label(self) -> str: ...
    @property
    def spec(self) -> str: ...
    def describe(self, moves: int | None) -> str: ...
    def run(self, level: AnyLevel) -> Result: ...


class ProgramError(InputError):
    """A program failed. `result` is what it had done by then."""

    def __init__(self, message: str, result: Result) -> None:
        super().__init__(message)
        self.result = result


type Searcher = Strategy | Program


class Lane(NamedTuple):
    searcher: Searcher
    result: Result | None
    problem: str = ""
    """Why there is no result, or why it is cut short."""


@dataclass(frozen=True)
class Race:
    """The lanes move in lockstep: at step n, each has popped n nodes or has finished."""

    level: AnyLevel
    lanes: tuple[Lane, ...]
    optimum: float

    @classmethod
    def of(cls, level: AnyLevel, lanes: Iterable[Lane]) -> Race:
        lanes = tuple(lanes)
        optimal = next((lane.result for lane in lanes if lane.result is not None and lane.result.guaranteed), None)
        if optimal is None:
            optimal = run(level, problem_of(level).optimal_strategy)
        return cls(level, lanes, optimal.cost if optimal.found else math.inf)

    @property
    def results(self) -> list[Result]:
        return [lane.result for lane in self.lanes if lane.result is not None]

    @property
    def last_step(self) -> int:
        return max((result.last_step for result in self.results), default=0)

    def excess(self, result: Result) -> float | None:
        """How much more expensive than the optimum a path is, as a fraction of the optimum; None without a path."""
        return excess(result.cost, self.optimum) if result.found else None

    def is_first(self, result: Result) -> bool:
        finished = [each for each in self.results if each.found and each.strategy.definition.shows_its_steps]
        return any(result is each for each in finished) and result.last_step == min(each.last_step for each in finished)


def excess(cost: float, optimum: float) -> float | None:
    if cost == math.inf:
        return None
    if math.isclose(cost, optimum, rel_tol=1e-9):
        return 0.0
    return cost / optimum - 1 if optimum else math.inf


def presets_for(level: AnyLevel) -> dict[str, tuple[str, ...]]:
    """Those whose heuristics the level has."""
    known = HEURISTICS_BY_KIND[level.kind]
    return {
        label: specs for label, specs in PRESETS.items() if all(Strategy.parse(s).heuristic in known for s in specs)
    }


def strategies_of(level: AnyLevel) -> tuple[Strategy, ...]:
    """The lanes that a level asks for, or else the classic four. A level can never name a program."""
    return tuple(map(Strategy.parse, level.lanes[:MAX_LANES] or CLASSIC))


def run_lane(level: AnyLevel, searcher: Searcher) -> Lane:
    """A searcher that cannot search this level gives a lane that says why, and the others still race."""
    try:
        return Lane(searcher, run(level, searcher) if isinstance(searcher, Strategy) else searcher.run(level))
    except ProgramError as error:
        return Lane(searcher, error.result, str(error))
    except InputError as error:
        return Lane(searcher, None, str(error))


def race(level: AnyLevel, searchers: Iterable[Searcher]) -> Race:
    return Race.of(level, (run_lane(level, searcher) for searcher in searchers))
