"""The guardians. Each acts after every build, and says beforehand what it will do.

To add one, write its class, list it in `GUARDIANS`, and draw `maze/ID.svg` and `guardians/ID.svg`.
"""

from typing import ClassVar, NamedTuple

from game.content.decks.deck import Deck
from game.content.language import comma_list, msg, tr, tr_name
from game.descent.table.position import Pack, Position, settled
from game.descent.table.twists import HAZARDS, NO_TWIST, Twist
from game.solver.labyrinth.board import Play


class Signs(NamedTuple):
    """What the table shows of a guardian's hold on it."""

    threatened: int = 0
    """The cards that its next act is aimed at."""
    held: int = 0
    """The cards that may not be built with."""
    closed: tuple[int, ...] = ()
    """The columns that may not be built on."""


class Guardian(Twist):
    """Unless it says otherwise, it goes from left to right over the columns of `least` stacks or more."""

    tells_columns_apart = True
    least: ClassVar[int] = 1
    warning: ClassVar[str]
    """Its next act, with the `{column}` that it aims at and the `{next}` one."""

    def act(self, position: Position) -> Position:
        raise NotImplementedError

    def aimed(self, pack: Pack, position: Position) -> Position:
        columns, wanted, aim, held = position
        for step in range(1, len(columns) + 1):
            if self.wants(position, index := (aim + step) % len(columns)):
                return Position(columns, wanted, index, held)
        return position

    def wants(self, position: Position, index: int) -> bool:
        return len(position.columns[index]) >= self.least

    def threat(self, pack: Pack, position: Position, deck: Deck) -> str:
        return tr(self.warning, column=position.aim + 1, next=_beside(position, position.aim) + 1)

    def signs(self, position: Position) -> Signs:
        return Signs(sum(position.columns[position.aim]))

    def opening(self, pack: Pack, position: Position) -> Position:
        return self.aimed(pack, position)

    def answer(self, pack: Pack, position: Position) -> Position:
        return self.aimed(pack, settled(self.act(settled(position))))


def _beside(position: Position, index: int) -> int:
    return (index + 1) % len(position.columns)


class Minotaur(Guardian):
    id, name, moves_cards, least = "minotaur", msg("The Minotaur"), True, 2
    sentence = msg("He overturns a column and stands in it. No build may leave it or enter it.")
    warning = msg("After your next build he overturns column {column}, and stands in it.")
    ban = msg("The Minotaur stands in that column.")

    def act(self, position: Position) -> Position:
        aim = position.aim
        return position.changed({aim: position.columns[aim][::-1]})._replace(held=1 << aim)

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        _, source, _, target, _ = play
        return bool(position.held & (1 << source | 1 << target))

    def wants(self, position: Position, index: int) -> bool:
        """He never stays, so that the last column can be built from in its turn."""
        elsewhere = [len(column) for at, column in enumerate(position.columns) if not position.held >> at & 1]
        return not position.held >> index & 1 and len(position.columns[index]) >= min(2, max(elsewhere))

    def signs(self, position: Position) -> Signs:
        closed = tuple(index for index in range(len(position.columns)) if position.held >> index & 1)
        held = sum(sum(position.columns[index]) for index in closed)
        return Signs(sum(position.columns[position.aim]), held, closed)


class Gorgon(Guardian):
    id, name = "gorgon", msg("The Gorgon")
    sentence = msg("She turns a foot to stone. Stone cards cannot be built with, but still go home.")
    warning = msg("After your next build she turns the foot of column {column} to stone.")
    ban = msg("That card has turned to stone. It can only go home.")

    def act(self, position: Position) -> Position:
        return position._replace(held=position.held | sum(position.columns[position.aim][-1:]))

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        cards, *_ = play
        return bool(cards & position.held)

    def signs(self, position: Position) -> Signs:
        return Signs(sum(position.columns[position.aim][-1:]), position.held & position.cards)


class Janus(Guardian):
    id, name, moves_cards = "janus", msg("Janus"), True
    sentence = msg("He swaps the heads of two columns.")
    warning = msg("After your next build he swaps the heads of columns {column} and {next}.")

    def act(self, position: Position) -> Position:
        left, right = position.aim, _beside(position, position.aim)
        one, other = position.columns[left], position.columns[right]
        return position.changed({left: other[:1] + one[1:], right: one[:1] + other[1:]})

    def signs(self, position: Position) -> Signs:
        one, other = position.columns[position.aim], position.columns[_beside(position, position.aim)]
        return Signs(sum(one[:1] + other[:1]))


