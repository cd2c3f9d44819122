"""The parts of the game that lie outside the window, which routes hand to the scenes that need them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from game.content.catalog import Catalog
from game.engine.errors import UserError
from game.player.profile import Profile
from game.ui import loading

if TYPE_CHECKING:
    from game.achievements.earned import Achievements
    from game.daily.calendar import DailyCalendar
    from game.descent.store import DescentStore
    from game.player.dealer import Dealer
    from game.sprint.store import SprintStore

_LATEST_GAMES = 20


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

    @cached_property
    def achievements(self) -> "Achievements":
        from game.achievements.earned import Achievements

        return Achievements(self.profile)

    def calendar(self) -> "DailyCalendar":
        from game.daily.calendar import DailyCalendar

        return DailyCalendar(self.profile)

    def read_ahead(self) -> None:
        """A slice of the title's code, or else of the records. Only the kinds asked for are worked out."""
        if not loading.is_loaded(loading.FOR_THE_TITLE):
            loading.load(loading.FOR_THE_TITLE, loading.SECONDS_A_FRAME)
            return
        if "achievements" not in vars(self):
            from game.player.modes import daily
            from game.player.training import record

            self.profile.log(daily.FIRST_TRIES)
            self.profile.log(record.OFFERS)
            self.profile.log(record.WINS)
            _ = self.achievements
            self.profile.also_read(self._loading_latest_levels)
        self.profile.read_ahead()

    def _loading_latest_levels(self) -> Iterator[None]:
        """Past games names each of them in its first frame."""
        latest = {result.game for result in self.profile.statistics.results()[-_LATEST_GAMES:]}
        for game_id in latest.intersection(self.catalog.level_ids()):
            with suppress(UserError):
                self.catalog.level(game_id)
            yield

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
