"""Search for the best layout of each trap, and say whether a first idea comes too close to it.

With --write, the `stars` and `answer` lines of each file are replaced.
"""

import argparse
import re
from pathlib import Path

from gridsearch.formats import load, shipped
from gridsearch.game import challenge_of
from gridsearch.game.annealing import Calibration, calibrate
from gridsearch.game.kinds.trap import TrapChallenge, layout_of


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.calibrate", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="level files; by default, the campaign's")
    parser.add_argument("--steps", type=int, default=10_000, help="layouts to try in each run")
    parser.add_argument("--restarts", type=int, default=4, help="how many runs")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args(arguments)
    for path in options.files or shipped.levels("campaign").values():
        challenge = challenge_of(load(path))
        if isinstance(challenge, TrapChallenge):
            found = calibrate(challenge, options.steps, options.restarts, options.seed)
            ideas = ", ".join(f"{name} {score:g}" for name, score in found.first_ideas.items())
            verdict = "" if found.needs_thought else "; a first idea wins three stars"
            print(
                f"{path.stem}: best {found.best:g}, bare {found.bare:g}, {ideas}; stars {found.stars}{verdict}",
                flush=True,
            )
            if options.write:
                _write(path, found)


def _write(path: Path, found: Calibration) -> None:
    answer = ", ".join(f"{piece} = {cells}" for piece, cells in layout_of(found.answer).items())
    text = re.sub(r"(?m)^answer *=.*\n?", "", path.read_text("utf-8"))
    text = re.sub(r"(?m)^stars *=.*$", f"stars = {list(found.stars)}\nanswer = {{ {answer} }}", text)
    path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
