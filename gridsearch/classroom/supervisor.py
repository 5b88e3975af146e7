"""A small process that runs a user's program, limits its memory, and ends every process that it started.

    python supervisor.py PARENT_PID MAX_BYTES COMMAND...

A thread in gridsearch could not do this, because gridsearch may be killed. A thread in the user's program could not
either, because a long computation can hold Python's global lock.
"""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from ctypes import wintypes

import psutil

OUT_OF_MEMORY = 3
"""The exit status when the program was stopped for using too much memory."""

_POLL_SECONDS = 0.05


class _Supervisor:
    def __init__(self, parent_pid: int, max_bytes: int) -> None:
        self._parent, self._max_bytes = psutil.Process(parent_pid), max_bytes
        self._descendants: set[psutil.Process] = set()
        """Remembered, because a process can no longer be found through its parent once that has ended."""
        self._asked_to_stop = False

    def run(self, command: list[str]) -> int:
        signal.signal(signal.SIGTERM, self._ask_to_stop)
        signal.signal(signal.SIGINT, self._ask_to_stop)
        _join_windows_job()
        program = subprocess.Popen(command, start_new_session=True)
        try:
            while program.poll() is None and self._parent_is_alive() and not self._asked_to_stop:
                self._find_descendants()
                if self._bytes_used() > self._max_bytes:
                    return OUT_OF_MEMORY
                self._pause()
            return 0
        finally:
            self._kill_all(program)

    def _ask_to_stop(self, *_signal: object) -> None:
        self._asked_to_stop = True

    def _pause(self) -> None:
        """Sleep in short pieces, so that gridsearch does not wait long after it asks for a stop."""
        until = time.monotonic() + _POLL_SECONDS
        while time.monotonic() < until and not self._asked_to_stop:
            time.sleep(0.005)

    def _parent_is_alive(self) -> bool:
        with suppress(psutil.NoSuchProcess):
            return bool(self._parent.is_running() and self._parent.status() != psutil.STATUS_ZOMBIE)
        return False

    def _find_descendants(self) -> None:
        self._descendants = {process for process in self._descendants if process.is_running()}
        self._descendants.update(psutil.Process().children(recursive=True))

    def _bytes_used(self) -> int:
        total = 0
        for process in self._descendants:
            with suppress(psutil.Error):
                total += process.memory_info().rss
        return total

    def _kill_all(self, program: subprocess.Popen[bytes]) -> None:
        self._find_descendants()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(program.pid, signal.SIGKILL)
        for process in self._descendants:  # some may have left the process group
            with suppress(psutil.Error):
                process.kill()
        program.wait()


def _join_windows_job() -> None:
    """Have Windows end all our descendants when this process ends. There, a process is terminated without warning."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job, this_process = wintypes.HANDLE(kernel.CreateJobObjectW(None, None)), kernel.GetCurrentProcess()
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION is 144 bytes on 64-bit Windows, and has LimitFlags at byte 16.
        limits, extended_limit_class, kill_on_job_close = (wintypes.DWORD * 36)(), 9, 0x2000
        limits[4] = kill_on_job_close
        if not (
            kernel.SetInformationJobObject(job, extended_limit_class, limits, ctypes.sizeof(limits))
            and kernel.AssignProcessToJobObject(job, wintypes.HANDLE(this_process))
        ):
            raise ctypes.WinError(ctypes.get_last_error())


if __name__ == "__main__":
    sys.exit(_Supervisor(int(sys.argv[1]), int(sys.argv[2])).run(sys.argv[3:]))
