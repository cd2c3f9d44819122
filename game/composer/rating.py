"""A puzzle's rating, estimated by a ladder of noisy, short-sighted players.

Each can hold twice as many positions in mind as the one before, and looks as many builds ahead as that
allows: far along a corridor, and not far where there are many choices. Its attention wanders from
build to build. The rating rises by a step for each of them that misses par.
"""

from functools import cache

from game.composer.players import CERTAIN, Foresight
from game.composer.study import Study
from game.engine.state import State
from game.solver.search.graph import Spot

LADDER = tuple(2**place for place in range(10))
"""The positions that each player can usually hold in mind."""
_WANDERING = (1, 2, 4, 8, 16)
"""In quarters of the usual."""
_STEP = 200
LOWEST_RATING = 400
_MOST_POSITIONS = LADDER[-1] * _WANDERING[-1] // 4


def ladder_chances(study: Study, state: State) -> list[int]:
    """Each player's chance of making par, out of `CERTAIN`. The position must be winnable."""
    root, par, foresight = study.graph.spot_of(state), study.par(state), Foresight(study.graph)
    assert par is not None

    @cache
    def positions_by_sight(spot: Spot) -> list[int]:
        """How many positions lie within one build, within two, and so on while it matters."""
        seen, layer = {spot}, [spot]
        counts: list[int] = []
        while len(counts) < spot.most and len(seen) <= _MOST_POSITIONS:
            further = []
            for each in layer:
                if len(seen) <= _MOST_POSITIONS:
                    further += [child for child in foresight.builds(each) if child not in seen]
                    seen.update(foresight.builds(each))
            layer = further
            counts.append(len(seen) - 1)
        return counts

    def chance(usual: int) -> int:
        def sights(spot: Spot) -> list[int]:
            counts = positions_by_sight(spot)
            return [sum(4 * count <= usual * quarters for count in counts) for quarters in _WANDERING]

        return foresight.chance_of_par(root, par, sights)

    return [chance(usual) for usual in LADDER]


def rate(study: Study, state: State) -> int:
    misses = sum(CERTAIN - chance for chance in ladder_chances(study, state))
    return (LOWEST_RATING + _STEP * misses // CERTAIN + 5) // 10 * 10


def difficulty_of(rating: int) -> int:
    """From 1 to 5."""
    return 1 + sum(rating >= start for start in (1000, 1350, 1650, 1950))
