"""Whether a program ever gives a wrong answer. It shares no levels, callers or judging with `check`.

    python referee.py FILE FUNCTION ALGORITHM FORM MOVES

It prints the first wrong answer, or nothing. It needs Unix, for its timer and its memory limit.
"""

import ast
import contextlib
import functools
import heapq
import inspect
import io
import itertools
import math
import random
import resource
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

INPUTS = 5000
_STAND_INS = Path(__file__).parents[2] / "gridsearch" / "classroom" / "stand_ins"
_STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
_DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]


class TooSlow(BaseException):
    pass


def maze(rng, height, width, moves, costs):
    """`moves` is 4, or 8 followed by how many sides of a diagonal must be open and by its cost, as in 8:0:1.5."""
    density = rng.uniform(0, 0.35)
    rows = [[int(rng.random() < density) for _ in range(width)] for _ in range(height)]
    start, goal = ((rng.randrange(height), rng.randrange(width)) for _ in range(2))
    rows[start[0]][start[1]] = rows[goal[0]][goal[1]] = 0
    cells = {(r, c): rng.choice(costs) for r in range(height) for c in range(width) if not rows[r][c]}
    edges = {(r, c): {(r + dr, c + dc): cells.get((r + dr, c + dc)) for dr, dc in _STRAIGHT} for r, c in cells}
    if moves != "4":
        _eight, sides, cost = moves.split(":")
        for (r, c), (dr, dc) in itertools.product(cells, _DIAGONAL):
            if (r + dr, c + dc) in cells and ((r + dr, c) in cells) + ((r, c + dc) in cells) >= int(sides):
                edges[r, c][r + dr, c + dc] = float(cost)
    edges = {cell: {other: cost for other, cost in found.items() if cost} for cell, found in edges.items()}
    return SimpleNamespace(rows=rows, edges=edges, start=start, goal=goal)


def network(rng, count):
    nodes = rng.sample(list(itertools.product(range(9), repeat=2)), count)
    spread, edges = rng.choice([0.05, 1, 4, 30]), {node: {} for node in nodes}
    for _ in range(rng.randint(count - 1, 3 * count)):
        a, b = rng.sample(nodes, 2)
        extra = rng.uniform(0, spread)
        edges[a][b] = _manhattan(a, b) + (round(extra) if spread == 4 else extra)
    return SimpleNamespace(edges=edges, start=nodes[0], goal=nodes[-1])


def inputs(algorithm, form, moves):
    rng, is_exponential = random.Random(2024), algorithm in ("dfs", "ids", "idastar")
    for index in range(INPUTS):
        costs = [1] if form == "maze" else rng.choice([[1], [1, 2, 7], [1, 1.003, 1.01], [1.25, 2.5, 4]])
        if index % 125 == 124 and is_exponential:
            length = rng.randint(10, 50) if algorithm != "dfs" else rng.randint(100, 900)
            cells = [(0, c) for c in range(length)]
            edges = {cell: dict.fromkeys(cells[c + 1 : c + 2], 1) for c, cell in enumerate(cells)}
            if form != "maze" or algorithm == "dfs":
                yield SimpleNamespace(rows=[[0] * length], edges=edges, start=cells[0], goal=cells[-1])
        elif index % 125 == 124:
            yield maze(rng, rng.randint(15, 40), rng.randint(15, 40), moves, costs)
        elif form == "maze" or index % 2:
            side = 4 if is_exponential else 11
            yield maze(rng, rng.randint(1, side - is_exponential), rng.randint(1, side), moves, costs)
        else:
            yield network(rng, rng.randint(2, 7 if is_exponential else 16))


def optimum(edges, start, goal, counts_moves):
    heap, done = [(0, start)], set()
    while heap:
        g, node = heapq.heappop(heap)
        if node == goal:
            return g
        if node not in done:
            done.add(node)
            for other, cost in edges[node].items():
                heapq.heappush(heap, (g + (1 if counts_moves else cost), other))
    return None


