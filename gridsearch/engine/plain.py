"""A search in plain Python: the loop, with the frontier, the pruning and the limits that a strategy asks for."""

import time
from collections.abc import Iterator, Sized
from math import inf
from typing import TYPE_CHECKING

from gridsearch.engine import loops
from gridsearch.engine.cancelling import cancellable
from gridsearch.engine.frontiers import AlphabeticalQueue, PriorityQueue, name_order
from gridsearch.engine.limits import DEFAULT_MAX_EXPANDED, ReopeningLimits, TreeSearchLimits
from gridsearch.engine.loops import DEPTH_LIMIT, MAX_COST, MAX_EXPANDED, NO_NODE, Reason
from gridsearch.engine.loops.best_first import add_root, best_first
from gridsearch.engine.loops.bidirectional import Side, bidirectional
from gridsearch.engine.plain_astar import ASTAR_ORDER, AStarQueue, ReopeningSearch
from gridsearch.engine.pruning import CycleCheck, GraphSearch, TreeSearch
from gridsearch.engine.recorder import RecordedTrace, Recorder
from gridsearch.engine.rounding import just_above
from gridsearch.engine.space import Heuristic, Space, Successors, zero
from gridsearch.engine.trace import Discard

if TYPE_CHECKING:
    from gridsearch.engine.strategy import Strategy


class PlainSearch:
    def __init__(self, space: Space, strategy: Strategy) -> None:
        self._strategy, self._backward, self._began = strategy, space.backward, time.perf_counter()
        self.space = Space(space.start, space.is_goal, self._ordered(space.successors), self._used(space.heuristic))
        self.recorder = Recorder()

    def best_first(self, depth_bound: float = inf, f_bound: float = inf) -> int:
        """Run the loop once, and return the goal's node or NO_NODE. The bounds are those of one iteration."""
        reached, early_goal_test = self._pruning(), self._strategy.goal_test == "generation"
        limits = self._limits(reached, depth_bound, f_bound)
        space = self.space
        return best_first(space, space.start, self._frontier(), reached, limits, self.recorder, early_goal_test)

    def bidirectional(self) -> RecordedTrace:
        assert self._backward
        space, recorder, (goals, predecessors, heuristic) = self.space, self.recorder, self._backward()
        if space.is_goal(space.start):
            return self.trace(self.best_first())
        reverse = Space(None, space.is_goal, self._ordered(predecessors), self._used(heuristic))
        forward, backward = (Side(each, self._frontier(), self._pruning()) for each in (space, reverse))
        for side, roots in ((forward, [space.start]), (backward, goals)):
            for root in roots:
                add_root(side.space, root, side.frontier, side.reached, recorder)
        limits = self._limits(forward.reached, inf, inf)
        goal, backward_goal = bidirectional(forward, backward, self._strategy.meeting_rule, limits, recorder)

        trace = self.trace(goal)
        trace.is_bidirectional, trace.backward_goal = True, backward_goal
        if goal != NO_NODE:
            trace.path = [*trace.path[:-1], *reversed(recorder.path_to(backward_goal))]
            trace.cost += recorder.g[backward_goal]
        return trace

    def trace(self, goal: int) -> RecordedTrace:
        trace = RecordedTrace(self.recorder, self._frontier(), goal)
        trace.replaces = self._strategy.has_closed_set
        trace.limit_reached = self.limit_reached()
        trace.seconds = time.perf_counter() - self._began
        return trace

    def limit_reached(self) -> Reason | None:
        """The limit that mattered most in the last iteration."""
        cut_offs = (
            {self.recorder.cut_offs.get(step) for step in self._last_iteration()} if self.recorder.cut_offs else ()
        )
        if MAX_EXPANDED in cut_offs:
            return MAX_EXPANDED
        if DEPTH_LIMIT in cut_offs:
            return DEPTH_LIMIT
        max_cost = self._strategy.limits.max_cost
        if max_cost < inf and any(discard.g > max_cost for discard in self.last_discards()):
            return MAX_COST
        return None

    def last_discards(self) -> Iterator[Discard]:
        """Those of the last iteration."""
        return self.recorder.discards_in(self._last_iteration())

    def _last_iteration(self) -> range:
        iterations = self.recorder.iterations
        return range(iterations[-1].first_step if iterations else 1, len(self.recorder.popped) + 1)

    def _used(self, heuristic: Heuristic) -> Heuristic:
        return heuristic if self._strategy.definition.uses_h and self._strategy.heuristic != "zero" else zero

    def _ordered(self, successors: Successors) -> Successors:
        successors = cancellable(successors)
        is_reversed = self._strategy.definition.reverses_successors(self._strategy)
        if self._strategy.sorts_successors:
            return lambda state: sorted(successors(state), key=lambda pair: name_order(pair[0]), reverse=is_reversed)
        if is_reversed:
            return lambda state: successors(state)[::-1]
        return successors

    def _frontier(self) -> PriorityQueue:
        order = self._strategy.frontier_order
        if self._strategy.ties == "alphabetical" and not self._strategy.sorts_successors:
            return AlphabeticalQueue(order, self.recorder.states)
        return AStarQueue(order) if order == ASTAR_ORDER else PriorityQueue(order)

    def _pruning(self) -> GraphSearch | TreeSearch:
        if self._strategy.reopens:
            return ReopeningSearch("cheapest", reopen=True)
        if self._strategy.has_closed_set:
            return GraphSearch(self._strategy.definition.keep, reopen=False)
        if self._strategy.pruning_rule == "cycles":
            return CycleCheck(self.recorder.states, self.recorder.parents)
        return TreeSearch()

    def _limits(self, reached: Sized, depth_bound: float, f_bound: float) -> loops.Limits:
        strategy, limits = self._strategy, self._strategy.limits
        has_default = strategy.max_expanded is None and strategy.can_repeat_states
        if has_default or self.recorder.iterations:
            max_expanded = DEFAULT_MAX_EXPANDED if has_default else limits.max_expanded
            limits = limits._replace(
                max_expanded=max_expanded - self.recorder.expanded,
                depth_limit=min(limits.depth_limit, depth_bound),
                max_f=just_above(f_bound),
            )
        if has_default:
            return TreeSearchLimits(limits, self.recorder)
        if strategy.max_expanded is None and strategy.reopens:
            return ReopeningLimits(limits, reached)
        return limits
