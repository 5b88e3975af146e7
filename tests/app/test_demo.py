from PIL import Image

from tools import demo


def test_the_readmes_animation_draws_a_maze_that_fools_bfs_and_greedy_search(window, tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "STEPS_PER_SECOND", 2000)
    monkeypatch.setattr(demo, "POINTER_SPEED", 2000)
    app = window(size=(1280, 800))
    demo.record_demo(app, tmp_path / "demo.gif")
    assert [result.cost for result in app.bench.race.results] == [80, 34, 80, 34]
    with Image.open(tmp_path / "demo.gif") as animation:
        assert (animation.size, animation.is_animated, animation.info["loop"]) == ((1280, 800), True, 0)
