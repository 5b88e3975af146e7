"""A whole class is marked with one command."""

import base64
import csv
import html
import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

import gridsearch as gs
from gridsearch import i18n
from gridsearch.classroom.cases import CASES
from gridsearch.classroom.submissions import find_submissions
from gridsearch.formats import level_toml
from tests.classroom.solutions import EXAMPLE, QUEUE, UCS, changed
from tests.classroom.test_forms import BERKELEY, MAZE
from tests.sketch import sketch

RAISES_MARKUP = "def search(*problem):\n    open('litter', 'w')\n    raise ValueError('<script>|*x*\\x1b')"


def test_each_student_gets_rows_and_a_page_whatever_the_others_do(cli, program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    program(QUEUE, "class/ana.py")
    program(BERKELEY, "class/bo/project/search.py")
    program("import search\nraise SystemExit", "class/bo/project/pacman.py")
    program("def bfs(problem):\n    print 'hello'", "class/cy.py")
    program(RAISES_MARKUP, "class/=1+1&b.py")
    program("import os\nos._exit(3)", "class/heapq.py")
    program("", "class/dee/notes.txt")
    program("", "class/eve.ipynb")
    program("", "class/ana.ipynb")
    status, out, err = cli("check", "class", "--as", "bfs,ucs", "-o", "marks.csv", "--language", "es")
    rows = list(csv.DictReader(io.StringIO((tmp_path / "marks.csv").read_text("utf-8-sig"))))
    assert [(row["submission"], row["passed"], row["cause"]) for row in rows] == [
        *[("'=1+1&b", "no", "exception")] * 2,
        ("ana", "yes", ""),
        ("ana", "no", "costs ignored"),
        *[("bo", "yes", "")] * 2,
        *[("cy", "no", "not Python 3")] * 2,
        *[("dee", "no", "no function")] * 2,
        *[("eve", "no", "unknown form")] * 2,
        *[("heapq", "no", "crash")] * 2,
    ]
    assert {row["cases"] for row in rows} == {str(CASES)}
    assert (status, rows[4]["file"], rows[4]["score"]) == (1, "bo/project/search.py", "100")
    assert (i18n._("costs ignored") in out, "ana.ipynb" in err) == (True, True)
    assert not list(tmp_path.rglob("litter"))

    pages = {path.stem: path.read_text("utf-8") for path in (tmp_path / "marks-pages").iterdir()}
    assert len(pages) == 7
    assert not re.search("<script|\x1b|&b", pages["=1+1&b"])
    assert "<script>|*x*\\u001b" in html.unescape(pages["=1+1&b"])
    assert all(text in pages["ana"] for text in ('lang="es"', "Búsqueda de costo uniforme", "Paso "))
    picture, level = map(base64.b64decode, re.findall(r'base64,([^"]+)', pages["ana"]))
    assert len(Image.open(io.BytesIO(picture)).getcolors(1 << 16)) > 10
    assert level_toml.loads(level.decode(), "").state_count <= 6


def test_the_file_for_each_algorithm_is_found(program, tmp_path):
    program(QUEUE, "class/ana/my_bfs.py")
    program(UCS, "class/ana/dijkstra.py")
    program(BERKELEY, "class/ana/.git/search.py")
    program("import helpers\n" + QUEUE, "class/ana.py")
    program("def first(items): pass", "class/helpers.py")
    submissions, others = find_submissions(tmp_path / "class")
    assert ([each.name for each in submissions], [each.name for each in others]) == (["ana", "ana.py"], ["helpers.py"])
    files = [source.file.name for name in ("bfs", "ucs") for source in submissions[0].sources(name, "")]
    assert files == ["my_bfs.py", "dijkstra.py"]


def test_a_teachers_levels_are_added_where_they_suit_the_form(cli, program, tmp_path):
    gs.save(sketch("S5G/..."), tmp_path / "levels" / "mud.toml")
    levels = ["--levels", tmp_path / "levels", "--levels", "romania", "--as", "astar", "--json"]
    fails_in_arad = changed(EXAMPLE, "    while frontier:", "    while frontier and start != 'Arad':")
    report = json.loads(cli("check", program(fails_in_arad), *levels)[1])
    assert (report["cases"], report["failed"], report["cause"]) == (CASES + 2, 1, "gave up early")
    report = json.loads(cli("check", program(MAZE), *levels)[1])
    assert (report["cases"], report["passed"]) == (CASES + 1, True)
    assert "1 added level does not suit" in report["remarks"][-1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("empty --as bfs", "has no .py files"),
        ("class --as bfs -o marks.toml", ".csv .json .md"),
        ("class --as jps", "--as is one of"),
        ("class --as bfs,ucs --function f", "one name for each"),
        ("class --as bfs --levels empty", "has no levels"),
        ("class --as bfs --pages class", "a folder of their own"),
        ("nowhere --as bfs", "no such file"),
    ],
)
def test_bad_input_is_refused_before_any_work(cli, program, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    program(QUEUE, "class/ana.py")
    (tmp_path / "empty").mkdir()
    status, _out, err = cli("check", *arguments.split())
    assert (status, message in err) == (2, True)


def test_the_example_class(cli):
    rows = json.loads(cli("check", Path(__file__).parents[2] / "examples" / "class", "--as", "bfs", "--json")[1])
    assert {row["submission"]: row["cause"] for row in rows} == {
        "ana": None,
        "ben": "path through a wall",
        "carla": "wrong priority",
    }


def test_a_teachers_graph_with_an_order_of_successors_can_be_shrunk(cli, program, tmp_path):
    graph = gs.Graph(("Home", "A", "B", "G"), [("Home", "A"), ("Home", "B"), ("B", "G")], orders={"Home": ["B", "A"]})
    gs.save(gs.GraphLevel(graph, "Home", ["G"]), tmp_path / "a.toml")
    fails_at_home = program(changed(QUEUE, "while frontier:", "while frontier and start != 'Home':"))
    report = json.loads(cli("check", fails_at_home, "--as", "bfs", "--levels", tmp_path / "a.toml", "--json")[1])
    assert level_toml.loads(report["level"], "").graph.nodes == ("Home", "B", "G")