class Hydra(Guardian):
    id, name, moves_cards, least = "hydra", msg("The Hydra"), True, 3
    sentence = msg("It grows new heads: a column's head changes places with the stack below it.")
    warning = msg("After your next build the head of column {column} changes places with the stack below it.")

    def act(self, position: Position) -> Position:
        column = position.columns[position.aim]
        return position.changed({position.aim: column[:2][::-1] + column[2:]})

    def signs(self, position: Position) -> Signs:
        return Signs(sum(position.columns[position.aim][:2]))


class Harpy(Guardian):
    id, name, moves_cards = "harpy", msg("The Harpy"), True
    sentence = msg("She snatches a foot, and drops it on the next column.")
    warning = msg("After your next build she carries the foot of column {column} to column {next}.")

    def act(self, position: Position) -> Position:
        left, right = position.aim, _beside(position, position.aim)
        column = position.columns[left]
        return position.changed({left: column[:-1], right: position.columns[right] + column[-1:]})

    def wants(self, position: Position, index: int) -> bool:
        """Not the column that she has just fed, or she would carry the same card round the table."""
        return index != _beside(position, position.aim) and super().wants(position, index)

    def signs(self, position: Position) -> Signs:
        return Signs(sum(position.columns[position.aim][-1:]))


class Cyclops(Guardian):
    id, name, moves_cards, least = "cyclops", msg("The Cyclops"), True, 3
    sentence = msg("He hammers a column's foot up into it, until it lies just below the head.")
    warning = msg("After your next build he hammers the foot of column {column} up to just below its head.")

    def act(self, position: Position) -> Position:
        column = position.columns[position.aim]
        return position.changed({position.aim: column[:1] + column[1:][-1:] + column[1:-1]})

    def signs(self, position: Position) -> Signs:
        return Signs(sum(position.columns[position.aim][-1:]))


class Sphinx(Guardian):
    """Her `aim` and `held` are whole suits."""

    id, name, tells_columns_apart = "sphinx", msg("The Sphinx"), False
    sentence = msg("She forbids one suit after another. It cannot be built with, but still goes home.")
    warning = msg("After your next build she forbids {suit} instead.")
    ban = msg("The Sphinx forbids that suit now.")

    def opening(self, pack: Pack, position: Position) -> Position:
        return self.answer(pack, self.aimed(pack, position))

    def act(self, position: Position) -> Position:
        return position._replace(held=position.aim)

    def aimed(self, pack: Pack, position: Position) -> Position:
        cards = position.cards
        in_turn = sorted(pack.suits, key=lambda suit: suit <= position.held)
        others = [suit for suit in in_turn if suit != position.held]
        return position._replace(aim=next((suit for suit in others if suit & cards), others[0]))

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        cards, *_ = play
        return bool(cards & position.held)

    def threat(self, pack: Pack, position: Position, deck: Deck) -> str:
        return tr(self.warning, suit=tr_name(deck.suits[pack.suits.index(position.aim)].name))

    def signs(self, position: Position) -> Signs:
        return Signs(held=position.held & position.cards)


class Cerberus(Guardian):
    """His `held` is the first of the columns that he guards."""

    id, name, columns = "cerberus", msg("Cerberus"), 6
    sentence = msg("His three heads guard three columns. No build may go to them.")
    warning = msg("After your next build he guards these columns instead: {columns}.")
    ban = msg("Cerberus guards that column.")

    def act(self, position: Position) -> Position:
        return position._replace(held=1 - position.held)

    def aimed(self, pack: Pack, position: Position) -> Position:
        return position

    def forbids(self, pack: Pack, position: Position, play: Play) -> bool:
        _, _, _, target, _ = play
        return target % 2 == position.held

    def threat(self, pack: Pack, position: Position, deck: Deck) -> str:
        return tr(
            self.warning, columns=comma_list(str(at + 1) for at in self.signs(self.act(position)).closed)
        )

    def signs(self, position: Position) -> Signs:
        return Signs(closed=tuple(range(position.held, len(position.columns), 2)))


LAST_GUARDIAN = Minotaur()
GUARDIANS = {
    each.id: each
    for each in (Gorgon(), Janus(), Sphinx(), Hydra(), Cerberus(), Harpy(), Cyclops(), LAST_GUARDIAN)
}
TWISTS: dict[str, Twist] = {NO_TWIST.id: NO_TWIST, **HAZARDS, **GUARDIANS}
