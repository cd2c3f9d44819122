"""Says at once whether a build keeps par."""

from game.composer.study import Study
from game.engine.moves import Move, is_build
from game.sprint.tables import SprintTable


class Judge:
    """One table being played. After each build, every card that can go home does."""

    def __init__(self, table: SprintTable) -> None:
        self.table, self.state = table, table.state
        self.line: list[Move] = []
        """The builds that have kept par, with the moves home."""
        self.sent_home: list[Move] = []
        """What followed the last build."""
        self.study = Study(table.level.rules, table.state)

    @property
    def builds(self) -> list[Move]:
        return list(filter(is_build, self.line))

    @property
    def builds_left(self) -> int:
        return self.table.par - len(self.builds)

    def build(self, move: Move) -> bool:
        """Makes a legal build if it keeps par, and returns whether it does."""
        after = self.table.level.rules.apply(self.state, move)[0]
        if not self.study.wins_within(after, self.builds_left - 1):
            return False
        self.state, self.sent_home = self.study.settle(after)
        self.line += [move, *self.sent_home]
        return True

    def right_build(self) -> Move:
        return self.study.line(self.state)[0]
