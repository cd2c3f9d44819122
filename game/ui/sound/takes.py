"""Chooses which recording of an effect is played, and at what pitch."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from game.ui.sound.pieces import LADDER_STEPS, Piece

HOME_NOTES = (64, 67, 69, 72, 74, 76, 79, 81, 84, 86)
"""What the built-in home-1 to home-10 are recorded at."""
UNTUNED = frozenset(("pick", "place", "deal", "slide", "flip", "shuffle", "refuse", "undo", "scene")) | {
    *("combo-break", "footstep", "door", "roar", "guardian-act", "guardian-fall", "oil")
}
"""The rest are recorded on the chord of C major, and moved into the music's key."""
RUN_SECONDS = 1.2
"""A sound that comes again within this time goes on with its run."""

_HOME_STEPS = {f"home-{step + 1}": step for step in range(LADDER_STEPS)}
# Down the ladder in thirds, a sweep up, down in threes, and up in thirds.
_FLOURISH = (9, 7, 8, 6, 7, 5, 6, 4, 5, 3, 4, 5, 6, 7, 8, 9, 8, 7, 8, 7, 6, 7, 6, 5, 4, 6, 5, 7, 6, 8)
_RUNS = {"star": (0, 4, 7), "over-par": (0, -5), "charm": (0, 4, 7, 12), "coin": (0, 7)}
_COUNT_NOTE = 72
_DETUNINGS = (-0.6, 0, 0.6)


class Take(NamedTuple):
    path: Path
    semitones: float = 0


class Takes:
    """Varies the built-in sounds, so that none is heard twice running. A player's own play as they are."""

    def __init__(self, built_in: Path) -> None:
        self._built_in = built_in
        self._chance = Random(0)
        self._recordings: dict[Path, list[Path]] = {}
        self._last: dict[str, Path] = {}
        self._runs: dict[str, tuple[int, float]] = {}
        self._cards_at_the_top = self._combo = 0

    def choose(self, path: Path, name: str, piece: Piece, now: float) -> Take:
        if not path.is_relative_to(self._built_in):
            return Take(path)
        if name in _HOME_STEPS:
            return self._home(path.parent, _HOME_STEPS[name], piece)
        if path not in self._recordings:
            self._recordings[path] = [path, *sorted(path.parent.glob(f"takes/{name}-[0-9].wav"))]
        fresh = [each for each in self._recordings[path] if each != self._last.get(name)]
        self._last[name] = self._chance.choice(fresh or [path])
        return Take(self._last[name], self._semitones(name, piece, now))

    def _semitones(self, name: str, piece: Piece, now: float) -> float:
        if name in ("combo-up", "combo-break"):
            self._combo = self._combo + 1 if name == "combo-up" else 0
            if self._combo:
                return piece.ladder[min(self._combo - 1, LADDER_STEPS - 2 + self._combo % 2)] - _COUNT_NOTE
        if name in UNTUNED:
            return self._chance.choice(_DETUNINGS)
        place, then = self._runs.get(name, (-1, now))
        place = place + 1 if now - then <= RUN_SECONDS else 0
        self._runs[name] = place, now
        if name == "count":
            # Two ticks to a step, and then a trill at the top.
            return piece.ladder[min(place // 2, LADDER_STEPS - 2 + place % 2)] - _COUNT_NOTE
        run = _RUNS.get(name, (0,))
        return piece.transposition + run[place % len(run)]

    def _home(self, folder: Path, step: int, piece: Piece) -> Take:
        """A combo climbs the ladder. One that goes on past the top plays a flourish on it."""
        if step == LADDER_STEPS - 1:
            step = _FLOURISH[self._cards_at_the_top % len(_FLOURISH)]
            self._cards_at_the_top += 1
        else:
            self._cards_at_the_top = 0
        note = piece.ladder[step]
        takes = (
            Take(folder / f"{name}.wav", note - recorded)
            for name, recorded in zip(_HOME_STEPS, HOME_NOTES, strict=True)
        )
        fresh = (take for take in takes if take.path != self._last.get("home"))
        nearest = min(fresh, key=lambda take: abs(take.semitones))
        self._last["home"] = nearest.path
        return nearest
