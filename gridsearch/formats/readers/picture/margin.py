"""Finding the margin around an enclosed maze. If it stayed open, a path could go around the maze."""

import numpy as np
from numpy.typing import NDArray

from gridsearch.formats.conventions.layout import largest_region
from gridsearch.world import Cell
from gridsearch.world.endpoints import border_openings
from gridsearch.world.regions import Mask

_OUTER_WALL = 0.6  # a row or column of the outer wall has at least this share of the fullest one's walls


def find_margin(walls: Mask, endpoints: list[Cell]) -> tuple[Mask, list[Cell]] | None:
    """The open cells outside the maze, and the maze's openings. None unless the picture is an enclosed maze."""
    rows, columns = _extent(walls), _extent(walls.T)
    maze = walls[rows, columns]
    if maze.shape == walls.shape or min(maze.shape) < 5 or not _has_inner_walls(maze):
        return None
    if np.count_nonzero(maze) < 0.8 * np.count_nonzero(walls):  # there is more outside than specks or a caption
        return None
    corridors = _corridors(maze)
    openings = [(x + columns.start, y + rows.start) for x, y in border_openings(~corridors)]
    border = np.concatenate([corridors[0], corridors[-1], corridors[:, 0], corridors[:, -1]])
    if border.mean() > 0.2 or 4 * np.count_nonzero(corridors) < maze.size or len(openings) > 2:
        return None

    margin = ~walls
    margin[rows, columns] = False
    outside = [(x, y) for x, y in endpoints if 0 <= y < len(walls) and 0 <= x < walls.shape[1] and margin[y, x]]
    if outside and len(openings) < 2:
        return None
    for cell in outside:
        _leave_a_way(margin, cell, openings)
    return margin, openings


def find_captions(walls: Mask) -> Mask:
    """The area beyond the blank lines around an enclosed maze, where its title and its credits are."""
    captions = np.ones_like(walls)
    rows = _up_to_blank_lines(walls)
    captions[rows, _up_to_blank_lines(walls[rows].T)] = False
    return captions


def _corridors(walls: Mask) -> Mask:
    """The largest open region. It is found far sooner with the repeated rows and columns taken out."""
    thin, heights = without_repeated_rows(walls)
    thin, widths = without_repeated_rows(thin.T)
    return largest_region(~thin.T).repeat(widths, axis=1).repeat(heights, axis=0)


def without_repeated_rows[T: np.generic](cells: NDArray[T]) -> tuple[NDArray[T], NDArray[np.intp]]:
    """One of each run of equal rows, and the lengths of the runs."""
    firsts = np.flatnonzero(np.r_[True, (cells[1:] != cells[:-1]).any(axis=1)])
    return cells[firsts], np.diff(firsts, append=len(cells))


def _up_to_blank_lines(walls: Mask) -> slice:
    """The maze's rows, with any that touch them."""
    maze, blank = _extent(walls), np.flatnonzero(~walls.any(axis=1))
    return slice(blank[blank < maze.start].max(initial=-1) + 1, blank[blank >= maze.stop].min(initial=len(walls)))


def _extent(walls: Mask) -> slice:
    """From the first row of the outer wall to the last."""
    counts = walls.view(np.uint8).sum(axis=1, dtype=np.uint16)
    is_full = counts >= _OUTER_WALL * counts.max()
    return slice(int(is_full.argmax()), len(is_full) - int(is_full[::-1].argmax()))


def _has_inner_walls(maze: Mask) -> bool:
    """Whether some line across it meets a wall between the two outer ones."""
    for lines in (maze, maze.T):
        sample = lines[:: len(lines) // 50 + 1]
        if (sample[:, 0] + (sample[:, 1:] & ~sample[:, :-1]).sum(axis=1) >= 3).any():
            return True
    return False


def _leave_a_way(margin: Mask, cell: Cell, openings: list[Cell]) -> None:
    """Keep the margin open between an endpoint in it and the nearest opening."""
    nearest = min(openings, key=lambda opening: abs(opening[0] - cell[0]) + abs(opening[1] - cell[1]))
    (left, right), (top, bottom) = sorted((cell[0], nearest[0])), sorted((cell[1], nearest[1]))
    margin[max(top - 1, 0) : bottom + 2, max(left - 1, 0) : right + 2] = False
