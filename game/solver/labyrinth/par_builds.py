"""The builds worth trying once the talon is empty, and why the others can wait.

- Only whole stacks are parked, from columns with two or more, in the first empty column. Parking a part costs
  the same and uncovers nothing. The exception is a head that `empty_rank` bars, whose lower part may go.
- With no empty column, only chains are made: the least sets of joins that let a card go home or empty a
  column. A join stays possible until it is made, so the others can wait.
- The last empty column is filled only if that allows a new move. Otherwise the next move is a join that was
  possible before, and the parking can follow it.

The last two are not used where heads accept building.
"""

from collections.abc import Iterator

from game.solver.labyrinth.board import (
    AT_FOOT,
    AT_HEAD,
    COLUMNS,
    DRAWN,
    REFILLS,
    SOURCE,
    SOURCE_END,
    WANTED,
    Board,
    Columns,
    Node,
    Play,
    highest_card,
)
from game.solver.labyrinth.par_chains import Join, chains
from game.solver.labyrinth.relaxed import send_all_home
from game.solver.search.budget import Budget

Plays = tuple[Play, ...]


def endgame_steps(
    board: Board, node: Node, allowance: int, budget: Budget
) -> Iterator[tuple[Plays, int, Node]]:
    """From a node with no move home left to others like it, in at most `allowance` builds."""
    if not (allowance and board.may_build(node)):
        return
    columns, wanted, _, _ = node
    is_full = all(columns) and not board.heads_accept
    if is_full and (listed := chains(columns, wanted, allowance, budget)) is not None:
        for chain in listed:
            budget.tick(0)
            plays, child = _joined(board, node, chain)
            yield plays, len(plays), all_home(child)
        return
    for play in board.joins(node) + _parkings(board, columns, wanted):
        child = board.after(node, play)
        left = child[COLUMNS][play[SOURCE]]
        yield (play,), 1, all_home(child) if left and left[play[SOURCE_END]] & wanted else child


def all_home(node: Node) -> Node:
    columns = list(node[COLUMNS])
    wanted = send_all_home(columns, node[WANTED])
    return tuple(columns), wanted, node[DRAWN], node[REFILLS]


def _joined(board: Board, node: Node, chain: tuple[Join, ...]) -> tuple[Plays, Node]:
    plays = []
    for source, end in chain:
        columns = node[COLUMNS]
        stack = columns[source][end]
        parent = stack + (stack & -stack)
        target = next(index for index, column in enumerate(columns) if column and column[-1] & parent)
        plays.append((stack, source, end if len(columns[source]) > 1 else AT_FOOT, target, AT_FOOT))
        node = board.after(node, plays[-1])
    return tuple(plays), node


def _parkings(board: Board, columns: Columns, wanted: int) -> list[Play]:
    """The last empty column is spent only on a stack whose leaving allows another move."""
    if all(columns):
        return []
    space, fillers = columns.index(()), board.fillers
    is_free = board.heads_accept or columns.count(()) > 1
    feet = parents = 0
    for column in columns:
        if column:
            head, foot = column[0], column[-1]
            feet |= foot
            parents |= head + (head & -head) | foot + (foot & -foot)
    plays = []
    for index, column in enumerate(columns):
        if len(column) < 2:
            continue
        head, second, above, foot = column[0], column[1], column[-2], column[-1]
        if highest_card(foot) & fillers and (
            is_free or above & (wanted | parents) or above + (above & -above) & feet
        ):
            plays.append((foot, index, AT_FOOT, space, AT_FOOT))
        if highest_card(head) & fillers:
            if is_free or second & wanted or head & parents or second + (second & -second) & (feet | head):
                plays.append((head, index, AT_HEAD, space, AT_FOOT))
        elif filler := head & fillers:
            # The whole head may not move, but its lower part would become a foot to build on.
            plays.append((head & (filler << 1) - 1, index, AT_HEAD, space, AT_FOOT))
    return plays
