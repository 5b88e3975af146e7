"""Exams. Fairness is checked with the public search and with networkx, and the pages are read back."""

import itertools

import networkx as nx
import pytest
from pypdf import PdfReader

import gridsearch as gs
from gridsearch import i18n
from gridsearch.classroom.worksheets import make_variants, of_level, wording
from gridsearch.engine import Strategy, run
from gridsearch.engine.problems import space_of
from gridsearch.render.boards import board_type_for, tree_faces
from gridsearch.render.scene import Scene
from gridsearch.render.theme import THEMES
from gridsearch.render.vector.canvas import VectorCanvas
from gridsearch.render.worksheet import Printing, save_worksheet
from gridsearch.render.worksheet.pages import Pages
from gridsearch.render.worksheet.questions import draw_variant
from gridsearch.reports.rows import states


def lanes(text):
    return [Strategy.parse(spec) for spec in text.split(",")]


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def as_networkx(level):
    space, graph, todo = space_of(level), nx.DiGraph(), [level.start]
    for state in todo:
        for successor, cost in space.successors(state):
            todo += [] if successor in todo else [successor]
            graph.add_edge(state, successor, weight=cost)
    return graph


@pytest.fixture(scope="module")
def exam():
    return make_variants(lanes("bfs,astar"), 12, seed=1)


@pytest.mark.parametrize(
    ("kind", "specs"),
    [("graph", "bfs,astar"), ("grid", "bfs,astar"), ("graph", "dfs,greedy,ucs"), ("graph", "ids,idastar")],
)
def test_variants_are_fair(kind, specs):
    levels = [variant.level for variant in make_variants(lanes(specs), 8, 3, kind).variants]
    results = [[run(level, Strategy.parse(spec)) for spec in level.lanes] for level in levels]
    totals = [sum(result.last_step for result in row) for row in results]
    assert max(totals) - min(totals) <= 1
    for column in zip(*results, strict=True):
        assert len({tuple(states(result.visited)) for result in column}) == len(levels)
        lengths = [result.last_step for result in column]
        assert 5 <= min(lengths) <= max(lengths) <= min(lengths) + 1
    for level, row in zip(levels, results, strict=True):
        graph, ends = as_networkx(level), (level.start, level.goals[0])
        cheapest = nx.shortest_path_length(graph, *ends, "weight")
        for result in row:
            assert result.guaranteed == (result.cost == cheapest)
            if result.strategy.definition.counts_moves:
                assert len(list(nx.all_shortest_paths(graph, *ends))) == 1
            if result.strategy.algorithm in ("ucs", "greedy", "astar"):
                assert {result.tie_count(step) for step in range(result.last_step)} == {1}


def test_a_star_replaces_an_entry_under_a_consistent_heuristic(exam):
    for level, (_bfs, (astar, _steps)) in exam.variants:
        h = level.graph.estimates
        assert all(abs(h[edge.source] - h[edge.target]) <= edge.cost for edge in level.graph.edges)
        assert any(child.opened < step for step in range(1, astar.last_step) for child in astar.children(step))


def test_no_edges_cross_and_no_labels_overlap(exam):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    for level, _questions in exam.variants:
        lines = [(level.graph.places[edge.source], level.graph.places[edge.target]) for edge in level.graph.edges]
        for (a, b), (c, d) in itertools.combinations(lines, 2):
            assert not (side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0)
        board, canvas = board_type_for(level)({}), VectorCanvas((370, 276), THEMES["light"], 2)
        board.draw(canvas, canvas.area, Scene(level))
        boxes = [*board.layout.costs.values(), *map(board.layout.box_of, level.graph.nodes)]
        assert len(boxes) == 24
        assert not any(one.colliderect(other) for one, other in itertools.combinations(boxes, 2))


def test_more_variants_begin_with_the_same_ones(exam):
    first, other = (make_variants(lanes("bfs,astar"), 2, seed).variants for seed in (1, 2))
    assert [each.level for each in first] == [each.level for each in exam.variants[:2]]
    assert first[0].level != other[0].level


def test_a_question_page_is_the_same_whatever_the_answer_is(exam):
    one, other = exam.variants[:2]
    drawings = []
    for questions in (one.questions, other.questions):
        sheet = Pages("a4", "Exam", "Variant 1", is_key=False)
        draw_variant(sheet, one._replace(questions=questions))
        drawings.append(sheet.finish())
    assert drawings[0] == drawings[1]


