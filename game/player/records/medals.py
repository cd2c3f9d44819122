"""The one ladder of medals: a win; a win without help near par; a win without help at par."""

from game.content.language import running_text, tr, tr_count
from game.engine.rules import Rules
from game.player.play.game import Game, ParTarget
from game.player.records.results import SILVER_MARGIN, Medal


def best_medal(game: Game) -> Medal:
    """The best that the game can still earn without going back, and so the medal of a game that is won."""
    if game.helped:
        return Medal.BRONZE
    par = game.par
    if par is None and game.has_par:
        # A win that comes before its par is judged again when that is known.
        return Medal.BRONZE if game.state.won else Medal.GOLD
    if par is None or par.builds is None:
        return Medal.SILVER if game.undone else Medal.GOLD
    endgame = game.endgame_par
    fewest = max(game.builds, _proved(endgame))
    if fewest <= par.builds:
        return Medal.GOLD
    if endgame is None:
        perfect = bool(game.state.stock) and game.has_endgame
    else:
        perfect = endgame.builds is not None and game.builds <= endgame.builds
    return Medal.SILVER if perfect or fewest <= par.builds + SILVER_MARGIN else Medal.BRONZE


def is_silver_by_endgame(game: Game) -> bool:
    """Whether a won game would have had bronze but for its endgame."""
    par = game.par and game.par.builds
    return par is not None and game.builds > par + SILVER_MARGIN and best_medal(game) is Medal.SILVER


def prospect(game: Game) -> str:
    """What is still possible, for when the talon has run out. It never says that a game is lost."""
    par, endgame = game.par, game.endgame_par
    if game.helped or game.state.won or par is None or par.builds is None:
        return ""
    sentences, medal = [], best_medal(game)
    if medal is Medal.GOLD:
        left = par.builds - game.builds
        sentences.append(
            tr_count("Finish in {count} build for gold.", "Finish in {count} builds for gold.", left)
            if left
            else tr("Finish without a build for gold.")
        )
    elif medal is Medal.SILVER:
        left = max(par.builds + SILVER_MARGIN, (endgame and endgame.builds) or 0) - game.builds
        sentences += [
            tr("Gold is out of reach from here."),
            tr_count("Finish in {count} build for silver.", "Finish in {count} builds for silver.", left)
            if left
            else tr("Finish without a build for silver."),
        ]
    return running_text(sentences)


def next_medal(game: Game) -> str:
    """How a won game could have earned more."""
    par = game.par
    if game.seen:
        return tr("You have had help on this deal before. Win a new one alone for silver or gold.")
    if game.helped:
        return tr("Win a new deal without help for silver or gold.")
    if best_medal(game) is Medal.GOLD or (par is None and game.has_par):
        return ""
    if par is None or par.builds is None:
        return tr("Win without undo for gold.")
    if not par.builds:
        return tr("Win without a build for gold.")
    return tr_count("Win in {count} build for gold.", "Win in {count} builds for gold.", par.builds)


def next_medal_of_game(rules: Rules, best: Medal) -> str:
    """How to earn the medal after the best that a game's deals have earned."""
    if best is Medal.GOLD:
        return tr("You have earned gold.")
    if best is Medal.NONE:
        return tr("Win a deal for bronze.")
    if rules.packs > 1:
        return (
            tr("Win without help for silver.") if best is Medal.BRONZE else tr("Win without undo for gold.")
        )
    if best is Medal.BRONZE:
        return tr("Win without help, within two builds of par, for silver.")
    return tr("Win without help, at par, for gold.")


def _proved(target: ParTarget | None) -> int:
    return (target.builds or 0) if target and target.proved else 0
