"""How far apart colours look, to most people and to the colour-blind."""

import math
from itertools import combinations

import numpy as np
import pygame

# Machado, Oliveira and Fernandes's matrices for linear RGB, at full severity.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))


def in_xyz(levels, vision):
    """Of an array whose last axis is red, green and blue, from 0 to 255. The second figure is luminance."""
    shares = np.asarray(levels) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return np.clip(linear @ np.transpose(VISIONS[vision]), 0, 1) @ np.transpose(TO_XYZ)


def in_lab(levels, vision):
    """In CIE L*a*b*."""
    shares = in_xyz(levels, vision)
    x, y, z = np.moveaxis(np.where(shares > 0.008856, np.cbrt(shares), 7.787 * shares + 16 / 116), -1, 0)
    return np.stack((116 * y - 16, 500 * (x - y), 200 * (y - z)), -1)


def seen_as(colour, vision):
    return tuple(in_lab(pygame.Color(colour).rgb, vision).tolist())


def closest_colours(colours):
    """The least distance between two of the colours in any vision, then that vision and the two."""
    return min(
        (math.dist(seen_as(one, vision), seen_as(other, vision)), vision, str(one), str(other))
        for vision in VISIONS
        for one, other in combinations(colours, 2)
    )
