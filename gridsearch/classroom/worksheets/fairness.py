"""What makes a variant fair and worth doing, as a series of checks."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from gridsearch.classroom.worksheets.draft import Part
from gridsearch.classroom.worksheets.paper_level import on_paper
from gridsearch.classroom.worksheets.worksheet import LONG_TABLE, is_best_first, solve
from gridsearch.engine import Result, Strategy
from gridsearch.engine.problems import problem_of
from gridsearch.world import AnyLevel

_CHEAPEST, _FEWEST_MOVES = Strategy("ucs", ties="oldest"), Strategy("bfs")
_MIN_ITERATIONS = 3

type _Answer = tuple[Any, ...]
"""The states that a search pops, in order."""


class Fault(NamedTuple):
    """The first check that a level fails."""

    checks_passed: int
    size: int
    """How far the level is from passing it."""
    parts: Sequence[Part]
    """The parts of the level that are likeliest to mend it."""

    @property
    def progress(self) -> tuple[int, int]:
        """The higher, the nearer the level is to being fair."""
        return self.checks_passed, -self.size


class Fairness:
    """It judges the variants of one worksheet, and remembers the answers of those that were accepted."""

    def __init__(self, lengths: Mapping[Strategy, range], spare_steps: int = 0) -> None:
        """Each search takes a number of steps from its range, and all of them together may take `spare_steps` more."""
        self._lengths, self._spare_steps = lengths, spare_steps
        # In this order a climb settles the moves, then their costs, and then h.
        self._strategies = sorted(lengths, key=lambda each: (each.definition.uses_h, each.definition.uses_g))
        self._answers: dict[Strategy, set[_Answer]] = {strategy: set() for strategy in lengths}
        self._found: dict[Strategy, bool] = {}
        """A search with a limit must find a path in every variant, or in none."""
        self.accepted = 0

    def accept(self, level: AnyLevel) -> None:
        self.accepted += 1
        for strategy, answers in self._answers.items():
            result = solve(level, strategy)
            self._found[strategy] = result.found
            answers.add(_answer(result))

    def first_fault(self, level: AnyLevel) -> Fault | None:
        for checks_passed, (size, parts) in enumerate(self._checks(level)):
            if size:
                return Fault(checks_passed, size, parts)
        return None

    def _checks(self, level: AnyLevel) -> Iterator[tuple[int, Sequence[Part]]]:
        """For each check, how far the level is from passing it, and what that depends on."""
        spare_steps, trial = self._spare_steps, _Trial(level)
        answers: set[_Answer] = set()
        for strategy in self._strategies:
            result, lengths = trial.solve(_for_judging(strategy)), self._lengths[strategy]
            parts = _parts_that_steer(strategy)
            too_few, too_many = max(lengths[0] - result.last_step, 0), max(result.last_step - lengths[-1], 0)
            yield too_few + max(too_many - spare_steps, 0), parts
            spare_steps -= too_many

            answer = _answer(result)
            must_find = self._found.get(strategy, result.found or not strategy.has_limits)
            yield result.found != must_find or answer in answers or answer in self._answers[strategy], parts
            answers.add(answer)

            yield trial.ties(result), parts
            yield trial.missed_lessons(result), (*parts, "costs")
        yield trial.is_trivial_for(self._strategies), ("moves", "costs")


class _Trial:
    """The searches of one level, and what is wrong with each."""

    def __init__(self, level: AnyLevel) -> None:
        self._problem, self._has_edge_costs = problem_of(level), on_paper(level).has_edge_costs
        self._level = level
        self._results: dict[Strategy, Result] = {}

    def solve(self, strategy: Strategy) -> Result:
        if strategy not in self._results:
            self._results[strategy] = Result(self._problem, strategy, self._problem.plain_search(strategy))
        return self._results[strategy]

    def ties(self, result: Result) -> int:
        """How many places there are where a student could rightly choose in two ways."""
        strategy, trace, ties = result.strategy, result.trace, 0
        if is_best_first(strategy):  # where two nodes tie to be popped, the oldest is not the newest
            ties += trace.popped.tolist() != self.solve(_with_ties(strategy, "newest")).trace.popped.tolist()
        if strategy.definition.keep == "cheapest":  # of two best paths to a state, either could give its parent
            paths = Counter(path for step in range(1, result.last_step + 1) for path in trace.successors(step))
            best = dict(sorted(paths, key=lambda path: -path[1]))
            ties += sum(paths[state, g] > 1 for state, g in best.items() if state != self._level.start)
        if strategy.definition.counts_moves and result.found:
            ties += self._count_paths(result) > 1
        return ties

    def missed_lessons(self, result: Result) -> int:
        """A search must show what sets it apart: it iterates, replaces an entry, or misses the cheapest path."""
        strategy, missed = result.strategy, 0
        if strategy.definition.is_iterative:
            missed += len(result.bounds) < _MIN_ITERATIONS
        if strategy.definition.uses_g:  # it must have a choice to make, and not only follow a corridor
            missed += result.last_step <= result.steps + 1
        if self._should_replace(strategy):
            missed += len(set(result.trace.keys.tolist())) == result.generated
        if not self._should_be_optimal(strategy):
            missed += result.cost <= self.solve(_CHEAPEST).cost
        return missed

    def is_trivial_for(self, strategies: list[Strategy]) -> bool:
        """If no search shows that the costs matter, the path with the fewest moves must not be the cheapest."""
        if any(self._should_replace(each) or not self._should_be_optimal(each) for each in strategies):
            return False
        return self.solve(_FEWEST_MOVES).cost <= self.solve(_CHEAPEST).cost

    def _count_paths(self, result: Result) -> int:
        """How many paths to a goal have as many moves as the one that was found."""
        space, counts = self._problem.space(result.strategy), {self._level.start: 1}
        for _move in range(result.steps):
            before, counts = counts, {}
            for state, count in before.items():
                for successor, _cost in space.successors(state):
                    counts[successor] = counts.get(successor, 0) + count
        return sum(counts.get(goal, 0) for goal in self._level.goals)

    def _should_be_optimal(self, strategy: Strategy) -> bool:
        tests_too_early = strategy.goal_test == "generation" and self._has_edge_costs
        return strategy.definition.uses_g and strategy.limits.weight <= 1 and not tests_too_early

    def _should_replace(self, strategy: Strategy) -> bool:
        return self._has_edge_costs and strategy.definition.keep == "cheapest" and strategy.has_closed_set


def _parts_that_steer(strategy: Strategy) -> list[Part]:
    """A change to the moves is chosen least often, since it may undo what the earlier checks have settled."""
    parts: list[Part] = []
    if strategy.definition.uses_g or strategy.max_cost is not None:
        parts.append("costs")
    if strategy.definition.uses_h:
        parts.append("h")
    return [*parts, *parts, "moves"]


@cache
def _with_ties(strategy: Strategy, rule: str) -> Strategy:
    return replace(strategy, ties=rule)


@cache
def _for_judging(strategy: Strategy) -> Strategy:
    """A search that could go on and on is stopped once it is too long for paper."""
    if is_best_first(strategy):
        strategy = _with_ties(strategy, "oldest")  # a fair variant has no ties, and `_ties` needs this run anyway
    if strategy.can_repeat_states and strategy.max_expanded is None:
        return replace(strategy, max_expanded=LONG_TABLE)
    return strategy


def _answer(result: Result) -> _Answer:
    return tuple(result.trace.table.states(result.trace.keys[result.trace.popped]))
