import csv
import json
import subprocess
import sys

import pytest

import gridsearch as gs
from gridsearch.engine import Strategy, run
from gridsearch.engine.race import race, strategies_of
from gridsearch.formats import shipped
from tests.sketch import sketch


def test_solve_prints_one_object(cli):
    status, out, _err = cli(
        "solve", "marsh", "--json", "--start", "0,10", "--goal", "3,10", "--goal", "2,11", "--moves", "8"
    )
    assert (status, json.loads(out)["path"][-1], json.loads(out)["cost"]) == (0, [2, 11], pytest.approx(2.41421356))


def test_no_path_is_status_1(cli):
    status, out, _err = cli("solve", "island", "--json")
    assert (status, json.loads(out)["found"], json.loads(out)["cost"], json.loads(out)["path"]) == (1, False, None, [])


@pytest.mark.parametrize(
    "command",
    [
        "solve",
        "solve nowhere.txt",
        "solve marsh -a quick",
        "solve marsh -a astar:fast",
        "solve marsh -a jps",
        "solve marsh -a gone.py",
        "solve marsh --goal -1,0",
        "solve marsh --start here",
        "solve marsh --moves 6",
        "solve marsh --order NN",
        "solve romania --goal Paris",
        "solve continent --steps",
        "race marsh -o out.eps",
        "race marsh --step -1 -o out.png",
        "race marsh --size 9x9 -o out.png",
        "race marsh --seconds nan -o out.gif",
        "race marsh -a bfs,bfs,bfs,bfs,bfs,bfs,bfs",
        "bench romania",
        "bench marsh --pairs 0",
        "bench gone.scen",
        "generate lava -o out.toml",
        "generate caves --size 99999x9 -o out.toml",
        "convert romania -o out.txt",
        "check gone.py --as bfs",
        "nonsense",
        "solve " + "x" * 300,
    ],
    ids=lambda command: command[:40],
)
def test_bad_input_gets_one_line_and_status_2(cli, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = cli(*command.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert not list(tmp_path.iterdir())


def test_help_loads_nothing_heavy():
    script = "import sys; from gridsearch.cli import run; run(['--help']); print(*sys.modules)"
    out = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, encoding="utf-8", errors="replace", check=True
    ).stdout
    assert "Usage" in out
    assert not {"numpy", "numba", "pygame"} & set(out.split())


def test_tables_equal_the_results(cli, tmp_path):
    for suffix in ("csv", "json", "md"):
        assert cli("race", "marsh", "-o", tmp_path / f"race.{suffix}")[0] == 0
    results = {name: run(gs.load("marsh"), Strategy(name)) for name in ("bfs", "ucs", "greedy", "astar")}
    wanted = [(name, result.cost, result.steps, result.expanded) for name, result in results.items()]
    head, _rule, *lines = (
        [cell.strip() for cell in line.split("|")] for line in (tmp_path / "race.md").read_text().splitlines()
    )
    tables = (
        json.loads((tmp_path / "race.json").read_text()),
        csv.DictReader((tmp_path / "race.csv").read_text().splitlines()),
    )
    for rows in (*tables, [dict(zip(head, line, strict=True)) for line in lines]):
        assert [
            (row["algorithm"], *(float(row[key]) for key in ("cost", "steps", "expanded"))) for row in rows
        ] == wanted


def test_the_table_of_steps(cli, tmp_path):
    assert "Sibiu=393, Timisoara=447, Zerind=449" in cli("solve", "romania", "--steps")[1]
    cli("solve", "tree", "-a", "bfs", "--steps", "-o", tmp_path / "steps.csv")
    assert (tmp_path / "steps.csv").read_text().splitlines()[3] == '2,B,1,,,"C, D, E, F","A, B"'


def test_users_text_stays_text(cli, tmp_path):
    gs.save(sketch("S.G", name="=1+1|[red]a\nb"), tmp_path / "m.toml")
    assert "[red]" in cli("race", tmp_path / "m.toml", "-o", tmp_path / "r.csv")[1]
    cli("race", tmp_path / "m.toml", "-o", tmp_path / "r.md")
    assert (tmp_path / "r.csv").read_text().splitlines()[1].startswith("\"'=1+1")
    assert (tmp_path / "r.md").read_text().splitlines()[2].startswith(r"| =1+1\|\[red\]a b | bfs |")


def test_generate_and_convert(cli, tmp_path):
    cli("generate", "terrain", "--size", "30x20", "--seed", "4", "-o", tmp_path / "a.toml")
    assert "loses the terrain's costs" in cli("convert", tmp_path / "a.toml", "-o", tmp_path / "a.png")[2]
    assert "note: Dark pixels" in cli("solve", tmp_path / "a.png")[2]
    assert cli("convert", tmp_path / "a.png", "-o", tmp_path / "a.png")[0] == 2


def test_bench_on_random_pairs_is_seeded(cli, tmp_path):
    runs = [
        json.loads(cli("bench", "marsh", "--pairs", 40, "--json", "-o", tmp_path / "chart.png")[1]) for _ in range(2)
    ]
    assert [row["median_expanded"] for row in runs[0]] == [row["median_expanded"] for row in runs[1]]
    assert [row["worst_excess_percent"] > 0 for row in runs[0]] == [True, False, True, False]
    assert (tmp_path / "chart.png").exists()


@pytest.mark.parametrize(("name", "skipped"), [("lak203d", 0), ("bloodvenomfalls", 31)])
def test_bench_checks_published_lengths(cli, data, name, skipped):
    status, out, _err = cli("bench", data / f"movingai/{name}.map.scen", "-a", "jps", "--json")
    assert (status, json.loads(out)[0]["wrong"], json.loads(out)[0]["skipped"]) == (0, 0, skipped)


def test_a_wrong_length_is_status_1(cli, tmp_path):
    (tmp_path / "m.map").write_text("type octile\nheight 1\nwidth 3\nmap\n...")
    (tmp_path / "m.scen").write_text("version 1\n0 maps/m.map 3 1 0 0 2 0 2\n0\tm.map\t3\t1\t0\t0\t2\t0\t2.01\n")
    status, _out, err = cli("bench", tmp_path / "m.scen")
    assert (status, err.count("line"), "line 3" in err) == (1, 1, True)


def test_each_shipped_level_shows_what_it_says(cli):
    assert all(name in cli("levels")[1] for name in ("marsh", "romania"))
    races = {name: race(level := gs.load(name), strategies_of(level)) for name in shipped.levels()}
    suboptimal = {name: [bool(run.excess(result)) for result in run.results] for name, run in races.items()}
    work = {name: [result.expanded for result in run.results] for name, run in races.items()}
    assert len(races) >= 10
    assert [name for name, run in races.items() if not run.results[0].found] == ["island"]
    assert suboptimal["marsh"] == suboptimal["long-road"] == suboptimal["three-exits"] == [True, False, True, False]
    assert suboptimal["trap"] == suboptimal["swamp"] == suboptimal["diagonals"][::-1] == [True, False]
    assert work["hills"] == sorted(work["hills"], reverse=True)
    for much, little in (work["plaza"][::-1], work["ties"], work["warehouse"], work["marsh"][1::2]):
        assert much > 3 * little


def test_no_output_goes_over_a_file_that_the_level_is_read_from(cli, tmp_path):
    cli("generate", "prim", "-o", picture := tmp_path / "room.png")
    (tmp_path / "room.yaml").write_text("image: room.png\noccupied_thresh: 0.6\nfree_thresh: 0.2")
    before = picture.read_bytes()
    for command in ("race", "bench", "convert"):
        assert cli(command, tmp_path / "room.yaml", "-o", picture)[0] == 2
    assert picture.read_bytes() == before


@pytest.mark.parametrize(
    ("command", "advice"), [("sovle marsh", "commands are solve"), ("race marsh -a bfs, ucs", "no spaces")]
)
def test_a_stray_word_gets_advice(cli, command, advice):
    assert advice in cli(*command.split())[2]


def test_bench_does_not_excuse_a_program_that_finds_nothing(cli, tmp_path):
    (tmp_path / "stub.py").write_text("def search(*problem): pass")
    status, _out, err = cli("bench", "marsh", "--pairs", 2, "-a", tmp_path / "stub.py")
    assert (status, "found no path" in err) == (2, True)


@pytest.mark.parametrize(("lanes", "is_noted"), [("bfs,astar", False), ("ids", False), ("ids,astar", True)])
def test_a_race_says_when_its_times_cannot_be_compared(cli, tmp_path, lanes, is_noted):
    gs.save(sketch("S.G"), tmp_path / "m.toml")
    assert ("plain Python" in cli("race", tmp_path / "m.toml", "-a", lanes)[1]) == is_noted
