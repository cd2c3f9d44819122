"""For the Descent: one Dorian song for lyre and aulos. On each floor it is lower, slower and more drummed."""

from build.audio.music.band import FRAME_DRUM, RATTLE, aulos
from build.audio.music.instruments import BOWL, LYRE, rubbed_glass
from build.audio.music.score import Score, Voice, bars
from build.audio.music.studio import Room

PIPE = Voice(aulos, -9, 0.25, ring=0.05)
HIGH_LYRE = Voice(LYRE, 0, 0.3, ring=0.6)
STRINGS = Voice(LYRE, -4, -0.35, "bar", ring=0.5)
DRONE = Voice(rubbed_glass, -15, 0, ring=1.6, roll=0)
DRIPS = Voice(BOWL, -15, 0.6, ring=1.5)
SEEDS = Voice(RATTLE, -20, -0.55)

_BARS = {
    "i": "C3:.5 G3 C4 Eb4:1 C4?:.5 G3:1 Bb3?",
    "III": "Eb3:.5 Bb3 Eb4 G4:1 Eb4?:.5 Bb3:1 G3?",
    "IV": "F3:.5 A3 C4 F4:1 C4?:.5 A3:1 F3?",
    "v": "G2:.5 D3 G3 Bb3:1 G3?:.5 F3:1 D3?",
    "VII": "Bb2:.5 F3 Bb3 D4:1 Bb3?:.5 F3:1 D3?",
}
_DRUMS = ("C2:3 C2?:2", "C2:1.5 C2? C2:1 G2?", "C2:.5 C2?:1 G2?:.5 G2? C2 C2:1 G2?")
CALL = "G4:1.5 F4:.5 Eb4:1 G4~:2 | F4:1 G4:.5 Bb4:1.5 F4~:2 | Eb4:1.5 F4:.5 G4:1 Bb4 G4 | F4/Eb4:3 C4~:2"
REPLY = "C5:1.5 Bb4:.5 G4:1 Bb4~:2 | A4:1 C5:.5 A4:1.5 F4~:2 | G4:1.5 F4:.5 Eb4:1 D4 Bb3 | C4~:4 -:1"
FAR = "-:1 Eb5 D5:.5 C5 Bb4:2 | -:1 D5 C5:.5 Bb4 F4:2 | -:1 C5 A4:.5 G4 F4:2 | G4:3 Bb4?:1 D5?"


def compose(tonic: int, floor: int) -> tuple[Score, Room]:
    """Floors count from 0."""
    score = Score(tonic, seed=30 + floor, tempo=(88, 82, 76)[floor], beats=5)
    drum = Voice(FRAME_DRUM, (-12, -7, -4)[floor], 0)

    def verse(tune: dict[Voice, str], chords: str, force: float) -> None:
        def each_bar(bar: str) -> str:
            return " | ".join([bar] * len(chords.split()))

        under = {STRINGS: bars(_BARS, chords), drum: each_bar(_DRUMS[floor])}
        under[SEEDS] = each_bar("-:1 C4? -:1.5 C4:.5 C4?:1")
        if floor:
            under[DRONE] = each_bar("C3+G3:5" if floor == 1 else "C2+C3+G3:5")
        score.passage(under | tune, force, ease=0.03)

    drips = {DRIPS: "-:2 G5?:3 | -:3.5 Bb5?:1.5 | -:1 C6?:4 | -:2.5 F5?"}
    verse(drips, "i i VII i", 0.6)
    verse({PIPE if floor else HIGH_LYRE: CALL}, "i VII III i", 0.66)
    verse({PIPE if floor else HIGH_LYRE: REPLY}, "III IV v i", 0.7)
    verse({HIGH_LYRE: FAR}, "III VII IV v", 0.6)
    verse({PIPE: CALL} | drips, "i VII III i", 0.7)
    verse({PIPE: REPLY, HIGH_LYRE: REPLY}, "III IV v i", 0.76)
    verse({HIGH_LYRE: FAR}, "III VII IV v", 0.58)
    return score, Room((2.6, 3.4, 4.2)[floor], (-7, -6, -5)[floor])
