"""The command line. Results go to stdout, and everything else goes to stderr.

Commands import the rest of the program lazily, so that `--help` answers at once.
"""

import gc
import signal
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from cyclopts import App, CycloptsError, Parameter, UnusedCliTokensError

from gridsearch import __version__, i18n
from gridsearch.cli import bench, check, files, heuristic, race, solve, window, worksheet
from gridsearch.cli.output import tell
from gridsearch.cli.streams import Stream
from gridsearch.errors import InputError, UnclearFileError
from gridsearch.i18n import _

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
    solve.solve, race.race, heuristic.heuristic, bench.bench, check.check, worksheet.worksheet,
    files.generate, files.convert, files.levels,
]  # fmt: skip
for order, command in enumerate(_COMMANDS):
    app.command(command, sort_key=order)


def run(arguments: Sequence[str]) -> int:
    """Run a command and return its exit status."""
    i18n.set_language(i18n.system_language())
    try:
        return int(app(arguments, exit_on_error=False, print_error=False) or 0)
    except UnusedCliTokensError as error:
        unused = repr(" ".join(error.unused_tokens or ()))
        if arguments[0] in app:
            advice = _("Lists take no spaces, as in bfs,astar.")
        else:
            advice = _("The commands are {commands}.", commands=", ".join(each.__name__ for each in _COMMANDS))
        _tell_error(_("{text} was not expected. {advice}", text=unused, advice=advice))
    except UnclearFileError as error:
        first, *others = error.lines()
        _tell_error(first)
        for line in others:
            tell(line)
    except (InputError, CycloptsError) as error:
        _tell_error(" ".join(str(error).splitlines()))
    except MemoryError:
        _tell_error(_("There is not enough memory for a map of this size."))
    return BAD_INPUT


def main() -> NoReturn:
    sys.stdout = stdout = Stream(sys.stdout)
    sys.stderr = Stream(sys.stderr)
    gc.set_threshold(200_000)  # imports make many long-lived objects, which need not be scanned so often
    if sys.argv[1:] and sys.argv[1] in app:  # not the window, which handles SIGTERM itself
        signal.signal(signal.SIGTERM, _exit_on_signal)
    status = run(sys.argv[1:])
    if stdout.failure:
        _tell_error(_("Cannot write to standard output: {cause}.", cause=stdout.failure.strerror))
        status = BAD_INPUT
    sys.exit(status)


def _tell_error(message: str) -> None:
    tell(f"gridsearch: {message}")


def _exit_on_signal(number: int, _frame: object) -> None:
    """Exit through the `finally` blocks, which remove unfinished files and stop users' programs."""
    if not isinstance(sys.exception(), SystemExit):  # `timeout` signals twice, and that must not interrupt them
        sys.exit(128 + number)
