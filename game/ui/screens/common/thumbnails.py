"""A small picture of each game: its table in miniature under a few of its cards."""

import pygame

from game.content.families import family_of
from game.content.levels.level import Level
from game.engine.cards import Card
from game.ui.art.theme_art import ThemeArt
from game.ui.draw import shapes


def draw_thumbnail(art: ThemeArt, level: Level, size: tuple[int, int]) -> pygame.Surface:
    picture = art.backdrop(level.deck, size).copy()
    layout, deck, rules = level.layout, level.deck, level.rules
    scale = min(size[0] / layout.width, size[1] / layout.height)
    left = (size[0] - layout.width * scale) / 2
    small = (round(layout.stock.width * scale), round(layout.stock.width * scale / deck.aspect))
    corner = small[0] / 2 if deck.shape == "round" else 1.5
    ghost = shapes.plate(small, corner, shapes.rgba(art.colour("text"), 34))
    rows = family_of(rules).rows(rules)
    for box in (layout.stock, *layout.foundations):
        picture.blit(ghost, (left + box.x * scale, box.y * scale + 2))
    for box in layout.columns:
        step = min(small[1] * 0.9, (size[1] - box.y * scale - small[1] - 6) / max(1, rows - 1))
        picture.blits(
            [(ghost, (left + box.x * scale, box.y * scale + 2 + row * step)) for row in range(rows)], False
        )

    width = min(size[1] * 0.8 * deck.aspect, size[0] * 0.4)
    faces = art.faces(deck, round(width))
    shadow = shapes.shadow(faces.size, faces.corner, 4, 170)
    # Each variant shows other cards, and always the same ones.
    first = len(level.name)
    for place in range(3):
        suit = (first + place) % len(deck.suits)
        length = deck.suit_lengths[suit]
        card = Card(suit, max(1, (first % max(1, length - 3) + 1, length - 1, length)[place]))
        x, y = (
            size[0] / 2 + (place - 1) * min(width * 0.9, (size[0] - width) * 0.4),
            size[1] * (0.56 - 0.05 * (place == 1)),
        )
        picture.blit(shadow, shadow.get_rect(center=(x, y + 2)))
        picture.blit(faces.face(card), faces.face(card).get_rect(center=(x, y)))
    return picture
