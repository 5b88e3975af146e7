"""Programs in the forms that courses use are taken as they are."""

import json

import pytest

import gridsearch as gs
from benchmarks.right_programs import PROGRAMS
from gridsearch.classroom.program import UserProgram
from gridsearch.classroom.rules import rule_named
from gridsearch.classroom.transcript import MazeLayout
from gridsearch.engine.race import run_lane
from tests.classroom.solutions import EXAMPLE, QUEUE, changed, check
from tests.sketch import sketch

BERKELEY, GRAPH, MAZE, DIAGONAL = (
    (PROGRAMS / "first" / f"{name}.py").read_text()
    for name in ("problem_generic", "graph_tutorial", "maze_four", "maze_eight")
)
OWN_UTIL = """
class Queue(list):
    def push(self, item): self.insert(0, item)
    def isEmpty(self): return not self
def raiseNotDefined(): raise SystemExit("my own")
"""


def test_berkeleys_form_passes_as_four_algorithms_in_one_run(cli, program):
    status, out, _err = cli("check", program(BERKELEY), "--as", "dfs,bfs,dijkstra,a*", "--json")
    functions = ["depthFirstSearch", "breadthFirstSearch", "uniformCostSearch", "aStarSearch"]
    assert (status, [each["function"] for each in json.loads(out)]) == (0, functions)


def test_the_students_own_util_is_used(program):
    program(OWN_UTIL, "util.py")
    report = check(program(BERKELEY), "bfs")
    assert report.passed
    assert report.remarks[0].endswith("util.py, line 5: SystemExit: my own")


@pytest.mark.parametrize(
    ("text", "algorithm", "form"),
    [
        (GRAPH, "astar", "graph"),
        (GRAPH, "bfs", "graph"),
        (changed(GRAPH, "total + manhattan(there, goal)", "total + manhattan(there, goal) / 2"), "astar", "graph"),
        (MAZE, "astar", "maze"),
        (DIAGONAL, "astar", "maze"),
        (changed(MAZE, "def bfs(maze, start, end)", "def bfs(start, end, maze)"), "bfs", "maze"),
        (changed(MAZE, "maze[r][c] == 0", "maze[r, c] == 0"), "bfs", "maze"),
        (changed(MAZE, "return path[::-1]", "return path[-2::-1]"), "astar", "maze"),
    ],
    ids=["came_from", "flood", "own heuristic", "maze", "diagonals", "maze last", "numpy", "no start"],
)  # fmt: skip
def test_right_programs_pass(program, text, algorithm, form):
    report = check(program(text), algorithm)
    assert (report.detail, report.passed, report.form) == ("", True, form)


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (BERKELEY, "list(plan)", "list(plan[::-1])", "broken path"),
        (BERKELEY, "problem.getCostOfActions(node[1])", "len(node[1])", "costs ignored"),
        (GRAPH, "total + manhattan(there, goal)", "total + 1.01 * manhattan(there, goal)", "wrong priority"),
        (GRAPH, "total + manhattan(there, goal)", "total", "wrong priority"),
        (GRAPH, "there not in costs or total < costs[there]", "there not in costs", "frontier never updated"),
        (MAZE, "g[other] + h,", "g[other] + 1.01 * h,", "path not the best"),
        (MAZE, "return path[::-1]", "return path", "broken path"),
        (DIAGONAL, "child.g < rivals[0].g", "False", "path not the best"),
    ],
    ids=range(8),
)
def test_a_fault_in_astar_is_found_in_each_form(program, text, old, new, cause):
    assert check(program(changed(text, old, new)), "astar").cause == cause


@pytest.mark.parametrize("open_sides", [0, 1, 2])
@pytest.mark.parametrize(
    ("rounding", "cause"), [("float", None), ("round", "path not the best"), ("int", "path not the best")]
)
def test_a_rounded_heuristic_is_found_under_each_rule_for_corners(program, monkeypatch, open_sides, rounding, cause):
    monkeypatch.setattr("gridsearch.classroom.check._MAX_SHRINKING_WORK", 0)
    text = changed(DIAGONAL, "math.dist(each.cell, end)", f"{rounding}(math.dist(each.cell, end))")
    is_blocked = f"dr and dc and 2 - maze[r][node.cell[1]] - maze[node.cell[0]][c] < {open_sides}"
    assert (
        check(program(changed(text, "(r, c) in closed", f"(r, c) in closed or {is_blocked}")), "astar").cause == cause
    )


