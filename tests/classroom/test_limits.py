"""A user's program has a memory limit, and the processes that it starts end with it."""

import json
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from gridsearch.classroom import process, program
from gridsearch.classroom.program import UserProgram
from gridsearch.engine.race import run_lane
from tests.sketch import sketch

# Every process here ends by itself within a minute, even if the test fails.
STARTS_CHILDREN = """
import os, pathlib, subprocess, sys, time

def search(*problem):
    sleep = [sys.executable, "-c", "import time; time.sleep(60)"]
    children = [subprocess.Popen(sleep), subprocess.Popen(sleep, start_new_session=True)]
    time.sleep(0.3)
    pathlib.Path(__file__).with_name("pids").write_text(f"{os.getpid()} {children[0].pid} {children[1].pid}")
    ENDING
"""
HOLDS_THE_LOCK = "sum(range(3_000_000_000))"
GROWS = "import time; kept = [b'x' * 2**20 for _ in range(500)]; time.sleep(30)"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")


def eventually(condition):
    deadline = time.monotonic() + 40
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


def all_end(folder):
    pids = list(map(int, (folder / "pids").read_text().split()))
    return len(pids) == 3 and eventually(lambda: not any(map(is_alive, pids)))


@pytest.mark.parametrize("ending", ["return None", "os._exit(1)", "time.sleep(60)", HOLDS_THE_LOCK])
def test_its_children_end_with_the_lane(tmp_path, monkeypatch, ending):
    # Starting two processes can take seconds on a busy Windows machine.
    monkeypatch.setattr(program, "SECONDS", 6 if sys.platform == "win32" else 2)
    (tmp_path / "mine.py").write_text(STARTS_CHILDREN.replace("ENDING", ending))
    lane = run_lane(sketch("SG"), UserProgram(tmp_path / "mine.py"))
    assert (tmp_path / "pids").exists(), lane.problem
    assert all_end(tmp_path)


@pytest.mark.parametrize(
    ("how", "status", "target"),
    [
        pytest.param("SIGINT", 130, "mine.py", marks=posix_only),
        pytest.param("SIGTERM", 143, ".", marks=posix_only),
        ("kill", None, "mine.py"),
        ("kill", None, "."),
    ],
)
def test_it_and_its_children_end_with_gridsearch(tmp_path, how, status, target):
    (tmp_path / "mine.py").write_text(STARTS_CHILDREN.replace("ENDING", HOLDS_THE_LOCK))
    # A test run in the background inherits an ignored SIGINT.
    script = "import signal, gridsearch.cli as c; signal.signal(signal.SIGINT, signal.default_int_handler); c.main()"
    with subprocess.Popen([sys.executable, "-c", script, "check", tmp_path / target, "--as", "bfs"]) as command:
        assert eventually(lambda: (tmp_path / "pids").exists() and (tmp_path / "pids").read_text())
        if how == "kill":
            command.kill()
        else:
            command.send_signal(getattr(signal, how))
            assert command.wait() == status
        assert all_end(tmp_path)


@pytest.mark.parametrize("body", [GROWS, f"import subprocess, sys; subprocess.run([sys.executable, '-c', {GROWS!r}])"])
def test_a_lane_that_uses_too_much_memory_is_stopped(tmp_path, monkeypatch, body):
    monkeypatch.setattr(process, "MAX_MEGABYTES", 300)
    (tmp_path / "mine.py").write_text(f"def search(*problem):\n    {body}")
    lane = run_lane(sketch("SG"), UserProgram(tmp_path / "mine.py"))
    assert lane.problem == "It used more than 300 MB of memory, and was stopped."


def test_check_names_memory_as_the_cause(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(process, "MAX_MEGABYTES", 300)
    monkeypatch.setattr("gridsearch.classroom.runs.SECONDS", 20)
    (tmp_path / "mine.py").write_text(f"def search(*problem):\n    {GROWS}")
    status, out, _err = cli("check", tmp_path / "mine.py", "--as", "bfs", "--json")
    assert (status, json.loads(out)["cause"], json.loads(out)["score"]) == (1, "too much memory", 0)
