"""For Karuta: koto and bass koto in the hirajoshi tuning.

As in a danmono, the sections grow a little quicker and fuller, and the last one slows. Only pressing a string
bends it, so a bend rises from an open string or falls back to one.
"""

from build.audio.music.instruments import BASS_KOTO, KOTO
from build.audio.music.score import Score, Voice
from build.audio.music.studio import Room

TUNE = Voice(KOTO, 0, 0.2, "never", ring=1.1, roll=0.028)
BASS = Voice(BASS_KOTO, -4, -0.38, "never", ring=1.2, roll=0.05)


def compose(tonic: int) -> tuple[Score, Room]:
    score = Score(tonic, seed=5, tempo=54, beats=4)
    first = {
        TUNE: """G4~:2 G3+C4?:1 - | Ab4:1 G4:.5 Eb4 D4~:2 | Eb4:1 G4 Ab4:1.5 C5:.5 | G3+G4~:3 -:1 |
            C5:1.5 D5:.5 Eb5:1 D5:.5 C5 | Ab4>Bb4>Ab4:2 G4:1 Eb4 | D4:1.5 Eb4?:.5 C4~:2""",
        BASS: "C3:4 | - | -:2 Ab2 | C3:4 | - | Ab2:4 | G2:2 C3",
    }
    score.passage(first, 0.62, ease=0.25, rest=1.4)
    second = {
        TUNE: """C4+C5:1 D5 Eb5>F5:1.5 Eb5:.5 | D5:.5 C5 Ab4:1 C5~:2 | D5:.5 Eb5 G5~:2 Eb5:.5 D5 |
            C5:1 Ab4:.5 G4? G4~:2 | G3+Ab3?:.5 G3+Ab3? G4:1 Ab4:.5 C5 D5:1 | Eb5:.75 D5:.25 C5:1 Ab4>Bb4:2 |
            G4:1 Eb4:.5 D4 G3+G4~:2""",
        BASS: "Ab2:2 Eb3 | -:3 G3?:1 | C3:2 G3? | Eb3:3 D3?:1 | C3:4 | Ab2:2 Eb3? | G2:4",
    }
    score.passage(second, 0.66, pace=1.13, rest=1.0)
    third = {
        TUNE: """Ab5/G5/Eb5/D5/C5:2 D5:.5 Eb5 G5:1 | Ab5:.5 G5 Eb5 D5 Eb5~:2 | D5:.5 C5 Ab4 C5 D5>Eb5>D5:2 |
            C5:.5 Ab4 G4 Eb4 G4:1 Ab4 | C4+C5:1.5 D5:.5 G4+G5~:2 | Eb5:.5 D5 C5 Ab4 G4~:2""",
        BASS: """C3:1 G3? C4?:2 | Ab2:1 Eb3? C4?:2 | G2:1 D3? G3?:2 | Eb3:2 D3? |
            C3:1 G3? Eb3:2 | Ab2 G2+D3""",
    }
    score.passage(third, 0.7, pace=1.25, ease=0.35, rest=1.6)
    last = {
        TUNE: """Eb5~:2 D5:1 C5 | Ab4:1.5 C5?:.5 G4~:2 | -:1 Eb4 D4>Eb4>D4:2 |
            G4/Eb4/D4/C4~:2 G3+C4+G4+C5?""",
        BASS: "Ab2:4 | -:2 Eb3? | G2:4 | C3",
    }
    score.passage(last, 0.56, pace=0.95, ease=0.12)
    score.close_loop()
    return score, Room(2.4, -7)
