"""The `poster` finish: a very large index on a band of the suit's colour, over the figures on white."""

from dataclasses import replace

from game.content.deck import Deck
from game.content.deck_art import DeckArt
from game.ui.art import tones
from game.ui.art.finish import Finish, with_suit_values


class Poster(Finish):
    def dress(self, deck: Deck, art: DeckArt) -> DeckArt:
        strip = art.strip * 1.33
        art = with_suit_values(art, [{"hue": h, "on_hue": tones.legible_on(h)} for h in self.hues(deck, art)])
        box = (16, 14, 68, strip - 17) if art.corner > 40 else (6, 5, 88, strip - 9)
        face = [
            replace(
                layer, box=box, font="index", colour="{on_hue}", values=layer.values | {"ink": "{on_hue}"}
            )
            for layer in art.face
            if layer.kind == "index"
        ]
        return replace(
            art, strip=strip, face=(self.own_layer("card-ground"), *face), back=self.own_back(deck)
        )
