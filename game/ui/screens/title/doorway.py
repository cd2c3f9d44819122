"""An arch, through which a picture is seen, with a fan of cards before it or none."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.content.decks.deck import Deck
from game.content.themes.theme import Theme
from game.engine.cards import Card
from game.ui.art.raster import Size, rasterise
from game.ui.art.theme_art import ThemeArt
from game.ui.draw import shapes
from game.ui.draw.pen import Pen
from game.ui.kit.menu_motion import Eased

SIDES = (-1, 1, 0)
TILT = 13
OPEN_SECONDS, ARRIVAL_SECONDS = 0.28, 0.4

View = Callable[[ThemeArt, Size], pygame.Surface]


class Doorway:
    """Its pictures are made one at a time. The cards rise into view, and fan out for the focus."""

    def __init__(self, view: View, cards: list[tuple[Deck, Card]], size: Size) -> None:
        self._view, self._cards, self._size = view, cards, size
        self._pictures: list[pygame.Surface] = []
        """The arch, then the cards from back to front."""
        self._opening, self._arriving = Eased(OPEN_SECONDS), Eased(ARRIVAL_SECONDS)
        self._open = self._arrived = 0.0
        self.glint = 0
        """The size of the light that is caught on the point of the arch."""

    @property
    def made(self) -> int:
        return len(self._pictures)

    @property
    def complete(self) -> bool:
        return self.made > len(self._cards)

    def make_next(self, theme: Theme) -> None:
        # By art of its own, which is then let go with the parts of the deck that it loaded.
        art = ThemeArt(theme)
        self._pictures.append(self._card(art, self.made - 1) if self._pictures else self._arch(art))

    def advance(self, now: float, focused: bool, still: bool) -> None:
        self._open = self._opening.follow(focused, now, still)
        self._arrived = self._arriving.follow(self.complete, now, still)

    def moving(self, now: float) -> bool:
        return self._opening.moving(now) or self._arriving.moving(now)

    def draw(self, pen: Pen, box: FRect) -> None:
        if self._pictures:
            pen.image(self._pictures[0], box.center)
        if self.glint:
            pen.image(pen.art.particle("text", pen.px(self.glint)), box.midtop)
        if not self.complete:
            return
        above = FRect(box.x - 40, box.y - 40, box.width + 80, box.height + 40)
        with pen.scrolled(above, 0) as inner:
            for picture, side in zip(self._pictures[1:], SIDES, strict=False):
                x = box.centerx + side * box.width * (0.17 + 0.07 * self._open) * self._arrived
                lift = 0.6 + 0.07 * abs(side) - (0.04 if side else 0.08) * self._open
                inner.image(picture, (x, box.top + box.height * (lift + 1 - self._arrived)))

    def _arch(self, art: ThemeArt) -> pygame.Surface:
        width, height = self._size
        line, rise = max(1.5, width / 130), min(width * 0.42, height * 0.5)
        left, right, middle = line, width - line, width / 2
        outline = (
            f"M{left} {height - line}V{rise}C{left} {rise * 0.3} {middle * 0.7} {rise * 0.3} {middle} {line}"
            f"C{width - middle * 0.7} {rise * 0.3} {right} {rise * 0.3} {right} {rise}V{height - line}z"
        )
        picture = self._view(art, self._size).convert_alpha()
        picture.blit(
            rasterise(self._size, f'<path d="{outline}" fill="#fff"/>'), special_flags=pygame.BLEND_RGBA_MULT
        )
        gilt = f'fill="none" stroke="{art.colour("accent").hex[:7]}" stroke-width="{line}"'
        picture.blit(rasterise(self._size, f'<path d="{outline}" {gilt}/>'))
        return picture

    def _card(self, art: ThemeArt, index: int) -> pygame.Surface:
        deck, card = self._cards[index]
        width = min(self._size[0] * (0.6 if deck.aspect >= 1 else 0.5), self._size[1] * 0.64 * deck.aspect)
        # At twice the size, since turning a picture blurs it.
        faces = art.faces(deck, round(width * 2))
        picture = shapes.shadow(faces.size, faces.corner, max(2, round(width / 9)), 200).copy()
        picture.blit(faces.face(card), faces.face(card).get_rect(center=picture.get_rect().center))
        turned = pygame.transform.rotozoom(picture, -TILT * SIDES[index], 1)
        return pygame.transform.smoothscale_by(turned, 0.5).convert_alpha()
