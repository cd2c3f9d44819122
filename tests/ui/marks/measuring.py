"""Measures the marks that show a state, in whole frames as the scenes draw them."""

from itertools import combinations

import numpy as np
import pygame

from tests.ui.art.vision import VISIONS, in_lab, in_xyz

LEAST_DISTANCE = 20
"""In CIE L*a*b*, as for the table's signals."""
LEAST_CONTRAST = 3
"""WCAG level AA, for what is not text."""
LEAST_PIXELS = 20
"""In a window of 1280 × 720, about the inside of one hollow pip."""


def frame_of(app):
    """The blits of the scenes that can be seen, after those of their backdrop."""
    blits = app.canvas.record(lambda: [scene.draw(app.pen) for scene in app.visible()])
    return [*app.canvas._backdrop_blits(), *blits]


def levels(blits, area):
    picture = pygame.Surface(area.size, depth=32)
    picture.blits(
        (image, (box[0] - area.x, box[1] - area.y), part)
        for image, box, part, _ in blits
        if area.colliderect(box)
    )
    return pygame.surfarray.array3d(picture)


def changed_pixels(one, other, area):
    """Their colours in each of two frames."""
    before, after = levels(one, area), levels(other, area)
    changed = (before != after).any(-1)
    return before[changed], after[changed]


def telling_pixels(one, other, vision):
    return int((np.linalg.norm(in_lab(one, vision) - in_lab(other, vision), axis=-1) >= LEAST_DISTANCE).sum())


def contrasting_pixels(one, other, vision):
    dark, light = np.sort([in_xyz(each, vision)[:, 1] + 0.05 for each in (one, other)], axis=0)
    return int((light >= LEAST_CONTRAST * dark).sum())


def patches(blits):
    """A box round each group of those that overlap."""
    found, bands = [], {}
    for image, (x, y, *_), part, _ in sorted(blits, key=lambda blit: blit[1]):
        box = image.subsurface(part).get_bounding_rect().move(x, y)
        # A tall panel is drawn as bands of one picture, one under another.
        box = box.union(bands.get((image, x, y), box))
        bands[image, x, y + part[3]] = box
        while (index := box.collidelist(found)) >= 0:
            box = box.union(found.pop(index))
        found.append(box)
    return [box for box in found if box]


def confusions(frames):
    """Each two states that look alike in some vision, whether in shape, words or colour."""
    for (name, one), (other_name, other) in combinations(frames.items(), 2):
        pixels = [changed_pixels(one, other, area) for area in patches({*one} ^ {*other})]
        for vision in VISIONS:
            if (count := sum(telling_pixels(*each, vision) for each in pixels)) < LEAST_PIXELS:
                yield f"{name} and {other_name} differ in {count} pixels with {vision} vision"


def faint_marks(frames):
    """A mark is whatever is not in every frame. As many pixels as it is long must stand out."""
    common = set.intersection(*map(set, frames.values()))
    for name, frame in frames.items():
        for area in patches(own := {*frame} - common):
            last = max(index for index, blit in enumerate(frame) if blit in own and area.colliderect(blit[1]))
            marked = frame[: last + 1]
            pixels = changed_pixels(marked, [blit for blit in marked if blit in common], area)
            count, vision = min((contrasting_pixels(*pixels, vision), vision) for vision in VISIONS)
            if len(pixels[0]) and count < max(area.size):
                yield f"{name} stands out in {count} pixels of {area} with {vision} vision"
