"""The cases that a program is checked on: each is a level, with what is known about it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import Literal

import numpy as np

from gridsearch.classroom import levels
from gridsearch.classroom.close_routes import close_routes
from gridsearch.classroom.conventions import DISTANCES, Convention
from gridsearch.classroom.forms import Form
from gridsearch.classroom.kinds import kind_of
from gridsearch.classroom.rules import Rule
from gridsearch.classroom.tasks import as_maze, filled, reachable, task_of
from gridsearch.classroom.transcript import State, Task
from gridsearch.engine import search
from gridsearch.engine.problems import space_of
from gridsearch.engine.space import Space
from gridsearch.world import AnyLevel

CASES = 300
_WITHOUT_PATH = 30
_MAX_EFFORT = 2000  # expansions, for a depth-first search that keeps no closed set
_TOLERANCE = 1e-9

type Group = Literal["small", "no path", "large", "added"]


def is_lower(first: float, second: float) -> bool:
    """Whether it is lower by more than a rounding error."""
    return first < second and not math.isclose(first, second, rel_tol=_TOLERANCE)


class Facts:
    """What is known about a case under one convention. Costs are 1 for an algorithm that counts moves."""

    def __init__(self, space: Space, rule: Rule) -> None:
        self.rule, self.space = rule, space.with_unit_costs() if rule.counts_moves else space

    @cached_property
    def optimum(self) -> float:
        return search(self.space.start, self.space.is_goal, self.space.successors, algorithm="ucs").cost

    @property
    def has_path(self) -> bool:
        return self.optimum < math.inf

    @cached_property
    def states(self) -> frozenset[State]:
        return frozenset(reachable(self.space.start, self.space.successors))

    @property
    def has_cheap_moves(self) -> bool:
        return any(cost < 1 for state in self.states for _child, cost in self.space.successors(state))

    @cached_property
    def is_consistent(self) -> bool:
        """Whether the heuristic is. If not, textbooks differ on what A* does."""
        h, space = self.space.heuristic, self.space
        return not any(
            (space.is_goal(state) and h(state) > 0)
            or any(is_lower(cost + h(child), h(state)) for child, cost in space.successors(state))
            for state in self.states
        )

    @cached_property
    def effort(self) -> int:
        """How many expansions a right program may need if it keeps no closed set, counted to just past the limit."""
        if self.rule.deepens:
            return self._deepening_effort() if self.has_path else _MAX_EFFORT + 1
        return self._simple_paths() if self.rule.depth_first else 0

    @property
    def may_not_finish(self) -> bool:
        return self.effort > _MAX_EFFORT

    def _deepening_effort(self) -> int:
        """How many nodes a tree search visits, if it finishes every iteration."""
        effort, bound = 0, 0.0
        while not is_lower(self.optimum, bound) and effort <= _MAX_EFFORT:
            stack, next_bound = [(self.space.start, 0.0)], math.inf
            while stack and effort <= _MAX_EFFORT:
                state, g = stack.pop()
                if is_lower(bound, f := self.rule.priority(g, self.space.heuristic(state))):
                    next_bound = min(next_bound, f)
                    continue
                effort += 1
                stack += [(child, g + cost) for child, cost in self.space.successors(state)]
            bound = next_bound
        return effort

    def _simple_paths(self) -> int:
        count, stack = 0, [(self.space.start, frozenset([self.space.start]))]
        while stack and count <= _MAX_EFFORT:
            state, on_path = stack.pop()
            count += 1
            stack += [(child, on_path | {child}) for child, _ in self.space.successors(state) if child not in on_path]
        return count


class Case:
    def __init__(self, level: AnyLevel, form: type[Form], group: Group) -> None:
        self.level, self.form, self.group = level, form, group
        self._facts: dict[tuple[Rule, Convention], Facts] = {}

    @cached_property
    def task(self) -> Task:
        return filled(task_of(self.level, self.form))

    @property
    def starts_at_a_goal(self) -> bool:
        return self.level.start in self.level.goals

    def facts(self, rule: Rule, convention: Convention | None = None) -> Facts:
        convention = convention or Convention(checks_steps=self.form.shows_steps)
        if (rule, convention) not in self._facts:
            self._facts[rule, convention] = Facts(self.space(convention), rule)
        return self._facts[rule, convention]

    def max_repeats(self, rule: Rule) -> int:
        """More than any right program makes before it reaches a new state, or else enough to judge its steps by."""
        facts = self.facts(rule)
        repeats = 200 + 20 * len(facts.states)
        if facts.may_not_finish:
            return repeats + _MAX_EFFORT
        return repeats + facts.effort * (20 if rule.deepens else 2)  # its own heuristic may need more iterations

    def suits(self, rule: Rule) -> bool:
        """Whether a right program of this form is sure to solve it. A teacher's level may not suit every form."""
        if self.form.is_given_heuristic:
            return True
        if len(self.level.goals) > 1:
            return False
        kind = kind_of(self.level)
        if not self.form.shows_steps:
            return kind.can_be_a_maze
        if not rule.uses_h:
            return True
        return kind.has_coordinates and self.facts(rule, Convention(distance="manhattan")).is_consistent

    def space(self, convention: Convention) -> Space:
        if not self.form.shows_steps:
            return _maze_space(self.level, convention)
        task = self.task
        space = Space(task.start, task.goals.__contains__, task.successors.__getitem__, task.estimates.__getitem__)
        if not convention.distance:
            return space
        distance, (goal_x, goal_y) = DISTANCES[convention.distance], task.places.get(task.goals[0], task.goals[0])

        def heuristic(state: State) -> float:
            x, y = task.places.get(state, state)
            return distance(abs(x - goal_x), abs(y - goal_y))

        return replace(space, heuristic=heuristic)


