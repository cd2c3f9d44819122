"""The achievements' badges, the streak's flame, and the card backs that can be earned."""

import pygame

from game.content.paths import data_root
from game.content.themes.theme import Origin
from game.content.themes.theme_images import read_image
from game.ui.art.cache import kept_picture
from game.ui.art.raster import Size, rasterise, rounded, stretched
from game.ui.draw.pen import Pen
from game.ui.units import Point

_FLAME = "M12 1.5c1 5 7.5 7.5 7.5 13.5a7.5 7.5 0 01-15 0c0-2.5 1-4.5 2.8-6 .2 2 1 3 2 3C9 8 9.5 4 12 1.5z"
_CORE = "M12.5 12c.5 2.5 3.5 3.5 3.5 6.2a4 4 0 01-8 0c0-2.7 3-3.7 4.5-6.2z"
_EMBLEMS = {
    "first-win": "M9 21H3V3h18v18h-7M12 22v-5H7V7h10v10M12 12.5V11",
    "hard-win": "M2 20L9 5l4 8 3-4 6 11zM6.5 11l2.5 2 2-3",
    "three-stars": "M6 3v8M2 7h8M18 5v6M15 8h6M12 13v9M7.5 17.5h9",
    "every-deck": "M2 12a10 10 0 1020 0 10 10 0 10-20 0h20M12 2c-6 6-6 14 0 20 6-6 6-14 0-20",
    "hundred-wins": "M8 3h11v16H8zM4.5 7v15H15M13.5 7.5L16 11l-2.5 3.5L11 11z",
    "every-game": "M4 19L2.5 7 8 12l4-8 4 8 5.5-5L20 19z",
    "first-steps": "M3 20h5v-5h5v-5h4V5h4v15H3",
    "golds": "M6 15a6 6 0 1012 0 6 6 0 10-12 0M9 9.5L5.5 2h4L12 7l2.5-5h4L15 9.5",
    "deep": "M1.5 12C6 4 18 4 22.5 12 18 20 6 20 1.5 12zM9 12a3 3 0 106 0 3 3 0 10-6 0",
    "road": "M17 12V2l5 2.5L17 7M17 12H8a2.5 2.5 0 000 5h7a2.5 2.5 0 010 5H3",
    "first-tries": "M2 12a10 10 0 1020 0 10 10 0 10-20 0M7 12a5 5 0 1010 0 5 5 0 10-10 0M12 12v.1",
    "rating": "M2 20l6-8 4 4 9-11M15 5h6v6",
    "puzzle-decks": "M12 2v3m0 6v11M5 5h12l3 3-3 3H5zM8 22h8",
    "puzzles": "M3 21C6 8 12 3 22 3c-1 3-3 4-5 5l3 1c-2 3-4 4-7 4l2 2c-3 2-6 2-10 1",
    "full-day": "M7.5 12a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M12 1v3m0 16v3M1 12h3m16 0h3"
    "M4 4l2.2 2.2M20 4l-2.2 2.2M4 20l2.2-2.2M20 20l-2.2-2.2",
    "sunday": "M3 5h18v16H3zM8 2v5m8-5v5M8 14l3 3 5-6",
    "week": _FLAME,
    "month": "M20 15A9 9 0 119 3.5 9 9 0 0020 15zM17 4v5M14.5 6.5h5",
    "boards": "M4 14a8 8 0 1016 0 8 8 0 10-16 0M12 9v5l3 2M9 2h6",
    "points": "M14 2L4 14h7l-1 8 10-12h-7z",
    "guardian": "M4 22V11a8 8 0 0116 0v11M9 4v13m6-13v13M4 12h16",
    "minotaur": "M3 3c-1 5 2 6 5 6h8c3 0 6-1 5-6M7 9l2 11q3 3 6 0l2-11M10 13v.5m4-.5v.5",
    "charms": "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 10 3-10",
    "flawless": "M12 2c3 5 7 8 7 13a7 7 0 01-14 0c0-5 4-8 7-13zM9 15a3 3 0 003 3",
    "ladder": "M7 2v20M17 2v20M7 6h10M7 12h10M7 18h10",
}
_GILT = (
    '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="20" y1="5" x2="80" y2="95">'
    '<stop offset="0" stop-color="#fff3b0"/><stop offset=".5" stop-color="#f2bf3a"/>'
    '<stop offset="1" stop-color="#9a680e"/></linearGradient>'
)


def draw_flame(pen: Pen, centre: Point, size: float, lit: bool) -> None:
    pen.image(_flame(pen.px(size), None if lit else pen.art.colour("muted").hex[:7]), centre)


def draw_badge(pen: Pen, achievement: str, centre: Point, size: float, earned: bool) -> None:
    pen.image(_badge(achievement, pen.px(size), None if earned else pen.art.colour("muted").hex[:7]), centre)


@kept_picture
def back_picture(name: str, size: Size) -> pygame.Surface:
    """Raises a `DataError` if its file is damaged."""
    sprites, corner = data_root() / "sprites", 7
    image = read_image(f"backs/{name}.svg", Origin(sprites, sprites / "backs", ""))
    picture = stretched(image, {"height": f"{100 * size[1] / size[0]:.2f}", "corner": str(corner)}, size)
    picture.blit(rounded(size, size[0] * corner / 100, 'fill="#fff"'), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@kept_picture
def _flame(pixels: int, outline: str | None) -> pygame.Surface:
    flame = f'<path d="{_FLAME}" fill="#f2762e"/><path d="{_CORE}" fill="#ffe08a"/>'
    if outline:
        flame = f'<path d="{_FLAME}" fill="none" stroke="{outline}" stroke-linejoin="round"/>'
    return rasterise((pixels, pixels), f'<g transform="scale({pixels / 24})">{flame}</g>')


@kept_picture
def _badge(achievement: str, pixels: int, outline: str | None) -> pygame.Surface:
    """Gilt, or else only an outline in that colour."""
    points = "".join(
        f'<rect x="14.5" y="14.5" width="71" height="71" rx="5" transform="rotate({turn} 50 50)"/>'
        for turn in (0, 22.5, 45, 67.5)
    )
    ground = f'{_GILT}<g fill="url(#g)">{points}</g><circle cx="50" cy="50" r="35" fill="#2a1a10"/>'
    if outline:
        ground = (
            f'<circle cx="50" cy="50" r="40" fill="none" stroke="{outline}" stroke-width="2" opacity=".6"/>'
        )
    emblem = (
        f'<path d="{_EMBLEMS[achievement]}" transform="translate(28.4 28.4) scale(1.8)" fill="none" '
        f'stroke="{outline or "#ffdf7e"}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return rasterise((pixels, pixels), f'<g transform="scale({pixels / 100})">{ground}{emblem}</g>')
