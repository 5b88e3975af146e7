"""The colours.

Nothing on a board depends on hue alone. Walls are at one end of the scale of lightness and the road at the other, each
terrain has a lightness of its own, and the closed set, the frontier and the path differ along blue and yellow, which
people with red-green colour blindness see well.
"""

from dataclasses import dataclass
from functools import lru_cache

from gridsearch.i18n import N_

type Color = tuple[int, int, int]


def rgb(code: int) -> Color:
    return code >> 16, code >> 8 & 255, code & 255


@lru_cache(maxsize=4096)
def mix(one: Color, other: Color, share: float) -> Color:
    """`one`, moved `share` of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def luminance(color: Color) -> float:
    """From 0 for black to 1 for white, as WCAG defines it."""
    shares = (channel / 255 for channel in color)
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=1024)
def ink_on(color: Color) -> Color:
    """A colour for text that can be read on this one."""
    return rgb(0x0B0D12) if luminance(color) > 0.19 else rgb(0xFFFFFF)


@dataclass(frozen=True, eq=False)
class Theme:
    label: str
    background: Color
    panel: Color
    raised: Color
    border: Color
    text: Color
    muted: Color
    accent: Color
    good: Color
    warning: Color
    bad: Color
    star: Color
    lanes: tuple[Color, ...]
    """One for each algorithm. `lane_colors` hands them out."""

    wall: Color
    grid_line: Color
    terrain: dict[str, Color]
    max_cost: Color
    """The far end of the scale for costs that have no name."""
    closed_first: Color
    closed_last: Color
    """Closed floor shades from the first to the last."""
    closed_tint: Color
    """It lies thinly over other terrain."""
    frontier: Color
    backward_frontier: Color
    heat: Color
    """The far end of the scale in the heuristic lab."""
    path: Color
    casing: Color
    """Around the path and the endpoints, to separate them from whatever is below."""
    start: Color
    goal: Color


def _colors(*codes: int) -> tuple[Color, ...]:
    return tuple(map(rgb, codes))


def _terrain(*codes: int) -> dict[str, Color]:
    return dict(zip(("road", "floor", "grass", "sand", "mud", "water"), map(rgb, codes), strict=True))


# fmt: off
DARK = Theme(
    N_("Dark"),
    background=rgb(0x12151C), panel=rgb(0x1A1E28), raised=rgb(0x272D3B), border=rgb(0x303747),
    text=rgb(0xE8EBF2), muted=rgb(0x98A1B5), accent=rgb(0x6EA8FF),
    good=rgb(0x5CD6A0), warning=rgb(0xF2B85B), bad=rgb(0xFF7B7B), star=rgb(0xFFD34D),
    lanes=_colors(0x6EA8FF, 0x5CD6A0, 0xF2B85B, 0xFF7FA8, 0xA98BFF, 0x8FE9F5, 0xF07A45, 0xD3E86A, 0xD864E0),
    wall=rgb(0xC4CAD8), grid_line=rgb(0x05070B),
    terrain=_terrain(0x0B0C10, 0x232937, 0x2B5B38, 0x6B5D35, 0x4E2D1D, 0x0E4761), max_cost=rgb(0x8A4630),
    closed_first=rgb(0x3D3886), closed_last=rgb(0x4560B0), closed_tint=rgb(0x94A0FF),
    frontier=rgb(0x3DB4F2), backward_frontier=rgb(0xE8583A), heat=rgb(0x6A58D8),
    path=rgb(0xFFE14D), casing=rgb(0x10121A), start=rgb(0x2FC48A), goal=rgb(0xFFE14D),
)

LIGHT = Theme(
    N_("Light"),
    background=rgb(0xEDEFF4), panel=rgb(0xFFFFFF), raised=rgb(0xE8EBF2), border=rgb(0xD5DAE4),
    text=rgb(0x1B2030), muted=rgb(0x5D677D), accent=rgb(0x2563EB),
    good=rgb(0x0B7F53), warning=rgb(0xA35C00), bad=rgb(0xC62F3B), star=rgb(0xF0A500),
    lanes=_colors(0x2563EB, 0x0E9F6E, 0xD07A06, 0xD6336C, 0x6535C4, 0x0E8FA8, 0xA63A10, 0x6F8A00, 0xB93CC4),
    wall=rgb(0x272D3D), grid_line=rgb(0xA3A9B8),
    terrain=_terrain(0xFFFFFF, 0xF2EFE6, 0xA9D8A0, 0xF1DC9C, 0xBE9873, 0x78C0C6), max_cost=rgb(0xCB8D75),
    closed_first=rgb(0xB7AEF2), closed_last=rgb(0xBBCDFA), closed_tint=rgb(0x5A54DC),
    frontier=rgb(0x1A4FCB), backward_frontier=rgb(0xD62645), heat=rgb(0x8F84EC),
    path=rgb(0xEA6206), casing=rgb(0xFFFFFF), start=rgb(0x067548), goal=rgb(0xEA6206),
)
# fmt: on

THEMES = {"dark": DARK, "light": LIGHT}
