"""python -m benchmarks.mutation [SET] [--each N]. The exit status is 1 on a false accusation or a missed fault.

A mutant is harmful if the referee finds a wrong answer. `check` also judges steps, so it rightly fails some mutants
whose answers are right, such as a DFS that has become a BFS. Those are listed, to be read.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.mutation import referee
from benchmarks.mutation.mutants import mutants
from benchmarks.right_programs import right_programs
from gridsearch.classroom.check import check

ACCUSED, MISSED = "RIGHT, ACCUSED", "HARMFUL, MISSED"


def wrong_answer(source, report):
    moves = re.search(r"^# moves: (\S+)", source.file.read_text(), re.MULTILINE)
    arguments = [source.file, report.function, source.algorithm, report.form, moves[1] if moves else "4"]
    command = [sys.executable, referee.__file__, *arguments]
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    return f"the referee's process ended: {finished.stderr[-200:]}" if finished.returncode else finished.stdout.strip()


def measure(source, each, seed, folder):
    """Yields an outcome for the program and for each of its mutants, with a line about it."""
    name, right = f"{source.file.name} {source.algorithm}", check(source)
    assert not (fault := wrong_answer(source, right)), f"{name} is not right: {fault}"
    yield ("right, passed", "") if right.passed else (ACCUSED, f"{name}: {right.detail}")
    text = source.file.read_text()
    comments = "".join(re.findall(r"^# moves.*\n", text, re.MULTILINE))
    changes = list(mutants(text, right.function))
    mutant = source._replace(file=folder / source.file.name, function=right.function)
    for change, changed in random.Random(f"{seed} {name}").sample(changes, min(each, len(changes))):
        mutant.file.write_text(comments + changed)
        report, fault = check(mutant), wrong_answer(mutant, right)
        if fault:
            yield (MISSED, f"{name}, {change}: {fault}") if report.passed else ("harmful, caught", "")
        elif report.passed:
            yield "harmless, passed", ""
        else:
            yield "right answers, failed", f"{name}, {change}: {report.cause}: {report.detail}"


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.mutation")
    parser.add_argument("set", nargs="?", default="*", help="first or second; both by default")
    parser.add_argument("--each", type=int, default=10, help="how many mutants of each program")
    parser.add_argument("--seed", type=int, default=0, help="chooses the mutants")
    arguments, counts = parser.parse_args(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for source in right_programs(arguments.set):
            for outcome, line in measure(source, arguments.each, arguments.seed, Path(folder)):
                counts[outcome] += 1
                if line:
                    print(f"{outcome}: {line}", flush=True)
    for outcome, count in sorted(counts.items()):
        print(f"{count:6} {outcome}")
    return int(ACCUSED in counts or MISSED in counts)


if __name__ == "__main__":
    sys.exit(main())
