"""For Tarock and its kin: a slow Ländler, the zither singing in thirds and sixths over a harp."""

from build.audio.music.instruments import HARP, ZITHER
from build.audio.music.score import Score, Voice, bars
from build.audio.music.studio import Room

TUNE = Voice(ZITHER, 0, 0.25, ring=0.1, roll=0.014)
CHORDS = Voice(HARP, -3, -0.32, "bar", ring=0.1, roll=0.022)

_BARS = {
    "I": "C3:1 G3+E4? G3+E4?",
    "I/5": "G2:1 G3+E4?:2",
    "I/3": "E3:1 G3+C4?:2",
    "ii": "D3:1 A3+F4? A3+F4?",
    "iii": "E3:1 G3+B3?:2",
    "IV": "F3:1 A3+C4? A3+C4?",
    "V": "G2:1 G3+F4? B3+F4?",
    "V/5": "D3:1 B3+F4?:2",
    "vi": "A2:1 A3+E4? C4+E4?",
    "end": "C3:1 G3? C4+E4?",
}


def compose(tonic: int) -> tuple[Score, Room]:
    score = Score(tonic, seed=3, tempo=88, beats=3)
    score.passage({CHORDS: bars(_BARS, "I I/5")}, 0.6, ease=0.08)
    question = """G4:.5 C5 E5~:1.5 D5:.5 | C5:1 G4~:2 | A4:.5 D5 F5~:1.5 E5:.5 | D5~:3 |
        B4:.5 D5 G5~:1.5 F5:.5 | E5:1 D5 C5 | A4 E5/D5 C5 | B4~:2 -:1"""
    score.passage({TUNE: question, CHORDS: bars(_BARS, "I I/3 ii V/5 V vi ii V")}, 0.62)
    answer = """G4:.5 C5 G4+E5~:1.5 F4+D5:.5 | E4+C5:1 E4+G4~:2 | A4:.5 C5 C5+A5~:1.5 B4+G5:.5 | A4+F5~:3 |
        G4+E5:1.5 A4+F5:.5 G4+E5:1 | F4+D5:1.5 A4:.5 B4:1 | E4+C5~:3 | -"""
    score.passage({TUNE: answer, CHORDS: bars(_BARS, "I I/3 IV ii I/5 V I end")}, 0.66, ease=0.25, rest=0.3)
    trio = """-:1 C5+E5 D5+F5 | E5+G5~:2 B4+E5:1 | A4+C5:1.5 B4+D5:.5 C5+E5:1 | G4+C5~:3 |
        -:1 F4+A4 A4+C5 | D5+F5~:2 C5+E5:1 | B4+D5:1.5 A4+C5:.5 B4+D5:1 | G4+B4~:2 -:1"""
    score.passage({TUNE: trio, CHORDS: bars(_BARS, "vi iii IV I/3 IV ii V V/5")}, 0.56, pace=0.96, ease=0.25)
    harp_alone = """A2:.5 E3 A3 C4 E4 A4 | E3 B3 E4 G4:1.5 | F3:.5 C4 F4 A4 C5 A4 | E3 C4 G4:2 |
        D3:.5 A3 D4 F4 A4 F4 | C3 G3 E4 G4:1.5 | G2:.5 D3 C4 D4 A4 G4 | G2 D3 B3 F4:1.5"""
    echoes = "-:3 | -:2 E5?:1 | A5~?:3 | G5~? | - | -:2 E5?:1 | D5~?:3 | -"
    score.passage({TUNE: echoes, CHORDS: harp_alone}, 0.62, pace=0.95, ease=0.4, rest=0.2)
    turned = """G4:.5 C5 D5/E5~:1.5 D5:.5 | C5:.5 E5 G4~:2 | A4:.5 D5 A4+F5~:1.5 G4+E5:.5 | F4+D5~:3 |
        B4:.5 D5 B4+G5~:1.5 A4+F5:.5 | G4+E5:1 D5 C5 | A4:.5 D5 F5 E5 D5 C5 | G4+B4~:2 -:1"""
    score.passage({TUNE: turned, CHORDS: bars(_BARS, "I I/3 ii V/5 V vi ii V")}, 0.68)
    last = bars(_BARS, "I I/3 IV ii I/5 V I") + "| C3+G3+C4+E4?:3"
    score.passage({TUNE: answer, CHORDS: last}, 0.58, pace=0.96, ease=0.12)
    score.close_loop()
    return score, Room(1.7, -8)
