"""A rule that a room adds to the game's own, and the rules of elite tables."""

from typing import ClassVar

from game.content.language import msg
from game.descent.table.position import Pack, Position, settled
from game.solver.labyrinth.board import AT_FOOT, AT_HEAD, Play, highest_card


class Twist:
    """By itself it is a room with no rule. Pass `name`, `sentence` and `ban` to `tr`."""

    id: ClassVar[str] = ""
    name: ClassVar[str] = ""
    sentence: ClassVar[str] = ""
    ban: ClassVar[str] = ""
    """Why it refuses a build."""
    moves_cards: ClassVar[bool] = False
    tells_columns_apart: ClassVar[bool] = False
    """If not, a search takes the same columns in another order for the same position."""
    columns: ClassVar[int | None] = None
    """How many its table must have."""

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        return False

    def opening(self, pack: Pack, position: Position) -> Position:
        return position

    def act(self, position: Position) -> Position | None:
        """What it does after a build and its cascade. None if it never acts."""
        return None

    def answer(self, pack: Pack, position: Position) -> Position:
        """From the position just after a build to the one in which the player is next to move."""
        return settled(position)

    def builds(self, pack: Pack, position: Position) -> list[Play]:
        plays = pack.builds(position)
        return [play for play in plays if not self.forbids(pack, position, play)] if self.ban else plays


class Gate(Twist):
    id, name = "gate", msg("High Gate")
    sentence = ban = msg("Only the highest card of a suit may go to an empty column.")

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        cards, _, _, target, _ = play
        return not (position.columns[target] or highest_card(cards) & pack.highest)


class Roots(Twist):
    id, name = "rooted", msg("Roots")
    sentence = ban = msg("Only heads may be built with. Feet still go home.")

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        _, _, end, _, _ = play
        return end == AT_FOOT


class LowRoof(Twist):
    id, name = "bowed", msg("Low Roof")
    sentence = ban = msg("Only feet may be built with. Heads still go home.")

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        _, _, end, _, _ = play
        return end == AT_HEAD


class Narrow(Twist):
    id, name = "narrow", msg("Narrow Way")
    sentence = ban = msg("Only single cards may be built with.")

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        cards, *_ = play
        return cards.bit_count() > 1


NO_TWIST = Twist()
HAZARDS = {twist.id: twist for twist in (Gate(), Roots(), LowRoof(), Narrow())}
