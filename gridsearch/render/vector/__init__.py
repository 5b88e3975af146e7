"""Vector pictures. The canvas lists shapes, and a writer for each format turns the list into a file."""

EXACT_FONT_SIZE = 1000
"""Fonts are measured at this size, where their rounding to pixels does not matter."""
