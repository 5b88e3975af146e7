import pytest

from gridsearch import i18n
from gridsearch.engine import Strategy
from gridsearch.engine.algorithms import ALGORITHMS


def presenting(app, *specs):
    if specs:
        app.bench.set_lanes([Strategy.parse(spec) for spec in specs])
    app.press("F11")
    app.shell.window.set_windowed()  # the dummy display has a size of its own
    app.resize((1280, 720))
    app.settle()
    return app


def written(app, monkeypatch):
    """Each text outside the boards, in the order of drawing, with its height in pixels."""
    found = []
    with monkeypatch.context() as patch:
        patch.setattr(app.ui, "write", lambda text, x, y, style, color: found.append((text, style.size * app.ui.scale)))
        app.shell.draw()
    return found


def test_a_clicker_steps_and_blanks_the_screen(window):
    app = presenting(window())
    lane = app.bench.selected
    app.press("Page Down", "Down", "Right", "Page Down", "Page Up")
    assert (app.bench.playback.step, app.bench.selected) == (3, lane)
    app.press(".")
    assert app.ui.surface.get_at((300, 200))[:3] == (0, 0, 0)
    app.press("Page Down")
    assert (app.bench.playback.step, app.screen.presenter.is_blank) == (3, False)


def test_a_click_paints_nothing_and_leaving_restores_the_tool(window):
    app = presenting(window())
    before = app.bench.level
    app.stroke((20, 10), (21, 10))
    app.press("Escape")
    assert (app.bench.level, app.screen.presenter.is_on, app.bench.editor.tool) == (before, False, "brush")


def test_a_click_adds_no_node_to_a_graph(window):
    app = window("romania")
    app.press("B")
    board = presenting(app, "bfs").screen.stage.boards[0]
    app.drag(board.box.inset(8).topright)
    assert not app.bench.document.history.past


def test_the_next_state_is_hidden_until_a_press_shows_it(window, monkeypatch):
    app = presenting(window("romania"), "astar")

    def frontier():
        texts = [text for text, _size in written(app, monkeypatch)]
        return [text for text in texts if text in app.bench.level.graph.nodes or text.startswith(("Next", "Which"))]

    app.press("Page Down", "Page Down", "G")
    assert frontier() == ["Fagaras", "Oradea", "Rimnicu", "Timisoara", "Zerind", "Which is next?"]
    app.press("Page Down")
    assert frontier() == ["Rimnicu", "Fagaras", "Timisoara", "Zerind", "Oradea", "Next: Rimnicu"]
    assert app.bench.playback.step == 2
    app.press("Page Down")
    assert (app.bench.playback.step, frontier()[-1]) == (3, "Which is next?")


def test_a_queue_shows_the_order_in_which_its_states_were_added(window, monkeypatch):
    app = presenting(window("romania"), "bfs")
    app.press("Page Down", "Page Down", "G")
    texts = [text for text, _size in written(app, monkeypatch)]
    table = texts[texts.index("Order added") + 1 :]
    assert table[:7] == ["Frontier · 3", "5", "Oradea", "3", "Sibiu", "4", "Timisoara"]


@pytest.mark.parametrize(("spec", "rule"), [("astar", "added last"), ("astar:oldest", "added first")])
def test_the_answer_says_how_a_tie_was_broken(window, monkeypatch, spec, rule):
    app = presenting(window("ties"), spec)

    def words():
        return " ".join(text for text, _size in written(app, monkeypatch))

    app.press("Page Down", "G")
    assert "nodes are tied" not in words()
    app.press("Page Down")
    assert "2 nodes are tied for the lowest f." in words()
    assert rule in words()


def test_rejected_successors_are_named(window, monkeypatch):
    app = presenting(window("romania"), "astar")
    app.press("Page Down", "Page Down")
    assert "Rejected Arad." in " ".join(text for text, _size in written(app, monkeypatch))


def test_values_have_the_decimals_that_they_have_everywhere(window, monkeypatch):
    app = presenting(window("diagonals"), "ucs")
    app.press("Page Down")
    assert "1.414" in [text for text, _size in written(app, monkeypatch)]


def test_one_lane_alone(window):
    app = presenting(window())
    app.press("2", "L")
    (board,) = app.screen.stage.boards
    assert board.scene.result is app.bench.race.lanes[1].result
    app.stroke((20, 10))
    assert app.bench.selected == 1
    app.press("A")
    assert app.shell.dialog


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_algorithm_is_shown_whole_and_in_large_type(window, language, monkeypatch):
    app = window()
    app.shell.settings.language = language
    app.shell.apply_language()
    presenting(app)
    for spec in (*ALGORITHMS, "astar:bidirectional"):
        app.bench.set_lanes([Strategy.parse(f"{spec}:max_expanded=50")])
        app.settle()
        app.press("Home", "Right", "Right", "Right")
        assert min(size for _text, size in written(app, monkeypatch)) >= 17.9
        assert not app.ui.shortened


def test_quitting_saves_the_size_of_the_window_and_not_of_the_screen(window):
    app = window(size=(900, 600))
    app.press("F11", "Ctrl+Q")
    assert app.shell.settings.window == [900, 600]


def test_a_lane_with_its_map_and_its_tree_has_the_screen_to_itself(window, monkeypatch):
    app = presenting(window("romania"))
    app.press("V", "V", "Right")
    app.settle()
    (graph,), (tree,) = app.screen.stage.boards, app.screen.stage.trees.values()
    assert graph.box.w + tree.board.box.w > 0.9 * app.ui.area.w
    assert (graph.layout.lettering.letters, graph.layout.lettering.has_values) == (len("Timisoara"), True)
    assert "Next: Sibiu" in dict(written(app, monkeypatch))
