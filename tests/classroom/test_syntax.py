"""Students' programs run on our Python, and may use any of its syntax."""

from gridsearch.classroom.program import UserProgram
from gridsearch.classroom.submissions import find_submissions
from tests.classroom.solutions import QUEUE, changed, check

MODERN = """
lazy import no_such_plotter
lazy from collections import deque
lazy from no_such_plotter import Figure
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from course import Graph

def bfs[State](graph: Graph, start: State, goal: State, /) -> Parents[State]:
    frontier, came_from = deque([start]), {start: None}
    while frontier and goal not in came_from:
        state = frontier.popleft()
        found = {child: state for child in graph.neighbors(state) if child not in came_from}
        frontier += [*[child] for child in found]
        came_from |= found
    return frozendict(came_from) if Parents else None

print(t"{bfs(None, 0, 0)}")
type Parents[State] = frozendict[State, State | None]
"""


def test_a_program_in_the_newest_syntax_passes(program):
    report = check(program(MODERN), "bfs")
    assert (report.detail, report.passed, report.form, report.remarks) == ("", True, "graph", ())


def test_a_search_may_be_imported_lazily(program):
    program(changed(QUEUE, "def search", "def bfs"), "helper.py")
    assert check(program("lazy from helper import bfs"), "bfs").passed
    assert "No module named 'halper'" in check(program("lazy from halper import bfs"), "bfs").detail


def test_a_missing_lazy_module_that_the_search_needs_is_named(program):
    report = check(program(changed(QUEUE, "from collections", "lazy from colections")), "bfs")
    assert (report.cause, report.score) == ("exception", 0)
    assert "ModuleNotFoundError: No module named 'colections'" in report.detail


def test_a_demonstration_of_a_function_with_positional_only_parameters_is_not_run(program):
    text = changed(changed(QUEUE, "def search", "def solve"), "heuristic):", "heuristic, /):")
    report = check(program(text + "solve(0, 0, 0, 0)"), "bfs")
    assert (report.passed, report.remarks) == (True, ())


def test_a_lazily_imported_helper_is_no_submission(program, tmp_path):
    program("lazy import helpers\n" + QUEUE, "class/ana.py")
    program("def first(items): pass", "class/helpers.py")
    assert [each.name for each in find_submissions(tmp_path / "class")[0]] == ["ana"]


def test_a_generic_search_is_one_lane_and_its_helpers_are_none(program):
    text = changed(QUEUE, "def search(start", "def search[S](start: S") + "def dfs(a, b): pass\ndef bfs(a, b): pass"
    assert len(UserProgram.all_in(program(text))) == 1