@pytest.mark.parametrize(
    ("old", "new", "layout"),
    [
        ("maze[r][c] == 0", "maze[r][c] == 1", MazeLayout(invert=True)),
        ("len(maze) and 0 <= c < len(maze[0]) and maze[r][c]", "len(maze[0]) and 0 <= c < len(maze) and maze[c][r]",
         MazeLayout(xy=True)),
    ],
)  # fmt: skip
def test_a_maze_that_is_read_differently_gets_no_score_until_the_teacher_says_so(program, old, new, layout):
    report = check(file := program(changed(MAZE, old, new)), "bfs")
    assert (report.passed, report.score, report.cause) == (False, None, "maze read differently")
    assert ("--invert" in report.detail, "--xy" in report.detail) == layout
    assert check(file, "bfs", layout=layout).passed


def test_a_form_that_we_lack_gets_no_score(program):
    report = check(program(GRAPH.replace("graph.neighbors(here)", "graph[here]")), "bfs")
    assert (report.cause, report.score) == ("unknown form", None)


def test_a_demonstration_is_not_run_but_the_constants_after_it_are(program, tmp_path):
    demonstration = (
        f"open({str(tmp_path / 'ran')!r}, 'w')\nwhile True: pass\nMOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]"
    )
    report = check(program("import no_such_plotter\n" + changed(MAZE, "MOVES = ", "UNUSED = ") + demonstration), "bfs")
    assert report.passed
    assert "line 1: ModuleNotFoundError" in report.remarks[-1]
    assert not (tmp_path / "ran").exists()


def test_a_missing_module_that_the_search_needs_is_named(program):
    report = check(program(changed(QUEUE, "from collections", "from colections")), "bfs")
    assert report.detail == "line 2: ModuleNotFoundError: No module named 'colections'"


def test_a_flag_names_the_function_where_that_is_unclear(cli, program):
    file = program(changed(QUEUE, "def search", "def first") + changed(EXAMPLE, "def search", "def second"))
    status, _out, err = cli("check", file, "--as", "bfs")
    assert (status, "first, second" in err, "--function" in err) == (2, True, True)
    assert cli("check", file, "--as", "astar,bfs", "--function", "second,first")[0] == 0


@pytest.mark.parametrize(
    ("name", "algorithm"),
    [("IDAStar", "idastar"), ("iterativeDeepeningAStar", "idastar"), ("id_dfs", "ids"), ("A_Star2", "astar"),
     ("búsqueda_en_anchura", "bfs"), ("buscaProfundidadeIterativa", "ids"), ("data_start", None)],
)  # fmt: skip
def test_names(name, algorithm):
    assert getattr(rule_named(name), "name", None) == algorithm


def test_each_function_of_a_file_races_as_a_lane(cli, program):
    lanes = f"astar,{program(BERKELEY)},{program(GRAPH, 'blob.py')}:a_star_search"
    rows = json.loads(cli("race", "marsh", "-a", lanes, "--json")[1])
    assert [row["algorithm"] for row in rows[1:5]] == [f"mine.py:{name}" for name in ("dfs", "bfs", "ucs", "astar")]
    assert [row["cost"] for row in rows[3:]] == [rows[0]["cost"]] * 3


def test_a_lane_that_shows_only_its_path_draws_that(program):
    lane = UserProgram(program(MAZE), function="astar")
    result = lane.run(sketch("S#G./..../####"))
    assert result.path.tolist() == result.visited.tolist() == [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]]
    assert result.caveat.startswith("Only its path is known")
    assert not lane.run(sketch("S#G")).found
    assert run_lane(gs.load("romania"), lane).problem == "It takes a maze, and this level is a graph."


def test_our_own_form_is_run_and_not_its_helpers(program):
    helpers = (
        "def dfs(s, goal, succ): pass\ndef bfs(start, is_goal, successors): return order(start, is_goal, successors, 0)"
    )
    file = program(f"{changed(QUEUE, 'def search', 'def order')}{helpers}\ndef search(a, b, c, d): return bfs(a, b, c)")
    assert (check(file, "bfs").passed, len(UserProgram.all_in(file))) == (True, 1)


def test_a_dropped_file_gets_a_lane_for_each_algorithm(window, program):
    app = window()
    app.drop(program(BERKELEY))
    app.click("Run it")
    app.settle()
    lanes = app.bench.race.lanes
    assert [lane.searcher.label for lane in lanes[2:]] == [f"mine.py:{name}" for name in ("dfs", "bfs", "ucs", "astar")]
    assert lanes[-1].result.cost == app.bench.race.optimum
