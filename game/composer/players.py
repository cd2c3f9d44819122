"""Short-sighted players. The n-build player tries every line of n builds, or of as many as par has left,
and makes the first build of one that leaves the fewest cards, at random among equals.

Deals and moves home cost nothing, so it tries them all on the way to a build.
"""

from collections.abc import Callable

from game.composer.dice import Dice
from game.composer.study import Study
from game.engine.moves import Move, is_build
from game.engine.state import State
from game.solver.search.graph import Graph, Spot

CERTAIN = 1 << 30
"""A chance is a whole number, out of this."""


class Foresight:
    """What can be seen from a position within so many builds."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._reach: dict[Spot, tuple[int, list[Spot]]] = {}
        self._fewest: dict[tuple[Spot, int], int] = {}

    def builds(self, spot: Spot) -> list[Spot]:
        """Where the next build can lead. Builds that come to the same position count as one."""
        return self._within_reach(spot)[1]

    def fewest_cards(self, spot: Spot, builds: int) -> int:
        if not builds and not self._graph.tables.has_free_plays(spot.node):
            return spot.cards
        known = self._fewest.get((spot, builds))
        if known is None:
            known, children = self._within_reach(spot)
            for child in children if builds else ():
                known = min(known, self.fewest_cards(child, builds - 1))
            self._fewest[spot, builds] = known
        return known

    def favourites(self, spot: Spot, sight: int) -> list[Spot]:
        """The builds that look best to one who sees `sight` builds. With no sight, all do."""
        children = self.builds(spot)
        if not (sight and children):
            return children
        left = [self.fewest_cards(child, sight - 1) for child in children]
        fewest = min(left)
        return [child for child, cards in zip(children, left, strict=True) if cards == fewest]

    def chance_of_par(self, root: Spot, par: int, sights: Callable[[Spot], list[int]]) -> int:
        """For a player who at each build sees one of `sights` builds, at random. Exact, but rounded up."""
        chances: dict[Spot, int] = {}

        def chance(spot: Spot, left: int) -> int:
            if not self._graph.wins_within(spot, left):
                return 0
            if left and spot not in chances:
                shares = []
                for sight in sights(spot):
                    chosen = self.favourites(spot, min(sight, left))
                    shares.append(_mean([chance(child, left - 1) for child in chosen]))
                chances[spot] = _mean(shares)
            return chances[spot] if left else CERTAIN

        return chance(root, par)

    def steady_chance(self, root: Spot, par: int, sight: int) -> int:
        return self.chance_of_par(root, par, lambda _: [sight])

    def _within_reach(self, spot: Spot) -> tuple[int, list[Spot]]:
        """The fewest cards that free moves can leave, and where a build after any of them leads."""
        if spot not in self._reach:
            fewest, children = spot.cards, []
            for name, child in self._graph.edges(spot):
                if name:
                    children.append(child)
                else:
                    cards, further = self._within_reach(child)
                    fewest = min(fewest, cards)
                    children += further
            self._reach[spot] = fewest, list(dict.fromkeys(children))
        return self._reach[spot]


def chance_of_par(study: Study, state: State, sight: int) -> int:
    """How often the player who sees `sight` builds makes par, out of `CERTAIN`."""
    par, root = study.par(state), study.graph.spot_of(state)
    return 0 if par is None else Foresight(study.graph).steady_chance(root, par, sight)


def choose_move(study: Study, state: State, sight: int, par_left: int, dice: Dice) -> Move | None:
    """The next move in a settled position, or None if there is none. With no sight, it is random.

    Once par is spent, the player goes on with its full sight.
    """
    options = list({option.spot: option for option in study.options(state)}.values())
    foresight = Foresight(study.graph)
    if sight and options:
        sight = min(sight, par_left) if par_left > 0 else sight
        left = [foresight.fewest_cards(each.spot, sight - is_build(each.move)) for each in options]
        options = [each for each, cards in zip(options, left, strict=True) if cards == min(left)]
    return dice.choice(options).move if options else None


def _mean(chances: list[int]) -> int:
    return -(-sum(chances) // len(chances))
