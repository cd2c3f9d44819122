"""The charms: `catalogue.py` lists them, made of the kinds of effect in `effects.py`."""

from game.descent.charms.catalogue import CHARMS

__all__ = ["CHARMS"]
