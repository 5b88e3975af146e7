"""Names for costs. A cell holds only its cost; a terrain gives that cost a name and a look."""

from typing import NamedTuple

from gridsearch.i18n import N_


class Terrain(NamedTuple):
    name: str
    cost: float


DEFAULT_TERRAIN = (
    Terrain(N_("road"), 0.5),
    Terrain(N_("floor"), 1.0),
    Terrain(N_("grass"), 2.0),
    Terrain(N_("sand"), 3.0),
    Terrain(N_("mud"), 5.0),
    Terrain(N_("water"), 9.0),
)
