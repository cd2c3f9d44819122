"""The player's achievements. One that is earned is stored, and stays whatever a later release asks for it."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.achievements.catalogue import ACHIEVEMENTS, BACKS, Achievement
from game.achievements.deeds import Deeds
from game.content.language import tr
from game.player.profile import Profile
from game.player.records.entries import Kind


class Earned(NamedTuple):
    id: str
    at: float


EARNED = Kind("achievement", Earned)


class AchievementProgress(NamedTuple):
    achievement: Achievement
    done: int
    """At most the goal."""

    @property
    def earned(self) -> bool:
        return self.done == self.achievement.goal


class Achievements:
    """Keep one. Each question stores those that it finds newly earned."""

    def __init__(self, profile: Profile) -> None:
        self._log, self._deeds = profile.log(EARNED), Deeds(profile)
        self._unchecked = list(ACHIEVEMENTS)
        profile.also_read(self._checking)

    def progress(self, among: Iterable[Achievement] = ACHIEVEMENTS) -> list[AchievementProgress]:
        return [AchievementProgress(each, self._done(each)) for each in among]

    def earned(self, among: Iterable[Achievement] = ACHIEVEMENTS) -> list[Achievement]:
        return [each.achievement for each in self.progress(among) if each.earned]

    def backs(self) -> dict[str, str]:
        """The names of those unlocked, by their values of the setting."""
        earned = self.earned(each for each in ACHIEVEMENTS if each.back)
        return {each.back_setting: tr(BACKS[each.back]) for each in earned}

    def charms(self) -> list[str]:
        """The ids of those unlocked."""
        return [each.charm for each in self.earned(each for each in ACHIEVEMENTS if each.charm)]

    def _checking(self) -> Iterator[None]:
        """Stores what earlier play has earned, as soon as the records are read."""
        while self._unchecked:
            self._done(self._unchecked.pop())
            yield

    def _done(self, achievement: Achievement) -> int:
        if self._log.get(achievement.id) is None:
            done = int(achievement.measure(self._deeds))
            if done < achievement.goal and not achievement.in_2_0(self._deeds):
                return done
            self._log.add(Earned(achievement.id, time.time()))
        return achievement.goal
