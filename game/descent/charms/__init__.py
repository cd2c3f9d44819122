"""The charms: `catalogue.py` lists them, made of the kinds of effect in `effects.py`."""
