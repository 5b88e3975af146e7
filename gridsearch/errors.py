"""The error that every kind of bad input raises."""


class InputError(ValueError):
    """Something the user gave cannot be used. The message says what and where, and is fit to show as it is."""
