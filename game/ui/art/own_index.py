"""The game's rank and suit, on a tab over art whose own may be small, foreign or hidden."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.content.decks.deck import Deck
from game.engine.cards import Card
from game.ui.art import tones
from game.ui.art.fonts import can_write
from game.ui.art.lettering import capitals
from game.ui.art.raster import centre, rounded, tinted

STRIP = 28
"""The least of a card that must show for the tab to, in hundredths of its width."""
ROUND_STRIP = 36
_PAPER = "#fffdf7"
_USUAL_INKS = {"Clubs": "#16161a", "Diamonds": "#c4161c", "Hearts": "#c4161c", "Spades": "#16161a"}


def draw_index(
    face: pygame.Surface,
    deck: Deck,
    card: Card,
    *,
    hue: str,
    mark: Callable[[int, str], pygame.Surface],
    font: Path,
    is_round: bool,
) -> None:
    """At the top right, where it seldom hides a set's own index; on a round card, at the top."""
    unit = face.width / 100
    ink = _USUAL_INKS.get(deck.suits[card.suit].name) or tones.standing_out(hue, _PAPER, 4.5)
    label = deck.rank_of(card).label
    text = label if not deck.show_numbers and can_write(font, label) else str(card.rank)
    rank, suit = tinted(capitals(text, font, 15 * unit, 24 * unit), ink), mark(round(16.5 * unit), ink)
    size = (rank.width + suit.width + round(10 * unit), max(3, round(22 * unit)))
    box = pygame.Rect((face.width - size[0] - round(3 * unit), round(3 * unit)), size)
    if is_round:
        box.midtop = (face.width // 2, round(10 * unit))
    paint = f'fill="{_PAPER}" stroke="{tones.mix(ink, _PAPER, 0.55)}" stroke-width="{max(1, unit * 0.7)}"'
    face.blit(rounded(size, 4.5 * unit, paint, max(0.5, unit * 0.35)), box)
    centre(face, rank, box.left + 4 * unit + rank.width / 2, box.centery)
    centre(face, suit, box.right - 3.5 * unit - suit.width / 2, box.centery)
