"""Turns SVG and PNG images into surfaces of an exact size."""

import io
import math
from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.content.files.errors import DataError
from game.content.language import tr
from game.content.themes.theme_images import Image, Png, Svg

if TYPE_CHECKING:
    from concurrent.futures import Executor

Size = tuple[int, int]

REPEATED_ROWS = 64
_TWO_BANDS, _FOUR_BANDS = 40_000, 400_000
"""The fewest pixels that are worth so many threads."""
_BLENDING_MASKS = pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()
_drawings_folder: Path | None = None


def keep_drawings_in(folder: Path | None) -> None:
    """Where the pictures of players' SVG files are kept from one run to the next."""
    global _drawings_folder
    _drawings_folder = folder


def blank(size: Size) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


def for_window(surface: pygame.Surface) -> pygame.Surface:
    """Converted to the window's pixel format, or unchanged if there is no window."""
    if surface.get_masks() == _BLENDING_MASKS and surface.get_parent() is None:
        return surface
    try:
        return surface.convert_alpha() if surface.get_flags() & pygame.SRCALPHA else surface.convert()
    except pygame.error:
        return surface


def centre(surface: pygame.Surface, part: pygame.Surface, x: float, y: float) -> None:
    surface.blit(part, (round(x - part.width / 2), round(y - part.height / 2)))


