"""Keeps one game on disk without ever writing over moves that were made elsewhere."""

import os

from game.player.modes.mode import Mode
from game.player.play.game import Game
from game.player.saves.save_format import SPARE
from game.player.saves.slots import Saves


class Keeper:
    """Writes a game to its slot. If another copy has played on there, it moves to a spare slot instead."""

    def __init__(self, saves: Saves, mode: Mode, game: Game, slot: str) -> None:
        self._saves, self._mode, self._game = saves, mode, game
        self.slot = slot
        self._expected = saves.progress(game.level, slot)

    @property
    def changed_elsewhere(self) -> bool:
        """Whether the slot has changed since this game last read or wrote it."""
        return self._saves.progress(self._game.level, self.slot) != self._expected

    def claim(self) -> bool:
        """Call before replacing or deleting the save. Returns whether the game has had to move."""
        if self._saves.progress(self._game.level, self.slot) in (None, self._expected):
            return False
        self.slot, self._expected = f"{self._mode.slot}{SPARE}{os.urandom(3).hex()}", None
        return True

    def store(self) -> None:
        self._saves.store(self._mode.saved(self._game), slot=self.slot)
        self._expected = self._saves.progress(self._game.level, self.slot)

    def discard(self) -> None:
        self._saves.discard(self._game.level, slot=self.slot)
        self._expected = None
