"""The algorithms: each is a priority rule for the one loop, with the facts that a course gives about it."""

from typing import NamedTuple

from gridsearch.i18n import N_


class Algorithm(NamedTuple):
    """Texts are in English, marked for translation."""

    label: str
    title: str
    uses_g: bool
    """Whether the priority counts the cost so far. Only then is a frontier entry replaced by a cheaper one."""
    uses_h: bool
    ties: str
    """The order among equal priorities, unless the user picks another. Without g or h, all are equal."""
    take: str
    complete: str
    optimal: str
    time: str
    memory: str

    @property
    def pseudocode(self) -> tuple[str, ...]:
        """Lines to translate, indented by leading spaces."""
        return (
            N_("frontier = [start]"),
            N_("while frontier is not empty:"),
            self.take,
            N_("  if it is a goal: return its path"),
            N_("  for each jump point from it:") if self is ALGORITHMS["jps"] else N_("  for each neighbour:"),
            N_("    if new or cheaper: add it") if self.uses_g else N_("    if new: add it"),
            N_("return no path"),
        )


_YES, _FINITE = N_("Yes"), N_("On finite maps")
_ADMISSIBLE = N_("When h never overestimates")
_LOWEST_F = N_("  take the lowest f = g + h")

# fmt: off
ALGORITHMS = {
    "bfs": Algorithm(
        N_("BFS"), N_("Breadth-first search"), uses_g=False, uses_h=False, ties="oldest",
        take=N_("  take the oldest"),
        complete=_YES, optimal=N_("When all moves cost the same"), time="O(b^d)", memory="O(b^d)",
    ),
    "ucs": Algorithm(
        N_("UCS"), N_("Uniform-cost search"), uses_g=True, uses_h=False, ties="oldest",
        take=N_("  take the lowest g"),
        complete=_YES, optimal=N_("Always"), time="O(b^(1+C*/ε))", memory="O(b^(1+C*/ε))",
    ),
    "greedy": Algorithm(
        N_("Greedy"), N_("Greedy best-first search"), uses_g=False, uses_h=True, ties="oldest",
        take=N_("  take the lowest h"),
        complete=_FINITE, optimal=N_("No"), time="O(b^m)", memory="O(b^m)",
    ),
    "astar": Algorithm(
        N_("A*"), N_("A* search"), uses_g=True, uses_h=True, ties="newest",
        take=_LOWEST_F,
        complete=_YES, optimal=_ADMISSIBLE, time="O(b^d)", memory="O(b^d)",
    ),
    "dfs": Algorithm(
        N_("DFS"), N_("Depth-first search"), uses_g=False, uses_h=False, ties="newest",
        take=N_("  take the newest"),
        complete=_FINITE, optimal=N_("No"), time="O(b^m)", memory=N_("O(bm), plus the closed set"),
    ),
    "jps": Algorithm(
        N_("JPS"), N_("Jump point search"), uses_g=True, uses_h=True, ties="oldest",
        take=_LOWEST_F,
        complete=_YES, optimal=_ADMISSIBLE, time="O(b^d)", memory="O(b^d)",
    ),
}
# fmt: on

HEURISTICS = {
    "auto": N_("Auto"),
    "manhattan": N_("Manhattan"),
    "euclidean": N_("Euclidean"),
    "octile": N_("Octile"),
    "chebyshev": N_("Chebyshev"),
    "zero": N_("Zero"),
}

TIES = {"auto": N_("Auto"), "oldest": N_("Oldest"), "newest": N_("Newest"), "nearest": N_("Nearest")}
