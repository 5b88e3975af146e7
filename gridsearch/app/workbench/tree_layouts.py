"""Laying out search trees off the window's thread, since a large one takes seconds."""

from concurrent.futures import Future, ThreadPoolExecutor, wait

from gridsearch.render.boards.tree_model import SearchTree, TreeSource

_PATIENCE = 0.03  # seconds that a frame waits for a small tree, which then shows with no flicker
_SMALL = 400  # nodes; a larger tree would only sometimes be in time


class TreeLayouts:
    """Those of one lane. It keeps each iteration's tree until the search or the folds change."""

    _pool = ThreadPoolExecutor(1, "tree")  # more would only take turns with the window's thread

    def __init__(self) -> None:
        self._jobs: dict[TreeSource, Future[SearchTree]] = {}
        self._awaited: Future[SearchTree] | None = None
        self._last: SearchTree | None = None

    @property
    def is_busy(self) -> bool:
        return self._awaited is not None

    @property
    def has_news(self) -> bool:
        """Whether the tree that was last asked for has become ready."""
        return self._awaited is not None and self._awaited.done()

    def get(self, source: TreeSource) -> SearchTree | None:
        """None until it is ready. While only its folds change, the tree as it was."""
        if source not in self._jobs:
            self._jobs = {
                known: job
                for known, job in self._jobs.items()
                if not job.cancel() and known._replace(iteration=source.iteration) == source
            }
            self._jobs[source] = self._pool.submit(SearchTree, source)
            if source.node_count <= _SMALL:
                wait([self._jobs[source]], _PATIENCE)
        job = self._jobs[source]
        self._awaited = None if job.done() else job
        if self._awaited is None:
            self._last = job.result()
        return self._last if self._last and self._last.source.is_same_search(source) else None
