"""Opening a picture file safely."""

import warnings
from pathlib import Path

import numpy as np
lazy from PIL import Image, ImageOps, UnidentifiedImageError

from gridsearch.errors import InputError
from gridsearch.formats.source import MAX_MAP_BYTES, check_file
from gridsearch.i18n import _
from gridsearch.world import MAX_SIDE, check_size

OUR_EXPORT = ("Software", "gridsearch")
"""The text in a PNG file which says that each of its pixels is a cell, margin and all."""


def open_picture(path: Path) -> Image.Image:
    """The picture, upright and at 8 bits a channel. Its size is checked before it is decoded."""
    check_file(path, MAX_MAP_BYTES)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") as file,  # given a path, Pillow may map the file and keep it open
        ):
            picture = Image.open(file, formats=("PNG", "BMP", "GIF", "JPEG", "PPM"))
            check_size(*picture.size)
            picture.load()
            ImageOps.exif_transpose(picture, in_place=True)
    except Image.DecompressionBombError:
        raise InputError(_("The picture is over the limit of {limit} pixels a side.", limit=MAX_SIDE)) from None
    except InputError:
        raise
    except Exception as error:  # Pillow's decoders raise many kinds
        cause = "" if isinstance(error, UnidentifiedImageError) else f" ({error})"
        raise InputError(_("It is damaged, or not a PNG, BMP, GIF, JPEG or PGM picture.") + cause) from None
    if picture.mode.startswith("I"):  # Pillow would clip 16 bits, not scale them
        return Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    return picture
