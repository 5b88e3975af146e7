"""The command line. Results go to stdout and all else to stderr.

Commands import what they need when they run, so that `--help` answers at once.
"""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from cyclopts import App, CycloptsError, Parameter, UnusedCliTokensError

from gridsearch import __version__, i18n
from gridsearch.cli import bench, check, files, race, solve, window
from gridsearch.errors import InputError

BAD_INPUT = 2

app = App(
    name="gridsearch",
    version=__version__,
    help="Draw mazes, race search algorithms and see why each step was taken. With no command, opens the window.",
    help_format="plaintext",
    default_parameter=Parameter(negative=(), show_default=False),
    result_action="return_value",
)
app.default(window.window)
_COMMANDS: list[Callable[..., int | None]] = [
    solve.solve, race.race, bench.bench, check.check, files.generate, files.convert, files.levels,
]  # fmt: skip
for order, command in enumerate(_COMMANDS):
    app.command(command, sort_key=order)


def run(arguments: Sequence[str]) -> int:
    """Carry out a command, and give its exit status."""
    i18n.set_language(i18n.system_language())
    try:
        return int(app(arguments, exit_on_error=False, print_error=False) or 0)
    except UnusedCliTokensError as error:
        unused, commands = " ".join(error.unused_tokens or ()), ", ".join(each.__name__ for each in _COMMANDS)
        advice = "Lists take no spaces, as in bfs,astar." if arguments[0] in app else f"The commands are {commands}."
        print(f"gridsearch: {unused!r} was not expected. {advice}", file=sys.stderr)
    except (InputError, CycloptsError) as error:
        print(f"gridsearch: {' '.join(str(error).splitlines())}", file=sys.stderr)
    except MemoryError:
        print("gridsearch: There is not enough memory for a map of this size.", file=sys.stderr)
    return BAD_INPUT


def main() -> NoReturn:
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows cannot take every character
    if sys.argv[1:] and sys.argv[1] in app:  # not the window, which runs for long and wants short collections
        gc.set_threshold(200_000)  # loading numba and compiling make lasting objects, not worth visiting so often
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    sys.exit(status)
