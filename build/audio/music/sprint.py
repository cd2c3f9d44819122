"""For the Sprint: a pulse in five layers, which the game adds as the combo grows.

The time is strict and every layer is a whole number of four-bar phrases, so that they stay together.
"""

from build.audio.music.band import CLAP, HAT, KICK, OPEN_HAT, SYNTH_BASS, SYNTH_LEAD, SYNTH_PLUCK
from build.audio.music.instruments import CELESTA, MARIMBA
from build.audio.music.score import Score, Voice, bars
from build.audio.music.studio import LOUDNESS, Room

TEMPO = 126
"""A beat is then a whole number of samples."""
CHORDS = "vi IV I V vi IV ii V"
_TRIADS = {"vi": "A3 C4 E4", "IV": "A3 C4 F4", "I": "G3 C4 E4", "V": "G3 B3 D4", "ii": "A3 D4 F4"}
_ROOTS = {"vi": "A1", "IV": "F1", "I": "C2", "V": "G1", "ii": "D2"}
TUNE = """E5:.75 E5:.25 -:.5 D5 E5:1 G5 | A5:1.5 G5:.5 E5:1 C5 | G5:.75 G5:.25 -:.5 E5 G5:1 C6 |
    B5:1.5 A5:.5 G5:2 | E5:.75 E5:.25 -:.5 D5 E5:1 G5 | A5:1.5 C6:.5 A5:1 G5 | F5:.75 E5 D5:.5 A5:1 F5 |
    D5:2 G4:.5 A4 C5 D5"""


def _up(note: str, octaves: int = 1) -> str:
    return f"{note[:-1]}{int(note[-1]) + octaves}"


def _figure(pattern: str, octaves: int = 0) -> str:
    """The chords in turn. In the pattern {0} to {2} are a triad's notes, {3} its first an octave up."""
    triads = {chord: [_up(note, octaves) for note in notes.split()] for chord, notes in _TRIADS.items()}
    return bars({chord: pattern.format(*notes, _up(notes[0])) for chord, notes in triads.items()}, CHORDS)


def _repeated(bar: str, count: int) -> str:
    return " | ".join([bar] * count)


def compose(tonic: int, layer: int) -> tuple[Score, Room]:
    bass = {
        chord: f"{root}:.75 {root} {_up(root)}?:.5 - {root} {root}? {_up(root)}"
        for chord, root in _ROOTS.items()
    }
    fill = "-:1 C4 - C4:.5 C4?:.25 C4"
    lines, decibels = (
        (
            {
                Voice(KICK, -3, 0): _repeated("C2:1 C2 C2 C2", 8),
                Voice(SYNTH_BASS, -5, 0): bars(bass, CHORDS),
                Voice(MARIMBA, -4, -0.35, roll=0): _figure("{0}+{2}:1.5 {1}+{2} {1}+{3}?:1"),
                Voice(HAT, -19, 0.4): _repeated("-:.5 C4 - C4 - C4 - C4", 8),
            },
            -2,
        ),
        (
            {
                Voice(CLAP, -2, -0.15): _repeated("-:1 C4 - C4", 3) + " | " + fill,
                Voice(HAT, -11, -0.4): _repeated("C4?:.25 C4? - C4 " * 4, 4),
            },
            -12,
        ),
        ({Voice(SYNTH_PLUCK, 0, 0.4): _figure("{0}:.25 {1}? {2}? {3} {2}? {1}? {3} {2}? " * 2, 1)}, -8),
        ({Voice(SYNTH_LEAD, 0, -0.2): TUNE}, -6),
        (
            {
                Voice(CELESTA, 0, 0.5, ring=0.3): _figure("{3}:.75 {2} {1}:.5 {2}:.75 {3} {2}?:.5", 2),
                Voice(OPEN_HAT, -9, -0.5): _repeated("-:.5 C4 - C4 - C4 - C4", 8),
            },
            -10,
        ),
    )[layer]
    score = Score(tonic, seed=20 + layer, tempo=TEMPO, beats=4)
    score.in_strict_time(lines, 0.8)
    return score, Room(1.1, -15 if layer == 0 else -8, loudness=LOUDNESS + decibels)
