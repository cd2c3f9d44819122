"""How far apart colours look, to most people and to the colour-blind."""

import math
from itertools import combinations
from operator import mul

import pygame

from game.ui.art import tones

# Machado, Oliveira and Fernandes's matrices for linear RGB, at full severity.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def seen_as(colour, vision):
    """In CIE L*a*b*."""
    linear = [tones.luminance(f"#{level:02x}{level:02x}{level:02x}") for level in pygame.Color(colour)[:3]]
    seen = [min(1, max(0, sum(map(mul, row, linear)))) for row in VISIONS[vision]]
    shares = [sum(map(mul, row, seen)) for row in TO_XYZ]
    x, y, z = (share ** (1 / 3) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest_colours(colours):
    """The least distance between two of the colours in any vision, then that vision and the two."""
    return min(
        (math.dist(seen_as(one, vision), seen_as(other, vision)), vision, str(one), str(other))
        for vision in VISIONS
        for one, other in combinations(colours, 2)
    )