def test_the_command_writes_questions_a_key_and_levels(cli, tmp_path):
    arguments = "--variants", 2, "--seed", 987654, "--title", "<Exam> (1)", "--levels", tmp_path / "levels"
    assert cli("worksheet", *arguments, "-o", tmp_path / "exam.pdf")[0] == 0
    questions, key = pages(tmp_path / "exam.pdf"), pages(tmp_path / "exam-key.pdf")
    assert (len(questions), len(key)) == (4, 5)
    assert all("<Exam> (1)" in page and "→" not in page and "987654" not in page for page in questions)
    assert "987654" in key[0]
    result = run(gs.load(tmp_path / "levels" / "variant-2.toml"), Strategy())
    for page in (key[0], key[4]):
        assert f"{'→'.join(result.path)}{result.cost:g}" in "".join(page.split())
    assert f"{result.cost:g}+0={result.cost:g}" in key[4]  # the goal's node in the tree


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nothing_is_cut_short_and_a_question_keeps_to_one_page(exam, language, paper):
    grid = make_variants(lanes("dfs"), 1, 0, "grid").variants[0]
    i18n.set_language(language)
    for variant, is_key in itertools.product((exam.variants[0], grid), (False, True)):
        sheet = Pages(paper, "Exam", "Variant 1", is_key)
        draw_variant(sheet, variant)
        assert [text for canvas in sheet._canvases for text, _box in canvas.shortened] == []
        assert is_key or sheet.count == len(variant.questions)


def test_duplex_gives_each_variant_sheets_of_its_own(tmp_path):
    save_worksheet(make_variants(lanes("dfs"), 2, 0), tmp_path / "a.pdf", Printing(duplex=True))
    assert ["Rough work" in page for page in pages(tmp_path / "a.pdf")] == [False, True, False, True]


@pytest.mark.parametrize(
    ("spec", "stated"),
    [
        ("bfs", "Successors come in this order: S → B, A."),
        ("bfs:alphabetical", "Successors come in alphabetical order."),
        ("dfs", "so that the first is popped first"),
        ("dfs:newest", "so that the last is popped first"),
        ("ucs", "pop the one that was added first"),
        ("astar:2", "f = g + 2 × h"),
        ("astar:reopen=false", "Do not add a state that has been popped."),
        ("ucs:pruning=none", "Tree search"),
        ("bfs:goal_test=generation", "as soon as a goal is added"),
        ("dfs:depth_limit=2", "at depth 2"),
        ("ids", "raise the limit by 1"),
        ("idastar", "to the lowest such f"),
    ],
)
def test_conventions_are_stated(spec, stated):
    edges = [("S", "B", 1, False), ("S", "A", 1, False), ("A", "G", 1, False), ("B", "G", 1, False)]
    level = gs.GraphLevel(gs.Graph(tuple("SABG"), edges), "S", ["G"])
    ((_level, ((result, _steps),)),) = of_level(level, lanes(spec)).variants
    assert stated in " ".join(wording.conventions(level, result))
    assert result.visited == run(level, Strategy.parse(spec)).visited


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("marsh", "too large"),
        ("romania -a ids:pruning=none", "has room for 32"),
        ("romania --variants 5", "for generated levels"),
        ("-a jps --kind grid", "cannot ask for"),
        ("-a astar:landmarks --kind grid", "cannot ask for landmarks"),
        ("--variants 0", "from 1 to 200"),
        ("--moves 8", "need a level"),
    ],
)
def test_what_cannot_be_a_worksheet_is_refused(cli, tmp_path, arguments, cause):
    status, _out, error = cli("worksheet", *arguments.split(), "-o", tmp_path / "a.pdf")
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert cause in error


def test_the_window_makes_one_of_the_open_level_and_overwrites_no_key(window, home):
    (home / "captures").mkdir(parents=True)
    (home / "captures" / "romania-worksheet-key.pdf").write_text("older")
    app = window("romania")
    app.screen.actions["worksheet"].run()
    app.press("Enter")
    app.settle()
    assert "Arad→Sibiu→Rimnicu→Pitesti→Bucharest418" in "".join(
        "".join(pages(home / "captures" / "romania-worksheet-2-key.pdf")).split()
    )
    assert (home / "captures" / "romania-worksheet-key.pdf").read_text() == "older"


def test_iterations_are_told_apart_and_a_second_page_names_its_question(tmp_path):
    save_worksheet(make_variants(lanes("ids"), 2, 0), tmp_path / "a.pdf", Printing())
    assert "S|S," in "".join(pages(tmp_path / "a-key.pdf")[0].split())
    assert "Iterative deepening search (continued)" in pages(tmp_path / "a.pdf")[1]


def test_a_key_marks_no_branch_of_an_earlier_iteration(monkeypatch):
    marked = []
    monkeypatch.setattr(tree_faces, "draw_frame", lambda canvas, box, status, zoom, ring=None: marked.append(ring))
    variant = make_variants(lanes("ids"), 1, 0).variants[0]
    draw_variant(Pages("a4", "Exam", "Variant 1", is_key=True), variant)
    assert len(list(filter(None, marked))) == len(variant.questions[0].result.path)


def test_the_table_of_h_runs_from_the_start_through_the_alphabet_to_the_goal(cli, tmp_path):
    (tmp_path / "mine.toml").write_text(
        'format = 2\nstart = "S"\ngoals = ["G"]\n'
        'edges = [["S", "->", "X", 1], ["X", "->", "A", 1], ["A", "->", "G", 1]]\n'
        "[nodes]\nS = { h = 3 }\nG = {}\nX = { h = 2 }\nA = { h = 1 }\n"
    )
    cli("worksheet", tmp_path / "mine.toml", "-a", "astar", "-o", tmp_path / "a.pdf")
    assert "S3A1X2G0" in "".join(pages(tmp_path / "a.pdf")[0].split())
