"""The `tubes` finish: every shape becomes dark glass edged with light."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import pygame

from game.content.decks.deck import Deck
from game.content.themes.deck_art import DeckArt, Layer, Spots
from game.ui.art import tones
from game.ui.art.cache import kept_picture
from game.ui.art.finish import Inking, Job, figures_and_plates, in_ink
from game.ui.art.own_figures import OwnLayer
from game.ui.art.raster import bloom
from game.ui.art.tracing import Shape

_SMALLEST_EMBLEM = 21
"""Pixels. Below this, an emblem's outlines run together."""
_CORED_TUBE = 2
"""Pixels. A wider tube shows its white-hot core."""
_AMBER, _ICE = "#ffd45e", "#2fc8e8"
_BACK_SHARE = 0.94
_INDEX_TOP, _INDEX_MARGINS = 5.5, 7
_HEIGHT_WITH_TAIL = 1.33


class Tubes(Inking):
    """The neon theme's finish. It redraws figures as glowing outlines and adds a bloom to the card."""

    def dress(self, deck: Deck, art: DeckArt) -> DeckArt:
        hues = [
            tones.standing_out(tones.vivid(hue), self.theme.cards.stock, 5.5) for hue in self.hues(deck, art)
        ]
        face = [
            in_ink(each, "{core}", "{hue}")
            for layer in figures_and_plates(art)
            if not _is_border(layer)
            for each in _with_room_for_tails(_filling_strip(layer, art), deck, art.strip)
        ]
        inks = [{"hue": hue, "core": tones.mix(hue, tones.WHITE, 0.7)} for hue in hues]
        dressed = self.recipe(deck, art, face, inks)
        return replace(dressed, layouts=_room_for_tubes(art), back=self._lit_back(deck, art) or dressed.back)

    def _lit_back(self, deck: Deck, art: DeckArt) -> tuple[Layer, ...]:
        """The deck's back design inside the theme's rim, in colours that no face has."""
        gases = {"hue": self.theme.colours["accent"][:7], "tube-gilt": _ICE}
        on_faces = {layer.content for layer in art.face if _is_border(layer)}
        design = [layer for layer in art.back if layer.role != "ground" and layer.content not in on_faces]
        has_figure = any(layer.role == "figure" for layer in design)
        whole = pygame.FRect(0, 0, 100, 100 / deck.aspect)
        lit = []
        for layer in design:
            box = pygame.FRect(layer.box or whole)
            box.center = pygame.Vector2(whole.center).lerp(box.center, _BACK_SHARE)
            lit.append(
                replace(
                    layer,
                    box=tuple(box.scale_by(_BACK_SHARE)),
                    role=layer.role if has_figure else "figure",
                    values=layer.values | gases,
                )
            )
        return (self.own_layer("card-back"), *lit) if lit else ()

    def prefers_mark(self, pixels: float) -> bool:
        return pixels < _SMALLEST_EMBLEM

    def ink(self, shapes: list[Shape], job: Job) -> Iterator[str]:
        layer, values, hue, zoom, unit = job
        if isinstance(layer, OwnLayer):
            for shape in shapes:
                yield from _bent_tube(shape, job, self.theme.cards.stock)
            return
        stock, is_ornament = self.theme.cards.stock, layer.role == "ornament" and layer.content != "{mark}"
        # Tubes thicken more slowly than the card grows, so that a large card shows finer work.
        tube = unit**0.82 / zoom * (0.75 if is_ornament else 1)
        if len(shapes) == 1 and shapes[0].fill and not is_ornament:
            yield from _sign(shapes[0], hue, stock, tube, shapes[0].length * zoom)
            return
        gilt = tones.plain(values.get("tube-gilt", _AMBER))
        for shape in shapes:
            was = job.colour_of(shape)
            light = _tube_colour(was, hue, gilt)
            if is_ornament:
                light = tones.mix(stock, hue, 0.55)
            glass = tones.mix(stock, light, 0.11)
            if not shape.fill:
                if shape.stroke_width > 3.5 * tube:
                    yield shape.inked(stroke=light, width=shape.stroke_width + tube)
                    yield shape.inked(stroke=glass, width=shape.stroke_width - tube)
                else:
                    yield shape.inked(
                        stroke=light, width=min(max(shape.stroke_width, 0.7 * tube), 1.1 * tube)
                    )
            elif shape.thickness > 3.2 * tube:
                weight = 1 if shape.length > 12 * tube else 0.75
                yield shape.inked(glass, light, weight * tube)
                if weight * tube * zoom > _CORED_TUBE and not is_ornament:
                    yield shape.inked("none", tones.mix(light, tones.WHITE, 0.55), 0.38 * weight * tube)
            elif shape.length > 5 * tube and shape.thickness > 1.8 * tube:
                yield shape.inked(glass, light, 0.65 * tube)
            else:
                yield shape.inked(light if tones.luminance(was) < 0.75 else tones.mix(glass, light, 0.4))

    def polish(self, card: pygame.Surface) -> None:
        glow = bloom(card.premul_alpha(), card.width * 0.03)
        glow.blit(_dimmer(glow.size), special_flags=pygame.BLEND_RGB_MULT)
        card.blit(glow, special_flags=pygame.BLEND_RGB_ADD)


