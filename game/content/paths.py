"""Where the game's own data and the player's files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def data_root() -> Path:
    """The folder that holds decks/, levels/ and sprites/: the package in a release, else the checkout."""
    return _PACKAGE if (_PACKAGE / "decks").is_dir() else _PACKAGE.parent


def player_home() -> Path:
    """The folder for saves, settings, statistics and the player's own data. It may not exist yet."""
    if chosen := os.environ.get("LABYRINTH_HOME", "").strip():
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on an unknown ~user)
    import platformdirs

    return platformdirs.user_data_path("labyrinth-solitaire", appauthor=False)
