import json

import pytest

import gridsearch as gs
from gridsearch.classroom.cases import size_of
from gridsearch.classroom.check import check
from gridsearch.classroom.program import UserProgram
from gridsearch.engine import Strategy, run
from tests.classroom.solutions import EXAMPLE, FAULTY, LAZY, QUEUE, RIGHT, changed
from tests.sketch import sketch


@pytest.fixture
def program(tmp_path):
    def write(text):
        (tmp_path / "mine.py").write_text(text)
        return tmp_path / "mine.py"

    return write


@pytest.mark.parametrize("style", RIGHT)
def test_right_solutions_pass(program, style):
    algorithm, text = RIGHT[style]
    assert check(program(text), algorithm).example is None


@pytest.mark.parametrize(
    ("cause", "algorithm", "text"), FAULTY, ids=[f"{n}-{each[0]}" for n, each in enumerate(FAULTY)]
)
def test_a_planted_fault_is_named_on_a_small_level(program, cause, algorithm, text):
    report = check(program(text), algorithm)
    assert report.cause == cause
    assert size_of(report.example.level) <= (40 if cause == "gave up early" else 12)


@pytest.mark.parametrize(
    ("body", "cause", "detail"),
    [
        ("while True: pass", "endless loop", "line 2: It was still running"),
        ("[][0]", "exception", "line 2: IndexError"),
        ("exit()", "exception", "line 2: SystemExit"),
    ],
)
def test_a_hang_or_an_exception_is_reported_with_its_line(program, body, cause, detail):
    report = check(program(f"def search(*problem):\n    {body}\n"), "bfs")
    assert report.cause == cause
    assert report.example.finding.text.startswith(detail)


@pytest.mark.parametrize(
    ("text", "message"), [("x = 1", "must define search"), ("\ndef search(:", "line 2: SyntaxError")]
)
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
    assert theirs.taken(5) == ours.taken(5)
    assert theirs.frontier_nodes(4, 1) == ours.frontier_nodes(4, 1)


@pytest.mark.parametrize("text", [LAZY, changed(QUEUE, "child not in seen", "child not in path")])
def test_a_state_that_is_expanded_again_counts_again(program, text):
    result = UserProgram(program(text)).run(sketch("S3../.9.2/..5G", moves=8))
    assert result.found
    assert result.expanded > len(set(map(tuple, result.visited.tolist())))
    assert all(len(result.frontier_at(step)) == result.frontier_sizes[step] for step in range(result.last_step))
