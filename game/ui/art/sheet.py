"""Every face of a deck and its back, on one picture."""

import math

import pygame

from game.cardsets.shelf import CardSet
from game.content.decks.deck import Deck
from game.content.language import tr_count, tr_name
from game.engine.cards import Card
from game.ui.art import tones
from game.ui.art.lettering import shrunk_to
from game.ui.art.theme_art import ThemeArt

_MOST_ACROSS = 16
_WIDTH = 2000
_MARGIN, _GAP, _NAMES, _HEADING = 56, 12, 230, 130


def draw_sheet(art: ThemeArt, deck: Deck) -> pygame.Surface:
    """A row for each suit, folded if it is long, under the deck's name and its back."""
    longest = max(deck.suit_lengths)
    across = math.ceil(longest / math.ceil(longest / _MOST_ACROSS))
    faces = art.faces(deck, min(180, max(130, (_WIDTH - 2 * _MARGIN - _NAMES) // across - _GAP)))
    step_x, step_y = faces.size[0] + _GAP, faces.size[1] + _GAP
    heading = max(_HEADING, faces.size[1]) + 3 * _GAP
    rows = [math.ceil(length / across) for length in deck.suit_lengths]
    width = max(1000, 2 * _MARGIN + _NAMES + across * step_x - _GAP)
    sheet = art.backdrop(deck, (width, 2 * _MARGIN + heading + sum(rows) * step_y - _GAP)).copy()

    back = faces.back().get_rect(right=width - _MARGIN, centery=_MARGIN + (heading - 3 * _GAP) // 2)
    sheet.blit(faces.back(), back)
    _draw_title(sheet, art, deck, back, faces.card_set)
    top = _MARGIN + heading
    for suit, length in enumerate(deck.suit_lengths):
        hue = tones.standing_out(tones.as_text(faces.hue(suit)), tones.as_text(sheet.get_at((0, top))), 5)
        _draw_suit_name(sheet, art, deck, suit, faces.mark(suit, 40, hue), top + faces.size[1] // 2)
        for place in range(length):
            corner = (_MARGIN + _NAMES + place % across * step_x, top + place // across * step_y)
            sheet.blit(faces.face(Card(suit, place + 1), keep=False), corner)
        top += rows[suit] * step_y
    return sheet


def _draw_title(
    sheet: pygame.Surface, art: ThemeArt, deck: Deck, back: pygame.Rect, cards: CardSet | None
) -> None:
    logo = art.logo(112)
    sheet.blit(logo, logo.get_rect(left=_MARGIN, centery=back.centery))
    left = _MARGIN + logo.width + 28
    title = shrunk_to(
        art.text(tr_name(deck.name), "display", 68, "accent"), back.left - left - _GAP, _HEADING
    )
    sheet.blit(title, title.get_rect(left=left, centery=back.centery - 20))
    facts = (
        _credit(cards)
        if cards
        else tr_count(
            "{cards} cards in {count} suit  ·  {theme} theme  ·  Labyrinth Solitaire",
            "{cards} cards in {count} suits  ·  {theme} theme  ·  Labyrinth Solitaire",
            len(deck.suits),
            cards=len(deck.cards),
            theme=tr_name(art.theme.name),
        )
    )
    sheet.blit(art.text(facts, "body", 24, "muted"), (left + 2, back.centery + 28))


def _credit(cards: CardSet) -> str:
    return "  ·  ".join(filter(None, (cards.name, cards.author[:60], cards.licence)))


def _draw_suit_name(
    sheet: pygame.Surface, art: ThemeArt, deck: Deck, suit: int, mark: pygame.Surface, y: int
) -> None:
    sheet.blit(mark, mark.get_rect(left=_MARGIN, centery=y))
    lines = [art.text(tr_name(deck.suits[suit].name), "bold", 26, "text")]
    if meaning := deck.suits[suit].meaning:
        lines.append(art.text(tr_name(meaning), "body", 20, "muted"))
    lines = [shrunk_to(line, _NAMES - mark.width - 3 * _GAP, line.height) for line in lines]
    y -= sum(line.height for line in lines) // 2
    for line in lines:
        y = sheet.blit(line, (_MARGIN + mark.width + _GAP, y)).bottom