def _maze_space(level: AnyLevel, convention: Convention) -> Space:
    space = space_of(replace(as_maze(level), moves=convention.moves, corners=convention.corners))

    @cache
    def successors(cell: State) -> list[tuple[State, float]]:
        return [(child, 1 if cost == 1 else convention.diagonal_cost) for child, cost in space.successors(cell)]

    return replace(space, successors=successors, heuristic=cache(space.heuristic))


def cases_for(form: type[Form], rule: Rule, seed: int, added: Iterable[AnyLevel] = ()) -> list[Case]:
    """The same for every program of one form: the seeded cases, then those of the teacher's levels that suit it."""
    own = [Case(level, form, "added") for level in added]
    return [*_seeded_cases(form, rule, seed), *(case for case in own if case.suits(rule))]


@lru_cache(maxsize=32)
def _seeded_cases(form: type[Form], rule: Rule, seed: int) -> Sequence[Case]:
    large = levels.deep_levels(form) if rule.deepens else levels.large_levels(form, seed)
    if not rule.is_optimal:
        large.append(levels.winding_corridor())
    if rule.uses_g and rule.uses_h and not rule.deepens and not form.shows_steps:
        large += close_routes()
    if rule.depth_first and not rule.deepens:
        large = [level for level in large if not Case(level, form, "large").facts(rule).may_not_finish]
    rng = np.random.default_rng(seed)
    return [
        *_small_cases(form, rule, rng, "small", CASES - _WITHOUT_PATH - len(large)),
        *_small_cases(form, rule, rng, "no path", _WITHOUT_PATH),
        *(Case(level, form, "large") for level in large),
    ]


def _small_cases(form: type[Form], rule: Rule, rng: np.random.Generator, group: Group, count: int) -> list[Case]:
    """From the smallest up."""
    # A path alone shows a fault less often than steps do, so it needs more room.
    needs_room = not form.shows_steps and rule.is_optimal and not rule.depth_first and group == "small"
    growth = 20 if needs_room else 6
    cases: list[Case] = []
    while len(cases) < count:
        case = Case(levels.small_level(form, 2 + growth * len(cases) // count, rng), form, group)
        facts = case.facts(rule)
        if facts.has_path != (group == "small") or (facts.optimum == 0 and len(cases) > count // 10):
            continue
        if rule.deepens and facts.has_cheap_moves:  # a first bound of 1 would be too high
            continue
        if not facts.may_not_finish or (rule.deepens and not facts.has_path):
            cases.append(case)
    return cases
