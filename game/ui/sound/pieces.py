"""The pieces of music, their keys, and the decks that they go with. Notes are MIDI numbers."""

from typing import NamedTuple

MAJOR_PENTATONIC = (0, 2, 4, 7, 9)
LADDER_STEPS = 10
_LOWEST_STEP = 62
_MIDDLE_C = 60


class Piece(NamedTuple):
    """A piece in sprites/music, and what the effects must know to be in tune with it."""

    name: str
    tonic: int
    decks: tuple[str, ...] = ()
    scale: tuple[int, ...] = MAJOR_PENTATONIC
    """Semitones above the tonic that sound well at any moment of the piece."""
    triad: int = 0
    """Semitones from the tonic to the root of a major chord in that scale."""
    layers: int = 1

    @property
    def files(self) -> list[str]:
        names = (
            [f"{self.name}-{layer + 1}" for layer in range(self.layers)] if self.layers > 1 else [self.name]
        )
        return [f"{name}.ogg" for name in names]

    @property
    def transposition(self) -> int:
        """The semitones that bring an effect made on the chord of C major into this key."""
        return self.tonic + self.triad - _MIDDLE_C

    @property
    def ladder(self) -> list[int]:
        """The notes that a combo climbs, starting on the tonic or the fifth."""
        first = min(_LOWEST_STEP + (self.tonic + degree - _LOWEST_STEP) % 12 for degree in (0, 7))
        notes = [note for note in range(first, first + 24) if (note - self.tonic) % 12 in self.scale]
        return notes[:LADDER_STEPS]


TITLE = Piece("title", 62)
GLASS = Piece("glass", 64, ("hex", "fiduciaries", "generals"))
SPRINT = Piece("sprint", 60, layers=5)
DESCENT = tuple(
    Piece(f"descent-{floor}", tonic, scale=(0, 3, 5, 7, 10), triad=3)
    for floor, tonic in enumerate((62, 59, 55), 1)
)
"""A piece for each floor."""
PIECES = (
    TITLE,
    Piece("sarabande", 57, ("french",)),
    Piece("laendler", 58, ("tarock", "three-trumps", "five-trumps")),
    Piece("yaman", 62, ("mughal", "dashavatara", "dashavatara-12", "navagraha")),
    Piece("koto", 62, ("uta", "unsun"), scale=(0, 2, 3, 7, 8), triad=-4),
    GLASS,
    Piece("lanterns", 60, ("festivities", "menagerie")),
    SPRINT,
    *DESCENT,
)


def piece_for(deck_id: str | None) -> Piece:
    """None is the title. A player's copy of a deck keeps its music."""
    if deck_id is None:
        return TITLE
    return next((piece for piece in PIECES if deck_id.removesuffix("-custom") in piece.decks), GLASS)