def path_from(function, form, algorithm, task):
    edges, start, goal = task.edges, task.start, task.goal

    def heuristic(state, problem=None):
        return _manhattan(state, goal)

    if form == "functions":
        return function(start, lambda state: state == goal, lambda state: list(edges[state].items()), heuristic)
    if form == "problem":
        return _path_from_actions(function, task, [heuristic] if algorithm in ("astar", "greedy", "idastar") else [])
    graph = SimpleNamespace(neighbors=lambda node: list(edges[node]), cost=lambda a, b: edges[a][b])
    answer = function(graph if form == "graph" else [list(row) for row in task.rows], start, goal)
    answer = answer[0] if isinstance(answer, tuple) else answer
    if not isinstance(answer, dict):
        return answer
    path = [goal] if goal in answer or goal == start else []
    while path and path[-1] != start:
        path.append(answer[path[-1]])
    return path[::-1]


def _path_from_actions(function, task, arguments):
    def states(actions):
        path = [task.start]
        for source, target in actions:
            assert source == path[-1]
            path.append(target)
        return path

    def cost(actions):
        return sum(task.edges[a][b] for a, b in itertools.pairwise(states(actions)))

    def successors(state):
        return [(other, (state, other), cost) for other, cost in task.edges[state].items()]

    methods = [lambda: task.start, lambda state: state == task.goal, successors, cost]
    names = ["getStartState", "isGoalState", "getSuccessors", "getCostOfActions"]
    names += ["get_start_state", "is_goal_state", "get_successors", "get_cost_of_actions"]
    actions = function(SimpleNamespace(**dict(zip(names, methods * 2, strict=True))), *arguments)
    return states(actions) if actions or (actions is not None and task.start == task.goal) else None


def wrong_answer(function, algorithm, form, moves):
    deepens, counts_moves = algorithm in ("ids", "idastar"), algorithm in ("bfs", "ids")
    for index, task in enumerate(inputs(algorithm, form, moves)):
        best = optimum(task.edges, task.start, task.goal, counts_moves)
        may_not_end = deepens and best is None
        if may_not_end and index > 1000:
            continue
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.004 if may_not_end else 3)
            try:
                path = path_from(function, form, algorithm, task)
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        except TooSlow, MemoryError, RecursionError:
            if may_not_end:
                continue
            return f"input {index}: it does not end"
        except (Exception, SystemExit) as error:
            if best is None:
                continue
            return f"input {index}: {error!r}"
        if fault := _fault(task, path, best, algorithm, counts_moves):
            return f"input {index}: {fault}"
    return ""


def _fault(task, path, best, algorithm, counts_moves):
    if not path or isinstance(path, str):
        return "" if best is None else "it missed a path"
    try:
        costs = [task.edges[tuple(a)][tuple(b)] for a, b in itertools.pairwise(path)]
        assert (tuple(path[0]), tuple(path[-1])) == (task.start, task.goal)
    except KeyError, TypeError, AssertionError:
        return "an illegal path"
    cost = len(costs) if counts_moves else sum(costs)
    return "" if algorithm in ("dfs", "greedy") or math.isclose(cost, best) else "a suboptimal path"


def _manhattan(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _too_slow(*_signal):
    raise TooSlow


def main(file, name, algorithm, form, moves):
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    signal.signal(signal.SIGVTALRM, _too_slow)
    sys.setrecursionlimit(10_000)
    sys.path.insert(0, str(_STAND_INS))
    tree, names = ast.parse(Path(file).read_text()), {"__name__": "program"}
    tree.body = [statement for statement in tree.body if not isinstance(statement, ast.Expr | ast.For)]  # its demo
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(tree, file, "exec"), names)
        function = names[name]
        if "max_depth" in inspect.signature(function).parameters:  # its caller is meant to choose this
            function = functools.partial(function, max_depth=100)
        verdict = wrong_answer(function, algorithm, form, moves)
    print(verdict)


if __name__ == "__main__":
    main(*sys.argv[1:])
