"""How time grows with the map."""

import numpy as np

import gridsearch as gs
from benchmarks.maps import level_of, pairs_on
from benchmarks.targets import best_of, report


def run(seed):
    for moves in (4, 8):
        small, large = (_short_query(side, moves) for side in (64, 4096))
        report(f"a short query, {moves} moves: 4096² over 64²", large / small, "×", at_most=3)
    for kind, algorithm, moves in (("scatter", "bfs", 4), ("noise", "ucs", 4), ("terrain", "astar", 8)):
        small, large = (_per_expansion(level_of(kind, side, seed), algorithm, moves, seed) for side in (648, 2048))
        report(f"time per expansion, {algorithm} on {kind}: 2048² over 648²", large / small, "×", at_most=2)


def _short_query(side, moves):
    grid = gs.Grid(np.ones((side, side)))
    return best_of(lambda: [gs.solve(grid, (20, 20), (30, 35), moves=moves).path for _ in range(500)])


def _per_expansion(level, algorithm, moves, seed):
    def search():
        return sum(gs.solve(level.grid, *pair, algorithm, moves=moves).expanded for pair in pairs)

    pairs = pairs_on(level, 6, seed)
    expanded = search()
    return best_of(search) / expanded
