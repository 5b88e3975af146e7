"""Depth-first search: the frontier is a stack. It visits states in the order that a recursive search does."""

from typing import TYPE_CHECKING

from gridsearch.engine.algorithm import Algorithm
from gridsearch.engine.result import Node, Result
from gridsearch.i18n import N_, _

if TYPE_CHECKING:
    from gridsearch.engine.strategy import Strategy


class DepthFirst(Algorithm):
    name, position = "dfs", 50
    label, title = N_("DFS"), N_("Depth-first search")
    complete: str = N_("On finite maps")
    time, memory = "O(b^m)", N_("O(bm), plus the closed set")
    ties = "newest"
    tie_choices = ("auto", "newest", "alphabetical")
    keep = "newest"
    is_depth_first = has_depth_limited_form = True
    pop_line = N_("  pop the newest")

    def names(self, strategy: Strategy) -> tuple[str, str]:
        return super().names(strategy) if strategy.depth_limit is None else (_("DLS"), _("Depth-limited search"))

    def properties(self, strategy: Strategy) -> tuple[str, str, str, str]:
        complete, optimal, time, memory = super().properties(strategy)
        if memory == DepthFirst.memory and not strategy.has_closed_set:
            time, memory = (time, "O(bm)") if strategy.depth_limit is None else ("O(b^l)", "O(bl)")
        return complete, optimal, time, memory

    def pruning(self, strategy: Strategy) -> str:
        """Under a depth limit, a closed set would shut out a state that was first reached by a longer path."""
        return "reached" if strategy.depth_limit is None else "cycles"

    def reverses_successors(self, strategy: Strategy) -> bool:
        """The first successor is pushed last, so it is popped first. With ties=newest they are pushed as listed."""
        return strategy.ties != "newest"

    def caveat(self, result: Result) -> str | None:
        return _("DFS returns the first path that it finds.")

    def why_popped(self, result: Result, step: int, node: Node) -> str:
        return _("it was added last")


ALGORITHM = DepthFirst()
