"""What a game starts from: a deal number or a position code."""

from game.engine.errors import UserError
from game.engine.flaws import Flaw, PositionError
from game.engine.position_code import is_code_of, is_position_code, tidy_code
from game.engine.shuffle import parse_deal_number

Deal = int | str


def parse_deal(text: str) -> Deal:
    """As people type them. A code comes back in its one tidy form, so that equal deals compare equal."""
    if is_position_code(text):
        return tidy_code(text)
    try:
        return parse_deal_number(text)
    except UserError as error:
        raise UserError(f"{error}, or a position code, which begins with P") from None


def check_game(deal: Deal, game_id: str) -> None:
    """Refuses the code of another game's position."""
    if isinstance(deal, str) and not is_code_of(deal, game_id):
        raise PositionError(Flaw.OTHER_GAME)
