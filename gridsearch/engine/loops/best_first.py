"""Best-first search. BFS, DFS, UCS, greedy search and A* are this loop with different frontiers."""

from math import inf
from typing import Any

from gridsearch.engine.loops import DEPTH_LIMIT, MAX_EXPANDED, NO_NODE, Frontier, Limits, Reached, Recorder, Space


def best_first(
    space: Space,
    start: Any,
    frontier: Frontier,
    reached: Reached,
    limits: Limits,
    recorder: Recorder,
    early_goal_test: bool = False,
) -> int:
    """Return the goal's node, or NO_NODE. A node is a number: the recorder holds its state, parent, g and h."""
    add_root(space, start, frontier, reached, recorder)
    is_goal, successors_of, heuristic = space.is_goal, space.successors, space.heuristic
    best_g, is_stale, record_expansion = reached.get, reached.is_stale, recorder.expand
    limits_paths, limits_depth, min_expansions = limits.limit_paths(), limits.depth_limit < inf, limits.min_expansions()
    expanded = 0
    while frontier:
        node = frontier.pop()
        if is_stale(node):
            continue
        state, cost_so_far = recorder.visit(node)
        reached.close(state, node)
        if is_goal(state):
            return node
        if limits_depth and recorder.depth(node) >= limits.depth_limit:
            recorder.cut_off(DEPTH_LIMIT)
            continue
        if expanded >= min_expansions and not limits.allow_expansion(expanded):
            recorder.cut_off(MAX_EXPANDED)
            break
        expanded += 1
        successors = successors_of(state)
        record_expansion(successors)
        for successor, cost in successors:
            g = cost_so_far + cost
            if g >= best_g(successor, inf):  # it is -inf for a state that may not be added again
                continue
            h = heuristic(successor)
            if limits_paths and not limits.allow_path(g, h):
                recorder.discard(successor, g, h)
                continue
            child = recorder.generate(successor, node, g, h)
            reached.add(successor, child, g)
            frontier.push(child, g, h)
            if early_goal_test and is_goal(successor):
                return child
    return NO_NODE


def add_root(space: Space, state: Any, frontier: Frontier, reached: Reached, recorder: Recorder) -> int:
    h = space.heuristic(state)
    root = recorder.generate(state, NO_NODE, 0, h)
    reached.add(state, root, 0)
    frontier.push(root, 0, h)
    return root
