"""Other people's files, with figures that they published or that were worked out independently."""

import numpy as np
import pytest

import gridsearch as gs
from gridsearch.engine import Strategy, run
from gridsearch.formats.scenarios import TOLERANCE, read_scenarios


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("text/maze1.txt", 10),
        ("text/maze2.txt", 30),
        ("text/maze1.csv", 102),
        ("images/tiny.png", 15),
        ("images/normal.png", 308),
        ("images/braid200.png", 596),
        ("images/maze_small.png", 10_031),
    ],
)
def test_steps(data, name, steps):
    assert run(gs.load(data / name), Strategy("bfs")).steps == steps


def test_an_occupancy_matrix_says_how_it_was_read_and_can_be_reversed(data):
    level = gs.load(data / "text/maze1.csv")
    assert (level.grid.width, level.grid.height) == (45, 17)
    assert "1 was read as a wall" in level.notes[0]
    assert (gs.load(data / "text/maze1.csv", invert=True).grid.walls != level.grid.walls).all()


def test_a_drawn_maze_reads_at_its_own_scale(data):
    level = gs.load(data / "images/maze_small.png", cell="auto")
    assert level.grid.costs.shape == (601, 601)
    assert run(level, Strategy()).found


@pytest.mark.parametrize(
    ("name", "cost", "blind", "astar"), [("medium", 68, 269, 221), ("small", 19, 92, 53), ("tiny", 8, 15, 14)]
)
def test_pacman(data, name, cost, blind, astar):
    level = gs.load(data / f"pacman/{name}Maze.lay")
    results = [run(level, Strategy(each, ties="oldest", order="NSEW")) for each in ("bfs", "ucs", "astar")]
    assert [(result.cost, result.expanded) for result in results] == [(cost, blind), (cost, blind), (cost, astar)]


@pytest.mark.parametrize(("base", "steps", "expanded"), [(0.5, 74, 260), (2, 152, 173)])
def test_pacman_with_costs_that_change_across_the_maze(data, base, steps, expanded):
    level = gs.load(data / "pacman/mediumMaze.lay")
    grid = gs.Grid(level.grid.costs * float(base) ** np.arange(level.grid.width))
    result = gs.solve(grid, level.start, level.goals, "ucs", ties="oldest", order="NSEW")
    assert (result.steps, result.expanded) == (steps, expanded)
    assert base != 2 or result.cost == 17_183_280_440


@pytest.mark.parametrize(
    ("name", "size", "free"), [("map", (384, 384), 7939), ("depot", (604, 307), 179_481), ("testmap2", (12, 12), 88)]
)
def test_ros(data, name, size, free):
    grid = gs.load(data / f"ros/{name}.yaml").grid
    assert ((grid.width, grid.height), (~grid.walls).sum()) == (size, free)


def test_ros_scale_mode_gives_costs(data):
    assert 1 < gs.load(data / "ros/depot_speed.yaml").grid.max_cost <= 10


def test_tiled(data):
    town = gs.load(data / "tiled/tuxemon-town.tmx")
    assert (town.grid.walls.sum(), town.start) == (691, (11, 38))
    assert gs.load(data / "tiled/infinite/map.tmx", costs={"set": 1}).grid.costs.shape == (32, 32)
    with pytest.raises(gs.InputError, match="could be walls too: Walls level 2, Walls level 3"):
        gs.load(data / "tiled/perspective_walls.tmx")
    assert gs.load(data / "tiled/perspective_walls.tmx", costs={"Walls level 2": 1}).grid.walls.sum() == 77


def test_grey_cells_that_ros_reads_as_free_are_counted_and_can_be_walls(data):
    assert "8,894 grey cells are free at this threshold" in gs.load(data / "ros/depot.yaml").notes[0]
    assert (~gs.load(data / "ros/depot.yaml", walls=["grey"]).grid.walls).sum() == 179_481 - 8894


def test_a_tiled_map_that_marks_nothing_asks(data):
    with pytest.raises(gs.InputError, match=r"Nothing in it is marked.*\nLayers: 'Ground'.*\nTiles: '30'"):
        gs.load(data / "tiled/desert.tmx")
    grid = gs.load(data / "tiled/desert.tmx", walls=["1-3", 9], costs={30: 2}).grid
    assert np.unique(grid.costs).tolist() == [0, 1, 2]


def test_published_lengths_on_every_moving_ai_map(data):
    scenarios = list((data / "movingai").glob("*.scen"))
    assert len(scenarios) == 12
    for path in scenarios:
        rows = read_scenarios(path)
        level = gs.load(rows[0].map)
        for row in rows[:: len(rows) // 25]:
            if level.grid.is_open(row.start) and level.grid.is_open(row.goal):
                for algorithm in ("astar", "jps"):
                    cost = gs.solve(level.grid, row.start, row.goal, algorithm, moves=level.moves).cost
                    assert cost == pytest.approx(row.length, abs=TOLERANCE), (path.name, row.line)
