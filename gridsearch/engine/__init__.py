"""Search, once, into a record. Everything else in gridsearch is a view of such a record at a step."""

from gridsearch.engine.api import run, search, solve
from gridsearch.engine.race import Lane, Race, Searcher
from gridsearch.engine.result import Node, Result
from gridsearch.engine.strategy import Strategy

__all__ = ["Lane", "Node", "Race", "Result", "Searcher", "Strategy", "run", "search", "solve"]
