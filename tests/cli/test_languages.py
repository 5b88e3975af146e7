"""All that a command prints is in the chosen language, except for the keys and values that programs read."""

import json
import re
from pathlib import Path

import pytest

from tests.classroom.solutions import QUEUE

ENGLISH = {
    "the", "is", "and", "in", "on", "of", "with", "not", "for", "cost", "path", "moves", "steps", "yes", "expanded",
    "frontier", "memory", "algorithm", "median", "worst", "state", "successor", "name", "shows", "wrote", "note",
    "passed", "cause", "failed", "cut", "off", "bounds", "cheapest", "queries",
}  # fmt: skip


@pytest.mark.parametrize("language", ["es", "pt_BR"])
@pytest.mark.parametrize(
    "command",
    [
        "solve romania -a idastar --steps",
        "solve romania -a ucs:bidirectional",
        "solve romania -a dfs:depth_limit=2",
        "solve romania -a bfs,ucs",
        "race romania -a bfs,astar,dfs:depth_limit=2 -o a.csv",
        "race romania -o a.eps",
        "heuristic inconsistent --weight 2",
        "bench marsh --pairs 2 -a astar",
        "worksheet -a bfs -o a.pdf",
        "check a.py --as ucs -o a.toml",
        "generate terrain --size 9x9 -o a.png",
        "convert romania -o a.toml --moves 8",
        "levels",
    ],
)
def test_no_english_is_printed(cli, tmp_path, monkeypatch, command, language):
    monkeypatch.chdir(tmp_path)
    Path("a.py").write_text(QUEUE)
    _status, out, err = cli(*command.split(), "--language", language)
    words = set(re.findall(r"(?<![\w-])[a-z]+\b(?!-)", (out + err).lower()))
    assert words
    assert not words & ENGLISH


def test_what_programs_read_stays_english(cli, tmp_path):
    out = cli("race", "romania", "-a", "astar", "--json", "-o", tmp_path / "a.csv", "--language", "es")[1]
    assert json.loads(out)[0]["status"] == "found"
    head, row = (line.split(",") for line in (tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert row[head.index("found")] == "yes"
