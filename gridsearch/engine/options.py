"""The values of the search options: as types, and with their names on screen."""

from typing import Literal

from gridsearch.i18n import N_

type AlgorithmName = Literal[
    "bfs", "ucs", "dijkstra", "greedy", "astar", "a*", "dfs", "ids", "idastar", "ida*", "jps", "theta", "theta*"
]
type Ties = Literal["auto", "oldest", "newest", "nearest", "alphabetical"]
type Pruning = Literal["auto", "reached", "cycles", "none"]
type GoalTest = Literal["expansion", "generation"]

TIES = {
    "auto": N_("Auto"),
    "oldest": N_("Oldest"),
    "newest": N_("Newest"),
    "nearest": N_("Nearest"),
    "alphabetical": N_("Alphabetical"),
}
PRUNING = {
    "auto": N_("Auto"),
    "reached": N_("Graph search"),
    "cycles": N_("Cycle checking"),
    "none": N_("Tree search"),
}
GOAL_TESTS = {"expansion": N_("On expansion"), "generation": N_("On generation")}

MAX_WEIGHT = 1_000_000
LIMITS = ("depth_limit", "max_cost", "max_expanded")
CONVENTIONS = ("ties", "order", "reopen", "pruning", "goal_test", *LIMITS)
"""The options in which courses differ."""
