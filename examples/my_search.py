"""A* as a student might write it.

Race it:   gridsearch race marsh -a astar,examples/my_search.py
Check it:  gridsearch check examples/my_search.py --as astar
"""

import heapq
import itertools
import math


def search(start, is_goal, successors, heuristic):
    """The states from start to a goal, both included, or None. successors(state) gives (state, cost) pairs."""
    age = itertools.count()  # breaks ties, so that states are never compared
    frontier = [(heuristic(start), next(age), start)]
    came_from, cost_so_far, closed = {start: None}, {start: 0}, set()
    while frontier:
        _, _, state = heapq.heappop(frontier)
        if state in closed:
            continue
        if is_goal(state):
            path = [state]
            while came_from[path[-1]] is not None:
                path.append(came_from[path[-1]])
            return path[::-1]
        closed.add(state)
        for child, cost in successors(state):
            g = cost_so_far[state] + cost
            if g < cost_so_far.get(child, math.inf):
                came_from[child], cost_so_far[child] = state, g
                heapq.heappush(frontier, (g + heuristic(child), next(age), child))
    return None
