"""A drawing of a pad with one of its controls lit, to show which to press."""

import pygame

from game.ui.art.cache import kept_picture
from game.ui.art.raster import for_window, rasterise

SIZE = (400, 258)

_BODY = (
    "M112 52H288Q342 52 358 104L384 196Q392 240 354 244Q332 246 316 222L292 190H108L84 222"
    "Q68 246 46 244Q8 240 16 196L42 104Q58 52 112 52z"
)
_STICK = '<circle cx="152" cy="156" r="20"'
_PARTS = {
    "lefttrigger": '<path d="M84 26V20Q84 4 102 4H116Q126 4 126 14V26z"',
    "righttrigger": '<path d="M316 26V20Q316 4 298 4H284Q274 4 274 14V26z"',
    "leftshoulder": '<path d="M66 56Q72 32 106 32H138Q144 32 144 38V46H110Q84 46 66 56z"',
    "rightshoulder": '<path d="M334 56Q328 32 294 32H262Q256 32 256 38V46H290Q316 46 334 56z"',
    "dpup": '<path d="M90 80Q90 76 94 76H106Q110 76 110 80V97L100 107L90 97z"',
    "dpdown": '<path d="M90 144Q90 148 94 148H106Q110 148 110 144V127L100 117L90 127z"',
    "dpleft": '<path d="M68 102Q64 102 64 106V118Q64 122 68 122H85L95 112L85 102z"',
    "dpright": '<path d="M132 102Q136 102 136 106V118Q136 122 132 122H115L105 112L115 102z"',
    "a": '<circle cx="300" cy="137" r="13"',
    "b": '<circle cx="325" cy="112" r="13"',
    "x": '<circle cx="275" cy="112" r="13"',
    "y": '<circle cx="300" cy="87" r="13"',
    "back": '<rect x="162" y="88" width="28" height="14" rx="7"',
    "start": '<rect x="210" y="88" width="28" height="14" rx="7"',
    "leftstick": _STICK,
    "rightstick": '<circle cx="248" cy="156" r="20"',
}
_PUSHES = {"leftx": "M141 156H163M155 148L163 156L155 164", "lefty": "M152 145V167M144 159L152 167L160 159"}


@kept_picture
def pad_picture(lit: str, learnt: frozenset[str], scale: float, colours: tuple[str, ...]) -> pygame.Surface:
    """Controls go by SDL's names. The colours are those of the lines, the body and the light."""
    ink, ground, light = colours
    line = 'stroke-linecap="round" stroke-linejoin="round"'
    markup = f'<path d="{_BODY}" fill="{ground}"/>'
    markup += f'<path d="{_BODY}" fill="{ink}" fill-opacity=".1" stroke="{ink}" stroke-width="2.5" {line}/>'
    for name, part in _PARTS.items():
        paint = f'fill="{ink}" fill-opacity=".4"' if name in learnt else f'fill="{ground}"'
        markup += f'{part} {paint} stroke="{ink}" stroke-width="2" {line}/>'
    part = _PARTS.get(lit, _STICK)
    for width, opacity in ((20, 0.14), (12, 0.26), (3, 1)):
        glow = f'stroke="{light}" stroke-width="{width}" stroke-opacity="{opacity}"'
        markup += f'{part} fill="{light}" {glow} {line}/>'
    if lit in _PUSHES:
        markup += f'<path d="{_PUSHES[lit]}" fill="none" stroke="{ground}" stroke-width="4" {line}/>'
    size = (round(SIZE[0] * scale), round(SIZE[1] * scale))
    return for_window(rasterise(size, f'<g transform="scale({scale}) translate(0 8)">{markup}</g>'))
