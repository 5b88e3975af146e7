"""Iterative deepening: depth-limited searches with limits 0, 1, 2 and so on. It needs as little memory as DFS."""

from itertools import count
from typing import TYPE_CHECKING

from gridsearch.engine.algorithms.dfs import DepthFirst
from gridsearch.engine.loops import DEPTH_LIMIT, NO_NODE
from gridsearch.engine.plain import PlainSearch
from gridsearch.engine.recorder import RecordedTrace
from gridsearch.engine.result import Result
from gridsearch.engine.space import Space
from gridsearch.i18n import N_, _

if TYPE_CHECKING:
    from gridsearch.engine.strategy import Strategy


class Iterative(DepthFirst):
    """What iterative deepening and IDA* share."""

    complete = N_("Yes")
    is_iterative = True
    has_depth_limited_form = False
    first_line: str
    last_line: str

    def names(self, strategy: Strategy) -> tuple[str, str]:
        return _(self.label), _(self.title)

    def pruning(self, strategy: Strategy) -> str:
        return "cycles"

    def caveat(self, result: Result) -> str | None:
        if result.strategy.has_closed_set:
            return _("With a closed set, a depth-first search can miss the better path to a state.")
        return None

    def pseudocode(self, strategy: Strategy) -> dict[str, str]:
        return {"bound": self.first_line} | super().pseudocode(strategy) | {"fail": self.last_line}

    def active_lines(self, result: Result, step: int) -> set[str]:
        lines = super().active_lines(result, step)
        if result.next_bound(step) is not None:
            return lines | {"fail"}
        return lines | {"bound"} if step == 0 else lines


class IterativeDeepening(Iterative):
    name, position = "ids", 60
    label, title = N_("IDS"), N_("Iterative deepening search")
    optimal = N_("When all moves cost the same")
    time, memory = "O(b^d)", "O(bd)"
    counts_moves = True
    first_line, last_line = N_("limit = 0"), N_("restart with limit + 1")

    def search(self, space: Space, strategy: Strategy) -> RecordedTrace:
        search = PlainSearch(space, strategy)
        for limit in count():
            search.recorder.begin_iteration(limit)
            goal = search.best_first(depth_bound=limit)
            if goal != NO_NODE or search.limit_reached() != DEPTH_LIMIT or limit == strategy.depth_limit:
                break
        return search.trace(goal)

    def caveat(self, result: Result) -> str | None:
        if not result.problem.has_uniform_costs:
            return _("Iterative deepening counts moves, and ignores their costs.")
        return super().caveat(result)

    def describe_bound(self, bound: float) -> str:
        return _("depth limit {limit}", limit=bound)


ALGORITHM = IterativeDeepening()
