"""The parts of the game that lie outside the window, which routes hand to the scenes that need them."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.content.catalog import Catalog
from game.player.profile import Profile

if TYPE_CHECKING:
    from game.daily.calendar import DailyCalendar
    from game.descent.store import DescentStore
    from game.player.dealer import Dealer
    from game.player.progress.achievements import Achievements
    from game.player.progress.finished_runs import Descents
    from game.sprint.store import SprintStore


class Services:
    """The player's files, the games, and a dealer that is made only when it is first needed."""

    def __init__(self, profile: Profile, catalog: Catalog) -> None:
        self.profile, self.catalog = profile, catalog

    @cached_property
    def dealer(self) -> "Dealer":
        # The solver and its process machinery are not needed for the first picture.
        from game.player.dealer import Dealer

        return Dealer(self.profile, self.catalog)

    @cached_property
    def descent(self) -> "DescentStore":
        """There is one, since a store does not notice what another of the same profile has saved."""
        from game.descent.store import DescentStore

        return DescentStore(self.profile, self.catalog)

    @cached_property
    def sprints(self) -> "SprintStore":
        from game.sprint.store import SprintStore

        return SprintStore(self.profile, self.catalog.level)

    def achievements(self) -> "Achievements":
        from game.player.progress.achievements import Achievements

        return Achievements(self.profile.statistics, self._descents())

    def calendar(self) -> "DailyCalendar":
        from game.daily.calendar import DailyCalendar

        return DailyCalendar(self.profile)

    def _descents(self) -> "Descents":
        from game.descent.seeds import seed_of
        from game.player.progress.finished_runs import Descents

        return Descents(self.descent.records, seed_of)

    def update(self) -> list[str]:
        """Returns what the player has not yet been told."""
        if "dealer" not in vars(self):
            return self.profile.take_notices()
        self.dealer.book.update()
        return self.profile.take_notices() + self.dealer.chapters.shelf.take_problems()

    def close(self) -> None:
        if "dealer" in vars(self):
            self.dealer.close()
        self.profile.close()
