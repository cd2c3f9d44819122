"""What Steam tells a game of the machine."""

import os


def on_steam_deck() -> bool:
    return os.environ.get("SteamDeck") == "1"  # noqa: SIM112
