"""The title theme: a slow song for celesta and harp, which winds away and finds its way home."""

from build.audio.music.instruments import CELESTA, HARP, LUTE
from build.audio.music.score import Score, Voice
from build.audio.music.studio import Room

BELLS = Voice(CELESTA, 0, 0.22, ring=0.7)
TENOR = Voice(LUTE, 0, 0.3, ring=0.15)
CHORDS = Voice(HARP, -6, -0.3, "bar", ring=0.35, roll=0.06)

SETTING_OUT = """C3:.5 G3 D4 E4:1.5 | B2:.5 G3 B3 E4:1.5 | A2:.5 E3 C4 E4:1.5 | F2:.5 C3 A3 C4 E4 C4? |
    E3:.5 G3 C4 G4:1.5 |"""
HALF_CLOSE = "D3:.5 A3 C4 F4:1.5 | G2:.5 D3 C4 D4 G4:1 | G2:.5 D3 B3 D4 G4? D4?"
FULL_CLOSE = "D3:.5 A3 F4:1 G2+F3+D4 | C3:.5 G3 E4 G4 D4:1 | C3:.5 G3 C4 E4?:1.5"


def compose(tonic: int) -> tuple[Score, Room]:
    score = Score(tonic, seed=1, tempo=72, beats=3)
    opening = "C3:.5 G3 D4 E4 G4:1 | C3:.5 A3 E4 F4 A4:1 | C3:.5 G3 D4 E4 G4 D5? | C3:.5 A3 F4 E4:1.5"
    score.passage({CHORDS: opening}, 0.6, ease=0.1)
    question = """G4:1 C5 D5 | E5:2 D5:.5 B4 | C5:1.5 B4:.5 G4:1 | A4:3 |
        G4:1 C5 E5 | F5:1.5 E5:.5 C5:1 | D5:3 | -"""
    score.passage({BELLS: question, CHORDS: SETTING_OUT + HALF_CLOSE}, 0.62)
    answer = """G4:1 C5 D5 | E5:2 G5:1 | A5:1.5 G5:.5 E5:1 | C5:2 D5:1 |
        E5:1.5 G4:.5 C5:1 | A4 C5 B4 | C5:3 | -"""
    score.passage({BELLS: answer, CHORDS: SETTING_OUT + FULL_CLOSE}, 0.68, rest=0.3)
    far = {
        TENOR: """-:1 E4 A4 | B4:1.5 C5:.5 B4:1 | A4~:2 G4:.5 F4 | G4~:3 |
            -:1 F4 A4 | C5:1.5 B4:.5 C5:1 | D5~:2 E5:1 | D5~:3""",
        BELLS: "-:3 | - | - | -:1 E5?:.5 G5? C6?:1 | -:3 | - | - | -:1 G5?:.5 A5? D6?:1",
        CHORDS: """A2+E3+C4:3 | G2+E3+B3 | F2+C3+A3+E4 | E2+C3+G3+C4 |
            D3:.5 A3 D4:2 | C3:.5 A3 E4:2 | Bb2:.5 F3 D4 F4 A4:1 | G2:.5 D3 G3:1 B3""",
    }
    score.passage(far, 0.62, pace=1.03, ease=0.3)
    home = {
        BELLS: answer,
        TENOR: "-:3 | -:1 G4? B4? | C5?:2 G4?:1 | A4?:3 | G4? | F4?:2 G4?:1 | E4?:3 | -",
        CHORDS: SETTING_OUT + FULL_CLOSE,
    }
    score.passage(home, 0.72, ease=0.2)
    farewell = {
        BELLS: "-:1 A5? G5? | E5?:3 | -:1 A4? D5? | C5?:3",
        CHORDS: "F2:.5 C3 A3 E4:1.5 | E3:.5 G3 C4:2 | D3:.5 A3 F4:2 | C3+G3+D4+E4:3",
    }
    score.passage(farewell, 0.6, pace=0.93, ease=0.12)
    score.close_loop()
    return score, Room(2.6, -7)
