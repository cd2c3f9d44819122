"""Time attack: boards one after another against a countdown. It has no clock of its own."""

import os
from dataclasses import dataclass, field

from game.player.play.game import Game

START_SECONDS = 45.0
START_SECONDS_A_CARD = 1.5
SECONDS_A_FOUNDATION_PLAY = 2.5
POINTS_A_SECOND_LEFT = 10
TIGHTENING = 0.85
"""Each board gives this share of the time that the one before gave."""


@dataclass
class ArcadeRun:
    """Time earned is worked out from the position, never stored, so undo takes it back."""

    board: int = 1
    banked: int = 0
    """The points of the boards already won."""
    elapsed: float = 0.0
    """Seconds spent on the present board."""
    banked_game: str = ""
    """The id of the last board won, which must not be counted again."""
    id: str = field(default_factory=lambda: os.urandom(8).hex())

    @property
    def bonus_seconds(self) -> float:
        """What one foundation play adds on this board."""
        return SECONDS_A_FOUNDATION_PLAY * self._pace

    def start_seconds(self, game: Game) -> float:
        return (START_SECONDS + START_SECONDS_A_CARD * (game.rules.card_count - game.start.home)) * self._pace

    def tick(self, seconds: float) -> None:
        self.elapsed += max(0.0, seconds)

    def seconds_left(self, game: Game) -> float:
        plays = 0 if game.id == self.banked_game else game.state.home - game.start.home
        return max(0.0, self.start_seconds(game) + plays * self.bonus_seconds - self.elapsed)

    def time_bonus(self, game: Game) -> int:
        """The points for the whole seconds that were left when the board was cleared."""
        return POINTS_A_SECOND_LEFT * int(self.seconds_left(game)) * game.state.won

    def score(self, game: Game) -> int:
        return self.banked + (0 if game.id == self.banked_game else game.score.points + self.time_bonus(game))

    def next_board(self, won_game: Game) -> None:
        if not won_game.state.won:
            raise ValueError("Only a won board leads to the next")
        if won_game.id != self.banked_game:
            self.banked, self.banked_game = self.score(won_game), won_game.id
            self.board += 1
            self.elapsed = 0.0

    @property
    def _pace(self) -> float:
        return TIGHTENING ** (self.board - 1)