def _bent_tube(shape: Shape, job: Job, stock: str) -> Iterator[str]:
    """A line that was drawn as a tube keeps its width. A fill only hides the tubes behind it."""
    light, width = job.colour_of(shape._replace(fill="")), shape.stroke_width
    glass = tones.mix(stock, light, 0.1) if shape.fill else "none"
    if width * job.zoom > _CORED_TUBE:
        yield shape.inked(glass, light, width)
        yield shape.inked("none", tones.mix(light, tones.WHITE, 0.55), 0.32 * width)
    else:
        yield shape.inked(glass, tones.mix(light, tones.WHITE, 0.12), width)


def _sign(shape: Shape, hue: str, stock: str, tube: float, pixels: float) -> Iterator[str]:
    """A lone silhouette is one fat tube with a hot core, or solid light if it is too fine for that."""
    is_simple = shape.opening.upper().count("Z") <= 1 and shape.thickness > 0.4 * shape.length
    if pixels < (13 if is_simple else 40) or shape.thickness < 5 * tube:
        yield shape.inked(tones.mix(stock, hue, 0.78))
    else:
        yield shape.inked(tones.mix(stock, hue, 0.16), hue, 2 * tube)
        yield shape.inked("none", tones.mix(hue, tones.WHITE, 0.6), 0.7 * tube)


def _room_for_tubes(art: DeckArt) -> dict[str, dict[str, Spots]]:
    """A plain pip's tube lies outside it, and would touch the next."""
    tight = {layer.layout for layer in art.face if layer.content == "{mark}"} & art.layouts.keys()
    return art.layouts | {
        name: {
            rank: [(x, y, size * 0.88, *turn) for x, y, size, *turn in spots]
            for rank, spots in art.layouts[name].items()
        }
        for name in tight
    }


def _filling_strip(layer: Layer, art: DeckArt) -> Layer:
    """Makes an index as high as the strip allows, and keeps it short of any name beside it."""
    if layer.kind != "index":
        return layer
    x, y, width, height = layer.box
    if height < art.strip - _INDEX_MARGINS < 1.2 * height and art.corner < 20:
        y, height = _INDEX_TOP, art.strip - _INDEX_MARGINS
    names = [
        each.box[0] for each in art.face if each.kind == "text" and each.box and each.box[1] < y + height / 2
    ]
    return replace(
        layer, box=(x, y, min([width, *(left - x - 1 for left in names if left > x + 30)]), height)
    )


def _with_room_for_tails(layer: Layer, deck: Deck, strip: float) -> list[Layer]:
    """A Q is set higher and smaller, or the card that covers it would leave an O."""
    if layer.kind != "index" or deck.show_numbers:
        return [layer]
    ranks = layer.ranks or frozenset(card.rank for card in deck.cards)
    tailed = ranks & {card.rank for card in deck.cards if "Q" in deck.rank_of(card).label}
    x, y, width, height = layer.box
    box = (x, y - 1, width, min(height, (strip - y + 1) / _HEIGHT_WITH_TAIL))
    parts = (replace(layer, ranks=ranks - tailed), replace(layer, ranks=tailed, box=box))
    return [each for each in parts if each.ranks]


def _is_border(layer: Layer) -> bool:
    """Whether the layer is a frame round most cards, which the theme's own frame replaces."""
    is_frame = layer.kind == "art" and (not layer.box or min(layer.box[2:]) > 80) and "{" not in layer.content
    return layer.role == "ornament" and is_frame and len(layer.ranks) not in (1, 2)


@kept_picture
def _dimmer(size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((190, 190, 190))
    return surface


@lru_cache(maxsize=2048)
def _tube_colour(was: str, hue: str, gilt: str) -> str:
    """A card has three colours: white for skin and linen, amber for gold, and the suit's own for the rest."""
    angle, saturation, brightness, _ = pygame.Color(was).hsva
    if brightness > 80 and saturation < 38:
        return tones.mix(hue, tones.WHITE, 0.72)
    if 33 <= angle <= 58 and brightness > 68:
        return gilt
    return hue
