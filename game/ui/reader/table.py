"""A table as a tree: its status, its home piles, its talon and waste, and its columns."""

from functools import partial

from game.content.language import comma_list, tr
from game.engine.moves import Move
from game.ui.desktop.reader_nodes import Node
from game.ui.input.intents import Action
from game.ui.kit.speech import labelled, spoken
from game.ui.reader import answers
from game.ui.reader.menus import text_nodes
from game.ui.reader.transcript import own_lines, transcribe
from game.ui.table import choices, status
from game.ui.table.spots import Spot, Zone, cards_in, spot_of, top_of
from game.ui.table.table import Table
from game.ui.table.words import card_in_place, in_play, move_words, names, talon_count


def focused_spot(table: Table) -> Spot:
    """The mouse does not move a reader's focus until it has pressed something."""
    pointing = table.pointing
    return (None if pointing.by_mouse else pointing.spot(table.view.table)) or pointing.cursor.spot


def status_lines(table: Table) -> list[str]:
    """The bar above the table."""
    return own_lines(table.scoreboard, transcribe(table.app.pen, table.scoreboard.draw))


def table_lines(table: Table) -> list[str]:
    """A puzzle's note, and whatever a feature paints over its table."""
    pen = table.app.pen
    lines = [table.view.display.note, table.skipping.words(), *transcribe(pen, table.draw_over)]
    return own_lines(table, [line for line in lines if line])


def table_tree(table: Table, lines: list[str]) -> Node:
    game, nodes = table.game, _SpotNodes(table)
    state = game.state
    piles = table.view.geometry.piles
    homes = [nodes.at(top_of(state, base)) for base in piles if base.zone is Zone.FOUNDATION]
    talon = [nodes.at(top_of(state, base)) for base in piles if base.zone is Zone.STOCK]
    talon += [
        Node(f"row-{index}", "listitem", tr("Deal {number} from now: {cards}", number=index + 1, cards=row))
        for index, row in enumerate(answers.coming_rows(game))
    ]
    children = [
        *text_nodes([*status_lines(table), *lines]),
        Node("foundations", "list", tr("Home piles"), children=homes),
        Node("talon", "list", tr("Talon"), children=talon),
    ]
    if Spot(Zone.WASTE) in piles:
        children.append(Node("waste", "list", tr("Waste"), children=nodes.pile(Spot(Zone.WASTE))[::-1]))
    for index in range(len(state.columns)):
        name, cards = tr("Column {column}", column=index + 1), nodes.pile(Spot(Zone.COLUMN, index))
        children.append(Node(f"column-{index}", "list", name, children=cards))
    return Node(
        f"{id(table)}-{game.id}",
        "page",
        table.sitting.mode.title(game),
        children=[each for each in children if each.name and (each.role != "list" or each.children)],
    )


class _SpotNodes:
    """Names each spot for what can be done there now."""

    def __init__(self, table: Table) -> None:
        self._table, self._game, self._hand = table, table.game, table.pointing.hand
        self._focus = focused_spot(table)
        moves = choices.possible_moves(self._game.rules, self._game.state, self._hand.runs)
        self._movable = {spot_of(self._game.state, move.source, move.size) for move in moves}

    def pile(self, base: Spot) -> list[Node]:
        depths = range(len(cards_in(self._game.state, base)) or 1)
        return [self.at(base._replace(depth=depth)) for depth in depths]

    def at(self, spot: Spot) -> Node:
        node = Node(f"{spot.pile}-{spot.depth}", "listitem", self._name(spot), focused=spot == self._focus)
        if box := self._table.view.table.boxes.get(spot):
            node.bounds = (box.x, box.y, box.x + box.width, box.y + box.height)
        aim = self._table.pointing.aim
        if (
            (aim and spot in aim.targets)
            or in_play(self._game, spot)
            or spot == top_of(self._game.state, spot)
        ):
            node.actions = {"focus": partial(self._go, spot), "click": partial(self._go, spot, press=True)}
        return node

    def _name(self, spot: Spot) -> str:
        game, cards = self._game, cards_in(self._game.state, spot)
        if move := self._hand.targets.get(spot):
            return self._with_effect(
                tr("Put down: {move}", move=move_words(game, move, with_source=False)), move
            )
        if (aim := self._table.pointing.aim) and spot in aim.targets:
            what = card_in_place(game, spot) if cards else answers.column(game, spot.pile)
            return self._with_effect(labelled(aim.verb, what), aim.move_at(spot))
        if spot.zone is Zone.STOCK:
            return talon_count(game)
        if spot.zone is Zone.FOUNDATION:
            if not game.rules.wanted_by(game.state, spot.pile):
                return labelled(
                    tr("Home pile {number}", number=spot.pile + 1), answers.foundation(game, spot.pile)
                )
            name = labelled(tr("Home pile {number}", number=spot.pile + 1), names(game, cards[-1:]))
            return spoken([name, answers.foundation(game, spot.pile)])
        if not cards:
            return answers.waste(game) if spot.zone is Zone.WASTE else answers.column(game, spot.pile)
        standing = tr("can move") if spot in self._movable else tr("in play") if in_play(game, spot) else ""
        wanted = tr("next for home") if cards[spot.depth] in self._table.view.wanted else ""
        return comma_list([card_in_place(game, spot), wanted, standing])

    def _with_effect(self, words: str, move: Move | None) -> str:
        if not (move and self._table.previews_home):
            return words
        return spoken([words, status.sends_home(len(self._table.sent_home_by(move)))])

    def _go(self, spot: Spot, press: bool = False) -> None:
        table = self._table
        table.pointing.cursor.spot = spot
        if (aim := table.pointing.aim) and spot in aim.targets:
            aim.spot = spot
        if press and focused_spot(table) == spot:
            table.handle(Action.CONFIRM)
        table.shown()
