"""A full garbage collection never interrupts a frame, and still happens."""

import gc
import time

from gridsearch.app import garbage


def full_collections():
    return gc.get_stats()[2]["collections"]


def test_a_full_collection_waits_for_an_idle_window(request):
    thresholds = gc.get_threshold()
    request.addfinalizer(lambda: gc.set_threshold(*thresholds))
    garbage.postpone_full_collections()
    before, kept = full_collections(), []
    while gc.get_count()[2] < garbage._DUE_AFTER:
        kept.append([[] for _ in range(10_000)])
        assert full_collections() == before
    garbage.collect_if_idle(time.monotonic())
    assert full_collections() == before
    for _frame in range(2):
        garbage.collect_if_idle(time.monotonic() - 60)
    assert full_collections() == before + 1
