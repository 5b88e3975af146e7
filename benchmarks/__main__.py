"""python -m benchmarks [PART ...] [--seed N]. The exit status is 1 if a target is missed."""

import argparse
import os
import sys
import tempfile
from importlib import import_module

from benchmarks import targets

PARTS = (
    "search",
    "games",
    "graphs",
    "scaling",
    "memory",
    "files",
    "window",
    "graph_frames",
    "tree_frames",
    "launch",
    "commands",
    "marking",
)

parser = argparse.ArgumentParser("python -m benchmarks")
parser.add_argument("parts", nargs="*", default=PARTS, metavar="PART", help=", ".join(PARTS))
parser.add_argument("--seed", type=int, default=404, help="chooses the maps and the queries")
arguments = parser.parse_args()

with tempfile.TemporaryDirectory() as home:
    os.environ.update(GRIDSEARCH_HOME=home, LANGUAGE="en", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import_module("gridsearch.engine.first_use").kernels.wait_from_now_on()
    for part in arguments.parts:
        print(f"\n{part}")
        import_module(f"benchmarks.{part}").run(arguments.seed)
print(f"\nMissed: {'; '.join(targets.missed) or 'none'}")
sys.exit(bool(targets.missed))
