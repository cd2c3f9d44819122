"""The game once the talon is empty. From here a card in play stays in play.

- Every card is sent home. Nothing is dealt again, so taking a card away hides nothing, and whatever could be
  built on it is already home.
- Every join is made. The lower stack must go home first anyway, stays in play, and travels with the upper
  one. Its old place is freed.
- So the only choice is what to park in an empty column, and only whole stacks of columns with two or more are
  tried: a split stack could rejoin at once. The exception is a head that `empty_rank` bars, whose lower part
  may go.
- If parked stacks have all left again and the position is lost, so was the one before they were parked. The
  later one has fewer stacks in the same order, and nothing parked that the earlier did not have.

Cards are bits, so one addition finds every card that can go home.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.solver.labyrinth.board import (
    CARDS,
    COLUMNS,
    WANTED,
    Board,
    Column,
    Columns,
    Node,
    Play,
    highest_card,
)
from game.solver.search.budget import Budget


class _Settled(NamedTuple):
    """A position with no safe move left. Stacks that joined others are left out of the columns."""

    reached: int
    """The cards that are home or in play."""
    gone: int
    """The cards that are home or have joined another stack."""
    welcome: int
    """The cards that some stack in play would accept."""
    columns: list[Column]


class Endgame:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board = board
        self._budget = budget
        self._buildable = 0 if board.rules.building == "never" else board.cards
        self._lost: set[frozenset[Column]] = set()
        self._parked: list[int] = []
        self.shortfall = 0
        """How many cards the last search could not bring into play, at best."""

    def parkings(self, columns: Columns, wanted: int, loose: int = 0) -> list[int] | None:
        """The stacks to park, in order, to win; None if the position is lost.

        `loose` cards are in play, and accept building, without taking up a column.
        """
        gone = wanted - self._board.aces | loose
        reached, welcome = gone, loose >> 1
        for column in columns:
            if column:
                head, foot = column[0], column[-1]
                reached |= head | foot
                welcome |= (foot & -foot) >> 1
                if self._board.heads_accept:
                    welcome |= (head & -head) >> 1
        self._parked = []
        self.shortfall = self._board.rules.card_count
        self._lost.clear()
        failed = self._search(self._settle(reached, gone, welcome, list(columns)))
        return self._parked if failed is None else None

    def line(self, node: Node) -> list[Play] | None:
        parkings = self.parkings(node[COLUMNS], node[WANTED])
        if parkings is None:
            return None
        board, plays = self._board, []
        while any(node[COLUMNS]):
            if choices := board.homes(node) or board.joins(node):
                play = choices[0]
            else:
                highest = highest_card(parkings.pop(0))
                play = next(play for play in board.fills(node) if highest_card(play[CARDS]) == highest)
            plays.append(play)
            node = board.after(node, play)
        return plays

    def _search(self, position: _Settled) -> int | None:
        """None on a win. Otherwise the number of parkings made before the first position now known lost."""
        missing = (self._board.cards ^ position.reached).bit_count()
        if not missing:
            return None
        self.shortfall = min(self.shortfall, missing)
        parked = self._parked
        depth = len(parked)
        if self._buildable and not all(position.columns):
            key = frozenset(position.columns)
            if key not in self._lost:
                for stack, child in self._children(position):
                    parked.append(stack)
                    failed = self._search(child)
                    if failed is None:
                        return None
                    parked.pop()
                    if failed <= depth:
                        depth = failed
                        break
                self._lost.add(key)
        # Parkings that have all been cleared away cost nothing: the position before them was no better.
        cleared = len(parked)
        while cleared and parked[cleared - 1] & position.gone:
            cleared -= 1
        return min(depth, cleared)

    def _children(self, position: _Settled) -> list[tuple[int, _Settled]]:
        reached, gone, welcome, columns = position
        space = columns.index(())
        children = []
        for index, stack, rest in self._parkable(columns):
            self._budget.tick(len(self._lost))
            changed = columns.copy()
            changed[index], changed[space] = rest, (stack,)
            head, foot = rest[0], rest[-1]
            accepted = stack & -stack | foot & -foot | (head & -head if self._board.heads_accept else 0)
            child = self._settle(reached | head | foot, gone, welcome | accepted >> 1, changed)
            if stack & child.gone:
                return [(stack, child)]
            children.append((stack, child))
        children.sort(key=lambda each: (-each[1].columns.count(()), -each[1].gone.bit_count()))
        return children

    def _parkable(self, columns: list[Column]) -> Iterator[tuple[int, int, Column]]:
        """Each column, the cards that could usefully leave it, and what would stay."""
        fillers = self._board.fillers
        for index, column in enumerate(columns):
            if len(column) > 1:
                head, foot = column[0], column[-1]
                if highest_card(foot) & fillers:
                    yield index, foot, column[:-1]
                if highest_card(head) & fillers:
                    yield index, head, column[1:]
                elif filler := head & fillers:
                    # The whole head may not move, but its lower part would become a foot to build on.
                    lower = head & (filler << 1) - 1
                    yield index, lower, (head ^ lower, *column[1:])

    def _settle(self, reached: int, gone: int, welcome: int, columns: list[Column]) -> _Settled:
        aces, buildable, heads_accept = self._board.aces, self._buildable, self._board.heads_accept
        while True:
            # The carry runs up each suit through the cards that are home or in play.
            ready = (reached + aces) ^ reached | welcome & buildable
            leaving = ready & reached & ~gone
            if not leaving:
                return _Settled(reached, gone, welcome, columns)
            for index, column in enumerate(columns):
                if not column:
                    continue
                if column[-1] & leaving:
                    gone |= column[-1]
                    columns[index] = column = column[:-1]
                    if not column:
                        continue
                    foot = column[-1]
                    reached |= foot
                    welcome |= (foot & -foot) >> 1
                head = column[0]
                if head & leaving:
                    gone |= head
                    welcome |= (head & -head) >> 1
                    columns[index] = column = column[1:]
                    if column:
                        head = column[0]
                        reached |= head
                        if heads_accept:
                            welcome |= (head & -head) >> 1
