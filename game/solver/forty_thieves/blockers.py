"""The cards that cannot go home from where they lie, and so will each cost a build.

Such a card covers every copy of a lower card of its suit, or one copy once its own twins are home, and so
cannot go home before it. The waste counts as a pile unless a redeal or a refill can move its cards for free.
"""

from game.solver.forty_thieves.board import Board, Node


class Blockers:
    """A card blocks when it covers every copy of a lower card of its suit that it could follow home."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._heaps: dict[str, tuple[int, int]] = {"": (0, 0)}
        self._last_copies: dict[int, int] = {}

    def count(self, node: Node) -> int:
        piles, waste, _, redeals, home = node
        certain = if_last = 0
        # A redeal or a refill moves a card of the waste for nothing.
        for heap in piles if redeals or self._board.refills else (*piles, waste):
            blockers, suspects = self._heaps.get(heap) or self._look_through(heap)
            certain += blockers
            if_last |= suspects
        if home not in self._last_copies:
            self._last_copies[home] = self._board.last_copies(home)
        return certain + (if_last & self._last_copies[home]).bit_count()

    def _look_through(self, heap: str) -> tuple[int, int]:
        """How many cards block for certain, and a bit for each that does once its twins are home."""
        under, code = heap[:-1], ord(heap[-1])
        blockers, suspects = self._heaps.get(under) or self._look_through(under)
        lowest = code - code % self._board.length
        covered = max((under.count(card) for card in under if lowest <= ord(card) < code), default=0)
        if covered == self._board.rules.packs:
            blockers += 1
        elif covered:
            suspects |= 1 << code
        self._heaps[heap] = blockers, suspects
        return blockers, suspects
