"""What each fact about a two-pack position is worth to the search for par, counted in builds.

The numbers were fitted by an evolution strategy to the builds of a narrow beam, on random deals.
"""

from typing import NamedTuple

from game.engine.forty_thieves import FortyThievesRules


class CardWeights(NamedTuple):
    """For a card in a pile or the waste. Heights run from 0 for the base rank to 1 for the last."""

    one: float
    """Being there at all."""
    height: float
    blocks: float = 0
    """Having a lower card under it."""
    gap: float = 0
    """Its height above the lowest."""
    kin: float = 0
    """Having a lower card of its own suit under it."""
    pair: float = 0
    """Having both twins of such a card under it."""
    delay: float = 0
    """The share of the talon that must be turned between a card under it being wanted and its own turn."""
    twin: float = 0
    """Having its twin under it."""
    parent: float = 0
    """Having the next card up of its suit under it."""
    child: float = 0
    """The same for the next card down."""
    depth: float = 0
    """The logarithm of how many cards are under it, scaled from 1 for the base rank to 0 for the last."""
    above: float = 0
    """Its height above the mean of the nearest cards under it."""


class ParWeights(NamedTuple):
    bottom: CardWeights
    """For the first card of a pile."""
    built: CardWeights
    """For a card that lies on one it could be built on."""
    loose: CardWeights
    waste: CardWeights
    before_redeal: CardWeights
    """For a card in the waste that will come round again."""
    high_top: float
    """For the height of each pile's last card."""
    pile_prospect: float
    """Taken off for each card that could come straight from the talon onto a pile."""
    leading_home: float
    """The same for a suit's highest home pile."""
    lagging_home: float
    """And for its others."""
    from_pile: float
    """What a home pile's prospect loses for a card that it needs from a pile."""
    each_cover: float
    """And for each card that covers that one."""
    from_waste: float
    uncovers: float
    """Brings forward a build that uncovers a card that could go home."""
    uncovers_in_waste: float
    nears: float
    """The same where one more card is in the way."""
    staleness: float
    """Times the logarithm of how often a position's rarest pile has been seen, to keep the beam varied."""
    pile_fade: float
    """A pile's prospect is worth this much less for each card that must be turned first."""
    home_fade: float


_ANY_SUIT = ParWeights(
    bottom=CardWeights(0.34, 0.05),
    built=CardWeights(-0.06, -0.07, 0.37, 0.64, 0.41, -0.13, 0.2, 0.17, -0.19, 0.21, 0.19, 0.71),
    loose=CardWeights(0.15, -0.49, 0.3, 0.9, 0.07, 0.64, 0.12, 0.07, 0.34, 0.28, -0.01, -0.03),
    waste=CardWeights(1.01, -0.77, -0.17, 0.8, 0.26, 0.77, 0.36, 0.43, -0.43, -0.06, 0.32, 0.58),
    before_redeal=CardWeights(0.42, 0.1),
    high_top=-0.17,
    pile_prospect=0.04,
    leading_home=0.8,
    lagging_home=-0.05,
    from_pile=0.24,
    each_cover=0.75,
    from_waste=1.82,
    uncovers=0.83,
    uncovers_in_waste=0.87,
    nears=0.5,
    staleness=0.31,
    pile_fade=0.944,
    home_fade=0.989,
)
_SAME_SUIT = ParWeights(
    bottom=CardWeights(0.06, -0.11),
    built=CardWeights(0.64, 0.19, -0.18, 1.5, 0.5, -0.36, -0.93, 0.39, 0.22, 0.14, 0.24, -0.11),
    loose=CardWeights(1.5, 0.62, 0.16, 0.26, 0.03, 0.08, -0.08, -0.02, -0.02, 0.71, 0.35, 0.34),
    waste=CardWeights(1.08, -0.64, 0.3, 0.68, 0.08, 2.38, 0.02, 3.24, -1.14, -1.21, 1.06, 0.97),
    before_redeal=CardWeights(0.48, 0.4),
    high_top=1.96,
    pile_prospect=0.58,
    leading_home=0.22,
    lagging_home=-0.01,
    from_pile=0.53,
    each_cover=0.26,
    from_waste=1.58,
    uncovers=0.88,
    uncovers_in_waste=0.88,
    nears=0.91,
    staleness=0.78,
    pile_fade=0.954,
    home_fade=0.997,
)
_SAME_SUIT_WITH_REDEAL = ParWeights(
    bottom=CardWeights(0.29, -0.34),
    built=CardWeights(0.44, 0.15, -0.07, 0.62, 0.47, 0.12, 0.2, -0.44, -0.11, 0.15, -0.01, -0.44),
    loose=CardWeights(0.5, -0.01, 0.05, 0.32, 0.37, 0.39, 0.25, -0.51, 0.09, 0.08, 0.17, -0.27),
    waste=CardWeights(0.23, -0.31, 0.19, 0.55, 0.21, 0.71, 0.44, 0.42, -0.35, -0.33, 0.38, 0.45),
    before_redeal=CardWeights(0.42, -0.19),
    high_top=1.19,
    pile_prospect=0.3,
    leading_home=0.41,
    lagging_home=0.06,
    from_pile=0.5,
    each_cover=0.41,
    from_waste=0.83,
    uncovers=0.28,
    uncovers_in_waste=0.26,
    nears=0.39,
    staleness=0.3,
    pile_fade=0.9,
    home_fade=0.943,
)


def weights_for(rules: FortyThievesRules) -> ParWeights:
    if rules.build == "any-suit":
        return _ANY_SUIT
    return _SAME_SUIT_WITH_REDEAL if rules.redeals else _SAME_SUIT
