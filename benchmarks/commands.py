"""Complete commands, timed from the start of the process to its end."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import gridsearch as gs
from benchmarks.maps import level_of
from benchmarks.targets import best_of, report

ROOT = Path(__file__).parents[1]


def command(*arguments, **environment):
    line = [sys.executable, "main.py", *map(str, arguments)]
    environment |= {"PYTHONDONTWRITEBYTECODE": ""}  # installing leaves bytecode, so compiling the source is not timed
    subprocess.run(line, cwd=ROOT, env=os.environ | environment, capture_output=True, check=True)


def run(seed):
    with tempfile.TemporaryDirectory() as folder:
        gs.save(level_of("terrain", 1024, seed), large := Path(folder) / "large.toml")
        report("--help", best_of(partial(command, "--help"), 5), "s", at_most=0.3)
        command("race", "marsh")
        cold = partial(command, "race", "marsh", NUMBA_CACHE_DIR=f"{folder}/marsh")
        report("race marsh, the first after installing", best_of(cold, 1), "s", at_most=0.4)
        gs.save(level_of("caves", 128, seed), compiled := Path(folder) / "compiled.toml")  # too large for plain Python
        for kernel, options in enumerate(("--moves 4", "--moves 8", "--moves 8 -a jps")):
            cold = partial(command, "solve", compiled, *options.split(), NUMBA_CACHE_DIR=f"{folder}/{kernel}")
            report(f"solve {options}, the first after installing", best_of(cold, 1), "s", at_most=5)
        for kind in ("graph", "grid"):
            exam = partial(command, "worksheet", "--variants", 60, "--kind", kind, "-o", Path(folder) / "exam.pdf")
            report(f"worksheet, 60 variants on a {kind}", best_of(exam, 2), "s", at_most=10)
        report("solve", best_of(partial(command, "solve", "marsh")), "s", at_most=1.2)
        for name, arguments in {
            "solve, 1024²": ("solve", large),
            "race -o FILE.png, 1024²": ("race", large, "-o", Path(folder) / "race.png"),
            "bench, 200 pairs by four algorithms, 1024²": ("bench", large),
            "check": ("check", "examples/my_search.py", "--as", "astar"),
        }.items():
            report(name, best_of(partial(command, *arguments), 2), "s")
