"""Sums of floats that agree to eleven digits count as equal, so 0.1 + 0.2 ties with 0.3. Other numbers are exact."""

EXACT_FROM = 2.0**36  # above this, rounding could make two integers equal
SPLIT = 2.0**16 + 1
JUST_BELOW = 1 - 1e-12


def rounded(total: float) -> float:
    """A float rounded to 37 bits, by Veltkamp's method."""
    if type(total) is float and total < EXACT_FROM:
        scaled = total * SPLIT
        return scaled - (scaled - total)
    return total


def just_below(total: float) -> float:
    """A sum must be less than this to be really less than `total`, and not just by a rounding error."""
    if type(total) is float and total < EXACT_FROM:
        return total * JUST_BELOW
    return total


def just_above(limit: float) -> float:
    """A sum must be more than this to be really more than `limit`."""
    return float(limit) * (1 + 1e-11) if 0 < limit < EXACT_FROM else limit
