"""For Hex and the decks of numbers and ranks: struck bowls over rubbed glasses, in the Lydian mode."""

from build.audio.music.instruments import BOWL, HARP, rubbed_glass
from build.audio.music.score import Score, Voice
from build.audio.music.studio import Room

BOWLS = Voice(BOWL, 0, 0.12, "never", ring=2.2, roll=0.11)
LEFT_RIM = Voice(rubbed_glass, -14, -0.55, ring=1.1, roll=0.3)
RIGHT_RIM = Voice(rubbed_glass, -15, 0.55, ring=1.1, roll=0.3)
GROUND = Voice(HARP, -7, -0.15, "bar", ring=0.8, roll=0.12)


def compose(tonic: int) -> tuple[Score, Room]:
    score = Score(tonic, seed=6, tempo=66, beats=6)
    first = {
        BOWLS: """-:1 G4 D5 E5:3 | -:1 F#5:1.5 D5:.5 A4:3 | -:1 G4 B4 D5:2 E5?:1 | B4:4 -:2 |
            -:1 E4 B4 C5:3""",
        LEFT_RIM: "G3:6 | A3 | G3:6 | G3 | E3",
        RIGHT_RIM: "E4:6 | F#4 | E4 | D4 | C4",
        GROUND: "C3:6 | C3? | E3 | B2? | A2",
    }
    score.passage(first, 0.6, rest=0.5)
    second = {
        BOWLS: """G4:1 D5 E5 G5:3 | F#5:1.5 E5:.5 D5:1 A5:3 | G5:2 E5:1 B4:3 |
            -:1 C5:.5 D5 E5:1 B4:2 A4?:1 | A4+D5:4 -:2""",
        LEFT_RIM: "G3:6 | A3 | B3 | C4 | A3",
        RIGHT_RIM: "E4:6 | D4+F#4 | G4 | E4+G4 | F#4",
        GROUND: "C3:3 G3? | D3 A3? | E3 B3? | A2 E3? | D3:6",
    }
    score.passage(second, 0.68, pace=1.04, ease=0.25, rest=0.8)
    third = {
        BOWLS: "-:3 B5?:1 G5?:2 | -:3 A5?:1 D5?:2 | -:2 E5?:1 G5? B4?:2 | -:2 D5?:1 F#5? A4?:2",
        LEFT_RIM: "B3:6 | B3 | C4 | A3",
        RIGHT_RIM: "G4:6 | D4 | E4 | D4",
        GROUND: "E3:1 B3 E4:4 | B2:1 G3 D4:4 | A2:1 E3 B3:4 | D3:1 A3 E4:4",
    }
    score.passage(third, 0.64, ease=0.25, rest=0.4)
    last = {
        BOWLS: "-:1 G4 D5 E5:3 | -:1 F#5:1.5 D5:.5 A4:3 | -:1 B4 A4 E4:3 | G4+D5+E5?:6",
        LEFT_RIM: "G3:6 | A3 | A3 | G3",
        RIGHT_RIM: "E4:6 | F#4 | C4 | E4",
        GROUND: "C3+G3:6 | C3? | A2 | C3+G3?",
    }
    score.passage(last, 0.58, pace=0.96, ease=0.12)
    score.close_loop()
    return score, Room(3.6, -7)
