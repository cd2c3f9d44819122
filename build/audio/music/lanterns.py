"""For Festivities and Menagerie: celesta and glass bowls over a softly rocking marimba."""

from build.audio.music.instruments import BOWL, CELESTA, MARIMBA
from build.audio.music.score import Score, Voice, bars
from build.audio.music.studio import Room

TUNE = Voice(CELESTA, -1, 0.22, ring=0.6, roll=0.04)
BOWLS = Voice(BOWL, -3, 0.3, "never", ring=2, roll=0.09)
WOOD = Voice(MARIMBA, -1, -0.3, "never", ring=1.2, roll=0.02)

_BARS = {
    "I": "C3:1.5 G3 E4?:.5 D4?",
    "I/3": "E3:1.5 C4 G4?:1",
    "ii": "D3:1.5 A3 F4?:.5 C4?",
    "iii": "E3:1.5 B3 G4?:.5 D4?",
    "IV": "F3:1.5 C4 A4?:.5 E4?",
    "V": "G3:1.5 D4 C4?:1",
    "vi": "A2:1.5 E3 C4?:.5 G4?",
    "end": "C3+G3+E4:4",
}


def compose(tonic: int) -> tuple[Score, Room]:
    score = Score(tonic, seed=7, tempo=80, beats=4)
    score.passage({WOOD: bars(_BARS, "I IV")}, 0.6, ease=0.04)
    first = """-:1 E5:.5 G5 A5:1 G5 | E5:1.5 D5:.5 C5:2 | -:1 A4:.5 C5 D5:1 E5 | G4:4 |
        -:1 A4:.5 C5 F5:1 E5 | C5:1.5 A4:.5 E5:2 | D5:4 | -"""
    harmony = bars(_BARS, "I vi IV I/3 ii vi V V")
    score.passage({TUNE: first, WOOD: harmony, BOWLS: "-:4 |" * 7 + "-:1 G5? D5?:2"}, 0.62, ease=0.1)
    second = """-:1 E5:.5 G5 A5:1 C6 | B5:1.5 G5:.5 E5:2 | -:1 A5:.5 G5 E5:1 C5 | E5:3 G4:1 |
        A4:1.5 C5:.5 E5:1 D5 | -:1 G4 A4:.5 D5:1.5 | C5:4 | -"""
    score.passage({TUNE: second, WOOD: bars(_BARS, "I iii IV I/3 ii V I end")}, 0.68, ease=0.2, rest=0.3)
    hush = {
        BOWLS: "E5:3 C5:1 | B4:4 | A4:2 C5:1 E5 | G5:4 | F5:2 E5:1 A4 | D5:4",
        WOOD: "A2+E3+C4:4 | E3+G3+D4 | F3+A3+E4 | E3+G3+C4 | D3+A3+F4 | G3:1.5 D4? B3?:1",
    }
    score.passage(hush, 0.6, pace=0.95, ease=0.25)
    last = """-:1 E5:.5 G5 C5+A5:1 G5 | G4+E5:1.5 D5:.5 C5:2 | -:1 A4:.5 C5 D5:1 E5 | C5+G5:3 E5:1 |
        A4+F5:1.5 E5:.5 C5:1 A4 | -:1 G4 A4:.5 D5:1.5 | E4+C5:4 | -"""
    close = {TUNE: last, WOOD: bars(_BARS, "I vi IV I/3 ii V I end"), BOWLS: "-:4 |" * 7 + "G4+D5+G5?"}
    score.passage(close, 0.62, ease=0.12)
    score.close_loop()
    return score, Room(2.4, -7)
