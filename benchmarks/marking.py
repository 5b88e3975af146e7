"""Marking a class of 100, each with four algorithms, from the start of the command to the last page."""

import csv
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.commands import ROOT
from benchmarks.right_programs import PROGRAMS
from benchmarks.targets import report

STUDENTS = 100
_HANGS = "def search(start, is_goal, successors, heuristic):\n    while True:\n        pass\n"
_EATS_MEMORY = "kept = []\nwhile True:\n    kept.append(b'x' * 2**24)\n"


def submissions():
    """Of every 25, 15 are right, 8 have a fault, one is not Python 3, and one hangs or eats memory."""
    berkeley = (PROGRAMS / "first" / "problem_generic.py").read_text()
    functions = (PROGRAMS / "first" / "functions_paths.py").read_text()
    faulty = [
        berkeley.replace("if state not in done:", "if True:"),
        berkeley.replace("problem.getCostOfActions(node[1])", "len(node[1])"),
        berkeley.replace("list(plan)", "list(plan[1:])"),
        berkeley.replace("util.Queue()", "util.Stack()"),
        functions.replace("while frontier:", "while frontier and len(frontier) < 50:"),
        functions.replace("+ heuristic(child)", "+ 1.01 * heuristic(child)"),
        functions.replace("return path\n", "return path[::-1]\n"),
        functions.replace("heapq.heappop", "list.pop"),
    ]
    for broken in (_HANGS, _EATS_MEMORY) * (STUDENTS // 50):
        yield from (*[berkeley] * 8, *[functions] * 7, *faulty, f"{berkeley}\nprint 'done'\n", broken)


def run(_seed):
    with tempfile.TemporaryDirectory() as folder:
        (work := Path(folder, "class")).mkdir()
        for index, text in enumerate(submissions()):
            (work / f"student{index:03}.py").write_text(text)
        marks, began = Path(folder, "marks.csv"), time.perf_counter()
        command = [sys.executable, "main.py", "check", work, "--as", "dfs,bfs,ucs,astar", "-o", marks]
        subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
        seconds = time.perf_counter() - began
        rows = list(csv.DictReader(marks.read_text("utf-8-sig").splitlines()))
        assert len(rows) == 4 * STUDENTS
        assert len({row["submission"] for row in rows if row["passed"] == "no"}) == 0.4 * STUDENTS
        assert len(list(Path(folder, "marks-pages").iterdir())) == STUDENTS
    report(
        f"check, {STUDENTS} submissions of four algorithms, on {os.process_cpu_count()} cores",
        seconds,
        "s",
        at_most=180,
    )
