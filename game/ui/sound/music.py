"""Streams one looping piece, and fades from one to the next."""

from pathlib import Path

import pygame

from game.content.language import tr
from game.ui.sound.layers import Layers
from game.ui.sound.pieces import Piece

FADE_OUT_SECONDS = 0.7
FADE_IN_SECONDS = 0.5
_LAST_PAGE = b"OggS\0\4"


class Music:
    """SDL has one stream, and loading waits for its fades to end, so the fading is done here.

    Muted music plays on unheard. pygame's `pause` holds the interpreter while it waits for the mixer, which
    needs the interpreter whenever an effect ends: the two would wait for each other for ever.
    """

    def __init__(self, folder: Path) -> None:
        self.wanted: Piece | None = None
        self.layers_wanted = 1
        self.playing: Piece | None = None
        self.notices: list[str] = []
        self._folder = folder
        self._broken: set[Piece] = set()
        self._layers: Layers | None = None
        self._fade = 0.0
        self._level = 0.0

    def update(self, seconds: float, gain: float) -> None:
        """Only while the device is open."""
        if self.playing and self.playing != self.wanted:
            self._fade = max(0.0, self._fade - seconds / FADE_OUT_SECONDS)
            if not self._level:
                self.stop()
        elif self.playing:
            self._fade = min(1.0, self._fade + seconds / FADE_IN_SECONDS) if gain else 0.0
        if not self.playing and self.wanted and self.wanted not in self._broken and gain:
            self._begin(self.wanted)
        if self.playing and self._layers:
            self._level = gain * self._fade**2
            self._layers.update(seconds, self._level, self.layers_wanted)
            if self._layers.failed:
                self._give_up(self.playing)
        elif self.playing:
            if (level := gain * self._fade**2) != self._level:
                self._level = level
                pygame.mixer.music.set_volume(level)
            if not pygame.mixer.music.get_busy():
                self._give_up(self.playing)

    def stop(self) -> None:
        if self._layers:
            self._layers.stop()
        elif self.playing:
            pygame.mixer.music.unload()
        self.playing, self._layers, self._fade, self._level = None, None, 0.0, 0.0

    def _begin(self, piece: Piece) -> None:
        paths = [self._folder / name for name in piece.files]
        try:
            for path in paths:
                _check_whole(path)
            if piece.layers > 1:
                self._layers = Layers(paths)
            else:
                pygame.mixer.music.load(paths[0])
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(loops=-1)
        except (pygame.error, OSError):
            self._give_up(piece)
        else:
            self.playing = piece

    def _give_up(self, piece: Piece) -> None:
        self.stop()
        self._broken.add(piece)
        path = self._folder / (piece.files[0] if piece.layers == 1 else f"{piece.name}-*.ogg")
        self.notices.append(tr("The music in {file} is missing or damaged.", file=path))


def _check_whole(path: Path) -> None:
    """SDL would loop what is left of a file that was cut short, however little that is."""
    if _LAST_PAGE not in path.read_bytes():
        raise OSError(f"{path} has no last page")
