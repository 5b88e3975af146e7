"""Opening the window, and its first seconds after installing, while the kernels compile behind it."""

import json
import os
import subprocess
import sys
import tempfile
import time

import numpy as np
import psutil

from benchmarks.commands import ROOT
from benchmarks.targets import report

READY = 0.25  # seconds
_SLOWEST = 4  # challenges that are named

# The normal program, except that it prints a line after each frame.
_REPORT_FRAMES = """
from gridsearch.cli import main
from gridsearch.app.shell import Shell
draw = Shell.draw
Shell.draw = lambda shell: (draw(shell), print(flush=True))
main()
"""


def run(seed):
    with tempfile.TemporaryDirectory() as folder:
        # Installing leaves bytecode. Here the first of the launches writes it.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        first_frames, loads = zip(*(_launch(environment) for _ in range(4)), strict=True)
        report("launch to the first frame", min(first_frames), "s", at_most=0.7)
        report("an idle window", min(loads), "% core", at_most=5)

        line = [sys.executable, "-m", "benchmarks.first_minute"]
        environment |= {"NUMBA_CACHE_DIR": f"{folder}/kernels", "GRIDSEARCH_HOME": f"{folder}/home"}
        times = json.loads(subprocess.check_output(line, cwd=ROOT, env=environment))
    report("first launch: the lanes, after the first frame", times["lanes"], "s", at_most=READY)
    report("first launch: the chapters", times["chapters"], "s", at_most=READY)
    challenges = times["challenges"]
    report("first launch: the median challenge", np.median(list(challenges.values())), "s", at_most=READY)
    for name in sorted(challenges, key=challenges.get)[-_SLOWEST:]:
        report(f"first launch: the challenge {name}", challenges[name], "s", at_most=READY)
    frames = 1000 * np.array(times["frames"])
    report("first launch: playing while compiling, 95th percentile", np.percentile(frames, 95), "ms")
    report("first launch: playing while compiling, the longest frame", frames.max(), "ms", at_most=100)


def _launch(environment):
    began, line = time.perf_counter(), [sys.executable, "-c", _REPORT_FRAMES]
    with subprocess.Popen(line, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as app:
        assert app.stdout.readline()
        first_frame = time.perf_counter() - began
        time.sleep(3)
        load = psutil.Process(app.pid).cpu_percent(3)
        app.kill()
    return first_frame, load
