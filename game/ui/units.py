"""The units in which screens are laid out."""

DESIGN_SIZE = (1280, 720)

Point = tuple[float, float]