def tinted(white: pygame.Surface, colour: str) -> pygame.Surface:
    surface = blank(white.size)
    surface.fill(colour)
    surface.blit(white, special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def natural_size(image: Image, values: Mapping[str, str]) -> tuple[float, float]:
    return image.size if isinstance(image, Png) else image.frame(values)[2:]


def fitted(
    image: Image,
    values: Mapping[str, str],
    width: float,
    height: float,
    turn: float = 0,
    mirror: bool = False,
    margin: int = 0,
) -> pygame.Surface:
    """Fitted into a box, then turned; it is centred on the surface returned."""
    across, down = natural_size(image, values)
    scale = min(width / across, height / down)
    if isinstance(image, Png):
        upright = stretched(image, values, (max(1, round(across * scale)), max(1, round(down * scale))))
        upright = pygame.transform.flip(upright, mirror, False)
        return pygame.transform.rotozoom(upright, -turn, 1) if turn else upright
    cos, sin = abs(math.cos(math.radians(turn))), abs(math.sin(math.radians(turn)))
    wide = max(1, math.ceil(scale * (across * cos + down * sin) - 0.01))
    high = max(1, math.ceil(scale * (across * sin + down * cos) - 0.01))
    return _draw(
        image,
        values,
        (wide + 2 * margin, high + 2 * margin),
        f"rotate({turn}) scale({-scale if mirror else scale} {scale})",
    )


def stretched(image: Image, values: Mapping[str, str], size: Size) -> pygame.Surface:
    across, down = natural_size(image, values)
    return _draw(image, values, size, f"scale({size[0] / across} {size[1] / down})")


def rows_of(image: Svg, values: Mapping[str, str], size: Size, top: int, height: int) -> pygame.Surface:
    """Some rows of the image as it would be if stretched to `size`."""
    across, down = natural_size(image, values)
    shift = f"translate(0 {(size[1] - height) / 2 - top})"
    return _draw(image, values, (size[0], height), f"{shift} scale({size[0] / across} {size[1] / down})")


def nine_slice(
    image: Image, values: Mapping[str, str], size: Size, scale: float, may_shorten: bool
) -> pygame.Surface:
    """The picture's corners, a third of each side, keep their shape; the rest stretches.

    It can be `shortened` only if the rows between the corners are all alike.
    """
    across, down = natural_size(image, values)
    scale = min(scale, 1.5 * size[0] / across, 1.5 * size[1] / down)
    corner_x, corner_y = int(across * scale / 3), int(down * scale / 3)
    if min(corner_x, corner_y) < 1:
        return stretched(image, values, size)
    source = stretched(image, values, (3 * corner_x, 3 * corner_y))
    short = shortened(size, corner_y) if may_shorten else size
    if short != size and _rows_are_alike(source.subsurface(0, corner_y, source.width, corner_y)):
        size = short
    return _spread(source, (corner_x, corner_y), size)


def _rows_are_alike(surface: pygame.Surface) -> bool:
    pixels = pygame.image.tobytes(surface, "RGBA")
    return pixels == pixels[: 4 * surface.width] * surface.height


def shortened(size: Size, corner: float) -> Size:
    """A tall box needs only its two ends and a few rows between, which the canvas can repeat."""
    height = 2 * math.ceil(corner) + REPEATED_ROWS
    return (size[0], height) if size[1] > height + REPEATED_ROWS else size


def rasterise_box(size: Size, corner: float, markup: Callable[[Size], str]) -> pygame.Surface:
    """A symmetrical shape whose sides are straight beyond `corner` pixels from each end.

    Only one corner is drawn, since drawing is slow for each pixel, even an empty one.
    """
    reach = math.ceil(corner) + 1
    small = (min(size[0], 2 * reach + 1), min(size[1], 2 * reach + 1))
    quarter, source = rasterise(((small[0] + 1) // 2, (small[1] + 1) // 2), markup(small)), blank(small)
    for right, below in product((False, True), repeat=2):
        at = (small[0] // 2 * right, small[1] // 2 * below)
        # A middle row or column belongs to two quarters, and must not be blended twice.
        source.blit(pygame.transform.flip(quarter, right, below), at, special_flags=pygame.BLEND_RGBA_MAX)
    return source if small == size else _spread(source, ((small[0] - 1) // 2, (small[1] - 1) // 2), size)


def _spread(source: pygame.Surface, corner: Size, size: Size) -> pygame.Surface:
    def thirds(axis: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
        before, after = (
            pairwise((0, corner[axis], side - corner[axis], side)) for side in (source.size[axis], size[axis])
        )
        return [(old, new) for old, new in zip(before, after, strict=True) if new[1] > new[0]]

    whole = blank(size)
    for ((x, end_x), (left, right)), ((y, end_y), (top, bottom)) in product(thirds(0), thirds(1)):
        place = whole.subsurface(left, top, right - left, bottom - top)
        pygame.transform.scale(source.subsurface(x, y, end_x - x, end_y - y), place.size, place)
    return whole


def rounded(size: Size, corner: float, paint: str, inset: float = 0) -> pygame.Surface:
    """A card's shape with smooth edges; `paint` holds SVG attributes."""

    def markup(box: Size) -> str:
        sides = f'x="{inset}" y="{inset}" width="{box[0] - 2 * inset}" height="{box[1] - 2 * inset}"'
        return f'<rect {sides} rx="{max(0, corner - inset)}" {paint}/>'

    return rasterise_box(size, corner + 2 * inset, markup)


def bloom(surface: pygame.Surface, radius: float) -> pygame.Surface:
    """A blurred copy, made small so that it is cheap. Colours must be premultiplied by alpha."""
    step = max(1.0, radius / 1.5)
    small = pygame.transform.smoothscale(surface, [max(3, round(side / step)) for side in surface.size])
    soft = pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1)
    # Enlarging drifts half a small pixel towards the far corner; the overshoot takes that back.
    drift = round(step / 2 - 0.5)
    large = pygame.transform.smoothscale(soft, (surface.width, surface.height))
    large.scroll(-drift // 2, -drift // 2)
    return large


def _draw(image: Image, values: Mapping[str, str], size: Size, transform: str) -> pygame.Surface:
    try:
        if isinstance(image, Png):
            whole = _native(pygame.image.load(io.BytesIO(image.data), "picture.png"))
            return resized(whole, size)
        left, top, across, down = image.frame(values)
        transform = (
            f"translate({size[0] / 2} {size[1] / 2}) {transform} "
            f"translate({-left - across / 2} {-top - down / 2})"
        )
        if image.is_plain:
            return rasterise(size, f'<g transform="{transform}">{image.filled_in(values)}</g>')
        # Imported late, since most players have no art of their own.
        from game.cardsets.drawings import DRAWINGS

        markup, frame = image.filled_in(values), (left, top, across, down)
        png = DRAWINGS.png(markup, frame, transform, size, image.path, _drawings_folder)
        return _native(pygame.image.load(io.BytesIO(png), "picture.png"))
    except pygame.error as error:
        raise DataError(image.path, "", tr("cannot be drawn ({cause})", cause=error)) from None


def resized(surface: pygame.Surface, size: Size) -> pygame.Surface:
    """Scaling rounds down, which would leave a solid card faintly see-through; this adds the loss back."""
    scaled = pygame.transform.smoothscale(surface, size)
    if size != surface.size:
        loss = scaled.copy()
        loss.fill((4, 4, 4, 4), special_flags=pygame.BLEND_RGBA_MULT)
        scaled.blit(loss, special_flags=pygame.BLEND_RGBA_ADD)
    return scaled


def rasterise(size: Size, markup: str) -> pygame.Surface:
    """pygame draws without the interpreter's lock, so a large picture is drawn in bands, on several cores."""
    width, height = size
    count = min(height, 1 if width * height < _TWO_BANDS else 2 if width * height < _FOUR_BANDS else 4)

    def band(top: int, bottom: int) -> pygame.Surface:
        moved = f'<g transform="translate(0 {-top})">{markup}</g>'
        source = f'<svg width="{width}" height="{bottom - top}">{moved}</svg>'
        return pygame.image.load(io.BytesIO(source.encode()), "picture.svg")

    # A length in per cent would be measured against the band.
    if count < 2 or "%" in markup:
        return _native(band(0, height))
    first, *rest = pairwise(height * index // count for index in range(count + 1))
    others, whole = {rows[0]: _threads().submit(band, *rows) for rows in rest}, blank(size)
    _copy(band(*first), whole)
    for top, other in others.items():
        _copy(other.result(), whole, top)
    return whole


@cache
def _threads() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor

    return ThreadPoolExecutor(3, "rasterise")


def _native(surface: pygame.Surface) -> pygame.Surface:
    """A copy in pygame's usual byte order, since blits between different orders are many times slower."""
    _copy(surface, copy := blank(surface.size))
    return copy


def _copy(source: pygame.Surface, target: pygame.Surface, top: int = 0) -> None:
    if source.get_masks()[3]:
        source.set_alpha(None)  # Copying is faster than blending, and keeps each pixel's alpha.
    target.blit(source, (0, top))


def as_png(surface: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "picture.png")
    return file.getvalue()
