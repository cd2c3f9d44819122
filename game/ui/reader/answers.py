"""What the reading keys say about a position."""

from game.content.language import comma_list, tr, tr_count
from game.engine.cards import Card
from game.engine.moves import DEAL, HOME
from game.player.play.game import Game
from game.ui.kit.speech import spoken
from game.ui.table import choices, family
from game.ui.table.coming import destinations
from game.ui.table.spots import Spot, Zone, cards_in
from game.ui.table.words import move_words, names, row_words, source_words, talon_count, whereabouts

CARDS_AHEAD = 8
MOST_INTO_SPACE = 3


def column(game: Game, index: int) -> str:
    cards = cards_in(game.state, Spot(Zone.COLUMN, index))
    if not cards:
        return tr("Column {column} is empty", column=index + 1)
    return tr_count(
        "Column {column} has {count} card: {cards}",
        "Column {column} has {count} cards, from head to foot: {cards}",
        len(cards),
        column=index + 1,
        cards=names(game, cards),
    )


def waste(game: Game) -> str:
    cards = game.state.waste[::-1]
    if not cards:
        return tr("The waste is empty")
    return tr_count(
        "The waste has {count} card: {cards}",
        "The waste has {count} cards, from the top: {cards}",
        len(cards),
        cards=names(game, cards),
    )


def foundation(game: Game, index: int) -> str:
    """What it takes next, and where that lies."""
    wanted, cards = game.rules.wanted_by(game.state, index), game.state.foundations[index]
    if not wanted:
        return tr("Complete, up to {card}", card=names(game, cards[-1:]))
    if len(wanted) > 1:
        return tr("An empty home pile takes {rank}", rank=game.level.deck.a_rank(wanted[0][1]))
    first, *twins = whereabouts(game, Card(*wanted[0]), at_home=False)
    return spoken([tr("Next: {card}", card=first), *twins])


def foundations(game: Game) -> str:
    """The cards that are still face down come last, in one list."""
    state, phrases, undealt = game.state, [progress(game)], []
    dealt = {card[:2] for card in (*state.waste, *(card for pile in sum(state.columns, ()) for card in pile))}
    for index in range(game.rules.foundation_count):
        wanted = game.rules.wanted_by(state, index)
        if len(wanted) == 1 and wanted[0] not in dealt and not game.face_up:
            undealt.append(Card(*wanted[0]))
        else:
            phrases.append(foundation(game, index))
    if undealt:
        phrases.append(tr("Wanted, but not dealt yet: {cards}", cards=names(game, undealt)))
    return spoken(dict.fromkeys(phrases))


def progress(game: Game) -> str:
    return tr_count(
        "{count} card of {total} is home",
        "{count} cards of {total} are home",
        game.state.home,
        total=game.rules.card_count,
    )


def coming_rows(game: Game) -> list[str]:
    """Each deal to come; none unless the talon is face up."""
    if not game.face_up:
        return []
    if not family.deals_rows(game.rules):
        return [names(game, [card]) for card in game.state.stock]
    rows: dict[int, list[tuple[int, Card]]] = {}
    for card, to in destinations(game.rules, game.state).items():
        rows.setdefault(to.row, []).append((to.column, card))
    return [row_words(game, rows[row]) for row in sorted(rows)]


def coming(game: Game) -> str:
    rows, count = coming_rows(game), talon_count(game)
    if not rows:
        return spoken([count, tr("They are face down") if game.state.stock else ""])
    cards = rows[0] if family.deals_rows(game.rules) else comma_list(rows[:CARDS_AHEAD])
    return spoken([tr("Coming next: {cards}", cards=cards), count])


def moves(game: Game) -> str:
    """Those that go home first. All empty columns count as one."""
    rules, state = game.rules, game.state
    possible = sorted(
        choices.possible_moves(rules, state, family.moves_runs(game)), key=lambda move: move.target != HOME
    )
    spaces = [move for move in possible if move.target != HOME and not state.columns[move.target.column]]
    phrases = [move_words(game, move) for move in possible if move not in spaces]
    spaces = [move for move in spaces if move.target == spaces[0].target]
    if len(spaces) > MOST_INTO_SPACE:
        cards = comma_list(source_words(game, move) for move in spaces)
        phrases.append(
            tr(
                "Empty column {column} takes any of these: {cards}",
                column=spaces[0].target.column + 1,
                cards=cards,
            )
        )
    else:
        phrases += [move_words(game, move) for move in spaces]
    may_deal = rules.refusal(state, DEAL) is None
    return spoken([*(phrases or [tr("No card can move")]), tr("You can deal") if may_deal else ""])
