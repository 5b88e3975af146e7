"""Slow work on a thread, while the window stays live."""

from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from typing import Any

_PATIENCE = 0.03  # seconds; quicker work is done before anyone could see a notice of it


class Task:
    """`work` may call `report`, which is also where a cancelled task stops. `done` runs on the window's thread.

    A task that `blocks` keeps the user from changing anything. Quitting asks before it drops one that `saves` a file.
    """

    _pool = ThreadPoolExecutor(4, "task")

    def __init__(
        self, label: str, work: Callable[[Task], Any], done: Callable[[Any], object], blocks: bool, saves: bool
    ) -> None:
        self.label, self.blocks, self.saves, self._done = label, blocks, saves, done
        self.share: float | None = None
        self._cancelled = False
        self.future = self._pool.submit(work, self)
        wait([self.future], _PATIENCE)

    def report(self, share: float) -> None:
        if self._cancelled:
            raise CancelledError
        self.share = share

    def cancel(self) -> None:
        self._cancelled = True

    def finish(self) -> None:
        try:
            outcome = self.future.result()
        except CancelledError:
            return
        self._done(outcome)
