"""A recipe for a deck that no theme draws: 26 marks and colours, and pips laid out for any rank."""

import math
from dataclasses import replace
from functools import partial

from game.content.decks.deck import Deck
from game.content.paths import data_root
from game.content.themes.deck_art import DeckArt, Layer, Spots, load_deck_art
from game.content.themes.theme_file import BUILT_IN
from game.ui.art.fallback_fonts import spare_font
from game.ui.art.finish import Finish
from game.ui.art.fonts import has_glyphs

MOST_PIPS = 20


def generic_art(deck: Deck, painted: Finish) -> DeckArt:
    art = load_deck_art(data_root() / "sprites" / BUILT_IN[0], "_generic")
    pips, wreath, numeral, index = art.face
    height, is_round = 100 / deck.aspect, deck.shape == "round"
    strip = 37 if is_round else art.strip
    area = (22, 40, 56, 48) if is_round else (11, strip + 7, 78, height - strip - 17)
    side, middle = min(area[2:]), area[1] + area[3] / 2

    def square(layer: Layer, share: float) -> Layer:
        return replace(
            layer, box=(50 - side * share / 2, middle - side * share / 2, side * share, side * share)
        )

    ranks = range(1, max(deck.suit_lengths) + 1)
    plain = frozenset(rank for rank in ranks if rank <= MOST_PIPS and _is_a_number(deck, rank))
    named = partial(replace, ranks=frozenset(ranks) - plain or frozenset([0]))
    return replace(
        art,
        strip=strip,
        corner=50 if is_round else art.corner,
        layouts={"grid": {str(rank): _grid(rank, *area) for rank in plain}},
        cards={
            str(card): {"label": str(card.rank)}
            for card in deck.cards
            if not has_glyphs(spare_font(), deck.rank_of(card).label)
        },
        face=(
            painted.own_layer("card-ground"),
            replace(pips, ranks=plain or frozenset([0])),
            named(square(wreath, 1.06)),
            named(square(numeral, 0.46)),
            replace(index, box=(22, 13, 56, 20), align="centre")
            if is_round
            else replace(index, box=(8, strip * 0.22, 84, strip * 0.64)),
        ),
        back=painted.own_back(deck),
    )


def _is_a_number(deck: Deck, rank: int) -> bool:
    return rank == 1 or any(
        suit.ranks[rank - 1].name == str(rank) for suit in deck.suits if rank <= len(suit.ranks)
    )


def _grid(count: int, left: float, top: float, width: float, height: float) -> Spots:
    """Rows as even as they can be, the same from the top as from the bottom where the count allows."""
    rows = max(range(1, count + 1), key=lambda n: min(height / n, width / math.ceil(count / n)))
    lengths, extra = [count // rows] * rows, count % rows
    if extra % 2 and rows % 2:
        lengths[rows // 2] += 1
        extra -= 1
    for turn in range(extra):
        lengths[turn // 2 if turn % 2 == 0 else -1 - turn // 2] += 1
    across, down = width / max(lengths), height / rows
    size = round(min(across, down, width * (0.8 if count == 1 else 0.45)) * 0.86)
    return [
        (left + width / 2 + (place - (length - 1) / 2) * across, top + (row + 0.5) * down, size)
        for row, length in enumerate(lengths)
        for place in range(length)
    ]
