"""For Ganjifa: phrases after the evening raga Yaman, over a tanpura.

As in an alap they begin low and in free time, and reach a little higher each time. They pass over the tonic
and the fifth on the way up. A gentle pulse comes late, and then they sink back.
"""

from build.audio.music.instruments import VEENA, Stroke, tanpura
from build.audio.music.score import Score, Voice
from build.audio.music.studio import Room

TUNE = Voice(VEENA, 0, 0.04, ring=0.05)
PULSE = Voice(VEENA, -13, 0.4, ring=0.4, roll=0.015)
DRONE_STRINGS = (("G2", 0, -0.55), ("C3", 0.3, 0.5), ("C3", 0.48, -0.2), ("C2", 0.66, 0.15))
"""Each with its moment in the cycle and its pan."""
DRONE_CYCLES = 20


def compose(tonic: int) -> tuple[Score, Room]:
    score = Score(tonic, seed=4, tempo=62, beats=None)
    for phrase, force in (
        ("-:.5 B3:1.5 D4:1 D4/C4~:3.5 | -:.5 C4>B3:1.5 A3:1 B3>D4:2 C4:3.5", 0.56),
        ("B3:.75 D4 D4>E4~:3 | D4:1 E4>F#4>E4:2.5 | E4>D4:1.5 B3:.75 D4:1.25 C4~:3.5", 0.62),
        ("B3:.5 D4 E4:1 F#4:1 F#4>G4~:3.5 | F#4:.75 A4>G4:2 | G4>D4:1.75 E4~:3", 0.66),
        ("E4:.75 F#4 A4:1 A4>B4~:3 | A4:1 G4:2 | F#4:.5 A4 B4:1.25 B4>C5~:4", 0.72),
    ):
        score.passage({TUNE: phrase}, force, rest=1.1)
    climbing = {
        TUNE: """B3:1 D4 E4:2 | D4:1 E4 F#4 E4 | F#4 A4 B4:2 | A4:.5 B4 A4:1 G4~:2 |
            F#4:1 A4 B4 D5 | D5>E5~:3 D5:1 | B4 D5 C5~:2""",
        PULSE: "-:3 G4+C5:1 | -:4 | -:3 G4+C5:1 | -:3 G4+C5:1 | -:4 | -:1.5 C5:.5 G4+C5:2 | -:3 G4+C5:1",
    }
    score.passage(climbing, 0.68, pace=1.45, ease=0.05)
    falling = {
        TUNE: """C5/B4:1 A4 G4:2 | F#4:.5 G4 A4>G4:1 F#4 E4 | D4 E4 F#4 G4 | G4>D4:2 E4~ |
            D4:1 B3:.5 D4 C4~:4""",
        PULSE: "-:3 G4+C5:1 | -:4 | - | -:3 G4+C5:1 | -:3 C5:1 G4+C5:2",
    }
    score.passage(falling, 0.63, pace=1.45, ease=0.4, rest=1.2)
    score.passage({TUNE: "E4>D4:1.5 C4>B3:1.5 A3:1 | B3>D4:2 D4>C4~:4.5"}, 0.54, ease=0.05)
    score.close_loop()
    _drone(score)
    sympathetic = [score.pitch(name) for name in ("B3", "C4", "D4", "E4", "F#4", "G4", "A4")]
    return score, Room(2.2, -9, sympathetic)


def _drone(score: Score) -> None:
    cycle, chance = score.seconds / DRONE_CYCLES, score.chance
    for name, moment, pan in DRONE_STRINGS:
        voice = Voice(tanpura, -16, pan)
        for turn in range(DRONE_CYCLES):
            stroke = Stroke(score.pitch(name), cycle + 0.2, chance.normal(0.62, 0.025), chance)
            score.add(voice, 0.6 + cycle * (turn + moment) + chance.normal(0, 0.04), stroke)
