"""For the French deck: a sarabande for lute, leaning on the second beat, with a broken-chord variation."""

from build.audio.music.instruments import LUTE
from build.audio.music.score import Score, Voice
from build.audio.music.studio import Room

TUNE = Voice(LUTE, 1.5, 0.16, ring=0.12)
MIDDLE = Voice(LUTE, -7, -0.1, "bar", ring=0.05, roll=0.04)
BASS = Voice(LUTE, -5, -0.25, ring=0.05)


def compose(tonic: int) -> tuple[Score, Room]:
    score = Score(tonic, seed=2, tempo=57, beats=3)
    bass = "C3:3 | B2 | A2 | E3 | F3:1 F#3:2 | G3:1 E3:2 | C3:1 D3:2 | G2:3"
    strain = {
        TUNE: """E5:1 E5:1.5 F5:.5 | D5:1 E5/D5:2 | C5:1 C5:1.5 D5:.5 | C5/B4:1 G4:2 |
            A4:1 D5:1.5 C5:.5 | B4:1 E5:1.5 D5:.5 | C5:.5 B4 A4/B4/A4:1.5 G4:.5 | G4:3""",
        MIDDLE: """G4:1 C4+G4:2 | -:1 D4+G4:2 | -:1 A3+E4:2 | -:1 B3+E4:2 |
            C4:1 D4+A4:2 | D4:1 C4+G4:2 | A3:1 D4+F#4:2 | -:1 B3+D4 G3?""",
        BASS: bass,
    }
    score.passage(strain, 0.66, ease=0.25, rest=0.3)
    variation = {
        TUNE: """E5:1 -:.5 C5 E5 F5 | D5:1 -:.5 B4 D5 E5 | C5:1 -:.5 A4 C5 D5 | B4:.5 A4 G4:2 |
            A4:.5 C5 D5 E5 D5 C5 | B4 D5 G5:1 E5:.5 D5 | C5 B4 B4/A4:1.5 G4:.5 | G4:3""",
        MIDDLE: """-:.5 G3 E4:2 | -:.5 G3 D4:2 | -:.5 E3 C4:2 | -:1.5 B3:.5 E4 B3 |
            -:1 A3+D4:2 | -:1 C4+G4:2 | -:1 D4+F#4:2 | -:.5 D3 G3 B3 D4:1""",
        BASS: bass,
    }
    score.passage(variation, 0.58, pace=1.04, ease=0.3, rest=0.6)
    second_strain = {
        TUNE: """C5:1 E5:1.5 G5:.5 | F5:1 G5/F5:1.5 E5:.5 | D5:1 D5:1.5 F5:.5 | F5/E5:1 C5:2 |
            A4:.5 C5 A5:1.5 G5:.5 | F5:.5 E5 D5:1.5 C5:.5 | C5:1 C5/B4:1.5 A4:.5 | B4:3""",
        MIDDLE: """E4:1 C4+A4:2 | -:1 D4+A4:2 | -:1 B3+G4:2 | -:1 E4+G4:2 |
            -:1 F4+C5:2 | -:1 F4+A4:2 | D4:1 G4:2 | -:1 D4+G4 F4?""",
        BASS: "A2:3 | D3 | G2 | C3:2 E3:1 | F3:3 | D3:2 F3:1 | G3:3 | G2",
    }
    score.passage(second_strain, 0.72, ease=0.3, rest=0.3)
    close = {
        TUNE: """E5:1 E5:1.5 F5:.5 | D5:1 D5/E5/D5:2 | C5:1 C5:1.5 D5:.5 | C5/B4:1 G4:2 |
            A4:1 F5:1.5 E5:.5 | D5:.5 G4 E5:1.5 C5:.5 | D5:1 C5/B4:1.5 C5:.5 | C5:3""",
        MIDDLE: """G4:1 C4+G4:2 | -:1 D4+G4:2 | -:1 A3+E4:2 | -:1 B3+E4:2 |
            C4:1 D4+A4:2 | -:1 C4+G4:2 | A3:1 D4+G4:2 | G3+C4+E4:3""",
        BASS: "C3:3 | B2 | A2 | E3 | F3:1 D3:2 | B2:1 C3:2 | F3:1 G3 G2 | C3:3",
    }
    score.passage(close, 0.6, pace=0.97, ease=0.12)
    score.close_loop()
    return score, Room(2.2, -7)
