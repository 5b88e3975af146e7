"""A user's file, running in a child process under a time limit. This guards against accidents; it is no sandbox."""

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Self

from gridsearch import i18n
from gridsearch.classroom.trace import Trace
from gridsearch.errors import InputError
from gridsearch.i18n import _
from gridsearch.world import AnyLevel

_GRACE = 3  # seconds past its limit, for a child whose own watchdog cannot run
_START_SECONDS = 20


class UserProcess:
    """Use it in a `with`. A child that dies is started again for the next run."""

    def __init__(self, file: Path, echo: bool = False) -> None:
        """With `echo`, what the program prints goes to stderr."""
        if not file.is_file():
            raise InputError(f"{file}: {_('There is no such file.')}")
        self._file, self._echo = file, echo
        self.modules: set[Path] = set()
        """The user's own modules that it is known to import."""
        self._child: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        if child := self._child:
            self._child = None
            child.kill()
            with suppress(OSError), child:  # closes the pipes and waits
                pass

    def run(self, level: AnyLevel, seconds: float) -> Trace:
        trace = Trace([]) if self._child else self._start()
        if trace.failure:
            self.__exit__()
            return trace._replace(failure="unusable")
        trace = self._exchange(pickle.dumps((level, seconds)), seconds)
        if trace.failure == "timeout":
            self.__exit__()
        return trace

    def _start(self) -> Trace:
        search_path = os.pathsep.join(filter(None, (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))))
        self._child = subprocess.Popen(
            [sys.executable, "-PBum", "gridsearch.classroom.child", str(self._file.resolve()), i18n.language()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if self._echo and sys.__stderr__ else subprocess.DEVNULL,
            # A fixed hash seed makes the order of a set, and so the verdict, the same every time.
            env={**os.environ, "PYTHONPATH": search_path, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
        )
        return self._exchange(b"", _START_SECONDS)

    def _exchange(self, request: bytes, seconds: float) -> Trace:
        child = self._child
        assert child and child.stdin and child.stdout  # noqa: PT018
        killer = threading.Timer(seconds + _GRACE, child.kill)
        killer.start()
        try:
            child.stdin.write(request)
            child.stdin.flush()
            trace: Trace = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            trace = Trace([], None, "timeout", _("It hung or crashed, and was stopped."))
        finally:
            killer.cancel()
        self.modules.update(map(Path, filter(None, (*trace.modules, trace.module))))
        return trace


def failure_text(trace: Trace) -> str:
    text = _("line {line}: {cause}", line=trace.line, cause=trace.detail) if trace.line else trace.detail
    return f"{Path(trace.module).name}, {text}" if trace.module else text
