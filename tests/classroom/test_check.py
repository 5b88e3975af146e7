import json
import os

import pytest

import gridsearch as gs
from gridsearch.classroom.cases import CASES
from gridsearch.classroom.kinds import kind_of
from gridsearch.classroom.program import UserProgram
from gridsearch.engine import Strategy, run
from gridsearch.engine.explain import explain
from gridsearch.engine.race import race, run_lane
from gridsearch.render import cards
from gridsearch.render.theme import LIGHT
from gridsearch.reports.rows import race_rows
from tests.classroom.solutions import EXAMPLE, FAULTY, IDS, LAZY, QUEUE, RIGHT, STACK, UCS, changed, check
from tests.sketch import sketch


@pytest.mark.parametrize("style", RIGHT)
def test_right_solutions_pass(program, style):
    algorithm, text = RIGHT[style]
    assert check(program(text), algorithm).passed


@pytest.mark.parametrize(
    ("cause", "algorithm", "text"), FAULTY, ids=[f"{n}-{each[0]}" for n, each in enumerate(FAULTY)]
)
def test_a_planted_fault_is_named_on_a_small_level(program, cause, algorithm, text):
    report = check(program(text), algorithm)
    assert report.cause == cause
    assert kind_of(report.example.level).size <= (72 if cause == "gave up early" else 12)


@pytest.mark.parametrize(
    ("body", "cause", "detail"),
    [
        ("while True: pass", "endless loop", "line 2: It was still running"),
        ("[][0]", "exception", "line 2: IndexError"),
        ("exit()", "exception", "line 2: SystemExit"),
        ("import os; os._exit(0)", "crash", "Its process ended"),
    ],
)
def test_a_hang_or_an_exception_is_reported_with_its_line(program, monkeypatch, body, cause, detail):
    monkeypatch.setattr("gridsearch.classroom.runs.SECONDS", 0.2)
    report = check(program(f"def search(*problem):\n    {body}\n"), "bfs")
    assert (report.cause, report.score) == (cause, 0)
    assert report.example.finding.text.startswith(detail)


@pytest.mark.parametrize(("text", "message"), [("x = 1", "must define bfs"), ("\ndef search(:", "line 2: SyntaxError")])
def test_a_file_that_cannot_be_used_is_bad_input(cli, program, text, message):
    status, _out, err = cli("check", program(text), "--as", "bfs")
    assert (status, message in err) == (2, True)


def test_graders_get_json_and_the_level_is_saved(cli, program, tmp_path):
    status, out, _err = cli("check", program(QUEUE), "--as", "ucs", "--json", "-o", tmp_path / "case.toml")
    assert (status, json.loads(out)["passed"], json.loads(out)["cause"]) == (1, False, "costs ignored")
    assert gs.load(tmp_path / "case.toml").name == "Failing case"


@pytest.mark.parametrize("name", ["marsh", "romania", "island"])
def test_a_program_has_a_record_like_any_other(program, name):
    level = gs.load(name)
    theirs, ours = UserProgram(program(EXAMPLE)).run(level), run(level, Strategy(ties="oldest"))
    assert (pytest.approx(theirs.cost), theirs.expanded, theirs.max_frontier) == (
        ours.cost,
        ours.expanded,
        ours.max_frontier,
    )
    assert theirs.popped(5) == ours.popped(5)
    assert theirs.frontier_nodes(4, 1) == ours.frontier_nodes(4, 1)


@pytest.mark.parametrize("text", [LAZY, changed(QUEUE, "child not in seen", "child not in path")])
def test_a_state_that_is_expanded_again_counts_again(program, text):
    result = UserProgram(program(text)).run(sketch("S3../.9.2/..5G", moves=8))
    assert result.found
    assert result.expanded > len(set(map(tuple, result.visited.tolist())))
    assert all(len(result.frontier_at(step)) == result.frontier_sizes[step] for step in range(result.last_step))


def test_state_that_outlives_a_call_is_named(program):
    text = changed(EXAMPLE, "{start: 0}, set()", "{start: 0}, CLOSED") + "CLOSED = set()"
    assert check(program(text), "astar").cause == "state kept between calls"


def test_a_wrong_priority_is_named_if_it_is_another_algorithms(program):
    assert check(program(UCS), "astar").resembles == "ucs"


def test_a_program_that_fails_can_be_watched_up_to_there_with_what_it_printed(program, capfd):
    lane = run_lane(sketch("S..G"), UserProgram(program(changed(QUEUE, "return path", "return path[::-1]"))))
    assert (lane.result.visited.tolist(), lane.problem) == (
        [[0, 0], [1, 0], [2, 0]],
        "The path is backwards: it goes from the goal to the start.",
    )
    out, err = capfd.readouterr()
    assert (out, err.count("trying")) == ("", 4)


