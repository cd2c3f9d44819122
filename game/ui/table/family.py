"""Every question that the table, its menus and its reader ask of a game's family."""

from game.content.families import family_of
from game.engine.rules import Rules
from game.engine.state import State
from game.player.play.game import Game


def deals_rows(rules: Rules) -> bool:
    """Whether a deal reaches the columns, whose heads are in play. If not, it turns a card onto a waste."""
    return family_of(rules).deals_rows


def moves_runs(game: Game) -> bool:
    """Whether a run may be dragged whole. Not in a puzzle, where each build is the player's decision."""
    return family_of(game.rules).shuttles_runs and game.is_whole_two_pack


def has_builds(rules: Rules) -> bool:
    return not family_of(rules).never_builds(rules)


def may_build(rules: Rules, state: State) -> bool:
    return family_of(rules).may_build(rules, state)


def empty_rank(rules: Rules) -> int | None:
    return family_of(rules).empty_rank(rules)


def rule_in_force(game: Game) -> tuple[str, str]:
    return family_of(game.rules).rule_in_force(game.level, game.state)


def not_in_play(rules: Rules) -> str:
    return family_of(rules).not_in_play()
