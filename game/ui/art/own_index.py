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
_DEEPEST_INDEX = 48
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
    cover: float = 0,
) -> None:
    """At the top right, where it seldom hides a set's own index; on a round card, at the top.

    `cover` is how far down a centred index of the set's reaches. The tab then hides all of it, not half.
    """
    unit = face.width / 100
    ink = _USUAL_INKS.get(deck.suits[card.suit].name) or tones.standing_out(hue, _PAPER, 4.5)
    label = deck.rank_of(card).label
    text = label if not deck.show_numbers and can_write(font, label) else str(card.rank)
    rank, suit = tinted(capitals(text, font, 15 * unit, 24 * unit), ink), mark(round(16.5 * unit), ink)
    size = (rank.width + suit.width + round(10 * unit), max(3, round(22 * unit)))
    box = pygame.Rect((face.width - size[0] - round(3 * unit), round(3 * unit)), size)
    if is_round:
        box.midtop = (face.width // 2, round(10 * unit))
    tab = box
    if cover and not is_round:
        box.centerx = face.width // 2
        tab = pygame.Rect(
            round(3 * unit), box.top, round(94 * unit), max(box.height, round((cover - 2) * unit))
        )
    paint = f'fill="{_PAPER}" stroke="{tones.mix(ink, _PAPER, 0.55)}" stroke-width="{max(1, unit * 0.7)}"'
    face.blit(rounded(tab.size, 4.5 * unit, paint, max(0.5, unit * 0.35)), tab)
    centre(face, rank, box.left + 4 * unit + rank.width / 2, box.centery)
    centre(face, suit, box.right - 3.5 * unit - suit.width / 2, box.centery)


def centred_index_depth(ace: pygame.Surface) -> float:
    """How far down an index in the middle of the top edge reaches, in hundredths of the width; else 0.

    An Ace has nothing else up there.
    """
    card = pygame.Surface(ace.size)
    card.fill("white")
    card.blit(ace)
    card = pygame.transform.smoothscale(card, (100, max(_DEEPEST_INDEX, round(100 * ace.height / ace.width))))
    ink = pygame.mask.from_threshold(card, card.get_at((12, 12)), (60, 60, 60, 255))
    ink.invert()

    def inked(left: int, right: int, rows: range) -> bool:
        return any(ink.get_at((x, y)) for x in range(left, right) for y in rows)

    top = range(7, 22)
    if inked(6, 16, top) or inked(84, 94, top) or not inked(35, 65, range(7, 14)):
        return 0
    return next((y for y in range(14, _DEEPEST_INDEX) if not inked(16, 84, range(y, y + 1))), 0)