def test_a_fault_in_the_users_own_module_is_placed_there_and_a_change_to_it_is_seen(program, tmp_path):
    (helper := tmp_path / "helper.py").write_text("def first(items):\n    return items.frist")
    file = program("from helper import first\ndef search(*problem): first([])")
    assert run_lane(sketch("SG"), UserProgram(file)).problem.startswith("helper.py, line 2: AttributeError")
    before = UserProgram.latest(file)
    os.utime(helper, (2e9, 2e9))
    assert UserProgram.latest(file) != before


def test_a_programs_step_is_explained_with_the_true_numbers(program):
    result = UserProgram(program(QUEUE)).run(sketch("S5G/..."))
    assert explain(result, 3).startswith("Popped (1, 0): g = 5, h = 1, f = 6; the lowest were g = 2, h = 1, f = 4.")


def test_an_exception_for_no_path_passes_with_a_remark(program):
    report = check(program(QUEUE + "    raise LookupError('no way')"), "bfs")
    assert report.passed
    assert report.remarks == ("When there is no path, it raises an exception: line 15: LookupError: no way",)


def test_always_saying_no_path_earns_nothing(program):
    assert check(program("def search(start, is_goal, successors, heuristic): pass"), "bfs").score == 0


def test_a_hang_where_there_is_no_path_costs_only_those_cases(program, monkeypatch):
    monkeypatch.setattr("gridsearch.classroom.runs.SECONDS", 0.2)
    report = check(program(QUEUE + "    while True: pass"), "bfs")
    assert (report.cause, report.cases, report.score) == ("endless loop", CASES, 90)


def test_a_dfs_lane_shows_one_cost(program):
    edges = [("S", "G", 8, False), ("S", "A", 2, False), ("A", "G", 10, False)]
    result = UserProgram(program(STACK)).run(gs.GraphLevel(gs.Graph(("S", "A", "G"), edges), "S", ["G"]))
    assert (result.path, result.cost, result.node("G").g, result.path_to("G")) == (list("SAG"), 12, 12, list("SAG"))
    assert explain(result, 3) == "Popped G: g = 12, h = 0, f = 12. It is a goal, and its path costs 12."
    assert "cheaper" not in explain(result, 2)


def test_a_lane_may_raise_an_exception_for_no_path(program):
    lane = run_lane(sketch("S#G"), UserProgram(program(QUEUE + "    raise LookupError")))
    assert (lane.problem, lane.result.found) == ("", False)


def test_a_stop_that_is_excused_costs_no_other_case(program, monkeypatch):
    """A tree search cannot finish a long corridor, and is still given the one-way chain that comes after it."""
    monkeypatch.setattr("gridsearch.classroom.runs.SECONDS", 0.3)
    hangs_in_corridors = "    while start == (0, 0) and heuristic(start) == 15: pass\n    bound = 0"
    assert check(program(changed(IDS, "    bound = 0", hangs_in_corridors)), "ids").passed


def test_following_every_path_of_equal_cost_fails(program, monkeypatch):
    monkeypatch.setattr("gridsearch.classroom.runs.SECONDS", 0.3)
    report = check(program(changed(LAZY, "+ cost < best[child]", "+ cost <= best[child]")), "astar")
    assert report.cause == "no closed set"


def test_a_search_that_tests_only_successors_is_told_to_test_the_start(program):
    text = changed(QUEUE, "if is_goal(path[-1]):", "if len(path) > 1 and is_goal(path[-1]):")
    assert check(program(text), "bfs").cause == "start not tested"


def test_a_hang_is_shown_with_its_full_time_and_advice_that_fits_the_level(program, monkeypatch):
    monkeypatch.setattr("gridsearch.classroom.runs.SECONDS", 0.3)
    report = check(program(changed(QUEUE, "return path", "while True: pass")), "bfs")
    assert report.detail.endswith("after 0.3 s.")
    assert report.advice.startswith("This level has a path.")


def test_nodes_that_cannot_be_compared_get_advice_and_no_false_remarks(program):
    text = """
import heapq
def astar(graph, start, goal):
    frontier, closed = [(0, object(), 0, [start])], set()
    while frontier:
        *_, g, path = heapq.heappop(frontier)
        if path[-1] == goal:
            return path
        closed.add(path[-1])
        for x, y in set(graph.neighbors(path[-1])) - closed:
            cost = g + graph.cost(path[-1], (x, y))
            heapq.heappush(frontier, (cost + abs(x - goal[0]) + abs(y - goal[1]), object(), cost, [*path, (x, y)]))
"""
    report = check(program(text), "astar")
    assert (report.cause, report.remarks) == ("exception", ())
    assert "Put a counter after the priority" in report.advice


def test_a_lane_that_fails_does_not_claim_that_there_is_no_path(program):
    raced = race(sketch("S.G"), [UserProgram(program("def search(*problem): [][0]"))])
    assert [verdict.text for verdict in cards.verdicts(raced, raced.results[0], LIGHT)] == ["failed"]
    assert race_rows(raced)[0]["status"] == "failed"
