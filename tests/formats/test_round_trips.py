"""Saving and loading again, and loading what has been mangled in between."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import gridsearch as gs
from gridsearch import formats
from gridsearch.formats import level_toml
from gridsearch.world import CORNERS, DEFAULT_TERRAIN, Edge, Terrain
from tests.sketch import sketch

COSTS = st.floats(1e-100, 1e100) | st.integers(1, 12)
NAMES = st.text(max_size=8) | st.sampled_from(["floor", "mud", "'''", "a\nb"])


@st.composite
def levels(draw):
    rng = np.random.default_rng(draw(st.integers(0, 999)))
    shape = draw(st.sampled_from([(1, 1), (3, 7), (12, 12), (101, 101)]))
    costs = rng.choice([0, 1, *draw(st.lists(COSTS, max_size=5))], shape) if draw(st.booleans()) else rng.random(shape)
    costs[0, 0] = costs[0, 0] or 1
    start, *goals = rng.choice(np.argwhere(costs)[:, ::-1], draw(st.integers(2, 4)))
    terrain = draw(st.just(DEFAULT_TERRAIN) | st.lists(st.builds(Terrain, NAMES, COSTS), max_size=4).map(tuple))
    rules = draw(st.sampled_from([4, 8])), draw(st.sampled_from(list(CORNERS))), terrain
    challenge = draw(st.none() | st.just({"kind": "route", "stars": [1, 2.5], "more": {"a b": True}}))
    return gs.Level(
        gs.Grid(costs), start, goals, *rules, name=draw(NAMES), description=draw(NAMES), challenge=challenge
    )


@settings(max_examples=250)
@given(levels())
def test_our_format_loses_nothing(level):
    assert level_toml.loads(level_toml.dumps(level), "file") == level


@given(st.lists(st.builds(Edge, NAMES, NAMES, COSTS, st.booleans()), min_size=1), st.booleans())
def test_our_format_loses_nothing_of_a_graph(edges, placed):
    nodes = tuple(dict.fromkeys(end for edge in edges for end in edge[:2]))[::-1]
    graph = gs.Graph(nodes, tuple(edges), dict.fromkeys(nodes * placed, (1.5, 2)), {nodes[0]: 3})
    level = gs.GraphLevel(graph, nodes[0], nodes[-1:])
    assert level_toml.loads(level_toml.dumps(level), "file") == level


def test_x_and_y_are_not_swapped(tmp_path):
    gs.save(sketch("S..../.###G"), tmp_path / "m.toml")
    assert gs.load(tmp_path / "m.toml").goals == ((4, 1),)


@pytest.mark.parametrize("suffix", formats.WRITABLE_SUFFIXES)
@pytest.mark.parametrize("text", ["S.#/#../..G", "S5#/#../.rG", "S5#/#../.9G", "S../.../..G"])
def test_an_export_loses_just_what_it_says(tmp_path, suffix, text):
    level, path = sketch(text), tmp_path / f"m{suffix}"
    formats.write(level, path)
    back, lost = gs.load(path), formats.losses(level, path)
    assert (back.grid.walls == level.grid.walls).all()
    assert (back.grid != level.grid) == ("the terrain's costs" in lost)
    assert (back.moves != level.moves) == ("the move rules" in lost)
    assert any("No endpoints" in note for note in back.notes) == ("the start and goals" in lost)


def test_the_library_warns_of_a_loss(tmp_path):
    with pytest.warns(UserWarning, match="costs; the start and goals"):
        gs.save(sketch("S5G"), tmp_path / "m.png")


def test_a_warning_spells_out_control_characters(tmp_path):
    with pytest.warns(UserWarning, match=r"a\\u009bb\.png"):
        gs.save(sketch("S5G"), tmp_path / "a\x9bb.png")


def test_a_failed_save_harms_no_older_file(tmp_path):
    gs.save(sketch("S.G"), tmp_path / "m.toml")
    with pytest.raises(TypeError):
        gs.save(replace(sketch("S#G"), challenge={"bad": object()}), tmp_path / "m.toml")
    assert gs.load(tmp_path / "m.toml") == sketch("S.G")
    assert [path.name for path in tmp_path.iterdir()] == ["m.toml"]


SAMPLES = {
    ".lay": "%%%%%\n%P .%\n%%%%%\n",
    ".yaml": "image: m.png\nmode: scale\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n",
    ".graph.toml": 'start = "A"\ngoals = ["B"]\nedges = [["A", "-", "B", 2]]\n'
    "[nodes]\nA = {at = [0, 1], h = 1}\nB.at = [1, 1]",
    ".tmx": '<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" infinite="1">'
    '<tileset firstgid="1"><tile id="0"><properties><property name="cost" value="2"/></properties></tile></tileset>'
    '<layer name="Walls"><data encoding="csv"><chunk x="-2" y="0" width="2" height="2">0,1,0,0</chunk></data></layer>'
    '<objectgroup name="Walls"><object name="goal" x="-9" y="3"/><object x="1" y="1"><polygon points="0,0 9,0 0,9"/>'
    "</object></objectgroup></map>",
    ".tmj": json.dumps(
        {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8}
        | {"layers": [{"name": "Walls", "width": 2, "height": 1, "data": [0, 1]}]}
    ),
}
LISTS = {
    ".walls.json": '{"width": 4, "height": 3, "start": [0, 0], "goal": {"x": 3, "y": 2}, "walls": [[1, 0], [1, 1]]}',
    ".rectangles": "[3,4]\n(0,0)\n(3,2) | (3,0)\n(1,0,1,2)\n(3,1,1,1)",
    ".neighbours": "A: B 4, C 9\nB: C 2\nC: A 1\n",
    ".cells.json": json.dumps([[{"isWall": x == 1, "weight": 2} for x in range(3)]] * 2),
    ".bits": "13 1 7\n9 6 11\n12 5 6\n",
    ".matrices": "2 2\n0 1\n1 1\n\n0 0\n1 1\n",
    ".fence": " - - \n|S| |\n     \n|  G| <- end\n - - ",
}
SAMPLES |= LISTS


@pytest.mark.parametrize("suffix", [*formats.WRITABLE_SUFFIXES, *SAMPLES])
def test_a_mangled_file_gives_a_level_or_a_clear_error(tmp_path, suffix):
    path, level, rng = tmp_path / f"sample{suffix}", sketch("S.#3/#.../9..G"), random.Random(suffix)
    formats.write(level, tmp_path / "m.png")
    if suffix in SAMPLES:
        path.write_text(SAMPLES[suffix])
    else:
        formats.write(level, path)
    clean, outcomes = path.read_bytes(), set()
    scraps = [
        b"",
        b"",
        b"\n",
        b" ",
        b"-",
        b"0",
        b"99999999999",
        b"nan",
        b"inf",
        b"\xff",
        *(bytes([c]) for c in b"[]\"',;#S."),
    ]
    for _ in range(500):
        mangled = clean
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(mangled) + 1)
            mangled = mangled[:at] + rng.choice(scraps) + mangled[at + rng.choice([0, 1, 1, 3, 40]) :]
        path.write_bytes(mangled)
        try:
            outcomes.add(type(gs.load(path)))
        except gs.InputError as error:
            outcomes.add(str(error).startswith(f"{path}: "))
    if suffix in LISTS:  # some always ask, and a mangled one may become a list of another kind
        assert outcomes - {gs.Level, gs.GraphLevel} == {True}
    else:
        assert outcomes in ({gs.Level, True}, {gs.GraphLevel, True})


@st.composite
def grids(draw, costs):
    """Small grids, some of which look like mazes with a margin, like codes, like labels or like graphs."""
    rng = np.random.default_rng(draw(st.integers(0, 9999)))
    shape = draw(st.integers(1, 8)), draw(st.integers(1, 8))
    cells = rng.choice(draw(st.lists(st.sampled_from(costs), min_size=1, max_size=5)), shape)
    if draw(st.integers(0, 3)) == 0:
        cells = sketch("#S###/#...#/###.#/#...#/#G###").grid.costs.copy()
    for cost in draw(st.lists(st.sampled_from(costs), max_size=2)):
        cells[rng.integers(len(cells)), rng.integers(cells.shape[1])] = cost
    cells = np.pad(cells, draw(st.integers(0, 1)), constant_values=draw(st.sampled_from(costs)))
    cells[0, 0] = cells[0, 0] if cells.any() else 1
    return gs.Grid(cells)


COSTS_HELD = {".png": [0, 1], ".map": [0, 1], ".txt": [0, 1, 1, 2, 3, 9]}


@pytest.mark.parametrize("suffix", formats.WRITABLE_SUFFIXES)
@settings(max_examples=100)
@given(data=st.data())
def test_whatever_is_exported_reads_back_as_the_same_grid(tmp_path_factory, suffix, data):
    grid = data.draw(grids(COSTS_HELD.get(suffix, [0, 1, 2, 3, 4, 255, 1.125])))
    floor = np.argwhere(grid.costs == 1 if suffix == ".txt" else grid.costs)[:, ::-1]
    assume(len(floor))
    path = tmp_path_factory.getbasetemp() / f"exported{suffix}"
    formats.write(gs.Level(grid, floor[0], floor[-2:]), path)
    assert gs.load(path).grid.costs.tolist() == grid.costs.tolist()


@given(st.text(max_size=12) | st.text("aeiou çãéñÃ©€’", max_size=12))
def test_any_name_comes_back_from_a_file(tmp_path_factory, name):
    path = tmp_path_factory.getbasetemp() / "named.toml"
    gs.save(replace(sketch("S.G"), name=name), path)
    assert gs.load(path).name == name


def test_a_text_export_with_no_wall_and_no_plain_floor_reads_back(tmp_path):
    grid = gs.Grid([[3] * 5, [3, 1, 2, 2, 3], [3, 2, 2, 2, 3], [3, 2, 1, 1, 3], [3] * 5])
    formats.write(gs.Level(grid, (1, 1), [(2, 3), (3, 3)]), tmp_path / "map.txt")
    assert gs.load(tmp_path / "map.txt").grid == grid
    grid = gs.Grid(np.pad([[1, 2, 2], [2, 2, 2], [2, 2, 2]], 1, constant_values=3))
    formats.write(gs.Level(grid, (1, 1), [(1, 1)]), tmp_path / "map.txt")
    assert gs.load(tmp_path / "map.txt").grid == grid
