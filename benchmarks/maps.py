"""Seeded maps to time searches on. Each is an array of costs in which 0 is a wall."""

import numpy as np


def scatter(side, rng):
    return (rng.random((side, side)) > 0.25).astype(float)


def noise(side, rng):
    return rng.integers(1, 10, (side, side)).astype(float)


def fractional(side, rng):
    # Single precision, so that the peers which use it solve exactly the same problem.
    return (1 + 8 * rng.random((side, side))).astype(np.float32).astype(float)


def terrain(side, rng):
    from PIL import Image

    height = np.asarray(Image.fromarray(rng.random((side // 24 + 2,) * 2).astype(np.float32)).resize((side, side), 3))
    return np.array([9.0, 5, 1, 2, 3, 0])[np.digitize(height, [0.2, 0.35, 0.55, 0.7, 0.85])]


def maze(side, rng):
    import random

    random.seed(int(rng.integers(1000)))
    n = side // 2
    c = np.zeros((side, side))
    st = [(0, 0)]
    c[0, 0] = 1
    while st:
        x, y = st[-1]
        o = [
            (a, b)
            for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if 0 <= a < n and 0 <= b < n and not c[2 * b, 2 * a]
        ]
        if not o:
            st.pop()
            continue
        a, b = random.choice(o)
        c[2 * b, 2 * a] = c[y + b, x + a] = 1
        st.append((a, b))
    return c
