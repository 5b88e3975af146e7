"""Python's full garbage collection stops every thread, for a tenth of a second once numba has loaded.

So the window runs it only while nothing is being drawn. The quick collections of young objects go on as usual.
"""

import gc
import time

_YOUNG, _MIDDLE, _NEVER = 2000, 10, 2**31 - 1  # the first two are Python's usual thresholds
_PAUSE = 2  # seconds with no frame
_DUE_AFTER = 50  # collections of the middle generation


def postpone_full_collections() -> None:
    gc.set_threshold(_YOUNG, _MIDDLE, _NEVER)


def collect_if_idle(drawn_at: float) -> None:
    """`drawn_at` is the time of the last frame, by `time.monotonic`."""
    if gc.get_count()[2] >= _DUE_AFTER and time.monotonic() - drawn_at > _PAUSE:
        gc.collect()
