"""Curves for movement. Each takes the share of the time that has passed, and gives the share of the way."""


def ease_out(share: float, power: int = 3) -> float:
    return 1 - (1 - share) ** power


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)
