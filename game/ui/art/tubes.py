"""The `tubes` finish: every shape becomes dark glass edged with light."""

from dataclasses import replace

import pygame

from game.content.deck import Deck
from game.content.deck_art import DeckArt
from game.ui.art import tones
from game.ui.art.finish import Finish, with_suit_values
from game.ui.art.raster import bloom


class Tubes(Finish):
    def dress(self, deck: Deck, art: DeckArt) -> DeckArt:
        stock = self.theme.cards.stock
        hues = [tones.standing_out(hue, stock, 6) for hue in self.hues(deck, art)]
        art = with_suit_values(art, [{"hue": hue, "lit": tones.mix(hue, tones.WHITE, 0.4)} for hue in hues])
        face = [
            replace(layer, colour="{lit}", values=layer.values | {"ink": "{lit}"})
            for layer in art.face
            if layer.role == "figure" or layer.kind == "index"
        ]
        face = [replace(layer, font="index") if layer.kind == "index" else layer for layer in face]
        return replace(art, face=(self.own_layer("card-ground"), *face), back=self.own_back(deck))

    def polish(self, card: pygame.Surface) -> None:
        glow = bloom(card.premul_alpha(), card.width * 0.03)
        glow.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
        card.blit(glow, special_flags=pygame.BLEND_RGB_ADD)
