"""Plays the theme's sounds and the deck's music, or nothing while there is no audio device."""

from game.content.paths import data_root
from game.content.themes.theme import Theme
from game.player.settings import Settings
from game.ui.sound.device import Device
from game.ui.sound.effects import Effects
from game.ui.sound.music import Music
from game.ui.sound.pieces import TITLE, Piece, piece_for
from game.ui.sound.takes import Takes

LULL_SECONDS = 0.8
"""Opening a device can take longer than a frame, so it waits for this long a gap in the effects."""
_QUIETEST = 1 / 128
"""SDL rounds anything less down to silence."""


class Audio:
    """All that the window knows of sound. Any method may be called with or without a device."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._device = Device()
        self._effects = Effects()
        self._takes = Takes(data_root() / "sprites")
        self._music = Music(data_root() / "sprites" / "music")
        self._piece: Piece | None = None
        self._now = self._last_effect = 0.0
        self.resting = False
        """While the window is minimised nothing plays."""

    def start(self) -> None:
        self._device.open()

    def play(self, theme: Theme, name: str, pan: float = 0) -> None:
        """`pan` runs from -1 at the window's left to 1 at its right."""
        self._last_effect = self._now
        gain = self._gain(self._settings.volume)
        if gain and not self.resting and self._device.is_open and (path := theme.sound(name)):
            take = self._takes.choose(path, name, self._music.playing or self._piece or TITLE, self._now)
            self._effects.set_gain(gain)
            self._effects.play(take, name.partition("-")[0], max(-1, min(1, pan)))

    def play_music(self, deck_id: str | None) -> None:
        """The deck's piece, or the title theme for None. `update` does the work."""
        self.play_piece(piece_for(deck_id))

    def play_piece(self, piece: Piece, layers: int = 1) -> None:
        self._piece, self._music.layers_wanted = piece, layers

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._music.wanted = None if self.resting else self._piece
        self._device.update(seconds)
        lull = self._now - self._last_effect >= LULL_SECONDS
        if self._device.wants_opening and lull and not self._settings.muted:
            self.close()
            self.start()
        if self._device.is_open:
            self._effects.set_gain(self._gain(self._settings.volume))
            self._music.update(seconds, self._gain(self._settings.music_volume))

    def take_notices(self) -> list[str]:
        notices, self._music.notices = self._music.notices, []
        return notices

    def device_changed(self) -> None:
        self._device.changed()

    def close(self) -> None:
        self._music.stop()
        self._effects.forget()
        self._device.close()

    def _gain(self, volume: float) -> float:
        # Loudness is heard roughly as the square root of amplitude.
        return 0.0 if self._settings.muted or not volume else max(volume**2, _QUIETEST)
