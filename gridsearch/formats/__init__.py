"""Level files: `load` reads every supported format, and `save` writes our TOML format or exports another.

A reader gives a file's symbols, and the legend gives them meaning.
"""

from gridsearch.formats.loading import load, readable_suffixes
from gridsearch.formats.options import ReadOptions
lazy from gridsearch.formats.saving import WRITABLE_SUFFIXES, losses, save, write

__all__ = ["WRITABLE_SUFFIXES", "ReadOptions", "load", "losses", "readable_suffixes", "save", "write"]
