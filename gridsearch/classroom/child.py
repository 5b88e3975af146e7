"""The child process: it reads tasks from stdin, runs the user's function on each, and writes transcripts to stdout."""

import math
import os
import pickle
import random
import sys
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import BinaryIO

from gridsearch import i18n
from gridsearch.classroom.answers import AnswerError
from gridsearch.classroom.arguments import UnknownUseError
from gridsearch.classroom.forms import Form
from gridsearch.classroom.loading import NoFunctionError, UserModule
from gridsearch.classroom.observer import EndlessError, Observer
from gridsearch.classroom.transcript import MAX_FAILED_STEPS, Failure, Limits, Source, Task, Transcript
from gridsearch.i18n import _

_RECURSION_LIMIT = 10_000  # a recursive DFS is right, although Python's usual limit is less than a large level needs
_WATCH_SECONDS = 0.02
_NOT_THEIRS = (
    *(sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib")),
    f"{Path(__file__).parents[1]}{os.sep}",
)
_OUR_ERRORS: dict[type[BaseException], Failure] = {
    NoFunctionError: "no function",
    UnknownUseError: "unknown form",
    AnswerError: "bad path",
}
_PYTHONS_ERRORS: dict[type[BaseException], Failure] = {RecursionError: "recursion", MemoryError: "memory"}


class _Child:
    def __init__(self, source: Source, replies: BinaryIO) -> None:
        self._source, self._file = source, str(source.file)
        self._replies, self._lock = replies, threading.Lock()
        self._folder, self._modules_seen = str(source.file.parent).rstrip(os.sep) + os.sep, 0
        self._module: UserModule | None = None
        self._form: Form | None = None
        self._observer: Observer | None = None
        self._deadlines = (math.inf, math.inf, Limits(0, 0))
        threading.Thread(target=self._watch, daemon=True).start()

    def guarded(self, work: Callable[[], Transcript], limits: Limits) -> None:
        """Reply with what `work` gives, or with the line at which it failed or ran out of time."""
        self._deadlines = (time.process_time() + limits.cpu_seconds, time.monotonic() + limits.seconds, limits)
        try:
            transcript = work()
        except BaseException as error:
            undefined = isinstance(error, NameError) and self._module and self._module.why_undefined(error.name)
            transcript = self._describe(undefined or error)
        with self._lock:
            self._deadlines = (math.inf, math.inf, limits)
            self._reply(transcript)

    def load(self) -> Transcript:
        folders = [self._folder, str(Path(__file__).with_name("stand_ins"))]
        # Among a whole class's files, one named queue.py must not replace Python's module for everyone.
        sys.path = [*sys.path, *folders] if self._source.shares_folder else [*folders, *sys.path]
        sys.argv = [self._file]
        self._module = UserModule(self._file, self._source.function)
        function, self._form = self._module.find(self._source.algorithm)
        skipped = self._describe(self._module.skipped[0].error) if self._module.skipped else Transcript()
        return skipped._replace(failure="", function=function, form=self._form.name)

    def run(self, task: Task, max_repeats: int) -> Transcript:
        assert self._form
        observer = self._observer = Observer(task, max_repeats)
        random.seed(0)  # a program that breaks ties at random gets the same mark every time
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
        path, omits_start = self._form.run(observer), False
        if self._form.may_omit_start and path is not None:
            omits_start = task.start not in path and (bool(path) or task.start in task.goals)
            path = [task.start, *path] if omits_start else path
        return Transcript(
            observer.expanded,
            path or None,
            met_goal=observer.met_goal,
            start_tests=observer.start_tests,
            omits_start=omits_start,
        )

    def _describe(self, error: BaseException) -> Transcript:
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, EndlessError):
            return self._failed("endless", _("It keeps expanding the same states."), reversed(places))
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 0))
            return self._failed("syntax", f"SyntaxError: {error.msg}", reversed(places))
        if type(error) in _OUR_ERRORS:
            return self._failed(_OUR_ERRORS[type(error)], str(error), reversed(places))
        detail = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
        return self._failed(_PYTHONS_ERRORS.get(type(error), "exception"), detail, reversed(places))

    def _watch(self) -> None:
        while True:
            time.sleep(_WATCH_SECONDS)
            with self._lock:
                cpu_deadline, deadline, limits = self._deadlines
                if time.process_time() > cpu_deadline or time.monotonic() > deadline:
                    frame = sys._current_frames()[threading.main_thread().ident or 0]
                    places = ((each.f_code.co_filename, line) for each, line in traceback.walk_stack(frame))
                    self._reply(self._failed("timeout", limits.timeout_text, places))
                    os._exit(1)

    def _failed(self, failure: Failure, detail: str, innermost_first: Iterable[tuple[str, int]]) -> Transcript:
        file, line = next((place for place in innermost_first if self._is_theirs(place[0])), (self._file, None))
        expanded = self._observer.expanded[:MAX_FAILED_STEPS] if self._observer else []
        return Transcript(expanded, None, failure, detail, line, "" if file == self._file else file)

    def _is_theirs(self, file: str) -> bool:
        """Their folder may also hold a Python, or gridsearch itself."""
        beside = file.startswith(self._folder) and not file.startswith(_NOT_THEIRS)
        return beside or file == self._file

    def _reply(self, transcript: Transcript) -> None:
        if len(sys.modules) != self._modules_seen:
            files = [
                vars(module).get("__file__") for module in list(sys.modules.values()) if hasattr(module, "__dict__")
            ]
            transcript = transcript._replace(
                modules=tuple(file for file in files if isinstance(file, str) and self._is_theirs(file))
            )
            self._modules_seen = len(sys.modules)
        self._replies.write(pickle.dumps(transcript))
        self._replies.flush()


def main() -> None:
    # The pipes move out of the user's way, so that printing and input() cannot disturb them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    source, language, limits = pickle.load(requests)
    i18n.set_language(language)
    child = _Child(source, replies)
    child.guarded(child.load, limits)
    while requests.peek(1):
        task, limits = pickle.load(requests)
        child.guarded(partial(child.run, task, limits.repeats), limits)


if __name__ == "__main__":
    main()
