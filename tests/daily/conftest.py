from tests.player.conftest import copy, launch  # noqa: F401
